"""Find the marks of the start and goals: coloured dots, or else a grey disc and squares."""

import numpy as np

from maze_generator.mazes._formats.picture.candidate import Found
from maze_generator.mazes._formats.picture.outline import Outline, depth_in, values_at
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._formats.picture.pieces import Pieces
from maze_generator.mazes._grid import Mask


def dots_of(outline: Outline, dots: list[Dot]) -> list[Dot]:
    """The dots inside the maze. A dot or arrow just outside an opening is moved into it."""
    corridor, kept = outline.widths.corridor, []
    widest = max((dot.width for dot in dots if dot.width <= corridor), default=0)
    for dot in dots:
        at = complex(dot.x, dot.y)
        gap = min(outline.openings, key=lambda gap: abs(gap.middle - at), default=None)
        if dot.width < max(corridor / 4, min(corridor, 3), widest / 2):
            continue
        if depth_in(outline.hull, np.array([at]))[0] >= 0:
            kept.append(dot)
        elif gap and abs(gap.middle - at) < 1.5 * corridor + dot.width:
            kept.append(Dot(gap.middle.real, gap.middle.imag, corridor, dot.is_start))
    return kept


def has_dot_astray(outline: Outline, dots: list[Dot]) -> bool:
    """Whether a dot lies outside the border, unless it points at one of two plain openings."""
    corridor = outline.widths.corridor
    is_whole = not outline.cropped and len(outline.openings) <= 2
    for dot in dots:
        depth = depth_in(outline.hull, np.array([complex(dot.x, dot.y)]))[0]
        is_near = depth > -corridor or not is_whole  # further from a whole border, it is a legend
        is_outside = depth < 0 and is_near and dot.width > corridor / 4
        if is_outside and not (is_whole and dots_of(outline, [dot])):
            return True
    return False


def ink_around(dots: list[Dot], ink: Mask, corridor: int) -> float | None:
    """The share of ink in the corners of the dots' cells. None if the dots hide those corners."""
    corners = [
        complex(dot.x, dot.y) + (dot.width + corridor) / 4 * direction
        for dot in dots
        if dot.width <= 0.87 * corridor
        for direction in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
    ]
    return float(values_at(ink, np.array(corners)).mean()) if corners else None


def find_blots(found: Found, pieces: Pieces) -> dict[int, float]:
    """The pieces that fill most of a cell, like the marks of a worksheet photocopied in grey.

    Each comes with a measure of how square it is: 1 for a disc, and up to 1.57 for a square.
    """
    wall, corridor = found.outline.widths
    sized = (pieces.extent > max(0.45 * corridor, 2 * wall, 5)) & (pieces.extent < corridor)
    blots = {}
    for piece in pieces.longest(20, found.members & sized):
        ys, xs = np.nonzero(pieces.mask(piece))
        radius = np.hypot(xs - xs.mean(), ys - ys.mean()).max() + 0.3
        blots[piece] = float(np.pi * radius**2 / len(xs))
    return {piece: corners for piece, corners in blots.items() if corners < 1.8}


def as_dots(blots: dict[int, float], pieces: Pieces) -> list[Dot]:
    """The blots as a start and goals, if they are one disc and some squares. Else empty."""
    roundest, *others = sorted(blots.values()) or [0]
    if not others or roundest > 1.2 or others[0] < max(1.2, roundest + 0.1):
        return []
    middles = (pieces.first + pieces.last) / 2
    return [
        Dot(middles[piece].real, middles[piece].imag, pieces.extent[piece], corners == roundest)
        for piece, corners in blots.items()
    ]
