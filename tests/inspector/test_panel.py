"""What the panel writes and where, what it keeps, and how it answers the mouse."""

import random
import tracemalloc
from math import inf

import pytest
from harness import SKETCHES, write
from headless import Sketch
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.processing.inspector.history import MOST_FRAMES
from maze_generator.processing.inspector.layout import PANEL_WIDTH, arrange
from maze_generator.processing.inspector.panel import Panel
from maze_generator.processing.inspector.pictures import Picture
from maze_generator.processing.inspector.sliders import Slider
from maze_generator.processing.loading.limits import Range

LAYOUT = arrange((610, 410), (1366, 728), 1, has_panel=True)


class Reader:
    """A pen that keeps the texts, from the top of the panel down."""

    def __init__(self, sketch):
        self.sketch, self.panel = sketch, Panel(sketch.controls)

    def __getattr__(self, name):
        return lambda *arguments: None

    def textWidth(self, text):
        return 9 * len(text)

    def text(self, text, x, y):
        self._texts.append((y, x, text))

    def read(self, left=0, right=PANEL_WIDTH):
        self._texts = []
        self.panel.draw(self, LAYOUT, self.sketch.controls.history.shown())
        return [text for y, x, text in sorted(self._texts) if left <= x < right]

    def mouse(self, action, target, across=0.5, wheel=0):
        self.read()
        box = self.panel.targets[target]
        self.panel.mouse(f"mouse_{action}", 610 + box.x + across * box.width, box.middle, wheel)

    def click(self, target, across=0.5):
        self.mouse("pressed", target, across)
        self.panel.mouse("mouse_released", 0, 0)


def reader_of(tmp_path, text):
    return Reader(Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw())


def test_the_pile_is_drawn_top_first_at_every_depth_of_the_maze():
    sketch = Sketch(SKETCHES / "maze_generator.py", {"w": 80}, inspect=True)
    reader, before = Reader(sketch), None
    while sketch.host.is_looping():
        real = [f"i = {cell.i}   j = {cell.j}" for cell in sketch.draw()["p"].elements[::-1]]
        texts = reader.read(right=280)
        drawn = [text for text in texts if text.startswith("i =")]
        assert drawn == real[: len(drawn)]
        assert len(drawn) == len(real) or f"… {len(real) - len(drawn)} more" in texts
        assert len(drawn) >= min(len(real), 6)
        if before and len(real) != len(before):
            assert (
                f"pushed: {real[0]}" if len(real) > len(before) else f"popped: {before[0]}"
            ) in texts
        before = real
    assert "empty" in texts


@pytest.mark.parametrize("depth", [0, 1, 2, 7, 8, 9, 30])
def test_a_queue_is_drawn_from_its_back_down_to_its_front(tmp_path, depth):
    text = f"f = [f'e{{n}}' for n in range({depth})]\ndef draw(): pass\ndef take(): f.pop(0)"
    texts = reader_of(tmp_path, text).read(right=280)
    drawn = [int(text[2:-1]) for text in texts if text.startswith("'e")]
    assert "Queue f" in texts
    assert drawn == sorted(set(drawn), reverse=True)
    assert drawn[:1] + drawn[-1:] == [depth - 1, 0] * bool(depth)
    assert len(drawn) == depth or f"… {depth - len(drawn)} more" in texts


KNOBS = """
n = 5  # <1 to 9>
shape = "disc"  # <disc|ring|star>
fast = False
LIMIT = 3
cols = 0
def setup():
    global cols
    cols = 4
def draw(): pass
"""


def test_sliders_choosers_and_flags_turn_the_knobs(tmp_path):
    reader = reader_of(tmp_path, KNOBS)
    sketch = reader.sketch
    reader.mouse("pressed", "slider n")
    reader.mouse("dragged", "slider n", 7)
    assert sketch["n"] == 5  # not at each value on the way
    reader.mouse("released", "slider n")
    for target in ("previous shape", "next fast"):
        sketch.draw()
        reader.click(target)
    assert [sketch[name] for name in ("n", "shape", "fast")] == [9, "star", True]
    sketch.draw()
    assert "--set n=9 --set shape=star" in reader.read()
    assert {"slider LIMIT", "slider cols"}.isdisjoint(reader.panel.targets)


def test_the_buttons_act_and_long_lists_scroll(tmp_path):
    reader = reader_of(tmp_path, "".join(f"v{n} = 'a'\n" for n in range(40)) + "def draw(): pass")
    for target in ("pause", "step", "step", "back", "slower"):
        reader.click(target)
    assert {"Play", "Frame 2", "÷ 2", "v0"} < set(reader.read())
    reader.click("down variables")
    assert "v0" not in reader.read()
    reader.mouse("wheel", "variables", wheel=99)
    assert "v39" in reader.read()


@given(
    st.integers(-999, 999), st.integers(1, 9999), st.booleans(), st.floats(-1, 2), st.floats(0, 1)
)
def test_a_slider_keeps_to_its_limits_in_order(low, span, is_whole, place, further):
    limits = Range(low if is_whole else float(low), low + span)
    slider = Slider.within(limits, low)
    limits.check("k", slider.value(place))
    assert slider.value(place) <= slider.value(place + further)
    assert (slider.value(0), slider.value(1)) == (low, low + span)


def test_every_small_w_can_be_reached():
    slider = Slider.within(Range(1, 410), 40)
    assert {slider.value(pixel / 156) for pixel in range(157)} > {*range(1, 31), 40}


SIDES = st.integers(1, 5000)


@given(
    st.tuples(SIDES, SIDES),
    st.sampled_from([(1024, 560), (1366, 728), (3840, 2120)]),
    st.sampled_from([0.5, 1, 2, inf]),
)
def test_the_canvas_and_the_panel_always_fit_the_screen(canvas, room, zoom):
    layout = arrange(canvas, room, zoom, has_panel=True)
    assert layout.size[0] <= room[0] + 1 and layout.size[1] <= room[1] + 1
    assert layout.zoom <= zoom
    assert layout.panel_scale > 0.9


def frames(width, height, count, changed):
    """Pictures of noise, in which so many bytes change each time."""
    chance, data = random.Random(1), bytearray(4 * width * height)
    for _ in range(count):
        start = chance.randrange(len(data) - changed + 1)
        data[start : start + changed] = chance.randbytes(changed)
        yield Picture(width, height, bytes(data))


def test_each_past_picture_comes_back_whole(tmp_path):
    history = reader_of(tmp_path, "def draw(): pass").sketch.controls.history
    pictures = [*frames(31, 21, MOST_FRAMES, 9), *frames(21, 31, 20, 500)]
    for frame, picture in enumerate(pictures, 2):
        history.add(frame, None, picture)
    for picture in pictures[: -MOST_FRAMES - 1 : -1]:
        assert history.shown().picture == picture
        history.go_back(1)
    assert history.behind == MOST_FRAMES - 1


@pytest.mark.slow
def test_frames_of_pure_noise_stay_within_a_hundred_megabytes(tmp_path):
    history = reader_of(tmp_path, "def draw(): pass").sketch.controls.history
    tracemalloc.start()
    for frame, picture in enumerate(frames(610, 410, 130, 4 * 610 * 410), 2):
        history.add(frame, None, picture)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 40e6 < peak < 70e6
