"""After each frame, note what the panel shows. The notes hold none of the sketch's objects."""

import sys
from array import array
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from operator import attrgetter
from types import ModuleType
from typing import Any, NamedTuple

from maze_generator.processing.inspector import stacks
from maze_generator.processing.inspector.copies import PLAIN, Refused, fields, has_plain_fields
from maze_generator.processing.inspector.describe import brief
from maze_generator.processing.loading.program import Program

MOST_VARIABLES = 100
MOST_LABELS = 8  # at each end of a stack


class Variable(NamedTuple):
    name: str
    text: str
    has_changed: bool
    can_be_chosen: bool


@dataclass(frozen=True)
class Stack:
    """A stack or a queue. `labels` begin with the element that would leave first."""

    name: str
    is_readable: bool = False
    is_queue: bool = False
    depth: int = 0
    labels: tuple[str, ...] = ()
    last_labels: tuple[str, ...] = ()  # a queue's labels, starting from its back
    came: int = 0  # how many elements were added since the last frame
    left: int = 0
    left_label: str = ""  # the label of the last element removed
    side: float = 0.0  # a cell's side in pixels, if the elements have `i` and `j`
    cells: "array[int]" = field(default_factory=lambda: array("i"))  # i, j, i, j..., oldest first
    left_cell: tuple[int, ...] = ()


@dataclass(frozen=True)
class Notes:
    variables: list[Variable]
    stack: Stack | None

    @property
    def size(self) -> int:
        """The approximate memory that these notes take, in bytes."""
        texts = sum(100 + sys.getsizeof(each.text) for each in self.variables)
        return texts + (4000 + 4 * len(self.stack.cells) if self.stack else 0)


class _Seen(NamedTuple):
    """A summary of a frame's variables and stack, to compare with the next frame's."""

    signs: dict[str, object]
    name: str | None = None
    contents: stacks.Contents | None = None


class Observer:
    """Takes notes on a sketch's variables and stack. Call `look` only while no hook runs."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._source = ""
        self._frame = -1
        self._before = self._now = _Seen({})

    def look(self, frame: int, chosen: str | None) -> Notes:
        """Take a frame's notes, and mark what has changed since the previous frame.

        `chosen` names the stack to show.
        """
        if frame != self._frame:
            self._frame, self._before = frame, self._now
        self._source = self._source or self._program.all_text
        variables = self._variables()
        showable = dict(stacks.with_inner_ones(variables))
        name = chosen if chosen in showable else self._now.name
        if name not in showable or not stacks.can_show(showable[name]):
            name = stacks.likeliest(showable, self._source)
        stack, contents = self._stack(name, showable[name], variables) if name else (None, None)

        rows: list[Variable] = []
        signs: dict[str, object] = {}
        for each, value in variables.items():
            if each in self._program.knobs and _is_same(value, self._program.knobs[each]):
                signs[each] = None  # the knobs are shown apart
                continue
            if each == name and stack and stack.is_readable:
                text = f"{type(value).__name__} [{stack.depth}]"
                sign: object = stack.depth, stack.labels, stack.last_labels
            else:
                sign = text = brief(value)
            signs[each] = sign
            has_changed = bool(self._before.signs) and self._before.signs.get(each) != sign
            rows.append(Variable(each, text, has_changed, stacks.can_show(value)))
        self._now = _Seen(signs, name, contents)
        return Notes(rows, stack)

    def _variables(self) -> dict[str, Any]:
        """The globals of the sketch, then of its tabs, without functions, classes and modules."""
        found: dict[str, Any] = {}
        for module in self._program.modules:
            for name, value in list(vars(module).items()):
                if len(found) < MOST_VARIABLES and _is_data(name, value):
                    found.setdefault(name, value)
        return dict(sorted(found.items(), key=lambda item: item[0].isupper()))  # constants last

    def _stack(
        self, name: str, value: object, variables: Mapping[str, object]
    ) -> tuple[Stack, stacks.Contents | None]:
        try:
            contents = stacks.read(name, value, self._source)
        except Refused:
            return Stack(name), None
        before = self._before.contents if self._before.name == name else None
        came, left = contents.since(before) if before else (0, [])
        elements = contents.elements
        oldest, newest = elements[:MOST_LABELS], elements[: -MOST_LABELS - 1 : -1]
        sample = (newest or left or [None])[0]
        stack = Stack(
            name,
            is_readable=True,
            is_queue=contents.is_queue,
            depth=len(elements),
            labels=tuple(map(_label, oldest if contents.is_queue else newest)),
            last_labels=tuple(map(_label, newest)) if contents.is_queue else (),
            came=came,
            left=len(left),
            left_label=_label(left[-1]) if left else "",
            side=_side(fields(sample), variables),
            cells=_cells(elements),
            left_cell=tuple(_cells(left[-1:])),
        )
        return stack, contents


def _is_data(name: str, value: object) -> bool:
    kind = type(value)
    is_code = callable(value) or issubclass(kind, ModuleType)
    is_code = is_code or kind.__module__ in ("typing", "__future__")
    return not name.startswith("__") and not is_code


def _is_same(value: object, other: object) -> bool:
    return type(value) in PLAIN and type(value) is type(other) and value == other


def _label(element: object) -> str:
    cell = _cells([element])
    return f"i = {cell[0]}   j = {cell[1]}" if cell else brief(element)


def _cells(elements: list[Any]) -> "array[int]":
    """The elements' coordinates, as i, j, i, j... Empty unless each has integers `i` and `j`."""
    if all(has_plain_fields(kind, "i", "j") for kind in set(map(type, elements))):
        with suppress(AttributeError, OverflowError):
            numbers = list(chain.from_iterable(map(attrgetter("i", "j"), elements)))
            if set(map(type, numbers)) == {int}:
                return array("i", numbers)
    return array("i")


def _side(*scopes: Mapping[str, object]) -> float:
    """Guess a cell's side in pixels. The course calls it `w`, in a cell or as a global."""
    for name in ("w", "taille", "cote", "size", "side"):
        for scope in scopes:
            value: Any = scope.get(name)
            if type(value) in (int, float) and 0 < value < 10_000:
                return float(value)
    return 0.0
