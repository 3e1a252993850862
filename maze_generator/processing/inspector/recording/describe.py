"""Write a recorded value in a few characters, and list what it holds."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from maze_generator.processing.api.colors import Color
from maze_generator.processing.inspector.recording import containers, grids
from maze_generator.processing.inspector.recording.marks import Places
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.objects import Label

LONGEST = 80  # characters

_MOST_SHOWN = 8  # items, or fields
_BRACKETS = {"list": "[]", "tuple": "()", "set": "{}", "dict": "{}"}


class Describer:
    """With `places`, an object that is a cell is written as the grid's axes number it."""

    def __init__(self, moment: Moment, places: Places | None = None) -> None:
        self._moment, self._places = moment, places

    def brief(self, value: Any, depth: int = 2) -> str:
        """`depth` is how many levels are shown. A tuple does not count as one."""
        text = self._text(value, depth)
        return text if len(text) <= LONGEST else text[: LONGEST - 1] + "…"

    def numbers(self, value: Any) -> str:
        """Of an object that stands for a cell, its other numbers, such as A*'s g and h."""
        fields = self._moment.fields(value) if self._moment.shape(value) == "object" else {}
        wanted = (name for name in fields if name not in grids.COORDINATE_NAMES)
        texts = (f"{x}={_plain(fields[x])}" for x in wanted if type(fields[x]) in (int, float))
        return " ".join(texts) or self.brief(value, 1)

    def parts(self, value: Any) -> Iterator[tuple[str, Any]]:
        """The name and the value of each item or attribute."""
        moment = self._moment
        shape = moment.shape(value) if type(value) is Ref else ""
        if shape == "object":
            yield from ((f".{name}", each) for name, each in moment.fields(value).items())
        elif shape == "dict":
            yield from ((f"[{self.brief(key, 0)}]", x) for key, x in moment.fields(value).items())
        elif shape in _BRACKETS:
            for index, each in enumerate(moment.items(value)):
                yield "·" if shape == "set" else f"[{index}]", each
        elif shape == "maze":
            cols, rows, _, _, start, goals, _ = moment.items(value)
            yield from {".cols": cols, ".rows": rows, ".start": start, ".goals": goals}.items()
        elif shape == "array":
            size, letter, data = moment.items(value)
            with suppress(TypeError, ValueError):
                for index, each in enumerate(memoryview(data).cast(letter, size).tolist()):
                    yield f"[{index}]", Label(str(each)[:LONGEST])

    def _text(self, value: Any, depth: int) -> str:
        moment = self._moment
        if not (shape := moment.shape(value)):
            return _plain(value)
        items = moment.items(value)
        if shape in _BRACKETS:
            is_chain = any(type(x) is Ref and moment.shape(x) == "tuple" for x in items[:9])
            depth = depth if shape != "tuple" or is_chain else max(depth, 0) + 1
            return self._collection(shape, items, depth)
        name = moment.node(value).sort.name
        if shape == "object":
            return self._object(name, value, depth)
        if shape == "vector":
            return f"{name}({', '.join(map(_plain, items))})"
        return f"{name} {' × '.join(map(str, items[0] if shape == 'array' else items[:2]))}"

    def _collection(self, shape: str, items: Any, depth: int) -> str:
        opening, closing = tuple(_BRACKETS[shape])
        count = len(items) // (2 if shape == "dict" else 1)
        if not count:
            return "set()" if shape == "set" else opening + closing
        if depth <= 0:
            return f"{opening}…{closing}"
        if shape == "dict":
            pairs = zip(items[: 2 * _MOST_SHOWN : 2], items[1::2], strict=False)
            texts = (f"{self.brief(key, 0)}: {self.brief(x, depth - 1)}" for key, x in pairs)
        else:
            texts = (self.brief(x, depth - 1) for x in items[:_MOST_SHOWN])
        inside = _joined(texts) + ("," if shape == "tuple" and count == 1 else "")
        if count > _MOST_SHOWN:
            return f"{count} × {opening}{inside}, …{closing}"
        return f"{opening}{inside}{closing}"

    def _object(self, name: str, ref: Ref, depth: int) -> str:
        if self._places and (cell := self._places.of(ref)):
            is_the_cell = ref in self._places.grid.places
            return self._places.text(cell) if is_the_cell else f"{name} {self._places.text(cell)}"
        if depth <= 0:
            return name
        if (elements := containers.elements_of(self._moment, ref)) is not None:
            return f"{name} [{len(elements)}]"
        fields = self._moment.fields(ref)
        shown = islice(fields.items(), _MOST_SHOWN)
        inside = _joined(f"{key}={self.brief(each, depth - 1)}" for key, each in shown)
        return f"{name}({inside}{', …' if len(fields) > _MOST_SHOWN else ''})"


def _plain(value: Any) -> str:
    kind = type(value)
    if kind is Color:
        return f"#{value & 0xFFFFFF:06X}"
    if kind is float:
        return repr(float(f"{value:.5g}"))
    return str(value) if kind is Label else repr(value)


def _joined(parts: Iterable[str]) -> str:
    """Join with commas, and stop reading `parts` once the text is too long to be shown."""
    text = ""
    for part in parts:
        text = f"{text}, {part}" if text else part
        if len(text) > LONGEST:
            break
    return text
