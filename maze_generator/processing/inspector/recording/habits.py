"""Tell a stack from a queue or a heap by what it does: where elements come, and where they go."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from typing import Any, NamedTuple

from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref

_SAMPLES = 24  # changes that are looked at, at each end of a container's life
_FEW = 3
_LONGEST_SHIFT = 200


class Habit(NamedTuple):
    """`kind` is "stack", "queue", "heap", "list", "set" or "dict"."""

    kind: str
    is_reversed: bool = False  # what is stored last leaves first or, if none leaves, is the newest
    loses_some: bool = False

    def in_order(self, moment: Moment, elements: Sequence[Any]) -> Sequence[Any]:
        """Beginning with the one that would leave first or, in a set or a list, with the newest."""
        if self.kind == "heap":
            with suppress(TypeError):
                return sorted(elements, key=lambda each: _priority(moment, each))
        return elements[::-1] if self.is_reversed else elements


def habit_of(moment: Moment, ref: Ref) -> Habit:
    """It is judged on the whole recording, so a queue is a queue before anything has left it."""
    node = moment.node(ref)
    shape, named = node.sort.shape, containers.kind_by_name(node.sort)
    if node.is_heap or named == "heap":
        return Habit("heap", False, True)
    if containers.is_two_stacks(moment, ref):  # pouring one into the other would mislead us
        return Habit("queue", False, True)
    lives = list(_samples(moment, ref))
    pairs = [(old, new) for life in lives for (_, old), (_, new) in pairwise(life) if old != new]
    if shape in ("set", "dict"):
        return Habit(shape, True, any(not set(old) <= set(new) for old, new in pairs))
    if not named and all(len(old) == len(new) for old, new in pairs) and not node.is_resized:
        return Habit("list")
    ends = Counter(end for old, new in pairs for end in _ends(old, new))
    loses_some = any(len(new) < len(old) for old, new in pairs)
    comes_first = ends["came_first"] > ends["came_last"]
    if ends["middle"] and shape == "list" and all(_is_heap(*x) for life in lives for x in life):
        return Habit("heap", False, True)
    is_mixed = ends["middle"] or (ends["left_first"] and ends["left_last"])
    if not (ends["left_first"] or ends["left_last"]) or (is_mixed and not named):
        return Habit(named or "list", comes_first == (named == "queue"), loses_some or bool(named))
    leaves_first = ends["left_first"] > ends["left_last"]
    if not (ends["came_first"] or ends["came_last"]) and named:
        return Habit(named, not leaves_first, True)
    if not any(len(new) > len(old) for old, new in pairs) and ends.total() < _FEW:
        return Habit("list", True, True)  # chance alone may take one or two from the same end
    return Habit("stack" if comes_first == leaves_first else "queue", not leaves_first, True)


def _samples(moment: Moment, ref: Ref) -> Iterator[list[tuple[Moment, list[Any]]]]:
    """Runs of successive states of a container, and of the lists that it has replaced."""
    timeline, node = moment.timeline, moment.node(ref)
    if node.previous:
        states = list(islice(_states_backwards(moment, ref), _SAMPLES))
        yield states[::-1]
        return
    latest = Moment(timeline, timeline.last)
    parts = {ref, *containers.stores_of(moment, ref), *containers.stores_of(latest, ref)}
    times = sorted({step for part in parts for step in moment.node(part).times})
    times = [max(step, timeline.first) for step in times if node.times[0] <= step <= timeline.last]
    middle = len(times) // 2
    for steps in (times[:_SAMPLES], times[middle:][:_SAMPLES], times[-_SAMPLES:]):
        moments = (Moment(timeline, step) for step in steps)
        yield [(each, list(containers.elements_of(each, ref) or ())) for each in moments]


def _states_backwards(moment: Moment, ref: Ref | None) -> Iterator[tuple[Moment, list[Any]]]:
    timeline = moment.timeline
    while ref and (node := timeline.heap.nodes.get(ref)):
        for step in reversed(node.times):
            if step >= timeline.first:
                yield Moment(timeline, step), list(node.at(step))
        ref = node.previous


def _ends(old: list[Any], new: list[Any]) -> set[str]:
    """Where elements came and left. Nothing if either end would explain it, as with one element."""
    if not old or not new:
        return set()
    verb = "came" if len(new) > len(old) else "left"
    short, long = sorted((old, new), key=len)
    at_last, at_first = long[: len(short)] == short, long[-len(short) :] == short
    if at_last or at_first:
        return set() if at_last and at_first else {f"{verb}_{'last' if at_last else 'first'}"}
    # Several changes may lie between two states, if the lines were not traced.
    for shift in range(1, min(len(old), _LONGEST_SHIFT)):
        is_shifted = old[shift] == new[0] and old[shift:] == new[: len(old) - shift]
        if is_shifted and (shift == 1 or new != old[::-1]):
            return {"left_first", "came_last"}
    kept = next(index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    if set(old[kept:]).isdisjoint(new[kept:]):
        return set()
    return {"middle"}


def _is_heap(moment: Moment, elements: list[Any]) -> bool:
    try:
        keys = [_priority(moment, each) for each in elements[:100]]
        return all(keys) and all(keys[(at - 1) // 2] <= keys[at] for at in range(1, len(keys)))
    except TypeError:
        return False


def _priority(moment: Moment, element: Any) -> tuple[Any, ...]:
    """What Python compares of an element, up to the first object."""
    parts = moment.items(element) if moment.shape(element) in ("tuple", "list") else (element,)
    return tuple(takewhile(lambda each: type(each) is not Ref, parts))
