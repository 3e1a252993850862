"""The outline of a maze of any shape, and the openings in it.

A disc too big for any corridor is rolled round the walls: what it cannot reach is inside. Wherever
the main floor touches the edge of that region, there is an opening.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.ends import sides_of
from maze_generator.mazes._formats.picture.runs import Widths
from maze_generator.mazes._grid import Mask, true_runs
from maze_generator.mazes._images import masks
from maze_generator.mazes._images.masks import Pieces, Points, values_at
from maze_generator.messages import say


def side_name(side: int) -> str:
    return say(("side-top", "side-left", "side-bottom", "side-right")[side])


class Opening(NamedTuple):
    side: int  # top, left, bottom or right, from 0 to 3
    at: complex
    width: int  # along the outline


class Outline:
    """`inside` is the region, `edge` the pixels round it, and `corners` a quadrilateral."""

    def __init__(self, walls: Mask, widths: Widths, is_clean: bool) -> None:
        self.widths, self._walls = widths, walls
        box = ruled_box(walls, widths)
        self.is_ruled = box is not None  # the border is exactly an upright rectangle
        self.is_exact = is_clean and self.is_ruled  # a program drew it, so a gap in it is meant
        radius = 2 * widths.pitch
        self._enclose(_unreached(walls, radius) if box is None else masks.filled(box, walls.shape))
        self.corners = rough_corners(self.edge) if box is None else box
        self.cropped = [side for side in range(4) if self._is_cropped(side)]
        bend = 0 if self.is_ruled else self._fit_corners()
        self.has_four_sides = bend < widths.pitch / 4 + 1
        if not self.has_four_sides:
            self.cropped = []
        elif self.cropped:
            self._enclose(masks.filled(self.corners, walls.shape))
        elif 0 < bend < 1.5 + widths.pitch / 30:  # straight enough to cut off what sticks out
            straight = masks.grown(masks.filled(self.corners, walls.shape), 1 + int(2 * bend))
            self._enclose(self.inside & straight)
        self.enclosure = 1 - float(self._is_open.mean())  # the share of the edge that is closed
        least = 0 if self.is_exact else widths.corridor / 10  # a narrower gap is a crack
        self.openings = [x for x in self._gaps() if x.side not in self.cropped and x.width > least]

    def floor(self, walls: Mask) -> Mask:
        """Where a path may go. Walls are thickened, so that it slips through no crack."""
        paper = ~masks.grown(walls, self.widths.crack)
        return self.inside & (masks.grown(paper, self.widths.crack) if self.is_exact else paper)

    def _enclose(self, inside: Mask) -> None:
        self.inside, self.edge = inside, masks.contour_of(inside)
        rooms = Pieces(self.floor(self._walls))
        # A bay in a winding border is floor too, but it leads nowhere.
        least = 0 if self.is_ruled else max(rooms.area.max() / 10, self.widths.corridor**2)
        self._is_open = (rooms.area > least)[values_at(rooms.labels, self.edge)]

    def _sides(self, points: Points) -> NDArray[np.intp]:
        """The side that each point is nearest to."""
        along = self.corners - np.roll(self.corners, 1)
        distances = abs(((points[:, None] - self.corners) * np.sign(along).conj()).imag)
        return np.asarray(distances.argmin(axis=1))

    def _is_cropped(self, side: int) -> bool:
        """Whether this side has no border: only the ends of the inner walls."""
        is_open = self._is_open[self._sides(self.edge) == side]
        most = (0.7, 0.7, 0.55, 0.3, 0.3, 0.3, 0.1)[min(6, len(true_runs(is_open)))]
        return bool(is_open.sum() > 1.3 * self.widths.pitch and is_open.mean() > most)

    def _fit_corners(self) -> float:
        """Move the corners to where straight sides meet. Return how far the border strays."""
        sides, is_walled = self._sides(self.edge), values_at(self._walls, self.edge)
        lines, bend = [], 0.1
        for side in range(4):
            points = self.edge[(sides == side) & is_walled]
            if side in self.cropped or len(points) < 2:
                points = self.corners[[side - 1, side]]
            fit = cv2.fitLine(masks.as_pairs(points), cv2.DIST_L1, 0, 0.01, 0.01)
            along, point = masks.as_points(fit)
            bend = max(bend, float(np.quantile(abs(((points - point) / along).imag), 0.7)))
            lines.append((point, along))
        points, alongs = np.transpose(lines)
        turns = (alongs / np.roll(alongs, -1)).imag
        if abs(turns).min() < 0.3:
            return np.inf
        reaches = ((np.roll(points, -1) - points) / np.roll(alongs, -1)).imag / turns
        self.corners = points + alongs * reaches
        return bend

    def _gaps(self) -> list[Opening]:
        """Each gap at the point that is furthest from the walls, side by side in reading order."""
        shift, gaps = int(self._is_open.argmin()), []
        edge = np.roll(self.edge, -shift)
        clearance = values_at(masks.distance_to(self._walls), edge)
        for begin, end in true_runs(np.roll(self._is_open, -shift)):
            widest = edge[begin:end][clearance[begin:end] == clearance[begin:end].max()]
            at = np.sort(widest)[[(len(widest) - 1) // 2]]
            gaps.append(Opening(int(self._sides(at)[0]), at[0], end - begin))
        return sorted(gaps, key=lambda x: (x.side, x.at.imag if x.side % 2 else x.at.real))


def _unreached(walls: Mask, radius: int) -> Mask:
    """The walls, and all that a disc of this radius cannot reach from outside."""
    box, margin = masks.box_around(walls), radius + 2
    centres = Pieces(masks.distance_to(np.pad(walls[box], margin)) > radius)
    region = np.zeros_like(walls)
    unreached = masks.distance_to(centres.labels == centres.labels[0, 0]) > radius
    region[box] = unreached[margin:-margin, margin:-margin]
    return masks.filled(masks.contour_of(region), walls.shape)


def rough_corners(edge: Points) -> Points:
    """The four-sided shape round these points, anticlockwise on the screen from its top left."""
    hull = masks.hull_of((edge[:, None] + masks.DIAGONALS / 8).ravel())
    corners = masks.as_points(cv2.approxPolyN(masks.as_pairs(hull)[:, None], 4))
    corners = corners[np.argsort(-np.angle(corners - corners.mean()))]
    return np.roll(corners, -int((corners.real + corners.imag).argmin()))


def ruled_box(walls: Mask, widths: Widths) -> Points | None:
    """The corners of the walls' bounding box, if the border runs exactly along it."""
    ys, xs = masks.box_around(walls)
    box, depth = walls[ys, xs], min(widths.corridor, int(0.4 * widths.corridor) + 2)
    bands = box[:depth], box.T[:depth], box[-depth:], box.T[-depth:]
    is_flush = all(map(np.array_equal, sides_of(box), (band.any(axis=0) for band in bands)))
    is_flush &= min(box.shape) > 1
    ends = np.s_[: widths.pitch + 1], np.s_[-widths.pitch - 1 :]
    has_corners = all(box[y, x].any() for y in ends for x in ends)  # but for an opening
    if not (is_flush and has_corners and all(side[0] or side[-1] for side in sides_of(box))):
        return None
    left, right, top, bottom = xs.start, xs.stop - 1, 1j * ys.start, 1j * (ys.stop - 1)
    return np.array([left + top, left + bottom, right + bottom, right + top])
