"""Write a maze as a PNG picture that can be read back from its pixels alone.

The margin is one cell wide, which tells a reader the size of a cell; colours tell the rest.
"""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats import look
from maze_generator.mazes._grid import Position, to_lines
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution

SOFTWARE = "maze_generator"

FLOOR, MARGIN, WALL, BLOCK, PATH, START, GOAL, START_AND_GOAL = range(8)
PALETTE = (
    look.FLOOR,
    look.MARGIN,
    look.WALL,
    look.BLOCK,
    look.PATH,
    look.START,
    look.GOAL,
    look.START_AND_GOAL,
)

_AIM = 1200  # pixels on the longer side
_BIGGEST_CELL = 32
_ROOM_FOR_SHAPES = 8  # in a smaller cell, the path and the marks fill the floor


def wall_thickness(pitch: int, blocks: bool) -> int:
    """In pixels, where `pitch` goes from one cell to the next. Saved pictures rely on it."""
    return 0 if blocks else max(1, pitch // 8)


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    from PIL import Image, ImageDraw, PngImagePlugin

    blocks = maze.solid is not None
    pitch = max(1 if blocks else 2, min(_BIGGEST_CELL, _AIM // max(maze.cols, maze.rows)))
    wall = wall_thickness(pitch, blocks)
    image = Image.fromarray(np.pad(_walls(maze, pitch, wall), pitch, constant_values=MARGIN))
    image.putpalette([level for colour in PALETTE for level in colour])
    pen = ImageDraw.Draw(image)

    def box(cell: Position, other: Position, radius: float) -> tuple[int, int, int, int]:
        """The pixels within `radius` cells of the line between two cells' centres."""
        inset = round((pitch - wall) * (0.5 - radius)) if pitch >= _ROOM_FOR_SHAPES else 0
        (left, right), (top, bottom) = map(sorted, zip(cell, other, strict=True))
        near, far = pitch + wall + inset, 2 * pitch - 1 - inset
        return near + left * pitch, near + top * pitch, far + right * pitch, far + bottom * pitch

    if solution is not None:
        turns = look.turns(solution.path)
        for index in range(1, len(turns)):
            pen.rectangle(box(turns[index - 1], turns[index], look.PATH_WIDTH / 2), PATH)
    for goal in maze.goals:
        pen.rectangle(box(goal, goal, look.MARK_RADIUS), GOAL)
    mark = pen.ellipse if pitch >= _ROOM_FOR_SHAPES else pen.rectangle
    mark(box(maze.start, maze.start, look.MARK_RADIUS), PALETTE.index(look.start_colour(maze)))
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", SOFTWARE)
    image.save(file, "PNG", pnginfo=notes)


def _walls(maze: Maze, pitch: int, wall: int) -> NDArray[np.uint8]:
    """Draw one pixel for each post, wall and cell, then stretch each to its size."""
    if maze.solid is not None:
        return (maze.solid * np.uint8(BLOCK)).repeat(pitch, axis=0).repeat(pitch, axis=1)
    small = np.full((2 * maze.rows + 1, 2 * maze.cols + 1), FLOOR, np.uint8)
    level, upright = to_lines(maze.walls)
    small[::2, ::2] = WALL
    small[::2, 1::2][level] = WALL
    small[1::2, ::2][upright] = WALL
    heights, widths = (np.resize([wall, pitch - wall], count) for count in small.shape)
    return small.repeat(widths, axis=1).repeat(heights, axis=0)
