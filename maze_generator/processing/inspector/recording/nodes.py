"""The history of one list, dictionary or object: what it held at each step."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from maze_generator.processing.inspector.recording.objects import Sort

NEVER = 1 << 62  # as a step


class Ref:
    """Stands for an object in a recording, and is the key of its `Node`.

    Nodes never hold one another: a browser's stack is too short to free a long chain of objects.
    """

    __slots__ = ()


class _Splice(NamedTuple):
    start: int
    stop: int
    items: tuple[Any, ...]


class Node:
    """Its items are plain values, labels and refs. Those of a mapping go key, value, key, value.

    One thread may add changes while another reads earlier steps.
    """

    __slots__ = """_since_whole _states died has_shrunk is_heap is_resized latest previous ref sort
    times""".split()

    def __init__(self, sort: Sort) -> None:
        self.ref, self.sort = Ref(), sort
        self.times: list[int] = []  # the step at which it was first seen, then those of its changes
        self.latest: list[Any] = []
        self.previous: Ref | None = None  # the list that it replaced, as in `pile = [x] + pile`
        self.died = NEVER
        self.is_resized = self.has_shrunk = False
        self.is_heap = False  # it has been given to `heapq`
        self._states: list[tuple[Any, ...]] = []  # all the items, or a splice of the state before
        self._since_whole = 0

    def change(self, step: int, start: int, stop: int, items: Sequence[Any]) -> int:
        """Replace a slice of the items, from this step on. Returns the bytes that this takes."""
        latest = self.latest
        latest[start:stop] = items
        if len(items) != stop - start and self.times:
            self.is_resized = True
            self.has_shrunk |= len(items) < stop - start
        self._since_whole += 1 + len(items)
        if 8 * self._since_whole >= len(latest) or not self.times:
            self._states.append(tuple(latest))
            self._since_whole, size = 0, 8 * len(latest)
        else:
            self._states.append(_Splice(start, stop, tuple(items)))
            size = 130 + 8 * len(items)
        self.times.append(step)
        return 70 + size

    def at(self, step: int) -> Sequence[Any]:
        """The items at a step. Before it was first seen, they are those that it had then."""
        states = self._states
        last = whole = max(0, bisect_right(self.times, step) - 1)
        while type(states[whole]) is _Splice:
            whole -= 1
        if whole == last:
            return states[last]
        items = list(states[whole])
        for start, stop, inserted in states[whole + 1 : last + 1]:
            items[start:stop] = inserted
        return items

    def changed_at(self, step: int) -> int:
        """The last step, up to this one, at which it changed. -1 if there is none."""
        index = bisect_right(self.times, step) - 1
        return self.times[index] if index > 0 or (self.previous and index == 0) else -1

    def forget_before(self, step: int) -> None:
        """Drop older states. One old change stays, to tell that it is something that changes."""
        if (index := bisect_right(self.times, step) - 1) > 1:
            self._states[: index + 1] = [tuple(self.at(step))] * 2
            del self.times[1:index]

    @property
    def size(self) -> int:
        """Roughly, the bytes that its states take."""
        lengths = (
            len(each[2]) + 16 if type(each) is _Splice else len(each) for each in self._states
        )
        texts = (len(each) for each in self.latest[:3] if type(each) is bytes)
        return 8 * sum(lengths) + (150 + sum(texts)) * len(self._states)
