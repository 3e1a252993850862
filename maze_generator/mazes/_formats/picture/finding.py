"""Find the one maze among the pieces of ink: the group that has a border round winding walls."""

from contextlib import suppress

import numpy as np

from maze_generator.mazes._formats.ends import sides_of
from maze_generator.mazes._formats.picture.candidate import (
    MAX_OPENINGS,
    Found,
    NoMaze,
    check_corridors,
    checked,
)
from maze_generator.mazes._formats.picture.grouping import group_of
from maze_generator.mazes._formats.picture.outline import (
    Outline,
    depth_in,
    hull_of_mask,
)
from maze_generator.mazes._formats.picture.pieces import Pieces
from maze_generator.mazes._formats.picture.runs import Widths, widths_of
from maze_generator.mazes._grid import Mask
from maze_generator.messages import say

_SEEDS = 12  # how many of the longest pieces are tried as a starting point


def find_maze(pieces: Pieces, ink: Mask) -> Found:
    """The picture's maze. Raises NoMaze if it has none, and ValueError if it has several."""
    major = pieces.crossings >= max(1, pieces.crossings.max() / 20)
    if not major.any():
        raise NoMaze(say("picture-blank"))
    winding = major & ~pieces.is_plain
    widths = widths_of(ink, (winding if winding.any() else major)[pieces.labels])
    whole = _whole_picture(ink, pieces, widths)
    if whole and (whole.outline.openings or whole.is_attached):
        return whole
    mazes = [whole] if whole else []
    refusals = []
    seeds = pieces.longest(_SEEDS, winding) + pieces.longest(3, pieces.is_plain)
    least = pieces.crossings[seeds[0]] / 3  # what is far smaller is a logo or a letter
    taken = pieces.crossings < least / 4
    for seed in seeds:
        if taken[seed]:
            continue
        group, outline = group_of(seed, pieces, ink, widths)
        taken[group] = True
        try:
            mazes.append(checked(outline, group, pieces, ink))
        except NoMaze as refusal:
            refusals.append(refusal)
        else:
            taken |= mazes[-1].members & mazes[-1].is_attached
    mazes = [maze for maze in mazes if maze.length >= least]
    if not mazes:
        raise refusals[0]
    return _only_one(mazes)


def _whole_picture(ink: Mask, pieces: Pieces, widths: Widths) -> Found | None:
    """All the ink as one maze, if it forms a rectangle that the maze fills. Else None."""
    ys, xs = (np.flatnonzero(ink.any(axis)) for axis in (1, 0))
    box = ink[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1]
    if min(box.shape) < 3 or not box[[0, 0, -1, -1], [0, -1, 0, -1]].all():
        return None
    outline = Outline(hull_of_mask(ink), ink, widths, ruled=True)
    if outline.openings:
        fills = (
            2 <= len(outline.openings) <= MAX_OPENINGS
            and max(gap.width for gap in outline.openings) <= 3 * widths.pitch
            and all(sides_of(ink)[side].any() for side in outline.cropped)
            and (box.size > 3 * widths.pitch**2 or widths.corridor < 3)
        )
    else:  # not a frame, which is thicker than the walls or stands further from them
        fills = not outline.cropped and all(
            _is_snug(side, widths) for side in (box, box[::-1], box.T, box.T[::-1])
        )
    if not fills:
        return None
    members = np.arange(len(pieces.extent)) > 0
    length, border = int(pieces.crossings.sum()), pieces.labels[ys[0], xs[0]]
    found = Found(
        outline, outline.inside(), members, length, pieces.crossings[border] > 0.6 * length
    )
    with suppress(NoMaze):
        if not outline.openings:
            check_corridors(found, ink, is_frame=bool(pieces.is_plain[border]))
        return found
    return None


def _is_snug(box: Mask, widths: Widths) -> bool:
    """Whether the top line is a maze's border: one wall thick, and one corridor above a wall."""
    wall, pitch = widths.wall, widths.pitch
    beneath = box[pitch : pitch + 2 * wall, 2 * wall : -2 * wall]
    return not box[: wall + wall // 2 + 1].all() and bool(beneath.any())


def _only_one(mazes: list[Found]) -> Found:
    """Choose among the candidates, and refuse two mazes side by side.

    When one lies inside another, the inner one is the maze if its border is complete: the outer one
    is then a frame. Otherwise the inner one is just some of the maze's walls.
    """
    mazes = sorted(mazes, key=lambda maze: -maze.length)
    chosen = mazes[0]
    for other in mazes[1:]:
        if depth_in(chosen.outline.hull, other.outline.hull).min() > -2:
            is_whole = other.outline.enclosure > 0.85 and len(other.outline.openings) in (0, 2)
            if is_whole and other.length > chosen.length / 4:
                chosen = other
        elif other.length > chosen.length / 3:
            raise ValueError(say("picture-several-mazes"))
    return chosen
