"""Pause, step, speed and knobs, on the engine's own clock."""

import pytest
from harness import SKETCHES, write
from headless import Sketch, refusal

from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.options import Options

COUNTER = """
times = []
def setup():
    frameRate(10)
def draw():
    times.append(millis())
"""


@pytest.fixture
def run(tmp_path):
    return lambda text, *knobs, **how: Sketch(write(tmp_path, {"s.py": text}), *knobs, **how)


def gaps(sketch):
    """Between frames, to the nearest hundredth of a second."""
    times = sketch["times"]
    return [round(b - a, -1) for a, b in zip(times, times[1:], strict=False)]  # noqa: RUF007


@pytest.mark.parametrize(("pause", "step"), [(" ", "n"), (" ", "N"), ("F8", "F9")])
def test_a_pause_stops_the_frames_and_the_clock_and_a_step_makes_one(run, pause, step):
    sketch = run(COUNTER).draw(2)
    sketch.key(pause)
    sketch.draw(500)
    sketch.key(step)
    sketch.draw(500)
    sketch.key(pause)
    sketch.draw(2)
    assert gaps(sketch) == [100] * 4
    assert sketch.engine.frame_count == 5


def test_a_frame_that_waits_on_the_clock_ends_during_a_pause_and_no_step_is_lost(run):
    sketch = run(COUNTER + "    while millis() < times[-1] + 50: pass")
    for _ in range(3):
        sketch.engine.step()
    assert gaps(sketch.draw(99)) == [150, 150]


def test_speed_hurries_the_frames_and_the_clock_alike(run):
    sketch = run(COUNTER)
    sketch.controls.do("faster")
    sketch.controls.do("faster")
    assert sketch.draw_until(lambda: len(sketch["times"]) == 8) == pytest.approx(0.2, abs=0.01)
    assert set(gaps(sketch)) == {100}


@pytest.mark.parametrize(
    ("text", "is_free"),
    [
        ("", True),
        ("def f(d):\n for key in d: print(key)", True),
        ("class Node:\n def f(self): return self.key, sorted([], key=len)", True),
        ("def keyPressed(): pass", False),
        ("def key_typed(e): pass", False),
        ("def f(): return keyPressed", False),
        ("class Car:\n def steer(self): return [keyCode for _ in 'a']", False),
        ("import Tab", False),
        ("import py5\ndef f(): return py5.is_key_pressed", False),
    ],
)
def test_a_sketch_that_uses_the_keyboard_keeps_all_its_keys(run, tmp_path, text, is_free):
    write(tmp_path, {"Tab.py": "def f(): return key"})
    sketch = run(f"{COUNTER}\n{text}")
    sketch.key(" ")
    assert sketch.engine.is_paused == is_free
    assert ("space: pause" if is_free else "F8: pause") in sketch.controls.hint
    sketch.key("F8")
    assert sketch.engine.is_paused != is_free


def test_a_sketch_keeps_a_function_key_that_it_names_and_may_give_letters_away(run):
    text = """
heard = []
def setup(): controlKeys(" ")
def draw(): pass
def keyPressed():
    heard.append("mine" if keyCode == 116 else key)
"""
    sketch = run(text)
    sketch.key("F5", " ", "n", "F9", "r")
    assert sketch["heard"] == ["mine", "n", "r"]
    assert sketch.controls.hint == " (paused) — space: pause · F9: step · F2: picture · F1: panel"


DICE = """
sides = 6  # of the die <2 to 20>
rolls = []
def draw():
    rolls.append(random(1) * sides)
"""


def test_a_knob_restarts_with_the_same_seed_and_r_with_another(run, tmp_path):
    sketch = run(DICE, seed=None).draw(3)
    rolls, seed = sketch["rolls"], sketch.engine.seed_used
    sketch.controls.turn("sides", 12)
    assert sketch.draw(3)["rolls"] == [2 * each for each in rolls]
    assert sketch.controls.command == ["--set sides=12", f"--seed {seed}"]
    sketch.key("r")
    assert sketch["sides"] == 12
    assert sketch.engine.seed_used != seed
    assert (tmp_path / "s.py").read_text(encoding="utf-8") == DICE


def test_a_knob_that_is_turned_again_before_the_first_frame_keeps_the_pause(run):
    sketch = run(DICE).draw(3)
    sketch.key(" ")
    for sides in (8, 10, 12):
        sketch.controls.turn("sides", sides)
    assert sketch.draw(9).engine.frame_count == 1


def test_frame_rate_changes_with_no_restart_and_lasts(run):
    sketch = run(COUNTER).draw(2)
    sketch.controls.turn("frameRate", 50)
    assert gaps(sketch.draw(2)) == [100, 20, 20]
    sketch.key("r")
    assert gaps(sketch.draw(2)) == [20]


@pytest.mark.parametrize(("frame", "reached"), [(0, 0), (7, 7), (99, 9)])
def test_a_run_can_begin_paused_at_a_frame_or_sooner_at_no_loop(run, frame, reached):
    sketch = run(COUNTER + "    if frameCount == 9: noLoop()")
    sketch.restart(Options(pause_at=frame))
    assert sketch.draw(50).engine.frame_count == reached
    assert set(gaps(sketch)) <= {100}


def test_stepping_back_shows_the_past_and_steps_come_back_through_it(run):
    sketch = run("n = -1\ndef draw():\n global n; n = 10 * frameCount", inspect=True).draw(5)
    seen = []
    for key in "bbbbbnnnnnnn":
        sketch.key(key)
        seen.append(sketch.scene.moment.globals["n"])
    assert seen == [40, 30, 20, 10, -1, 10, 20, 30, 40, 50, 60, 70]
    sketch.key("b", " ")
    assert sketch.draw().scene.moment.globals["n"] == 80


def test_options_pass_whole_to_another_process(tmp_path):
    options = Options({"é": "'a b'"}, 0, save=tmp_path / "é.png", zoom=float("inf"), place=(0, 0))
    assert Options.from_text(options.as_text()) == options
    assert Controls(None, options).options == options


@pytest.mark.parametrize(
    ("comment", "good", "bad", "allowed"),
    [
        ("<1 to 9>", 9, 10, "a whole number from 1 to 9"),
        ("côté <-1 à 9>", -1, 2.5, "a whole number from -1 to 9"),
        ("<0.0 to 1.0>", 1, -0.5, "a number from 0 to 1"),
        ("<1 or more>", 10**9, 0, "a whole number, 1 or more"),
        ("<0.5 ou plus>", 0.5, "1e-3", "a number, 0.5 or more"),
        ("< 0,5\u00a0a\u0300  2 >", 0.5, 3, "a number from 0.5 to 2"),
        ("<1|2|4>", 4, 3, "one of 1, 2, 4"),
        ("<SIZES>", 8, 7, "one of 1, 8"),
    ],
)
def test_a_knob_is_held_to_the_limits_in_its_comment(run, tmp_path, comment, good, bad, allowed):
    text = f"SIZES = 1, 8\nk = 1  # {comment}\nused = [k]\ndef draw(): pass"
    assert run(text, {"k": good})["used"] == [good]
    assert refusal(tmp_path / "s.py", {"k": bad}).startswith(f"k must be {allowed}, not ")


@pytest.mark.parametrize(
    "comment", ["from 1 to 9", "[1..9]", "<TODO>", "<1 to 9> or so", "0 < k > 9"]
)
def test_other_comments_are_no_limits(run, comment):
    assert run(f"k = 50  # {comment}\ndef draw(): pass")["k"] == 50


def test_a_choice_may_be_spelt_as_the_library_allows(run):
    text = "k = 'a'  # <a|hunt-and-kill>\ndef draw(): pass"
    assert run(text, {"k": "Hunt_and kill"})["k"] == "hunt-and-kill"


@pytest.mark.parametrize("name", ["race", "solar_system", "astar"])
def test_in_our_sketches_n_pauses_and_r_goes_on(name):
    sketch = Sketch(SKETCHES / f"{name}.py").draw()
    sketch.key("n")
    assert sketch.engine.is_paused
    sketch.key("r")
    assert not sketch.engine.is_paused
