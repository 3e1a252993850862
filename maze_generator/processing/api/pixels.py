"""The `pixels` array: it belongs to the renderer, but is as fast as a Python array.

Reading or writing one of the renderer's pixels is slow, and so is copying them all. So a sketch's
first accesses go to the renderer. Once they have cost about as much as a copy, Python borrows a
copy (a "loan"), and gives it back before the renderer next needs it. Whatever the order of the
calls, this is never much slower than the better of the two methods.

While colours are plain, a large array also drops its Python methods for the time of a loan: see
`new_pixels`.
"""

import ctypes
import operator
import threading
import weakref
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, Protocol

from maze_generator.messages import say
from maze_generator.processing.api.colors import COLORS, Color, signed

_FEWEST_ACCESSES = 16  # accesses that go to the renderer before a copy is borrowed
_PIXELS_AN_ACCESS = 1000  # pixels that are copied both ways in the time of one access
_FEWEST_FOR_BARE = 4096  # pixels: each length needs classes of its own, which are slow to make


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


@Sequence.register
class Pixels:
    """An array of colours. `items` has them as plain integers, in the renderer or in a copy."""

    index, count = Sequence.index, Sequence.count

    def __init__(self, store: Store, loans: Loans) -> None:
        self.store = store
        self.items: Any = _InTheRenderer(self, loans)

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[int]:
        colors = self._all().tolist()
        return iter(colors) if COLORS.are_plain else map(Color, colors)

    def __getitem__(self, index: Any) -> Any:
        try:
            color = self.items[+index]  # a slice has no +
        except TypeError:
            if isinstance(index, slice):
                colors = self._all()[index]
                return colors.tolist() if COLORS.are_plain else list(map(Color, colors))
            color = self.items[_whole(index)]
        return color if COLORS.are_plain else Color(color)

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

    def hold(self, items: Any) -> None:
        """Use these items from now on: a borrowed copy, or the renderer's again."""
        self.items = items


def new_pixels(store: Store, loans: Loans) -> Pixels:
    """Pixels that, if they can, are a bare C array during a loan: twice as quick to index.

    C takes unsigned colours, but no colour's name. `plain_colors` has ruled those out.
    """
    is_bare = COLORS.are_plain and len(store) >= _FEWEST_FOR_BARE
    return (_bare_during_loans(len(store)) if is_bare else Pixels)(store, loans)


@lru_cache(maxsize=32)
def _bare_during_loans(length: int) -> type[Pixels]:
    """The array changes class, and is not replaced, since the sketch may have kept it."""
    c_array: Any = ctypes.c_int32 * length

    def hold(self: Any, items: Any) -> None:
        if is_copy := isinstance(items, memoryview):
            own = memoryview(self).cast("B").cast("i")
            own[:], items = items, own
        self.items, self.__class__ = items, bare if is_copy else wrapped

    # The first base provides the indexing.
    members = {"__init__": Pixels.__init__, "hold": hold}
    wrapped = type(c_array)("Pixels", (Pixels, c_array), members)
    bare = type(c_array)("Pixels", (c_array, Pixels), members)
    return wrapped  # type: ignore[no-any-return]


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
            if not self._loans.may_borrow:
                return copy
            self._count_access()
            pixels.hold(copy)
            return pixels.items

    def _count_access(self) -> None:
        if not self._accesses:
            self._loans.open.append(partial(self._close_loan, self._pixels()))
        self._accesses += 1

    def _close_loan(self, pixels: Pixels) -> None:
        copy, self._accesses = pixels.items, 0
        pixels.hold(self)
        if copy is not self:
            self._store.copy_in(copy)
