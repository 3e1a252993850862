"""`generate`: check the request, lay out the buffers, and run a generator on them."""

import random
from numbers import Real
from typing import NamedTuple

import numpy as np

from maze_generator._arguments import WrongTypeError, as_int
from maze_generator.mazes import _fast, _generators, _levels, _row_generators
from maze_generator.mazes._algorithm_names import match_name
from maze_generator.mazes._graph import position_of, unpadded
from maze_generator.mazes._grid import Walls
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._random import first_state
from maze_generator.mazes._shapes import Shape, check_shape_size, new_shape
from maze_generator.mazes._shapes.masks import MaskSource, cut_out
from maze_generator.mazes._steps import NO_CELL, OnStep, Record, Step, check_on_step
from maze_generator.messages import say


class _Generator(NamedTuple):
    function: _fast.Algorithm
    scratch: int  # numbers of working memory, for each cell
    cost: int  # time for each cell, roughly, where the backtracker takes 1
    random_walk: bool = False
    lists_walls: bool = False  # and needs more working memory for them
    needs_rows: bool = False


_GENERATORS = {
    "backtracker": _Generator(_generators.backtracker, scratch=1, cost=1),
    "kruskal": _Generator(_generators.kruskal, scratch=1, cost=3, lists_walls=True),
    "prim": _Generator(_generators.prim, scratch=1, cost=2),
    "wilson": _Generator(_generators.wilson, scratch=1, cost=4, random_walk=True),
    "aldous-broder": _Generator(_generators.aldous_broder, scratch=0, cost=25, random_walk=True),
    "hunt-and-kill": _Generator(_generators.hunt_and_kill, scratch=0, cost=1),
    "growing-tree": _Generator(_generators.growing_tree, scratch=0, cost=2),
    "eller": _Generator(_row_generators.eller, scratch=3, cost=2, needs_rows=True),
    "sidewinder": _Generator(_row_generators.sidewinder, scratch=0, cost=1, needs_rows=True),
    "binary-tree": _Generator(_row_generators.binary_tree, scratch=0, cost=1, needs_rows=True),
    "division": _Generator(_row_generators.division, scratch=0, cost=1, needs_rows=True),
    "corners": _Generator(_generators.corners, scratch=1, cost=3, lists_walls=True),
}
GENERATORS = tuple(_GENERATORS)
ROW_GENERATORS = tuple(name for name, generator in _GENERATORS.items() if generator.needs_rows)


def generate(
    cols: int,
    rows: int,
    algorithm: str = "backtracker",
    seed: int | None = None,
    *,
    braid: float = 0.0,
    shape: str = "square",
    mask: MaskSource | None = None,
    level: int | None = None,
    on_step: OnStep = None,
) -> Maze:
    """Make a maze. The same arguments and seed always give the same maze.

    With no seed, one is drawn from the `random` module and kept in `maze.seed`.
    `braid`, from 0 to 1, is the chance that a dead end is opened into a loop.
    `shape` is one of SHAPES. `mask` is a word, or a picture's file, whose form the maze takes.
    `level`, from 1 to 5, sets the length of the solution and the number of its false turnings.
    `on_step` is called with each `Step`, in order.
    """
    return generate_in(shape_for(cols, rows, shape, mask), algorithm, seed, braid, level, on_step)


def shape_for(cols: int, rows: int, name: str, mask: MaskSource | None) -> Shape:
    cols, rows = as_int(cols, "cols"), as_int(rows, "rows")
    whole = new_shape(name, cols, rows)
    if mask is None:
        return whole
    check_shape_size(cols, rows)
    return cut_out(whole, mask)


def generate_in(
    shape: Shape,
    algorithm: str,
    seed: int | None,
    braid: float,
    level: int | None,
    on_step: OnStep = None,
) -> Maze:
    """Like `generate`, in a shape that many mazes can share."""
    algorithm = match_name(algorithm, GENERATORS, "no-such-generator")
    if algorithm in ROW_GENERATORS and not shape.is_rectangle:
        others = ", ".join(name for name in GENERATORS if name not in ROW_GENERATORS)
        raise ValueError(say("generator-needs-rows", name=algorithm, known=others))
    seed = random.randrange(1_000_000) if seed is None else as_int(seed, "seed")
    braid = _checked_braid(braid)
    check_on_step(on_step)
    if level is not None:
        level = as_int(level, "level")
        if braid or algorithm == "corners":
            raise ValueError(say("level-needs-a-perfect-maze"))
        target = _levels.target(shape, level)

    walls, graph, record = shape.walled(), shape.graph, _recorder(on_step, shape.cols)
    rng = np.array([first_state(seed)], np.int64)
    _run(_GENERATORS[algorithm], walls, shape, rng, record)
    if braid:
        chance = round(braid * _generators.CHANCE_SCALE)
        arguments = walls, graph, rng, chance
        _fast.run(_generators.open_dead_ends, *arguments, work=graph.cells, record=record)
    if level is not None:
        _levels.reach(target, walls, shape, rng.tolist(), record)

    maze = Maze._of_shape(shape, unpadded(walls, shape.cols) & shape.closed)
    maze.algorithm, maze.seed, maze.braid, maze.level = algorithm, seed, braid, level
    return maze


def _run(
    generator: _Generator, walls: Walls, shape: Shape, rng: _fast.Buffer, record: Record
) -> None:
    if generator.random_walk and min(shape.cols, shape.rows) == 1:
        # A corridor is the only maze of this shape, and a random walk needs length² steps for it.
        generator = _GENERATORS["backtracker"]
    work = max(shape.size) ** 2 if generator.random_walk else shape.graph.cells
    numbers = generator.scratch + generator.lists_walls * (shape.sides + 1) // 2
    arguments = walls, shape.graph, rng, np.zeros(len(walls) * numbers, np.int32)
    _fast.run(generator.function, *arguments, work=work * generator.cost, record=record)


def _checked_braid(braid: object) -> float:
    if not isinstance(braid, Real):
        raise WrongTypeError(say("bad-braid", braid=braid))
    if not 0 <= float(braid) <= 1:
        raise ValueError(say("bad-braid", braid=braid))
    return float(braid)


def _recorder(on_step: OnStep, cols: int) -> Record:
    if on_step is None:
        return None
    return lambda kind, cell, other, _: on_step(
        Step(kind, position_of(cell, cols), None if other == NO_CELL else position_of(other, cols))
    )
