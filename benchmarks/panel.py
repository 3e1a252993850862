"""The course's maze at w = 10, from its first frame to its last, with the panel closed and open.

    python benchmarks/panel.py

It counts the sketch's frames, and the panel's drawings, in each second. Ten steps a frame make the
stack go through all its depths. Exits 1 if the open panel does not keep up with `frameRate(30)`.
"""

import statistics
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from screen import use_private_screen

from maze_generator.processing import copy_shipped

PY5 = Path(sysconfig.get_path("scripts")) / "py5"
FRAMES = 500  # of the 501 that the maze takes
LEAST_SHARE = 0.95

COUNTING = """
import time as _time
from maze_generator.processing.inspector.views.panel import Panel as _Panel
def _counted(function, kind):
    def call(*arguments):
        result = function(*arguments)
        print(f"{kind} {_time.monotonic()}\\n", end="")  # in one piece, since two threads print
        return result
    return call
draw, _Panel.draw = _counted(draw, "frame"), _counted(_Panel.draw, "drawing")
"""


def rates(sketch: Path, fps: int, *options: str) -> dict[str, list[float]]:
    """For frames and for drawings, the rate over each thirty of them, after the first."""
    command = [PY5, sketch, "--seed=1", "--set=w=10", "--set=steps=10", f"--set=frameRate={fps}"]
    printed = subprocess.check_output([*command, f"--frames={FRAMES}", *options], text=True)
    found = {}
    for kind in ("frame", "drawing"):
        times = [float(line.split()[1]) for line in printed.splitlines() if line.startswith(kind)]
        found[kind] = [30 / (b - a) for a, b in zip(times[30::30], times[60::30], strict=False)]
    return found


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, use_private_screen():
        sketch = copy_shipped("maze_generator", Path(scratch))[0]
        with sketch.open("a", encoding="utf-8") as file:
            file.write(COUNTING)
        is_fine = True
        for fps in (30, 1000):
            closed = statistics.median(rates(sketch, fps)["frame"])
            for kind, each in rates(sketch, fps, "--inspect").items():
                median = statistics.median(each)
                figures = f"open {median:6.1f} ({median / closed:.2f}×), at worst {min(each):6.1f}"
                print(f"frameRate({fps}), {kind}s a second: closed {closed:6.1f}, {figures}")
                is_fine &= fps != 30 or median > LEAST_SHARE * closed
    sys.exit(0 if is_fine else 1)


if __name__ == "__main__":
    main()
