"""Decide whether the dark squares or the light ones are the walls, when the marks hide the floor.

The negative of a maze looks much like another maze: the outer corridor becomes a border, and each
dead end becomes a wall. So a tone is the floor only on a sign that a negative almost never shows.
After a change here, run `benchmarks/pictures.py squares`: no picture may be misread.
"""

import numpy as np

from maze_generator.mazes._formats.ends import sides_of
from maze_generator.mazes._formats.reading import Refusal
from maze_generator.mazes._grid import Mask, true_runs
from maze_generator.mazes._images.masks import Pieces, box_around, grown
from maze_generator.messages import say

_INNER = np.s_[1:-1, 1:-1]
_MAX_OPENINGS = 4  # an edge with more gaps is a corridor, and not a border
_TIMES_MORE_PIECES = 3  # walls are scattered, whereas the floor is mostly in one piece


def walls_are_dark(dark: Mask, marked: Mask) -> bool:
    """Raises Refusal if the squares do not show it clearly."""
    if len(around_marks := set(dark[grown(marked, 1) & ~marked].tolist())) == 1:
        return not around_marks.pop()
    dark, marked, frame_is_dark = _inside_frames(dark, marked)
    dark_walls = _are_walls(dark, marked, is_framed=frame_is_dark is True)
    light_walls = _are_walls(~dark, marked, is_framed=frame_is_dark is False)
    if dark_walls == light_walls:
        raise Refusal(say("picture-floor-unclear"))
    return dark_walls


def _inside_frames(dark: Mask, marked: Mask) -> tuple[Mask, Mask, bool | None]:
    """Crop every margin and closed border. Also say whether the innermost one, if any, is dark."""
    frame_is_dark = None
    while len(tones := set(_edge(dark)[~_edge(marked)].tolist())) == 1:
        frame_is_dark = tones.pop()
        if not (inside := (dark != frame_is_dark) & ~marked).any():
            break
        box = box_around(inside)
        dark, marked = dark[box], marked[box]
    return dark, marked, frame_is_dark


def _are_walls(tone: Mask, marked: Mask, is_framed: bool) -> bool:
    """Whether the squares of this tone are clearly the walls. `is_framed`: it also goes round."""
    floor, rival = ~tone | marked, tone | marked
    pieces, rival_pieces = Pieces(floor).count - 1, Pieces(rival).count - 1
    if not _is_regular(floor[_INNER], rival[_INNER]):
        return (is_framed and pieces == 1) or rival_pieces >= _TIMES_MORE_PIECES * pieces

    # A regular maze's negative is regular too, except that a marked cell becomes a missing post.
    # The edge is asked last, since an opening may have been made at a post.
    for part in (_INNER, np.s_[:, :]):
        fits, rival_fits = (_is_regular(each[part], ~each[part]) for each in (floor, rival))
        if fits != rival_fits:
            return fits
    gaps = sum(len(true_runs(~side)) for side in sides_of(floor))
    has_corridor_round = all(side.mean() > 0.5 for side in sides_of(floor))
    ends_are_in_frame = is_framed and not marked.any()
    return (
        pieces < rival_pieces and has_corridor_round and (ends_are_in_frame or gaps > _MAX_OPENINGS)
    )


def _is_regular(floor: Mask, walls: Mask) -> bool:
    """Whether every other row has a free cell in every other column, with wall posts between."""
    return min(floor.shape) > 2 and any(
        floor[row::2, col::2].all() and walls[1 - row :: 2, 1 - col :: 2].all()
        for row in (0, 1)
        for col in (0, 1)
    )


def _edge(table: Mask) -> Mask:
    return np.concatenate(sides_of(table))
