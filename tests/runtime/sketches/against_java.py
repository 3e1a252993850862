"""Ask the same seeded questions of Python's functions and of Processing's. Prints what differs."""

import math
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

from maze_generator.processing.api.colors import COLORS

py5 = sys.modules["py5"]  # unseen by the runtime, which would switch to Java's functions
applet = py5.get_current_sketch()._instance
rng = Random(1)
compared = 0


def compare(ours, theirs, *arguments):
    global compared
    compared += 1
    a, b = ours(*arguments), theirs(*arguments)
    if not (a == b or (math.isnan(a) and math.isnan(b))):
        print("differs:", ours, arguments, a, b, applet.g.getStyle().colorMode)


def both(name, *arguments):
    compare(__builtins__[name], getattr(applet, name), *arguments)


def a_number(top):
    nearly_whole = rng.randint(0, 255) * top / 255 + rng.choice([0, 1e-5, -1e-5, 1e-7, -1e-7])
    usual = [rng.uniform(-0.1, 1.1) * top, rng.randint(-1, int(top) + 1), nearly_whole]
    return rng.choice(usual * 20 + [top, 0.0, math.nan, math.inf, -math.inf, 1e30, True])


def a_color():
    gray = rng.randrange(256) * 0x010101 - 2**24
    return rng.choice([rng.randrange(-(2**31), 2**31)] * 3 + [gray, rng.randrange(600)])


def colors():
    for turn in range(150):
        COLORS.are_plain = turn % 2 == 1
        tops = [rng.choice([255, 255, 255, 1, 100, 360, TWO_PI, 0.3]) for _ in range(4)]
        if rng.random() < 0.3:
            pushStyle()
            colorMode(HSB, 7)
            popStyle()
        else:
            set_mode = rng.choice([colorMode, colorMode, color_mode])
            set_mode(rng.choice([RGB, HSB]), *rng.choice([[], [255], tops[:1], tops[:3], tops]))
        textAscent()  # so that Java has heard of the mode
        style = applet.g.getStyle()
        tops = style.colorModeX, style.colorModeY, style.colorModeZ, style.colorModeA
        for _ in range(100):
            numbers = [a_number(float(top)) for top in tops]
            both("color", *numbers)
            both("color", *numbers[:3])
            for first in (numbers[0], a_color()):
                both("color", first)
                both("color", first, numbers[3])
            both("lerpColor", a_color(), a_color(), a_number(1))
            for name in ("red", "green", "blue", "alpha", "hue", "saturation", "brightness"):
                both(name, a_color())


def randomness():
    for _ in range(100):
        seed = rng.randrange(-(2**63), 2**63) >> rng.randrange(64)
        randomSeed(seed)
        applet.randomSeed(seed)
        for _ in range(100):
            low = rng.choice([rng.uniform(-9, 9), rng.randint(-500, 500), 2**24 - 2, math.nan])
            both("random", rng.choice([low, 0, 1e-45]))
            both("random", low, low + rng.choice([rng.uniform(-1, 300), 1, 2]))
            both("random", rng.choice([255, 3, 2**24 - 1, rng.randrange(2**25)]))
            both("choice", rng.randint(-9, 99))
            both("choice", rng.randint(-9, 9), rng.randint(-9, 99))
            if rng.random() < 0.3:
                both("randomGaussian")


def noise_without_java():
    from maze_generator.processing.api.noise import Noise

    ours = Noise()
    for seed in range(10):
        detail = rng.randint(1, 8), rng.choice([0.5, 0.65])
        ours.seed(seed)
        ours.set_detail(*detail)
        applet.noiseSeed(seed)
        applet.noiseDetail(*detail)
        for _ in range(500):
            point = [rng.uniform(-1, 1) * rng.choice([1, 50, 5000]) for _ in range(3)]
            compare(ours.noise, applet.noise, *point[: rng.randint(1, 3)])


def noise_in_threads():
    points = [[rng.uniform(-50, 50) for _ in range(rng.randint(1, 3))] for _ in range(6000)]
    with ThreadPoolExecutor(3) as pool:
        shares = [points[start::3] for start in range(3)]
        answers = list(pool.map(lambda share: {tuple(p): noise(*p) for p in share}, shares))
    for share in answers:
        for point in share:
            compare(lambda *point, share=share: share[point], applet.noise, *point)


def constants():
    global compared
    for field in py5.JClass("processing.core.PConstants").class_.getFields():
        name = str(field.getName())
        ours, theirs = __builtins__[name], getattr(applet, name)
        if isinstance(ours, float):  # the angles have Python's precision
            is_same = math.isclose(ours, theirs, rel_tol=1e-7)
        elif isinstance(ours, list):
            is_same = ours == list(theirs)
        else:
            is_same = ours == (str(theirs) if isinstance(ours, str) else int(theirs))
        compared += 1
        if not is_same:
            print("differs:", name, ours, theirs)


def hand_over():
    """Once a sketch reaches Java's generator, that must go on from where Python's was."""
    twin = py5.JClass("java.util.Random")(5)
    randomSeed(5)
    for generator in (random, lambda high: this.random(high), lambda high: random(high)):
        compare(generator, lambda high: twin.nextFloat(), 1)


def setup():
    for check in (colors, randomness, noise_without_java, noise_in_threads, constants, hand_over):
        before = compared
        check()
        print(check.__name__, compared - before)
    exit()
