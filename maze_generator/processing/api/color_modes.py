"""The arithmetic of `colorMode()`: from a sketch's numbers to a colour's bits, and back."""

from collections.abc import Callable
from functools import lru_cache
from math import floor, isnan, nan
from struct import Struct

from maze_generator.processing.api.colors import Color
from maze_generator.processing.api.constants import HSB
from maze_generator.processing.api.float32 import CELL, float32

Three = tuple[float, float, float]

_MOST_REMEMBERED = 4096  # conversions to and from HSB, which are slow
# Packing and then unpacking three numbers rounds them to 32 bits.
_pack, _unpack = Struct("fff").pack, Struct("fff").unpack


class ColorMode:
    """RGB or HSB. `tops` has the maximum of each of the three channels, and of the alpha."""

    def __init__(self, kind: int, tops: tuple[float, ...]) -> None:
        self.kind, self.tops = kind, tops
        self.opaque = self.alpha(tops[3])
        self.levels = [_levels(top) for top in tops]  # for each byte, what `red()` gives
        # The reverse tables, in RGB: `color(red(c), green(c), blue(c))` then needs no arithmetic.
        self.bits = [
            {} if kind == HSB else _bits(top, shift, 0 if shift else self.opaque)
            for top, shift in zip(tops, (16, 8, 0), strict=False)
        ]
        self.grays = _grays(tops[0], self.opaque)
        self.has_plain_grays = kind != HSB and tops[0] == tops[1] == tops[2]
        self.from_three: Callable[[float, float, float], int] = self._from_rgb
        if kind == HSB:
            self.from_three = lru_cache(_MOST_REMEMBERED)(self._from_hsb)
        elif tops[:3] == (255.0,) * 3:
            self.from_three = self._from_bytes
        self.hue = lru_cache(_MOST_REMEMBERED)(lambda rgb: float32(_hue(rgb) * tops[0]))
        self.saturation = lru_cache(_MOST_REMEMBERED)(
            lambda rgb: float32(_saturation(rgb) * tops[1])
        )

    def gray(self, number: float) -> int:
        return _byte(_share(number, self.tops[0])) * 0x010101

    def alpha(self, number: float) -> int:
        return ((_byte(_share(number, self.tops[3])) ^ 128) - 128) << 24

    def faded(self, color: int, alpha: float) -> int:
        """`color`, with its own alpha multiplied by this one."""
        if float32(alpha) == self.tops[3]:
            return color
        faded = float32((color >> 24 & 255) * _share(alpha, self.tops[3]))
        return _with_alpha(color, _whole(faded))

    def _from_bytes(self, red: float, green: float, blue: float, /) -> int:
        """A shortcut for channels from 0 to 255, where Java's scaling changes nothing."""
        red, green, blue = _unpack(_pack(red, green, blue))
        return (
            (255 if red > 255.0 else floor(red) if red > 0.0 else 0) * 0x10000
            + (255 if green > 255.0 else floor(green) if green > 0.0 else 0) * 0x100
            + (255 if blue > 255.0 else floor(blue) if blue > 0.0 else 0)
            + self.opaque
        )

    def _from_rgb(self, red: float, green: float, blue: float, /) -> int:
        tops = self.tops
        red, green, blue = _share(red, tops[0]), _share(green, tops[1]), _share(blue, tops[2])
        return self._from_bytes(red * 255.0, green * 255.0, blue * 255.0)

    def _from_hsb(self, hue: float, saturation: float, brightness: float, /) -> Color:
        tops = self.tops
        shares = _share(hue, tops[0]), _share(saturation, tops[1]), _share(brightness, tops[2])
        red, green, blue = _hsb_to_rgb(*shares)
        return Color(self._from_bytes(red * 255.0, green * 255.0, blue * 255.0))


color_mode = lru_cache(maxsize=32)(ColorMode)  # some sketches change modes at every shape


@lru_cache(maxsize=32)
def _bits(top: float, shift: int, alpha: int) -> dict[float, int]:
    return {level: (_byte(_share(level, top)) << shift) + alpha for level in _levels(top)}


@lru_cache(maxsize=32)
def _grays(top: float, alpha: int) -> dict[float, Color]:
    return {level: Color(byte * 0x010101 + alpha) for level, byte in _bits(top, 0, 0).items()}


@lru_cache(maxsize=32)
def _levels(top: float) -> list[float]:
    return [float32(float32(byte / 255) * top) for byte in range(256)]


def _share(number: float, top: float) -> float:
    """`number` divided by `top`, clamped between 0 and 1."""
    CELL[0] = number
    number = CELL[0]
    if number > top:
        number = top
    if number < 0.0:
        number = 0.0
    CELL[0] = number / top if top else nan
    return CELL[0]  # type: ignore[no-any-return]


def _whole(number: float) -> int:
    """Java's `(int)`, for a number that is not negative."""
    return floor(number) if number >= 0.0 else 0


def _byte(share: float) -> int:
    CELL[0] = share * 255.0
    return floor(CELL[0]) if share >= 0.0 else 0


def _with_alpha(color: int, alpha: int) -> int:
    return ((alpha ^ 128) - 128) << 24 | color & 0xFFFFFF


def _hsb_to_rgb(hue: float, saturation: float, brightness: float) -> Three:
    """In each sixth of the hue circle, one channel is high, one is low, and one is between."""
    if saturation == 0.0:
        return brightness, brightness, brightness
    cell = CELL
    cell[0] = hue % 1.0 * 6.0
    turn = cell[0]
    sixth = floor(turn) if turn > 0.0 else 0
    cell[0] = turn - sixth if sixth & 1 else 1.0 - (turn - sixth)
    cell[0] = saturation * cell[0]
    cell[0] = 1.0 - cell[0]
    cell[0] = brightness * cell[0]
    between = cell[0]
    cell[0] = 1.0 - saturation
    cell[0] = brightness * cell[0]
    low, high = cell[0], brightness
    if sixth < 2:
        return (between, high, low) if sixth else (high, between, low)
    if sixth < 4:
        return (low, between, high) if sixth & 1 else (low, high, between)
    return (high, low, between) if sixth & 1 else (between, low, high)


@lru_cache(maxsize=64)  # a gradient converts its two end colours again and again
def _rgb_to_hsb(rgb: int) -> Three:
    """The hue, saturation and brightness of a colour's lower 24 bits, each from 0 to 1."""
    high = max(rgb >> 16, rgb >> 8 & 255, rgb & 255)
    return _hue(rgb), _saturation(rgb), float32(high / 255)


def _saturation(rgb: int) -> float:
    low, _, high = sorted((rgb >> 16, rgb >> 8 & 255, rgb & 255))
    CELL[0] = (high - low) / high if high else 0.0
    return CELL[0]  # type: ignore[no-any-return]


def _hue(rgb: int) -> float:
    red, green, blue = rgb >> 16, rgb >> 8 & 255, rgb & 255
    if red >= green and red >= blue:
        high, start, before, after = red, 0.0, blue, green
    elif green >= blue:
        high, start, before, after = green, 2.0, red, blue
    else:
        high, start, before, after = blue, 4.0, green, red
    spread = high - (before if before < after else after)
    if not spread:
        return 0.0
    cell = CELL
    cell[0] = (high - after) / spread
    back = cell[0]
    cell[0] = (high - before) / spread
    cell[0] = start + cell[0]
    cell[0] = cell[0] - back
    cell[0] = cell[0] / 6.0
    if cell[0] < 0.0:
        cell[0] = cell[0] + 1.0
    return cell[0]  # type: ignore[no-any-return]


def between_colors(first: int, second: int, amount: float, kind: int) -> int:
    """What `lerpColor()` gives."""
    amount = float32(amount)
    if not 0.0 <= amount <= 1.0:
        if isnan(amount):
            return 0
        amount = float(amount > 1.0)
    alpha = first >> 24 & 255
    if change := (second >> 24 & 255) - alpha:
        alpha = floor(float32(alpha + float32(change * amount)) + 0.5)
    if kind == HSB:
        a, b, c = _rgb_to_hsb(first & 0xFFFFFF)
        x, y, z = _rgb_to_hsb(second & 0xFFFFFF)
        x, y, z = _unpack(_pack(x - a, y - b, z - c))
    else:
        a, b, c = first >> 16 & 255, first >> 8 & 255, first & 255
        x, y, z = (second >> 16 & 255) - a, (second >> 8 & 255) - b, (second & 255) - c
    x, y, z = _unpack(_pack(x * amount, y * amount, z * amount))
    x, y, z = _unpack(_pack(a + x, b + y, c + z))
    if kind == HSB:
        x, y, z = _hsb_to_rgb(x, y, z)
        x, y, z = _unpack(_pack(x * 255.0, y * 255.0, z * 255.0))
        x, y, z = _unpack(_pack(x + 0.5, y + 0.5, z + 0.5))
    else:
        x, y, z = x + 0.5, y + 0.5, z + 0.5
    return _with_alpha(floor(x) * 0x10000 + floor(y) * 0x100 + floor(z), alpha)
