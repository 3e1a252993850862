"""The repaint changes how long a frame takes, and nothing else."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from maze_generator.processing.hosts.py5.repaint.budget import Budget
from maze_generator.processing.hosts.py5.repaint.damage import SHAPE, Frames, Outline

PROGRAMS = Path(__file__).parent / "sketches" / "random_programs.py"


@pytest.mark.parametrize(
    ("knobs", "pixel_width", "least_partial"),
    [
        ("programs=60", 160, 100),
        ("programs=25 first_seed=100 density=2", 320, 40),
        ("programs=25 first_seed=200 smoothing=False", 160, 40),
        ("programs=15 first_seed=300 resting=0.3", 160, 10),
    ],
)
def test_every_frame_of_random_programs_equals_a_full_redraw(
    py5, tmp_path, knobs, pixel_width, least_partial
):
    sketch = shutil.copy(PROGRAMS, tmp_path)
    settings = [word for knob in knobs.split() for word in ("--set", knob)]
    fast, full = py5(sketch, *settings), py5(sketch, *settings, "--full-redraw")
    assert fast.returncode == full.returncode == 0, fast.stderr + full.stderr
    assert fast.stdout.splitlines() == full.stdout.splitlines()
    assert f"partial frames: 0 of width {pixel_width}" in full.stderr
    assert int(re.search(r"partial frames: (\d+)", fast.stderr)[1]) >= least_partial


COUNT_REDRAWN = """
from maze_generator.processing.hosts.py5.repaint.canvas import Canvas
plain_draw = Canvas._draw
Canvas._draw = lambda canvas, shapes: (print(len(shapes) // 20), plain_draw(canvas, shapes))
"""


def test_the_courses_draw_redraws_a_few_shapes_a_frame_and_ends_on_the_same_picture(py5, tmp_path):
    py5("--copy", "maze_generator", ".")
    with (tmp_path / "maze_generator.py").open("a", encoding="utf-8") as sketch:
        sketch.write(COUNT_REDRAWN)
    options = ["maze_generator.py", "--set=w=20", "--set=frameRate=999", "--seed=1", "--frames=80"]
    first, *others = map(int, py5(*options, "--save", "fast.png").stdout.split())
    assert py5(*options, "--save", "full.png", "--full-redraw").stdout == ""
    assert first == 30 * 20 * 4 + 1  # every wall, and the highlight
    assert len(others) == 79
    assert max(others) < first / 10
    assert (tmp_path / "fast.png").read_bytes() == (tmp_path / "full.png").read_bytes()


MANY_SHAPES = """
def setup():
    size(200, 200)
def draw():
    background(0)
    for i in range(900):
        rect(i % 30 * 6, i // 30 * 6, 4, 4)
    if frameCount == 4:
        {}
    rect(0, 0, 3, 3)
"""


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("line(1, 2, '3', 4)", "Argument 3 of line() must be a number, not text."),
        ("rect(1, 2, 3)", "rect() takes 4, 5 or 8 arguments, not 3."),
        ("fill(1, None, 3)", "Argument 2 of fill() must be a number, not None."),
        ("popMatrix()", "Missing a pushMatrix()"),
    ],
)
def test_a_wrong_argument_among_recorded_shapes_is_reported_at_its_line(py5, tmp_path, call, cause):
    (tmp_path / "s.py").write_text(MANY_SHAPES.format(call), encoding="utf-8")
    done = py5("s.py", "--frames", 9)
    assert done.returncode == 1
    assert done.stderr.splitlines()[:2] == ["s.py, line 9, in draw", f"    {call}"]
    assert cause.lower() in done.stderr.lower()


@pytest.mark.parametrize(
    "call", ["g.rect(0, 0, 99, 99)", "__import__('tab').cover()"], ids=["g", "py5 in a tab"]
)
def test_drawing_past_the_recorder_keeps_its_place_in_the_order(py5, tmp_path, call):
    (tmp_path / "s.py").write_text(MANY_SHAPES.format(call), encoding="utf-8")
    tab = "import py5\ndef cover():\n    py5.rect(0, 0, 99, 99)\n"
    (tmp_path / "tab.py").write_text(tab, encoding="utf-8")
    assert py5("s.py", "--frames", 4, "--save", "s.png").returncode == 0
    inside = np.asarray(Image.open(tmp_path / "s.png"))[10:90, 10:90]
    assert (inside == 255).all()


squares = st.tuples(st.integers(-9, 70), st.integers(-9, 50), st.integers(0, 12))


@given(st.lists(squares, min_size=1, max_size=80), st.data())
def test_the_damage_covers_every_pixel_whose_stack_of_shapes_changed(before, data):
    after = list(before)
    for _ in range(data.draw(st.integers(0, 30))):
        place = data.draw(st.integers(0, len(after)))
        after[place : place + data.draw(st.integers(0, 1))] = data.draw(
            st.lists(squares, max_size=2)
        )
    frames = Frames(64, 48, lambda brush: Outline.of("CORNER", 0, (1, 0, 0, 1, 0, 0)))
    for each in (before, after):
        damage = frames.advance(b"".join(SHAPE.pack(0, x, y, side, side) for x, y, side in each))
    redrawn = after if damage is None else [s[1:4] for s in SHAPE.iter_unpack(damage.shapes)]
    rectangles = [[0, 0, 64, 48]] if damage is None else damage.rectangles

    def over(shapes, x, y):
        return [s for s in shapes if s[0] <= x <= s[0] + s[2] and s[1] <= y <= s[1] + s[2]]

    for x in range(0, 64, 3):
        for y in range(0, 48, 3):
            is_damaged = any(a <= x < c and b <= y < d for a, b, c, d in rectangles)
            assert over(redrawn if is_damaged else before, x, y) == over(after, x, y)


def recorded_share(frames=3000, **each_frame):
    budget, recorded = Budget(), 0
    for _ in range(frames):
        if budget.allows_recording():
            recorded += 1
            budget.account(area=610 * 410, **each_frame)
    return recorded / frames


def test_recording_goes_on_while_little_changes_and_all_but_stops_otherwise():
    assert recorded_share(shapes=2000, redrawn=50, learnt=0) == 1
    assert recorded_share(shapes=2000, redrawn=2000, learnt=0) < 0.01
    assert recorded_share(shapes=2000, redrawn=50, learnt=2000) < 0.01
    assert recorded_share(shapes=10, redrawn=0, learnt=0) < 0.01
