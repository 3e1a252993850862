"""The frame rate of knights_tour.py during an unthrottled search, against the same window paused.

    python benchmarks/knight_window.py [--full-redraw]

A paused picture needs no repainting; --full-redraw takes that advantage away.
Needs Xvfb. Exits 1 if the search leaves the window less than 80% of its frame rate.
"""

import json
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from screen import use_private_screen

SKETCHES = Path(__file__).resolve().parent.parent / "sketches"

# Added to a copy of the sketch. It pauses and resumes every 2 s, so that both rates are measured
# on a well-filled board and under the same load. The first two periods only warm Java up.
PROBE = """
import json, time
sketch_draw, periods, period_began, period_frames = draw, [], time.perf_counter(), 0

def draw():
    global paused, period_began, period_frames
    sketch_draw()
    period_frames += 1
    seconds = time.perf_counter() - period_began
    if seconds >= 2:
        periods.append((period_frames / seconds, search.steps + search.retreats, seconds))
        paused, period_began, period_frames = not paused, time.perf_counter(), 0
    if len(periods) == 8:
        print(json.dumps(periods))
        exit()
"""


def measure(side: int, folder: Path) -> float:
    """Print the figures for one board, and return the share of the frame rate that is kept."""
    knobs = [f"cols={side}", f"rows={side}", "speed=0", "count_all=True", "warnsdorff=True"]
    command = [str(Path(sysconfig.get_path("scripts")) / "py5"), "knights_tour.py"]
    command += [f"--set={knob}" for knob in knobs]
    command += sys.argv[1:]
    printed = subprocess.check_output(command, cwd=folder, encoding="utf-8", timeout=120)
    rates, moves, seconds = zip(*json.loads(printed.splitlines()[-1]), strict=True)
    searching: float = sum(rates[2::2]) / 3
    paused: float = sum(rates[3::2]) / 3
    pace = (moves[-1] - moves[1]) / sum(seconds[2::2])
    print(
        f"{side}x{side}: {searching:.1f} frames/s searching, {paused:.1f} paused, "
        f"{searching / paused:.0%}; {pace:,.0f} moves/s"
    )
    return searching / paused


def main() -> None:
    with tempfile.TemporaryDirectory() as name, use_private_screen():
        folder = Path(name)
        shutil.copytree(SKETCHES / "knights_tour", folder / "knights_tour")
        sketch = (SKETCHES / "knights_tour.py").read_text(encoding="utf-8")
        (folder / "knights_tour.py").write_text(sketch + PROBE, encoding="utf-8")
        if min(measure(side, folder) for side in (8, 30)) < 0.8:
            sys.exit("Target missed: 80% of the frame rate")


if __name__ == "__main__":
    main()
