"""Group the pieces of ink that make up one maze.

A maze is never a single piece: the path from its entrance to its exit splits its walls in two.
"""

import numpy as np

from maze_generator.mazes._formats.picture.outline import (
    Outline,
    Points,
    depth_in,
    hull_of,
)
from maze_generator.mazes._formats.picture.pieces import Pieces
from maze_generator.mazes._formats.picture.runs import Widths
from maze_generator.mazes._grid import Mask

_NEIGHBOURS = 30  # pieces that are tried at a time


def group_of(seed: int, pieces: Pieces, ink: Mask, widths: Widths) -> tuple[list[int], Outline]:
    """The pieces that go with `seed`, and their outline.

    A piece is added if it reaches into the group or helps to close its border. A frame around the
    group is left out.
    """
    group, outline = [seed], Outline(pieces.hull(seed), ink, widths)

    def joined(others: list[int]) -> Outline:
        hulls = list(map(pieces.hull, group + others))
        return Outline(hull_of(np.concatenate(hulls)), ink, widths)

    def reaches_in(piece: int) -> bool:
        depths = depth_in(outline.hull, pieces.some_points(piece))
        return bool(pieces.extent[piece] > 2.5 * widths.pitch and np.mean(depths > 0) > 0.2)

    def closing_most(near: list[int]) -> list[int]:
        enclosure, best = max((joined([piece]).enclosure, piece) for piece in near)
        return [best] if enclosure > outline.enclosure + 0.002 else []

    def was_cut_loose(piece: int) -> bool:
        return bool(outline.cropped) and outline.boxes_in(pieces.hull(piece))

    while near := _neighbours(outline.hull, group, pieces, widths):
        added = [*filter(reaches_in, near)] or closing_most(near) or [*filter(was_cut_loose, near)]
        if not added:
            break
        group, outline = group + added, joined(added)
    return group, outline


def _neighbours(hull: Points, group: list[int], pieces: Pieces, widths: Widths) -> list[int]:
    reach = 2 * widths.pitch + 1
    near = pieces.extent >= widths.corridor * 0.8
    for part in (np.real, np.imag):
        near &= part(pieces.last) >= part(hull).min() - reach
        near &= part(pieces.first) <= part(hull).max() + reach
    near[group] = False
    first, last = pieces.first[near], pieces.last[near]
    corners = first, last, first.real + 1j * last.imag, last.real + 1j * first.imag
    near[near] = np.min([depth_in(hull, each) for each in corners], axis=0) < -0.5
    return [
        piece
        for piece in pieces.longest(_NEIGHBOURS, near)
        if depth_in(hull, pieces.hull(piece)).min() < -0.5
        and depth_in(pieces.hull(piece), hull).min() < max(1, widths.corridor / 4)
    ]
