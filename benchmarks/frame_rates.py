"""Frames a second, against stock py5 or against a commit of this project.

    python benchmarks/frame_rates.py [--commit REV] [--rounds N] [--only WORD]... [FOLDER]...

It runs the course's maze and, with --commit, the sketches of benchmarks/sketches and each FOLDER.
Both programs stay open and draw alternately, since a shared machine changes speed every few
seconds. Exits 1 if ours is slower, or if the commit draws another picture from the same seed.
"""

import argparse
import ast
import io
import re
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from screen import use_private_screen

Process = subprocess.Popen[bytes]

ROOT = Path(__file__).resolve().parent.parent
PY5 = Path(sysconfig.get_path("scripts")) / "py5"
OPTIONS = "--seed=1", "--set=frameRate=1000000"
PY5_SPELLINGS = {
    **{name: name for name in "size background stroke fill line rect random save".split()},
    **{name: name for name in ("width", "height")},
    "frameRate": "frame_rate",
    "frameCount": "frame_count",
    "noStroke": "no_stroke",
}
REBUILD = "[cell.__init__(cell.j, cell.i, w) for cell in grid]"  # puts every wall back
WARM_UP, ROUND = 3, 0.25  # in seconds
NOISE = 0.05  # the share by which two runs of one program may differ

# Wraps draw(), in Python 2 or 3: it reads a number of seconds, draws that long and prints its rate.
STOPWATCH = """
import sys as _sys, time as _time
_draw, _began, _seconds, _frames = draw, 0, 0, 0
def draw():
    global _began, _seconds, _frames
    if _time.time() - _began >= _seconds:
        if _frames:
            _sys.stdout.write(repr(_frames / (_time.time() - _began)) + "\\n")
            _sys.stdout.flush()
        _seconds = float(_sys.stdin.readline())
        _began, _frames = _time.time(), 0
    _draw()
    _frames += 1
    if frameCount == 3:
        save(PICTURE)
"""


def unpack_commit(commit: str, folder: Path) -> list[str]:
    """Unpack a commit, and return its `py5` command, which uses this environment's libraries."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); from maze_generator.cli import py5"
    return [sys.executable, "-P", "-c", f"{start}; py5.main()"]


def timed_copy(sketch: Path, folder: Path, more: str) -> Path:
    """Copy a sketch, and add `more` and the stopwatch. The maze restarts instead of ending."""
    for tab in sketch.parent.glob("[A-Z]*.py"):
        shutil.copy(tab, folder)
    text = sketch.read_text(encoding="utf-8").replace("import py5_run", "")
    text = text.replace("noLoop()", REBUILD)
    text += f"\n{more}\nPICTURE = {str(folder / 'third.png')!r}{STOPWATCH}"
    (folder / sketch.name).write_text(text, encoding="utf-8")
    return folder / sketch.name


def for_stock_py5(maze: Path) -> Path:
    """The maze and its tabs as one script, with py5's spelling."""
    files = maze.with_name("Cell.py"), maze.with_name("Pile.py"), maze
    lines = [line for file in files for line in ast.parse(file.read_bytes()).body]
    left_out = "from Cell", "from Pile"
    text = "\n".join(each for each in map(ast.unparse, lines) if not each.startswith(left_out))
    for name, in_py5 in PY5_SPELLINGS.items():
        text = re.sub(rf"(?<![.\w]){name}\b", f"py5.{in_py5}", text)
    text = text.replace("frame_rate(30)", "frame_rate(1000000)")
    maze.with_name("stock.py").write_text(f"import py5\n{text}\npy5.run_sketch()", encoding="utf-8")
    return maze.with_name("stock.py")


def rate(process: Process, seconds: float) -> float:
    assert process.stdin and process.stdout
    process.stdin.write(f"{seconds}\n".encode())
    return float(process.stdout.readline())


def rates_by_round(commands: list[list[object]], count: int) -> list[list[float]]:
    """Each command's rate in each round. Each has its own screen, so no window covers another."""
    with ExitStack() as stack:
        processes = []
        for command in commands:
            stack.enter_context(use_private_screen())
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen(list(map(str, command)), bufsize=0, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            processes.append(process)
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda process: rate(process, WARM_UP), processes))
        return [[rate(process, ROUND) for process in processes] for _ in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--commit")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--only", action="append", default=[])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        commit = unpack_commit(asked.commit, Path(scratch) / "commit") if asked.commit else None
        maze = ROOT / "sketches/maze_generator.py"
        cases = {f"maze, w = {w}": (maze, f"w = {w}") for w in (40, 10, 5, 2)}
        for folder in (*asked.folders, ROOT / "benchmarks/sketches") if commit else ():
            cases |= {path.stem: (path, "") for path in sorted(folder.glob("*.pyde"))}
        is_fine = True
        for label, (sketch, more) in cases.items():
            if asked.only and not any(word in label for word in asked.only):
                continue
            theirs, ours = (
                timed_copy(sketch, Path(tempfile.mkdtemp(dir=scratch)), more) for _ in "ab"
            )
            peer = (
                [*commit, theirs, *OPTIONS] if commit else [sys.executable, for_stock_py5(theirs)]
            )
            rounds = rates_by_round([peer, [PY5, ours, *OPTIONS]], asked.rounds)
            before, now = map(statistics.median, zip(*rounds, strict=True))
            gain = statistics.median(mine / other for other, mine in rounds)
            pictures = {each.with_name("third.png").read_bytes() for each in (theirs, ours)}
            remark = "  ANOTHER PICTURE" if commit and len(pictures) > 1 else ""
            print(f"{label:16}peer {before:7.1f}  ours {now:7.1f} {gain:6.2f}×{remark}", flush=True)
            is_fine &= not remark and gain > 1 - NOISE
    sys.exit(0 if is_fine else 1)


if __name__ == "__main__":
    main()
