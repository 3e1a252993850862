"""What the panel writes and where, what it keeps, and how it answers the mouse."""

import random
from math import inf

import pytest
from harness import SKETCHES, write
from headless import Sketch
from hypothesis import given
from hypothesis import strategies as st
from panel_reader import PROGRAMS, Reader

from maze_generator.processing.inspector.layout import panel_size
from maze_generator.processing.inspector.recording import pictures
from maze_generator.processing.inspector.recording.pictures import MOST_PICTURES, Album, Picture
from maze_generator.processing.inspector.views.sliders import Slider
from maze_generator.processing.loading.limits import Range


def reader_of(tmp_path, text, frames=1):
    return Reader.of(write(tmp_path, {"s.py": text}), frames)


def test_the_pile_is_drawn_top_first_at_every_depth_of_the_maze():
    sketch = Sketch(SKETCHES / "maze_generator.py", {"w": 80}, inspect=True)
    reader, before = Reader(sketch), None
    while sketch.host.is_looping():
        real = [f"({cell.i}, {cell.j})" for cell in sketch.draw()["p"].elements[::-1]]
        texts = reader.read()
        card = texts[texts.index("Stack p") : texts.index("top" if real else "empty")]
        drawn = [text for text in card if text.startswith("(")]
        assert drawn == real[: len(drawn)]
        assert len(drawn) == len(real) or f"… {len(real) - len(drawn)} more" in card
        assert len(drawn) >= min(len(real), 4)
        if before and len(real) != len(before):
            news = f"pushed: {real[0]}" if len(real) > len(before) else f"popped: {before[0]}"
            assert news in card
        before = real
    assert not before


@pytest.mark.parametrize("depth", [1, 2, 11, 12, 13, 30])
def test_a_queue_shows_its_front_and_its_back(tmp_path, depth):
    text = f"f = [f'e{{n}}' for n in range(-5, {depth - 1})]\nf.append('e{depth - 1}')\n"
    texts = reader_of(tmp_path, text + "for _ in range(5): f.pop(0)", 0).read()
    drawn = [int(text[2:-1]) for text in texts if text.startswith("'e")]
    assert "Queue f" in texts
    assert drawn == sorted(set(drawn))
    assert (drawn[0], drawn[-1]) == (0, depth - 1)
    assert len(drawn) == depth or f"… {depth - len(drawn)} more" in texts


def test_the_calls_show_their_arguments_their_variables_and_their_results():
    reader = Reader.of(PROGRAMS / "fibonacci.py")
    reader.click("line 8")
    assert [text for text in reader.read() if text.startswith("fib(")][:-1] == [
        f"fib({n})" for n in (1, 2, 3, 4, 5)
    ]
    reader.click("into on")
    assert {"returns 1", "= 1"} < set(reader.read())
    reader.click("call 3")
    assert "= 4" in reader.read() and "= 1" not in reader.read()


def test_a_value_opens_level_by_level(tmp_path):
    reader = reader_of(tmp_path, "class A: pass\nv = A()\nv.d = {(1, 2): list(range(99))}")
    assert "= 98" not in reader.read()
    reader.click("open:v", "open:v.d", "open:v.d[(1, 2)]")
    reader.mouse("wheel", "variables", wheel=99)
    assert reader.read()[-3:-1] == ["[98]", "= 98"]


def test_a_whole_explanation_is_shown(tmp_path):
    reader = reader_of(tmp_path, "def draw(): pass")
    lines = [f"line {number} of the explanation" for number in range(6)]
    reader.sketch.controls.failure = "\n".join(lines)
    assert set(lines) < set(reader.read())


def test_a_button_that_can_do_nothing_takes_no_click():
    reader = Reader.of(PROGRAMS / "fibonacci.py")
    backs, ons = ["back", "into back", "out back", "replay"], ["step", "into on", "out on"]
    for end, dead, alive in ((0, backs, ons), (1, ons, backs)):
        reader.click("time", across=0.001 + 0.998 * end)
        assert not any(map(reader.can_click, dead)) and all(map(reader.can_click, alive))


@pytest.mark.parametrize("size", [(1366, 728), (880, 460), (366, 820), (200, 200)], ids=str)
@pytest.mark.parametrize("name", ["knight", "brackets", "deque_and_matrices", "sort_with_delay"])
def test_any_clicks_at_any_size_leave_a_panel_that_draws(name, size):
    reader, chance = Reader.of(PROGRAMS / f"{name}.py", size=size), random.Random(1)
    for _ in range(60):
        assert reader.read()
        targets = [x for x in reader.panel.desk.targets if x != "restart" and x[-2:] != " n"]
        if (target := chance.choice([*targets, *["time"] * 5])) in reader.panel.desk.targets:
            reader.click(target, across=chance.random())
        reader.sketch.controls.tick(chance.random() * 99)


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
    assert "--set n=9 --set shape=star --set fast=True --seed 0" in reader.read()
    assert {"slider LIMIT", "slider cols"}.isdisjoint(reader.panel.desk.targets)


@pytest.mark.parametrize(
    ("keys", "value", "complaint"),
    [
        ("8\n", 8, None),
        ("9\b 7,0\n", 7, None),
        ("8\x1b", 5, None),
        ("\n", 5, None),
        ("10\n", 5, "from 1 to 9"),
        ("2.5\n", 5, "a whole number"),
        ("rn\n", 5, "number"),
        ("nan\n", 5, "number"),
    ],
)
def test_a_knobs_value_can_be_typed(tmp_path, keys, value, complaint):
    reader = reader_of(tmp_path, KNOBS)
    reader.click("type n")
    reader.sketch.key(*keys)
    assert reader.sketch["n"] == value and not reader.sketch.engine.is_paused
    assert bool(reader.sketch.controls.typing) == bool(complaint)
    assert not complaint or complaint in " ".join(reader.read())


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


@pytest.mark.parametrize("zoom", [1, 2, inf])
def test_on_a_projector_the_panel_fills_the_screen(zoom):
    assert panel_size((1366, 728), zoom) == (1366, 728)


def frames(width, height, count, changed):
    """Pictures of noise, in which so many bytes change each time."""
    chance, data = random.Random(1), bytearray(4 * width * height)
    for _ in range(count):
        start = chance.randrange(len(data) - changed + 1)
        data[start : start + changed] = chance.randbytes(changed)
        yield Picture(width, height, bytes(data))


def test_each_past_picture_comes_back_whole():
    album, all_of_them = Album(), [*frames(31, 21, MOST_PICTURES, 9), *frames(21, 31, 20, 500)]
    for step, picture in enumerate(all_of_them):
        album.add(step, picture)
    assert [album.at(step) for step in range(len(all_of_them))] == [None] * 20 + all_of_them[20:]


def test_pictures_of_pure_noise_stay_within_their_room(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_BYTES", 105 * 4000)
    album = Album()
    for step, picture in enumerate(frames(50, 20, 300, 4000)):
        album.add(step, picture)
    assert 90 < sum(album.at(step) is not None for step in range(300)) < 105
