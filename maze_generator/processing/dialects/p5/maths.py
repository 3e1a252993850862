"""The arithmetic that differs in p5."""

import math
from collections.abc import Mapping, Sequence
from typing import Any


def names(plain: Mapping[str, Any]) -> dict[str, Any]:
    plain_random, plain_map = plain["random"], plain["map"]

    def random(*bounds: Any) -> Any:
        """p5's `random` also picks from a list, and takes its bounds in any order."""
        match bounds:
            case [list() | tuple() as items]:
                return items[int(plain_random(len(items)))] if items else None
            case [int() | float() as first, int() | float() as second] if first > second:
                return plain_random(second, first)
        return plain_random(*bounds)

    def shuffle(items: Sequence[Any], in_place: bool = False, /) -> list[Any]:
        """A shuffled copy. `in_place` is ignored, as in Basthon, where p5 only gets a copy."""
        return sorted(items, key=lambda item: plain_random())

    def map(*arguments: Any, **named: Any) -> Any:
        """A sixth argument keeps the result within its range."""
        if len(arguments) != 6 or callable(arguments[0]):
            return plain_map(*arguments, **named)
        result = plain_map(*arguments[:5])
        return plain["constrain"](result, *sorted(arguments[3:5])) if arguments[5] else result

    return {each.__name__: each for each in (random, shuffle, map, fract, nf, hex)}


def fract(number: float, /) -> float:
    return number - math.floor(number)


def nf(number: float, left: int = 0, right: int | None = None, /) -> str:
    """With at least `left` digits before the point, and `right` after it."""
    digits = str(abs(number)).removesuffix(".0") if right is None else f"{abs(number):.{right}f}"
    whole, point, decimals = digits.partition(".")
    return "-" * (number < 0) + whole.zfill(left) + point + decimals
