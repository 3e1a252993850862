"""Find the grid that a program holds: a `Maze`, a graph, a list of cells, a matrix or a board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref

Cell = tuple[int, int]  # column and row, as the panel draws them

SIDES = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}  # the bit of the wall in each direction
MOST_CELLS = 40_000

_COORDINATES = [  # column first. Which of i and j is the column is for the user to see, and swap
    ("i", "j"),
    ("colonne", "ligne"),
    ("col", "ligne"),
    ("col", "lig"),
    ("col", "row"),
    ("column", "row"),
    ("x", "y"),
]
COORDINATE_NAMES = {name for pair in _COORDINATES for name in pair}
_SIDE_NAMES = {
    **dict.fromkeys("n nord north haut top up".split(), 1),
    **dict.fromkeys("e est east droite right".split(), 2),
    **dict.fromkeys("s sud south bas bottom down".split(), 4),
    **dict.fromkeys("o w ouest west gauche left".split(), 8),
}
_WALLS = "walls", "murs"
_VISITED = "visited visite visitee visité visitée vu vue marque marquee seen".split()
_BLOCKS = "#", "█", "X", "*", "1", 1  # what a matrix may have for a wall, likeliest first
_FLOORS = 0, None, "", " ", ".", "0", -1
_MOST_KINDS = 6  # of values in a matrix that has walls. With more, 1 is only a number
_COSTS = re.compile(r"(?i)(?<![a-z])(co[uû]t|cost|poids|weight)")  # in the name of a matrix
_SPARSEST = 4  # a graph has at least one cell in so many of its rectangle


@dataclass
class Grid:
    """`form` is "maze", "graph", "cells" (which know their place), or "rows" (a list of lists)."""

    ref: Ref
    form: str
    cols: int
    rows: int
    is_turned: bool = False  # `i`, or the first index of a list of lists, is not as usual
    walls: dict[Cell, int] = field(default_factory=dict)  # sums of SIDES
    blocks: set[Cell] = field(default_factory=set)
    block: Any = None  # the value that a matrix has for one
    values: dict[Cell, Any] = field(default_factory=dict)  # a matrix's, but for floor and blocks
    visited: set[Cell] = field(default_factory=set)
    visited_name: str = ""
    places: dict[Ref, Cell] = field(default_factory=dict)  # of the cells and of their walls
    lists: set[Ref] = field(default_factory=set)  # the grid's own list, and its rows
    has_i_and_j: bool = False
    has_costs: bool = False  # its `values` are what each cell costs
    drawing: Any = None  # of a `Maze` that is not a rectangle of squares: it knows the geometry
    wall_table: bytes = b""  # that maze's walls, row after row. `walls` has a bit for each side

    @property
    def is_a_maze(self) -> bool:
        return bool(self.walls or self.blocks)

    def has(self, cell: Cell) -> bool:
        if self.drawing:
            return cell in self.walls
        return 0 <= cell[0] < self.cols and 0 <= cell[1] < self.rows

    def joins(self, a: Cell, b: Cell) -> bool:
        """Whether a straight passage joins two cells or, on a bare board, a short jump does."""
        if self.drawing:
            around = self.drawing.shape.around(a) if a in self.walls else []
            return b in around and not self.walls[a] >> around.index(b) & 1
        move = b[0] - a[0], b[1] - a[1]
        if not self.is_a_maze:
            return 0 < max(map(abs, move)) <= 2
        if sorted(map(abs, move)) == [0, 2]:  # as when a matrix is carved, two cells at a time
            middle = a[0] + move[0] // 2, a[1] + move[1] // 2
            return self.joins(a, middle) and self.joins(middle, b)
        if move not in SIDES or a in self.blocks or b in self.blocks:
            return False
        back = SIDES[-move[0], -move[1]]
        return not (self.walls.get(a, 0) & SIDES[move] or self.walls.get(b, 0) & back)

    def disagreements(self) -> int:
        """How many walls only one of two neighbours has: many, if the grid is read turned."""
        return sum(
            bool(walls & bit) != bool(self.walls[beyond] & SIDES[-across, -down])
            for (col, row), walls in self.walls.items()
            for (across, down), bit in SIDES.items()
            if (beyond := (col + across, row + down)) in self.walls
        )


def candidates(moment: Moment) -> list[Ref]:
    """What may be a grid: mazes, the last changed first, dictionaries, then lists by size."""
    refs = list(moment.named)
    mazes = [ref for ref in refs if moment.shape(ref) == "maze"]
    mazes.sort(key=lambda ref: -moment.node(ref).changed_at(moment.step))
    graphs = [ref for ref in refs if moment.shape(ref) == "dict"]
    in_use = {x for call, _ in moment.calls if graphs for x in call.arguments if type(x) is Ref}
    graphs.sort(key=lambda ref: (ref not in in_use, -moment.node(ref).times[0]))
    lists = [ref for ref in refs if moment.shape(ref) in ("list", "tuple", "array")]
    return mazes + graphs + sorted(lists, key=lambda ref: -len(moment.node(ref).latest))


def read(moment: Moment, ref: Ref, *, is_turned: bool = False) -> Grid | None:
    items = moment.items(ref)
    if moment.shape(ref) == "maze":
        return _of_maze(ref, *items)
    if moment.shape(ref) == "dict":
        return _of_graph(moment, ref, is_turned)
    if any(moment.node(each).has_shrunk for each in (ref, *items[:9]) if type(each) is Ref):
        return None  # stacks or queues, which only happen to be of one length
    rows = rows_of(moment, ref)
    first = rows[0][0] if rows else items[0] if items else None
    if moment.shape(first) == "object":
        grid = _of_objects(moment, ref, rows or [items], is_turned)
    else:
        grid = _of_matrix(moment, ref, rows, is_turned) if rows else None
    if grid and rows and moment.shape(ref) != "array":
        grid.lists.update(each for each in items if type(each) is Ref)
    return grid


def update(grid: Grid, moment: Moment, changed: set[Ref]) -> Grid | None:
    """The grid at another moment. Of a list of cells, only those that differ are read again."""
    if not changed.isdisjoint(grid.lists):
        return read(moment, grid.ref, is_turned=grid.is_turned)
    cells = {grid.places[ref] for ref in changed if ref in grid.places}
    for ref, cell in list(grid.places.items()) if cells else ():
        if cell in cells and moment.shape(ref) == "object":
            _read_cell(grid, moment, ref, moment.fields(ref), cell)
    return grid


def rows_of(moment: Moment, ref: Ref) -> list[Sequence[Any]]:
    """The rows of a list of lists, of a list of strings or of an array. Empty if it is none."""
    items = moment.items(ref)
    rows: list[Sequence[Any]] = []
    if moment.shape(ref) == "array":
        with suppress(TypeError, ValueError):
            shape, letter, data = items
            rows = memoryview(data).cast(letter, shape).tolist() if len(shape) == 2 else []  # type: ignore[assignment]
    elif len(items) > 1 and all(
        type(x) is str or moment.shape(x) in ("list", "tuple") for x in items
    ):
        rows = list(map(moment.items, items))
    widths = set(map(len, rows))
    return (
        rows
        if len(widths) == 1 and min(widths) > 1 and len(rows) * min(widths) <= MOST_CELLS
        else []
    )


def coordinates(fields: dict[str, Any], *, is_turned: bool) -> Cell | None:
    for col, row in _COORDINATES:
        if type(fields.get(col)) is type(fields.get(row)) is int:
            cell = fields[col], fields[row]
            return cell[::-1] if is_turned and col == "i" else cell
    return None


def by_cell(rows: list[Sequence[Any]], *, is_turned: bool) -> Iterator[tuple[Cell, Any]]:
    for outer, row in enumerate(rows):
        for inner, value in enumerate(row):
            yield (outer, inner) if is_turned else (inner, outer), value


def _of_maze(
    ref: Ref,
    cols: int,
    rows: int,
    walls: bytes,
    solid: bytes,
    start: Cell,
    goals: Sequence[Cell],
    drawing: Any,
) -> Grid | None:
    if cols * rows > MOST_CELLS:
        return None
    grid = Grid(ref, "maze", cols, rows, lists={ref})
    cells = [(col, row) for row in range(rows) for col in range(cols)]
    if solid:
        grid.blocks = {cell for cell, is_solid in zip(cells, solid, strict=True) if is_solid}
    else:
        grid.walls = dict(zip(cells, walls, strict=True))
    if not drawing.shape.is_rectangle:
        grid.drawing, grid.wall_table = drawing, walls
        grid.blocks = {cell for cell in cells if not drawing.shape.has(cell)}
        grid.walls = {cell: x for cell, x in grid.walls.items() if cell not in grid.blocks}
    return grid


def _of_graph(moment: Moment, ref: Ref, is_turned: bool) -> Grid | None:
    walls = walls_of_graph(moment, ref, is_turned)
    if len(walls) < 2 or not walls_of_graph(_last_moment(moment, ref), ref, is_turned):
        return None  # lists that are empty at first may be meant for something else
    cols, rows = (max(axis) + 1 for axis in zip(*walls, strict=True))
    if cols * rows > min(MOST_CELLS, _SPARSEST * len(walls)):
        return None
    grid = Grid(ref, "graph", cols, rows, is_turned, walls)
    grid.blocks = {(col, row) for col in range(cols) for row in range(rows)} - walls.keys()
    grid.lists = {ref, *(each for each in moment.items(ref) if type(each) is Ref)}
    return grid


def walls_of_graph(moment: Moment, ref: Ref, is_turned: bool = False) -> dict[Cell, int]:
    """Empty unless each key is a cell, and its value holds only cells that touch it."""
    walls, items, order = {}, moment.items(ref), -1 if is_turned else 1
    for cell, held in zip(items[::2], items[1::2], strict=False):
        if type(cell) is not tuple or list(map(type, cell)) != [int, int] or min(cell) < 0:
            return {}
        x, y = cell
        sides = {(x + a, y + b): SIDES[(b, a) if is_turned else (a, b)] for a, b in SIDES}
        is_a_collection = moment.shape(held) in ("list", "tuple", "set")
        if not is_a_collection or not sides.keys() >= (opens_on := set(moment.items(held))):
            return {}
        walls[cell[::order]] = sum(bit for other, bit in sides.items() if other not in opens_on)
    return walls


def _last_moment(moment: Moment, ref: Ref) -> Moment:
    return Moment(moment.timeline, min(moment.node(ref).died, moment.timeline.last))


def _of_objects(
    moment: Moment, ref: Ref, rows: list[Sequence[Any]], is_turned: bool
) -> Grid | None:
    grid = Grid(ref, "cells" if len(rows) == 1 else "rows", 0, 0, is_turned, lists={ref})
    if len(rows[0]) > MOST_CELLS:
        return None
    for place, each in by_cell(rows, is_turned=is_turned):
        if moment.shape(each) != "object":
            return None
        fields = moment.fields(each)
        if cell := coordinates(fields, is_turned=is_turned):
            grid.form, grid.has_i_and_j = "cells", "i" in fields and "j" in fields
        elif grid.form == "cells":
            return None
        _read_cell(grid, moment, each, fields, cell or place)
    cells = set(grid.places.values())
    across, down = zip(*cells, strict=True)
    grid.cols, grid.rows = max(across) + 1, max(down) + 1
    shortest = min(grid.cols, grid.rows)
    is_filled = len(cells) > grid.cols * grid.rows - shortest  # or its last line is being made
    is_sound = len(cells) == len(rows) * len(rows[0]) and min(*across, *down) == 0
    return grid if is_filled and is_sound and (shortest > 1 or grid.walls) else None


def _read_cell(grid: Grid, moment: Moment, ref: Ref, fields: dict[str, Any], cell: Cell) -> None:
    grid.places[ref] = cell
    walls: Any = fields.get(_WALLS[0]) or fields.get(_WALLS[1])
    if shape := moment.shape(walls):
        if type(walls) is Ref:
            grid.places[walls] = cell
        if shape == "dict":
            sides = (str(name).lower() for name, is_up in moment.fields(walls).items() if is_up)
            grid.walls[cell] = sum(_SIDE_NAMES.get(name, 0) for name in sides)
        elif shape in ("list", "tuple") and len(up := moment.items(walls)) == 4:
            grid.walls[cell] = bool(up[0]) + 2 * bool(up[1]) + 4 * bool(up[2]) + 8 * bool(up[3])
    name = grid.visited_name = grid.visited_name or next((x for x in _VISITED if x in fields), "")
    if fields.get(name):
        grid.visited.add(cell)
    else:
        grid.visited.discard(cell)


def _of_matrix(moment: Moment, ref: Ref, rows: list[Sequence[Any]], is_turned: bool) -> Grid | None:
    counts = Counter(value for row in rows for value in row)
    if min(len(rows), len(rows[0])) < 3 or not set(map(type, counts)) <= {
        int,
        bool,
        str,
        type(None),
    }:
        return None
    final = rows_of(_last_moment(moment, ref), ref)
    kinds = counts | Counter(value for row in final for value in row)
    size = (len(rows), len(rows[0])) if is_turned else (len(rows[0]), len(rows))
    grid = Grid(ref, "rows", *size, is_turned, lists={ref})
    first = Counter(value for row in _first_rows(moment, ref) for value in row)
    if _has_costs(moment, ref, set(kinds), set(first)):
        cells = dict(by_cell(rows, is_turned=is_turned))
        grid.values = {cell: value for cell, value in cells.items() if value != "#"}
        grid.blocks = cells.keys() - grid.values.keys()
        grid.block, grid.has_costs = "#" if grid.blocks else None, True
        return grid
    is_text = type(rows[0]) is str
    is_painted = first.keys() == {0, 1} and first[1] == counts[1] > 1  # only its floor has changed
    may_be_a_digit = len(kinds) <= _MOST_KINDS or is_painted
    blocks = [x for x in _BLOCKS if kinds[x] > 1 and (type(x) is str or may_be_a_digit)]
    if not blocks and type(rows[0]) is not list and type(moment.items(ref)[0]) in (str, tuple):
        return None  # words, or colours
    has_flags = not is_text and any(type(each) is bool for each in counts)
    grid.block = (True if has_flags else blocks[0]) if blocks else None
    floor = max(_FLOORS, key=lambda each: kinds[each])
    for cell, value in by_cell(rows, is_turned=is_turned):
        if blocks and value == grid.block:
            grid.blocks.add(cell)
        elif value != floor:
            grid.values[cell] = value
    return grid


def _first_rows(moment: Moment, ref: Ref) -> list[Sequence[Any]]:
    """A matrix's rows as they were first seen."""
    first = Moment(moment.timeline, moment.timeline.first)
    is_array = moment.shape(ref) == "array"
    return rows_of(first, ref) if is_array else list(map(first.items, moment.items(ref)))


def _has_costs(moment: Moment, ref: Ref, kinds: set[Any], first_kinds: set[Any]) -> bool:
    """Whether a matrix of numbers is named for costs, or has 1s but no floor between them."""
    is_array = moment.shape(ref) == "array"
    is_of_lists = is_array or moment.shape(moment.items(ref)[0]) == "list"  # tuples may be colours
    if not is_of_lists or {type(each) for each in kinds - {"#"}} != {int}:
        return False
    has_floor = not (kinds | first_kinds).isdisjoint(_FLOORS)  # a flood fill may leave none
    return bool(_COSTS.search(moment.named.get(ref, ""))) or (1 in kinds and not has_floor)
