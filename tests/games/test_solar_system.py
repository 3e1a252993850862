import math
from functools import partial

import numpy as np
import pytest
from harness import SKETCHES, eventually
from headless import Sketch
from playing import coloured

SKETCH = SKETCHES / "solar_system.py"
SUN = (255, 222, 60)
EARTH, MOON = (50, 130, 255), (240, 240, 240)
# By second of the second year, the Earth and the Moon. Worked by hand: the Moon starts a quarter
# of a turn on from the shadow.
PLACES = {
    60: ((255, 150), (255, 177)),
    67.5: ((224.25, 224.25), (205.15, 205.15)),
    75: ((150, 255), (177, 255)),
    82.5: ((75.75, 224.25), (56.66, 243.34)),
    90: ((45, 150), (45, 123)),
}


def centre(picture, colour):
    """The centre of the body of this colour, whether in the light or in the shadow."""
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    body = coloured(picture, colour) | (abs(pixels - np.multiply(colour, 135 / 255)) < 2).all(2)
    ys, xs = np.nonzero(body)
    return (xs.mean() + 0.5, ys.mean() + 0.5) if len(xs) else None


def test_real_keys_step_the_earth_and_the_moon_to_known_places(window):
    shown, pictures = window(SKETCH, "--set", "start=60", "--set", "speed=0", "--seed", 1), {}

    def picture_with(earth, moon):
        sky = shown.screenshot()
        places = centre(sky, EARTH), centre(sky, MOON)
        return places == (pytest.approx(earth, abs=1), pytest.approx(moon, abs=1)) and sky

    for seconds, places in PLACES.items():
        if pictures:
            shown.key("--delay", 0, *"n" * 75)  # a tenth of a second each
        sky = pictures[seconds] = eventually(partial(picture_with, *places), f"second {seconds}")
        assert sky.size == (300, 300)
        assert centre(sky, SUN) == pytest.approx((150, 150), abs=0.5)
    check_the_shadow_falls_away_from_the_sun_and_both_orbits_show(pictures[82.5])


def check_the_shadow_falls_away_from_the_sun_and_both_orbits_show(sky):
    """The Earth is at 135°, and the Moon right behind it."""

    def light(radius, degrees, around=(150, 150)):
        angle = math.radians(degrees)
        x, y = around[0] + radius * math.cos(angle), around[1] + radius * math.sin(angle)
        return sum(sky.getpixel((round(x), round(y))))

    assert light(97, 135) == sum(EARTH)
    assert light(113, 135) < 0.6 * sum(EARTH)
    assert 0.4 * sum(MOON) < light(134, 135) < 0.6 * sum(MOON)
    for radius, around in ((105, (150, 150)), (27, (75.75, 224.25))):
        on, off = (
            np.median([light(each, degrees, around) for degrees in range(0, 360, 5)])
            for each in (radius, radius - 5)
        )
        assert on > off + 30


@pytest.mark.parametrize(("rate", "frames"), [(4, 5), (60, 60)])
def test_the_earth_follows_the_clock_at_any_frame_rate(rate, frames):
    turns = []
    sky = Sketch(SKETCH, {"speed": 10, "frameRate": rate}, rotate=turns.append).draw(frames)
    earth, _moon = turns[-2:]
    # Ten times 360° in 60 s. millis() is rounded down, and setup() reads it after 1 ms.
    assert math.degrees(earth) == pytest.approx(60 * sky.host.elapsed, abs=60 * 0.002)


def test_keys_pause_step_restart_and_change_the_speed():
    sky = Sketch(SKETCH, {"start": 7}).draw(10)
    stopped = sky["seconds"]
    sky.key(" ")
    assert sky.draw(10)["seconds"] == stopped > 7
    sky.key("r", "n", "n", "UP", "UP", "UP", "DOWN")
    sky.draw(10)
    assert (sky["seconds"], sky["speed"]) == (pytest.approx(7.2), 4)
    sky.key(" ")
    resumed = sky.host.elapsed
    sky.draw(30)
    assert sky["seconds"] == pytest.approx(7.2 + 4 * (sky.host.elapsed - resumed), abs=0.004)
