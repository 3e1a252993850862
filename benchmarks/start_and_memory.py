"""How soon a sketch starts and restarts, and how much memory it keeps.

    python benchmarks/start_and_memory.py [first-frame] [restart] [memory]

The peer is a bare script on stock py5, run alternately with the `py5` command. Exits 1 if a ratio
is over its limit.
"""

import compileall
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from frame_rates import PY5, REBUILD
from screen import use_private_screen

import maze_generator

ROUNDS = 15

BARE = """
import py5
def setup():
    py5.size(610, 410)
def draw():
    py5.background(51)
    frame = py5.frame_count
{}
py5.run_sketch()
"""
AFTER_THE_MAZE = """
plain_draw = draw
def draw():
    plain_draw()
    frame = frameCount
{}
"""
FIRST_FRAME = "    if frame == 1: print(0, flush=True)"
MEMORY = """
    import psutil
    if frame in (2000, 12000): print(psutil.Process().memory_info().rss / 1e6, flush=True)
"""
ENDLESS_FRAME = """
import psutil
def draw():
    background(0)
    for n in range(20_000_001):
        stroke(n % 256)
        line(n % 600, 0, n % 600, 3)
        if n in (2_000_000, 20_000_000): print(psutil.Process().memory_info().rss / 1e6, flush=True)
"""


@contextmanager
def running(*command: object) -> Iterator[Callable[[], float]]:
    """Yields a function that waits for the next number that the command prints."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, command)), **pipes) as process:
        try:
            yield lambda: float(process.stdout.readline())
        finally:
            process.terminate() if "--watch" in command else process.kill()


def bare(folder: Path, probe: str) -> Path:
    (folder / "bare.py").write_text(BARE.format(probe), encoding="utf-8")
    return folder / "bare.py"


def maze(folder: Path, probe: str) -> Path:
    """Copy the shipped maze, and run `probe` after each frame. It restarts instead of ending."""
    home = Path(tempfile.mkdtemp(dir=folder))
    subprocess.run([PY5, "--copy", "maze_generator", home], check=True, capture_output=True)
    sketch = home / "maze_generator.py"
    text = sketch.read_text(encoding="utf-8").replace("noLoop()", REBUILD)
    sketch.write_text(text + AFTER_THE_MAZE.format(probe), encoding="utf-8")
    return sketch


def cold_start(*command: object) -> float:
    began = time.perf_counter()
    with running(*command) as next_number:
        next_number()
        return time.perf_counter() - began


def report(label: str, rounds: list[tuple[float, float]], unit: str, most: float) -> bool:
    """Print the medians of (peer, ours) pairs, and return whether their ratio is at most `most`."""
    peer, ours = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(mine / theirs for theirs, mine in rounds)
    print(f"{label:60}{peer:8.2f} {ours:8.2f} {unit:3}{ratio:6.2f}×", flush=True)
    return ratio <= most


def first_frame(folder: Path) -> bool:
    commands = (sys.executable, bare(folder, FIRST_FRAME)), (PY5, maze(folder, FIRST_FRAME))
    rounds = [(cold_start(*commands[0]), cold_start(*commands[1])) for _ in range(ROUNDS)]
    return report("First frame: a bare script, then the maze", rounds, "s", 0.8)


def restart(folder: Path) -> bool:
    sketch, rounds = maze(folder, FIRST_FRAME), []
    with running(PY5, sketch, "--watch") as next_number:
        next_number()
        for _ in range(ROUNDS):
            cold, began = cold_start(PY5, sketch), time.perf_counter()
            sketch.write_bytes(sketch.read_bytes() + b"\n")
            next_number()
            rounds.append((cold, time.perf_counter() - began))
    return report("First frame: from a cold start, then from a save", rounds, "s", 0.25)


def memory(folder: Path) -> bool:
    new_color = "    fill(frame % 251, frame % 241, 0); rect(600, 400, 5, 5)"
    stock = bare(folder, "    py5.frame_rate(100000)" + MEMORY)
    (endless := folder / "endless.py").write_text(ENDLESS_FRAME, encoding="utf-8")
    commands = {
        "Frames 2,000 and 12,000: a bare script": (sys.executable, stock),
        "Frames 2,000 and 12,000: the maze": (PY5, maze(folder, new_color + MEMORY)),
        "Lines 2 and 20 million of one frame": (PY5, endless),
    }
    is_flat = True
    for label, command in commands.items():
        with running(*command, "--set=frameRate=100000") as next_number:
            held = report(label, [(next_number(), next_number())], "MB", 1.1)
        is_flat &= held or command[0] != PY5
    return is_flat


PARTS = {"first-frame": first_frame, "restart": restart, "memory": memory}

if __name__ == "__main__":
    compileall.compile_dir(Path(maze_generator.__file__).parent, quiet=1)  # as pip does for py5
    with use_private_screen(), tempfile.TemporaryDirectory() as scratch:
        results = [PARTS[part](Path(scratch)) for part in sys.argv[1:] or PARTS]
    sys.exit(0 if all(results) else 1)
