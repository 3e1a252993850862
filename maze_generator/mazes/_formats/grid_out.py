"""Write a maze as the grid that other lessons use: 1 for a wall and 0 for floor, in CSV or JSON."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats import maze_file
from maze_generator.mazes._formats.text.blocks import is_saved_with_a_border, read_digits
from maze_generator.mazes._formats.text.saved_grid import GOAL, START
from maze_generator.mazes._grid import MAX_CELLS, MAX_SIDE, to_blocks
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution
from maze_generator.messages import say


def write_csv(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    file.writelines(row + b"\n" for row in _rows(maze))


def write_json(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    if maze._shape.is_rectangle:
        file.write(b"[\n" + b",\n".join(b"[" + row + b"]" for row in _rows(maze)) + b"\n]\n")
    else:
        file.write(maze_file.text_of(maze).encode())


def check_fits(cols: int, rows: int) -> None:
    """Refuse a maze of thin walls that would be too big once each wall becomes a block."""
    if (2 * cols + 1) * (2 * rows + 1) > MAX_CELLS or 2 * max(cols, rows) >= MAX_SIDE:
        raise ValueError(say("too-big-for-a-grid", cols=cols, rows=rows, blocks=MAX_CELLS))


def _rows(maze: Maze) -> Iterator[bytes]:
    grid = _digits(maze)
    text = np.full(2 * grid.shape[1] - 1, ord(","), np.uint8)
    for row in grid:
        text[::2] = row + ord("0")
        yield text.tobytes()


def _digits(maze: Maze) -> NDArray[np.uint8]:
    """The maze as digits. The ends are marked only if `load` would not find them unmarked."""
    solid, start, goals = maze.solid, maze.start, list(maze.goals)
    if solid is None:
        check_fits(maze.cols, maze.rows)
        solid = to_blocks(maze.walls)
        start, *goals = ((2 * col + 1, 2 * row + 1) for col, row in (start, *goals))
    elif is_saved_with_a_border(solid):
        solid = np.pad(solid, 1, constant_values=True)
        start, *goals = ((col + 1, row + 1) for col, row in (start, *goals))
    grid = solid.astype(np.uint8)
    unmarked = read_digits(solid, ~solid, None, [])
    if unmarked.ends.doubt or (unmarked.maze.start, list(unmarked.maze.goals)) != (start, goals):
        if start in goals:
            raise ValueError(say("grid-starts-on-goal"))
        grid[start[::-1]] = START
        for col, row in goals:
            grid[row, col] = GOAL
    return grid
