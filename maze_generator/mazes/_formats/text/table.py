"""A maze's rows as an array of characters, with errors that name the faulty line."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.text.lines import Line
from maze_generator.mazes._grid import Mask, Position, first_true, true_cells
from maze_generator.messages import say

START_MARKS, GOAL_MARKS = "Ss&", "GgEe&"
OTHER_MARKS = "DdAaBb"  # A is the goal after D (départ, arrivée), and the start before B
SPARE_MARKS = "IiFf"  # initial and final: they count only where no other letter marks that end
FLOOR = " .@*" + START_MARKS + GOAL_MARKS + OTHER_MARKS  # all that may stand where no wall does


def wrong_length(line: Line, width: int) -> ValueError:
    return line.error(say("text-wrong-length", length=len(line.text), width=width))


class TextTable:
    """Lines without their indentation, as characters [y, x]. `spelling` rewrites some of those."""

    def __init__(
        self, lines: list[Line], width: int, spelling: Mapping[int, str] | None = None
    ) -> None:
        self.lines = lines
        for line in lines:
            if len(line.text) > width:
                raise wrong_length(line, width)
        text = "".join(line.text.ljust(width) for line in lines)
        text = text.translate(spelling) if spelling else text
        self.characters = np.frombuffer(text.encode("ascii", "replace"), np.uint8).reshape(
            -1, width
        )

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
        marks = true_cells(is_one_of(self.characters, START_MARKS + GOAL_MARKS + OTHER_MARKS))

        def marked(letters: str) -> list[Position]:
            return [(x, y) for x, y in marks if chr(self.characters[y, x]) in letters]

        starts, goals, a = marked(START_MARKS + "Dd"), marked(GOAL_MARKS + "Bb"), marked("Aa")
        if a and not starts and not goals:
            raise self.lines[a[0][1]].error(say("text-lone-a"))
        (goals if starts and not marked("Bb") else starts).extend(a)
        if len(starts) > 1:
            raise self.lines[starts[1][1]].error(say("text-second-start"))
        return starts[0] if starts else None, goals

    def check_short_lines(self, openings: int, marks_missing: int) -> None:
        """Refuse a line that is too short, unless its missing end is the entrance or the exit."""
        width = self.characters.shape[1]
        short = [line for line in self.lines if len(line.text) < width]
        if len(short) > 1 or (short and openings != 2 and (openings, marks_missing) != (1, 1)):
            raise wrong_length(short[0], width)


def is_one_of(characters: NDArray[np.uint8], allowed: str) -> Mask:
    lookup = np.zeros(256, bool)
    lookup[list(allowed.encode("ascii"))] = True
    return lookup[characters]
