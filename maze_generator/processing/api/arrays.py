"""Processing's array functions, on Python's lists. All but `arrayCopy` give a new list."""

from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any

from maze_generator.processing.api.arguments import not_numbers


def append(items: Iterable[Any], value: Any) -> list[Any]:
    return [*items, value]


def arrayCopy(source: Sequence[Any], *how: Any) -> None:
    """Takes (source, target), (source, target, length) or (source, from, target, to, length)."""
    if len(how) not in (1, 2, 4):
        raise not_numbers("arrayCopy", (source, *how), 2, 3, 5)
    target: MutableSequence[Any]
    if len(how) == 4:
        start, target, to, length = how
    else:
        start, target, to, length = 0, how[0], 0, how[1] if len(how) == 2 else len(source)
    if min(start, to, length) < 0 or start + length > len(source) or to + length > len(target):
        raise IndexError("list index out of range")
    target[to : to + length] = source[start : start + length]


def concat(first: Iterable[Any], second: Iterable[Any]) -> list[Any]:
    return [*first, *second]


def expand(items: Sequence[Any], size: int | None = None) -> list[Any]:
    size = max(2 * len(items), 1) if size is None else size
    blank = type(items[0])() if items and isinstance(items[0], int | float) else None
    return [*items[:size], *[blank] * (size - len(items))]


def join(items: Iterable[Any], separator: str) -> str:
    return separator.join(map(str, items))


def printArray(items: Iterable[Any]) -> None:
    for index, item in enumerate(items):
        print(f'[{index}] "{item}"' if isinstance(item, str) else f"[{index}] {item}")


def reverse(items: Sequence[Any]) -> list[Any]:
    return list(items[::-1])


def shorten(items: Sequence[Any]) -> list[Any]:
    return list(items[:-1])


def sort(items: Sequence[Any], count: int | None = None) -> list[Any]:
    count = len(items) if count is None else count
    return [*sorted(items[:count]), *items[count:]]


def splice(items: Sequence[Any], value: Any, index: int) -> list[Any]:
    inserted = value if isinstance(value, list | tuple) else [value]
    return [*items[:index], *inserted, *items[index:]]


def subset(items: Sequence[Any], start: int, count: int | None = None) -> list[Any]:
    return list(items[start:][:count])


_ALL = append, arrayCopy, concat, expand, join, printArray, reverse, shorten, sort, splice, subset
NAMES = {function.__name__: function for function in _ALL}
