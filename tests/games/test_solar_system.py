import math

import numpy as np
import pytest
from harness import SKETCHES, eventually
from headless import Sketch
from PIL import Image
from playing import coloured

SKETCH = SKETCHES / "solar_system.py"
SUN = (255, 222, 60)
EARTH, MOON = (50, 130, 255), (240, 240, 240)


def centre(picture, colour):
    """The centre of the body of this colour, whether in the light or in the shadow."""
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    body = coloured(picture, colour) | (abs(pixels - np.multiply(colour, 135 / 255)) < 2).all(2)
    ys, xs = np.nonzero(body)
    return xs.mean() + 0.5, ys.mean() + 0.5


def picture_at(py5, tmp_path, seconds):
    knobs = ["--set", f"start={seconds}", "--set", "speed=0", "--seed", 1]
    done = py5(SKETCH, *knobs, "--frames", 2, "--save", "sky.png")
    assert done.returncode == 0, done.stderr
    return Image.open(tmp_path / "sky.png").convert("RGB")


@pytest.mark.parametrize(
    ("seconds", "earth", "moon"),
    [  # Worked by hand: the Moon starts a quarter of a turn on from the shadow.
        (0, (255, 150), (255, 177)),
        (15, (150, 255), (177, 255)),
        (90, (45, 150), (45, 123)),
        (7.5, (224.25, 224.25), (205.15, 205.15)),
    ],
)
def test_the_earth_and_the_moon_are_in_place_at_known_times(py5, tmp_path, seconds, earth, moon):
    sky = picture_at(py5, tmp_path, seconds)
    assert sky.size == (300, 300)
    assert centre(sky, SUN) == pytest.approx((150, 150), abs=0.5)
    assert centre(sky, EARTH) == pytest.approx(earth, abs=1)
    assert centre(sky, MOON) == pytest.approx(moon, abs=1)


def test_the_shadow_falls_away_from_the_sun_and_both_orbits_show(py5, tmp_path):
    sky = picture_at(py5, tmp_path, 22.5)  # the Earth is at 135°, and the Moon right behind it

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


def test_real_keys_step_the_earth_to_a_known_place(window):
    sky = window(SKETCH, "--set", "start=13", "--set", "speed=0")
    eventually(lambda: coloured(sky.screenshot(), EARTH).any(), "the Earth")
    sky.key(*"n" * 20)
    at_15_seconds = pytest.approx((150, 255), abs=1)
    eventually(lambda: centre(sky.screenshot(), EARTH) == at_15_seconds, "the Earth to move")
