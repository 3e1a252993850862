"""Read a CSV or JSON grid that is, to the character, what `save` writes. Nothing is guessed."""

import re

import numpy as np

from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._formats.text.blocks import is_saved_with_a_border, read_digits
from maze_generator.mazes._formats.text.numbering import counts_up
from maze_generator.mazes._grid import check_size, true_cells
from maze_generator.messages import say

START, GOAL = 2, 3

_ROW = "[0-3](?:,[0-3])*+"
_SAVED = re.compile(rf"(?:{_ROW}\n)++|\[\n(?:\[{_ROW}\],\n)*+\[{_ROW}\]\n\]\n")


def read(text: str) -> Reading | None:
    """None for any other text."""
    if not _SAVED.fullmatch(text):
        return None
    rows = text.encode().translate(None, b",[]").split()
    if len(set(map(len, rows))) > 1:
        return None
    check_size(len(rows[0]), len(rows))
    grid = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1) - ord("0")
    starts, has_goal = true_cells(grid == START)[:2], (grid == GOAL).any()
    if len(starts) != has_goal or is_saved_with_a_border(grid == 1):
        return None
    goals = true_cells(grid == GOAL)
    reading = read_digits(grid == 1, grid == 0, starts[0] if starts else None, goals)
    if counts_up(grid[0].data) or counts_up(grid[:, 0].data):
        reading.remarks.append(say("numbers-taken-as-cells"))
    return reading
