"""`generate`: check the request, lay out the buffers, and run a generator on them."""

import hashlib
import random
from numbers import Real
from typing import NamedTuple

import numpy as np

from maze_generator.mazes import _fast, _generators
from maze_generator.mazes._carving import DICE_BITS, FRAME
from maze_generator.mazes._grid import CLOSED, Position, check_size, whole
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._names import choose
from maze_generator.mazes._steps import NOWHERE, OnStep, Record, Step


class _Generator(NamedTuple):
    function: _fast.Algorithm
    notes: int  # numbers of working memory, for each cell
    effort: int  # time for each cell, roughly, where the backtracker takes 1
    wanders: bool = False


_GENERATORS = {
    "backtracker": _Generator(_generators.backtracker, notes=1, effort=1),
    "kruskal": _Generator(_generators.kruskal, notes=3, effort=3),
    "prim": _Generator(_generators.prim, notes=1, effort=2),
    "wilson": _Generator(_generators.wilson, notes=1, effort=4, wanders=True),
    "aldous-broder": _Generator(_generators.aldous_broder, notes=0, effort=25, wanders=True),
    "hunt-and-kill": _Generator(_generators.hunt_and_kill, notes=0, effort=1),
    "growing-tree": _Generator(_generators.growing_tree, notes=0, effort=2),
    "eller": _Generator(_generators.eller, notes=3, effort=2),
    "sidewinder": _Generator(_generators.sidewinder, notes=0, effort=1),
    "binary-tree": _Generator(_generators.binary_tree, notes=0, effort=1),
    "division": _Generator(_generators.division, notes=0, effort=1),
    "corners": _Generator(_generators.corners, notes=3, effort=3),
}
GENERATORS = tuple(_GENERATORS)


def generate(
    cols: int,
    rows: int,
    algorithm: str = "backtracker",
    seed: int | None = None,
    *,
    braid: float = 0.0,
    on_step: OnStep = None,
) -> Maze:
    """Make a maze. The same arguments and seed always give the same maze.

    With no seed, one is drawn from the `random` module and kept in `maze.seed`.
    `braid`, from 0 to 1, is the chance that a dead end is opened into a loop.
    `on_step` is called with each `Step`, in order.
    """
    cols, rows = whole(cols, "cols"), whole(rows, "rows")
    check_size(cols, rows)
    algorithm = choose(algorithm, GENERATORS, "generator")
    seed = random.randrange(1_000_000) if seed is None else whole(seed, "seed")
    braid = _chance(braid)

    generator = _GENERATORS[algorithm]
    if generator.wanders and min(cols, rows) == 1:
        # A corridor is the only maze of this shape, and a random walk needs length² steps for it.
        generator = _GENERATORS["backtracker"]
    work = max(cols, rows) ** 2 if generator.wanders else cols * rows

    framed = np.full((rows + 2, cols + 1), FRAME, np.uint8)
    framed[1:-1, :-1] = CLOSED
    grid = (framed.ravel(), cols, rows, np.array([_scramble(seed)], np.int64))
    record = _recorder(on_step, stride=cols + 1)
    notes = np.zeros(framed.size * generator.notes, np.int32)
    _fast.run(generator.function, *grid, notes, work=work * generator.effort, record=record)
    del notes
    if braid:
        chance = round(braid * _generators.CERTAIN)
        _fast.run(_generators.open_dead_ends, *grid, chance, work=cols * rows, record=record)

    maze = Maze(framed[1:-1, :-1])
    maze.algorithm, maze.seed, maze.braid = algorithm, seed, braid
    return maze


def _chance(braid: object) -> float:
    if not isinstance(braid, Real) or not 0 <= float(braid) <= 1:
        raise ValueError(f"braid is a chance from 0 to 1, such as 0.5, not {braid!r}.")
    return float(braid)


def _scramble(seed: int) -> int:
    """The first state of the dice. Unscrambled, seeds 1, 2 and 3 would start alike."""
    return int.from_bytes(hashlib.sha256(b"%d" % seed).digest()[: DICE_BITS // 8])


def _recorder(on_step: OnStep, stride: int) -> Record:
    if on_step is None:
        return None

    def position(cell: int) -> Position:
        return cell % stride, cell // stride - 1

    return lambda kind, cell, other, _: on_step(
        Step(kind, position(cell), None if other == NOWHERE else position(other))
    )
