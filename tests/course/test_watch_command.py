"""The command given with a failure opens the panel, paused just before the fault."""

import re
import shlex

import pytest
from course_answers import MAIN, write
from course_faults import WRONG
from harness import eventually
from headless import Sketch

from maze_generator.processing.options import Options


def command_for(maze, tmp_path, fault):
    write(tmp_path / "tp", WRONG[fault])
    (command,) = re.findall(r"To watch it:  py5 (.*)", maze("check", "tp").stdout)
    return shlex.split(command)


def passages(sketch):
    return sum(cell.walls.count(False) for cell in sketch["grid"]) / 2


def touched(sketch):
    return sum(False in cell.walls for cell in sketch["grid"])


@pytest.mark.parametrize(
    ("fault", "is_wrong"),
    [
        ("first-cell-unmarked", lambda sketch: 0 < touched(sketch) <= passages(sketch)),
        ("half-a-wall-in-draw", lambda sketch: passages(sketch) % 1),
        ("never-pushes", lambda sketch: not sketch.host.is_looping()),
    ],
)
def test_the_fault_comes_with_the_very_next_step(maze, tmp_path, fault, is_wrong):
    _, _, knob, _, seed, inspect, _, frame = command_for(maze, tmp_path, fault)
    sketch = Sketch(tmp_path / "tp" / MAIN)
    sketch.restart(Options(dict([knob.split("=")]), int(seed), pause_at=int(frame)))
    sketch.draw(999)
    assert inspect == "--inspect"
    assert sketch.engine.is_paused and not is_wrong(sketch)
    sketch.key("n")
    assert is_wrong(sketch)


@pytest.mark.parametrize("fault", ["choice-out-of-range", "misspelt-function"])
def test_in_the_window_one_step_brings_the_exception(maze, window, tmp_path, fault):
    shown = window(*command_for(maze, tmp_path, fault))
    eventually(lambda: "(paused)" in shown.title, "the pause")
    assert shown.box[2] - shown.box[0] > 1000
    assert shown.lines == []
    shown.key("n")
    shown.expect("in draw")
