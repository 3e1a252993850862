"""Draw the grid of a `Maze` that has a shape or a mask. The maze says where its lines go."""

from collections.abc import Iterable

from maze_generator.processing.api.constants import NAMES
from maze_generator.processing.inspector.recording.grids import Cell, Grid
from maze_generator.processing.inspector.views.board import FLOOR, RIM, WALL, Board
from maze_generator.processing.inspector.views.widgets import Box, Pen, plate

OUTSIDE = 0xFF8C93A8  # against which the outer walls show


class ShapedBoard(Board):
    def __init__(self, pen: Pen, room: Box, grid: Grid) -> None:
        super().__init__(pen, room, grid)
        self._drawing = grid.drawing
        self._box = room.fitted(self._drawing.width, self._drawing.height)
        self._side = self._box.width / self._drawing.width

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._box.x + x * self._side, self._box.y + y * self._side

    def _centre(self, cell: Cell) -> tuple[float, float]:
        return self._at(*self._drawing.centre(cell))

    def _draw_floor(self) -> None:
        plate(self._pen, self._box.inset(-RIM, -RIM), OUTSIDE, 0)
        self._fill(self._grid.walls, FLOOR)

    def _fill(self, cells: Iterable[Cell], color: int) -> None:
        pen = self._pen
        pen.fill(color)
        pen.stroke(color)  # so that no seam shows
        pen.strokeWeight(1.0)
        for corners in self._drawing.outlines([x for x in cells if x in self._grid.walls]):
            pen.beginShape()
            for corner in corners:
                pen.vertex(*self._at(*corner))
            pen.endShape(NAMES["CLOSE"])

    def _draw_lines(self) -> None:
        pen = self._pen
        pen.stroke(WALL)
        pen.strokeWeight(self._wall_thickness)
        pen.strokeCap(NAMES["ROUND"])
        for x1, y1, x2, y2 in self._drawing.walls(self._grid.wall_table):
            pen.line(*self._at(x1, y1), *self._at(x2, y2))

    def _draw_axes(self) -> None:
        if self._drawing.shape.name != "circle":  # rings have no straight rows to number
            super()._draw_axes()
