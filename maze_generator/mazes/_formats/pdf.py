"""Write worksheets: one maze on each A4 page, then the solutions at the back."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from maze_generator.mazes._formats import style
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution, solve
from maze_generator.messages import say

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

MAX_SIDE = 1000  # a cell is then a fifth of a millimetre wide
MAX_CELLS = 2_000_000  # in all the pages of one file

MM = 72 / 25.4  # a PDF counts in points, from the bottom left
WIDTH, HEIGHT = 210 * MM, 297 * MM
MARGIN, HEADER, FOOTER = 16 * MM, 38 * MM, 26 * MM
MAX_CELL_SIZE = 25 * MM


def check_fits(cols: int, rows: int, count: int = 1) -> None:
    if max(cols, rows) > MAX_SIDE or cols * rows * count > MAX_CELLS:
        raise ValueError(say("too-much-for-a-pdf", side=MAX_SIDE, cells=MAX_CELLS))


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    check_fits(maze.cols, maze.rows)
    write_worksheets(file, [(maze, solution or solve(maze))])


def write_unsolved(file: BinaryIO, maze: Maze) -> None:
    check_fits(maze.cols, maze.rows)
    write_worksheets(file, [(maze, None)], answers=False)


def write_worksheets(
    file: BinaryIO, sheets: Iterable[tuple[Maze, Solution | None]], answers: bool = True
) -> None:
    from reportlab.pdfgen.canvas import Canvas  # slow to import, and seldom needed

    # `invariant` leaves the date out, so that a seed always gives the same file.
    canvas = Canvas(file, pagesize=(WIDTH, HEIGHT), invariant=True)
    canvas.setTitle(say("worksheets-title"))
    canvas.setCreator("maze_generator")
    at_the_back = []
    for number, (maze, solution) in enumerate(sheets, 1):
        canvas.beginForm(f"walls{number}")  # stored once, shown on two pages
        _draw_walls(canvas, maze)
        canvas.endForm()
        title, name = say("worksheet-maze", number=number), say("worksheet-name", blank="_" * 30)
        _draw_page(canvas, title, name, number, maze, None)
        if answers:
            at_the_back.append((number, maze, solution))
    for number, maze, solution in at_the_back:
        answer = say("worksheet-moves", moves=solution.moves) if solution else say("worksheet-shut")
        _draw_page(canvas, say("worksheet-solution", number=number), answer, number, maze, solution)
    canvas.save()


def _draw_page(
    canvas: "Canvas", title: str, note: str, number: int, maze: Maze, solution: Solution | None
) -> None:
    canvas.bookmarkPage(title)
    canvas.addOutlineEntry(title, title)
    canvas.setFillColorRGB(*_rgb_fractions(style.WALL))
    canvas.setFont("Helvetica-Bold", 20)
    canvas.drawString(MARGIN, HEIGHT - 22 * MM, title)
    canvas.setFont("Helvetica", 11)
    canvas.drawRightString(WIDTH - MARGIN, HEIGHT - 22 * MM, note)
    canvas.drawString(MARGIN, HEIGHT - 30 * MM, say("worksheet-task"))
    canvas.setFont("Helvetica", 9)
    canvas.drawString(MARGIN, 16 * MM, _caption(maze))
    canvas.doForm(f"walls{number}")
    _use_cell_coordinates(canvas, maze)
    if solution is not None:
        _draw_path(canvas, solution)
    _draw_ends(canvas, maze)
    canvas.showPage()


def _caption(maze: Maze) -> str:
    """What someone needs to make this maze again."""
    parts = [say("worksheet-size", cols=maze.cols, rows=maze.rows)]
    if maze.seed is not None:
        parts.append(str(maze.algorithm))
        if maze.braid:
            parts.append(say("worksheet-braid", braid=maze.braid))
        parts.append(say("worksheet-seed", seed=maze.seed))
    return ", ".join(parts)


def _use_cell_coordinates(canvas: "Canvas", maze: Maze) -> None:
    """Centre the maze, with (0, 0) at its top left and a cell one unit wide."""
    room = HEIGHT - HEADER - FOOTER
    cell = min((WIDTH - 2 * MARGIN) / maze.cols, room / maze.rows, MAX_CELL_SIZE)
    canvas.translate((WIDTH - cell * maze.cols) / 2, FOOTER + (room + cell * maze.rows) / 2)
    canvas.scale(cell, -cell)


def _draw_walls(canvas: "Canvas", maze: Maze) -> None:
    _use_cell_coordinates(canvas, maze)
    thin = maze.solid is None
    canvas.setStrokeColorRGB(*_rgb_fractions(style.WALL))
    canvas.setLineWidth(style.WALL_WIDTH if thin else 1)
    canvas.setLineCap(2 if thin else 0)  # 2 is square: it fills the corners
    canvas.lines(list(style.wall_strokes(maze)))


def _draw_path(canvas: "Canvas", solution: Solution) -> None:
    canvas.setStrokeColorRGB(*_rgb_fractions(style.PATH))
    canvas.setLineWidth(style.PATH_WIDTH)
    canvas.setLineJoin(1)  # round
    line = canvas.beginPath()
    (col, row), *others = style.turns(solution.path)
    line.moveTo(col + 0.5, row + 0.5)
    for col, row in others:
        line.lineTo(col + 0.5, row + 0.5)
    canvas.drawPath(line)


def _draw_ends(canvas: "Canvas", maze: Maze) -> None:
    radius = style.MARK_RADIUS
    canvas.setFillColorRGB(*_rgb_fractions(style.GOAL))
    for col, row in maze.goals:
        canvas.rect(col + 0.5 - radius, row + 0.5 - radius, 2 * radius, 2 * radius, 0, fill=1)
    canvas.setFillColorRGB(*_rgb_fractions(style.start_colour(maze)))
    canvas.circle(maze.start[0] + 0.5, maze.start[1] + 0.5, radius, stroke=0, fill=1)


def _rgb_fractions(colour: style.Colour) -> tuple[float, float, float]:
    red, green, blue = colour
    return red / 255, green / 255, blue / 255
