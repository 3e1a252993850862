"""p5's colours: objects, made from CSS texts or from numbers in RGB, HSB or HSL."""

import colorsys
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from maze_generator.processing.api.arguments import not_numbers
from maze_generator.processing.api.colors import signed

Shares = Sequence[float]  # three channels and the alpha, each from 0 to 1
Tops = dict[str, Sequence[float]]  # the maximum of each of those four, in each colour mode

RGB, HSB, HSL = "rgb", "hsb", "hsl"
USUAL_TOPS: Tops = {RGB: (255, 255, 255, 255), HSB: (360, 100, 100, 1), HSL: (360, 100, 100, 1)}
CHANNELS = "red green blue alpha hue saturation brightness lightness".split()

_NUMBER = r"\d*\.?\d+%?"
_CSS_FUNCTION = re.compile(rf"(rgb|hsb|hsl)a?\(((?:{_NUMBER},){{2,3}}{_NUMBER})\)")


class Color:
    """A p5 colour. It also acts as a list [r, g, b, a], which is what `get()` gives in Basthon."""

    def __init__(self, shares: Shares, mode: str = RGB, tops: Tops = USUAL_TOPS) -> None:
        self._shares, self._mode, self._tops = shares, mode, tops

    @property
    def levels(self) -> list[int]:
        return [int(share * 255 + 0.5) for share in self._shares]

    @property
    def hex(self) -> str:
        return "#{:02X}{:02X}{:02X}".format(*self.levels)

    def setAlpha(self, alpha: float) -> None:
        self._shares = *self._shares[:3], _share(alpha, self._tops[self._mode][3])

    def __getattr__(self, name: str) -> float:
        """One of the `CHANNELS`, on the sketch's scale."""
        if name not in CHANNELS:
            return object.__getattribute__(self, name)  # type: ignore[no-any-return]
        wheel = HSB if self._mode == HSB else HSL
        modes = RGB, RGB, RGB, self._mode, wheel, wheel, HSB, HSL
        mode, index = modes[at := CHANNELS.index(name)], (0, 1, 2, 3, 0, 1, 2, 2)[at]
        value = round(_from_rgb(self._shares, mode)[index] * self._tops[mode][index], 9)
        return int(value) if value == int(value) else value

    def __getitem__(self, index: Any) -> Any:
        return self.levels[index]

    def __iter__(self) -> Iterator[int]:
        return iter(self.levels)

    def __len__(self) -> int:
        return 4

    def __eq__(self, other: object) -> bool:
        """Two colours are compared without their alpha, as on the Raspberry Pi."""
        if isinstance(other, Color):
            return self.hex == other.hex
        return isinstance(other, list | tuple) and self.levels == list(other)

    def __hash__(self) -> int:
        return hash(self.hex)

    def __repr__(self) -> str:
        return repr(self.levels)


def from_bits(bits: int) -> Color:
    """Convert one of Processing's 32-bit colours."""
    return Color([(int(bits) >> shift & 255) / 255 for shift in (16, 8, 0, 24)])


def to_bits(color: Color) -> int:
    red, green, blue, alpha = color.levels
    return int(signed(alpha << 24 | red << 16 | green << 8 | blue))


def read(name: str, arguments: Sequence[Any], mode: str, tops: Tops) -> Color:
    """The colour that these arguments of the function `name` stand for."""
    match arguments:
        case [Color() as color] | [Color() as color, int() | float()]:  # p5 drops this alpha
            return color
        case [str(text)]:
            return Color(_from_text(text), mode, tops)
        case [list() | tuple() as numbers]:
            arguments = numbers
    if not 1 <= len(arguments) <= 4 or not all(hasattr(each, "__float__") for each in arguments):
        raise not_numbers(name, arguments, 1, 2, 3, 4)
    top = tops[mode]
    alpha = _share(arguments[-1], top[3]) if len(arguments) in (2, 4) else 1.0
    if len(arguments) < 3:
        gray = _share(arguments[0], top[2])
        return Color((gray, gray, gray, alpha), mode, tops)
    return Color(_to_rgb([*map(_share, arguments[:3], top), alpha], mode), mode, tops)


def between(first: Color, second: Color, amount: float, mode: str, tops: Tops) -> Color:
    """What `lerpColor()` gives."""
    amount = _share(amount, 1)
    ends = zip(_from_rgb(first._shares, mode), _from_rgb(second._shares, mode), strict=True)
    return Color(_to_rgb([a + (b - a) * amount for a, b in ends], mode), mode, tops)


@lru_cache(maxsize=1024)
def _from_text(text: str) -> Shares:
    if not (match := _CSS_FUNCTION.fullmatch(text.lower().replace(" ", ""))):
        return from_bits(signed(text.strip()))._shares
    mode, parts = match[1], [*match[2].split(","), "1"]
    pairs = zip(parts, (*USUAL_TOPS[mode][:3], 1), strict=False)
    shares = [_share(float(each.rstrip("%")), 100 if "%" in each else top) for each, top in pairs]
    return _to_rgb(shares, mode)


def _share(number: float, top: float) -> float:
    share = number / top
    return 1.0 if share > 1 else share if share > 0 else 0.0


def _to_rgb(shares: Shares, mode: str) -> Shares:
    if mode == RGB:
        return shares
    hue, saturation, third, alpha = shares
    if mode == HSB:
        return *colorsys.hsv_to_rgb(hue, saturation, third), alpha
    return *colorsys.hls_to_rgb(hue, third, saturation), alpha


def _from_rgb(shares: Shares, mode: str) -> Shares:
    if mode == RGB:
        return shares
    red, green, blue, alpha = shares
    if mode == HSB:
        return *colorsys.rgb_to_hsv(red, green, blue), alpha
    hue, lightness, saturation = colorsys.rgb_to_hls(red, green, blue)
    return hue, saturation, lightness, alpha
