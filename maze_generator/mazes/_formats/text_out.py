"""Write a maze as text, to a file or for a terminal."""

from collections.abc import Iterator
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes import _ascii_art
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    file.write(_draw(maze, solution).ravel().data)


def text_lines(maze: Maze, solution: Solution | None) -> Iterator[str]:
    """Each line, with its newline. The maze is drawn now; a line is decoded when it is read.

    Characters cannot draw a shape, so its path is given as positions.
    """
    if not maze._shape.is_rectangle:
        return iter([" ".join(f"{x},{y}" for x, y in solution.path) + "\n"] if solution else [])
    return (line.tobytes().decode("ascii") for line in _draw(maze, solution))


def _draw(maze: Maze, solution: Solution | None) -> NDArray[np.uint8]:
    path = solution.path if solution else []
    return _ascii_art.draw(maze.walls, maze.solid, maze.start, maze.goals, path)
