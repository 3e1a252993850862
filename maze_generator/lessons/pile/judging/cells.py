"""The steps `Cell` and `setup`: check a new cell, then the grid that setup() builds."""

from itertools import product
from typing import Any

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging.grid import Grid, find_cells, name
from maze_generator.lessons.pile.judging.maze_sketch import Case, MazeSketch
from maze_generator.lessons.pile.judging.values import shown
from maze_generator.messages import say
from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading.hooks import accepts

_CELLS_ACROSS = (2, 3, 5, 6, 9, 15)  # along the longer side of the window
_MAX_CELLS_AT_OWN_W = 300  # beyond this, trying the sketch's own w adds only time
_MAX_CELLS = 1_500


def check_cell(sketch: MazeSketch) -> None:
    kind = sketch.find_cell_class()
    if kind is None:
        raise Fault("missing-class", name="Cell")
    cell, other = _two_cells(sketch, kind)
    for attribute in ("i", "j", "walls", "visited"):
        if not hasattr(cell, attribute):
            raise Fault("cell-attribute", name=attribute)
    if not isinstance(cell.walls, list | tuple) or list(map(bool, cell.walls)) != [True] * 4:
        raise Fault("cell-walls", found=shown(cell.walls))
    if cell.walls is other.walls and isinstance(cell.walls, list):
        raise Fault("cell-shared")
    if cell.visited:
        raise Fault("cell-visited", found=shown(cell.visited))


def _two_cells(sketch: MazeSketch, kind: type) -> list[Any]:
    """Make two cells. If the constructor cannot be called directly, take two from the grid."""
    given = (1, 2, 40) if accepts(kind, 3) else (1, 2)
    try:
        cells = [sketch.call(kind, *given) for _ in range(2)]
    except Exception:
        sketch.set_up()
        if len(cells := find_cells(sketch)) < 4:
            raise
        return cells[1:3]  # setup() may have opened the first and the last, as doors
    i, j = getattr(cells[0], "i", None), getattr(cells[0], "j", None)
    if None not in (i, j) and (i, j) not in ((2, 1), (1, 2)):
        raise Fault("cell-position", call=f"{kind.__name__}{given}", i=shown(i), j=shown(j))
    return cells


def check_setup(sketch: MazeSketch) -> None:
    """Check the grid that setup() builds, and choose the grid sizes that later steps will try."""
    sketch.load()
    if "setup" not in sketch.hooks:
        raise Fault("missing-function", name="setup")
    sketch.set_up()
    own = _checked_grid(sketch)
    _check_current_is_global(sketch)
    own_w = sketch.program.namespace.get("w")
    sizes = _other_sizes(sketch, own, own_w) if isinstance(own_w, int) and own_w > 0 else {}
    if len(own.positions) <= _MAX_CELLS_AT_OWN_W or not sizes:
        sizes[own.cols, own.rows] = Case(None, own.cols, own.rows, 0)
    sketch.sizes = sorted(sizes.values(), key=lambda case: case.cols * case.rows)
    if len(sizes) == 1:
        if len(own.positions) > _MAX_CELLS:
            raise Fault("grid-too-large", count=len(own.positions), limit=_MAX_CELLS)
        sketch.remarks.append(say("check-one-size"))


def _other_sizes(sketch: MazeSketch, own: Grid, own_w: int) -> dict[tuple[int, int], Case]:
    longer = max(own.cols, own.rows) * own_w
    shorter = min(own.cols, own.rows) * own_w
    sizes = {}
    for w in {max(1, min(longer // across, shorter)) for across in _CELLS_ACROSS}:
        sketch.case = Case(w, own.cols * own_w // w, own.rows * own_w // w, 0)
        try:
            sketch.load(sketch.case.knobs)
            sketch.set_up()
        except (UsageError, SystemExit):  # w cannot be set, or not to this value
            continue
        grid = _checked_grid(sketch)
        sizes[grid.cols, grid.rows] = Case(w, grid.cols, grid.rows, 0)
    sketch.case = None
    return sizes


def _checked_grid(sketch: MazeSketch) -> Grid:
    cells = find_cells(sketch)
    if not cells:
        sketch.blame_if_unwritten(sketch.program.namespace.get("setup"))
        raise Fault("grid-empty")
    if not all(isinstance(cell.i, int) and isinstance(cell.j, int) for cell in cells):
        raise Fault("grid-not-whole")
    grid, window = Grid(cells), sketch.host
    seen = set()
    for position in grid.positions:
        if position in seen:
            raise Fault("grid-twice", cell=name(position))
        seen.add(position)
    cols, rows = grid.cols, grid.rows
    w = getattr(cells[0], "w", None)
    if isinstance(w, int) and w > 0:
        own_w = sketch.program.namespace.get("w", w)
        if w != own_w and window.width // w != cols:
            raise Fault("grid-cell-size", found=w, w=shown(own_w))
        # A sketch may keep a margin, or let its last cells overhang, if cols and rows say so.
        declared = sketch.find("cols"), sketch.find("rows")
        if declared != (cols, rows) and (window.width // w, window.height // w) != (cols, rows):
            is_declared = all(isinstance(each, int) and each > 0 for each in declared)
            cols, rows = declared if is_declared else (window.width // w, window.height // w)
    if (cols, rows) != (grid.cols, grid.rows):
        raise Fault("grid-shape", cols=cols, rows=rows, found=f"{grid.cols}×{grid.rows}")
    for position in product(range(cols), range(rows)):
        if position not in seen:
            raise Fault("grid-gap", cell=name(position))
    return grid


def _check_current_is_global(sketch: MazeSketch) -> None:
    """Report a setup() that lacks `global current`, although it is draw() that crashes."""
    namespace = sketch.program.namespace
    code = getattr(namespace.get("setup"), "__code__", None)
    if code and "current" in code.co_varnames and not hasattr(namespace.get("current"), "walls"):
        try:
            sketch.call(sketch.hooks.get("draw", lambda: None))
        except Exception as error:  # any other error is for a later step to report
            is_unset = isinstance(error, NameError) and "'current'" in str(error)
            is_blank = isinstance(error, AttributeError) and error.obj is namespace.get("current")
            if is_unset or is_blank:
                raise Fault("current-local") from None
