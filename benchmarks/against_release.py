"""Frames a second, against the release, installed beside this checkout and run in turns.

    python benchmarks/against_release.py [--rounds N] [--only WORD]... [FOLDER]...

It runs the course's maze, the sketches of benchmarks/sketches, and those of each FOLDER. Both sides
must also draw the same picture from the same seed. Exits 1 if a sketch loses, or draws another.
"""

import argparse
import io
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from pathlib import Path

from screen import use_private_screen

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "74e2886"
NOISE = 0.1  # by which two runs of one program may differ

# Wraps draw(), in either Python: after a warm-up it counts frames, prints their rate, and exits.
STOPWATCH = """
import os as _os, sys as _sys, time as _time
_draw, _began, _counted_from, _frames = draw, None, None, 0
def draw():
    global _began, _counted_from, _frames
    if _began is None:
        frameRate(100000)
        _began = _time.time()
    _draw()
    now = _time.time()
    if frameCount == 3:
        save(PICTURE)
    if frameCount < 4 or now - _began < WARM_UP:
        _counted_from = now
        return
    _frames += 1
    if now - _counted_from > COUNTED:
        _sys.stdout.write(repr(_frames / (now - _counted_from)))
        _sys.stdout.flush()
        _os._exit(0)
"""


def install_release(folder: Path) -> list[str]:
    """The release's `py5` command. It shares this environment's dependencies."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
    start = f"import sys; sys.path.insert(0, {str(folder)!r}); from maze_generator.cli import py5"
    return [sys.executable, "-P", "-c", f"{start}; py5.main()"]


def timed_copy(sketch: Path, folder: Path) -> Path:
    """The maze starts again where it would end."""
    copy = shutil.copytree(sketch.parent, folder, dirs_exist_ok=True) / sketch.name
    text = sketch.read_text(encoding="utf-8").replace("noLoop()", "start()")
    copy.chmod(0o644)
    copy.write_text(f"{text}\nPICTURE, WARM_UP, COUNTED = '', 2, 3{STOPWATCH}", encoding="utf-8")
    return copy


def rate(command: list[str], sketch: Path, knobs: list[str], picture: Path) -> float:
    options = ["--seed=1", *(f"--set={knob}" for knob in [*knobs, f"PICTURE={str(picture)!r}"])]
    return float(subprocess.check_output([*command, str(sketch), *options], timeout=300))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", action="append", default=[])
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, use_private_screen():
        scratch = Path(name)
        commands = install_release(scratch / "release"), [f"{sysconfig.get_path('scripts')}/py5"]
        maze = scratch / "release/sketches/maze_generator.py"
        cases = {f"maze, w = {w}": (maze, [f"w={w}"]) for w in (40, 10, 5, 2)}
        for folder in (*asked.folders, ROOT / "benchmarks/sketches"):
            cases |= {path.stem: (path, []) for path in sorted(folder.glob("*.pyde"))}
        pictures, is_fine = [scratch / "release.png", scratch / "ours.png"], True
        for label, (sketch, knobs) in cases.items():
            if asked.only and not any(word in label for word in asked.only):
                continue
            copy = timed_copy(sketch, Path(tempfile.mkdtemp(dir=scratch)))
            sides = list(zip(commands, pictures, strict=True))
            turns = [[rate(c, copy, knobs, p) for c, p in sides] for _ in range(asked.rounds)]
            before, now = map(statistics.median, zip(*turns, strict=True))
            gain = statistics.median(ours / theirs for theirs, ours in turns)
            is_same = pictures[0].read_bytes() == pictures[1].read_bytes()
            remark = "" if is_same else "  ANOTHER PICTURE"
            print(
                f"{label:16}release {before:7.1f}  ours {now:7.1f} {gain:6.2f}×{remark}", flush=True
            )
            is_fine &= is_same and gain > 1 - NOISE
    sys.exit(0 if is_fine else 1)


if __name__ == "__main__":
    main()
