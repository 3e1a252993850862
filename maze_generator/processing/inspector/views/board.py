"""Draw a grid: thick walls, numbered axes, and the marks that the variables put on it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import hypot

from maze_generator.processing.api.constants import NAMES
from maze_generator.processing.inspector.recording.grids import Cell, Grid
from maze_generator.processing.inspector.recording.marks import Mark
from maze_generator.processing.inspector.recording.scene import Scene
from maze_generator.processing.inspector.views.widgets import (
    CENTER,
    DIM,
    RIGHT,
    Box,
    Pen,
    arrow,
    plate,
    write,
)

FLOOR, WALL, BLOCK = 0xFFFAF8F2, 0xFF14161F, 0xFF4A5270
# By role, in the order in which they are drawn. Each variable takes the next colour of its role.
COLORS = {
    "visited": (0xFFD9CCF5, 0xFFBFE5CF, 0xFFC4DDF7),
    "frontier": (0xFFFFC933, 0xFFFFA9C2, 0xFF8FE0E6),
    "path": (0xFF1668DC, 0xFF0E9655, 0xFFB44BD1),
    "arrows": (0xFF7A4A12,),
    "numbers": (0xFF14161F,),
    "here": (0xFFE5322D, 0xFFF07F00, 0xFF008C99),
}
VALUE, COST, _DARK_SQUARE = 0xFFFFDDB0, 0xFF9A7B4F, 0xFFE3DDCC
AXIS = 26
RIM = 6  # of floor round the grid, against which its outer walls show
_SMALLEST_TEXT = 9
_MOST_SQUARES = 1000  # of a chequered board


class Board:
    def __init__(self, pen: Pen, room: Box, grid: Grid) -> None:
        self._pen, self._box, self._grid = pen, room.fitted(grid.cols, grid.rows), grid
        self._side = self._box.width / grid.cols
        self._written: set[Cell] = set()

    def draw(self, marks: list[tuple[Mark, int]], scene: Scene) -> None:
        grid = self._grid
        self._draw_floor()
        self._fill(grid.values if grid.is_a_maze and not grid.has_costs else (), VALUE)
        for mark, color in marks:
            if mark.role in ("visited", "frontier"):
                self._fill(mark.cells, color)
        if grid.has_costs:
            self._shade_costs()
        self._fill(grid.blocks, BLOCK)
        self._draw_lines()
        for mark, color in marks:
            self._draw_mark(mark, color)
        # Texts come last, since they must be read over a path. A cell has room for one.
        for mark, _ in marks[::-1]:
            if mark.role == "numbers":
                self._write({cell: f"{x:.4g}" for cell, x in mark.values.items()})
        values = {cell: scene.describer.brief(x).strip("'") for cell, x in grid.values.items()}
        self._write(values, in_corner=any(mark.role == "numbers" for mark, _ in marks))
        for mark, _ in marks:
            if mark.role == "path" and not grid.is_a_maze and not grid.values:
                self._write({cell: str(number) for number, cell in enumerate(mark.cells, 1)})
        self._draw_axes()

    def _draw_floor(self) -> None:
        grid = self._grid
        plate(self._pen, self._box.inset(-RIM, -RIM), FLOOR, 0)
        if not (grid.is_a_maze or grid.has_costs) and grid.cols * grid.rows <= _MOST_SQUARES:
            cells = ((col, row) for col in range(grid.cols) for row in range(grid.rows))
            self._fill((cell for cell in cells if sum(cell) % 2), _DARK_SQUARE)

    @property
    def _wall_thickness(self) -> float:
        return max(1.5, min(7.0, self._side / 7))

    def _draw_mark(self, mark: Mark, color: int) -> None:
        pen, side = self._pen, self._side
        pen.noFill()
        pen.stroke(color)
        pen.strokeCap(NAMES["PROJECT"])  # round ends are several times slower to draw
        if mark.role == "path":
            self._draw_path(list(mark.cells), color)
        elif mark.role == "here":
            pen.strokeWeight(max(2.0, side / 11))
            for cell in mark.cells:
                pen.circle(*self._centre(cell), max(8.0, 0.72 * side))
        elif mark.role == "arrows" and side >= _SMALLEST_TEXT:
            pen.noStroke()
            pen.fill(color)
            for cell, parent in mark.values.items():
                self._draw_arrow(cell, parent)

    def _centre(self, cell: Cell) -> tuple[float, float]:
        return self._box.x + (cell[0] + 0.5) * self._side, self._box.y + (
            cell[1] + 0.5
        ) * self._side

    def _fill(self, cells: Iterable[Cell], color: int) -> None:
        pen, (left, top, *_), side = self._pen, self._box, self._side
        pen.noStroke()
        pen.fill(color)
        for row, start, end in _runs(cells, self._grid.cols):  # they overlap, so that no seam shows
            pen.rect(left + start * side, top + row * side, (end - start) * side, side + 0.5)

    def _shade_costs(self) -> None:
        """The dearer a cell, the darker. Its rim keeps the colour of the marks."""
        pen, side, costs = self._pen, self._side, self._grid.values
        least, most = min(costs.values(), default=0), max(costs.values(), default=0)
        pen.noStroke()
        for cell, cost in costs.items():
            if cost > least:
                x, y = self._centre(cell)
                pen.fill(COST, 60 + 170 * (cost - least) // (most - least))
                pen.rect(x - 0.36 * side, y - 0.36 * side, 0.72 * side, 0.72 * side)

    def _draw_lines(self) -> None:
        """The walls or, if there are none, thin lines between the cells."""
        pen, grid, (left, top, width, height), side = self._pen, self._grid, self._box, self._side
        pen.noStroke()
        if not grid.walls and side >= _SMALLEST_TEXT:
            pen.fill(WALL, 50)
            for col in range(1, grid.cols):
                pen.rect(left + col * side - 0.5, top, 1.0, height)
            for row in range(1, grid.rows):
                pen.rect(left, top + row * side - 0.5, width, 1.0)
        walls, thick = grid.walls.items(), self._wall_thickness
        across = [cell for cell, bits in walls if bits & 1]
        across += [(col, row + 1) for (col, row), bits in walls if bits & 4]
        down = [(row, col) for (col, row), bits in walls if bits & 8]
        down += [(row, col + 1) for (col, row), bits in walls if bits & 2]
        left, top = left - thick / 2, top - thick / 2
        pen.fill(WALL)
        for row, start, end in _runs(across, grid.cols):
            pen.rect(left + start * side, top + row * side, (end - start) * side + thick, thick)
        for col, start, end in _runs(down, grid.rows):
            pen.rect(left + col * side, top + start * side, thick, (end - start) * side + thick)

    def _draw_path(self, cells: list[Cell], color: int) -> None:
        pen, side, joins = self._pen, self._side, self._grid.joins
        weight = max(2.0, min(9.0, side / 5)) * (1 if self._grid.is_a_maze else 0.5)
        pen.strokeWeight(weight)
        joined = set()
        for a, b in pairwise(cells):
            if joins(a, b):
                joined |= {a, b}
                pen.line(*self._centre(a), *self._centre(b))
        pen.noStroke()
        pen.fill(color)
        dot = weight * (1.8 if side > 2 * _SMALLEST_TEXT else 1)
        for cell in cells:
            if dot > weight or cell not in joined:
                x, y = self._centre(cell)
                pen.rect(x - dot / 2, y - dot / 2, dot, dot)

    def _draw_arrow(self, cell: Cell, parent: Cell) -> None:
        """A head on the edge of the cell, which leaves its middle to a number."""
        (x, y), (parent_x, parent_y) = self._centre(cell), self._centre(parent)
        if length := hypot(parent_x - x, parent_y - y):
            unit = self._side / length
            across, down = unit * (parent_x - x), unit * (parent_y - y)
            x, y, half = x + 0.36 * across, y + 0.36 * down, 0.13
            tip = x + 0.26 * across, y + 0.26 * down
            self._pen.triangle(
                *tip, x - half * down, y + half * across, x + half * down, y - half * across
            )

    def _write(self, texts: dict[Cell, str], *, in_corner: bool = False) -> None:
        pen, side = self._pen, self._side
        size = min(30.0, 0.5 * side, 1.4 * side / max(1, *map(len, texts.values()), 1))
        if (size := size * (0.6 if in_corner else 1)) < _SMALLEST_TEXT:
            return
        pen.textSize(size)
        pen.noStroke()
        shift = 0.36 * side if in_corner else 0
        for cell in texts if in_corner else texts.keys() - self._written:
            x, y = (each - shift for each in self._centre(cell))
            width = pen.textWidth(texts[cell])
            pen.fill(VALUE if in_corner else FLOOR, 200)
            pen.rect(x - width / 2 - 2, y - 0.45 * size, width + 4, 0.9 * size, 4.0)
            pen.fill(WALL)
            pen.text(texts[cell], x - width / 2, y + 0.32 * size)
        self._written.update(() if in_corner else texts)

    def _draw_axes(self) -> None:
        pen, box, grid, side = self._pen, self._box, self._grid, self._side
        every = next((each for each in (1, 2, 5, 10, 20) if each * side >= 24), 50)
        for col in range(0, grid.cols, every):
            if box.x <= (x := self._centre((col, 0))[0]) <= box.right:  # a mask leaves some out
                write(pen, str(col), Box(x - 20, box.y - AXIS, 40, AXIS - RIM), DIM, CENTER, 16)
        for row in range(0, grid.rows, every):
            if box.y <= (y := self._centre((0, row))[1]) <= box.bottom:
                write(pen, str(row), Box(box.x - 44 - RIM, y - side / 2, 40, side), DIM, RIGHT, 16)


def draw_sample(pen: Pen, box: Box, role: str, color: int) -> None:
    """For the legend: one cell with a mark on it."""
    plate(pen, box, color if role in ("visited", "frontier", "block", "value") else FLOOR, 3)
    if role == "numbers":
        write(pen, "1", box, color, CENTER, 0.8 * box.height)
    elif role == "path":
        plate(pen, box.inset(0, 0.38 * box.height), color, 0)
    elif role == "arrows":
        arrow(pen, box.x + box.width / 2, box.middle, box.width / 4, 0, color)
    elif role == "here":
        pen.noFill()
        pen.stroke(color)
        pen.strokeWeight(3.0)
        pen.circle(box.x + box.width / 2, box.middle, 0.65 * box.width)


def _runs(cells: Iterable[Cell], length: int) -> Iterator[tuple[int, int, int]]:
    """The row, the start and the end of each run of cells: they are far fewer to draw."""
    rows: dict[int, bytearray] = defaultdict(lambda: bytearray(length))
    for col, row in cells:
        rows[row][col] = 1
    for row, flags in rows.items():
        for run in re.finditer(b"\x01+", flags):
            yield row, *run.span()
