"""How time and memory grow with the size of a maze. Exits with 1 if a target is missed.

    python benchmarks/mazes_scaling.py plain|fast

Ten times the cells may cost 15 times the time, except in the random walks. The backtracker and
A* may ask for 32 bytes a cell at their peak, result included.
"""

import os
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from time import perf_counter

from maze_generator.mazes import GENERATORS, SOLVERS, Maze, generate, solve

SIDES = {"plain": (70, 221), "fast": (316, 1000)}  # the second has ten times the cells
RANDOM_WALKS = ("wilson", "aldous-broder")
MAX_GROWTH, MAX_BYTES = 15, 32


def seconds(work: Callable[[], object]) -> float:
    begin = perf_counter()
    work()
    return perf_counter() - begin


def growth(name: str, small: Callable[[], object], big: Callable[[], object]) -> bool:
    small()  # the compiler, if any, works now
    times = [(seconds(small), seconds(big)) for _ in range(5)]
    short, long = min(each for each, _ in times), min(each for _, each in times)
    met = long / short <= MAX_GROWTH
    figures = f"{short * 1000:9.1f}{long * 1000:9.1f}{long / short:7.1f}x"
    print(f"{name:14}{figures}{'' if met else '  MISSED'}", flush=True)
    return met


def memory(name: str, work: Callable[[], object], cells: int) -> bool:
    tracemalloc.start()
    work()
    each = tracemalloc.get_traced_memory()[1] / cells
    tracemalloc.stop()
    print(f"{name:14}{each:9.1f} bytes a cell{'' if each <= MAX_BYTES else '  MISSED'}")
    return each <= MAX_BYTES


def walled_off(side: int) -> Maze:
    """A maze whose goal is shut in. A search covers all of it, so luck plays no part."""
    maze = generate(side, side, seed=1)
    for other in maze.neighbours(maze.goals[0]):
        maze.toggle_wall(maze.goals[0], other)
    return maze


def main(install: str) -> int:
    os.environ["MAZE_FAST"] = str(int(install == "fast"))
    sides = SIDES[install]
    print(f"{install}: ms for {sides[0]} x {sides[0]}, ms for {sides[1]} x {sides[1]}, growth")
    met = [
        growth(name, *(partial(generate, side, side, name, seed=1) for side in sides))
        for name in GENERATORS
        if name not in RANDOM_WALKS
    ]
    mazes = [walled_off(side) for side in sides]
    met += [growth(name, *(partial(solve, maze, name) for maze in mazes)) for name in SOLVERS]
    side = sides[1]
    met.append(memory("backtracker", partial(generate, side, side, seed=1), side * side))
    met.append(memory("astar", partial(solve, generate(side, side, seed=1)), side * side))
    return int(not all(met))


if __name__ == "__main__":
    if sys.argv[1:] not in (["plain"], ["fast"]):
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1]))
