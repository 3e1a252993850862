"""Read a grid in which each character is a block or a free cell."""

import numpy as np

from maze_generator.mazes._formats.ends import block_openings, set_ends_strictly, sides_of
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._formats.text.alphabet import Alphabet
from maze_generator.mazes._formats.text.letters import read_lone_letters
from maze_generator.mazes._formats.text.lines import Line, usual_width
from maze_generator.mazes._formats.text.rows import find_rows
from maze_generator.mazes._formats.text.table import FLOOR, TextTable, is_one_of
from maze_generator.mazes._grid import Mask, Position, check_size
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import solve
from maze_generator.messages import say


def read(lines: list[Line], alphabet: Alphabet) -> Reading:
    rows = find_rows(lines, alphabet)
    width = usual_width(line.text for line in rows)
    check_size(width, len(rows))
    table = TextTable(rows, width, alphabet.spelling)
    remarks = read_lone_letters(table)
    reading = _read_table(table, alphabet)
    reading.remarks += remarks
    return reading


def _read_table(table: TextTable, alphabet: Alphabet) -> Reading:
    if alphabet.digits:
        what = say("text-a-digit", floor=alphabet.floor, wall=alphabet.wall)
        allowed = "#" + FLOOR.lstrip()
    else:
        allowed, what = "#+" + FLOOR, say("text-a-block", wall=alphabet.wall)
    table.expect(allowed, what, *map(range, table.characters.shape))
    solid = is_one_of(table.characters, "#")
    start, goals = table.marks()
    if alphabet == Alphabet("1", digits=True):
        return read_digits(solid, is_one_of(table.characters, "."), start, goals)
    openings = block_openings(solid)
    marks_missing = (start is None) + (not goals)
    unmarked = set(openings) - {start, *goals}
    # With both marks in place, mazelib leaves no other gap: a short line has lost its end.
    table.check_short_lines(len(unmarked) if marks_missing else 0, marks_missing)
    return _reading(solid, start, goals, openings, say("wall-is", wall=alphabet.wall))


def read_digits(ones: Mask, zeros: Mask, start: Position | None, goals: list[Position]) -> Reading:
    """Read a grid of 0 and 1. The wall is 1, unless the 0s make a border and look like walls."""
    if is_walled(zeros) and zeros[[0, 0, -1, -1], [0, -1, 0, -1]].all() and ones.any():
        reading = _reading(zeros, start, goals, block_openings(zeros), say("wall-is-zero"))
        squares = zeros[1:, 1:] & zeros[1:, :-1] & zeros[:-1, 1:] & zeros[:-1, :-1]
        signs = [
            not squares.any(),
            start is not None or np.concatenate(sides_of(zeros)).mean() > 0.9,
            "corner" not in reading.ends and solve(reading.maze) is not None,
        ]
        if sum(signs) >= 2:
            return reading
    return _reading(ones, start, goals, openings_if_walled(ones), say("wall-is", wall="1"))


def _reading(
    solid: Mask, start: Position | None, goals: list[Position], openings: list[Position], walls: str
) -> Reading:
    maze = Maze._from_blocks(solid)
    return Reading(maze, set_ends_strictly(maze, start, goals, openings), walls)


def openings_if_walled(solid: Mask) -> list[Position]:
    """The openings in the border. A field of obstacles has no border, so it has none."""
    return block_openings(solid) if is_walled(solid) else []


def is_walled(solid: Mask) -> bool:
    openings_only = len(block_openings(solid)) == 2 and not (solid[0, 0] == solid[-1, -1] == 0)
    return bool(np.concatenate(sides_of(solid)).mean() > (0.5 if openings_only else 0.75))


def is_saved_with_a_border(solid: Mask) -> bool:
    """Whether a border is added to it in a CSV file, where its free edge would pass for wall."""
    return not solid.any() or is_walled(~solid)
