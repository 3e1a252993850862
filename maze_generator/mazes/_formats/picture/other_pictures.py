"""Read a picture that we did not save: a drawing, a screenshot, a scan or a photo."""

import numpy as np
from PIL import Image

from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.picture import two_colours
from maze_generator.mazes._formats.picture.by_cells import by_cells
from maze_generator.mazes._formats.picture.by_pixels import by_pixels
from maze_generator.mazes._formats.picture.by_squares import by_squares
from maze_generator.mazes._formats.picture.drawing import find_drawing
from maze_generator.mazes._formats.picture.outline import side_name
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._formats.picture.squares import find_squares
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
    if drawing.may_lack_a_border:
        raise ValueError(say("picture-blocks-without-border"))
    read_as = by_cells if cells or _has_our_marks(image, drawing.dots) else by_pixels
    maze, ends, backdrop = read_as(image, drawing)
    walls = say("walls-are-light" if drawing.light_walls else "walls-are-dark")
    remarks = [say("side-cropped", side=side_name(side)) for side in drawing.outline.cropped]
    return Reading(maze, ends, walls, remarks, read_as is by_pixels, backdrop)


def _has_our_marks(image: Image.Image, dots: list[Dot]) -> bool:
    """Whether it is a resized or compressed copy of a picture that we wrote."""
    ours = [style.START if dot.is_start else style.GOAL for dot in dots]
    middles = [
        image.crop((x - width / 4, y - width / 4, x + width / 4 + 1, y + width / 4 + 1))
        for x, y, width, _ in dots
    ]
    seen = [np.asarray(middle).mean(axis=(0, 1)) for middle in middles]
    return len(set(ours)) == 2 and bool(abs(np.subtract(seen, ours)).max() < 28)
