"""The arithmetic of `colorMode()`: from a sketch's numbers to a colour's bits, and back."""

import math
from functools import lru_cache

from maze_generator.processing.api.constants import HSB
from maze_generator.processing.api.float32 import CELL, float32

Three = tuple[float, float, float]

_MOST_REMEMBERED = 1024  # values of one channel


class ColorMode:
    """RGB or HSB, with the top value of each of the three channels and of the alpha."""

    def __init__(self, kind: int, tops: tuple[float, ...]) -> None:
        self.kind, self.tops = kind, tops
        self.is_hsb = kind == HSB
        # From a number to its byte, already in its place in the colour.
        self.reds, self.greens, self.blues = map(_Channel, tops[:3], (1 << 16, 1 << 8, 1))
        self.grays = _Channel(tops[0], 0x010101)
        self.alphas = _Channel(tops[3], 1 << 24)
        self.opaque = self.alphas[tops[3]]
        # From a byte to its number.
        self.levels = [_levels(top) for top in tops]

    def from_hsb(self, hue: float, saturation: float, brightness: float) -> int:
        """The colour's lower 24 bits."""
        tops = self.tops
        shares = _share(hue, tops[0]), _share(saturation, tops[1]), _share(brightness, tops[2])
        red, green, blue = _hsb_to_rgb(*shares)
        return _byte(red) << 16 | _byte(green) << 8 | _byte(blue)

    def faded(self, color: int, alpha: float) -> int:
        """`color`, with its own alpha multiplied by this one."""
        if float32(alpha) == self.tops[3]:
            return color
        faded = float32((color >> 24 & 255) * _share(alpha, self.tops[3]))
        return _with_alpha(color, _whole(faded))


color_mode = lru_cache(maxsize=32)(ColorMode)  # some sketches change modes at every shape


class _Channel(dict[float, int]):
    """Looking a number up is quicker than a call. Whole numbers, which come back, are kept."""

    def __init__(self, top: float, place: int) -> None:
        self._top, self._place = top, place

    def __missing__(self, number: float) -> int:
        CELL[0] = number
        rounded: float = CELL[0]
        if self._top == 255.0 and 0.0 <= rounded <= 255.0:
            bits = math.floor(rounded) * self._place  # what the line below comes to
        else:
            bits = _byte(_share(rounded, self._top)) * self._place
        if bits >= 1 << 31:
            bits -= 1 << 32
        if rounded.is_integer() and len(self) < _MOST_REMEMBERED:
            self[number] = bits
        return bits


@lru_cache(maxsize=32)
def _levels(top: float) -> list[float]:
    return [float32(float32(byte / 255) * top) for byte in range(256)]


def _share(number: float, top: float) -> float:
    """`number` as a part of `top`, from 0 to 1."""
    CELL[0] = number
    number = CELL[0]
    if number > top:
        number = top
    if number < 0.0:
        number = 0.0
    CELL[0] = number / top if top else math.nan
    return CELL[0]  # type: ignore[no-any-return]


def _whole(number: float) -> int:
    """Java's `(int)`, for a number that is not negative."""
    return math.floor(number) if number >= 0.0 else 0


def _byte(share: float) -> int:
    CELL[0] = share * 255.0
    return math.floor(CELL[0]) if share >= 0.0 else 0


def _with_alpha(color: int, alpha: int) -> int:
    return ((alpha ^ 128) - 128) << 24 | color & 0xFFFFFF


def _hsb_to_rgb(hue: float, saturation: float, brightness: float) -> Three:
    """In each sixth of the wheel, one channel is high, one is low, and one rises or falls."""
    if saturation == 0.0:
        return brightness, brightness, brightness
    cell = CELL
    cell[0] = hue % 1.0 * 6.0
    turn = cell[0]
    sixth = _whole(turn)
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


@lru_cache(maxsize=4096)
def to_hsb(rgb: int) -> Three:
    """The hue, saturation and brightness of a colour's lower 24 bits, each from 0 to 1."""
    red, green, blue = rgb >> 16, rgb >> 8 & 255, rgb & 255
    if red >= green and red >= blue:
        high, start, before, after = red, 0.0, blue, green
    elif green >= blue:
        high, start, before, after = green, 2.0, red, blue
    else:
        high, start, before, after = blue, 4.0, green, red
    spread = high - (before if before < after else after)
    cell = CELL
    cell[0] = high / 255
    brightness = cell[0]
    if not spread:
        return 0.0, 0.0, brightness
    cell[0] = spread / high
    saturation = cell[0]
    cell[0] = (high - after) / spread
    back = cell[0]
    cell[0] = (high - before) / spread
    cell[0] = start + cell[0]
    cell[0] = cell[0] - back
    cell[0] = cell[0] / 6.0
    if cell[0] < 0.0:
        cell[0] = cell[0] + 1.0
    return cell[0], saturation, brightness


def between_colors(first: int, second: int, amount: float, kind: int) -> int:
    """What `lerpColor()` gives."""
    amount = float32(amount)
    if not 0.0 <= amount <= 1.0:
        if math.isnan(amount):
            return 0
        amount = float(amount > 1.0)
    cell, color = CELL, 0
    for shift in (24,) if kind == HSB else (24, 16, 8, 0):
        start = first >> shift & 255
        cell[0] = ((second >> shift & 255) - start) * amount
        cell[0] = start + cell[0]
        color |= math.floor(cell[0] + 0.5) << shift
    if kind == HSB:
        mixed = []
        for begin, end in zip(to_hsb(first & 0xFFFFFF), to_hsb(second & 0xFFFFFF), strict=True):
            cell[0] = end - begin
            cell[0] = cell[0] * amount
            cell[0] = begin + cell[0]
            mixed.append(cell[0])
        for shift, share in zip((16, 8, 0), _hsb_to_rgb(*mixed), strict=True):
            cell[0] = share * 255.0
            cell[0] = cell[0] + 0.5
            color |= math.floor(cell[0]) << shift
    return _with_alpha(color, color >> 24)
