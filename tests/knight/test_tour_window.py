"""knights_tour.py in a real window: what it shows, real input, and a real frame loop."""

import shutil

from harness import SKETCHES, eventually
from PIL import Image

SKETCH = SKETCHES / "knights_tour.py"
GOLD = (255, 202, 40)  # the starting square

# Added to a copy of the sketch, to count the threads as it ends.
PROBE = """
import threading
sketch_stop = stop

def threads():
    return sum(thread.name == "knight's tour" for thread in threading.enumerate())

def stop():
    before = threads()
    sketch_stop()
    print("threads:", before, "then", threads())
"""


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


def test_ending_in_mid_search_leaves_no_thread(py5, tmp_path):
    copy = shutil.copytree(SKETCHES, tmp_path / "sketches") / SKETCH.name
    copy.write_text(SKETCH.read_text("utf-8") + PROBE, "utf-8")
    done = py5(copy, "--set", "speed=0", "--set", "count_all=True", "--frames", 10)
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[-1] == "threads: 1 then 0"


def test_a_mistake_in_the_thread_reaches_the_user_with_its_place(py5, tmp_path):
    tab = shutil.copytree(SKETCHES, tmp_path / "sketches") / "knights_tour" / "CaseNB.py"
    tab.write_text(tab.read_text("utf-8").replace("- self.Index", "- self.Indx"), "utf-8")
    done = py5("sketches/knights_tour", "--save", "end.png")
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("CaseNB.py", "Impasse", "Indx"))


def test_the_sketch_counts_the_tours_of_5x5(py5, tmp_path):
    knobs = ["cols=5", "rows=5", "start=2,2", "speed=0", "count_all=True"]
    done = py5(SKETCH, *(f"--set={knob}" for knob in knobs), "--save", "end.png")
    assert done.returncode == 0, done.stderr
    assert "found: Tours from this square: 64." in done.stdout
    with Image.open(tmp_path / "end.png") as picture:
        assert picture.convert("RGB").getpixel((320 - 55, 320)) == GOLD
