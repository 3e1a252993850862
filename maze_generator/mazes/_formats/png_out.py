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
    roomy = pitch >= _ROOM_FOR_SHAPES
    pixels = _stretch(_plan(maze, None if roomy else solution), pitch, wall)
    image = Image.fromarray(np.pad(pixels, pitch, constant_values=MARGIN))
    image.putpalette([level for colour in PALETTE for level in colour])
    pen = ImageDraw.Draw(image)

    def box(cell: Position, other: Position, radius: float) -> tuple[int, int, int, int]:
        """The pixels within `radius` cells of the line between two cells' centres."""
        inset = round((pitch - wall) * (0.5 - radius)) if roomy else 0
        (left, right), (top, bottom) = map(sorted, zip(cell, other, strict=True))
        near, far = pitch + wall + inset, 2 * pitch - 1 - inset
        return near + left * pitch, near + top * pitch, far + right * pitch, far + bottom * pitch

    if solution is not None and roomy:
        turns = look.turns(solution.path)
        for index in range(1, len(turns)):
            pen.rectangle(box(turns[index - 1], turns[index], look.PATH_WIDTH / 2), PATH)
    for goal in maze.goals:
        pen.rectangle(box(goal, goal, look.MARK_RADIUS), GOAL)
    mark = pen.ellipse if roomy else pen.rectangle
    mark(box(maze.start, maze.start, look.MARK_RADIUS), PALETTE.index(look.start_colour(maze)))
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Software", SOFTWARE)
    image.save(file, "PNG", pnginfo=notes, compress_level=6 if roomy else 1)


def _plan(maze: Maze, solution: Solution | None) -> NDArray[np.uint8]:
    """One pixel for each post, wall and cell."""
    plan = np.full((2 * maze.rows + 1, 2 * maze.cols + 1), FLOOR, np.uint8)
    if maze.solid is None:
        level, upright = to_lines(maze.walls)
        plan[::2, ::2] = WALL
        plan[::2, 1::2][level] = WALL
        plan[1::2, ::2][upright] = WALL
    else:
        plan[1::2, 1::2][maze.solid] = BLOCK
    if solution is not None:
        cols, rows = np.transpose(solution.path)
        plan[2 * rows + 1, 2 * cols + 1] = PATH
        doors = rows[:-1] + rows[1:] + 1, cols[:-1] + cols[1:] + 1
        plan[doors] = PATH
    return plan


def _stretch(plan: NDArray[np.uint8], pitch: int, wall: int) -> NDArray[np.uint8]:
    heights, widths = (np.resize([wall, pitch - wall], count) for count in plan.shape)
    return plan.repeat(widths, axis=1).repeat(heights, axis=0)
