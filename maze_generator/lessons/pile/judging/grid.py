"""A student's grid, read without calling their code, and drawn in text."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from maze_generator.course.verdict import Figure
from maze_generator.lessons.pile.judging.maze_sketch import Case, MazeSketch
from maze_generator.messages import say

Position = tuple[int, int]  # column and row
Passage = tuple[Position, Position]

SIDES = ("top", "right", "bottom", "left")  # in the order of `walls`
_MOVES = ((0, -1), (1, 0), (0, 1), (-1, 0))
# For each wall of a cell: where it starts, from the top left corner, and its stroke in an SVG path.
_STROKES = ((0, 0, "h1"), (1, 0, "v1"), (0, 1, "h1"), (0, 0, "v1"))
_MAX_PICTURE_SIDE = 18  # columns or rows: more would not fit a terminal


def beside(position: Position, side: int) -> Position:
    return position[0] + _MOVES[side][0], position[1] + _MOVES[side][1]


def opposite(side: int) -> int:
    return (side + 2) % 4


def _side(position: Position, neighbour: Position) -> int:
    return _MOVES.index((neighbour[0] - position[0], neighbour[1] - position[1]))


def _walls(cell: Any) -> list[bool]:
    """A cell's walls as four booleans, even if draw() has replaced the list by something else."""
    walls = getattr(cell, "walls", None)
    return [*map(bool, walls if isinstance(walls, list | tuple) else ()), *[False] * 4][:4]


def _is_visited(cell: Any) -> bool:
    return bool(getattr(cell, "visited", False))


def name(position: Position) -> str:
    return f"({position[0]},{position[1]})"


def names(positions: Sequence[Position]) -> str:
    return " ".join(map(name, positions)) or say("check-none")


def wall_name(position: Position, side: int) -> str:
    return say(f"check-{SIDES[side]}-wall", cell=name(position))


def find_cells(sketch: MazeSketch) -> list[Any]:
    """The sketch's list of cells: `grid`, or the longest such list under any other name."""
    lists = [sketch.find("grid"), *sketch.program.namespace.values()]
    found = [each for each in lists if type(each) is list and each and hasattr(each[0], "walls")]
    return max(found, key=len, default=[])


def set_up_grid(sketch: MazeSketch, case: Case) -> "Grid":
    """Run setup() in a sketch that is loaded for `case`, and record the grid's real size."""
    sketch.set_up()
    grid = Grid(find_cells(sketch))
    sketch.case = replace(case, cols=grid.cols, rows=grid.rows)
    return grid


class Grid:
    """The student's cells, by position. It holds the live objects, so it sees later changes."""

    def __init__(self, cells: list[Any]) -> None:
        self.positions: list[Position] = [(cell.i, cell.j) for cell in cells]  # by index
        self.cells = dict(zip(self.positions, cells, strict=True))
        self.cols = max(i for i, _ in self.positions) + 1
        self.rows = max(j for _, j in self.positions) + 1

    def around(self, position: Position) -> Iterator[tuple[int, Position]]:
        """Each side that has a neighbour, with that neighbour."""
        for side in range(4):
            if (other := beside(position, side)) in self.cells:
                yield side, other

    def neighbours(self, position: Position) -> list[Position]:
        return [other for _, other in self.around(position)]

    def has_wall(self, position: Position, side: int) -> bool:
        return bool(self.cells[position].walls[side])

    def is_open(self, a: Position, b: Position) -> bool:
        """Whether one of these two neighbours, at least, has lost the wall between them."""
        side = _side(a, b)
        return not (self.has_wall(a, side) and self.has_wall(b, opposite(side)))

    def frozen(self, closing: Iterable[Passage] = ()) -> "Grid":
        """A snapshot of the grid, in which the passages of `closing` are closed again."""
        copy = Grid(
            [
                SimpleNamespace(i=i, j=j, walls=_walls(cell), visited=_is_visited(cell))
                for (i, j), cell in self.cells.items()
            ]
        )
        for a, b in closing:
            copy.cells[a].walls[_side(a, b)] = copy.cells[b].walls[_side(b, a)] = True
        return copy

    def figure(self, *, with_our_pile: bool) -> Figure:
        """Each cell draws its own side of a wall, as in the sketch."""
        floor = [f"M{i} {j}h1v1h-1z" for (i, j), cell in self.cells.items() if _is_visited(cell)]
        walls = dict.fromkeys(
            f"M{i + x} {j + y}{stroke}"
            for (i, j), cell in self.cells.items()
            for (x, y, stroke), stands in zip(_STROKES, _walls(cell), strict=True)
            if stands
        )
        key = "report-maze-with-our-pile" if with_our_pile else "report-maze"
        caption = say(key, visited=len(floor), cells=len(self.cells))
        return Figure(self.cols, self.rows, "".join(floor), "".join(walls), caption)

    def picture(self, marks: Mapping[Position, str] | None = None) -> str:
        """The walls, with a mark in some cells. A wall that only one cell still has is dotted."""
        if max(self.cols, self.rows) > _MAX_PICTURE_SIDE:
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

    def _wall(self, position: Position, side: int, looks: Sequence[str]) -> str:
        faces = [(position, side), (beside(position, side), opposite(side))]
        standing = [self.has_wall(*face) for face in faces if face[0] in self.cells]
        return looks[any(standing) + all(standing)]
