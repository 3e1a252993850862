import math
import re
import time

import numpy as np
import pytest
from harness import SKETCHES, eventually
from PIL import Image
from playing import coloured, later, ready, reporting, state, until

FIELDS = (
    "x=car.x, y=car.y, heading=car.heading, speed=car.speed, paused=paused, held=len(held),"
    " running=chrono.running, steps=chrono.steps, laps=chrono.laps"
)


@pytest.fixture
def race(window, tmp_path):
    return lambda *options: ready(window(reporting("race.py", tmp_path, FIELDS), *options))


def drive(race, done, speed=16):
    """Follow the middle of the road with the arrow keys, until `done` accepts the state."""
    deadline = time.monotonic() + 200
    while not done(now := later(race, 2)):
        assert time.monotonic() < deadline, "the driver is lost"
        ahead = math.atan2(now["y"] - 154, now["x"] - 154) - 0.3
        across, down = math.cos(ahead), math.sin(ahead)
        reach = 107 / (across**6 + down**6) ** (1 / 6)  # a square with round corners
        aim = math.atan2(154 + reach * down - now["y"], 154 + reach * across - now["x"])
        error = (math.degrees(aim) - now["heading"] + 180) % 360 - 180
        keys = ["Right" if error > 0 else "Left"] * min(4, round(abs(error) / 4))
        keys += ["Up" if now["speed"] < (speed if abs(error) < 30 else 4) else "Down"]
        race.key("--delay", 0, *keys)
    return now


def test_a_scripted_driver_completes_a_timed_lap(race):
    race = race()
    started = drive(race, lambda now: now["running"])
    finished = drive(race, lambda now: now["laps"])
    shown = re.fullmatch(r"Lap 1: (00:(..):(..\..))   best: \1", race.expect("Lap 1"))
    by_our_watch = finished["began"] - started["began"]
    by_our_watch += (started["steps"] - finished["steps"]) / 100
    assert 60 * int(shown[2]) + float(shown[3]) == pytest.approx(by_our_watch, abs=0.2, rel=0.1)


def test_reversing_over_the_line_scores_nothing(race):
    race = race()
    for _ in range(2):
        for arrow, sign in (("Up", 1), ("Down", -1)):
            while sign * later(race, 2)["speed"] < 6:
                race.key("--delay", 0, arrow)
            now = until(race, lambda now, sign=sign: sign * (now["x"] - 152) > 2)
            assert now["running"] == (sign > 0)
    assert later(race)["laps"] == []


def test_a_held_key_acts_every_third_step_whatever_the_system_repeats(race):
    race = race()
    race.key("space")
    until(race, lambda now: now["paused"])
    race.hold("Up")
    race.hold("Left")  # the system now repeats this one alone
    until(race, lambda now: now["held"] == 2)
    later(race, 60)
    race.key(*"n" * 10)
    until(race, lambda now: now["speed"] == 3)
    assert later(race)["heading"] == 360 - 3 * 4
    race.release("Up")
    race.release("Left")
    race.key("r")
    now = until(race, lambda now: not now["paused"])
    assert (now["x"], now["y"], now["heading"], now["speed"]) == (137.5, 257.5, 0, 0)


def test_the_physics_keeps_its_pace_at_three_frames_a_second(race):
    race = race("--set", "frameRate=3")
    race.key("--delay", 0, "Up", "Up")
    first = until(race, lambda now: now["speed"] >= 2 and not now["held"])
    last = later(race, 4)
    seconds = (last["x"] - first["x"]) / (first["speed"] / 20) / 100
    assert last["began"] - first["ended"] - 0.02 < seconds < last["ended"] - first["began"] + 0.02


def test_the_car_is_drawn_where_it_is_and_turned_as_it_is(race):
    race = race()
    while state(race)["heading"] < 80:
        race.key("--delay", 0, "Right", "Right")
        later(race, 2)
    now = later(race)

    def upright_car():
        ys, xs = np.nonzero(coloured(race.screenshot(), (255, 0, 0)))
        return np.ptp(ys) > 2 * np.ptp(xs) and (xs.mean() / 2, ys.mean() / 2)

    assert eventually(upright_car) == pytest.approx((now["x"], now["y"]), abs=1.5)


def test_the_tarmac_that_is_drawn_is_the_tarmac_that_holds_the_car(py5, tmp_path, tab):
    py5(SKETCHES / "race.py", "--set", "zoom=3", "--frames", 1, "--save", "race.png")
    picture = Image.open(tmp_path / "race.png").convert("RGB")
    assert picture.size == (900, 900)
    pixels = np.asarray(picture).astype(int)[1::3, 1::3]
    road = np.array(
        [[tab("Circuit").on_tarmac(x + 0.5, y + 0.5) for x in range(300)] for y in range(300)]
    )
    grey = (pixels == 150).all(axis=2)
    grass = (pixels[..., 1] > 2 * pixels[..., 0]) & (pixels[..., 2] > 40)
    grass[:, 146:158] = False  # the start line is green too
    assert grey.sum() > 0.9 * road.sum() and grass.sum() > 0.8 * (~road).sum()
    assert not (grass & road).any()
    assert (grey & ~road).sum() < 5  # a letter's soft edge may be that very grey
