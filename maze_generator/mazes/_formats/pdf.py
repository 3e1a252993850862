"""Write worksheets: A4 pages of mazes, then their solutions at the back."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, BinaryIO

from maze_generator.mazes._drawing import Point
from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.page_layout import MARGIN, MM, Layout, Place, best_layout
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution, solve
from maze_generator.messages import say

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.pdfgen.pathobject import PDFPathObject

MAX_SIDE = 1000  # a cell is then a fifth of a millimetre wide
MAX_CELLS = 2_000_000  # in all the pages of one file

Sheet = tuple[Maze, Solution | None]


def check_fits(cols: int, rows: int, count: int = 1) -> None:
    if max(cols, rows) > MAX_SIDE or cols * rows * count > MAX_CELLS:
        raise ValueError(say("too-much-for-a-pdf", side=MAX_SIDE, cells=MAX_CELLS))


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    check_fits(*maze._shape.size)
    write_worksheets(file, [(maze, solution or solve(maze))])


def write_unsolved(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    check_fits(*maze._shape.size)
    write_worksheets(file, [(maze, None)], answers=False)


def write_worksheets(
    file: BinaryIO,
    sheets: Iterable[Sheet],
    per_page: int = 1,
    answers: bool = True,
    title: str = "",
) -> None:
    """Write the pages of the mazes, then of their solutions. All mazes must have the same shape."""
    from reportlab.pdfgen.canvas import Canvas  # slow to import, and seldom needed

    numbered = list(enumerate(sheets, 1))
    first, _ = numbered[0][1]
    layout = best_layout(first._drawing.width, first._drawing.height, per_page)
    # `invariant` leaves the date out, so that a seed always gives the same file.
    canvas = Canvas(file, pagesize=layout.page, invariant=True)
    canvas.setTitle(title or say("worksheets-title"))
    canvas.setCreator("maze_generator")
    for solved in (False, True) if answers else (False,):
        for begin in range(0, len(numbered), per_page):
            _draw_page(canvas, layout, numbered[begin : begin + per_page], solved, title)
    canvas.save()


def _draw_page(
    canvas: "Canvas", layout: Layout, sheets: list[tuple[int, Sheet]], solved: bool, title: str
) -> None:
    first, last = sheets[0][0], sheets[-1][0]
    name = say("worksheet-solution" if solved else "worksheet-maze", number=first)
    if last > first:
        name = say("worksheet-solutions" if solved else "worksheet-mazes", first=first, last=last)
    canvas.bookmarkPage(name)
    canvas.addOutlineEntry(name, name)
    task = say("worksheet-task")
    level, *other_levels = {maze.level for _, (maze, _) in sheets}
    if level and not other_levels:
        task = say("worksheet-task-at-level", level=level, task=task)
    _draw_header(canvas, layout, title, name, task, solved)
    for place, (number, (maze, solution)) in zip(layout.places, sheets, strict=False):
        caption = _caption(maze) if len(layout.places) == 1 else f"{number}.  {_caption(maze)}"
        _draw_caption(canvas, place, caption, _answer(solution) if solved else "")
        _draw_maze(canvas, place, f"walls{number}", maze, solution if solved else None)
    canvas.showPage()


def _draw_header(
    canvas: "Canvas", layout: Layout, title: str, name: str, task: str, solved: bool
) -> None:
    """The page's `name` is its heading, unless there is a title above it."""
    width, height = layout.page
    canvas.setFillColorRGB(*_rgb_fractions(style.WALL))
    if title:
        fitting = (width - 2 * MARGIN) / canvas.stringWidth(title, "Helvetica-Bold", 1)
        canvas.setFont("Helvetica-Bold", min(20, fitting))
        canvas.drawString(MARGIN, height - 17 * MM, title)
    name_at, task_at = (25, 31) if title else (22, 30)
    canvas.setFont("Helvetica-Bold", 12 if title else 20)
    canvas.drawString(MARGIN, height - name_at * MM, name)
    canvas.setFont("Helvetica", 11)
    if not solved:
        blank = say("worksheet-name", blank="_" * 30)
        canvas.drawRightString(width - MARGIN, height - name_at * MM, blank)
    canvas.drawString(MARGIN, height - task_at * MM, task)


def _answer(solution: Solution | None) -> str:
    return say("worksheet-moves", moves=solution.moves) if solution else say("worksheet-shut")


def _draw_caption(canvas: "Canvas", place: Place, *lines: str) -> None:
    canvas.setFont("Helvetica", 9)
    for index, line in enumerate(lines):
        canvas.drawCentredString(place.middle, place.bottom - (7 + 4 * index) * MM, line)


def _draw_maze(
    canvas: "Canvas", place: Place, name: str, maze: Maze, solution: Solution | None
) -> None:
    width, height = maze._drawing.width, maze._drawing.height
    if not canvas.hasForm(name):  # stored once, shown on two pages
        canvas.beginForm(name, -1, -1, width + 1, height + 1)
        _draw_tint(canvas, maze)
        _draw_walls(canvas, maze)
        canvas.endForm()
    canvas.saveState()
    # From here, (0, 0) is the maze's top left, and a cell is one unit wide.
    canvas.translate(place.middle - place.cell * width / 2, place.bottom + place.cell * height)
    canvas.scale(place.cell, -place.cell)
    canvas.doForm(name)
    if solution is not None:
        _draw_path(canvas, maze._drawing.path(solution.path))
    _draw_ends(canvas, maze)
    canvas.restoreState()


def _caption(maze: Maze) -> str:
    """What someone needs to make this maze again."""
    parts = [maze._shape.in_words()]
    if maze.seed is not None:
        parts.append(str(maze.algorithm))
        if maze.braid:
            parts.append(say("worksheet-braid", braid=maze.braid))
        if maze.level:
            parts.append(say("worksheet-level", level=maze.level))
        parts.append(say("worksheet-seed", seed=maze.seed))
    return ", ".join(parts)


def _draw_tint(canvas: "Canvas", maze: Maze) -> None:
    if maze._shape.mask is not None:
        canvas.setFillColorRGB(*_rgb_fractions(style.TINT))
        canvas.drawPath(_joined(canvas, style.tinted_cells(maze)), stroke=0, fill=1)


def _draw_walls(canvas: "Canvas", maze: Maze) -> None:
    thin = maze.solid is None
    canvas.setStrokeColorRGB(*_rgb_fractions(style.WALL))
    canvas.setLineWidth(style.WALL_WIDTH if thin else 1)
    butt, rounded, square = range(3)  # the last two fill the corners
    canvas.setLineCap(rounded if maze.shape != "square" else square if thin else butt)
    canvas.lines(list(style.wall_strokes(maze, doors=True)))


def _draw_path(canvas: "Canvas", points: list[Point]) -> None:
    canvas.setStrokeColorRGB(*_rgb_fractions(style.PATH))
    canvas.setLineWidth(style.PATH_WIDTH)
    canvas.setLineJoin(1)  # round
    canvas.drawPath(_joined(canvas, [points]))


def _joined(canvas: "Canvas", lines: Iterable[list[Point]]) -> "PDFPathObject":
    path = canvas.beginPath()
    for first, *others in lines:
        path.moveTo(*first)
        for point in others:
            path.lineTo(*point)
    return path


def _draw_ends(canvas: "Canvas", maze: Maze) -> None:
    radius = style.MARK_RADIUS
    canvas.setFillColorRGB(*_rgb_fractions(style.GOAL))
    start, *goals = maze._drawing.centres([maze.start, *maze.goals])
    for x, y in goals:
        canvas.rect(x - radius, y - radius, 2 * radius, 2 * radius, 0, fill=1)
    canvas.setFillColorRGB(*_rgb_fractions(style.start_colour(maze)))
    canvas.circle(*start, radius, stroke=0, fill=1)


def _rgb_fractions(colour: style.Colour) -> tuple[float, float, float]:
    red, green, blue = colour
    return red / 255, green / 255, blue / 255
