"""Check a call's arguments, and hand it to the painter, which is in JavaScript."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from maze_generator.processing.api.arguments import ArgumentError
from maze_generator.processing.api.colors import signed
from maze_generator.processing.errors import SketchError

Function = Callable[..., Any]


def _number(value: Any) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError
    return float(value)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


# For each letter of a signature such as "ffs": the type's name, and how a value is converted.
_KINDS: dict[str, tuple[str, Function]] = {
    "f": ("float", _number),
    "i": ("int", lambda value: int(_number(value))),
    "c": ("Color", lambda value: int(_number(signed(value)))),
    "s": ("str", _text),
    "m": ("PImage", lambda value: value._picture()),
    "t": ("PFont", lambda value: value._font),
}


def checked(name: str, forms: Sequence[str], function: Function) -> Function:
    """Wrap `function` to accept only these signatures, which have a letter for each argument."""

    def call(*arguments: Any) -> Any:
        for form in forms:
            values = None
            with suppress(TypeError, AttributeError, ValueError, OverflowError):
                values = [_KINDS[kind][1](each) for kind, each in zip(form, arguments, strict=True)]
            if values is not None:
                return in_painter(name, function, *values)
        accepted = [[_KINDS[kind][0] for kind in form] for form in forms]
        raise ArgumentError(name, [type(each).__name__ for each in arguments], accepted)

    call.__qualname__ = name
    return call


def in_painter(name: str, function: Function, *values: Any) -> Any:
    """Call JavaScript, and turn its `Refusal` into a SketchError."""
    try:
        return function(*values)
    except Exception as error:
        if getattr(error, "name", None) != "Refusal":
            raise
        raise SketchError(error.message, name=name) from None  # type: ignore[attr-defined]
