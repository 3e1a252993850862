"""A canvas that draws nothing, and refuses the calls that would end a sketch in the window."""

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from maze_generator.processing.api import table
from maze_generator.processing.api.blocks import Block
from maze_generator.processing.api.constants import NAMES as CONSTANTS
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.headless.placeholder import PLACEHOLDER, Placeholder
from maze_generator.processing.hosts.headless.signatures import (
    FORMS,
    Function,
    check_arguments,
    quick_checks,
)

_MOST_MATRICES = 32
_STACKS = {"": (1, 1), "Matrix": (1, 0), "Style": (0, 1)}  # the matrices and styles of each push
_WITH_NO_WINDOW = {*table.WITH_A_RENDERER, *table.ELSEWHERE}
_WITH_NO_WINDOW -= {"createGraphics", "cursor", "noCursor"}
_WITH_NO_RESULT = {*table.DRAWING, *table.PAINTS}
_IMAGE_MODES = [CONSTANTS[name] for name in ("CORNER", "CORNERS", "CENTER")]
_CURVES = {"curveVertex": 2, "quadraticVertex": 4, "bezierVertex": 6}  # their arguments, in 2D
_POLYGON, _JAVA2D = CONSTANTS["POLYGON"], CONSTANTS["JAVA2D"]
_quick_checks = cache(quick_checks)


class Canvas:
    """`functions` holds the drawing functions by name. They fail while `is_open()` is false."""

    def __init__(self, is_open: Callable[[], bool]) -> None:
        self._is_java2d = True  # the other renderers accept more calls
        self._is_open = is_open
        self._matrices = self._styles = 0
        self._shape: int | None = None  # the argument of the open beginShape()
        self._has_vertex = False
        self.functions = {name: self._checked(name) for name in FORMS}
        for name, rule in self._rules().items():
            self.follow(name, rule)
        self.functions["beginClosedShape"] = self.functions["beginShape"]

    def use_renderer(self, renderer: str = _JAVA2D, *file: str) -> None:
        self._is_java2d = renderer == _JAVA2D

    def follow(self, name: str, action: Function) -> None:
        """Make the function `name` also call `action`, once its arguments have been checked."""
        checked, end = self.functions[name], table.BLOCKS.get(name)
        block = Block(lambda: self.functions[end]()) if end else None

        def call(*arguments: Any) -> Any:
            checked(*arguments)
            return action(*arguments) or block

        call.__qualname__ = name
        self.functions[name] = call

    def _checked(self, name: str) -> Function:
        """The function `name`, which only checks its arguments.

        A frame makes thousands of calls, so the full check runs only for the first, and for those
        that fail the quick one.
        """
        quick: dict[int, Function] = {}
        result = None if name in _WITH_NO_RESULT else PLACEHOLDER

        def call(*arguments: Any) -> Any:
            nonlocal quick
            try:
                quick[len(arguments)](*arguments)
            except Exception:
                pass
            else:
                return result
            check_arguments(name, arguments)
            if not (name in _WITH_NO_WINDOW or self._is_open()):
                raise SketchError("too-early", name=name)
            quick = _quick_checks(name)
            return result

        call.__qualname__ = name
        return call

    # The calls that the renderer refuses because of a value, or of earlier calls.

    def _rules(self) -> dict[str, Function]:
        rules: dict[str, Function] = {
            verb + stack: self._stack_rule(verb + stack, sign * matrices, sign * styles)
            for verb, sign in (("push", 1), ("pop", -1))
            for stack, (matrices, styles) in _STACKS.items()
        }
        return rules | {
            "createGraphics": _SecondCanvas.create,
            "strokeWeight": self._stroke_weight,
            "imageMode": self._image_mode,
            "beginShape": self._begin_shape,
            "endShape": lambda *mode: self._begin_shape(None),
            "vertex": self._vertex,
            **{name: partial(self._curve, name) for name in _CURVES},
        }

    def _stack_rule(self, name: str, more_matrices: int, more_styles: int) -> Function:
        def rule() -> None:
            matrices, styles = self._matrices + more_matrices, self._styles + more_styles
            if matrices < 0 or styles < 0:
                raise SketchError("page-nothing-pushed", name=name)
            if matrices > _MOST_MATRICES:
                raise SketchError("page-too-many-pushes", name=name)
            self._matrices, self._styles = matrices, styles

        return rule

    def _stroke_weight(self, weight: float) -> None:
        if self._is_java2d and float(weight) < 0:
            raise SketchError("page-negative", name="strokeWeight")

    def _image_mode(self, mode: int) -> None:
        if mode not in _IMAGE_MODES:
            raise SketchError("page-bad-mode", name="imageMode")

    def _begin_shape(self, kind: int | None = _POLYGON) -> None:
        self._shape, self._has_vertex = kind, False

    def _vertex(self, *numbers: Any) -> None:
        self._has_vertex = True

    def _curve(self, name: str, *numbers: float) -> None:
        if not self._is_java2d or len(numbers) != _CURVES[name]:  # Java2D ignores a curve in 3D
            return
        if self._shape != _POLYGON:
            raise SketchError("page-needs-shape", name=name)
        if name != "curveVertex" and not self._has_vertex:
            raise SketchError("page-needs-vertex", name=name)


class _SecondCanvas(Placeholder):
    """The result of `createGraphics()`."""

    @classmethod
    def create(cls, width: float, height: float, *renderer: str) -> "_SecondCanvas":
        canvas, second = Canvas(lambda: True), cls(PLACEHOLDER)
        canvas.use_renderer(*renderer)
        vars(second).update(canvas.functions)
        return second
