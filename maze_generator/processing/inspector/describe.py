"""Describe any value in a few characters. The sketch's own `__repr__` runs only on copies."""

import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import FunctionType
from typing import Any

from maze_generator.processing.api.colors import Color
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.inspector.copies import Copies, Refused, fields, member

LONGEST = 80  # characters

_MOST_SHOWN = 6  # items, or fields
_BRACKETS: dict[Any, str] = {list: "[]", tuple: "()", deque: "[]", set: "{}", frozenset: "{}"}
_OURS = "maze_generator.", "py5", "jpype", "java"  # their fields would tell nothing


def brief(value: object, depth: int = 2) -> str:
    """A short text for `value`. `depth` is how many levels of items and fields are shown."""
    text = _plain(value) or _collection(value, depth) or _object(value, depth)
    return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"


def _plain(value: Any) -> str | None:
    kind = type(value)
    if value is None or kind in (bool, range, complex):
        return repr(value)
    if kind is Color:
        return f"#{value & 0xFFFFFF:06X}"
    if kind is PVector:
        return f"PVector({brief(value.x)}, {brief(value.y)}, {brief(value.z)})"
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{fields(value).get('_name_')}"
    if issubclass(kind, int):
        bits = int.bit_length(value)
        return int.__repr__(value) if bits < 200 else f"≈ 10^{round(bits * 0.30103)}"
    if issubclass(kind, float):
        return repr(float(float.__format__(value, ".5g")))
    if kind in (str, bytes):
        return repr(value[:LONGEST])
    if kind.__module__ == "numpy" and hasattr(kind, "shape"):
        return f"array {value.shape}" if value.shape else brief(value.item())
    return None


def _collection(value: Any, depth: int) -> str | None:
    kind = type(value)
    if issubclass(kind, tuple) and (names := member(kind, "_fields")):
        return _with_fields(kind, dict(zip(names, tuple.__iter__(value), strict=False)), depth)
    base: Any = next((each for each in (*_BRACKETS, dict) if issubclass(kind, each)), None)
    if base is None:
        return None
    count = base.__len__(value)
    first = list(islice(dict.items(value) if base is dict else base.__iter__(value), _MOST_SHOWN))
    opening, closing = tuple(_BRACKETS.get(base, "{}"))
    if not count and base is set:
        return "set()"
    if count and not depth:
        return f"{opening}…{closing}"
    if base is dict:
        inside = _joined(f"{brief(key, 0)}: {brief(each, depth - 1)}" for key, each in first)
    elif count > 1 and len(kinds := set(map(type, first))) == 1 and _is_bulky(first[0]):
        return f"{opening}{count} × {kinds.pop().__name__}{closing}"
    else:
        inside = _joined(brief(each, depth - 1) for each in first)
    if count > len(first):
        return f"{count} × {opening}{inside}, …{closing}"
    return f"{opening}{inside}{closing}"


def _is_bulky(value: object) -> bool:
    return _plain(value) is None and type(value) is not tuple


def _object(value: object, depth: int) -> str:
    kind = type(value)
    if str(kind.__module__).startswith(_OURS) or issubclass(kind, type):
        return kind.__name__
    if type(member(kind, "__repr__")) is FunctionType:
        with suppress(Refused):
            copies = Copies(steps=2000, steps_an_item=0, most_items=2000)
            return re.sub(r"\s+", " ", copies.run(repr, value)[: 2 * LONGEST])
    return _with_fields(kind, fields(value), depth)


def _with_fields(kind: type, own: dict[str, object], depth: int) -> str:
    if not own or not depth:
        return kind.__name__
    shown = islice(own.items(), _MOST_SHOWN)
    inside = _joined(f"{name}={brief(each, depth - 1)}" for name, each in shown)
    return f"{kind.__name__}({inside}{', …' if len(own) > _MOST_SHOWN else ''})"


def _joined(parts: Iterable[str]) -> str:
    """Join with commas, and stop reading `parts` once the text is too long to be shown."""
    text = ""
    for part in parts:
        text = f"{text}, {part}" if text else part
        if len(text) > LONGEST:
            break
    return text
