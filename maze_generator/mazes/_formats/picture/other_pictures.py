"""Read a picture that we did not save: a drawing, a screenshot, a scan or a photo."""

from contextlib import suppress

import numpy as np
from PIL import Image

from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.picture import two_colours
from maze_generator.mazes._formats.picture.by_cells import by_cells, cells_of_dots
from maze_generator.mazes._formats.picture.by_pixels import by_pixels
from maze_generator.mazes._formats.picture.by_squares import by_squares
from maze_generator.mazes._formats.picture.drawing import Drawing, find_drawing
from maze_generator.mazes._formats.picture.lattice import find_lattice
from maze_generator.mazes._formats.picture.outline import side_name
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._formats.picture.squares import find_squares
from maze_generator.mazes._formats.picture.straighten import straighten
from maze_generator.mazes._formats.picture.wall_tone import walls_are_dark
from maze_generator.mazes._formats.reading import Reading
from maze_generator.messages import say


def read(image: Image.Image, cells: bool) -> Reading:
    if not cells and (reading := two_colours.read(image)):
        return reading
    if squares := find_squares(image):
        is_ours = _has_our_marks(image, list(squares.marks.values()))
        if reading := by_squares(image, squares, cells or is_ours):
            return reading
    drawing = find_drawing(image)
    if dot := next(filter(drawing.hides_walls, drawing.dots), None):
        raise ValueError(say("picture-dot-hides-walls", place=(round(dot.x), round(dot.y))))
    if drawing.outline.widths.are_blocks:
        _check_blocks(drawing)
    read_as = by_cells if cells or _has_our_marks(image, drawing.dots) else by_pixels
    maze, ends, backdrop = read_as(image, drawing)
    walls = say("walls-are-light" if drawing.light_walls else "walls-are-dark")
    remarks = [say("side-cropped", side=side_name(side)) for side in drawing.outline.cropped]
    return Reading(maze, ends, walls, remarks, read_as is by_pixels, backdrop)


def _check_blocks(drawing: Drawing) -> None:
    """Refuse marked blocks if what we took as their border may be a corridor or an inner wall."""
    if drawing.has_dot_astray:
        raise ValueError(say("picture-blocks-without-border"))
    if drawing.shows_floor or not drawing.dots:
        return
    outline, lattice = drawing.outline, None
    with suppress(ValueError):
        strength, to_picture = straighten(drawing.ink.strength, outline)
        lattice = find_lattice(strength)
    if lattice and lattice.blocks is not None:
        marked = np.zeros_like(lattice.blocks)
        for col, row in cells_of_dots(drawing.dots, lattice, to_picture):
            marked[row, col] = True
        is_clear = walls_are_dark(lattice.blocks, marked)  # here, "dark" is what we took as ink
    else:  # with no blocks to count, only thinner walls and a plain border will do
        wall, corridor = outline.widths
        is_open = len(outline.openings) > (0 if drawing.light_walls else 2)
        is_clear = wall < 0.85 * corridor and not (is_open or outline.cropped)
    if not is_clear:
        raise ValueError(say("picture-floor-unclear"))


def _has_our_marks(image: Image.Image, dots: list[Dot]) -> bool:
    """Whether it is a resized or compressed copy of a picture that we wrote."""
    ours = [style.START if dot.is_start else style.GOAL for dot in dots]
    middles = [
        image.crop((x - width / 4, y - width / 4, x + width / 4 + 1, y + width / 4 + 1))
        for x, y, width, _ in dots
    ]
    seen = [np.asarray(middle).mean(axis=(0, 1)) for middle in middles]
    return len(set(ours)) == 2 and bool(abs(np.subtract(seen, ours)).max() < 28)
