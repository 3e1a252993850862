"""Turn the maze found in a picture into a maze of cells, by recovering its grid (`--cells`)."""

import cv2
import numpy as np

from maze_generator.mazes._formats.ends import Ends, border_cells, sides_of
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.drawn_ends import set_drawn_ends
from maze_generator.mazes._formats.picture.lattice import Lattice, NoGrid, find_lattice
from maze_generator.mazes._formats.picture.outline import Outline, side_name
from maze_generator.mazes._formats.picture.overlay import Backdrop
from maze_generator.mazes._formats.reading import Refusal
from maze_generator.mazes._grid import Position, from_wall_lines, to_blocks
from maze_generator.mazes._images import masks
from maze_generator.mazes._images.masks import Points, as_pairs, as_points
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

_HALF = 0.5 + 0.5j  # from a pixel's corner, where a lattice counts from, to its middle


class Grid:
    """The lattice of a four-sided maze, found once its tilt and perspective are undone."""

    def __init__(self, drawing: Drawing) -> None:
        outline = drawing.outline
        if not outline.has_four_sides:
            raise NoGrid
        corners = outline.corners + masks.DIAGONALS / 2
        lengths = abs(np.roll(corners, -1) - corners)
        shrink = max(1, min(outline.widths) // 8)  # more pixels would tell nothing more
        height, width = (max(1, round(lengths[first::2].mean() / shrink)) for first in (0, 1))
        upright = np.array([0, 1j * height, width + 1j * height, width]) - _HALF
        self._matrix = cv2.getPerspectiveTransform(as_pairs(corners), as_pairs(upright))
        strength = cv2.warpPerspective(drawing.strength, self._matrix, (width, height))
        self.lattice = find_lattice(strength)
        _check_only_the_border_is_lost(self.lattice, strength.shape, outline)

    def cell_at(self, at: complex) -> Position:
        x, y = cv2.perspectiveTransform(np.array([[(at.real, at.imag)]]), self._matrix)[0, 0] + 0.5
        xs, ys = self.lattice.xs[1:-1], self.lattice.ys[1:-1]
        return int(xs.searchsorted(x)), int(ys.searchsorted(y))

    def trace(self, path: list[Position]) -> Points:
        upright = as_pairs(self.lattice.middles_of(path) - _HALF)[None]
        return as_points(cv2.perspectiveTransform(upright, np.linalg.inv(self._matrix))) + _HALF


def by_cells(drawing: Drawing) -> tuple[Maze, Ends, Backdrop]:
    grid = Grid(drawing)
    maze, openings = _maze_of(grid.lattice, drawing.outline.cropped)
    if len(openings) < len(drawing.outline.openings):
        raise NoGrid
    places = {cell: grid.trace([cell])[0] for cell in openings}
    ends = set_drawn_ends(maze, drawing, places, grid.cell_at)
    return maze, ends, Backdrop(drawing.image, drawing.outline.widths.corridor, grid.trace)


def _check_only_the_border_is_lost(
    lattice: Lattice, shape: tuple[int, ...], outline: Outline
) -> None:
    """Refuse a cropped picture that has lost cells, and not just its outer wall."""
    xs, ys = lattice.xs, lattice.ys
    beyond = np.array([-ys[0], -xs[0], ys[-1] - shape[0], xs[-1] - shape[1]]) / np.diff(xs).mean()
    most = outline.widths.wall / outline.widths.pitch / 2 + 0.1
    for side in outline.cropped:
        if lattice.walls is None or not -0.02 < beyond[side] < most:
            raise Refusal(say("picture-cut", side=side_name(side)))


def _maze_of(lattice: Lattice, cropped: list[int]) -> tuple[Maze, list[Position]]:
    """The maze, and its openings in the sides that have a border."""
    if lattice.walls is None:
        assert lattice.blocks is not None
        solid = lattice.blocks
        maze, border = Maze._from_blocks(solid), sides_of(solid)
    else:
        horizontal, vertical = lattice.walls
        maze = Maze(from_wall_lines(horizontal, vertical))
        solid = to_blocks(maze.walls)
        border = horizontal[0], vertical[:, 0], horizontal[-1], vertical[:, -1]
    if cropped and masks.Pieces(~solid).count > 2:
        raise Refusal(say("picture-cut", side=side_name(cropped[0])))
    gaps = [~walls & (side not in cropped) for side, walls in enumerate(border)]
    return maze, list(dict.fromkeys(border_cells(*gaps)))
