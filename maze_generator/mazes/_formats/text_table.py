"""A text file as numbered lines, whatever its encoding, and those as a table of characters."""

import codecs
import os
import re
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._grid import Mask, Position, first_true, true_cells
from maze_generator.messages import say

MAX_BYTES = 256_000_000  # 5,000 x 5,000 takes 100 MB in our form, and 200 MB as `+---+`

START_MARKS, GOAL_MARKS = "Ss&", "GgEe&"
FLOOR = " .@*" + START_MARKS + GOAL_MARKS  # all that may stand where there is no wall


class Line(NamedTuple):
    number: int
    text: str

    def error(self, cause: str) -> ValueError:
        return ValueError(say("text-line", number=self.number, cause=cause))


def read_lines(file: BinaryIO) -> list[Line]:
    """The lines that are not blank, without their trailing spaces."""
    too_big = os.fstat(file.fileno()).st_size > MAX_BYTES
    data = b"" if too_big else file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    if too_big or len(data) > MAX_BYTES:
        raise ValueError(say("text-too-big", limit=MAX_BYTES // 10**6))
    text = _decode(data)
    del data
    if "\0" in text:
        raise ValueError(say("text-not-plain"))
    # Word processors and web pages put in non-breaking and zero-width spaces.
    for odd, plain in (
        ("\xa0", " "),
        ("\u202f", " "),
        ("\ufeff", ""),
        ("\u200b", ""),
        ("\x1a", ""),
    ):
        text = text.replace(odd, plain)
    lines = (each.rstrip().expandtabs() for each in re.split(r"\r*\n|\r", text))
    return [Line(number, line) for number, line in enumerate(lines, 1) if line]


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if abs(even - odd) > len(data[:200]) // 4:  # UTF-16 with no BOM: every other byte is 0
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def indent_of(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def wrong_length(line: Line, width: int) -> ValueError:
    return line.error(say("text-wrong-length", length=len(line.text), width=width))


class TextTable:
    """The lines of one maze, without their indentation, as a table of characters [y, x]."""

    def __init__(self, lines: list[Line], width: int) -> None:
        self.lines = lines
        self.characters = np.full((len(lines), width), ord(" "), np.uint8)
        for row, line in zip(self.characters, lines, strict=True):
            if len(line.text) > width:
                raise wrong_length(line, width)
            row[: len(line.text)] = np.frombuffer(line.text.encode("ascii", "replace"), np.uint8)

    def expect(self, allowed: str, what: str, ys: range, xs: range) -> None:
        """Refuse the first character, in the lines `ys` and columns `xs`, that is not `allowed`."""
        part = self.characters[ys.start :: ys.step, xs.start :: xs.step]
        wrong = ~is_one_of(part, allowed)
        if wrong.any():
            x, y = first_true(wrong)
            line, column = self.lines[ys[y]], xs[x]
            if column >= len(line.text):
                raise wrong_length(line, self.characters.shape[1])
            found = line.text[column]
            raise line.error(say("text-wrong-character", number=column + 1, found=found, what=what))

    def marks(self) -> tuple[Position | None, list[Position]]:
        """The (x, y) of the start, if it is marked, and of each goal."""
        starts = true_cells(is_one_of(self.characters, START_MARKS))
        if len(starts) > 1:
            raise self.lines[starts[1][1]].error(say("text-second-start"))
        return starts[0] if starts else None, true_cells(is_one_of(self.characters, GOAL_MARKS))

    def check_short_lines(self, openings: int, marks_missing: int) -> None:
        """A line that stops short is a gap in the right wall, if the maze has a use for one."""
        width = self.characters.shape[1]
        short = [line for line in self.lines if len(line.text) < width]
        if len(short) > 1 or (short and openings != 2 and (openings, marks_missing) != (1, 1)):
            raise wrong_length(short[0], width)


def is_one_of(characters: NDArray[np.uint8], allowed: str) -> Mask:
    lookup = np.zeros(256, bool)
    lookup[list(allowed.encode("ascii"))] = True
    return lookup[characters]
