"""Draw a path on the user's own picture."""

from collections.abc import Callable
from math import ceil, sqrt
from typing import BinaryIO, NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.picture.outline import Points
from maze_generator.mazes._grid import MAX_CELLS, Mask, Position
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution

_LEAST_CORRIDOR = 12  # pixels: a picture with narrower ones is enlarged
_STEPS = np.array([0, 1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j])


class Backdrop(NamedTuple):
    image: Image.Image
    corridor: int  # its width, in pixels
    trace: Callable[[list[Position]], Points]  # a path of the maze, as points of the picture

    def write(self, file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
        room = int(sqrt(MAX_CELLS / (self.image.width * self.image.height)))
        zoom = max(1, min(ceil(_LEAST_CORRIDOR / self.corridor), room))
        size = self.image.width * zoom, self.image.height * zoom
        image = self.image.resize(size, Image.Resampling.NEAREST)
        pen, corridor = ImageDraw.Draw(image), self.corridor * zoom

        def points(path: list[Position]) -> list[tuple[float, float]]:
            return [(at.real - 0.5, at.imag - 0.5) for at in self.trace(path) * zoom]

        def box(cell: Position) -> tuple[float, float, float, float]:
            (x, y), radius = points([cell])[0], 0.4 * corridor
            return x - radius, y - radius, x + radius, y + radius

        if solution is not None:
            pen.line(points(solution.path), style.PATH, ceil(0.4 * corridor), joint="curve")
        for goal in maze.goals:
            pen.rectangle(box(goal), style.GOAL)
        pen.ellipse(box(maze.start), style.start_colour(maze))
        image.save(file, "PNG", compress_level=1 if size[0] * size[1] > 4e6 else 6)


def centred(path: list[Position], floor: Mask, corridor: int) -> Points:
    """Move a path of pixels to the middle of its corridors: a shortest path hugs the walls."""
    cells = np.array(path)
    left, top = np.maximum(0, cells.min(axis=0) - 2 * corridor)
    right, bottom = cells.max(axis=0) + 2 * corridor
    near = np.pad(floor[top : bottom + 1, left : right + 1], 1)
    clearance = np.minimum(ndimage.distance_transform_cdt(near, "chessboard"), corridor // 2)
    corner = complex(left - 1, top - 1)
    points: Points = cells @ (1, 1j) - corner
    for _ in range(corridor - 1):
        around = np.rint(_filled_in(points, 1.5 + corridor / 16))[:, None] + _STEPS
        heights = clearance[around.imag.astype(int), around.real.astype(int)]
        points = around[np.arange(len(around)), heights.argmax(axis=1)]
    span = 1 + corridor // 3  # of a running mean, which rounds the bends
    points = np.convolve(np.pad(points, span - 1, "edge"), np.full(span, 1 / span), "valid")
    return points + corner + (0.5 + 0.5j)


def _filled_in(points: Points, gap: float) -> Points:
    """Add a point between any two over `gap` apart, so that the line cuts no wall's corner."""
    points = points[np.diff(points, prepend=np.inf) != 0]
    apart = np.flatnonzero(abs(np.diff(points)) > gap)
    return np.insert(points, apart + 1, (points[apart] + points[apart + 1]) / 2)
