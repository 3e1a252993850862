"""Square mazes against a commit of this project, in time and memory. Exits with 1 on a loss.

    python benchmarks/mazes_release.py plain|fast [COMMIT]

The peer is the release by default. Each side runs in a process of its own, and the two take turns
at each piece of work. A time is the best turn's, in processor time. Memory is the peak.
"""

import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from time import process_time

from frame_rates import ROOT, unpack_commit

SIDES = {"plain": 100, "fast": 700}
TURNS = 9
MAX_TIME, MAX_MEAN_TIME = 1.15, 1.0  # one piece of work may have bad luck; all of them may not
MAX_MORE_BYTES = 3  # for each cell


def pieces_of_work(side: int) -> dict[str, Callable[[], object]]:
    from maze_generator.mazes import GENERATORS, SOLVERS, generate, save, solve

    maze = generate(side, side, seed=1)
    printed = generate(60, 60, seed=1)
    return {
        **{name: partial(generate, side, side, name, 1) for name in GENERATORS},
        "braid": partial(generate, side, side, seed=1, braid=0.5),
        **{name: partial(solve, maze, name) for name in SOLVERS},
        "50 of 10 x 10": lambda: [solve(generate(10, 10, seed=seed)) for seed in range(50)],
        "neighbours": lambda: [printed.neighbours((x, y)) for x in range(60) for y in range(60)],
        **{
            f"save {suffix}": partial(save, printed, f"maze{suffix}", solve(printed))
            for suffix in (".png", ".svg", ".pdf")
        },
    }


def serve(side: int) -> None:
    """Name the pieces of work, then answer each request with a time or with a peak of memory."""
    pieces = pieces_of_work(side)
    print(*pieces, sep=",", flush=True)
    for request in sys.stdin:
        what, name = request.strip().split(",")
        if what == "memory":
            tracemalloc.start()
        begin = process_time()
        pieces[name]()
        elapsed = process_time() - begin
        print(tracemalloc.get_traced_memory()[1] if what == "memory" else elapsed, flush=True)
        tracemalloc.stop()


def start(tree: Path, install: str, folder: Path) -> "subprocess.Popen[str]":
    variables = {"PYTHONPATH": str(tree), "MAZE_FAST": str(int(install == "fast"))}
    return subprocess.Popen(
        [sys.executable, Path(__file__).resolve(), "serve", str(SIDES[install])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="ascii",
        cwd=folder,
        env=os.environ | variables,
    )


def ask(process: "subprocess.Popen[str]", what: str, name: str) -> float:
    print(what, name, sep=",", file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main(folder: Path, install: str, commit: str = "54e5267") -> int:
    unpack_commit(commit, folder / "peer")
    with start(ROOT, install, folder) as ours, start(folder / "peer", install, folder) as theirs:
        names, _ = (each.stdout.readline().strip().split(",") for each in (ours, theirs))
        print(
            f"{install}, {SIDES[install]} cells a side: ms, and bytes a cell; ours, then {commit}"
        )
        ratios, missed = [], False
        for name in names:
            turns = [[ask(each, "time", name) for each in (ours, theirs)] for _ in range(TURNS)]
            time, their_time = (1000 * min(times) for times in zip(*turns, strict=True))
            line, is_lost = "", time > MAX_TIME * their_time
            if name in ("backtracker", "kruskal", "prim", "astar", "bfs"):
                cells = SIDES[install] ** 2
                size, their_size = (ask(each, "memory", name) / cells for each in (ours, theirs))
                line = f"{size:8.1f}{their_size:6.1f}"
                is_lost |= size > their_size + MAX_MORE_BYTES
            ratios.append(time / their_time)
            missed |= is_lost
            figures = f"{time:9.1f}{their_time:9.1f}{ratios[-1]:6.2f}x{line}"
            print(f"{name:14}{figures}{'  MISSED' * is_lost}", flush=True)
    print(f"Geometric mean of the times: {geometric_mean(ratios):.2f}x")
    return int(missed or geometric_mean(ratios) > MAX_MEAN_TIME)


if __name__ == "__main__":
    if sys.argv[1:2] == ["serve"]:
        serve(int(sys.argv[2]))
    elif sys.argv[1:2] in (["plain"], ["fast"]):
        with tempfile.TemporaryDirectory() as scratch:
            sys.exit(main(Path(scratch), *sys.argv[1:]))
    else:
        sys.exit(__doc__)
