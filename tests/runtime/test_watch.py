"""`--watch`: in the same Java and the same window where it can, else in a new process."""

import psutil
import pytest
from harness import HOLD_JAVAS_START, Window, eventually, is_running, write
from PIL import Image

SKETCH = """
import os, Tab
def setup():
    size({size})
def draw():
    {draw}
    if frameCount == 1:
        print('run', Tab.n, os.getpid(), width)
"""


@pytest.fixture
def watched(window, tmp_path):
    class Watched:
        """Each save gets the next number, and `save` returns the process that prints it."""

        n = 0

        def save(self, size="200, 200", draw="pass", more="", options=()):
            self.n += 1
            source = SKETCH.format(size=size, draw=draw) + more
            write(tmp_path, {"Tab.py": f"n = {self.n}", "s.py": source})
            if self.n == 1:
                self.window = window("s.py", "--watch", *options)
            return int(self.window.expect(f"run {self.n} ").split()[2])

    return Watched()


def test_a_save_keeps_java_the_window_and_its_place_and_leaves_the_keyboard(watched):
    first = watched.save(draw="background(255, 0, 0)")
    shown = watched.window
    shown.xdotool("windowmove", "--sync", shown.frame, 31, 47)
    editor = shown.xdotool("search", "--maxdepth", 0, "--name", "").split()[0]  # the root window
    shown.xdotool("windowfocus", "--sync", editor)
    assert watched.save("300, 150", "background(0, 0, 255)") == first
    eventually(lambda: shown.screenshot().getcolors() == [(300 * 150, (0, 0, 255))], "the picture")
    assert shown.box == (31, 47, 331, 197)
    assert shown.xdotool("getwindowfocus", "-f").strip() == editor
    shown.ask_to_close()
    assert shown.process.wait(20) == 0


UNTIDY = """
import random, sys, threading
def scribble():
    while not frameCount:
        delay(1)
    while True:
        try:
            fill(255, 0, 0); rect(0, 0, 200, 200); delay(1)
        except BaseException:
            pass
thread_ = threading.Thread(target=scribble)
thread_.start()
notes = open('notes.txt', 'w'); notes.write('kept')
random.seed(1)
def stop(): print('stopped')
"""
FRESH = """rect(10, 10, 50, 50); noLoop(); import random
    print('fresh', frameCount, hex(color(255, 0, 0)), random.random() == Random(1).random(),
          [name for name in ('scribble', 'pixels') if name in globals() | __builtins__])"""


def test_no_state_and_no_threads_drawing_survives_a_restart(watched, py5, tmp_path):
    untidy = "colorMode(HSB); rectMode(CENTER); pushStyle(); loadPixels(); frameRate(0.01)"
    first = watched.save(draw=untidy + "; delay(500)", more=UNTIDY)
    assert watched.save(draw=FRESH, more="from random import Random") == first
    assert watched.window.expect("fresh") == "fresh 1 FFFF0000 False []"
    assert watched.window.lines.count("stopped") == 1
    assert (tmp_path / "notes.txt").read_bytes() == b"kept"
    py5("s.py", "--save", "cold.png")
    cold = Image.open(tmp_path / "cold.png").convert("RGB")
    eventually(lambda: watched.window.screenshot() == cold, "a cold start's picture")


MISTAKES = [
    "def draw(: pass",
    "oops\ndef draw(): pass",
    "def setup(): size(oops, 9)",
    "def draw(): oops",
    "def setup(): thread(lambda: oops)",
]


def test_a_mistake_keeps_the_window_for_the_next_save_and_it_still_closes(watched, tmp_path):
    first, shown = watched.save(), watched.window
    for mistake in MISTAKES:
        shown.lines.clear()
        write(tmp_path, {"draft.txt": mistake}).replace(tmp_path / "s.py")
        shown.expect("s.py, line 1")
        shown.expect("Waiting for the next save")
        assert shown.screenshot().size in ((200, 200), (100, 100)), mistake
        assert watched.save() == first, mistake
    shown.lines.clear()
    watched.save(draw="assert frameCount < 2")
    shown.expect("Waiting for the next save")
    shown.key("Escape")
    assert shown.process.wait(20) == 0


def test_where_it_cannot_restart_in_place_a_new_process_takes_over(watched):
    last = psutil.Process(watched.save())
    for change in (
        {"size": "200, 200, P2D"},  # no restart in place, neither to it nor from it
        {"draw": "while frameCount > 1: pass"},
        {"draw": "frameCount > 1 and sum(range(10**15))"},
        {"more": "from javax.swing import Timer"},
        {},
    ):
        earlier, last = last, psutil.Process(watched.save(**change))
        assert earlier.pid != last.pid, change
        assert not is_running(earlier), change
    watched.window.close()
    assert not is_running(last)


def test_with_frames_each_save_makes_a_new_picture_until_the_watcher_is_killed(watched, tmp_path):
    first = watched.save(draw="background(1)", options=["--frames", 2, "--save", "s.png"])
    watched.window.expect("Waiting for the next save")
    assert watched.save(draw="background(2)") == first
    eventually(lambda: Image.open(tmp_path / "s.png").getpixel((0, 0)) == (2, 2, 2))
    child = psutil.Process(first)
    watched.window.process.kill()
    eventually(lambda: not is_running(child))


def test_a_save_while_java_starts_runs_the_new_text_and_crashes_nothing(display, tmp_path):
    sketch = SKETCH.format(size="9, 9", draw="pass")
    write(tmp_path, {"Tab.py": "n = 1", "s.py": sketch, "site/sitecustomize.py": HOLD_JAVAS_START})
    shown = Window(display, "s.py", "--watch", cwd=tmp_path, PYTHONPATH=tmp_path / "site")
    try:
        shown.expect("run held")
        write(tmp_path, {"Tab.py": "n = 2"})
        shown.expect("run 2 ")
    finally:
        shown.close()
    assert all(line.startswith(("run ", "Tab.py was saved")) for line in shown.lines), shown.lines
    assert not list(tmp_path.glob("hs_err*"))
