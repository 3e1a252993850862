"""race.py in a real window: what it shows, and the system's own key repeat."""

import json
import shutil

import numpy as np
import pytest
from harness import SKETCHES, eventually
from headless import Sketch
from playing import coloured

# Added to a copy of the sketch, to print its state after each frame and each key.
PROBE = """
import json
sketch_draw, sketch_key_pressed, presses = draw, keyPressed, 0

def keyPressed():
    global presses
    presses += 1
    sketch_key_pressed()
    tell()

def draw():
    sketch_draw()
    tell()

def tell():
    print("state", json.dumps(dict(vars(car), held=len(held), presses=presses)))
"""


def until(race, condition):
    """The first state seen that meets the condition."""

    def latest():
        now = json.loads(race.expect("state ").removeprefix("state "))
        return condition(now) and now

    return eventually(latest, "the race")


def check_a_held_key_acts_every_third_step_whatever_the_system_repeats(race):
    race.key("space")
    race.hold("Up")
    race.hold("Left")  # the system now repeats this one alone
    until(race, lambda now: now["held"] == 2 and now["presses"] > 10)
    race.key(*"n" * 10)
    race.release("Up")
    race.release("Left")
    race.key("x")  # for the probe to speak
    now = until(race, lambda now: now["held"] == 0)
    assert (now["speed"], now["heading"]) == (4, 360 - 4 * 4)  # at steps 1, 4, 7 and 10


def check_the_car_is_drawn_where_it_is_and_turned_as_it_is(race):
    race.key("n")  # which pauses: in a running race, a tap that spans a slow frame is a held key
    race.key("--delay", 0, *["Right"] * 22, "n")  # of 4° each
    now = until(race, lambda now: now["heading"] == 88)

    def upright_car():
        ys, xs = np.nonzero(coloured(race.screenshot(), (255, 0, 0)))
        return len(xs) and np.ptp(ys) > 2 * np.ptp(xs) and (xs.mean() / 3, ys.mean() / 3)

    assert eventually(upright_car) == pytest.approx((now["x"], now["y"]), abs=1.5)


def check_the_tarmac_that_is_drawn_is_the_tarmac_that_holds_the_car(race):
    eventually(lambda: coloured(race.screenshot(), (255, 0, 0)).any(), "the car")
    picture = race.screenshot()
    assert picture.size == (900, 900)
    pixels = np.asarray(picture).astype(int)[1::3, 1::3]
    on_tarmac = Sketch(SKETCHES / "race.py").tab("Circuit").on_tarmac
    road = np.array([[on_tarmac(x + 0.5, y + 0.5) for x in range(300)] for y in range(300)])
    grey = (pixels == 150).all(axis=2)
    grass = (pixels[..., 1] > 2 * pixels[..., 0]) & (pixels[..., 2] > 40)
    grass[:, 146:158] = False  # the start line is green too
    assert grey.sum() > 0.9 * road.sum() and grass.sum() > 0.8 * (~road).sum()
    assert not (grass & road).any()
    assert (grey & ~road).sum() < 5  # a letter's soft edge may be that very grey


def test_the_window_shows_the_race_and_follows_real_keys(window, tmp_path):
    copy = shutil.copytree(SKETCHES, tmp_path / "sketches") / "race.py"
    copy.write_text(copy.read_text("utf-8") + PROBE, "utf-8")
    race = window(copy, "--set", "zoom=3")
    race.expect("state ")
    check_the_tarmac_that_is_drawn_is_the_tarmac_that_holds_the_car(race)
    check_a_held_key_acts_every_third_step_whatever_the_system_repeats(race)
    race.key("r")
    check_the_car_is_drawn_where_it_is_and_turned_as_it_is(race)
