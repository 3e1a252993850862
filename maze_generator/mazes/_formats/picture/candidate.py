"""Check that a group of ink pieces is a maze: it needs a border and connected corridors."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from maze_generator.mazes._formats.picture.ink import grown
from maze_generator.mazes._formats.picture.outline import (
    Outline,
    side_name,
)
from maze_generator.mazes._formats.picture.pieces import Pieces
from maze_generator.mazes._formats.picture.runs import widths_of
from maze_generator.mazes._grid import Mask
from maze_generator.messages import say

MAX_OPENINGS = 6  # with more, the border is taken as broken


class NoMaze(ValueError):
    """No maze was found with this colour as the wall. The caller may try the other colour."""


@dataclass
class Found:
    outline: Outline
    inside: Mask  # the border and what it surrounds
    members: Mask  # for each piece, whether it is part of the maze
    length: int  # the total length of its walls
    is_attached: bool  # most walls touch the border, so it is not just a frame around the page


def checked(outline: Outline, group: list[int], pieces: Pieces, ink: Mask) -> Found:
    """The group as a maze, without what crosses its border (an arrow, say). Raises NoMaze."""
    if outline.enclosure < 0.4:
        raise NoMaze(say("picture-no-border"))
    inside = outline.inside()
    members = np.bincount(pieces.labels[inside & ink], minlength=len(pieces.extent)) > 0
    near = grown(inside, outline.reach + 2)
    members[pieces.labels[ink & ~near]] = False
    members[group] = True
    walls = members[pieces.labels]
    long = members & (pieces.extent >= pieces.extent[group].max() / 8)
    widths = widths_of(walls, long[pieces.labels])
    outline = Outline(outline.hull, (members & ~pieces.are_loose(widths))[pieces.labels], widths)
    length = int(pieces.crossings[members].sum())
    is_attached = bool(pieces.crossings[group].sum() > 0.6 * length)
    found = Found(outline, outline.inside(), members, length, is_attached)
    _check_border(outline)
    check_corridors(found, walls, is_frame=bool(pieces.is_plain[group].all()))
    return found


def _check_border(outline: Outline) -> None:
    if len(outline.cropped) > 2 or (outline.enclosure < 0.75 and not outline.cropped):
        raise NoMaze(say("picture-no-border"))
    widest = max((gap.width for gap in outline.openings), default=0)
    if outline.is_upright:
        is_broken = len(outline.openings) > MAX_OPENINGS and outline.enclosure < 0.9
    else:
        is_broken = len(outline.openings) > MAX_OPENINGS or widest > 3.5 * outline.widths.pitch
    if is_broken:
        raise NoMaze(say("picture-broken-border"))


def check_corridors(found: Found, walls: Mask, is_frame: bool) -> None:
    """Raise NoMaze for a table (closed boxes), an empty frame, or a letter (too small)."""
    outline = found.outline
    labels, _ = ndimage.label(found.inside & ~walls)
    areas = np.sort(np.bincount(labels.ravel(), minlength=3)[1:])
    cells = np.count_nonzero(found.inside) / outline.widths.pitch**2
    if len(outline.openings) > 1:
        is_maze = areas[-2:].sum() > 0.7 * areas.sum() and cells > (3 if outline.is_upright else 8)
    else:
        is_maze = (
            areas[-1] > (0.85 if outline.is_ruled else 0.5) * areas.sum()
            and cells > 8
            and not is_frame
        )
    if not is_maze or areas.sum() < np.count_nonzero(found.inside) / 10:
        if len(outline.cropped) == 1 and cells > 25:
            raise NoMaze(say("picture-cut", side=side_name(outline.cropped[0])))
        raise NoMaze(say("picture-no-corridors"))
