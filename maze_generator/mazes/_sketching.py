"""`Maze.draw`: draw a maze with the functions of the sketch that calls it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from maze_generator.mazes._algorithm_names import match_name
from maze_generator.mazes._drawing import Drawing, Point, Stroke, block_rows
from maze_generator.mazes._grid import Position, true_cells
from maze_generator.messages import say

if TYPE_CHECKING:
    from maze_generator.mazes._maze import Maze

Colour = Any  # what fill() takes, or a tuple of its arguments

MAX_CELLS = 1_000_000
MARGIN = 10  # pixels round a maze that fills the window

# In this form, they mean the same in any colorMode(), and among p5's names.
_COLOURS = {
    "floor": "#FFFFFF",
    "wall": "#212530",
    "path": "#FFB02E",
    "start": "#2FBA74",
    "goal": "#F3605C",
}
_NAMES = """pushStyle popStyle fill noFill stroke noStroke strokeWeight strokeCap rectMode
    ellipseMode line rect circle beginShape vertex endShape CORNER CENTER CLOSE ROUND width
    height""".split()


class View:
    """Where a maze is on the canvas, in pixels. `w` is the distance between two cells."""

    def __init__(self, drawing: Drawing, box: Sequence[float], largest: float | None) -> None:
        self._drawing = drawing
        left, top, width, height = box
        w = min(width / drawing.width, height / drawing.height, largest or max(width, height))
        self.w: float = int(w) if w >= 2 else w  # whole pixels keep a square's walls sharp
        self._left = left + (width - self.w * drawing.width) // 2
        self._top = top + (height - self.w * drawing.height) // 2

    def centre(self, cell: Position) -> Point:
        return self._pixels([self._drawing.centre(cell)])[0]

    def outline(self, cell: Position) -> list[Point]:
        """The cell's corners, clockwise."""
        return self._pixels(self._drawing.outlines([cell])[0])

    def cell_at(self, x: float, y: float) -> Position | None:
        return self._drawing.cell_at((x - self._left) / self.w, (y - self._top) / self.w)

    def beyond(self, x: float, y: float) -> Position | None:
        """Near a side of the cell at this point, the cell on the other side of it. Else None."""
        if (cell := self.cell_at(x, y)) is None:
            return None
        shape = self._drawing.shape
        gaps = (
            (_gap((x, y), stroke), other)
            for other in shape.around(cell)
            if shape.has(other)
            for stroke in self.between(cell, other)
        )
        gap, other = min(gaps, default=(self.w, None))
        return other if gap < 0.2 * self.w else None

    def between(self, cell: Position, other: Position) -> list[Stroke]:
        """The lines of the side that two cells share."""
        side = self._drawing.shape.around(cell).index(other)
        return [self._line(stroke) for stroke in self._drawing.side(cell, side)]

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        left, top, w = self._left, self._top, self.w
        return [(left + x * w, top + y * w) for x, y in points]

    def _line(self, stroke: Stroke) -> Stroke:
        left, top, w = self._left, self._top, self.w
        return left + stroke[0] * w, top + stroke[1] * w, left + stroke[2] * w, top + stroke[3] * w


def draw(
    maze: "Maze",
    names: Mapping[str, Any],
    box: Sequence[float | None],
    path: Sequence[Position],
    fills: Mapping[Position, Colour],
    colours: Mapping[str, Colour],
    largest: float | None,
) -> View:
    """`names` are the sketch's built-in ones."""
    if not names.keys() >= set(_NAMES):
        raise RuntimeError(say("draw-outside-a-sketch"))
    if maze.cols * maze.rows > MAX_CELLS:
        raise ValueError(say("too-big-to-draw", cells=maze.cols * maze.rows, most=MAX_CELLS))
    pen = SimpleNamespace(**{name: names[name] for name in _NAMES})
    colours = _COLOURS | {match_name(x, _COLOURS, "no-such-colour"): colours[x] for x in colours}
    left, top = (MARGIN if each is None else each for each in box[:2])
    width = pen.width - left - MARGIN if box[2] is None else box[2]
    height = pen.height - top - MARGIN if box[3] is None else box[3]
    view = View(maze._drawing, (left, top, max(1, width), max(1, height)), largest)
    pen.pushStyle()
    try:
        pen.rectMode(pen.CORNER)
        pen.ellipseMode(pen.CENTER)
        pen.strokeCap(pen.ROUND)
        _draw_floor(pen, view, colours["floor"], fills)
        _draw_path(pen, view, path, colours["path"])
        _draw_walls(pen, view, maze, colours["wall"])
        _draw_ends(pen, view, maze, colours)
    finally:
        pen.popStyle()
    return view


def _draw_floor(pen: Any, view: View, floor: Colour, fills: Mapping[Position, Colour]) -> None:
    drawing, w = view._drawing, view.w
    shape = drawing.shape
    pen.noStroke()
    if shape.is_rectangle:
        pen.fill(*_arguments(floor))
        pen.rect(view._left, view._top, w * shape.cols, w * shape.rows)
    else:
        fills = {**dict.fromkeys(true_cells(shape.cells), floor), **fills}
    if shape.name == "square":
        for colour, (x, y) in zip(
            fills.values(), view._pixels(drawing.centres(list(fills))), strict=True
        ):
            pen.fill(*_arguments(colour))
            pen.rect(x - w / 2, y - w / 2, w, w)
        return
    pen.strokeWeight(1)
    for colour, corners in zip(fills.values(), drawing.outlines(list(fills)), strict=True):
        pen.fill(*_arguments(colour))
        pen.stroke(*_arguments(colour))  # or a seam would show between two slanted sides
        pen.beginShape()
        for point in view._pixels(corners):
            pen.vertex(*point)
        pen.endShape(pen.CLOSE)


def _draw_path(pen: Any, view: View, path: Sequence[Position], colour: Colour) -> None:
    pen.stroke(*_arguments(colour))
    pen.strokeWeight(max(2, view.w / 8))
    points = view._pixels(view._drawing.path(path)) if len(path) else []
    for start, end in pairwise(points):
        pen.line(*start, *end)


def _draw_walls(pen: Any, view: View, maze: "Maze", colour: Colour) -> None:
    w = view.w
    if maze.solid is not None:
        pen.noStroke()
        pen.fill(*_arguments(colour))
        for row, begin, end in block_rows(maze.solid):
            pen.rect(view._left + begin * w, view._top + row * w, (end - begin) * w, w)
        return
    pen.stroke(*_arguments(colour))
    pen.strokeWeight(max(1, round(w / 14)))
    for stroke in view._drawing.walls(maze.walls):
        pen.line(*view._line(stroke))


def _draw_ends(pen: Any, view: View, maze: "Maze", colours: Mapping[str, Colour]) -> None:
    side = max(7, view.w / 2)
    pen.noStroke()
    pen.fill(*_arguments(colours["goal"]))
    for x, y in map(view.centre, maze.goals):
        pen.rect(x - side / 2, y - side / 2, side, side)
    pen.fill(*_arguments(colours["start"]))
    pen.circle(*view.centre(maze.start), side)


def _arguments(colour: Colour) -> Sequence[Any]:
    return colour if isinstance(colour, tuple | list) else (colour,)


def _gap(point: Point, stroke: Stroke) -> float:
    """The distance from a point to the nearest point of a stroke."""
    (x, y), (x1, y1, x2, y2) = point, stroke
    share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / dist((x1, y1), (x2, y2)) ** 2
    share = min(1, max(0, share))
    return dist(point, (x1 + share * (x2 - x1), y1 + share * (y2 - y1)))
