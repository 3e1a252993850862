"""knights_tour.py in a real window."""

import shutil

import pytest
from harness import SKETCHES, eventually
from PIL import Image

SKETCH = SKETCHES / "knights_tour.py"
GOLD = (255, 202, 40)  # the starting square

# Added to a copy of the sketch, to print its state whenever that changes.
PROBE = """
import threading
sketch_draw, sketch_stop, said = draw, stop, None

def threads():
    return sum(thread.name == "knight's tour" for thread in threading.enumerate())

def draw():
    global said
    sketch_draw()
    now = search.snapshot
    state = f"{start} warnsdorff={warnsdorff} speed={speed} paused={paused} "
    state += f"moves={now.steps + now.retreats} threads={threads()};"
    if state != said:
        print(said := state)

def stop():
    sketch_stop()
    print(f"stopped with {threads()} threads")
"""


@pytest.fixture
def copy(tmp_path):
    for tab in SKETCHES.glob("[A-Z]*.py"):
        shutil.copy(tab, tmp_path)
    sketch = tmp_path / SKETCH.name
    sketch.write_text(SKETCH.read_text("utf-8") + PROBE, "utf-8")
    return sketch


def centre(col, row):
    return 20 + 75 * col + 37, 20 + 75 * row + 37


def starts_at(picture, col, row):
    x, y = centre(col, row)
    return picture.getpixel((x - 34, y)) == GOLD


def test_a_click_restarts_from_that_square_in_mid_search_and_after_the_end(window):
    sketch = window(SKETCH, "--set", "speed=2")
    eventually(lambda: starts_at(sketch.screenshot(), 0, 0))
    sketch.click(*centre(5, 2))
    eventually(lambda: starts_at(sketch.screenshot(), 5, 2))
    assert not starts_at(sketch.screenshot(), 0, 0)
    sketch.key(*["Up"] * 6)
    sketch.expect("found: Tour found.")
    sketch.click(*centre(1, 6))
    eventually(lambda: sum("found:" in line for line in sketch.lines) == 2)
    eventually(lambda: starts_at(sketch.screenshot(), 1, 6))


def test_keys_step_change_speed_switch_order_cancel_and_restart(window, copy):
    sketch = window(copy, "--set", "paused=True", "--set", "count_all=True")
    sketch.expect("(0, 0) warnsdorff=False speed=15 paused=True moves=0 threads=1;")
    sketch.click(800, 300)  # off the board
    sketch.key("n", "n", "n")
    sketch.expect("(0, 0) warnsdorff=False speed=15 paused=True moves=3 threads=1;")
    sketch.key("minus", "Down")
    sketch.expect("speed=2 paused=True moves=3 ")
    sketch.key("w", "plus", *["Up"] * 9)
    sketch.expect("warnsdorff=True speed=0 paused=True moves=0 threads=1;")
    sketch.key("space")
    eventually(lambda: any("paused=False" in s and "moves=0 " not in s for s in sketch.lines))
    sketch.key("c", "c")
    sketch.expect("cancelled: ")
    sketch.expect("threads=0;")
    sketch.key("space", "Down", "r")
    sketch.expect("speed=3000 paused=True moves=0 threads=1;")
    assert sum("cancelled: " in line for line in sketch.lines) == 1


def test_ending_in_mid_search_leaves_no_thread(py5, copy):
    done = py5(copy, "--set", "speed=0", "--set", "count_all=True", "--frames", 10)
    assert done.returncode == 0, done.stderr
    *_, searching, stopped = done.stdout.splitlines()
    assert searching.endswith("threads=1;")
    assert stopped == "stopped with 0 threads"


def test_the_sketch_counts_the_tours_of_5x5(py5, tmp_path):
    knobs = ["cols=5", "rows=5", "start=2,2", "speed=0", "count_all=True"]
    done = py5(SKETCH, *(f"--set={knob}" for knob in knobs), "--save", "end.png")
    assert done.returncode == 0, done.stderr
    assert "found: Tours from this square: 64." in done.stdout
    with Image.open(tmp_path / "end.png") as picture:
        assert picture.convert("RGB").getpixel((320 - 55, 320)) == GOLD


def test_a_start_with_no_tour_is_explained_at_once(py5):
    done = py5(SKETCH, "--set=cols=7", "--set=rows=7", "--set=start=1,0", "--save", "end.png")
    assert "none exists" in done.stdout
    assert "colour" in done.stdout
    assert "(0 steps" in done.stdout


def test_a_mistake_in_the_thread_reaches_the_user_with_its_place(py5, copy):
    tab = copy.with_name("CaseNB.py")
    tab.write_text(tab.read_text("utf-8").replace("- self.Index", "- self.Indx"), "utf-8")
    done = py5(copy, "--save", "end.png")
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("CaseNB.py", "Impasse", "Indx"))


@pytest.mark.parametrize(
    ("knob", "words"),
    [("cols=31", "1 to 30"), ("start=8,0", "off the 8x8 board"), ("speed=-1", "speed")],
)
def test_a_bad_knob_is_named(py5, knob, words):
    done = py5(SKETCH, "--set", knob, "--frames", 2)
    assert done.returncode == 1
    assert words in done.stderr
