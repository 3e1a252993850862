"""The `pixels` array: it belongs to the renderer, but is as fast as a Python array.

Reading or writing one of the renderer's pixels is slow, and so is copying them all. So a sketch's
first accesses go to the renderer. Once they have cost about as much as a copy, Python borrows a
copy (a "loan"), and gives it back before the renderer next needs it. Whatever the order of the
calls, this is never much slower than the better of the two methods.
"""

import operator
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol

from maze_generator.messages import say
from maze_generator.processing.api.colors import Color, signed

_FEWEST_ACCESSES = 16  # accesses that go to the renderer before a copy is borrowed
_PIXELS_AN_ACCESS = 1000  # pixels that are copied both ways in the time of one access


class Store(Protocol):
    """The renderer's pixels, as signed integers."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> int: ...
    def __setitem__(self, index: int, color: int, /) -> None: ...
    def copy_out(self) -> memoryview: ...
    def copy_in(self, copy: memoryview, /) -> None: ...


class Loans:
    """The pixel arrays that Python is using, and must give back before the renderer draws."""

    def __init__(self) -> None:
        self.open: list[Callable[[], object]] = []  # each function gives one array back
        self.may_borrow = True
        self.lock = threading.RLock()

    def give_back(self) -> None:
        if self.open:
            with self.lock:
                while self.open:
                    self.open[-1]()  # still listed, so that another thread waits for it
                    self.open.pop()


class Pixels(Sequence[Any]):
    """An array of colours. `items` has them as plain integers, in the renderer or in a copy."""

    __slots__ = ("__weakref__", "items", "store")

    def __init__(self, store: Store, loans: Loans) -> None:
        self.store = store
        self.items: Any = _InTheRenderer(self, loans)

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Color]:
        return map(Color, self._all().tolist())

    def __getitem__(self, index: Any) -> Any:
        try:
            return Color(self.items[+index])  # a slice has no +
        except TypeError:
            if isinstance(index, slice):
                return list(map(Color, self._all()[index]))
            return Color(self.items[_whole(index)])

    def __setitem__(self, index: Any, color: Any) -> None:
        try:
            if type(color) is Color or color < 0x80000000:
                self.items[index] = color
            else:
                self.items[index] = color - 0x100000000
        except (TypeError, ValueError):
            self._set_slowly(index, color)

    def _set_slowly(self, index: Any, value: Any) -> None:
        if not isinstance(index, slice):
            self.items[_whole(index)] = operator.index(signed(value))
            return
        places, colors = range(len(self))[index], list(value)
        if len(colors) != len(places):
            raise ValueError(say("pixels-slice", given=len(colors), wanted=len(places)))
        for place, color in zip(places, colors, strict=True):
            self[place] = color

    def _all(self) -> Any:
        items = self.items
        return items if isinstance(items, memoryview) else items.borrow()


def _whole(index: Any) -> int:
    if not hasattr(index, "__index__"):
        raise TypeError(f"pixels indices must be integers or slices, not {type(index).__name__}")
    return operator.index(index)


class _InTheRenderer:
    """The `items` of a `Pixels` with no copy yet: it counts accesses, to decide when to borrow."""

    def __init__(self, pixels: Pixels, loans: Loans) -> None:
        self._pixels: Any = weakref.ref(pixels)  # a cycle would keep large images alive
        self._store, self._loans = pixels.store, loans
        self._length = len(pixels.store)
        self._enough = _FEWEST_ACCESSES + self._length // _PIXELS_AN_ACCESS
        self._accesses = 0

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> int:
        with self._loans.lock:
            return self._reach(index)[index]  # type: ignore[no-any-return]

    def __setitem__(self, index: int, color: int) -> None:
        with self._loans.lock:
            self._reach(index)[index] = color

    def _reach(self, index: int) -> Any:
        if type(index) is not int:
            _whole(index)
        self._count_access()
        if self._accesses > self._enough and self._loans.may_borrow:
            return self.borrow()
        return self._store if (items := self._pixels().items) is self else items

    def borrow(self) -> Any:
        with self._loans.lock:
            if (pixels := self._pixels()).items is not self:
                return pixels.items
            copy = self._store.copy_out()
            if self._loans.may_borrow:
                self._count_access()
                pixels.items = copy
            return copy

    def _count_access(self) -> None:
        if not self._accesses:
            self._loans.open.append(partial(self._close_loan, self._pixels()))
        self._accesses += 1

    def _close_loan(self, pixels: Pixels) -> None:
        copy, pixels.items, self._accesses = pixels.items, self, 0
        if copy is not self:
            self._store.copy_in(copy)
