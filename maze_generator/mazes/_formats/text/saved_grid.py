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
    solid, at_start, at_goal = grid == 1, grid == START, grid == GOAL
    saved_starts = 1 if at_goal.any() else 0  # `save` marks both ends, or neither
    if at_start.sum() != saved_starts or is_saved_with_a_border(solid):
        return None
    start = true_cells(at_start)[0] if saved_starts else None
    reading = read_digits(solid, grid == 0, start, true_cells(at_goal))
    if counts_up(grid[0].data) or counts_up(grid[:, 0].data):
        reading.remarks.append(say("numbers-taken-as-cells"))
    return reading
