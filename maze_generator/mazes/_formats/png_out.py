"""Write a rectangle of squares as a PNG picture that can be read back from its pixels alone.

The margin is one cell wide, which tells a reader the size of a cell; colours tell the rest.
"""

from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats import png_shapes, style
from maze_generator.mazes._grid import Position, to_blocks
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution

FLOOR, MARGIN, WALL, BLOCK, PATH, START, GOAL, START_AND_GOAL = range(8)
PALETTE = (
    style.FLOOR,
    style.MARGIN,
    style.WALL,
    style.BLOCK,
    style.PATH,
    style.START,
    style.GOAL,
    style.START_AND_GOAL,
)

_TARGET_SIDE = 1200  # pixels on the longer side
_MAX_PITCH = 32
_MIN_PITCH_FOR_SHAPES = 8  # in a smaller cell, the path and the marks fill the floor


def wall_thickness(pitch: int, blocks: bool) -> int:
    """A wall's thickness in pixels, for cells `pitch` apart. Reading saved PNGs depends on it."""
    return 0 if blocks else max(1, pitch // 8)


def write(file: BinaryIO, maze: Maze, solution: Solution | None, title: str = "") -> None:
    if title or not maze._shape.is_rectangle:
        png_shapes.write(file, maze, solution, title)
        return
    from PIL import Image, ImageDraw, PngImagePlugin

    blocks = maze.solid is not None
    pitch = max(1 if blocks else 2, min(_MAX_PITCH, _TARGET_SIDE // max(maze.cols, maze.rows)))
    wall = wall_thickness(pitch, blocks)
    draw_shapes = pitch >= _MIN_PITCH_FOR_SHAPES
    pixels = _scale_up(_unscaled(maze, None if draw_shapes else solution), pitch, wall)
    image = Image.fromarray(np.pad(pixels, pitch, constant_values=MARGIN))
    image.putpalette([channel for colour in PALETTE for channel in colour])
    pen = ImageDraw.Draw(image)

    def box(cell: Position, other: Position, radius: float) -> tuple[int, int, int, int]:
        """The pixels within `radius` cells of the line between two cells' centres."""
        inset = round((pitch - wall) * (0.5 - radius)) if draw_shapes else 0
        (left, right), (top, bottom) = map(sorted, zip(cell, other, strict=True))
        near, far = pitch + wall + inset, 2 * pitch - 1 - inset
        return near + left * pitch, near + top * pitch, far + right * pitch, far + bottom * pitch

    if solution is not None and draw_shapes:
        turns = [(int(x), int(y)) for x, y in maze._drawing.path(solution.path)]
        for index in range(1, len(turns)):
            pen.rectangle(box(turns[index - 1], turns[index], style.PATH_WIDTH / 2), PATH)
    for goal in maze.goals:
        pen.rectangle(box(goal, goal, style.MARK_RADIUS), GOAL)
    mark = pen.ellipse if draw_shapes else pen.rectangle
    mark(box(maze.start, maze.start, style.MARK_RADIUS), PALETTE.index(style.start_colour(maze)))
    metadata = PngImagePlugin.PngInfo()
    metadata.add_text("Software", "maze_generator")
    image.save(file, "PNG", pnginfo=metadata, compress_level=6 if draw_shapes else 1)


def _unscaled(maze: Maze, solution: Solution | None) -> NDArray[np.uint8]:
    """One pixel for each post, wall and cell."""
    pixels = np.full((2 * maze.rows + 1, 2 * maze.cols + 1), FLOOR, np.uint8)
    if maze.solid is None:
        pixels[to_blocks(maze.walls)] = WALL
    else:
        pixels[1::2, 1::2][maze.solid] = BLOCK
    if solution is not None:
        cols, rows = np.transpose(solution.path)
        pixels[2 * rows + 1, 2 * cols + 1] = PATH
        doors = rows[:-1] + rows[1:] + 1, cols[:-1] + cols[1:] + 1
        pixels[doors] = PATH
    return pixels


def _scale_up(pixels: NDArray[np.uint8], pitch: int, wall: int) -> NDArray[np.uint8]:
    heights, widths = (np.resize([wall, pitch - wall], count) for count in pixels.shape)
    return pixels.repeat(widths, axis=1).repeat(heights, axis=0)
