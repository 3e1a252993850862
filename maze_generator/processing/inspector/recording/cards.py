"""The containers that are worth showing at a moment, and what has just happened to each."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import Any, NamedTuple

from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.inspector.recording.habits import Habit, habit_of
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref

_MOST_CARDS = 24
_MOST_HABITS = 2000
_YOUNG = 40  # changes: up to there, each one may tell something new


class Card(NamedTuple):
    """A container at a moment. Its `elements` are in the order of `Habit.in_order`."""

    ref: Ref
    name: str
    habit: Habit
    elements: Sequence[Any]
    came: list[Any]
    left: list[Any]
    changed_at: int  # the step, or -1
    is_news: bool
    is_lively: bool  # it changes at some time, or it is a stack or a queue by its name


class Cards:
    """Finds a moment's cards. It remembers each container's habit, which is slow to work out."""

    def __init__(self) -> None:
        self._habits: dict[Ref, tuple[int, Habit]] = {}

    def at(self, moment: Moment, left_out: Container[Ref]) -> list[Card]:
        found: list[Card] = []
        inside: set[Ref] = set()
        for ref, name in moment.named.items():
            if ref in left_out or ref in inside:
                continue
            if (elements := containers.elements_of(moment, ref)) is not None:
                stores = containers.stores_of(moment, ref)
                inside.update(stores)
                found.append(self._card(moment, ref, name, elements, stores))
            if len(found) == _MOST_CARDS:
                break
        return found

    def _card(
        self, moment: Moment, ref: Ref, name: str, elements: Sequence[Any], stores: list[Ref]
    ) -> Card:
        node = moment.node(ref)
        nodes = [node, *map(moment.node, stores)]
        changes = sum(len(each.times) - 1 for each in nodes)
        habit = self._habit(moment, ref, changes)
        changed_at = max(each.changed_at(moment.step) for each in nodes)
        came, left = list[Any](), list[Any]()
        if is_news := changed_at > moment.since:
            before = Moment(moment.timeline, moment.since)
            earlier, known = node, moment.timeline.heap.nodes
            while (
                earlier.times[0] > moment.since and earlier.previous and earlier.previous in known
            ):
                earlier = known[earlier.previous]
            came, left = _news(before, earlier.ref, moment, ref, elements)
        is_lively = bool(changes or node.previous or containers.kind_by_name(node.sort))
        is_lively &= node.is_resized or not name.endswith("]")  # not a row of a matrix
        ordered = habit.in_order(moment, elements)
        return Card(ref, name, habit, ordered, came, left, changed_at, is_news, is_lively)

    def _habit(self, moment: Moment, ref: Ref, changes: int) -> Habit:
        seen, habit = self._habits.get(ref, (0, None))
        if not habit or abs(changes - seen) > (seen // 8 if seen > _YOUNG else 0):
            if len(self._habits) > _MOST_HABITS:
                self._habits.clear()
            self._habits[ref] = changes, (habit := habit_of(moment, ref))
        return habit


def _news(
    before: Moment, earlier: Ref, moment: Moment, ref: Ref, elements: Sequence[Any]
) -> tuple[list[Any], list[Any]]:
    """The elements that have come, and those that have left. A key with a new value has come."""
    if moment.shape(ref) == "dict":
        was, now = before.fields(earlier), moment.fields(ref)
        came = [key for key, value in now.items() if key not in was or was[key] != value]
        return came, [key for key in was if key not in now]
    old, new = Counter(containers.elements_of(before, earlier) or ()), Counter(elements)
    return list((new - old).elements()), list((old - new).elements())
