import math

import pytest
from harness import SKETCHES
from headless import Sketch
from hypothesis import assume, given, settings
from hypothesis import strategies as st

START, FAR = 260, 47  # the y of the middle of the road, at each line


@pytest.fixture(scope="module")
def tabs():
    race = Sketch(SKETCHES / "race.py")
    return {name: race.tab(name) for name in ("Car", "Chrono")}


@pytest.fixture(scope="module")
def car_at(tabs):
    def place(x, y, heading, speed=0):
        car = tabs["Car"].Car()
        car.x, car.y, car.heading, car.speed = x, y, heading, speed
        return car

    return place


def test_a_step_moves_the_car_a_twentieth_of_its_speed(car_at):
    car = car_at(47, 150, 90, speed=30)
    car.roll()
    assert car.pose == pytest.approx((47, 151.5, 90))


def test_steering_turns_by_four_degrees_even_through_zero(car_at):
    car = car_at(150, START, 0)
    headings = [car.steer(side) or car.heading for side in (-1, -1, 1, 1, 1)]
    assert headings == [356, 352, 356, 0, 4]


def test_braking_stops_the_car_and_then_reverses_it(car_at):
    car = car_at(150, START, 0, speed=1.25)
    assert [car.accelerate(-1) or car.speed for _ in range(4)] == [0.25, 0, -1, -2]


@pytest.mark.parametrize("speed", [8, 40, 900, 100_000, -8, -100_000])
def test_the_verge_sends_the_car_back_at_a_quarter_of_any_speed(car_at, speed):
    car = car_at(150, START, 270, speed)  # facing the lawn, with more tarmac beyond it
    for _ in range(100):
        if car.speed == speed:
            car.roll()
    assert car.speed == -speed / 4
    nose_or_tail = car.y - math.copysign(7.5, speed)
    assert nose_or_tail == pytest.approx(240.5 if speed > 0 else 279.5, abs=0.5)


def test_the_probes_turn_with_the_car(tabs):
    fits = tabs["Car"].fits
    # Five units from the verge there is room for half the car's width, not for half its length.
    assert fits(150, 275, 0) and not fits(150, 275, 90)
    assert fits(30, 150, 90) and not fits(30, 150, 0)


on_the_road = st.tuples(st.floats(30, 275), st.floats(30, 70), st.booleans(), st.booleans())


@settings(max_examples=60)
@given(on_the_road, st.integers(0, 89), st.floats(-2000, 2000), st.randoms(use_true_random=False))
def test_after_any_crash_the_car_is_on_the_tarmac_and_can_drive_away(
    tabs, car_at, place, turns, speed, dice
):
    x, y, is_mirrored, is_turned = place
    y = 305 - y if is_mirrored else y
    car = car_at(*((y, x) if is_turned else (x, y)), 4 * turns, speed)
    assume(tabs["Car"].fits(*car.pose))
    side = dice.choice([-1, 1])
    for step in range(150):
        if step % 7 < 3:
            car.steer(side)
        car.accelerate(1)
        car.roll()
        assert tabs["Car"].fits(*car.pose)
    car.speed, crashed = 0, car.pose
    for _ in range(90):  # every turn is granted, so the car can face any way
        car.steer(side)
    assert car.heading == crashed[2]
    furthest = 0
    for _ in range(900):
        car.speed = 10
        car.roll()
        if car.speed < 0:
            car.steer(side)
        furthest = max(furthest, math.dist(car.pose[:2], crashed[:2]))
    assert furthest > 20


def timed(tabs, crossings, leap=1):
    """A Chrono that saw these crossings: of the start line or the far one, the right way (+) or
    the wrong way (-), and in reverse gear if there is an r. Each takes 100 steps."""
    chrono = tabs["Chrono"].Chrono()
    for crossing in crossings.split():
        y = START if "start" in crossing else FAR
        towards = leap if ("+" in crossing) == (y == START) else -leap
        before, after = (152 - towards, y, 0), (152 + towards, y, 0)
        for _ in range(99):
            chrono.watch(before, before, reversing=False)
        chrono.watch(before, after, reversing=crossing.endswith("/r"))
    return chrono


@pytest.mark.parametrize(
    ("crossings", "laps"),
    [
        ("start+ far+ start+", [200]),
        ("start+ far+ start+ far+ start+", [200, 200]),
        ("start+ far+ far-/r far+ start+", [400]),
        ("start+ start-/r start+ far+ start+", [200]),
        ("start+ far+ start+ start-/r start+", [200]),
        ("start+ start-/r start+ start-/r start+", []),
        ("start+ far+ start+/r", []),
        ("start+ far+/r start+", []),
        ("start+ far+ far- start- start+", []),
        ("start+ start- far- far+ start+", []),
        ("far- start- far- start-", []),
        ("far- far+ start+", []),
    ],
)
@pytest.mark.parametrize("leap", [0.01, 60])
def test_a_lap_counts_only_forwards_and_after_the_far_line(tabs, crossings, laps, leap):
    assert timed(tabs, crossings, leap).laps == laps


def test_the_ghost_is_the_best_lap_not_the_last(tabs, capsys):
    chrono = timed(tabs, "start+ far+ start+ far+ far- far+ start+")
    assert capsys.readouterr().out.splitlines()[-1] == "Lap 2: 00:00:04.0   best: 00:00:02.0"
    assert len(chrono.ghost) == 200 and not chrono.follows_record
    assert timed(tabs, "start+ far+ start+").follows_record


@pytest.mark.parametrize(
    ("steps", "shown"),
    [(0, "00:00:00.0"), (5999, "00:00:59.9"), (9990, "00:01:39.9"), (372_340, "01:02:03.4")],
)
def test_times_show_hours_minutes_seconds_and_tenths(tabs, steps, shown):
    assert tabs["Chrono"].as_time(steps) == shown
