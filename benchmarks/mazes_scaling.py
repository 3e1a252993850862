"""How time and memory grow with the size of a maze. Exits with 1 if a target is missed.

    python benchmarks/mazes_scaling.py plain|fast [SHAPE|mask]...

Ten times the cells may cost 15 times the time, except in the random walks. Among squares, the
backtracker and A* may ask for 32 bytes a cell at their peak, result included; other shapes have
their neighbours' table too. The default is squares, and `mask` is a word of them.
"""

import os
import sys
import tracemalloc
from collections.abc import Callable
from functools import partial
from time import process_time

from maze_generator.mazes import GENERATORS, ROW_GENERATORS, SHAPES, SOLVERS, Maze, generate, solve

SIDES = {"plain": (70, 221), "fast": (316, 1000)}  # the second has ten times the cells
RANDOM_WALKS = ("wilson", "aldous-broder")
MAX_GROWTH, MAX_BYTES, MAX_BYTES_IN_A_SHAPE = 15, 32, 200
FORMS = {name: {"shape": name} for name in SHAPES} | {"mask": {"mask": "UB"}}


def seconds(work: Callable[[], object]) -> float:
    begin = process_time()
    work()
    return process_time() - begin


def growth(name: str, small: Callable[[], object], big: Callable[[], object]) -> bool:
    small()  # the compiler, if any, works now
    times = [(seconds(small), seconds(big)) for _ in range(5)]
    short, long = min(each for each, _ in times), min(each for _, each in times)
    met = long / short <= MAX_GROWTH
    figures = f"{short * 1000:9.1f}{long * 1000:9.1f}{long / short:7.1f}x"
    print(f"{name:14}{figures}{'' if met else '  MISSED'}", flush=True)
    return met


def memory(name: str, work: Callable[[], object], cells: int, most: int) -> bool:
    tracemalloc.start()
    work()
    each = tracemalloc.get_traced_memory()[1] / cells
    tracemalloc.stop()
    print(f"{name:14}{each:9.1f} bytes a cell{'' if each <= most else '  MISSED'}")
    return each <= most


def walled_off(maze: Maze) -> Maze:
    """The maze with its goal shut in. A search covers all of it, so luck plays no part."""
    for other in maze.neighbours(maze.goals[0]):
        maze.toggle_wall(maze.goals[0], other)
    return maze


def is_linear(install: str, form: str) -> bool:
    sides, is_square = SIDES[install], form == "square"
    makers = [partial(generate, side, side, seed=1, **FORMS[form]) for side in sides]
    print(f"{install}, {form}: ms for {sides[0]} a side, ms for {sides[1]}, growth")
    met = [
        growth(name, *(partial(make, name) for make in makers))
        for name in GENERATORS
        if name not in RANDOM_WALKS and (is_square or name not in ROW_GENERATORS)
    ]
    mazes = [walled_off(make()) for make in makers]
    met += [growth(name, *(partial(solve, maze, name) for maze in mazes)) for name in SOLVERS]
    cells, most = sides[1] ** 2, MAX_BYTES if is_square else MAX_BYTES_IN_A_SHAPE
    met.append(memory("backtracker", makers[1], cells, most))
    met.append(memory("astar", partial(solve, makers[1]()), cells, most))
    return all(met)


def main(install: str, *forms: str) -> int:
    os.environ["MAZE_FAST"] = str(int(install == "fast"))
    met = [is_linear(install, form) for form in forms or ["square"]]
    return int(not all(met))


if __name__ == "__main__":
    if sys.argv[1:2] not in (["plain"], ["fast"]) or not FORMS.keys() >= set(sys.argv[2:]):
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
