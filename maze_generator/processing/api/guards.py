"""Send the calls that may fail straight to the renderer, so that the error has the right line."""

from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.api.arguments import MISSING, given

Function = Callable[..., Any]
Functions = Mapping[str, Function]

_MOST_PUSHES = 31  # Java's limit is 32, and Java must be the one to report it


def guarded(packed: Functions, direct: Functions) -> dict[str, Function]:
    """Wrap the buffered (`packed`) functions that can fail, to fall back on the `direct` ones."""
    weight = _not_negative(packed["strokeWeight"], direct["strokeWeight"])
    return {"strokeWeight": weight} | _stacks(packed, direct) | _within_shapes(packed, direct)


def _not_negative(packed: Function, direct: Function) -> Function:
    def call(weight: Any = MISSING, /, *more: Any) -> None:
        if not more and isinstance(weight, float | int) and weight >= 0:
            packed(weight)
        else:
            direct(*given(weight), *more)

    return call


def _stacks(packed: Functions, direct: Functions) -> dict[str, Function]:
    """Guard push and pop: count what is pushed, to foresee an empty or a full stack."""
    matrices = styles = 0

    def move(name: str, more_matrices: int, more_styles: int) -> Function:
        safe, checked = packed[name], direct[name]

        def call(*wrong: Any) -> None:
            nonlocal matrices, styles
            if wrong or not 0 <= matrices + more_matrices <= _MOST_PUSHES or styles < -more_styles:
                checked(*wrong)
            else:
                safe()
            matrices += more_matrices
            styles += more_styles

        return call

    def background(*color: Any) -> None:
        """Java's `background()` pushes a matrix, so it too fails on a full stack."""
        (packed if matrices <= _MOST_PUSHES else direct)["background"](*color)

    pushes = {"": (1, 1), "Matrix": (1, 0), "Style": (0, 1)}
    return {"background": background} | {
        verb + stack: move(verb + stack, sign * steps[0], sign * steps[1])
        for verb, sign in (("push", 1), ("pop", -1))
        for stack, steps in pushes.items()
    }


def _within_shapes(packed: Functions, direct: Functions) -> dict[str, Function]:
    """Guard the vertex functions, which fail in a shape that is not ready for them.

    In each shape, the first call of each goes to the renderer. If it passes, the rest are buffered.
    """
    passed: set[str] = set()

    def vertex(name: str) -> Function:
        safe, checked = packed[name], direct[name]

        def call(*numbers: Any) -> None:
            if name in passed:
                safe(*numbers)
            else:
                checked(*numbers)
                passed.add(name)

        return call

    def boundary(function: Function) -> Function:
        def call(*arguments: Any) -> None:
            passed.clear()
            function(*arguments)

        return call

    vertices = "vertex bezierVertex curveVertex quadraticVertex".split()
    boundaries = "beginShape endShape beginContour endContour bezier curve noTexture".split()
    return {
        **{name: vertex(name) for name in vertices},
        **{name: boundary(packed[name]) for name in boundaries},
    }
