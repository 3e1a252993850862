"""Read a picture that we did not save. If it is refused, look at it again in other ways."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from math import ceil

import numpy as np
from PIL import Image

from maze_generator.mazes._formats.picture import bordered, borderless, two_colours
from maze_generator.mazes._formats.picture.by_pixels import path_of, winds
from maze_generator.mazes._formats.picture.by_squares import by_squares
from maze_generator.mazes._formats.picture.drawing import find_drawing
from maze_generator.mazes._formats.picture.finding import by_hulls, on_the_sheet, two_longest
from maze_generator.mazes._formats.picture.ink import FAINT, INK
from maze_generator.mazes._formats.picture.marks import View, sure_ends, views_of
from maze_generator.mazes._formats.picture.overlay import Findings, pixel_maze
from maze_generator.mazes._formats.reading import Reading, Refusal
from maze_generator.mazes._images.masks import pixel, values_at
from maze_generator.messages import say

_SIDES = 1400, 600  # pixels, at most. Shrinking smooths grain, hatching and a screen's pattern
_LEAST_INKS = INK, 58, FAINT  # a higher one drops shadows, and a lower one mends fading walls
_LEAST_CORRIDOR = 6  # pixels: finer walls would break up


def read(image: Image.Image, cells: bool) -> Reading:
    if not cells and (plain := two_colours.read(image)):
        return plain
    if not (view := next(views := views_of(image, INK), None)):
        raise Refusal(say("picture-blank"))
    marks, is_a_grid = sure_ends(view.paint), True  # only a grid makes `by_squares` refuse
    try:
        is_a_grid = bool(reading := by_squares(image, marks, cells))
        reading = reading or bordered.read(find_drawing(chain([view], views), by_hulls), cells)
    except Refusal as refusal:
        with suppress(Refusal):
            if cells and not is_a_grid:
                return bordered.read(find_drawing([view], on_the_sheet), cells)
            if second := not cells and _second_look(image):
                return second
        refusal.findings = refusal.findings or Findings(image, view.ink.mask, [x.at for x in marks])
        raise
    return (reading.ends.doubt and not cells and _second_look(image)) or reading


def _second_look(image: Image.Image) -> Reading | None:
    """Read the picture at other sizes and thresholds. None unless two give the same path."""
    sizes = {(zoom := ceil(max(image.size) / side)): image.reduce(zoom) for side in _SIDES}
    first = None
    for zoom, least in product(sizes, _LEAST_INKS):
        for reading in _readings(list(views_of(sizes[zoom], least))):
            assert reading.backdrop and reading.maze.solid is not None
            if not len(path := path_of(reading.maze)) or not winds(path, reading.backdrop.corridor):
                continue
            route = np.array([path[0], path[-1], len(path)]) * zoom
            if first is None:
                first = route
                break
            corridor = reading.backdrop.corridor * zoom
            if any(abs(route - first) > 2 * corridor + np.array([0, 0, abs(route[2]) / 10])):
                return None
            solid = reading.maze.solid.repeat(zoom, 0).repeat(zoom, 1)
            maze, backdrop = pixel_maze(image, ~solid[: image.height, : image.width], corridor)
            maze.start, maze.goals = pixel(route[0]), [pixel(route[1])]
            return replace(reading, maze=maze, backdrop=backdrop)
    return None


def _readings(views: list[View]) -> Iterator[Reading]:
    """The readings in pixels that find one start and one goal."""
    has_rival_ends = False
    for groups in by_hulls, on_the_sheet, two_longest:
        with suppress(Refusal):
            if not (drawing := find_drawing(views, groups)).is_alone:
                return
            doors = np.array([each.at for each in drawing.outline.openings], complex)
            tones = np.asarray(drawing.image.convert("L"))  # a border is easily lost in the shade
            is_shaded = any(values_at(tones, doors) < np.median(tones[drawing.outline.inside]) / 2)
            if drawing.outline.widths.corridor >= _LEAST_CORRIDOR and not is_shaded:
                reading = bordered.read(drawing, cells=False)
                has_rival_ends |= len(drawing.inner_marks) > 1 and doors.size > 0
                is_sure = not reading.ends.doubt and "corner" not in reading.ends
                if is_sure and reading.in_pixels and len(reading.maze.goals) == 1:
                    yield reading
    if not has_rival_ends and len(readings := [*filter(None, map(borderless.read, views))]) == 1:
        yield readings[0]  # with two, either tone could be the floor
