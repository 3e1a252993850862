"""A knob that was turned in the panel keeps its value until it is edited in the file."""

import pytest
from harness import write
from headless import Sketch

from maze_generator.processing.loading.knob_edits import without_edited_knobs
from maze_generator.processing.options import Options

TEXT = """\
w = 40  # side <1 to 99>
cols, rows = 8, 6
def setup():
    frameRate(10)
def draw(): pass
"""


@pytest.mark.parametrize(
    ("old", "new", "released"),
    [
        ("w = 40", "w = 20", {"w"}),
        ("w = 40", "side = 40", {"w"}),
        ("99", "50", {"w"}),
        ("8, 6", "9, 6", {"cols"}),
        ("8, 6", "8, 7", set()),
        ("(10)", "(5)", {"frameRate"}),
        ("w = 40  # side", "\nw=40  # of a cell", set()),
        ("pass", "pass)", set()),
    ],
)
def test_an_edit_releases_its_own_knob_and_no_other(tmp_path, old, new, released):
    path = write(tmp_path, {"s.py": TEXT})
    sketch = Sketch(path, {"rows": 2})  # as by --set, which holds
    for name in ("w", "cols", "frameRate"):
        sketch.controls.turn(name, 60)
    write(tmp_path, {"s.py": TEXT.replace(old, new)})
    handed_over = Options.from_text(sketch.controls.options.as_text())
    kept = without_edited_knobs(handed_over, path).knobs
    assert kept.keys() == {"w", "cols", "frameRate", "rows"} - released
