"""Find a sketch's stacks and queues, and read what they hold.

A student's `Pile` may be built in any way, and only its own `depiler` knows which end is the top.
So a copy of it is emptied.
"""

import queue
import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from operator import is_
from types import FunctionType
from typing import Any

from maze_generator.processing.inspector.copies import Copies, Refused, fields, member
from maze_generator.processing.loading.hooks import plain_name

MOST_ELEMENTS = 100_000

_STEPS_EACH = 40  # to copy an element and to take it off, generously
_OFF_A_STACK = "depiler depile desempiler pop".split()
_OFF_A_QUEUE = "defiler defile dequeue popleft".split()
_OFF_EITHER = "retirer retire enlever enleve extraire sortir".split()
_IS_EMPTY = "estvide vide pilevide estpilevide filevide isempty empty".split()
_SIZE = "len taille size longueur hauteur".split()


@dataclass(frozen=True)
class Contents:
    """`elements` are in the order of their coming: a stack's top, or a queue's back, is last."""

    elements: list[Any]
    is_queue: bool

    def since(self, before: "Contents") -> tuple[int, list[Any]]:
        """How many elements have come, and those that have left, in that order."""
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
    return _is_stack_class(type(value)) or _sequence(value) is not None


def likeliest(variables: Mapping[str, object], source: str) -> str | None:
    """The name of a `Pile` or a `File`, else of a list from which the sketch takes elements."""
    for name, value in variables.items():
        if _is_stack_class(type(value)):
            return name
    for name, value in variables.items():
        if _sequence(value) is not None and _calls(source, name, r"pop(left)?\((-1|0)?\)|get\(\)"):
            return name
    return None


def with_inner_ones(variables: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    """The variables; then their fields that could be shown, under names such as `maze.pile`."""
    yield from variables.items()
    for name, value in variables.items():
        if not can_show(value):
            yield from ((f"{name}.{key}", v) for key, v in fields(value).items() if can_show(v))


def read(name: str, value: object, source: str) -> Contents:
    """Raises Refused where the sketch's class cannot be followed."""
    kind = type(value)
    if _is_stack_class(kind):
        is_queue = bool(_method(kind, _OFF_A_QUEUE) or re.search("File|Queue|Fifo", kind.__name__))
        leaving = _emptied(value)
        return Contents(leaving if is_queue else leaving[::-1], is_queue)
    elements = _sequence(value)
    if elements is None or len(elements) > MOST_ELEMENTS:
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


def _is_stack_class(kind: type) -> bool:
    if issubclass(kind, dict) or str(kind.__module__).startswith("maze_generator."):
        return False
    is_named_so = re.search("Pile|Stack|File|Queue", kind.__name__)
    return bool(_method(kind, _OFF_A_STACK + _OFF_A_QUEUE + (_OFF_EITHER if is_named_so else [])))


def _method(kind: type, wanted: list[str]) -> str | None:
    """The class's own spelling of the first of these that it has in Python."""
    own = _methods(kind)
    return next((own[name] for name in wanted if name in own), None)


@lru_cache(maxsize=32)
def _methods(kind: type) -> dict[str, str]:
    names = {name for each in kind.__mro__ for name in vars(each)}
    return {plain_name(name): name for name in names if type(member(kind, name)) is FunctionType}


def _emptied(stack: object) -> list[Any]:
    """The elements, in the order in which they would leave."""
    kind, copies = type(stack), Copies(_STEPS_EACH * MOST_ELEMENTS)
    take = _method(kind, _OFF_A_STACK + _OFF_A_QUEUE + _OFF_EITHER) or ""
    is_empty, size = _method(kind, _IS_EMPTY), _method(kind, _SIZE)

    def empty(copy: object) -> list[Any]:
        taken: list[Any] = []
        take_one, ask = getattr(copy, take), getattr(copy, is_empty or size or take)
        while len(taken) <= min(copies.items, MOST_ELEMENTS):  # it cannot hold more
            if is_empty or size:
                if ask() if is_empty else not ask():
                    return taken
                taken.append(take_one())
                continue
            element = None
            with suppress(LookupError, AssertionError, AttributeError, TypeError, ValueError):
                element = take_one()
            if element is None:
                return taken
            taken.append(element)
        raise Refused

    return list(map(copies.original, copies.run(empty, stack)))
