"""The shapes whose arguments differ in p5."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.api.arguments import not_numbers
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.dialects.p5.angles import Angles
from maze_generator.processing.dialects.p5.pen import Pen, in_processing

_SAME_ANGLE = 1e-5


def names(plain: Mapping[str, Any], pen: Pen, angles: Angles) -> dict[str, Any]:
    plain_ellipse, plain_rect = plain["ellipse"], plain["rect"]

    def ellipse(*box: Any) -> None:
        plain_ellipse(*box, box[2]) if len(box) == 3 else plain_ellipse(*box)

    def rect(*box: Any) -> None:
        """If the height or some corners' radii are left out, the last number is repeated."""
        missing = {3: 1, 6: 2, 7: 1}.get(len(box), 0)
        plain_rect(*box, *box[-1:] * missing)

    def square(*box: Any) -> None:
        rect(*box[:3], *box[2:]) if len(box) > 3 else plain["square"](*box)

    def arc(*arguments: Any) -> None:
        """p5's arc goes clockwise from start to stop, even if stop is the smaller angle."""
        numbers, mode = arguments[:6], map(in_processing, arguments[6:7])
        if len(numbers) < 6 or not all(hasattr(each, "__float__") for each in numbers):
            raise not_numbers("arc", arguments, 6, 7)
        x, y, width, height, start, stop = numbers
        sides = (width - x, height - y) if pen.style.ellipse_mode == "corners" else (width, height)
        first, last = (_on_a_circle(each * angles.unit, *sides) for each in (start, stop))
        sweep = (last - first) % math.tau
        if _SAME_ANGLE < sweep < math.tau - _SAME_ANGLE:
            plain["arc"](x, y, abs(width), abs(height), first, first + sweep, *mode)
        elif start != stop:
            plain_ellipse(x, y, width, height)

    def applyMatrix(a: float, b: float, c: float, d: float, e: float, f: float, /) -> None:
        """p5 takes the matrix column by column, and Processing row by row."""
        plain["applyMatrix"](a, c, e, b, d, f)

    own = {each.__name__: each for each in (ellipse, rect, square, arc, applyMatrix)}
    return own | {name: _taking_a_vector(plain[name]) for name in ("point", "scale", "translate")}


def _taking_a_vector(function: Callable[..., None]) -> Callable[..., None]:
    def call(*arguments: Any) -> None:
        if len(arguments) == 1 and isinstance(arguments[0], PVector | list | tuple):
            arguments = tuple(arguments[0])[:2]
        function(*arguments)

    return call


def _on_a_circle(angle: float, width: float, height: float) -> float:
    """Convert an angle: p5 measures it on the ellipse, Processing on the unstretched circle."""
    return math.atan2(abs(width) * math.sin(angle), abs(height) * math.cos(angle)) % math.tau
