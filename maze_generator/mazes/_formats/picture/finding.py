"""Find the one maze among the pieces of ink: the group that has a border round winding walls.

A maze is seldom a single piece: the path from its entrance to its exit splits its walls in two.
"""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.picture.outline import Outline, rough_corners, ruled_box
from maze_generator.mazes._formats.picture.runs import Widths, widths_of
from maze_generator.mazes._grid import Mask
from maze_generator.mazes._images import masks
from maze_generator.mazes._images.masks import Pieces, Points, depth_in, hull_of

Grouping = Callable[[Mask], Iterator[Mask]]  # yields the parts of the ink that may be a maze

_SEEDS, _NEIGHBOURS = 6, 40  # how many of the longest pieces may start a group, and may join it


class Candidate:
    """Some of the ink, taken as a maze."""

    def __init__(self, ink: Mask, is_clean: bool) -> None:
        pieces = Pieces(ink, diagonals=True)
        lengths, spans = _lengths(pieces), pieces.width + pieces.height
        self.length, longest = lengths.sum(), lengths.argmax()
        self.thickness = pieces.area[longest] / lengths[longest]
        # Each row and column enters a bare frame twice at most.
        self._is_frame = lengths[longest] <= 2.05 * spans[longest]
        long = pieces.mask(pieces.extent > pieces.extent.max() / 8)
        widths = wall, corridor = widths_of(ink, long)
        least = min(0.9 * corridor if wall < 0.45 * corridor else 0.6 * wall, pieces.extent.max())
        # A bit of a cracked wall is thin, and each row and column enters it once.
        is_dash = (pieces.area <= 1.1 * wall * pieces.extent) & (lengths <= 1.2 * spans)
        is_dash &= pieces.extent > corridor / 3
        mended = Pieces(masks.grown(ink, widths.crack), diagonals=True)
        dashes = pieces.mask(is_dash) & mended.mask(mended.extent > mended.extent.max() / 8)
        self.walls = pieces.mask(pieces.extent >= least) | dashes
        self.outline = Outline(self.walls, widths, is_clean)
        self.walls &= self.outline.inside
        self.loose = ink & ~self.walls & self.outline.inside  # specks, posts, letters, marks
        self.is_maze = self._has_a_border() and self._has_corridors()

    def _has_a_border(self) -> bool:
        outline = self.outline
        if outline.cropped:
            return len(outline.cropped) <= 2 and outline.enclosure > 0.45
        is_strict = len(outline.openings) > (6 if outline.is_exact else 2)
        return outline.enclosure > (0.9 if is_strict else 0.75)

    def _has_corridors(self) -> bool:
        """False for a table (closed boxes), an empty frame, a letter (too small) or a blot."""
        outline, area = self.outline, np.count_nonzero(self.outline.inside)
        rooms = np.sort(Pieces(outline.inside & ~self.walls).area)
        if len(outline.openings) > 1:
            is_joined = rooms[-2:].sum() > 0.5 * rooms.sum()
        else:
            is_joined = rooms[-1] > (0.85 if outline.is_ruled else 0.5) * rooms.sum()
            is_joined &= bool(outline.openings) or not self._is_frame
        has_floor = rooms.sum() > area / (10 if outline.is_exact else 4)
        is_sure = outline.is_exact and len(outline.openings) > 1
        least_cells = 3 * (outline.widths.corridor > 2) if is_sure else 8
        is_large = area > max(least_cells * outline.widths.pitch**2, self.walls.size / 100)
        return bool(is_joined and has_floor and is_large)

    def only_surrounds(self, inner: "Candidate") -> bool:
        """Whether this is a frame, a dark margin or a table, and `inner` more than an island."""
        if not inner.is_maze or inner.outline.enclosure < 0.8 or inner.outline.cropped:
            return False
        gaps = [gap.width / inner.outline.widths.pitch for gap in self.outline.openings]
        has_doors = self.is_maze and 0 < len(gaps) < 5 and max(gaps) < 2
        if self.length - inner.length < 1.5 * len(self.outline.edge):  # it adds only a ring
            has_doors &= len(inner.outline.openings) == 1
        is_most = inner.length > self.length / 4 and len(inner.outline.openings) < 3
        return bool(self.thickness > 2.5 * inner.thickness or (is_most and not has_doors))


def find_mazes(ink: Mask, is_clean: bool, groups: Grouping) -> list[Candidate]:
    """The mazes that lie side by side in the picture, largest first."""
    kept: list[Candidate] = []
    candidates = (Candidate(each, is_clean) for each in groups(ink) if each.any())
    for inner in sorted(candidates, key=lambda each: -each.length):
        outer = next((each for each in kept if (each.outline.inside & inner.walls).any()), None)
        if outer is None:
            kept.append(inner)
        elif outer.only_surrounds(inner):
            kept[kept.index(outer)] = inner
    mazes = sorted((each for each in kept if each.is_maze), key=lambda each: -each.length)
    mazes = [each for each in mazes if each.length > mazes[0].length / 3]
    return [each for each in mazes if not each.outline.cropped] or mazes


def _lengths(pieces: Pieces) -> NDArray[np.intp]:
    """How often the rows and columns enter each piece: a measure of its length of wall."""
    ink = pieces.labels > 0
    across, down = (pieces.area_in(np.diff(ink, axis=axis, prepend=False) & ink) for axis in (1, 0))
    return across + down


def by_hulls(ink: Mask) -> Iterator[Mask]:
    """The ink that goes with each of the longest pieces, and all of it if it makes a rectangle."""
    pieces, tried = Pieces(ink, diagonals=True), set()
    lengths = _lengths(pieces)
    neighbours = np.argsort(-pieces.extent)[: min(_NEIGHBOURS, pieces.count - 1)].tolist()
    box = ruled_box(ink, widths_of(ink)) if neighbours else None
    if box is not None and masks.values_at(ink, box).all():
        tried.add((pieces.area > 0).tobytes())
        yield ink
    for seed in np.argsort(-lengths)[:_SEEDS]:
        if lengths[seed] <= lengths.max() / 12:
            break
        alone = pieces.labels == seed
        widths = max(widths_of(ink, alone), widths_of(alone), key=lambda each: each.corridor)
        hull = _hull_of_group(seed, neighbours, pieces, widths)
        # Two openings may cut off a corner.
        corners = rough_corners(hull)[:, None] - masks.DIAGONALS[:, None] * np.arange(widths.wall)
        hit = np.unique(masks.values_at(pieces.labels, corners))
        cut_off = [pieces.contour(x) for x in hit if 0 < pieces.extent[x] < 5 * widths.pitch]
        hull = hull_of(np.concatenate([hull, *cut_off]))
        near = masks.grown(masks.filled(hull, ink.shape), widths.corridor // 3 + 1)
        members = (pieces.area_in(near) == pieces.area) & (pieces.area > 0)
        if members.tobytes() not in tried:
            tried.add(members.tobytes())
            yield pieces.mask(members)


def two_longest(ink: Mask) -> Iterator[Mask]:
    """The two longest pieces and others among them, without shadows and other thick ink."""
    pieces = Pieces(ink & ~masks.thicker_than(ink, 4 * widths_of(ink).wall + 4), diagonals=True)
    lengths = _lengths(pieces)
    if longest := [pieces.contour(each) for each in np.argsort(-lengths)[:2] if each]:
        hull = masks.filled(hull_of(np.concatenate(longest)), ink.shape)
        yield pieces.mask((pieces.area_in(hull) > 0) & (lengths > lengths.max() / 30))


def on_the_sheet(ink: Mask) -> Iterator[Mask]:
    """The ink on each of the two largest stretches of paper, cut loose from a table or a frame."""
    papers = Pieces(~masks.grown(ink, 1 + max(ink.shape) // 300))
    for paper in np.argsort(-papers.area)[: min(2, papers.count - 1)]:
        sheet = masks.filled(hull_of(papers.contour(paper)), ink.shape)
        # If many walls reach its edge, it is the floor of a closed maze.
        if sheet.mean() > 0.05 and Pieces(ink & sheet & masks.grown(~sheet, 1)).count < 5:
            yield from by_hulls(ink & sheet)


def _bare(hull: Points, walls: Mask) -> Mask:
    """For each pixel round the hull, whether it has no wall."""
    corners = np.append(hull, hull[0])
    passed = np.cumsum(abs(np.diff(corners, prepend=hull[0])))
    steps = np.asarray(np.interp(np.arange(passed[-1] + 1), passed, corners), complex)
    return np.asarray(~masks.values_at(walls, steps))


def _hull_of_group(seed: int, others: list[int], pieces: Pieces, widths: Widths) -> Points:
    """The convex hull of `seed`, and of the pieces that reach into it or help to close it."""
    contour = cache(pieces.contour)
    group, hull = {seed}, hull_of(contour(seed))
    by_ink = masks.grown(pieces.labels > 0, min(widths.corridor // 4, widths.wall + 2))

    def joined(piece: int) -> Points:
        return hull_of(np.concatenate([hull, contour(piece)]))

    def belongs(piece: int) -> bool:
        depths = depth_in(hull, contour(piece)[:: 1 + len(contour(piece)) // 200])
        if pieces.extent[piece] < 0.8 * widths.corridor or depths.max() < -2 * widths.pitch:
            return False
        margins = depth_in(hull_of(contour(piece)), hull)
        if depths.max() < 0 and np.quantile(margins, 0.1) >= max(1, widths.corridor / 8):
            return False  # a frame
        if pieces.extent[piece] > 2.5 * widths.pitch and np.mean(depths > 0) > 0.1:
            return True
        is_a_side = widths.are_blocks and pieces.extent[piece] > 2.5 * widths.pitch
        before, after = (_bare(each, by_ink).sum() for each in (hull, joined(piece)))
        return bool(before - after > widths.pitch * (-0.5 if is_a_side else 0.5))

    while piece := next((each for each in others if each not in group and belongs(each)), 0):
        group, hull = group | {piece}, joined(piece)
    return hull
