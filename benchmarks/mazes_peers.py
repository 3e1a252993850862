"""Time the maze library beside its peers, in one run. Exits with 1 if a target is missed.

    pip install -e ".[fast]" -r benchmarks/requirements.txt
    python benchmarks/mazes_peers.py

Each time is the best of several turns, averaged over the seeds. The peers
search the same maze as a grid of blocks, the only form they take. Building that grid is not
timed; our own preparation, and our list of (col, row) pairs, are.
"""

import os
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from time import perf_counter
from typing import Any

import numpy as np
import pyastar2d
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
from numpy.typing import NDArray
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder

from maze_generator import Maze, generate, solve

Times = tuple[float, float]  # ours, the peer's


def seconds(work: Callable[[], object]) -> float:
    begin = perf_counter()
    result = work()
    elapsed = perf_counter() - begin
    del result  # freeing it is not part of the work
    return elapsed


def free_blocks(maze: Maze) -> NDArray[np.bool_]:
    free = np.zeros((2 * maze.rows + 1, 2 * maze.cols + 1), bool)
    free[1::2, 1::2] = True
    free[1::2, 2::2] = maze.walls & 2 == 0
    free[2::2, 1::2] = maze.walls & 4 == 0
    return free


def race(ours: Callable[[], object], peer: Callable[[], object], turns: int) -> Times:
    ours()  # warm: the compiler, if any, has done its work
    times = [(seconds(ours), seconds(peer)) for _ in range(turns)]
    return min(each for each, _ in times), min(each for _, each in times)


def check_same_length(maze: Maze, blocks: Any) -> None:
    found = solve(maze)
    assert found is not None and len(blocks) == 2 * found.moves + 1, "the two paths differ"


@cache
def mazelib_seconds() -> float:
    """Measured once for all the races: it takes many seconds."""
    return min(seconds(BacktrackingGenerator(300, 300).generate) for _ in range(2))


def against_mazelib(seed: int) -> Times:
    times = [seconds(lambda: generate(300, 300, seed=seed)) for _ in range(4)]
    return min(times[1:]), mazelib_seconds()


def against_pathfinding(seed: int) -> Times:
    maze = generate(200, 200, seed=seed)
    matrix = free_blocks(maze).astype(int).tolist()
    grids = [Grid(matrix=matrix) for _ in range(3)]  # a search spoils its grid

    def peer() -> Any:
        grid = grids[0]
        grids.append(grids.pop(0))  # kept, so that freeing it is not timed
        return AStarFinder().find_path(grid.node(1, 1), grid.node(399, 399), grid)[0]

    check_same_length(maze, peer())
    return race(lambda: solve(maze), peer, turns=2)


def against_pyastar2d(seed: int) -> Times:
    maze = generate(1000, 1000, seed=seed)
    weights = np.where(free_blocks(maze), 1, np.inf).astype(np.float32)

    def peer() -> Any:
        return pyastar2d.astar_path(weights, (1, 1), (1999, 1999))

    check_same_length(maze, peer())
    return race(lambda: solve(maze), peer, turns=7)


RACES = (
    ("Backtracker 300x300", "mazelib", against_mazelib, False, 20),
    ("Backtracker 300x300", "mazelib", against_mazelib, True, 500),
    ("A* 200x200", "pathfinding", against_pathfinding, False, 3),
    ("A* with path 1000x1000", "pyastar2d", against_pyastar2d, True, 2),
)
SEEDS = (1, 2, 3)


def main() -> int:
    if find_spec("numba") is None:
        sys.exit("Two of the races need the `fast` extra.")
    missed = False
    print(f"{'work':24}{'install':9}{'peer':13}{'ours, ms':>9}{'peer, ms':>10}{'ratio':>9}  target")
    for work, name, contest, fast, target in RACES:
        os.environ["MAZE_FAST"] = str(int(fast))
        ours, peer = np.mean([contest(seed) for seed in SEEDS], axis=0) * 1000
        missed |= peer / ours < target
        print(
            f"{work:24}{'fast' if fast else 'plain':9}{name:13}{ours:9.1f}{peer:10.1f}"
            f"{peer / ours:8.1f}x  {target}x{'  MISSED' if peer / ours < target else ''}",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
