"""Read a grid of dark and light squares with marked ends as a maze. It needs no border."""

from math import log2

import numpy as np
from PIL import Image
from scipy import ndimage

from maze_generator.mazes._formats.ends import set_ends, sides_of
from maze_generator.mazes._formats.picture.outline import Points
from maze_generator.mazes._formats.picture.overlay import Backdrop, centred
from maze_generator.mazes._formats.picture.squares import Squares
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._grid import Mask, Position, true_runs
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import solve
from maze_generator.messages import say

Box = tuple[slice, slice]  # rows and columns

# Points for or against a tone being the wall, tuned on random mazes and their negatives.
_CLOSED_BORDER, _TWICE_THE_PIECES, _JOINED_MARKS, _DARK_WALLS = 5, 2, 1, 1
_CLEAR_LEAD = 2  # with a smaller lead for either tone, the picture is refused


def by_squares(image: Image.Image, squares: Squares, cells: bool) -> Reading | None:
    """None if the marks only point at openings from outside: `find_drawing` reads those."""
    marked = np.zeros_like(squares.dark)
    marked[tuple(np.transpose(list(squares.marks))[::-1])] = True
    walls_are_dark = _walls_are_dark(squares, marked)
    solid = (squares.dark == walls_are_dark) & ~marked
    box = _box_around(solid)
    has_border = _has_border(solid[box], marked[box])
    outside = marked.copy()
    outside[box] = False
    if has_border and outside.any() and _are_before_openings(outside, solid, box):
        return None
    if outside.any() or not has_border:
        box = np.s_[0 : solid.shape[0], 0 : solid.shape[1]]
        _check_margin_is_unused(solid, marked, squares)
    walls = say("walls-are-dark" if walls_are_dark else "walls-are-light")
    xs, ys = squares.xs[box[1].start : box[1].stop + 1], squares.ys[box[0].start : box[0].stop + 1]
    corridor = int(np.diff(xs).min())

    if cells:
        maze, places = Maze._from_blocks(solid[box]), _in_box(list(squares.marks), box)

        def trace(path: list[Position]) -> Points:
            cols, rows = np.transpose(path)
            points: Points = (xs[cols] + xs[cols + 1] + 1j * (ys[rows] + ys[rows + 1])) / 2
            return points
    else:
        floor = np.zeros((image.height, image.width), bool)
        enlarged = solid[box].repeat(np.diff(ys), axis=0).repeat(np.diff(xs), axis=1)
        floor[ys[0] : ys[-1], xs[0] : xs[-1]] = ~enlarged
        maze = Maze._from_blocks(~floor)
        places = [(round(dot.x), round(dot.y)) for dot in squares.marks.values()]

        def trace(path: list[Position]) -> Points:
            return centred(path, floor, corridor)

    ends = set_ends(maze, places[0], places[1:], openings=[])
    return Reading(maze, ends, walls, [], not cells, Backdrop(image, corridor, trace))


def _walls_are_dark(squares: Squares, marked: Mask) -> bool:
    """The marks lie on the floor. Where they hide it, each tone is tried as the wall."""
    if squares.dark_under_marks is not None:
        return not squares.dark_under_marks
    dark, light = squares.dark & ~marked, ~squares.dark & ~marked
    lead = _DARK_WALLS + _score(dark, marked) - _score(light, marked)
    closed_areas = [_area_if_closed(solid, marked) for solid in (dark, light)]
    if any(closed_areas):  # if both tones go all round, the outer one is only the margin
        lead += _CLOSED_BORDER * (1 if closed_areas[0] == min(filter(None, closed_areas)) else -1)
    if abs(lead) < _CLEAR_LEAD:
        raise ValueError(say("picture-floor-unclear"))
    return lead > 0


def _score(solid: Mask, marked: Mask) -> float:
    """Points for these walls: a maze's floor is in few pieces, and one of them has the marks."""
    box = _box_around(solid | marked)
    if _has_border(solid[box], marked[box]):
        solid, marked = solid[box], marked[box]
    regions, count = ndimage.label(~solid)
    return _JOINED_MARKS * (len(set(regions[marked])) == 1) - _TWICE_THE_PIECES * log2(count)


def _area_if_closed(solid: Mask, marked: Mask) -> int:
    """The number of squares within a border that has no opening but the marks; 0 if none has."""
    box = _box_around(solid | marked)
    is_closed = all(side.all() for side in sides_of((solid | marked)[box]))
    return solid[box].size if is_closed and _has_border(solid[box], marked[box]) else 0


def _has_border(solid: Mask, marked: Mask) -> bool:
    """Whether a wall goes all round, but for marks and at most two openings."""
    if min(solid.shape) < 3 or not solid[[0, 0, -1, -1], [0, -1, 0, -1]].all():
        return False
    openings = [run for side in sides_of(solid | marked) for run in true_runs(~side)]
    return len(openings) <= 2 and all(end - begin == 1 for begin, end in openings)


def _are_before_openings(outside: Mask, solid: Mask, box: Box) -> bool:
    """Whether each mark outside the border is at most two moves from the floor inside it."""
    inside = np.zeros_like(solid)
    inside[box] = ~solid[box]
    return bool(ndimage.binary_dilation(inside, iterations=2, mask=~solid)[outside].all())


def _check_margin_is_unused(solid: Mask, marked: Mask, squares: Squares) -> None:
    """Bare floor all round may be a corridor or the paper: the answer must not depend on which."""
    if any(side.any() for side in sides_of(solid | marked)):
        return
    moves = set()
    for box in (np.s_[0:, 0:], _box_around(solid | marked)):
        start, *goals = _in_box(list(squares.marks), box)
        found = solve(Maze._from_blocks(solid[box]), start=start, goals=goals)
        moves.add(found and found.moves)
    if len(moves) > 1:
        raise ValueError(say("picture-margin-unclear"))


def _box_around(mask: Mask) -> Box:
    rows, cols = (np.flatnonzero(mask.any(axis)).tolist() for axis in (1, 0))
    return slice(rows[0], rows[-1] + 1), slice(cols[0], cols[-1] + 1)


def _in_box(cells: list[Position], box: Box) -> list[Position]:
    return [(col - box[1].start, row - box[0].start) for col, row in cells]
