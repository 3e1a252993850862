"""Read a grid of dark and light squares with marked ends as a maze. It needs no border."""

import numpy as np
from PIL import Image

from maze_generator.mazes._formats.ends import set_ends, sides_of
from maze_generator.mazes._formats.picture.lattice import Lattice
from maze_generator.mazes._formats.picture.marks import Mark, are_ours
from maze_generator.mazes._formats.picture.overlay import Backdrop, pixel_maze
from maze_generator.mazes._formats.picture.squares import find_squares
from maze_generator.mazes._formats.picture.wall_tone import walls_are_dark
from maze_generator.mazes._formats.reading import Reading, Refusal
from maze_generator.mazes._grid import Mask, Position, true_runs
from maze_generator.mazes._images.masks import Box, box_around, pixel
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import solve
from maze_generator.messages import say


def by_squares(image: Image.Image, marks: list[Mark], cells: bool) -> Reading | None:
    """None if the picture is no such grid, or if its marks only point at openings from outside."""
    if not marks or not (squares := find_squares(image, marks)):
        return None
    xs, ys, dark, marked, places, dark_under_marks = squares
    tones = [True, False] if dark_under_marks is None else [not dark_under_marks]
    if any(_are_outside(marked, (dark == tone) & ~marked) for tone in tones):
        return None
    is_dark = tones[0] if len(tones) == 1 else walls_are_dark(dark, marked)
    solid, cells = (dark == is_dark) & ~marked, cells or are_ours(marks, image)
    box, whole = box_around(solid | marked), np.s_[0 : len(ys) - 1, 0 : len(xs) - 1]
    if not _has_border(solid[box], marked[box]):
        # Bare floor all round may be a corridor or the paper: the answer must not depend on which.
        has_margin = not np.concatenate(sides_of(solid | marked)).any()
        if has_margin and _moves(solid, places, box) != _moves(solid, places, whole):
            raise Refusal(say("picture-margin-unclear"))
        if cells or not has_margin:  # pixel by pixel, a path would cut corners through the margin
            box = whole
    xs, ys = xs[box[1].start : box[1].stop + 1], ys[box[0].start : box[0].stop + 1]
    heights, widths = np.diff(ys).astype(int), np.diff(xs).astype(int)
    if cells:
        maze, places = Maze._from_blocks(solid[box]), _in_box(places, box)
        backdrop = Backdrop(image, int(widths.min()), Lattice(xs, ys).middles_of)
    else:
        rims = np.array([(ys[0], image.height - ys[-1]), (xs[0], image.width - xs[-1])], int)
        floor = np.pad(~solid[box].repeat(heights, axis=0).repeat(widths, axis=1), rims)
        maze, backdrop = pixel_maze(image, floor, int(widths.min()))
        places = [pixel(mark.at) for mark in marks]
    ends = set_ends(maze, places[0], places[1:], openings=[])
    walls = say("walls-are-dark" if is_dark else "walls-are-light")
    return Reading(maze, ends, walls, [], not cells, backdrop)


def _has_border(solid: Mask, marked: Mask) -> bool:
    """Whether a wall goes all round, but for marks and at most two openings."""
    if min(solid.shape) < 3 or not solid[[0, 0, -1, -1], [0, -1, 0, -1]].all():
        return False
    openings = [run for side in sides_of(solid | marked) for run in true_runs(~side)]
    return len(openings) <= 2 and all(end - begin == 1 for begin, end in openings)


def _are_outside(marked: Mask, solid: Mask) -> bool:
    """Whether a mark lies outside a border that has openings."""
    box = box_around(solid)
    is_open = marked[box].sum() < marked.sum() and not np.concatenate(sides_of(solid[box])).all()
    return bool(is_open) and _has_border(solid[box], marked[box])


def _moves(solid: Mask, places: list[Position], box: Box) -> int | None:
    start, *goals = _in_box(places, box)
    found = solve(Maze._from_blocks(solid[box]), start=start, goals=goals)
    return found.moves if found else None


def _in_box(places: list[Position], box: Box) -> list[Position]:
    return [(col - box[1].start, row - box[0].start) for col, row in places]
