import subprocess
import sys

import pytest
from harness import environment

from maze_generator.mazes import (
    GENERATORS,
    ROW_GENERATORS,
    SHAPES,
    SOLVERS,
    _fast,
    _generate,
    _solve,
    generate,
    solve,
)

pytestmark = pytest.mark.slow  # Numba compiles each algorithm


def both_ways(monkeypatch, work):
    results = []
    for fast in "01":
        monkeypatch.setenv("MAZE_FAST", fast)
        results.append(work())
    return results


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_gives_the_same_maze_compiled(monkeypatch, name):
    shapes = (1, 1), (1, 7), (7, 1), (2, 2), (31, 17)
    plain, compiled = both_ways(
        monkeypatch, lambda: [generate(*shape, name, seed=7, braid=0.3) for shape in shapes]
    )
    assert plain == compiled
    assert _fast._compiled[_generate._GENERATORS[name].function].signatures


@pytest.mark.parametrize("name", [x for x in GENERATORS if x not in ROW_GENERATORS])
def test_shapes_and_masks_are_the_same_compiled(monkeypatch, name):
    requests = [{"shape": shape, "mask": mask} for shape in SHAPES for mask in (None, "Ui")]
    plain, compiled = both_ways(
        monkeypatch, lambda: [generate(31, 27, name, 7, braid=0.3, **each) for each in requests]
    )
    assert plain == compiled


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", SOLVERS)
def test_a_solver_finds_the_same_path_compiled(monkeypatch, name, shape):
    maze = generate(31, 17, seed=7, braid=0.6, shape=shape)
    maze.goals = *maze.goals, (maze.cols - 2, maze.rows - 1)
    plain, compiled = both_ways(monkeypatch, lambda: solve(maze, name).path)
    assert plain == compiled
    assert _fast._compiled[_solve._SOLVERS[name]].signatures


def python(code, **variables):
    done = subprocess.run(
        [sys.executable, "-c", f"import sys\nfrom maze_generator import *\n{code}"],
        env=environment(**{"MAZE_FAST": None, "DISPLAY": None} | variables),
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return done.stdout.split()


def test_small_jobs_load_neither_the_compiler_nor_java_and_a_big_one_is_compiled():
    code = """
for seed in range(5): solve(generate(60, 60, seed=seed))
print(bool({"numba", "py5", "jpype"} & set(sys.modules)))
generate(1000, 1000)
print("numba" in sys.modules)
"""
    assert python(code) == ["False", "True"]


def test_the_library_works_where_numba_is_not_installed():
    code = "sys.modules['numba'] = None; print(solve(generate(9, 1)).moves)"
    assert python(code, MAZE_FAST=1) == ["8"]


def test_ctrl_c_stops_compiled_work():
    code = """
import _thread, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits "ignore"
generate(2, 2, "aldous-broder")
threading.Timer(0.2, _thread.interrupt_main).start()
try: generate(2, 1_000_000, "aldous-broder")  # hours of wandering
except KeyboardInterrupt: print("stopped", "numba" in sys.modules)
"""
    assert python(code, MAZE_FAST=1) == ["stopped", "True"]
