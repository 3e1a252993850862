"""What the program's variables say about the cells of its grid: frontier, distances, parents..."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from math import inf
from typing import Any, NamedTuple

from maze_generator.processing.inspector.recording import grids
from maze_generator.processing.inspector.recording.cards import Card
from maze_generator.processing.inspector.recording.grids import Cell, Grid
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.timeline import MODULE

_PARENTS = "parent", "pere", "père", "precedent", "previous", "came_from"
_DISTANCES = "g", "dist", "distance", "cout", "cost"
_PLACES = "cell", "case", "pos", "position", "coord", "coords"
_PAIRS = ("ligne", "colonne"), ("row", "col"), ("i", "j"), ("x", "y")
_MOST_VARIABLES = 3


class Mark(NamedTuple):
    """`role` is "visited", "frontier", "path", "numbers", "arrows" or "here".

    A path's cells are in order; it is drawn only where a passage joins two of them.
    """

    name: str
    role: str
    cells: Sequence[Cell] = ()
    values: Mapping[Cell, Any] = {}  # each cell's number, or the cell that its arrow points to


class Places:
    """Which cell a value stands for. With `rows_first`, a pair of numbers is (row, column)."""

    def __init__(self, moment: Moment, grid: Grid, *, rows_first: bool) -> None:
        self.moment, self.grid, self.rows_first = moment, grid, rows_first

    def text(self, cell: Cell) -> str:
        return "({}, {})".format(*(cell[::-1] if self.rows_first else cell))

    def of(self, value: Any) -> Cell | None:
        """The cell that a pair of numbers or an object is."""
        moment, cell = self.moment, None
        if type(value) is Ref and value in self.grid.places:
            return self.grid.places[value] if moment.shape(value) == "object" else None
        if (shape := moment.shape(value)) == "object":
            fields = moment.fields(value)
            cell = grids.coordinates(fields, is_turned=self.rows_first)
            inner = next((fields[name] for name in _PLACES if name in fields), None)
            cell = cell or (self.of(inner) if type(inner) is tuple else None)
        elif shape in ("tuple", "list"):
            pair = moment.items(value)
            if len(pair) == 2 and type(pair[0]) is type(pair[1]) is int:
                cell = (pair[1], pair[0]) if self.rows_first else (pair[0], pair[1])
        return cell if cell and self.grid.has(cell) else None

    def within(self, value: Any) -> Cell | None:
        """Like `of`, but the cell may come with other values, as in `(distance, cell)`."""
        if (cell := self.of(value)) or self.moment.shape(value) not in ("tuple", "list"):
            return cell
        parts = self.moment.items(value)
        is_mixed = len(parts) < 5 and len({self.moment.shape(each) for each in parts}) > 1
        return next(filter(None, map(self.of, parts)), None) if is_mixed else None

    def all_of(self, elements: Sequence[Any]) -> list[Cell]:
        """Empty unless each element is a cell."""
        cells: list[Any] = list(takewhile(bool, map(self.within, elements)))
        return cells if len(cells) == len(elements) else []


def marks_of(places: Places, cards: list[Card]) -> list[Mark]:
    """In the order of the variables."""
    grid, moment = places.grid, places.moment
    found = [Mark(grid.visited_name, "visited", list(grid.visited))] * bool(grid.visited_name)
    is_between_frames = not moment.calls and moment.timeline.run_at(moment.step).hook == "draw"
    for card in cards:  # what a frame had only in passing would be a step behind
        if card.is_lively or not is_between_frames or card.name.split(".")[0] in moment.globals:
            found += _of_card(places, card)
    for ref, name in moment.named.items():
        if ref not in grid.lists and moment.shape(ref) in ("list", "array"):
            found += _of_matrix(places, name, ref)
    here = list(_variables(places))
    parents = {a: b for x in found if x.role == "arrows" for a, b in x.values.items()}
    if here and len(way := _way_back(here[0].cells[0], parents)) > 1:
        found.append(Mark(f"{here[0].name} →", "path", way))
    return [*found, *_of_calls(places), *here]


def _of_card(places: Places, card: Card) -> Iterator[Mark]:
    if not (cells := places.all_of(card.elements)):
        return
    kind, grid = card.habit.kind, places.grid
    if kind == "dict" and grid.form == "graph" and grids.walls_of_graph(places.moment, card.ref):
        return  # another maze, which says nothing of this one
    said = list(_of_values(places, card, cells)) if kind == "dict" else []
    is_path = len(cells) > 1 and all(grid.joins(*pair) for pair in pairwise(cells))
    if kind == "stack" or (kind == "list" and is_path and (grid.is_a_maze or card.is_lively)):
        yield Mark(
            card.name, "path", cells[::-1] if kind == "stack" or card.habit.is_reversed else cells
        )
    elif card.habit.loses_some or (kind == "list" and not card.is_lively):
        yield Mark(card.name, "frontier", cells)
    elif kind != "dict" or len(cells) < grid.cols * grid.rows - len(grid.blocks):
        has_objects = kind == "dict" and _has_objects(places.moment, card)
        yield from [Mark(card.name, "visited", cells)] * (has_objects or not said)
    yield from said


def _has_objects(moment: Moment, card: Card) -> bool:
    return moment.shape(moment.items(card.ref)[1]) == "object"


def _of_values(places: Places, card: Card, cells: list[Cell]) -> Iterator[Mark]:
    """What a dictionary says of each cell. If it holds objects, their attributes say it."""
    moment = places.moment
    held = moment.fields(card.ref)
    values = {cell: held[key] for cell, key in zip(cells, card.elements, strict=True)}
    if not _has_objects(moment, card) or moment.items(card.ref)[1] in places.grid.places:
        yield from _of_cell_values(places, card.name, values)
        return
    fields = {cell: moment.fields(x) for cell, x in values.items() if moment.shape(x) == "object"}
    for names in (_DISTANCES, _PARENTS):
        if name := next((each for each in names if each in fields.get(cells[0], ())), None):
            yield from _of_cell_values(places, name, {c: x.get(name) for c, x in fields.items()})


def _of_cell_values(places: Places, name: str, values: dict[Cell, Any]) -> Iterator[Mark]:
    known = {cell: x for cell, x in values.items() if x is not None and x not in (inf, -1)}
    kinds = set(map(type, known.values()))
    if kinds == {bool}:
        yield Mark(name, "visited", [cell for cell, flag in known.items() if flag])
    elif kinds and kinds <= {int, float}:
        yield Mark(name, "numbers", values=known)
    elif all(parents := [places.of(each) for each in known.values()]):
        yield Mark(name, "arrows", values=dict(zip(known, parents, strict=True)))


def _of_matrix(places: Places, name: str, ref: Ref) -> Iterator[Mark]:
    """Another matrix of the grid's size, such as `visited[ligne][colonne]`."""
    grid = places.grid
    if rows := grids.rows_of(places.moment, ref):
        usual = grid.is_turned if grid.form == "rows" else False
        for is_turned in (usual, not usual):
            size = (len(rows), len(rows[0])) if is_turned else (len(rows[0]), len(rows))
            if size == (grid.cols, grid.rows):
                values = dict(grids.by_cell(rows, is_turned=is_turned))
                yield from _of_cell_values(places, name, values)
                return


def _of_calls(places: Places) -> Iterator[Mark]:
    """Each recursive call's cell: its first argument that is one, or its first two numbers."""
    cells, name = [], ""
    for call, _ in places.moment.calls[::-1]:
        if call.is_recursive:
            numbers = tuple(each for each in call.arguments if type(each) is int)[:2]
            if cell := next(filter(None, map(places.of, (*call.arguments, numbers))), None):
                cells.append(cell)
                name = call.name
    if cells:
        yield Mark(f"{name}()", "path", cells)


def _variables(places: Places) -> Iterator[Mark]:
    """The variables that are a cell: those of the innermost calls, then those that have changed."""
    moment, seen = places.moment, set()
    scopes = [moment.variables(x.scope) for x, _ in moment.calls[:2] if x.name != MODULE]
    objects = (x for x in moment.globals.values() if moment.shape(x) == "object")
    owners = [each for each in objects if not places.of(each)]
    for scope in [*scopes, moment.globals][: bool(moment.calls) and places.grid.form == "rows"]:
        for names in _PAIRS:
            if cell := places.of(tuple(map(scope.get, names))):
                seen.add(cell)
                yield Mark(", ".join(names), "here", [cell])
                break
    for scope in (*scopes, moment.globals, *map(moment.fields, owners[:10])):
        for name, value in scope.items():
            if name != "self" and (cell := places.of(value)) and cell not in seen:
                seen.add(cell)
                yield Mark(name, "here", [cell])
                if len(seen) == _MOST_VARIABLES:
                    return


def _way_back(cell: Cell, parents: dict[Cell, Cell]) -> list[Cell]:
    way = {cell: None}
    while (cell := parents.get(cell, cell)) not in way:
        way[cell] = None
    return list(way)[::-1]
