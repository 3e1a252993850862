"""Turn the maze found in a picture into a maze in which each pixel is a cell."""

import numpy as np
from PIL import Image
from scipy import ndimage

from maze_generator.mazes._formats.ends import (
    Ends,
    block_openings,
)
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.drawn_ends import set_drawn_ends
from maze_generator.mazes._formats.picture.ink import FAINT, grown
from maze_generator.mazes._formats.picture.overlay import Backdrop, centred
from maze_generator.mazes._grid import Mask, Position
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say


def by_pixels(image: Image.Image, drawing: Drawing) -> tuple[Maze, Ends, Backdrop]:
    outline, corridor = drawing.outline, drawing.outline.widths.corridor
    _check_no_faint_line(drawing)
    floor = drawing.inside & ~drawing.ink.mask
    is_scan = not (drawing.ink.clean and outline.is_upright)
    if is_scan:
        floor = _without_cracks(floor | drawing.loose & drawing.inside, corridor // 6)
    maze = Maze._from_blocks(~floor)
    maze._is_scan = is_scan and corridor > 16

    def nearest_floor(at: complex) -> Position:
        left, top = (max(0, round(each) - corridor) for each in (at.real, at.imag))
        ys, xs = np.nonzero(floor[top : top + 2 * corridor + 1, left : left + 2 * corridor + 1])
        if not len(xs):
            raise ValueError(say("picture-end-in-wall", place=(round(at.real), round(at.imag))))
        nearest = abs(xs + left + 1j * (ys + top) - at).argmin()
        return int(xs[nearest]) + left, int(ys[nearest]) + top

    if outline.is_upright and not outline.cropped:
        (left, top), (right, bottom) = ((int(at.real), int(at.imag)) for at in outline.hull[::2])
        gaps = block_openings(~floor[top : bottom + 1, left : right + 1])
        openings = [(left + x, top + y) for x, y in gaps]
    else:
        openings = [
            nearest_floor(gap.middle + gap.inwards * outline.reach / 2) for gap in outline.openings
        ]
    dots = [nearest_floor(complex(dot.x, dot.y)) for dot in drawing.dots]
    ends = set_drawn_ends(maze, drawing, dots, openings)
    is_unsure = drawing.painted or drawing.light_walls or outline.cropped or not drawing.ink.clean
    if is_unsure and not ends.doubt:
        regions, _ = ndimage.label(floor)
        if regions[maze.start[::-1]] not in [regions[row, col] for col, row in maze.goals]:
            ends = ends._replace(doubt=say("picture-no-way"))
    return maze, ends, Backdrop(image, corridor, lambda path: centred(path, floor, corridor))


def _check_no_faint_line(drawing: Drawing) -> None:
    wall, corridor = drawing.outline.widths
    faint = (drawing.ink.strength >= FAINT) & drawing.inside & ~drawing.ink.mask
    if faint.any():
        labels, _ = ndimage.label(faint & ~grown(drawing.ink.mask, 1 + wall // 3), np.ones((3, 3)))
        for ys, xs in ndimage.find_objects(labels):
            if max(ys.stop - ys.start, xs.stop - xs.start) > max(2, corridor / 2):
                raise ValueError(say("picture-faint-line", place=(xs.start, ys.start)))


def _without_cracks(floor: Mask, reach: int) -> Mask:
    """Close every gap through which a square of side 2 * reach + 1 would not pass."""
    return grown(~grown(~floor, reach), reach) if reach else floor
