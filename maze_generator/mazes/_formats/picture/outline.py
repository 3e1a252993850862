"""Walk round the convex hull of a maze: where its border stands, and where it is open."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.spatial import ConvexHull

from maze_generator.mazes._formats.ends import sides_of
from maze_generator.mazes._formats.picture.runs import Widths
from maze_generator.mazes._grid import Mask, true_runs
from maze_generator.messages import say

Points = NDArray[np.complex128]  # x + yj, where a pixel's middle has whole coordinates

TOP, LEFT, BOTTOM, RIGHT = range(4)  # in the order in which openings are tried
INWARDS = 1j, 1, -1j, -1

# A side with a smaller fraction of wall is taken as cropped. The index is its number of gaps.
_LEAST_WALLED = 0.3, 0.3, 0.45, 0.7, 0.7, 0.7, 0.9


def side_name(side: int) -> str:
    return say(("side-top", "side-left", "side-bottom", "side-right")[side])


def hull_of(points: Points) -> Points:
    """The corners of the points' convex hull, clockwise on the screen."""
    around = (points[:, None] + np.array([1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j]) / 8).ravel()
    corners: Points = around[ConvexHull(np.column_stack([around.real, around.imag])).vertices]
    return corners


def hull_of_mask(mask: Mask) -> Points:
    ys = np.flatnonzero(mask.any(axis=1))
    lefts, rights = mask.argmax(axis=1), mask.shape[1] - 1 - mask[:, ::-1].argmax(axis=1)
    return hull_of(np.concatenate([lefts[ys] + 1j * ys, rights[ys] + 1j * ys]))


def depth_in(hull: Points, points: Points) -> NDArray[np.float64]:
    """How far each point is inside the hull. Outside, it is negative."""
    along = np.roll(hull, -1) - hull
    depths: NDArray[np.float64] = ((points[:, None] - hull) * abs(along) / along).imag.min(axis=1)
    return depths


def values_at(mask: Mask, points: Points) -> Mask:
    xs = np.clip(np.rint(points.real).astype(int), 0, mask.shape[1] - 1)
    ys = np.clip(np.rint(points.imag).astype(int), 0, mask.shape[0] - 1)
    values: Mask = mask[ys, xs]
    return values


class Gap(NamedTuple):
    side: int
    middle: complex
    inwards: complex
    width: float

    def order(self) -> tuple[int, float]:
        return self.side, self.middle.real if self.side in (TOP, BOTTOM) else self.middle.imag


class Outline:
    """A maze's border, found by probing inwards for a wall from each point of its convex hull."""

    def __init__(self, hull: Points, walls: Mask, widths: Widths, ruled: bool = False) -> None:
        """`ruled` says that the border lies exactly on the hull, so no probing is needed."""
        self.widths, self.shape, self.is_ruled = widths, walls.shape, ruled
        self.reach = 0 if ruled else min(widths.corridor - 1, int(0.4 * widths.corridor) + 1)
        box = _upright_box(hull, walls, self.reach)
        self.is_upright = box is not None
        self.hull = np.array(box) if box else hull
        edges = np.roll(self.hull, -1) - self.hull
        passed = np.concatenate([[0], np.cumsum(abs(edges))])
        self.step = max(0.5, widths.corridor / 16)
        walked = np.arange(0, passed[-1], self.step)
        edge = np.searchsorted(passed, walked, side="right") - 1
        along = (edges / abs(edges))[edge]
        self.points, self.inwards = self.hull[edge] + (walked - passed[edge]) * along, along * 1j
        depths = np.arange(self.reach + 1)
        felt = values_at(walls, self.points[:, None] + self.inwards[:, None] * depths)
        self.walled: Mask = np.logical_or.reduce(felt, axis=1)
        self.depths = felt.argmax(axis=1)
        self.tilt = np.exp(1j * np.angle(np.sum(along**4)) / 4)
        self.sides = (self.inwards[:, None] / self.tilt / np.array(INWARDS)).real.argmax(axis=1)

    @property
    def enclosure(self) -> float:
        """The fraction of the perimeter that has a wall."""
        return float(self.walled.mean())

    @cached_property
    def gaps(self) -> list[Gap]:
        """The gaps in the border, side by side, each side in reading order."""
        shift = int(self.walled.argmax())
        gaps = []
        for begin, end in true_runs(~np.roll(self.walled, -shift)):
            at = (shift + (begin + end - 1) // 2) % len(self.points)
            gap = Gap(
                int(self.sides[at]), self.points[at], self.inwards[at], (end - begin) * self.step
            )
            if gap.width >= min(self.widths.corridor / 2, 2 * self.reach):
                gaps.append(gap)
        return sorted(gaps, key=Gap.order)

    @cached_property
    def cropped(self) -> list[int]:
        """The sides that have no border: only the ends of the inner walls."""
        cropped = []
        for side in range(4):
            steps, gaps = (
                self.walled[self.sides == side],
                sum(each.side == side for each in self.gaps),
            )
            lacking = (~steps).sum() * self.step
            if lacking > 1.3 * self.widths.pitch and steps.mean() < _LEAST_WALLED[min(gaps, 6)]:
                cropped.append(side)
        return cropped

    @property
    def openings(self) -> list[Gap]:
        return [gap for gap in self.gaps if gap.side not in self.cropped]

    def is_deeper(self, walls: Mask, depth: int) -> bool:
        """Whether most of the border is at least `depth` thick, and so is really a margin."""
        felt = values_at(walls, self.points[:, None] + self.inwards[:, None] * np.arange(1, depth))
        return bool(felt.all(axis=1).mean() > 0.5)

    def boxes_in(self, points: Points) -> bool:
        """Whether the points lie in the hull's bounding rectangle, tilted like the maze."""
        ours, theirs, slack = self.hull / self.tilt, points / self.tilt, self.reach + 1
        return all(
            part(ours).min() - slack
            < part(theirs).min()
            <= part(theirs).max()
            < part(ours).max() + slack
            for part in (np.real, np.imag)
        )

    def inside(self) -> Mask:
        """A mask of the border and all within it. It follows a bent border, not the hull."""
        corners = self.hull
        if not self.is_upright and self.walled.any():
            steps = np.arange(len(self.points))
            depths = np.interp(
                steps, steps[self.walled], self.depths[self.walled], period=len(steps)
            )
            corners = self.points + self.inwards * (depths + (self.widths.wall > 1))
        picture = Image.new("1", self.shape[::-1])
        ImageDraw.Draw(picture).polygon([(round(at.real), round(at.imag)) for at in corners], 1)
        return np.asarray(picture.convert("L")) > 0


def _upright_box(hull: Points, walls: Mask, reach: int) -> list[complex] | None:
    """The bounding box, if the border runs exactly along it."""
    left, right = round(hull.real.min()), round(hull.real.max())
    top, bottom = round(hull.imag.min()), round(hull.imag.max())
    box = walls[top : bottom + 1, left : right + 1]
    bands = box[: reach + 1], box.T[: reach + 1], box[-reach - 1 :], box.T[-reach - 1 :]
    if min(box.shape) < 2 or not all(
        side.any() and np.array_equal(side, band.any(axis=0))
        for side, band in zip(sides_of(box), bands, strict=True)
    ):
        return None
    corners = [left + 1j * top, right + 1j * top, right + 1j * bottom, left + 1j * bottom]
    return corners if depth_in(hull, np.array(corners)).min() > -2 * (reach + 2) else None
