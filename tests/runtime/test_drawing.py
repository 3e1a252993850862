"""The command buffer and the repaint change how long a frame takes, and nothing else."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from harness import write
from PIL import Image

from maze_generator.processing import copy_shipped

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
def test_every_frame_of_random_programs_equals_processings_own(
    py5, tmp_path, knobs, pixel_width, least_partial
):
    sketch = shutil.copy(PROGRAMS, tmp_path)
    settings = [word for knob in knobs.split() for word in ("--set", knob)]
    fast, full = py5(sketch, *settings), py5(sketch, *settings, "--set", "direct=True")
    assert fast.returncode == full.returncode == 0, fast.stderr + full.stderr
    assert fast.stdout.splitlines() == full.stdout.splitlines()
    assert f"partial frames: 0 of width {pixel_width}" in full.stderr
    assert int(re.search(r"partial frames: (\d+)", fast.stderr)[1]) >= least_partial


COUNT_DRAWN = """
import sys
plain_draw = draw
def draw():
    print(sys.modules["py5"].get_current_sketch()._instance.g.drawn)
    plain_draw()
"""


def drawn_by_frame(totals):
    """How many shapes and texts each frame held back and then had to draw."""
    return np.diff([int(total) for total in totals])


def test_the_courses_draw_redraws_a_few_shapes_a_frame_and_ends_on_the_same_picture(py5, tmp_path):
    sketch, *_ = copy_shipped("maze_generator", tmp_path)
    sketch.write_text(sketch.read_text(encoding="utf-8") + COUNT_DRAWN, encoding="utf-8")
    options = "--set=frameRate=999", "--set=w=20", "--seed=1", "--frames=80"
    (first, *others), full = (
        drawn_by_frame(py5(sketch, *options, *more).stdout.split())
        for more in (["--save=a.png"], ["--save=b.png", "--full-redraw"])
    )
    assert first == 30 * 20 * 4 + 1  # every wall, and the highlight
    assert 0 < min(others) <= max(others) < first / 10
    assert not full.any()
    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()


NUMBERS = """
def setup():
    size(400, 400)
def draw():
    background(0)
    for i in range(400):
        text({number}, i % 20 * 20, i // 20 * 20 + 15)
    if frameCount == {frames}:
        noLoop()
"""


def test_only_the_text_near_a_change_is_drawn_again(in_java):
    printed, _ = in_java(NUMBERS.format(number="i + (i == frameCount)", frames=20) + COUNT_DRAWN)
    first, *others = drawn_by_frame(printed)
    assert first == 400
    assert 0 < min(others) <= max(others) < 30


def test_the_repaint_all_but_stops_when_everything_changes(in_java):
    printed, _ = in_java(NUMBERS.format(number="frameCount", frames=200) + COUNT_DRAWN)
    assert 0 < np.count_nonzero(drawn_by_frame(printed)) < 10


MANY_SHAPES = """
def setup():
    size(200, 200)
def draw():
    background(0)
    for i in range(900):
        rect(i % 30 * 6, i // 30 * 6, 4, 4)
    if frameCount == 4:
        {}
        noLoop()
    rect(0, 0, 3, 3)
"""


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("line(1, 2, '3', 4)", "Argument 3 of line() must be a number, not text."),
        ("rect(1, 2, 3)", "rect() takes 4, 5 or 8 arguments, not 3."),
        ("fill(1, None, 3)", "Argument 2 of fill() must be a number, not None."),
        ("popMatrix()", "Missing a pushMatrix()"),
        ("popStyle()", "Too many popStyle()"),
        ("[pushMatrix() for _ in range(33)]", "cannot use push more than 32"),
        ("[pushMatrix() for _ in range(32)]; background(9)", "cannot use push more than 32"),
        ("strokeWeight(-1)", "negative width"),
        ("curveVertex(1, 2)", "You must use beginShape()"),
        ("beginShape(); bezierVertex(1, 2, 3, 4, 5, 6)", "vertex() must be used at least once"),
        ("rectMode(1.5)", "Does it need a whole number"),
        ("text('a', 1, None)", "Argument 3 of text() must be a number, not None."),
    ],
)
def test_a_wrong_argument_among_buffered_calls_is_reported_at_its_line(in_java, call, cause):
    (place, text, *explanation), picture = in_java(MANY_SHAPES.format(call))
    assert picture is None
    assert place.startswith("s.py, line 9")
    assert text == f"    {call}"
    assert cause.lower() in explanation[0].lower()


@pytest.mark.parametrize(
    "call", ["g.rect(0, 0, 99, 99)", "__import__('tab').cover()"], ids=["g", "py5 in a tab"]
)
def test_drawing_past_the_buffer_keeps_its_place_in_the_order(py5, tmp_path, call):
    (tmp_path / "s.py").write_text(MANY_SHAPES.format(call), encoding="utf-8")
    tab = "import py5\ndef cover():\n    py5.rect(0, 0, 99, 99)\n"
    (tmp_path / "tab.py").write_text(tab, encoding="utf-8")
    assert py5("s.py", "--frames", 4, "--save", "s.png").returncode == 0
    inside = np.asarray(Image.open(tmp_path / "s.png"))[10:90, 10:90]
    assert (inside == 255).all()


@pytest.mark.parametrize(
    "call",
    [
        "t = threading.Thread(target=rect, args=(0, 0, 99, 99)); t.start(); t.join()",
        "ThreadPoolExecutor().submit(lambda: [square(0, 0, 99) for _ in range(999)]).result()",
        "ThreadPoolExecutor().submit(lambda: set(0, 0, white)).result()",
    ],
)
def test_a_threads_drawing_keeps_its_place_in_the_order(in_java, call):
    opening = "import threading\nfrom concurrent.futures import ThreadPoolExecutor\n"
    opening += "white = createImage(99, 99, RGB); white.pixels[:] = [-1] * 99**2"
    _, picture = in_java(opening + MANY_SHAPES.format(call))
    assert (np.asarray(picture)[10:90, 10:90] == 255).all()


IN_3D = """
direct = False
skin = createImage(2, 2, RGB)
skin.pixels[:] = [0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00]
def setup():
    size(120, 120, P3D)
    if direct:
        g.flush()
def draw():
    background(9); lights()
    for i in range(300):
        with pushMatrix():
            translate(random(120), random(120), random(-50, 0)); rotateY(i); fill(i % 256, 99.5, 0)
            box(6)
            with beginShape():
                texture(skin)
                for u, v in ((0, 0), (2, 0), (2, 2)):
                    normal(0, 0, 1); vertex(u * 4, v * 4, 4, u, v)
"""


def test_opengl_gets_the_same_picture_from_the_buffer(py5, tmp_path):
    write(tmp_path, {"s.py": IN_3D})
    for direct in (False, True):
        done = py5(
            "s.py", f"--set=direct={direct}", "--seed=1", "--frames=3", f"--save={direct}.png"
        )
        assert done.returncode == 0, done.stderr
    assert len(Image.open(tmp_path / "False.png").getcolors(2**24)) > 500
    assert (tmp_path / "False.png").read_bytes() == (tmp_path / "True.png").read_bytes()


SPRITES = """
def setup():
    size(120, 120)
    if direct:
        g.flush()
def draw():
    background(random(255), 90, 200); fill(255, 0, 0); rect(0, 0, 5, 9)
    sprites = [get(0, 0, 9, 9) for _ in range(300)]
    for turn in range(3000):
        sprite, chance = sprites[int(random(300) ** 2 / 300)], random(100)
        if chance < 2:
            sprite.filter(INVERT)
        elif chance < 3:
            sprite.set(4, 4, color(turn % 256))
        elif chance < 4:
            sprite.pixels[7] = color(0, turn % 256, 0); sprite.updatePixels()
        elif chance < 9:
            tint(random(255), 255, 255)
        image(sprite, random(120), int(random(120)), *[7, 12.5] * (turn % 2))
    print(hash(tuple(get().pixels)))
    if frameCount == 4:
        noLoop()
"""


def test_a_buffered_image_is_drawn_as_it_was_at_the_call(in_java):
    fast, direct = (in_java(f"direct = {on}{SPRITES}")[0] for on in (False, True))
    assert len(set(map(int, fast))) == 4
    assert fast == direct


@pytest.mark.parametrize("more", [[], ["--inspect", "--record=s.gif"]], ids=str)
def test_opengl_saves_its_last_frame_however_often_it_was_read(py5, tmp_path, more):
    text = "def setup(): size(99, 99, P2D)\ndef draw(): background(frameCount * 50); delay(300)"
    done = py5(write(tmp_path, {"s.py": text}), "--frames=3", "--save=s.png", *more)
    assert done.returncode == 0, done.stderr
    assert Image.open(tmp_path / "s.png").getcolors() == [(99 * 99, (150, 150, 150))]
