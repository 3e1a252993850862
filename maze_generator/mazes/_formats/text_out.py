"""Write a maze as text: `+-+` and `|` for thin walls, `#` for a maze made of blocks."""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._grid import to_lines
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution

START, GOAL, START_AND_GOAL, PATH = b"SG&@"


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    file.write(draw(maze, solution).ravel().data)


def draw(maze: Maze, solution: Solution | None = None) -> NDArray[np.uint8]:
    """The characters [line, column], with a newline at the end of each line."""
    if maze.solid is None:
        page = np.full((2 * maze.rows + 1, 2 * maze.cols + 2), ord(" "), np.uint8)
        level, upright = to_lines(maze.walls)
        page[::2, ::2] = ord("+")
        page[::2, 1:-1:2][level] = ord("-")
        page[1::2, ::2][upright] = ord("|")
        cells = page[1::2, 1:-1:2]
    else:
        page = np.full((maze.rows, maze.cols + 1), ord(" "), np.uint8)
        cells = page[:, :-1]
        cells[maze.solid] = ord("#")
    page[:, -1] = ord("\n")
    if solution is not None:
        cols, rows = np.transpose(solution.path)
        cells[rows, cols] = PATH
    for col, row in maze.goals:
        cells[row, col] = GOAL
    cells[maze.start[::-1]] = START_AND_GOAL if maze.start in maze.goals else START
    if maze.solid is not None and (cells[:, [0, -1]] == ord(" ")).any():
        cells[cells == ord(" ")] = ord(".")  # a space at either end of a line is easily lost
    return page
