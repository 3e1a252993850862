"""A student's grid, read without their help, and drawn in text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from maze_generator.course.checks.trial import Trial
from maze_generator.messages import say

Spot = tuple[int, int]  # column and row
Passage = tuple[Spot, Spot]

SIDES = ("top", "right", "bottom", "left")  # in the order of `walls`
_MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_MOST_DRAWN = 18  # columns or rows: more would not fit a terminal


def beside(spot: Spot, side: int) -> Spot:
    return spot[0] + _MOVES[side][0], spot[1] + _MOVES[side][1]


def opposite(side: int) -> int:
    return (side + 2) % 4


def name(spot: Spot) -> str:
    return f"({spot[0]},{spot[1]})"


def names(spots: Sequence[Spot]) -> str:
    return " ".join(map(name, spots)) or say("check-none")


def find_cells(trial: Trial) -> list[Any]:
    """The list `grid`; under another name, the longest list of cells."""
    lists = [trial.find("grid"), *trial.program.namespace.values()]
    found = [each for each in lists if type(each) is list and each and hasattr(each[0], "walls")]
    return max(found, key=len, default=[])


class Grid:
    """The cells by position. Walls are read when asked for, so they are always today's."""

    def __init__(self, cells: list[Any]) -> None:
        self.spots: list[Spot] = [(cell.i, cell.j) for cell in cells]  # by index
        self.cells = dict(zip(self.spots, cells, strict=True))
        self.cols = max(i for i, _ in self.spots) + 1
        self.rows = max(j for _, j in self.spots) + 1

    def around(self, spot: Spot) -> Iterator[tuple[int, Spot]]:
        """Each side that has a neighbour, with that neighbour."""
        for side in range(4):
            if (other := beside(spot, side)) in self.cells:
                yield side, other

    def neighbours(self, spot: Spot) -> list[Spot]:
        return [other for _, other in self.around(spot)]

    def has_wall(self, spot: Spot, side: int) -> bool:
        return bool(self.cells[spot].walls[side])

    def picture(self, marks: Mapping[Spot, str] | None = None) -> str:
        """The walls, with a mark in some cells. A wall that only one cell still has is dotted."""
        if max(self.cols, self.rows) > _MOST_DRAWN:
            return ""
        marks, columns = marks or {}, range(self.cols)
        lines = ["   " + "".join(f"{i:>3} " for i in columns)]
        for j in range(self.rows + 1):
            tops = (self._wall((i, j), 0, ("   ", "...", "---")) for i in columns)
            lines.append("   +" + "+".join(tops) + "+")
            if j < self.rows:
                row = (
                    f"{self._wall((i, j), 3, ' :|')} {marks.get((i, j), ' ')} "
                    for i in range(self.cols + 1)
                )
                lines.append(f"{j:>2} " + "".join(row))
        if any("." in line or ":" in line for line in lines):
            lines.append(say("check-dotted"))
        return "\n".join(line.rstrip() for line in lines)

    def _wall(self, spot: Spot, side: int, looks: Sequence[str]) -> str:
        faces = [(spot, side), (beside(spot, side), opposite(side))]
        standing = [self.has_wall(*face) for face in faces if face[0] in self.cells]
        return looks[any(standing) + all(standing)]
