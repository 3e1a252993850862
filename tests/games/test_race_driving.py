"""race.py, driven by its keys on the headless host, against that host's clock."""

import math

import pytest
from harness import SKETCHES
from headless import Sketch

SKETCH = SKETCHES / "race.py"


def drive(race, done):
    """Follow the middle of the road with the arrow keys, until `done()`."""
    while not done():
        assert race.host.elapsed < 60, "the driver is lost"
        car = race["car"]
        ahead = math.atan2(car.y - 154, car.x - 154) - 0.3
        across, down = math.cos(ahead), math.sin(ahead)
        reach = 107 / (across**6 + down**6) ** (1 / 6)  # a square with round corners
        aim = math.atan2(154 + reach * down - car.y, 154 + reach * across - car.x)
        error = (math.degrees(aim) - car.heading + 180) % 360 - 180
        race.key(*["RIGHT" if error > 0 else "LEFT"] * min(4, round(abs(error) / 4)))
        race.key("UP" if car.speed < (16 if abs(error) < 30 else 4) else "DOWN")
        race.draw()


@pytest.mark.parametrize("frame_rate", [20, 60])
def test_a_scripted_driver_completes_a_lap_timed_by_the_clock(capsys, frame_rate):
    race = Sketch(SKETCH, {"frameRate": frame_rate})
    chrono, crossings = race["chrono"], []
    for has_crossed in (lambda: chrono.running, lambda: chrono.laps):
        drive(race, has_crossed)
        crossings.append(race.host.elapsed - chrono.steps / 100)  # the frame went on past the line
    (steps,) = chrono.laps
    assert steps / 100 == pytest.approx(crossings[1] - crossings[0], abs=0.011)
    shown = f"00:00:{steps // 10 / 10:04.1f}"
    assert capsys.readouterr().out == f"Lap 1: {shown}   best: {shown}\n"


def test_reversing_over_the_line_scores_nothing():
    race = Sketch(SKETCH)
    car, chrono = race["car"], race["chrono"]
    race.key(*["UP"] * 6)
    for _ in range(2):
        race.draw_until(lambda: car.x > 154)
        assert chrono.running
        race.key(*["DOWN"] * 12)
        race.draw_until(lambda: car.x < 150)
        assert not chrono.running
        race.key(*["UP"] * 12)
    assert chrono.laps == []


def test_a_held_key_acts_every_third_step_and_r_goes_back_to_the_start():
    race = Sketch(SKETCH)
    race.draw(3).key(" ")
    speeds = []
    for _ in range(10):
        race.hold("UP")
        race.hold("LEFT")
        race.key("n")
        race.draw(3)
        speeds.append(race["car"].speed)
    assert speeds == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4]
    assert race["car"].heading == 360 - 4 * 4
    race.release("UP")
    race.release("LEFT")
    race["chrono"].laps.append(500)
    race.key("r", " ")
    car = race.draw(10)["car"]
    assert (car.pose, car.speed, race["chrono"].laps) == ((137.5, 257.5, 0), 0, [500])


@pytest.mark.parametrize("frame_rate", [3, 60, 250])
def test_the_physics_keeps_its_pace_at_any_frame_rate(frame_rate):
    race = Sketch(SKETCH, {"frameRate": frame_rate})
    race.key("UP", "UP")  # a tenth of a unit a step, so ten units a second
    race.draw(2 * frame_rate)
    seconds_driven = (race["car"].x - 137.5) / 10
    # Up to one step behind the clock, which setup() reads after 1 ms, rounded down.
    assert 0 <= race.host.elapsed - seconds_driven < 0.012
