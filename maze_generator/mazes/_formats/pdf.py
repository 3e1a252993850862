"""Write worksheets: A4 pages of mazes, then their solutions at the back."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.page_layout import MARGIN, MM, Layout, Place, best_layout
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution, solve
from maze_generator.messages import say

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

MAX_SIDE = 1000  # a cell is then a fifth of a millimetre wide
MAX_CELLS = 2_000_000  # in all the pages of one file

Sheet = tuple[Maze, Solution | None]


def check_fits(cols: int, rows: int, count: int = 1) -> None:
    if max(cols, rows) > MAX_SIDE or cols * rows * count > MAX_CELLS:
        raise ValueError(say("too-much-for-a-pdf", side=MAX_SIDE, cells=MAX_CELLS))


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    check_fits(maze.cols, maze.rows)
    write_worksheets(file, [(maze, solution or solve(maze))])


def write_unsolved(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    check_fits(maze.cols, maze.rows)
    write_worksheets(file, [(maze, None)], answers=False)


def write_worksheets(
    file: BinaryIO, sheets: Iterable[Sheet], per_page: int = 1, answers: bool = True
) -> None:
    """Write the pages of the mazes, then of their solutions. All mazes must have the same size."""
    from reportlab.pdfgen.canvas import Canvas  # slow to import, and seldom needed

    numbered = list(enumerate(sheets, 1))
    first, _ = numbered[0][1]
    layout = best_layout(first.cols, first.rows, per_page)
    # `invariant` leaves the date out, so that a seed always gives the same file.
    canvas = Canvas(file, pagesize=layout.page, invariant=True)
    canvas.setTitle(say("worksheets-title"))
    canvas.setCreator("maze_generator")
    for solved in (False, True) if answers else (False,):
        for begin in range(0, len(numbered), per_page):
            _draw_page(canvas, layout, numbered[begin : begin + per_page], solved)
    canvas.save()


def _draw_page(
    canvas: "Canvas", layout: Layout, sheets: list[tuple[int, Sheet]], solved: bool
) -> None:
    width, height = layout.page
    first, last = sheets[0][0], sheets[-1][0]
    title = _title(first, solved)
    if last > first:
        key = "worksheet-solutions" if solved else "worksheet-mazes"
        title = say(key, first=first, last=last)
    canvas.bookmarkPage(title)
    canvas.addOutlineEntry(title, title)
    canvas.setFillColorRGB(*_rgb_fractions(style.WALL))
    canvas.setFont("Helvetica-Bold", 20)
    canvas.drawString(MARGIN, height - 22 * MM, title)
    canvas.setFont("Helvetica", 11)
    if not solved:
        canvas.drawRightString(
            width - MARGIN, height - 22 * MM, say("worksheet-name", blank="_" * 30)
        )
    canvas.drawString(MARGIN, height - 30 * MM, say("worksheet-task"))
    for place, (number, (maze, solution)) in zip(layout.places, sheets, strict=False):
        caption = _caption(maze) if len(layout.places) == 1 else f"{number}.  {_caption(maze)}"
        _draw_caption(canvas, place, caption, _answer(solution) if solved else "")
        _draw_maze(canvas, place, f"walls{number}", maze, solution if solved else None)
    canvas.showPage()


def _title(number: int, solved: bool) -> str:
    return say("worksheet-solution" if solved else "worksheet-maze", number=number)


def _answer(solution: Solution | None) -> str:
    return say("worksheet-moves", moves=solution.moves) if solution else say("worksheet-shut")


def _draw_caption(canvas: "Canvas", place: Place, *lines: str) -> None:
    canvas.setFont("Helvetica", 9)
    for index, line in enumerate(lines):
        canvas.drawCentredString(place.middle, place.bottom - (7 + 4 * index) * MM, line)


def _draw_maze(
    canvas: "Canvas", place: Place, name: str, maze: Maze, solution: Solution | None
) -> None:
    if not canvas.hasForm(name):  # stored once, shown on two pages
        canvas.beginForm(name, -1, -1, maze.cols + 1, maze.rows + 1)
        _draw_walls(canvas, maze)
        canvas.endForm()
    canvas.saveState()
    # From here, (0, 0) is the maze's top left, and a cell is one unit wide.
    canvas.translate(
        place.middle - place.cell * maze.cols / 2, place.bottom + place.cell * maze.rows
    )
    canvas.scale(place.cell, -place.cell)
    canvas.doForm(name)
    if solution is not None:
        _draw_path(canvas, solution)
    _draw_ends(canvas, maze)
    canvas.restoreState()


def _caption(maze: Maze) -> str:
    """What someone needs to make this maze again."""
    parts = [say("worksheet-size", cols=maze.cols, rows=maze.rows)]
    if maze.seed is not None:
        parts.append(str(maze.algorithm))
        if maze.braid:
            parts.append(say("worksheet-braid", braid=maze.braid))
        parts.append(say("worksheet-seed", seed=maze.seed))
    return ", ".join(parts)


def _draw_walls(canvas: "Canvas", maze: Maze) -> None:
    thin = maze.solid is None
    canvas.setStrokeColorRGB(*_rgb_fractions(style.WALL))
    canvas.setLineWidth(style.WALL_WIDTH if thin else 1)
    canvas.setLineCap(2 if thin else 0)  # 2 is square: it fills the corners
    canvas.lines(list(style.wall_strokes(maze, doors=True)))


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
