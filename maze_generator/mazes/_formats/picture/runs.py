"""Measure a drawing by the runs of ink and of paper along its rows and columns."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._grid import Mask

_LINES = 400  # rows, and as many columns, are enough to measure


class Widths(NamedTuple):
    """The thickness of a wall and the width of a corridor, in pixels."""

    wall: int
    corridor: int

    @property
    def are_blocks(self) -> bool:
        """Whether walls are so wide that the picture's negative also looks like a maze."""
        return self.wall >= 0.7 * self.corridor

    @property
    def crack(self) -> int:
        """Half the widest break in a wall that is taken as an accident."""
        return self.corridor // 8

    @property
    def pitch(self) -> int:
        return self.wall + self.corridor


def some_lines(picture: NDArray[Any]) -> list[NDArray[Any]]:
    """A sample of evenly spaced rows, and a sample of columns."""
    return [lines[:: 1 + len(lines) // _LINES] for lines in (picture, picture.T)]


def widths_of(ink: Mask, walls: Mask | None = None) -> Widths:
    """Measure walls and corridors. Ink that is not in `walls`, such as a caption, is ignored."""
    of_wall, of_paper, walls = [], [], ink if walls is None else walls
    for lines, counted in zip(some_lines(ink), some_lines(walls), strict=True):
        ys, edges = np.nonzero(np.diff(lines, prepend=False, append=False))
        ys, begins, ends = ys[::2], edges[::2], edges[1::2]
        is_wall = counted[ys, begins]
        is_bounded = is_wall & (begins > 0) & (ends < lines.shape[1])
        of_wall.append((ends - begins)[is_bounded if is_bounded.any() else is_wall])
        is_corridor = (ys[1:] == ys[:-1]) & (is_wall[1:] | is_wall[:-1])
        of_paper.append((begins[1:] - ends[:-1])[is_corridor])
    # Longer runs go along walls and corridors, so a low quantile is taken. Specks weigh little.
    wall, corridor = (
        len(runs) and int(np.quantile(runs, 0.2, weights=np.sqrt(runs), method="inverted_cdf"))
        for runs in map(np.concatenate, (of_wall, of_paper))
    )
    return Widths(wall or 1, corridor or wall or 1)
