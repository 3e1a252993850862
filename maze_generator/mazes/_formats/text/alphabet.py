"""Which character is the wall in a grid of blocks."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from maze_generator.mazes._formats.text.lines import Line, usual_width
from maze_generator.mazes._formats.text.table import FLOOR, SPARE_MARKS
from maze_generator.messages import say

_FREE = FLOOR + "+"  # mazelib draws its solution with +
_OTHER_FLOORS = "·░□⬜"
_FLOOR_OR_WALL = "@*+"  # floor beside any other wall

_SAMPLE = 200  # lines, and characters in each, that are enough to tell
_WITH_ZEROS = re.compile(r"\s*+(?=[^0]*0)[0-9SGEDABIFif]{2,}+(?!\S)")
_DIGITS_ONLY = re.compile(r"\s*+([0-9SGEDABIFif]{3,}+)(?!\S)")
_FIRST_WALL = re.compile(f"[^{re.escape(_FREE + _OTHER_FLOORS)}]")


@dataclass(frozen=True)
class Alphabet:
    wall: str
    digits: bool = False  # the floor is a digit too, and never blank
    floor: str = "0"  # that digit

    @cached_property
    def spelling(self) -> dict[int, str]:
        """A table for `str.translate`, which rewrites walls as `#` and ends as letters."""
        spelling = dict.fromkeys(_OTHER_FLOORS, ".") | {"#": "?"}
        if self.wall.isdigit():
            spelling |= {self.floor: ".", "2": "S", "3": "G"}
        return {ord(old): new for old, new in (spelling | {self.wall: "#"}).items()}

    @cached_property
    def characters(self) -> str:
        """Every character that may appear in a row."""
        if self.digits:
            return self.floor + self.wall + "23" + FLOOR.lstrip(" .@*")
        return self.wall + _FREE + _OTHER_FLOORS + "23" * (self.wall == "1")

    def drawing(self, text: str) -> str:
        """The part of a line that may be a row of the maze, without any words after it."""
        known = len(text) - len(text.lstrip().lstrip(self.characters + SPARE_MARKS * self.digits))
        if known < len(text) and text[known] != " ":
            known = text.rfind(" ", 0, known) + 1
        return text[:known].rstrip()

    def draws_a_wall(self, text: str) -> bool:
        return self.wall in self.drawing(text)


def other_digits(lines: list[Line]) -> Alphabet | None:
    """For a grid of two digits other than 0 and 1: the wall is the one that makes the border."""
    rows = [Line(n, found[1]) for n, text in lines if (found := _DIGITS_ONLY.match(text))]
    width = usual_width(text for _, text in rows) if rows else 0
    rows = [row for row in rows if len(row.text) == width]
    digits = set().union(*(text for _, text in rows)) & set("01456789")
    if len(rows) < 3 or len(digits) != 2 or digits == {"0", "1"}:
        return None
    border = rows[0].text + rows[-1].text + "".join(text[0] + text[-1] for _, text in rows[1:-1])
    floor, wall = sorted(digits, key=border.count)
    corners = {rows[row].text[col] for row in (0, -1) for col in (0, -1)}
    if border.count(floor) > 2 or corners != {wall}:
        raise rows[0].error(say("text-which-digit", one=min(digits), other=max(digits)))
    return Alphabet(wall, digits=True, floor=floor)


def alphabet_of(lines: list[Line]) -> Alphabet | None:
    """The alphabet that makes the most lines look like rows of a maze, or None."""
    texts = [
        text[:_SAMPLE].expandtabs() for _, text in lines[:_SAMPLE] + lines[_SAMPLE:][-_SAMPLE:]
    ]
    walls = dict.fromkeys(["#", *(found[0] for found in map(_FIRST_WALL.search, texts) if found)])
    digits = any(map(_WITH_ZEROS.match, texts))
    alphabets = [Alphabet(wall) for wall in walls if not wall.isdigit()] + [Alphabet("1", digits)]
    for choices in (alphabets, map(Alphabet, _FLOOR_OR_WALL)):
        votes = Counter({each: _rows(each, texts) for each in choices})
        alphabet, rows = votes.most_common(1)[0]
        if rows:
            return alphabet
    # A long row may have its first wall beyond the sample.
    return Alphabet("#") if any(Alphabet("#").draws_a_wall(text) for _, text in lines) else None


def _rows(alphabet: Alphabet, texts: list[str]) -> int:
    """How many of the lines look like rows. Only `#` is trusted in a very small maze."""
    rows = [row for row in map(alphabet.drawing, texts) if alphabet.wall in row]
    if alphabet.wall == "#":
        return sum(row in texts or row.count("#") > 1 for row in rows)
    rows = [row for row in rows if len(row.strip()) > 2 - alphabet.digits]
    return len(rows) if alphabet.digits or (len(rows) > 1 and _has_a_border(alphabet, rows)) else 0


def _has_a_border(alphabet: Alphabet, rows: list[str]) -> bool:
    return any(row.count(alphabet.wall) > 2 for row in rows)
