"""The ink of a picture as separate pieces: the halves of a maze, letters, specks, a frame."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from maze_generator.mazes._formats.picture.outline import Points, hull_of_mask
from maze_generator.mazes._formats.picture.runs import Widths
from maze_generator.mazes._grid import Mask


class Pieces:
    """The connected pieces of ink. Arrays are indexed by piece; index 0 is the paper."""

    def __init__(self, ink: Mask) -> None:
        self.labels, count = ndimage.label(ink, np.ones((3, 3)))
        self.boxes = [np.s_[0:0, 0:0], *ndimage.find_objects(self.labels)]
        bounds = np.array([(xs.start, ys.start, xs.stop, ys.stop) for ys, xs in self.boxes])
        self.first, self.last = bounds[:, :2] @ (1, 1j), (bounds[:, 2:] - 1) @ (1, 1j)
        width, height = (bounds[:, 2:] - bounds[:, :2]).T
        self.extent: NDArray[np.int64] = np.maximum(width, height)
        across, down = (
            np.bincount(
                self.labels[np.diff(ink, axis=axis, prepend=False) & ink], minlength=count + 1
            )
            for axis in (1, 0)
        )
        # How often the rows and columns enter each piece: a measure of its length of wall.
        self.crossings: NDArray[np.int64] = across + down
        # A simple shape, such as a line or a frame: each row and column enters it twice at most.
        self.is_plain: Mask = (across <= 2.05 * height) & (down <= 2.05 * width)
        self._hulls: dict[int, Points] = {}

    def mask(self, piece: int) -> Mask:
        """The pixels of one piece, within its bounding box."""
        mask: Mask = self.labels[self.boxes[piece]] == piece
        return mask

    def hull(self, piece: int) -> Points:
        if piece not in self._hulls:
            self._hulls[piece] = hull_of_mask(self.mask(piece)) + self.first[piece]
        return self._hulls[piece]

    def some_points(self, piece: int) -> Points:
        places = np.flatnonzero(self.mask(piece))
        ys, xs = np.divmod(places[:: 1 + len(places) // 200], self.mask(piece).shape[1])
        points: Points = xs + 1j * ys + self.first[piece]
        return points

    def are_loose(self, widths: Widths) -> Mask:
        """Which pieces are too small to be walls: specks, posts, letters and marks."""
        wall, corridor = widths
        return self.extent < (0.9 * corridor if wall < corridor / 3 else 0.6 * wall)

    def longest(self, count: int, among: Mask) -> list[int]:
        crossings = self.crossings * among
        return [int(each) for each in np.argsort(-crossings)[:count] if crossings[each]]
