"""Look into the sketch's objects without running any of its code: no property, no `__repr__`."""

import sys
from collections import deque
from collections.abc import Container
from contextlib import suppress
from enum import Enum
from types import FunctionType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from maze_generator.processing.api.colors import Color
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.loading.hooks import plain_name

LONGEST_TEXT = 500  # characters of a string that are kept
COLLECTIONS = list, deque, tuple, set, frozenset, dict


class Label(str):
    """Stands for a value that is not looked into, such as a file."""

    __slots__ = ()


CODE = Label("function")  # stands for a function, a class or a module
_ALWAYS_PLAIN = {type(None), bool, float, complex, range, Color, Label}


class Sort(NamedTuple):
    """What a recording keeps of a class.

    `shape` is "list", "tuple", "set", "dict", "object", "maze", "array" or "vector". It is empty
    if the objects are not looked into.
    """

    name: str
    shape: str
    base: Any = None  # the built-in collection that it derives from
    methods: frozenset[str] = frozenset()  # as `plain_name` spells them
    starts_at_minus_one: bool = False  # its `__init__` has a -1, as an index of the top would
    is_simple: bool = False  # all that an object holds is in the built-in, or in its `__dict__`
    has_finalizer: bool = False


def sort_of(kind: type, own_modules: Container[str]) -> Sort:
    name, module = kind.__name__, str(kind.__module__)
    members = {key: each for base in kind.__mro__[::-1] for key, each in vars(base).items()}
    methods = frozenset(plain_name(key) for key, each in members.items() if callable(each))
    has_finalizer = "__del__" in members and name != "generator"
    if base := next((each for each in COLLECTIONS if issubclass(kind, each)), None):
        shape = {deque: "list", frozenset: "set"}.get(base, base.__name__)
        methods = methods if module in own_modules else frozenset()
        return Sort(name, shape, base, methods, False, kind is base, has_finalizer)
    is_open = module in own_modules or module == "queue" or kind is SimpleNamespace
    if is_open and not issubclass(kind, Enum):
        start = members.get("__init__")
        has_minus_one = type(start) is FunctionType and -1 in start.__code__.co_consts
        is_simple = "__dict__" in members and not _class_fields(kind)
        return Sort(name, "object", None, methods, has_minus_one, is_simple, has_finalizer)
    mazes, numpy = sys.modules.get("maze_generator.mazes._maze"), sys.modules.get("numpy")
    shapes = {getattr(mazes, "Maze", 0): "maze", getattr(numpy, "ndarray", 0): "array"}
    shape = "vector" if kind is PVector else shapes.get(kind, "")
    return Sort(name, shape, has_finalizer=has_finalizer)


def is_plain(value: Any, depth: int = 3) -> bool:
    """Whether a recording can keep the value itself: it is small, and can never change."""
    kind = type(value)
    if kind is int:
        return bool(value.bit_length() < 200)
    if kind is tuple:
        return len(value) < 9 and depth > 0 and all(is_plain(each, depth - 1) for each in value)
    return kind in _ALWAYS_PLAIN or (kind in (str, bytes) and len(value) <= LONGEST_TEXT)


def stand_in(value: Any) -> object:
    """What a recording keeps of a value that it does not look into."""
    kind = type(value)
    if callable(value) or issubclass(kind, ModuleType) or kind.__module__ == "__future__":
        return CODE
    if issubclass(kind, Enum):
        return Label(f"{kind.__name__}.{fields(value).get('_name_')}")
    if kind is int:
        return Label(f"≈ 10^{round(value.bit_length() * 0.30103)}")
    if kind in (str, bytes):
        return Label(f"{value[:LONGEST_TEXT]!r}…")
    if issubclass(kind, float):
        return float.__float__(value)
    if kind.__module__ == "numpy" and hasattr(kind, "item") and not value.shape:
        return value.item() if is_plain(value.item()) else Label(kind.__name__)
    return Label(kind.__name__)


def fields(value: object) -> dict[str, Any]:
    """An object's attributes, with the collections that it shares with its class."""
    found = {}
    for name, each in _class_fields(type(value)).items():
        with suppress(AttributeError):  # an empty slot
            found[name] = each.__get__(value) if type(each) is MemberDescriptorType else each
    with suppress(AttributeError, TypeError):
        found |= own_fields(value)
    return found


def own_fields(value: object) -> dict[str, Any]:
    """The object's `__dict__` itself."""
    return object.__getattribute__(value, "__dict__")  # type: ignore[no-any-return]


def by_value(value: Any, shape: str) -> tuple[Any, ...]:
    """The contents of a maze, an array or a vector, which keep numbers rather than objects."""
    if shape == "maze":
        solid = b"" if value.solid is None else value.solid.tobytes()
        return (
            value.cols,
            value.rows,
            value.walls.tobytes(),
            solid,
            value.start,
            value.goals,
            value._drawing,
        )
    if shape == "array":
        return value.shape, value.dtype.char, value.tobytes()
    return tuple(each if is_plain(each) else None for each in (value.x, value.y, value.z))


def _class_fields(kind: type) -> dict[str, Any]:
    wanted = MemberDescriptorType, list, deque, set, dict
    members = (each for base in kind.__mro__[::-1] for each in vars(base).items())
    return {name: each for name, each in members if type(each) in wanted and name[-2:] != "__"}
