"""knights_tour.py in a real window: what it shows, real input, and a real frame loop."""

import shutil

from harness import SKETCHES, eventually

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


def test_a_click_restarts_from_that_square_and_closing_leaves_no_thread(window, tmp_path):
    copy = shutil.copytree(SKETCHES, tmp_path / "sketches") / SKETCH.name
    copy.write_text(SKETCH.read_text("utf-8") + PROBE, "utf-8")
    sketch = window(copy, "--set", "speed=2")
    eventually(lambda: starts_at(sketch.screenshot(), 0, 0))
    sketch.click(*centre(5, 2))
    eventually(lambda: starts_at(sketch.screenshot(), 5, 2))
    assert not starts_at(sketch.screenshot(), 0, 0)
    sketch.key(*["Up"] * 6)
    sketch.expect("found: Tour found.")
    sketch.click(*centre(1, 6))
    eventually(lambda: sum("found:" in line for line in sketch.lines) == 2)
    eventually(lambda: starts_at(sketch.screenshot(), 1, 6))
    sketch.key("space")  # so that the next search cannot finish
    sketch.click(*centre(2, 2))
    eventually(lambda: starts_at(sketch.screenshot(), 2, 2))
    sketch.lines.clear()
    sketch.ask_to_close()
    assert sketch.expect("threads:") == "threads: 1 then 0"
    assert sketch.process.wait(30) == 0


def test_a_mistake_in_the_thread_reaches_the_user_with_its_place(py5, tmp_path):
    tab = shutil.copytree(SKETCHES, tmp_path / "sketches") / "knights_tour" / "CaseNB.py"
    tab.write_text(tab.read_text("utf-8").replace("- self.Index", "- self.Indx"), "utf-8")
    done = py5("sketches/knights_tour", "--save", "end.png")
    assert done.returncode == 1
    assert all(word in done.stderr for word in ("CaseNB.py", "Impasse", "Indx"))
