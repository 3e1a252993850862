"""Frames, the clock, live variables and input, with no Java."""

import subprocess
import sys

import pytest
from harness import SKETCHES, write
from headless import Sketch, play


@pytest.fixture
def start(tmp_path):
    return lambda source, **tabs: Sketch(write(tmp_path, {"s.py": source} | tabs))


def test_a_sketch_runs_without_importing_java_or_numpy():
    program = f"""
import sys
from pathlib import Path
from maze_generator.processing import Options
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.loading.program import Program
program, host = Program(Path({str(SKETCHES / "maze_generator.py")!r})), HeadlessHost()
program.compile()
engine = Engine(program, host, Options(save=Path("unused.png")))
engine.load(), engine.start()
while not engine.is_done:
    host.draw()
print(engine.frame_count, {{"py5", "jpype", "numpy"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"300", b"set()"]


EVERY_HOOK = """
def settings(): print('settings')
def setup():
    side = print('before size') or 90
    size(side, side)
    print('after size', width)
def predraw_update(): print('predraw_update')
def pre_draw(): print('pre_draw', frameCount)
def draw(): print('draw', frameCount)
def post_draw(): print('post_draw', frameCount)
def stop(): print('stop')
"""
PY5S_ORDER = [
    *("settings", "before size", "after size 90", "pre_draw 1", "draw 1", "post_draw 1"),
    *("predraw_update", "pre_draw 2", "draw 2", "post_draw 2", "stop"),
]


def test_hooks_run_in_py5s_order_and_none_during_a_pause(start, capsys):
    sketch = start(EVERY_HOOK).draw(2)
    sketch.engine.pause()
    sketch.draw().stop()
    assert capsys.readouterr().out.splitlines() == PY5S_ORDER


def test_the_window_runs_them_in_the_same_order(py5, tmp_path):
    done = py5(write(tmp_path, {"s.py": EVERY_HOOK}), "--frames", 2)
    assert done.stdout.splitlines() == PY5S_ORDER, done.stderr


def test_the_clock_follows_the_frames_and_delay(start):
    sketch = start("def setup(): frameRate(20)\ndef draw(): delay(1000 * (frameCount == 3))")
    sketch.draw(200)
    assert sketch.program.names["millis"]() == pytest.approx(200 * 50 + 1000, abs=2)
    assert sketch.program.names["frameRate"] == pytest.approx(20, rel=0.01)


def test_live_variables_are_live_even_where_the_text_does_not_name_them(start):
    sketch = start("def draw():\n    global seen\n    seen = eval('frame' 'Count, mouse_' 'x')")
    sketch.mouse("moved", 7, 8)
    assert sketch.draw(3)["seen"] == (3, 7)


def test_the_previous_mouse_is_the_last_frames_but_in_a_handler_the_last_moves(start):
    source = "seen = []\ndef draw(): seen.append((pmouseX, mouseX))\nmouseMoved = draw"
    sketch = start(source)
    sketch.mouse("moved", 10, 0)
    sketch.draw()
    sketch.mouse("moved", 20, 0)
    sketch.mouse("moved", 30, 0)
    assert sketch.draw()["seen"] == [(10, 10), (10, 10), (10, 20), (20, 30), (10, 30)]


def test_key_pressed_is_a_handler_and_true_until_the_last_key_is_up(start):
    source = "seen = []\ndef keyPressed(): seen.append(key)\ndef draw(): seen.append(+keyPressed)"
    sketch = start(source)
    for act, key in ((sketch.hold, "a"), (sketch.hold, "UP"), (sketch.release, "a")):
        act(key)
    sketch.draw().release("UP")
    assert sketch.draw()["seen"] == ["a", 65535, 1, 0]


def test_exit_lets_the_frame_finish(start):
    sketch = start("def draw():\n    global last\n    exit()\n    last = frameCount")
    assert not sketch.engine.is_done
    assert sketch.draw()["last"] == 1
    assert sketch.engine.is_done


def test_a_sketch_loaded_again_gets_its_tabs_afresh(start):
    source = "import Tab, parts.wheel\nTab.runs.append(parts.wheel.n)"
    files = {"Tab.py": "runs = []", "parts/__init__.py": ""}
    for n in (1, 2):
        assert start(source, **files, **{"parts/wheel.py": f"n = {n}"})["Tab"].runs == [n]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("color(1, 'a', 3)", "Argument 2 of color() must be a number, not text."),
        ("color(1, None)", "Argument 2 of color() must be a number, not None."),
        ("color([1, 2, 3])", "Argument 1 of color() must be a number, not a list."),
        ("color(1, 2, 3, 4, 5)", "color() takes 1, 2, 3 or 4 arguments, not 5."),
        ("color()", "color() takes 1, 2, 3 or 4 arguments, not 0."),
        ("color('bleu')", "'bleu' is not a colour"),
        ("red(1.5)", "red() cannot take (float). Does it need a whole number"),
        ("hue(None)", "Argument 1 of hue() must be a number, not None."),
        ("red(1, 2)", "red() gets 2 arguments, but takes at most 1."),
        ("lerpColor(1, 2)", "lerpColor() takes 3 or 4 arguments, not 2."),
        ("random('a')", "Argument 1 of random() must be a number, not text."),
        ("random(1, [])", "Argument 2 of random() must be a number, not a list."),
        ("random(1, 2, 3)", "random() takes 1 or 2 arguments, not 3."),
        ("choice([1, 2])", "from random import choice"),
        ("delay('1')", "Argument 1 of delay() must be a number, not text."),
        ("frameRate(0)", "above 0"),
    ],
)
def test_a_wrong_argument_is_explained_without_java(tmp_path, call, cause):
    with pytest.raises(Exception) as failure:  # noqa: B017, RUF100
        play(write(tmp_path, {"s.py": f"def draw():\n    {call}"}))
    assert failure.value.explanation.startswith(f"s.py, line 2, in draw\n    {call}\n")
    assert cause in failure.value.explanation


def test_a_handler_that_shares_a_variables_name_keeps_python_modes_second_name(start):
    sketch = start("def keyPressed(): return 'handler'\ndef draw(): pass").draw()
    assert (bool(sketch["keyPressed"]), sketch["__keyPressed__"]()) == (False, "handler")
