"""Processing's functions on text, for hosts with no Java."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_EVEN, Context, Decimal
from typing import Any

from maze_generator.processing.api.arguments import not_numbers
from maze_generator.processing.api.colors import Color, signed
from maze_generator.processing.api.constants import NAMES as CONSTANTS
from maze_generator.processing.api.float32 import float32

_WHITESPACE = CONSTANTS["WHITESPACE"]
_CONTROLS_AND_SPACE = "".join(map(chr, range(33)))
_EXACT = Context(prec=400, rounding=ROUND_HALF_EVEN)


def _written(number: float, digits: int, decimals: int | None, grouping: str = "") -> str:
    """Format a number as Java does. With `decimals` None, it has up to three decimals."""
    if not hasattr(number, "__index__"):
        number = float32(number)
    exact = Decimal(number)
    if not exact.is_finite():
        return "NaN" if exact.is_nan() else f"{'-' * exact.is_signed()}∞"
    places = 3 if decimals is None else int(decimals)
    rounded = _EXACT.quantize(exact, Decimal(10) ** -places)
    whole, _, fraction = format(rounded.copy_abs(), f"{grouping}f").partition(".")
    if decimals is None:
        fraction = fraction.rstrip("0")
    return f"{'-' * exact.is_signed()}{whole.zfill(int(digits))}{'.' * bool(fraction)}{fraction}"


def _padded(name: str, plus: str) -> Callable[..., Any]:
    """Build `nf`, `nfp` or `nfs`. `plus` is what goes before a number that is not negative."""

    def call(number: Any, *how: int) -> Any:
        if isinstance(number, list | tuple):
            return [call(each, *how) for each in number]
        if len(how) > 2 or not all(hasattr(each, "__float__") for each in (number, *how)):
            raise not_numbers(name, (number, *how), 1, 2, 3)
        if not how:
            return str(int(number)) if number == int(number) else _shortest(float32(number))
        if len(how) == 1:
            number = int(number)
        text = _written(number, how[0], how[1] if len(how) == 2 else 0)
        return text if number < 0 else plus + text

    return call


def _shortest(number: float) -> str:
    """The fewest digits that give this 32-bit float again."""
    texts = (f"{number:.{digits}g}" for digits in range(1, 10))
    return next(text for text in texts if float32(float(text)) == number)


def nfc(number: Any, decimals: int = 0, /) -> Any:
    if isinstance(number, list | tuple):
        return [nfc(each, decimals) for each in number]
    if not hasattr(number, "__float__"):
        raise not_numbers("nfc", [number], 1, 2)
    return _written(number, 1, decimals, ",")


def split(text: str, separator: str, /) -> list[str]:
    return text.split(separator)


def splitTokens(text: str, separators: str = _WHITESPACE, /) -> list[str]:
    return re.findall(f"[^{re.escape(separators)}]+", text) if separators else [text]


def trim(text: Any, /) -> Any:
    if isinstance(text, list | tuple):
        return list(map(trim, text))
    return text.replace("\xa0", " ").strip(_CONTROLS_AND_SPACE)


def matchAll(text: str, pattern: str, /) -> list[list[str]] | None:
    found = re.finditer(pattern, text, re.MULTILINE | re.DOTALL)
    return [[each[0], *each.groups()] for each in found] or None


def match(text: str, pattern: str, /) -> list[str] | None:
    return next(iter(matchAll(text, pattern) or ()), None)


def unhex(digits: str, /) -> int:
    return Color(signed(int(digits, 16)))


def unbinary(digits: str, /) -> int:
    return int(digits, 2)


_ALL = nfc, split, splitTokens, trim, match, matchAll, unhex, unbinary
NAMES: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in _ALL},
    **{name: _padded(name, plus) for name, plus in {"nf": "", "nfp": "+", "nfs": " "}.items()},
}
