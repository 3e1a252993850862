"""Turn the maze found in a picture into a maze of cells, by recovering its grid (`--cells`)."""

import numpy as np
from PIL import Image
from scipy import ndimage

from maze_generator.mazes._formats.ends import (
    Ends,
    border_cells,
    sides_of,
)
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.drawn_ends import set_drawn_ends
from maze_generator.mazes._formats.picture.lattice import Lattice, find_lattice
from maze_generator.mazes._formats.picture.outline import Outline, Points, side_name
from maze_generator.mazes._formats.picture.overlay import Backdrop
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._formats.picture.straighten import Matrix, straighten, transformed
from maze_generator.mazes._grid import Position, from_wall_lines, to_blocks
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say


def by_cells(image: Image.Image, drawing: Drawing) -> tuple[Maze, Ends, Backdrop]:
    strength, to_picture = straighten(drawing.ink.strength, drawing.outline)
    lattice = find_lattice(strength)
    _check_only_the_border_is_lost(lattice, strength.shape, drawing.outline)
    maze, openings = _maze_of(lattice, drawing.outline.cropped)
    if len(openings) != len(drawing.outline.openings):
        raise ValueError(say("picture-no-grid"))
    ends = set_drawn_ends(maze, drawing, cells_of_dots(drawing.dots, lattice, to_picture), openings)

    def trace(path: list[Position]) -> Points:
        cols, rows = np.transpose(path)
        xs, ys = lattice.xs[cols] + lattice.xs[cols + 1], lattice.ys[rows] + lattice.ys[rows + 1]
        return transformed(to_picture, (xs + 1j * ys) / 2)

    return maze, ends, Backdrop(image, drawing.outline.widths.corridor, trace)


def cells_of_dots(dots: list[Dot], lattice: Lattice, to_picture: Matrix) -> list[Position]:
    places = np.array([complex(dot.x, dot.y) + (0.5 + 0.5j) for dot in dots], complex)
    places = transformed(np.linalg.inv(to_picture), places)
    cols = np.searchsorted(lattice.xs[1:-1], places.real).tolist()
    rows = np.searchsorted(lattice.ys[1:-1], places.imag).tolist()
    return list(zip(cols, rows, strict=True))


def _check_only_the_border_is_lost(
    lattice: Lattice, shape: tuple[int, ...], outline: Outline
) -> None:
    """Refuse a cropped picture that has lost cells, and not just its outer wall."""
    xs, ys = lattice.xs, lattice.ys
    beyond = np.array([-ys[0], -xs[0], ys[-1] - shape[0], xs[-1] - shape[1]]) / np.diff(xs).mean()
    most = outline.widths.wall / outline.widths.pitch / 2 + 0.1
    for side in outline.cropped:
        if lattice.walls is None or not -0.02 < beyond[side] < most:
            raise ValueError(say("picture-cut", side=side_name(side)))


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
    if cropped and ndimage.label(~solid)[1] > 1:
        raise ValueError(say("picture-cut", side=side_name(cropped[0])))
    gaps = [~walls & (side not in cropped) for side, walls in enumerate(border)]
    return maze, list(dict.fromkeys(border_cells(*gaps)))
