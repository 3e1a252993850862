"""Find a sketch's stacks and queues, and read what they hold."""

import queue
import re
from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from operator import is_
from typing import Any

from maze_generator.processing.inspector import piles
from maze_generator.processing.inspector.copies import Refused, fields


@dataclass(frozen=True)
class Contents:
    """A stack's or a queue's elements, oldest first: the top, or the back, is last."""

    elements: list[Any]
    is_queue: bool

    def since(self, before: "Contents") -> tuple[int, list[Any]]:
        """How many elements were added since `before`, and which were removed, in order."""
        old, new = before.elements, self.elements
        if self.is_queue:
            starts = (at for at, each in enumerate(old) if new and each is new[0])
            left = next((at for at in starts if _common(old[at:], new) == len(old) - at), len(old))
            return len(new) - len(old) + left, old[:left]
        kept = _common(old, new)
        return len(new) - kept, old[kept:][::-1]


def _common(old: list[Any], new: list[Any]) -> int:
    return [*map(is_, old, new), False].index(False)


def can_show(value: object) -> bool:
    return piles.is_pile(type(value)) or _sequence(value) is not None


def likeliest(variables: Mapping[str, object], source: str) -> str | None:
    """The variable to show by default: a `Pile` or a `File`, else a list that the sketch pops."""
    for name, value in variables.items():
        if piles.is_pile(type(value)):
            return name
    for name, value in variables.items():
        if _sequence(value) is not None and _calls(source, name, r"pop(left)?\((-1|0)?\)|get\(\)"):
            return name
    return None


def with_inner_ones(variables: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """The variables, then their attributes that could be shown, named like `maze.pile`."""
    yield from variables.items()
    for name, value in variables.items():
        if not can_show(value):
            yield from ((f"{name}.{key}", v) for key, v in fields(value).items() if can_show(v))


def read(name: str, value: object, source: str) -> Contents:
    """Read a stack or a queue. Raises Refused if the sketch's class cannot be understood."""
    kind = type(value)
    if piles.is_pile(kind):
        leaving, is_queue = piles.leaving(value), piles.is_queue(kind)
        return Contents(leaving if is_queue else leaving[::-1], is_queue)
    elements = _sequence(value)
    if elements is None or len(elements) > piles.MOST_ELEMENTS:
        raise Refused
    if kind in (queue.Queue, queue.LifoQueue):
        return Contents(list(elements), kind is queue.Queue)
    comes_first = _calls(source, name, r"appendleft\(|insert\(0")
    leaves_first = _calls(source, name, r"popleft\(|pop\(0\)")
    found = list((list if issubclass(type(elements), list) else deque).__iter__(elements))
    return Contents(found[::-1] if comes_first else found, comes_first != leaves_first)


def _sequence(value: Any) -> Any:
    if type(value) in (queue.Queue, queue.LifoQueue):
        return value.queue
    return value if issubclass(type(value), list | deque) else None


@lru_cache(maxsize=64)
def _calls(source: str, name: str, method: str) -> bool:
    return bool(re.search(rf"\b{re.escape(name.rpartition('.')[2])}\.({method})", source))
