"""Seeded random drawing programs, each changing a little from frame to frame.

Prints a checksum of every frame, and of whatever the programs read back from the canvas.
"""

import sys
import zlib
from random import Random

from maze_generator.processing.hosts.py5.repaint.budget import Budget
from maze_generator.processing.hosts.py5.repaint.damage import Frames

first_seed = 0
programs = 40
density = 1
smoothing = True
resting = 0.0  # the share of frames that are not recorded; the real budget would rest on most

FRAMES_EACH = 12
W, H = 160, 120
applet = sys.modules["py5"].get_current_sketch()._instance  # unseen by the runtime, unlike `this`
partial_frames = 0
for_the_handler = []

rests = Random(0)
Budget.allows_recording = lambda self: rests.random() >= resting
advance = Frames.advance


def counting_advance(self, shapes):
    global partial_frames
    damage = advance(self, shapes)
    partial_frames += damage is not None and 0 < len(damage.shapes) < len(shapes) / 2
    return damage


Frames.advance = counting_advance


def settings():
    size(W, H)
    if not smoothing:
        noSmooth()
    field = applet.getClass().getSuperclass().getSuperclass().getDeclaredField("pixelDensity")
    field.setAccessible(True)
    field.setInt(applet, density)  # as a dense screen would


def setup():
    frameRate(10000)


def number(rng, low, high):
    if rng.random() < 0.001:
        return rng.choice([float("nan"), 30000.5, -20000, 0])
    return rng.choice(
        [rng.randint(low, high), rng.uniform(low, high), rng.randint(low, high) + 0.5]
    )


def paint(rng):
    byte = lambda: rng.randrange(256)  # noqa: E731
    return rng.choice(
        [
            (byte(),),
            (byte(), byte()),
            (byte(), byte(), byte()),
            (byte(), byte(), byte(), byte()),
            (f"#{rng.randrange(1 << 24):06X}",),
            (rng.randrange(1 << 32), byte()),
            (rng.choice([-1, -1.0, 300, 300.0, 0x00FF00, 0xFF00FF00]),),
            (0, 0, 9, 0),
        ]
    )


def shape_call(rng):
    x, y = number(rng, -10, W + 10), number(rng, -10, H + 10)
    a, b = number(rng, -12, 14), number(rng, -12, 14)
    return rng.choice(
        [
            ("line", x, y, x + a, y + b),
            ("rect", x, y, a, b),
            ("ellipse", x, y, a, b),
            ("ellipse", x, y, a, b / 20),
            ("square", x, y, a),
            ("circle", x, y, a),
            ("point", x, y),
        ]
    )


def style_call(rng):
    return rng.choice(
        [
            *[("fill", *paint(rng)), ("stroke", *paint(rng))] * 4,
            ("noFill",),
            ("no_stroke",),
            *[("strokeWeight", rng.choice([0, 0.3, 1, 1, 2, 3.5, 7]))] * 2,
            ("strokeCap", rng.choice([ROUND, SQUARE, PROJECT])),
            ("strokeJoin", rng.choice([MITER, BEVEL, ROUND])),
            ("rectMode", rng.choice([CORNER, CORNER, CENTER, CENTER, RADIUS, CORNERS])),
            ("ellipseMode", rng.choice([CORNER, CENTER, CENTER, CENTER, RADIUS, CORNERS])),
        ]
    )


def matrix_call(rng):
    return rng.choice(
        [
            ("translate", number(rng, -20, 20), number(rng, -20, 20)),
            ("rotate", rng.choice([rng.uniform(-0.6, 0.6), HALF_PI])),
            ("scale", rng.uniform(0.5, 1.8)),
            ("scale", rng.uniform(0.5, 2), rng.uniform(-1, 2)),
            ("shearX", rng.uniform(-0.5, 0.5)),
            ("resetMatrix",),
        ]
    )


def other_call(rng):
    x, y = rng.randrange(W), rng.randrange(H)
    return rng.choice(
        [
            ("text", "Aé\n7", x, y),
            ("read_width",),
            ("textSize", rng.randint(6, 30)),
            ("triangle", x, y, x + 20, y, x, y + 20),
            ("rect", x, y, 30, 20, 5),
            ("read_pixel", x, y),
            ("read_all",),
            ("read_file",),
            ("set_pixel", x, y),
            ("colorMode", rng.choice([RGB, HSB]), rng.choice([255, 100])),
            ("blendMode", rng.choice([BLEND, BLEND, ADD, DIFFERENCE])),
            ("clip", x, y, 60, 60),
            ("hint", ENABLE_STROKE_PURE),
            ("background", *paint(rng)),
            ("styled", shape_call(rng)),
            ("in_handler", style_call(rng), shape_call(rng)),
        ]
    )


def any_call(rng, oddity):
    chance = rng.random()
    if chance < oddity:
        return other_call(rng)
    if chance < oddity + 0.01:
        return matrix_call(rng)
    if chance < oddity + 0.1:
        return "pushed", matrix_call(rng), *(any_call(rng, oddity) for _ in range(2))
    return style_call(rng) if chance < 0.4 else shape_call(rng)


def pushed(*calls):
    with pushMatrix():
        play(calls)


def styled(*calls):
    with pushStyle():
        play([("fill", 9, 200, 9), *calls])


def in_handler(*calls):
    for_the_handler.extend(calls)
    applet.fakeKeyEvent(1, 0, "a", False)


def keyPressed():
    play(for_the_handler)
    for_the_handler.clear()


def read_pixel(x, y):
    print("get", get(x, y))


def read_width():
    print("width", textWidth("Aé7"), textAscent())


def set_pixel(x, y):
    set(x, y, "#FF0000")


def read_all():
    loadPixels()
    print("pixels", zlib.crc32(memoryview(pixels.array)))


def read_file():
    save("frame.tga")
    with open(sketchPath("frame.tga"), "rb") as file:  # noqa: PTH123
        print("file", zlib.crc32(file.read()))


def play(calls):
    for name, *arguments in calls:
        (globals().get(name) or __builtins__[name])(*arguments)


def frames_of(seed):
    rng = Random(seed)
    oddity = rng.choice([0, 0, 0.005, 0.03])
    calls = [any_call(rng, oddity) for _ in range(rng.choice([20, 120, 300]))]
    calls += [other_call(rng) for _ in range(rng.choice([0, 2]))]
    clear = ("background", rng.randrange(256))
    before = rng.choice([[], [], [], [], [other_call(rng)], [matrix_call(rng)]])
    start = [("colorMode", RGB, 255), ("blendMode", BLEND)]
    for _ in range(FRAMES_EACH):
        yield [*start, *before, *([clear] if rng.random() < 0.92 else []), *calls]
        start = []
        for _ in range(rng.choice([0, 1, 1, 2, 3, 40])):
            i, j = rng.randrange(len(calls)), rng.randrange(len(calls))
            match rng.randrange(5):
                case 0:
                    calls.insert(i, any_call(rng, oddity))
                case 1 if len(calls) > 2:
                    del calls[i]
                case 2:
                    calls[i], calls[j] = calls[j], calls[i]
                case 3:
                    calls[i - 1], calls[i] = calls[i], calls[i - 1]
                case _:
                    calls[i] = shape_call(rng)


seeds = range(first_seed, first_seed + programs)
script = ((seed, calls) for seed in seeds for calls in frames_of(seed))


def draw():
    read_all()  # the frame before, as the window showed it
    seed, calls = next(script, (None, None))
    if calls is None:
        print("partial frames:", partial_frames, "of width", pixelWidth, file=sys.stderr)
        exit()
    else:
        print("program", seed)
        play(calls)
