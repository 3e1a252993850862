"""Draw a maze in characters: `+-+` and `|` for thin walls, `#` for a maze made of blocks.

It takes a maze's parts rather than a `Maze`, so that `Maze.__str__` can use it too.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._grid import Mask, Position, Walls, to_wall_lines

START, GOAL, START_AND_GOAL, PATH = b"SG&@"


def draw(
    walls: Walls,
    solid: Mask | None,
    start: Position,
    goals: Sequence[Position],
    path: Sequence[Position] = (),
) -> NDArray[np.uint8]:
    """The characters [line, column], with a newline at the end of each line."""
    rows, cols = walls.shape
    if solid is None:
        page = np.full((2 * rows + 1, 2 * cols + 2), ord(" "), np.uint8)
        horizontal, vertical = to_wall_lines(walls)
        page[::2, ::2] = ord("+")
        page[::2, 1:-1:2][horizontal] = ord("-")
        page[1::2, ::2][vertical] = ord("|")
        cells = page[1::2, 1:-1:2]
    else:
        page = np.full((rows, cols + 1), ord(" "), np.uint8)
        cells = page[:, :-1]
        cells[solid] = ord("#")
    page[:, -1] = ord("\n")
    if len(path):
        path_cols, path_rows = np.transpose(path)
        cells[path_rows, path_cols] = PATH
    for col, row in goals:
        cells[row, col] = GOAL
    cells[start[::-1]] = START_AND_GOAL if start in goals else START
    if solid is not None and (cells[:, [0, -1]] == ord(" ")).any():
        cells[cells == ord(" ")] = ord(".")  # a space at either end of a line is easily lost
    return page
