"""What `fill`, `translate` and their kin do to the style, learnt from Java once and remembered.

Nothing of Processing's colour or matrix arithmetic is repeated here, so it cannot disagree.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import jpype

from maze_generator.processing.hosts.py5.repaint.damage import Outline

Function = Callable[..., Any]
Matrix = tuple[float, ...]

LINE, POINT, RECT, ELLIPSE = KINDS = range(4)

_constants = jpype.JClass("processing.core.PConstants")
_MODES = {
    int(getattr(_constants, name)): name for name in ("CORNER", "CORNERS", "RADIUS", "CENTER")
}
_MITER = int(_constants.MITER)
_MITER_LIMIT = 10  # Java's: a sharp corner reaches at most so many half-weights


class Style(NamedTuple):
    """All that decides a simple shape's pixels. In a brush, None is what does not matter."""

    fill: Any  # whether it is on, and its colour, which text() uses even when it is off
    stroke: Any
    strokeWeight: Any
    strokeCap: Any
    strokeJoin: Any
    rectMode: Any
    ellipseMode: Any
    matrix: Any


# The part of the style that each function changes.
CHANGES = {
    **{name: name for name in Style._fields[:-1]},
    **dict.fromkeys(("translate", "rotate", "scale", "shearX", "shearY", "resetMatrix"), "matrix"),
    "noFill": "fill",
    "noStroke": "stroke",
}


class State:
    """One style, with the number of its brush for each kind of shape, once that is needed."""

    __slots__ = ("brushes", "style")

    def __init__(self, style: Style) -> None:
        self.style = style
        self.brushes: list[int | None] = [None for _ in KINDS]


class Brush(NamedTuple):
    """How to draw a shape, given its four numbers."""

    draw: Function
    style: Style
    outline: Outline


class Styles:
    """The styles and brushes met so far, and the style that Java has right now."""

    def __init__(self, graphics: Any) -> None:
        self._graphics = graphics
        self._read = jpype.JClass("processing.core.PStyle")()
        self._six = jpype.JArray(jpype.JDouble)(6)
        self._in_java: list[Any] = []
        self._transforms: dict[Matrix, Any] = {}
        self._states: dict[Style, State] = {}
        self._numbers: dict[tuple[int, Style], int] = {}
        self.brushes: list[Brush] = []
        self.size = 0  # how much is remembered
        self._setters: list[Function] = [
            _paint_setter(graphics.fill, graphics.noFill),
            _paint_setter(graphics.stroke, graphics.noStroke),
            *(getattr(graphics, name) for name in Style._fields[2:-1]),
            lambda matrix: graphics.g2.setTransform(self._transforms[matrix]),
        ]
        self._drawers: list[Function] = [
            graphics.line,
            lambda x, y, _x, _y: graphics.point(x, y),
            graphics.rect,
            graphics.ellipse,
        ]

    def begin(self) -> tuple[State | None, tuple[float, ...]]:
        """Java's present state, or None if it blends in a special way; and its colour mode."""
        read = self._graphics.getStyle(self._read)
        self._in_java = [self._part(name) for name in Style._fields]
        ranges = read.colorModeX, read.colorModeY, read.colorModeZ, read.colorModeA
        is_plain = read.blendMode == _constants.BLEND
        state = self.state(Style(*self._in_java)) if is_plain else None
        return state, (read.colorMode, *ranges)

    def _part(self, name: str) -> Any:
        if name == "matrix":
            # Java's own object is kept: it remembers a type, which its six numbers do not always
            # imply, and which changes how hairlines are drawn.
            transform = self._graphics.g2.getTransform()
            transform.getMatrix(self._six)
            matrix = (*memoryview(self._six).tolist(), int(transform.getType()))
            self._transforms.setdefault(matrix, transform)
            return matrix
        value = getattr(self._read, name)
        if name in ("fill", "stroke"):
            return bool(value), int(getattr(self._read, f"{name}Color"))
        return float(value) if name == "strokeWeight" else int(value)

    def state(self, style: Style) -> State:
        if (known := self._states.get(style)) is None:
            known = self._states[style] = State(style)
        return known

    def learn(self, state: State, part: str, call: Function, arguments: tuple[Any, ...]) -> State:
        """Make the call for real, from `state`, and see what it does. Java checks its arguments."""
        self.apply(state.style)
        call(*arguments)
        if part != "matrix":
            self._graphics.getStyle(self._read)
        self._in_java[Style._fields.index(part)] = self._part(part)
        self.size += 1
        return self.state(Style(*self._in_java))

    def apply(self, style: Style) -> None:
        """Give Java this style, with as few calls as possible."""
        in_java = self._in_java
        for index, value in enumerate(style):
            if value != in_java[index] and value is not None:
                self._setters[index](value)
                in_java[index] = value

    def brush(self, state: State, kind: int) -> int:
        """The number of the brush. Styles that draw this kind of shape alike share it."""
        style = state.style
        if kind in (LINE, POINT):
            style = style._replace(fill=None, rectMode=None, ellipseMode=None)
        else:
            style = style._replace(**{"ellipseMode" if kind == RECT else "rectMode": None})
        for paint in ("fill", "stroke"):
            if (value := getattr(style, paint)) and not value[0]:
                style = style._replace(**{paint: (False, None)})
        number = self._numbers.setdefault((kind, style), len(self.brushes))
        if number == len(self.brushes):
            self.brushes.append(Brush(self._drawers[kind], style, _outline(kind, style)))
        state.brushes[kind] = number
        return number


def _paint_setter(paint: Function, no_paint: Function) -> Function:
    def set_paint(value: tuple[bool, int | None]) -> None:
        is_on, color = value
        if color is not None and color >> 24:
            paint(color)
        elif color is not None:  # alone, a small number with no alpha would be read as a grey
            paint(color - 0x1000000, 0.0)
        if not is_on:
            no_paint()

    return set_paint


def _outline(kind: int, style: Style) -> Outline:
    mode = "CORNERS"
    if kind == RECT:
        mode = _MODES.get(style.rectMode, "CORNERS")
    elif kind == ELLIPSE:
        mode = _MODES.get(style.ellipseMode, "CORNER")
    _, shear_y, shear_x, *_ = style.matrix
    has_right_angles = kind != ELLIPSE and not shear_x and not shear_y
    reach = style.strokeWeight if style.stroke[0] else 0.0  # a square cap reaches 0.71 of it
    if style.strokeJoin == _MITER and not has_right_angles:
        reach *= _MITER_LIMIT / 2
    return Outline.of(mode, reach, style.matrix[:6])
