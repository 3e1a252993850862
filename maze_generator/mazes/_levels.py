"""Levels: what each asks of a maze, and how a finished maze is rebuilt until it has that.

A level is a number of moves and a number of false turnings. Both depend on the shape alone, so
every sheet of one size and level is as hard as the next, whatever its seed or generator.

The maze is changed by swaps: one wall comes down, which makes a loop, and another goes up in that
loop. So it stays perfect, and most of it stays as its generator made it.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from maze_generator.mazes._graph import OUTSIDE, build, carve, padded
from maze_generator.mazes._grid import Walls
from maze_generator.mazes._random import random_below
from maze_generator.mazes._shapes.shape import Ints, Shape
from maze_generator.mazes._steps import Record
from maze_generator.mazes._wavefront import true_distances
from maze_generator.messages import say

LEVELS = 1, 2, 3, 4, 5
MAX_CELLS = 40_000
SMALLEST_TURNING = 3  # cells. A smaller dead end is seen at a glance

_MOVES_PER_TURNING = 6
_MOST_ON_THE_PATH = 0.6  # of the cells, at the last level
_MOST_ROUNDS = 500
_MOST_TRIED = 2000  # swaps in a round


class Target(NamedTuple):
    moves: int
    turnings: int


class _Swap(NamedTuple):
    opened: tuple[int, int]  # two cells, by their numbers
    closed: tuple[int, int]


def target(shape: Shape, level: int) -> Target:
    """What a level asks of any maze of this shape."""
    if level not in LEVELS:
        raise ValueError(say("bad-level", level=level))
    graph = shape.graph
    if graph.cells > MAX_CELLS:
        raise ValueError(say("too-big-for-a-level", cells=graph.cells, most=MAX_CELLS))
    direct = int(_distances_without_walls(shape)[graph.start])
    # From about the usual solution of a uniformly random maze, to about that of a backtracker.
    easiest, hardest = max(1.15 * direct, graph.cells ** (5 / 8)), 0.8 * graph.cells ** (7 / 8)
    lengths = [0]
    for wanted in np.geomspace(easiest, hardest, len(LEVELS)).tolist():
        wanted = max(wanted, lengths[-1] * 1.08, lengths[-1] + 2)
        lengths.append(direct + 2 * round((wanted - direct) / 2))  # detours on squares are even
    if lengths[-1] > _MOST_ON_THE_PATH * graph.cells:
        raise ValueError(say("too-small-for-a-level"))
    turnings = max(2, lengths[level] // _MOVES_PER_TURNING)  # a path has two sides
    return Target(lengths[level], turnings)


def reach(target: Target, walls: Walls, shape: Shape, rng: list[int], record: Record) -> None:
    """Swap walls of a perfect maze until its solution and its false turnings are the target's."""
    pairs = _touching(walls, shape)
    graph = shape.graph._replace(offsets=shape.graph.offsets.tolist())  # steps have plain ints
    for _ in range(_MOST_ROUNDS):
        tree = _Tree(walls, shape, pairs)
        if tree.moves != target.moves:
            swaps = list(tree.reroute(target.moves - tree.moves, rng))
        elif tree.turnings != target.turnings:
            swaps = list(tree.regraft(target.turnings - tree.turnings, rng))
        else:
            return
        if not swaps and tree.moves > target.moves:
            swaps = list(tree.follow(_direct_way(shape, rng)))
        for swap in swaps or [tree.any_swap(rng)]:  # with no good swap, chance gives new choices
            for change, (cell, other) in ((carve, swap.opened), (build, swap.closed)):
                side = int(shape.sides_between(np.array([cell]), np.array([other]))[0])
                change(walls, int(cell), side, graph, record)
    raise ValueError(say("too-small-for-a-level"))


def _distances_without_walls(shape: Shape) -> Ints:
    graph = shape.graph
    return true_distances(padded(shape.border, OUTSIDE), graph, [graph.goal], until=graph.start)


def _direct_way(shape: Shape, rng: list[int]) -> list[int]:
    """One of the shortest ways from the start to the goal, through any wall."""
    distance, way = _distances_without_walls(shape), [shape.graph.start]
    while distance[way[-1]]:
        around = shape.beyond(np.array(way[-1:]), np.arange(shape.sides))
        nearer = around[distance[around] < distance[way[-1]]]
        way.append(int(nearer[random_below(rng, len(nearer))]))
    return way


def _touching(walls: Walls, shape: Shape) -> tuple[Ints, Ints, Ints]:
    """Each cell, a side of it, and the cell beyond: every pair comes twice, once each way round."""
    cells = np.flatnonzero(walls != OUTSIDE).repeat(shape.sides)
    sides = np.arange(len(cells)) % shape.sides
    others = shape.beyond(cells, sides)
    kept = walls[others] != OUTSIDE
    return cells[kept], sides[kept], others[kept]


class _Tree:
    """A perfect maze, seen as its solution and the branches that hang from it."""

    def __init__(self, walls: Walls, shape: Shape, pairs: tuple[Ints, Ints, Ints]) -> None:
        cells, sides, others = pairs
        is_wall = walls[cells] >> sides & 1 == 1
        self._cells, self._others = cells[is_wall], others[is_wall]  # on each side of each wall
        ways = others[~is_wall].tolist()
        first_way = np.searchsorted(cells[~is_wall], np.arange(len(walls) + 1)).tolist()

        order, parent = [shape.graph.start], [0] * len(walls)
        for cell in order:
            for other in ways[first_way[cell] : first_way[cell + 1]]:
                if other != parent[cell]:
                    parent[other] = cell
                    order.append(other)
        path = [shape.graph.goal]
        while parent[path[-1]]:
            path.append(parent[path[-1]])
        path.reverse()

        # For each cell: where in the path its fork is. Then its moves from that fork,
        # the first cell of its branch, and how many cells it leads to. On the path, these are 0.
        fork, depth, branch, size = ([0] * len(walls) for _ in range(4))
        for place, cell in enumerate(path):
            fork[cell] = place
        on_path = set(path)
        order = [cell for cell in order if cell not in on_path]
        for cell in order:
            before = parent[cell]
            fork[cell], depth[cell] = fork[before], depth[before] + 1
            branch[cell] = branch[before] or cell
        for cell in reversed(order):
            size[cell] += 1
            size[parent[cell]] += size[cell] if depth[cell] > 1 else 0

        self._path, self._parent = path, parent
        self._fork, self._depth, self._branch, self._size = map(
            np.array, (fork, depth, branch, size)
        )
        self.moves = len(path) - 1
        self.turnings = int((self._size[self._depth == 1] >= SMALLEST_TURNING).sum())

    def reroute(self, gap: int, rng: list[int]) -> Iterator[_Swap]:
        """Swaps that bring the solution's length nearer to `gap` more, each on its own stretch.

        A door between two branches gives another way between their forks; the old way is shut.
        """
        cells, others = self._cells, self._others
        first, last = self._fork[cells], self._fork[others]
        gain = self._depth[cells] + self._depth[others] + 1 - (last - first)
        useful = np.flatnonzero((first < last) & (abs(gap - gain) < abs(gap)))
        useful = _shuffled(useful, rng)
        is_changed = np.zeros(len(self._path), bool)
        for wall in useful[np.argsort(abs(gap - gain[useful]), kind="stable")][:_MOST_TRIED]:
            stretch = is_changed[first[wall] : last[wall] + 1]
            if abs(gap - gain[wall]) < abs(gap) and not stretch.any():
                stretch[:], gap = True, gap - gain[wall]
                cut = first[wall] + random_below(rng, len(stretch) - 1)
                yield _Swap((cells[wall], others[wall]), (self._path[cut], self._path[cut + 1]))

    def regraft(self, gap: int, rng: list[int]) -> Iterator[_Swap]:
        """Swaps that give up to `gap` more false turnings, or fewer, and leave the solution alone.

        A branch, or its part from one cell on, is hung on the path or on another branch instead.
        """
        branch, size = self._branch, self._size
        is_apart = (branch[self._cells] != branch[self._others]) & (branch[self._cells] > 0)
        cells, others = (np.tile(each[is_apart], 2) for each in (self._cells, self._others))
        cuts = np.concatenate((self._cells[is_apart], branch[self._cells[is_apart]]))
        giver, taker, moved = size[branch[cells]], size[branch[others]], size[cuts]
        before, after = (
            (np.stack(sizes) >= SMALLEST_TURNING).sum(axis=0)
            for sizes in ((giver, taker), (giver - moved, taker + moved))
        )
        changed: set[int] = set()
        for wall in _shuffled(np.flatnonzero(after - before == np.sign(gap)), rng)[:_MOST_TRIED]:
            branches = {branch[cells[wall]], branch[others[wall]]} - {0}
            if gap and changed.isdisjoint(branches):
                changed |= branches
                gap -= np.sign(gap)
                yield _Swap((cells[wall], others[wall]), (cuts[wall], self._parent[cuts[wall]]))

    def follow(self, way: list[int]) -> Iterator[_Swap]:
        """The swaps that make `way` the solution."""
        for before, cell in pairwise(way):
            if self._parent[cell] != before:
                yield _Swap((before, cell), (cell, self._parent[cell]))

    def any_swap(self, rng: list[int]) -> _Swap:
        wall = random_below(rng, len(self._cells))
        opened = self._cells[wall], self._others[wall]
        loop = sorted(self._way_to(opened[0]) ^ self._way_to(opened[1]))
        cut = loop[random_below(rng, len(loop))]
        return _Swap(opened, (cut, self._parent[cut]))

    def _way_to(self, cell: int) -> set[int]:
        way = set()
        while cell:
            way.add(cell)
            cell = self._parent[cell]
        return way


def _shuffled(numbers: Ints, rng: list[int]) -> Ints:
    """In an order that the seed decides, in any version of NumPy."""
    factor = 2 * random_below(rng, 1 << 30) + 1
    return numbers[np.argsort((numbers.astype(np.int64) + 1) * factor % (1 << 31))]
