"""The steps from `index` to `voisinage`: each function that draw() relies on, tried alone."""

import inspect
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import combinations, product
from typing import Any

from maze_generator.course.checks.cells import start
from maze_generator.course.checks.fault import Fault, blame_if_unwritten, shown
from maze_generator.course.checks.grid import SIDES, Grid, Spot, name, names, opposite
from maze_generator.course.checks.trial import Trial
from maze_generator.messages import say


def _small_grids(trial: Trial) -> Iterator[Grid]:
    """Between them, the first three sizes have corners, edges and a middle."""
    for case in trial.sizes[:3]:
        yield start(trial, case)


@contextmanager
def _testing(function: Callable[..., Any]) -> Iterator[None]:
    try:
        yield
    except Fault:
        blame_if_unwritten(inspect.unwrap(function))
        raise


def _whole(value: Any) -> int | None:
    with suppress(TypeError):
        return operator.index(value)
    return None


def _as_list(value: Any, function: str) -> list[Any]:
    if not hasattr(value, "__iter__"):
        raise Fault("not-a-list", name=function, found=shown(value))
    return list(value)


def check_index(trial: Trial) -> None:
    for grid in _small_grids(trial):
        index = trial.routine("index", grid.cells[0, 0])
        with _testing(index):
            for wanted, (i, j) in enumerate(grid.spots):
                if _whole(found := index(i, j)) != wanted:
                    picture = grid.picture({(i, j): "*"})
                    code = "index-float" if found == wanted else "index-inside"
                    raise Fault(code, picture, i=i, j=j, found=shown(found), wanted=wanted)
            for i, j in product(range(-1, grid.cols + 1), range(-1, grid.rows + 1)):
                if (i, j) not in grid.cells and (found := index(i, j)) not in (-1, None):
                    raise Fault("index-outside", grid.picture(), i=i, j=j, found=shown(found))


def check_neighbours(trial: Trial) -> None:
    for grid in _small_grids(trial):
        places = {spot: place for place, spot in enumerate(grid.spots)}
        for spot, cell in grid.cells.items():
            neighbours = trial.routine("checkVoisin", cell, about_cell=True)
            wanted = sorted(places[other] for other in grid.neighbours(spot))
            with _testing(neighbours):
                found = _as_list(neighbours(), "checkVoisin")
                if len(found) != len(wanted) or set(map(_whole, found)) != set(wanted):
                    picture = grid.picture({spot: "*"})
                    values = {"cell": name(spot), "found": shown(found), "wanted": wanted}
                    raise Fault("neighbours", picture, **values)


def check_remove_walls(trial: Trial) -> None:
    for grid in _small_grids(trial):
        for spot in grid.spots:
            for side, other in grid.around(spot):
                _try_removal(trial, grid, spot, side, other)


def _try_removal(trial: Trial, grid: Grid, a: Spot, side: int, b: Spot) -> None:
    """Exactly two faces must fall: first with every wall up, then with every other wall down."""
    remove = trial.routine("removeWalls", grid.cells[a], about_cell=True)
    between = {(a, side), (b, opposite(side))}
    near = {a, b, *grid.neighbours(a), *grid.neighbours(b)}
    faces = list(product(sorted(near), range(4)))
    for others_stand in (True, False):
        for spot in near:
            cell = grid.cells[spot]
            walls = [others_stand or (spot, each) in between for each in range(4)]
            cell.walls = type(cell.walls)(walls)
        with _testing(remove):
            remove(grid.cells[b])
            for face in sorted(faces, key=lambda face: face not in between):
                stands = grid.has_wall(*face)
                if stands != (others_stand and face not in between):
                    code = (
                        "wall-stays"
                        if face in between
                        else "wall-rises"
                        if stands
                        else "wall-falls"
                    )
                    wall = say(f"check-{SIDES[face[1]]}-wall", cell=name(face[0]))
                    picture = grid.picture({a: "a", b: "b"})
                    raise Fault(code, picture, a=name(a), b=name(b), wall=wall)
    for spot in near:
        grid.cells[spot].walls = type(grid.cells[spot].walls)([True] * 4)


def check_unvisited(trial: Trial) -> None:
    for grid in _small_grids(trial):
        centre = grid.cols // 2, grid.rows // 2
        for spot in ((0, 0), centre):
            around = grid.neighbours(spot)
            for count in range(len(around) + 1):
                for visited in combinations(around, count):
                    _try_unvisited(trial, grid, spot, visited)


def _try_unvisited(trial: Trial, grid: Grid, spot: Spot, visited: tuple[Spot, ...]) -> None:
    for each, cell in grid.cells.items():
        cell.visited = each == spot or each in visited
    around = grid.neighbours(spot)
    indices = [grid.spots.index(each) for each in around]
    wanted = [each for each in around if each not in visited]
    unvisited = trial.routine("voisinage", grid.cells[spot])
    spots = {id(cell): each for each, cell in grid.cells.items()}
    with _testing(unvisited):
        found = _as_list(unvisited(list(indices)), "voisinage")
        if any(id(each) not in spots for each in found):
            raise Fault("not-cells", indices=indices, found=shown(found))
        if (given := sorted(spots[id(each)] for each in found)) != sorted(wanted):
            picture = grid.picture(dict.fromkeys([spot, *visited], "v"))
            values = {"indices": indices, "found": names(given), "wanted": names(sorted(wanted))}
            raise Fault("unvisited", picture, **values)
