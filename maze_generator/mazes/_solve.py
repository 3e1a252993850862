"""`solve`: lay out the buffers of one search, run a solver on them, and read off the path."""

import copy
import warnings
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_generator._arguments import WrongTypeError
from maze_generator.mazes import _fast, _solvers
from maze_generator.mazes._algorithm_names import match_name
from maze_generator.mazes._graph import number_of, position_of
from maze_generator.mazes._grid import Position
from maze_generator.mazes._maze import Goals, Maze
from maze_generator.mazes._steps import NO_CELL, OnStep, Record, Step, check_on_step
from maze_generator.mazes._wavefront import true_distances
from maze_generator.messages import say

_SOLVERS = {
    "astar": _solvers.astar,
    "bfs": _solvers.bfs,
    "greedy": _solvers.greedy,
    "dfs": _solvers.dfs,
    "wall-follower": _solvers.wall_follower,
}
SOLVERS = tuple(_SOLVERS)


@dataclass(frozen=True, repr=False)
class Solution:
    """A way through a maze."""

    path: list[Position]  # from the start to a goal, both included

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    def __repr__(self) -> str:
        return say("solution-repr", moves=self.moves, start=self.path[0], end=self.path[-1])


def check_solution(solution: object, maze: Maze) -> None:
    """Refuse a solution that leaves the maze or crosses a wall. Its ends are not checked."""
    if not isinstance(solution, Solution):
        raise WrongTypeError(say("not-a-solution", kind=type(solution).__name__))
    cells = np.array(solution.path, np.int32).reshape(-1, 2)
    if not len(cells) or ((cells < 0) | (cells >= (maze.cols, maze.rows))).any():
        raise ValueError(say("foreign-solution"))
    numbers = number_of(cells[:, 0], cells[:, 1], maze.cols)
    sides = maze._shape.sides_between(numbers[:-1], numbers[1:])
    allowed = (sides >= 0) & (maze.walls[cells[:-1, 1], cells[:-1, 0]] >> sides.clip(0) & 1 == 0)
    if not allowed.all():
        cell, other = solution.path[allowed.argmin() :][:2]
        raise ValueError(say("solution-through-a-wall", cell=cell, other=other))


class SearchResult(NamedTuple):
    solution: Solution | None
    warning: str | None  # why there is no solution though a path exists


def solve(
    maze: Maze,
    algorithm: str = "astar",
    *,
    start: Position | None = None,
    goals: Goals | None = None,
    on_step: OnStep = None,
) -> Solution | None:
    """Find a path from the start to a goal, or return None when there is none.

    `start` and `goals` (one position or several) stand in for the maze's own, which is not changed.
    `on_step` is called with each `Step`, in order.
    Where loops defeat the wall follower, it returns None and says so in a RuntimeWarning.
    """
    if not isinstance(maze, Maze):
        raise WrongTypeError(say("solve-takes-a-maze"))
    check_on_step(on_step)
    algorithm = solver_name(algorithm)
    maze = copy.copy(maze)
    if start is not None:
        maze.start = start
    if goals is not None:
        maze.goals = goals
    solution, warning = search(maze, algorithm, on_step)
    if warning:
        warnings.warn(warning, RuntimeWarning, stacklevel=2)
    return solution


def solver_name(typed: str) -> str:
    """The name in SOLVERS that `typed` spells, or a ValueError that suggests one."""
    return match_name(typed, SOLVERS, "no-such-solver")


def search(maze: Maze, algorithm: str, on_step: OnStep = None) -> SearchResult:
    """Run one of SOLVERS from the maze's start. Unlike `solve`, it returns any warning."""
    cells = _path_cells(maze, algorithm, on_step)
    if cells is not None:
        return SearchResult(_as_solution(cells, maze), None)
    missed = algorithm == "wall-follower" and _path_cells(maze, "astar", None) is not None
    return SearchResult(None, say("wall-follower-looped") if missed else None)


def _as_solution(cells: NDArray[np.int32], maze: Maze) -> Solution:
    cols, rows = position_of(cells, maze.cols)
    # Pairs that share their int objects take half the memory, and are quicker to make.
    numbers = np.arange(max(maze.cols, maze.rows)).astype(object)
    return Solution(list(zip(numbers[cols].tolist(), numbers[rows].tolist(), strict=True)))


def _path_cells(maze: Maze, algorithm: str, on_step: OnStep) -> NDArray[np.int32] | None:
    # maze.walls can be written to, and compiled code would follow a gap in it out of bounds.
    walls, graph = maze._shape.laid_out(maze.walls), maze._shape.graph
    cols, size = maze.cols, len(walls)
    start = number_of(*maze.start, cols)
    if maze._is_scan and algorithm == "astar" and on_step is None:
        goals = [number_of(*goal, cols) for goal in maze.goals]
        distance = true_distances(walls, graph, goals, until=start)
        work = int(distance[start])
    else:
        distance, work = maze._shape.distances(maze.goals), graph.cells
    came_from, cost = np.zeros(size, np.uint8), np.zeros(size, np.int32)
    came_from[start] = _solvers.FROM_START
    record = _recorder(on_step, cols, distance)
    if record is not None:
        record("open", start, NO_CELL, 0)
    buffers = walls, graph, start, distance, came_from, cost, np.empty(3 * size, np.int32)
    goal = _fast.run(_SOLVERS[algorithm], *buffers, work=work, record=record)
    if goal == NO_CELL:
        return None
    path = np.empty(cost[goal] + 1, np.int32)
    _fast.run(_solvers.reconstruct_path, came_from, graph, goal, path, work=work)
    return path


def _recorder(on_step: OnStep, cols: int, distance: NDArray[np.int32]) -> Record:
    if on_step is None:
        return None
    return lambda kind, cell, other, g: on_step(
        Step(
            kind,
            position_of(cell, cols),
            None if other == NO_CELL else position_of(other, cols),
            g,
            int(distance[cell]),
        )
    )
