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
from maze_generator.mazes._grid import MOVES, Position, checked_copy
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
    walls, moves = maze.walls[cells[:-1, 1], cells[:-1, 0]], np.diff(cells, axis=0)
    allowed = np.zeros(len(moves), bool)
    for side, move in enumerate(MOVES):
        allowed |= (moves == move).all(axis=1) & (walls >> side & 1 == 0)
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
    rows, cols = np.divmod(cells, maze.cols)
    # Pairs that share their int objects take half the memory, and are quicker to make.
    numbers = np.arange(max(maze.cols, maze.rows)).astype(object)
    return Solution(list(zip(numbers[cols].tolist(), numbers[rows].tolist(), strict=True)))


def _path_cells(maze: Maze, algorithm: str, on_step: OnStep) -> NDArray[np.int32] | None:
    # maze.walls can be written to, and compiled code would follow a gap in it out of bounds.
    walls = checked_copy(maze.walls).ravel()
    cols, size = maze.cols, walls.size
    start = maze.start[1] * cols + maze.start[0]
    if maze._is_scan and algorithm == "astar" and on_step is None:
        goals = [row * cols + col for col, row in maze.goals]
        distance = true_distances(walls.reshape(-1, cols), start, goals)
        work = int(distance[start])
    else:
        distance, work = _distances(maze).ravel(), size
    came_from, cost = np.zeros(size, np.uint8), np.zeros(size, np.int32)
    came_from[start] = _solvers.FROM_START
    record = _recorder(on_step, cols, distance)
    if record is not None:
        record("open", start, NO_CELL, 0)
    buffers = walls, cols, start, distance, came_from, cost, np.empty(3 * size, np.int32)
    goal = _fast.run(_SOLVERS[algorithm], *buffers, work=work, record=record)
    if goal == NO_CELL:
        return None
    path = np.empty(cost[goal] + 1, np.int32)
    _fast.run(_solvers.reconstruct_path, came_from, cols, goal, path, work=work)
    return path


def _distances(maze: Maze) -> NDArray[np.int32]:
    """The Manhattan distance from each cell to its nearest goal, however many goals there are."""
    across, down = np.arange(maze.cols, dtype=np.int32), np.arange(maze.rows, dtype=np.int32)
    if len(maze.goals) == 1:
        col, row = maze.goals[0]
        return np.add.outer(abs(down - row), abs(across - col))
    distance = np.full(maze.walls.shape, maze.cols + maze.rows, np.int32)
    cols, rows = np.transpose(maze.goals)
    distance[rows, cols] = 0
    # Sweep in each of the four directions: a cell is at most 1 further than the one before it.
    for view, ramp in ((distance, across), (distance.T, down)):
        for sweep in (view, view[:, ::-1]):
            sweep -= ramp
            np.minimum.accumulate(sweep, axis=1, out=sweep)
            sweep += ramp
    return distance


def _recorder(on_step: OnStep, cols: int, distance: NDArray[np.int32]) -> Record:
    if on_step is None:
        return None

    def position(cell: int) -> Position:
        return cell % cols, cell // cols

    return lambda kind, cell, other, g: on_step(
        Step(
            kind,
            position(cell),
            None if other == NO_CELL else position(other),
            g,
            int(distance[cell]),
        )
    )
