"""What a recording costs: time to make it, time to reach a moment of it, and memory.

    python benchmarks/recording.py

The program carves a 60×40 maze by recursion, in setup(), on the headless host. The peers are the
same run with the panel closed, and under a tracer that notes nothing. Reaching a moment includes
all the panel's work but its pixels. Exits 1 if a target is missed.
"""

import random
import statistics
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import Mock

from maze_generator.processing import copy_shipped
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.views.panel import Panel
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options
from maze_generator.processing.recursion import allow_deep_recursion

MOST_SECONDS, MOST_SEEK, MOST_BYTES, LEAST_STEPS = 2.0, 0.05, 200e6, 100_000

RECURSIVE = """
def carve(cell):
    cell.visited = True
    around = voisinage(cell.checkVoisin())
    while around:
        other = around.pop(int(random(len(around))))
        if not other.visited:
            removeWalls(cell, other)
            carve(other)

def setup():
    size(600, 400)
    for j in range(40):
        for i in range(60):
            grid.append(Cell(j, i, 10))
    carve(grid[0])
"""
# Each is the body of a loop that outlasts the recording.
GREEDY = (
    "total += n",
    "kept.append((n, str(n)))",
    "table[n] = [n, {'a': n}]",
    "text += 'x'",
    "table[0] = (lambda k: [k] * 20)(n)",
)


class NoPen:
    def __getattr__(self, name: str) -> Callable[..., None]:
        return vars(self).setdefault(name, lambda *arguments: None)

    def textWidth(self, text: str) -> int:
        return 8 * len(text)


def run(path: Path, *, inspect: bool, trace: Any = None) -> tuple[float, Controls]:
    program, options = Program(path), Options(seed=1, inspect=inspect)
    program.compile()
    engine, controls = Engine(program, HeadlessHost(), options), Controls(Mock(), options)
    controls.attach(engine)
    engine.load()
    began = time.perf_counter()
    sys.settrace(trace)
    engine.start()
    sys.settrace(None)
    seconds = time.perf_counter() - began
    program.unload()
    return seconds, controls


def note_nothing(frame: object, event: str, argument: object) -> Any:
    return note_nothing


def measure_time(path: Path) -> bool:
    closed, bare, recorded = (
        statistics.median(run(path, inspect=inspect, trace=trace)[0] for _ in range(5))
        for inspect, trace in ((False, None), (False, note_nothing), (True, None))
    )
    controls = run(path, inspect=True)[1]
    playback, panel, seeks = controls.playback, Panel(controls), []
    assert playback
    steps = playback.timeline.last
    print(f"{steps:,} steps recorded in {recorded:.2f} s: ", end="")
    print(f"{recorded / closed:.0f}× the run with no panel, {recorded / bare:.0f}× a bare tracer")
    for step in random.Random(1).sample(range(steps), 200):
        began = time.perf_counter()
        playback.go_to(step)
        panel.draw(NoPen(), (1366, 728), playback)
        seeks.append(time.perf_counter() - began)
    median, worst = statistics.median(seeks), max(seeks)
    print(
        f"a moment is reached in {1000 * median:.0f} ms, at worst {1000 * worst:.0f} ms: ", end=""
    )
    print(f"{worst / recorded:.3f}× recording again")
    return recorded < MOST_SECONDS and worst < MOST_SEEK


def measure_memory(path: Path, line: str) -> bool:
    start = "total, kept, table, text = 0, [], {}, ''"
    path.write_text(f"{start}\nfor n in range(130_000):\n    {line}", encoding="utf-8")
    peaks = []
    for inspect in (False, True):
        tracemalloc.start()
        playback = run(path, inspect=inspect)[1].playback
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert playback
    steps, extra = playback.timeline.last, peaks[1] - peaks[0]
    print(f"{line:36} {steps:7,} steps, {extra / 1e6:3.0f} MB more than with no panel")
    return steps > LEAST_STEPS and extra < MOST_BYTES


def main() -> None:
    allow_deep_recursion()
    with tempfile.TemporaryDirectory() as scratch:
        sketch = copy_shipped("maze_generator", Path(scratch))[0]
        with sketch.open("a", encoding="utf-8") as file:
            file.write(RECURSIVE)
        results = [measure_time(sketch)]
        results += (measure_memory(Path(scratch, "greedy.py"), line) for line in GREEDY)
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
