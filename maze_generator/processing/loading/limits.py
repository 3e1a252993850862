"""A knob's limits, from the end of its comment: `<1 to 410>`, `<0 or more>` or `<bfs|dfs>`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from maze_generator.processing.errors import SketchError

_IN_COMMENT = re.compile(r"#.*<([^<>]+)>\s*$")
_NUMBER = r"(-?\d+(?:\.\d+)?)"
_RANGE = re.compile(rf"{_NUMBER} (?:(?:to|à) {_NUMBER}|or more|ou plus)")
_CHOICES = re.compile(r"[\w-]+(?: ?\| ?[\w-]+)+")


@dataclass(frozen=True)
class Range:
    """A range of whole numbers, or of any numbers if a limit has a decimal point."""

    low: float
    high: float

    @property
    def is_whole(self) -> bool:
        return isinstance(self.low, int)

    def check(self, name: str, value: object) -> object:
        kinds = int if self.is_whole else int | float
        if not (isinstance(value, kinds) and self.low <= value <= self.high):
            key = f"knob-{'whole' if self.is_whole else 'number'}"
            low, high = (f"{each:.15g}" for each in (self.low, self.high))
            key += "-from" if self.high == inf else "-between"
            raise SketchError(key, name=name, low=low, high=high, value=repr(value))
        return value


@dataclass(frozen=True)
class Choices:
    values: tuple[object, ...]

    def check(self, name: str, value: object) -> object:
        """Returns the choice that `value` spells, whatever its case and separators."""
        if value in self.values:
            return value
        for each in self.values:
            if isinstance(each, str) and _letters(each) == _letters(str(value)):
                return each
        known = ", ".join(map(str, self.values))
        raise SketchError("knob-choices", name=name, known=known, value=repr(value))


Limits = Range | Choices


def written_in(line: str) -> str:
    """The text between the angle brackets that end a line's comment; "" if there is none."""
    match = _IN_COMMENT.search(line)
    typed = unicodedata.normalize("NFKC", match[1]) if match else ""
    return re.sub(r"(?<=\d),(?=\d)", ".", " ".join(typed.split()))  # a French decimal comma


def read(text: str, variables: Mapping[str, object]) -> Limits | None:
    """Parse limits, or return None. `text` may also name a variable that lists the choices."""
    if match := _RANGE.fullmatch(text):
        low, high = _literal(match[1]), _literal(match[2]) if match[2] else inf
        assert isinstance(low, int | float) and isinstance(high, int | float)
        return Range(float(low) if "." in text else low, high)
    if _CHOICES.fullmatch(text):
        return Choices(tuple(_literal(word.strip()) for word in text.split("|")))
    listed = variables.get(text)
    values = tuple(listed) if isinstance(listed, tuple | list | dict) else ()
    are_literals = all(type(each) in (str, int, float, bool) for each in values)
    return Choices(values) if values and are_literals else None


def _letters(word: str) -> str:
    return re.sub(r"[-_ ]", "", word).lower()


def _literal(word: str) -> object:
    if re.fullmatch(_NUMBER, word):
        return float(word) if "." in word else int(word)
    return {"True": True, "False": False}.get(word, word)
