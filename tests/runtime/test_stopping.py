"""A run always stops, and says why."""

import os
import re
import signal
import subprocess

import psutil
import pytest
from harness import HOLD_JAVAS_START, SCRIPTS, Window, environment, eventually, is_running, write

STUCK = {
    "setup": "def setup():\n    print('READY')\n    while True: pass\ndef draw(): pass",
    "a wait": "def draw():\n    print('READY')\n    delay(10**6)",
    "P2D": "def draw():\n    print('READY')\n    while True: rect(1, 1, 9, 9)\n"
    "def setup(): size(200, 200, P2D)",
    "a handler": "def keyPressed():\n    print('READY')\n    while True: pass\n"
    "def draw(): noLoop()",
}
ENDLESS = "def draw():\n    print('READY')\n    while True: pass"
# No other Python thread runs during this line, nor does a signal's handler.
LONG_OPERATION = "def draw():\n    print('READY')\n    sum(range(10**15))"


@pytest.mark.parametrize("where", STUCK)
def test_closing_the_window_ends_an_endless_call_and_names_its_line(window, tmp_path, where):
    shown = window(write(tmp_path, {"s.py": STUCK[where]}))
    eventually(lambda: shown.key("a") or "READY" in shown.lines)
    shown.ask_to_close()
    assert shown.process.wait(20) == 0
    shown.expect("The window was closed while this line was")
    assert shown.expect("s.py, line").startswith("s.py, line 3, in ")


@pytest.mark.parametrize(("sent", "status"), [(None, 0), (signal.SIGTERM, 143)])
def test_one_long_operation_is_ended_by_force(window, tmp_path, sent, status):
    shown = window(write(tmp_path, {"s.py": LONG_OPERATION}))
    shown.expect("READY")
    if sent:
        shown.process.send_signal(sent)
    else:
        shown.ask_to_close()
    assert shown.process.wait(20) == status
    shown.expect("ended by force")


def test_a_slow_stop_hook_has_all_the_time_that_it_needs(window, tmp_path):
    source = "def draw(): print('READY')\ndef stop():\n    delay(2500)\n    print('whole')"
    shown = window(write(tmp_path, {"s.py": source}))
    shown.expect("READY")
    shown.ask_to_close()
    assert shown.process.wait(20) == 0
    shown.expect("whole")


@pytest.mark.slow
@pytest.mark.linux
@pytest.mark.parametrize(("sent", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_an_interrupted_run_leaves_no_process(tmp_path, sent, status):
    command = [SCRIPTS / "py5", write(tmp_path, {"s.py": ENDLESS})]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path}
    with subprocess.Popen(command, env=environment(DISPLAY=None), **options) as process:
        assert process.stdout.readline() == b"READY\n"
        children = psutil.Process(process.pid).children(recursive=True)
        assert [child.name() for child in children] == ["Xvfb"]
        os.kill(process.pid, signal.Signals[sent])
        assert process.wait(20) == status
        assert b"Traceback" not in process.stderr.read()
    eventually(lambda: not is_running(children[0]), "Xvfb to end")


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_while_java_starts_ends_the_run_quietly(display, tmp_path, sent):
    write(tmp_path, {"s.py": ENDLESS, "site/sitecustomize.py": HOLD_JAVAS_START})
    shown = Window(display, "s.py", cwd=tmp_path, PYTHONPATH=tmp_path / "site")
    try:
        shown.expect("run held")
        shown.process.send_signal(sent)
        assert shown.process.wait(20) == 128 + sent
    finally:
        shown.close()
    assert shown.lines == ["run held"]
    assert not list(tmp_path.glob("hs_err*"))


def test_a_closed_pipe_ends_the_run_quietly(display, tmp_path):
    command = [SCRIPTS / "py5", write(tmp_path, {"s.py": "def draw(): print(frameCount)"})]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment(DISPLAY=display), **pipes) as process:
        assert process.stdout.readline() == b"1\n"
        process.stdout.close()
        assert process.wait(30) == 1
        assert process.stderr.read() == b""


def test_a_broken_pipe_of_the_sketchs_own_is_explained(py5, tmp_path):
    source = "import os\nr, w = os.pipe()\nos.close(r)\ndef draw(): os.write(w, b'x')"
    done = py5(write(tmp_path, {"s.py": source}))
    assert done.returncode == 1
    assert "s.py, line 4, in draw" in done.stderr
    assert "Broken pipe" in done.stderr


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("size(60000, 40000)", "at most 32767 pixels a side"),
        ("size(40000, 10, P2D)", "at most 32767 pixels a side"),
        ("windowResize(10, 40000)", "not 10 × 40000"),
        ("surface.setSize(10, 40000)", "not 10 × 40000"),
        ("createGraphics(60000, 40000)", "an image can have at most"),
        ("create_image(60000, 40000, RGB)", "an image can have at most"),
    ],
)
def test_an_impossible_size_gets_one_sentence_with_the_largest(in_java, line, words):
    (place, text, sentence), picture = in_java(f"def setup():\n    {line}")
    assert (picture, place, text.strip()) == (None, "s.py, line 2, in setup", line)
    assert words in sentence
    assert re.search(r"\d million pixels", sentence)


RESIZED = """
def setup():
    size(30, 20)
    loadPixels()
def draw():
    if frameCount == 2:
        windowResize(40, 30)
    pixels[width * height - 1] = color(frameCount)
    updatePixels()
    load_np_pixels()
    print(width, height, len(pixels), *np_pixels.shape, np_pixels[-1, -1, 1])
    if frameCount == 3:
        noLoop()
"""


def test_pixels_follow_a_new_size(in_java):
    printed, _ = in_java(RESIZED)
    assert printed == ["30 20 600 20 30 4 1", "30 20 600 20 30 4 2", "40 30 1200 30 40 4 3"]


DEEP = """
import threading
def plain(n): return n and 1 + plain(n - 1)
def by_map(n): return n and 1 + sum(map(by_map, [n - 1]))
class Link:
    def __init__(self, n): self.depth = n and 1 + Link(n - 1).depth
def endless(n=0): sorted([n], key=endless)  # sorted() takes the most stack
def measure():
    try: endless()
    except RecursionError: print(plain(20_000), Link(20_000).depth, by_map(20_000))
measure()
def setup():
    measure()
    other = threading.Thread(target=measure); other.start(); other.join()
    thread(endless)
"""


def test_in_any_thread_a_recursion_may_go_20_000_deep_and_an_endless_one_is_caught(py5, tmp_path):
    done = py5(write(tmp_path, {"s.py": DEEP}))
    assert (done.returncode, done.stdout) == (1, "20000 20000 20000\n" * 3), done.stderr
    assert "too deep, or endless: endless()" in done.stderr


def test_frame_count_is_right_under_a_breakpoint(py5, tmp_path):
    source = "n = 0\ndef draw():\n    global n\n    n += 1\n    if n == 3: breakpoint(); pass"
    done = py5(write(tmp_path, {"s.py": source}), "--frames", 3, input="p 'now', frameCount\nc\n")
    assert "('now', 3)" in done.stdout
