"""The steps from `index` to `voisinage`: check each function that draw() relies on."""

import inspect
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import combinations, product
from typing import Any

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging.grid import (
    Grid,
    Position,
    name,
    names,
    opposite,
    set_up_grid,
    wall_name,
)
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.values import shown


def _small_grids(sketch: MazeSketch) -> Iterator[Grid]:
    """Set up the three smallest grids. Together they have corners, edges and inner cells."""
    for case in sketch.sizes[:3]:
        sketch.case = case
        sketch.load(case.knobs, case.seed)
        yield set_up_grid(sketch, case)


@contextmanager
def _faults_located_in(sketch: MazeSketch, function: Callable[..., Any]) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        sketch.blame_if_unwritten(inspect.unwrap(function))
        fault.in_function(inspect.unwrap(function))
        raise


def _as_int(value: Any) -> int | None:
    with suppress(TypeError):
        return operator.index(value)
    return None


def _as_list(value: Any, function: str) -> list[Any]:
    if not hasattr(value, "__iter__"):
        raise Fault("not-a-list", name=function, found=shown(value))
    return list(value)


def check_index(sketch: MazeSketch) -> None:
    for grid in _small_grids(sketch):
        index = sketch.find_function("index", grid.cells[0, 0])
        with _faults_located_in(sketch, index):
            for wanted, (i, j) in enumerate(grid.positions):
                if _as_int(found := index(i, j)) != wanted:
                    picture = grid.picture({(i, j): "*"})
                    code = "index-float" if found == wanted else "index-inside"
                    raise Fault(code, picture, i=i, j=j, found=shown(found), wanted=wanted)
            for i, j in product(range(-1, grid.cols + 1), range(-1, grid.rows + 1)):
                if (i, j) not in grid.cells and (found := index(i, j)) not in (-1, None):
                    raise Fault("index-outside", grid.picture(), i=i, j=j, found=shown(found))


def check_neighbours(sketch: MazeSketch) -> None:
    for grid in _small_grids(sketch):
        index_of = {position: index for index, position in enumerate(grid.positions)}
        for position, cell in grid.cells.items():
            neighbours = sketch.find_function("checkVoisin", cell, about_cell=True)
            wanted = sorted(index_of[other] for other in grid.neighbours(position))
            with _faults_located_in(sketch, neighbours):
                found = _as_list(neighbours(), "checkVoisin")
                if len(found) != len(wanted) or set(map(_as_int, found)) != set(wanted):
                    picture = grid.picture({position: "*"})
                    values = {"cell": name(position), "found": shown(found), "wanted": wanted}
                    raise Fault("neighbours", picture, **values)


def check_remove_walls(sketch: MazeSketch) -> None:
    for grid in _small_grids(sketch):
        for position in grid.positions:
            for side, other in grid.around(position):
                _try_removal(sketch, grid, position, side, other)


def _try_removal(sketch: MazeSketch, grid: Grid, a: Position, side: int, b: Position) -> None:
    """Check that both cells lose the wall between them, and that no other wall changes."""
    remove = sketch.find_function("removeWalls", grid.cells[a], about_cell=True)
    between = {(a, side), (b, opposite(side))}
    near = {a, b, *grid.neighbours(a), *grid.neighbours(b)}
    faces = list(product(sorted(near), range(4)))
    for others_stand in (True, False):
        for position in near:
            cell = grid.cells[position]
            walls = [others_stand or (position, each) in between for each in range(4)]
            cell.walls = type(cell.walls)(walls)
        with _faults_located_in(sketch, remove):
            remove(grid.cells[b])
            for face in sorted(faces, key=lambda face: face not in between):
                stands = grid.has_wall(*face)
                if stands != (others_stand and face not in between):
                    changed = "wall-rises" if stands else "wall-falls"
                    code = "wall-stays" if face in between else changed
                    picture, wall = grid.picture({a: "a", b: "b"}), wall_name(*face)
                    raise Fault(code, picture, a=name(a), b=name(b), wall=wall)
    for position in near:
        grid.cells[position].walls = type(grid.cells[position].walls)([True] * 4)


def check_unvisited(sketch: MazeSketch) -> None:
    for grid in _small_grids(sketch):
        centre = grid.cols // 2, grid.rows // 2
        for position in ((0, 0), centre):
            around = grid.neighbours(position)
            for count in range(len(around) + 1):
                for visited in combinations(around, count):
                    _try_unvisited(sketch, grid, position, visited)


def _try_unvisited(
    sketch: MazeSketch, grid: Grid, position: Position, visited: tuple[Position, ...]
) -> None:
    for each, cell in grid.cells.items():
        cell.visited = each == position or each in visited
    around = grid.neighbours(position)
    indices = [grid.positions.index(each) for each in around]
    wanted = [each for each in around if each not in visited]
    unvisited = sketch.find_function("voisinage", grid.cells[position])
    positions = {id(cell): each for each, cell in grid.cells.items()}
    with _faults_located_in(sketch, unvisited):
        found = _as_list(unvisited(list(indices)), "voisinage")
        if any(id(each) not in positions for each in found):
            raise Fault("not-cells", indices=indices, found=shown(found))
        if (given := sorted(positions[id(each)] for each in found)) != sorted(wanted):
            picture = grid.picture(dict.fromkeys([position, *visited], "v"))
            values = {"indices": indices, "found": names(given), "wanted": names(sorted(wanted))}
            raise Fault("unvisited", picture, **values)
