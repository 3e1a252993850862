"""Frames a second, against the release installed beside this checkout, or against stock py5.

    python benchmarks/frame_rates.py [--stock] [--turns N] [--only WORD]... [FOLDER]...

It runs the course's maze and, against the release, the sketches of benchmarks/sketches and of each
FOLDER. Both sides stay open and draw in short turns, since a shared machine changes speed every few
seconds. Exits 1 if a sketch loses, or if the release draws another picture from the same seed.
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
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from screen import use_private_screen

Process = subprocess.Popen[bytes]

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "74e2886"
PY5 = Path(sysconfig.get_path("scripts")) / "py5"
OPTIONS = "--seed=1", "--set=frameRate=1000000"
PY5_SPELLINGS = {
    **{name: name for name in "size background stroke fill line rect random save".split()},
    **{name: name for name in ("width", "height")},
    "frameRate": "frame_rate",
    "frameCount": "frame_count",
    "noStroke": "no_stroke",
}
WARM_UP, TURN = 3, 0.25  # in seconds
NOISE = 0.05  # by which two runs of one program may differ

# Wraps draw(), in either Python. Told a number of seconds, it draws that long and prints its rate.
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


def install_release(folder: Path) -> list[str]:
    """The release's `py5` command. It shares this environment's dependencies."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); from maze_generator.cli import py5"
    return [sys.executable, "-P", "-c", f"{start}; py5.main()"]


def timed_copy(sketch: Path, folder: Path, more: str) -> Path:
    """The maze starts again where it would end."""
    for tab in sketch.parent.glob("[A-Z]*.py"):
        shutil.copy(tab, folder)
    text = sketch.read_text(encoding="utf-8").replace("noLoop()", "start()")
    text += f"\n{more}\nPICTURE = {str(folder / 'third.png')!r}{STOPWATCH}"
    (folder / sketch.name).write_text(text, encoding="utf-8")
    return folder / sketch.name


def for_stock_py5(maze: Path) -> Path:
    """The maze and its tabs as one script, with py5's spelling."""
    files = maze.with_name("Cell.py"), maze.with_name("Pile.py"), maze
    lines = [line for file in files for line in ast.parse(file.read_bytes()).body]
    left_out = "from Cell", "from Pile", "if __name__", "def keyPressed"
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


def take_turns(commands: list[list[object]], count: int) -> list[list[float]]:
    """Each has a screen of its own, so that no window covers another."""
    with ExitStack() as stack:
        processes = []
        for command in commands:
            stack.enter_context(use_private_screen())
            pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = subprocess.Popen(list(map(str, command)), bufsize=0, **pipes)
            stack.enter_context(process)
            stack.callback(process.kill)
            processes.append(process)
        for process in processes:
            rate(process, WARM_UP)
        return [[rate(process, TURN) for process in processes] for _ in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--stock", action="store_true")
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--only", action="append", default=[])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        release = install_release(Path(scratch) / "release")
        maze = Path(scratch) / "release/sketches/maze_generator.py"
        cases = {f"maze, w = {w}": (maze, f"w = {w}") for w in (40, 10, 5, 2)}
        for folder in () if asked.stock else (*asked.folders, ROOT / "benchmarks/sketches"):
            cases |= {path.stem: (path, "") for path in sorted(folder.glob("*.pyde"))}
        is_fine = True
        for label, (sketch, more) in cases.items():
            if asked.only and not any(word in label for word in asked.only):
                continue
            theirs, ours = (
                timed_copy(sketch, Path(tempfile.mkdtemp(dir=scratch)), more) for _ in "ab"
            )
            peer = (
                [sys.executable, for_stock_py5(theirs)]
                if asked.stock
                else [*release, theirs, *OPTIONS]
            )
            turns = take_turns([peer, [PY5, ours, *OPTIONS]], asked.turns)
            before, now = map(statistics.median, zip(*turns, strict=True))
            gain = statistics.median(mine / other for other, mine in turns)
            pictures = {each.with_name("third.png").read_bytes() for each in (theirs, ours)}
            remark = "" if asked.stock or len(pictures) == 1 else "  ANOTHER PICTURE"
            print(f"{label:16}peer {before:7.1f}  ours {now:7.1f} {gain:6.2f}×{remark}", flush=True)
            is_fine &= not remark and gain > 1 - NOISE
    sys.exit(0 if is_fine else 1)


if __name__ == "__main__":
    main()
