"""Convert a position on a slider to a knob's value, and back."""

from dataclasses import dataclass
from math import asinh, floor, inf, isfinite, log10, sinh

from maze_generator.processing.loading.limits import Range

_WIDE = 50  # over a wider range, the scale is logarithmic, so that small values can be chosen
_OPEN_END = 1000


@dataclass(frozen=True)
class Slider:
    low: float
    high: float
    is_whole: bool

    @classmethod
    def within(cls, limits: Range, value: float) -> "Slider":
        high = max(limits.low + _OPEN_END, value) if limits.high == inf else limits.high
        return cls(limits.low, high, limits.is_whole)

    @classmethod
    def around(cls, value: float) -> "Slider":
        """A slider for a knob with no limits. It avoids 0, by which many sketches would divide."""
        is_whole = isinstance(value, int)
        if not value or not (abs(value) < 1e15 and isfinite(value)):
            return cls(0, 10 if is_whole else 1, is_whole)
        near = max(1, abs(value) // 10) if is_whole else abs(value) / 10
        far = max(10 if is_whole else 0, 4 * abs(value))
        return cls(near, far, is_whole) if value > 0 else cls(-far, -near, is_whole)

    def place(self, value: float) -> float:
        """The position of `value` on the slider, from 0 to 1."""
        low, high = self._stretched(self.low), self._stretched(self.high)
        inside = max(self.low, min(value, self.high))
        return (self._stretched(inside) - low) / (high - low) if high > low else 0.0

    def value(self, place: float) -> float:
        """The value at this position. It is a round number, except at the two ends."""
        if not 0 < place < 1 or self.low >= self.high:
            number = self.low if place <= 0 else self.high
        elif self._is_wide:
            low, high = self._stretched(self.low), self._stretched(self.high)
            number = sinh(low + place * (high - low)) * self._unit
            number = _rounded(number, max(abs(number), self._unit) / 15)
        else:
            span = self.high - self.low
            number = _rounded(self.low + place * span, span / 50)
        number = max(self.low, min(number, self.high))
        return round(number) if self.is_whole else float(number)

    @property
    def _is_wide(self) -> bool:
        return self.high - self.low > _WIDE

    @property
    def _unit(self) -> float:
        return 4 if self.is_whole else 1

    def _stretched(self, value: float) -> float:
        return asinh(value / self._unit) if self._is_wide else value


def _rounded(number: float, coarsest: float) -> float:
    """Round to a step of 1, 2 or 5 times a power of ten, no larger than `coarsest`."""
    power = floor(log10(coarsest))
    step = max(each for each in (1, 2, 5) if each == 1 or each * 10.0**power <= coarsest)
    return round(round(number / step, -power) * step, -power)
