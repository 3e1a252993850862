"""A window on Windows: its keys, its panel, its errors and its end."""

import psutil
import pytest
import win32con
from harness import eventually, is_running, write

LISTENING = """
def setup(): size(200, 150)
def draw():
    background(0, 0, 255)
    if frameCount == 1: print('READY')
def keyPressed(): print('key', 'left' if keyCode == LEFT else key)
def mousePressed(): print('click', mouseX, mouseY)
def stop():
    delay(300)
    print('stopped')
"""


@pytest.fixture
def listening(start, tmp_path):
    def start_it(*options):
        write(tmp_path, {"s.py": LISTENING})
        shown = start("s.py", *options)
        shown.expect("READY")
        return shown

    return start_it


def test_the_window_shows_hears_keys_and_clicks_and_closes(listening):
    shown = listening()
    eventually(lambda: shown.screenshot().getcolors() == [(200 * 150, (0, 0, 255))], "the picture")
    shown.key("G", win32con.VK_LEFT)
    shown.click(30, 40)
    for line in ("key g", "key left", "click 30 40"):
        shown.expect(line)
    shown.ask_to_close()
    assert shown.process.wait(30) == 0
    shown.expect("stopped")


@pytest.mark.parametrize("options", [(), ("--watch",)], ids=["alone", "watched"])
def test_ctrl_c_runs_stop_and_leaves_no_process(listening, options):
    shown = listening(*options)
    family = shown.family
    shown.press_ctrl_c()
    assert shown.process.wait(30) == 130
    shown.expect("stopped", timeout=5)
    eventually(lambda: not any(map(is_running, family)), "the end of every process")


def test_the_panel_opens_and_a_step_changes_its_grid_and_its_stack(start, tmp_path):
    shown = start("maze_generator", "--seed", 1, "--pause-at", 40)

    def parts():
        picture = shown.screenshot()
        return picture.crop((0, 0, 700, picture.height)), picture.crop((700, 0, *picture.size))

    shown.key("I")
    eventually(lambda: shown.box[2] - shown.box[0] > 1000, "the panel")
    eventually(lambda: len(parts()[1].getcolors(2**24)) > 50, "the panel's text")
    before = eventually(lambda: (seen := parts()) == parts() and seen, "the pause")
    shown.key("N")
    eventually(lambda: all(a != b for a, b in zip(parts(), before, strict=True)), "the step")
    shown.screenshot().save(tmp_path / "panel.png")
    shown.key(win32con.VK_ESCAPE)
    assert shown.process.wait(30) == 0


def test_an_error_is_explained_in_french(py5, tmp_path):
    sketch = write(tmp_path, {"s.py": "def draw():\n    rectt(1, 2, 3, 4)"})
    done = py5(sketch, LANGUAGE="fr")
    assert done.returncode == 1
    assert "s.py, ligne 2, dans draw\n    rectt(1, 2, 3, 4)\n" in done.stderr
    assert "Traceback" not in done.stderr


def test_closing_the_window_ends_an_endless_loop_and_names_its_line(start, tmp_path):
    write(tmp_path, {"s.py": "def draw():\n    print('READY')\n    while True: pass"})
    shown = start("s.py")
    shown.expect("READY")
    shown.ask_to_close()
    assert shown.process.wait(30) == 0
    shown.expect("s.py, line 3, in draw")


# With one of Java's classes, a sketch can start again only in a new process.
NUMBERED = """
import os
{more}
def setup(): size(200, 150)
def draw():
    if frameCount == 1: print('run', {number}, os.getpid())
def stop(): print('stopped', {number})
"""
LASTING = "from javax.swing import Timer"


def save(folder, number, more=""):
    write(folder, {"s.py": NUMBERED.format(number=number, more=more)})


def process_of(shown, number):
    return psutil.Process(int(shown.expect(f"run {number} ", timeout=120).split()[2]))


def test_a_save_restarts_in_place_or_else_in_a_new_process(start, tmp_path):
    save(tmp_path, 1)
    shown = start("s.py", "--watch")
    first = process_of(shown, 1)
    save(tmp_path, 2, LASTING)
    assert process_of(shown, 2) == first
    save(tmp_path, 3)
    last = process_of(shown, 3)
    assert not is_running(first)
    assert {"stopped 1", "stopped 2"} <= set(shown.lines)
    shown.process.kill()
    eventually(lambda: not is_running(last), "the end of the sketch")


def test_restarts_in_new_processes_do_not_pile_up(start, tmp_path):
    save(tmp_path, 1, LASTING)
    shown = start("s.py")
    runs = [process_of(shown, 1)]
    for number in (2, 3):
        save(tmp_path, number, LASTING)
        shown.key("R")
        runs.append(process_of(shown, number))
    assert [is_running(each) for each in runs] == [True, False, True]  # the first holds the prompt
    assert len(shown.handles) == 1
    shown.press_ctrl_c()
    assert shown.process.wait(30) == 130
    shown.expect("stopped 3", timeout=5)
