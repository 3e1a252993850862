"""The maze in a picture, still as pixels: its walls, its outline and the marks at its ends."""

from collections.abc import Iterable

import numpy as np

from maze_generator.mazes._formats.picture.finding import Candidate, Grouping, find_mazes
from maze_generator.mazes._formats.picture.ink import FAINT
from maze_generator.mazes._formats.picture.marks import Mark, View, find_blots, sure_ends
from maze_generator.mazes._formats.reading import Refusal
from maze_generator.mazes._images import masks
from maze_generator.messages import say


class Drawing:
    def __init__(self, view: View, mazes: list[Candidate]) -> None:
        self.image, ink, paint, self.light_walls = view
        self.outline, self.walls, self.is_alone = mazes[0].outline, mazes[0].walls, len(mazes) == 1
        self.ink, self.has_paint = ink.mask, any(mark.role != "either" for mark in paint)
        self.dots, self._faint = sure_ends(paint), ink.strength >= FAINT
        # A long stroke inside is a wall, even if it was not grouped with the others.
        pieces, inside = masks.Pieces(ink.mask, diagonals=True), self.outline.inside
        cells = pieces.extent / self.outline.widths.pitch
        share = pieces.area_in(inside) / np.maximum(1, pieces.area)
        is_wall = (cells > 1) & (share == 1) | (cells > 2.5) & (share > 0.5)
        self.walls |= inside & pieces.mask(is_wall)
        if len(doors := self.outline.openings) > 2 or not self.outline.has_four_sides:
            fading = masks.grown(self._faint & ~masks.grown(ink.mask, 1), 1)  # a border, not a gap
            self.outline.openings = [x for x in doors if not fading[masks.pixel(x.at)[::-1]]]
        self.is_plain = self.outline.is_exact and not self.light_walls
        # The marks outside may point at an opening.
        self.marks = self._near_and_large(paint)
        if [x.role for x in self.dots] == ["start", "goal"] and set(self.dots) & set(self.marks):
            self.marks = self.dots.copy()  # the other one counts, however far outside it is
        if not self.marks or sum(map(self._is_inner, self.marks)) + len(self.outline.openings) < 2:
            for blot in find_blots(mazes[0].loose, self.outline):  # one on a dot is a part of it
                if all(abs(blot.at - x.at) > 0.6 * (blot.width + x.width) for x in paint):
                    self.marks.append(blot)
        self.inner_marks = [*filter(self._is_inner, self.marks)]
        # Erase specks and letters, but not the darker dots of a faint wall.
        strokes = masks.Pieces(self._faint, diagonals=True)
        is_stray = (strokes.area_in(ink.mask) > 0) & (strokes.area_in(self.walls) == 0)
        specks = masks.grown(~self.walls & (ink.strength > 70), 2) & ~masks.grown(self.walls, 1)
        self.strength = ink.strength * (masks.grown(inside, 1) & ~strokes.mask(is_stray) & ~specks)

    def is_flanked(self) -> bool:
        """Whether lines, even faint ones, run along outside: then this may be half of a maze."""
        widths, edge = self.outline.widths, self.outline.edge
        known = masks.thicker_than(self._faint, 3 * widths.wall + 4) | masks.grown(self.walls, 2)
        lines = masks.Pieces(self._faint & ~known, diagonals=True)
        is_frame = (lines.width > np.ptp(edge.real)) & (lines.height > np.ptp(edge.imag))
        outside = lines.mask((lines.extent > 2 * widths.pitch) & ~is_frame) & ~self.outline.inside
        if self.outline.has_four_sides and outside.sum() < 2 * self.walls.sum():
            return False
        distances = masks.values_at(masks.distance_to(outside), edge)
        return bool(np.mean(distances < 1.3 * widths.pitch) > 0.25)

    def _near_and_large(self, marks: list[Mark]) -> list[Mark]:
        corridor, hull = self.outline.widths.corridor, masks.hull_of(self.outline.edge)
        near = [x for x in marks if masks.depth_in(hull, [x.at])[0] > -2 * corridor - x.width]
        widest = max((mark.width for mark in near if mark.width <= corridor), default=0)
        least = max(corridor / 4, min(corridor, 3), widest / 2)
        kept: list[Mark] = []
        for mark in near:  # a smaller patch beside a mark is a part of it
            gaps = [abs(x.at - mark.at) * mark.width / x.width for x in kept if x.role == mark.role]
            if mark.width >= least and min(gaps, default=np.inf) > 0.8 * corridor:
                kept.append(mark)
        return kept

    def _is_inner(self, mark: Mark) -> bool:
        """Whether it is in a corridor. A wide mark in an opening only points at it."""
        is_at_door = any(abs(each.at - mark.at) < mark.width for each in self.outline.openings)
        is_inside = self.outline.inside[masks.pixel(mark.at)[::-1]]
        return bool(is_inside) and not (is_at_door and self.is_wide(mark))

    def is_wide(self, mark: Mark) -> bool:
        wall, corridor = self.outline.widths
        return mark.width > 1.1 * corridor + min(wall, corridor / 3) + 1

    def ink_under_marks(self) -> float:
        """The share of ink in the corners of the marks' cells, or 0.5 if they hide those."""
        corridor = self.outline.widths.corridor
        small = [mark for mark in self.inner_marks if mark.width <= 0.87 * corridor]
        corners = np.array([x.at + (x.width + corridor) / 4 * masks.DIAGONALS for x in small])
        return float(masks.values_at(self.walls, corners).mean()) if small else 0.5

    def has_ink_for_paper(self) -> bool:
        """Whether the ink covers an area far wider than a wall, so that it may be the floor."""
        return not masks.grown(~self.ink, 2 * self.outline.widths.wall + 2).all()

    def is_a_negative(self) -> bool:
        """Whether the floor was surely taken for the walls."""
        widths, doors = self.outline.widths, len(self.outline.openings)
        is_massive = widths.wall > 2 * widths.corridor and (self.light_walls or doors < 2)
        return is_massive or (widths.are_blocks and self.ink_under_marks() > 0.7)

    def likelihood(self) -> tuple[bool, ...]:
        """Evidence that the right colour was taken as the wall, strongest first."""
        (wall, corridor), doors = self.outline.widths, len(self.outline.openings)
        has_ends = doors == 2 or bool(self.inner_marks)
        return wall <= 1.5 * corridor, not self.outline.cropped, has_ends, doors <= 2


def find_drawing(views: Iterable[View], groups: Grouping) -> Drawing:
    """The maze of the likeliest view."""
    drawings = []
    for view in views:
        mazes = find_mazes(view.ink.mask, view.ink.clean, groups)
        if mazes and not (drawing := Drawing(view, mazes)).is_a_negative():
            drawings.append(drawing)
            if all(drawing.likelihood()) or (drawing.is_plain and not drawing.outline.openings):
                break
    if not drawings:
        raise Refusal(say("picture-no-maze"))
    return max(drawings, key=Drawing.likelihood)
