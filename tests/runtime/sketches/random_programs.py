"""Seeded random drawing programs, each changing a little from frame to frame.

Prints a checksum of every frame, and of whatever the programs read back from the canvas.
"""

import sys
import zlib
from random import Random

first_seed = 0
programs = 40
density = 1
smoothing = True
resting = 0.0  # the share of frames that are not repainted; the real budget would rest on most
direct = False  # every call goes straight to Processing, which is the reference

FRAMES_EACH = 12
W, H = 160, 120
py5 = sys.modules["py5"]  # unseen by the runtime, unlike an import or `this`
applet = py5.get_current_sketch()._instance
rests = Random(0)
partial_frames = 0
counts = 0, 0
for_the_handler = []
stamp = createImage(9, 7, ARGB)


def plan_next_frame():
    global partial_frames, counts
    before, counts = counts, (applet.g.drawn, applet.g.skipped)
    partial_frames += 0 < counts[0] - before[0] < counts[1] - before[1]
    applet.g.budget = py5.JClass("mazegenerator.Budget")()
    while rests.random() < resting:
        for _ in range(3):
            applet.g.budget.account(1, 0, 0)


def settings():
    size(W, H)
    if not smoothing:
        noSmooth()
    field = py5.JClass("processing.core.PApplet").class_.getDeclaredField("pixelDensity")
    field.setAccessible(True)
    field.setInt(applet, density)  # as a dense screen would


def setup():
    frameRate(10000)
    if direct:
        g.flush()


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
            ("triangle", x, y, x + a, y, x + 1, y + b),
            ("rect", x, y, a, b, 3),
            ("arc", x, y, abs(a), abs(b), 1, 4, rng.choice([PIE, CHORD, OPEN])),
            ("bezier", x, y, x + a, y, x, y + b, x + a, y + b),
            ("outline", rng.choice([POLYGON, POLYGON, LINES, TRIANGLE_FAN]), x, y, a, b),
            ("text", rng.choice(["jf", "Éq\n7", 12, 2.5, "W" * 9, "", "a\u0301\u0301"]), x, y),
        ]
    )


def style_call(rng):
    return rng.choice(
        [
            *[("fill", *paint(rng)), ("stroke", *paint(rng))] * 4,
            ("noFill",),
            ("no_stroke",),
            *[("strokeWeight", rng.choice([0, 0.3, 1, 1, 2, 3.5, 7]))] * 2,
            ("textSize", rng.randint(6, 24)),
            ("textAlign", rng.choice([LEFT, CENTER, RIGHT]), rng.choice([TOP, CENTER, BASELINE])),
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
            ("text", "wrapped in a box", x, y, 40, 40),
            ("read_width",),
            ("textFont", createFont(rng.choice(["Serif", "Monospaced"]), 14, rng.random() < 0.5)),
            ("copy", x, y, 20, 20, y, x, 21, 20),
            ("stamp_image", x, y),
            ("smear", x, y),
            ("negate", x, y),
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


def outline(kind, x, y, a, b):
    with beginShape(kind):
        for corner in ((x, y), (x + a, y + 1), (x + a, y + b), (x, y + b)):
            vertex(*corner)
        if kind == POLYGON:
            quadraticVertex(x - 9, y, x, y - 5)
            quadraticVertex(x + 9, y - 9, x + a, y)


def stamp_image(x, y):
    for i in range(63):
        stamp.set(i % 9, i // 9, color(i * 4, x, y, 200))
        stamp.pixels[i] ^= stamp.get(i % 7, i // 9) & 0x0F0F
    image(stamp, x, y)


def smear(x, y):
    """Long enough for Python to borrow the canvas, with shapes in between."""
    for i in range(150):
        set(x + i % 30, y + i // 30, lerpColor(get(x + i % 30 - 1, y + i // 30), color(i), 0.3))
        if i == 90:
            line(x, y + 3, x + 30, y + 4)


def negate(x, y):
    loadPixels()
    for i in range(200):
        c = pixels[y * 9 + i]
        pixels[y * 9 + i] = color(255 - red(c), green(c), hue(c))
        if i == x:
            filter(GRAY)
    updatePixels()


def read_all():
    loadPixels()
    print("pixels", zlib.crc32(memoryview(applet.pixels)))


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
    plan_next_frame()
    seed, calls = next(script, (None, None))
    if calls is None:
        print("partial frames:", partial_frames, "of width", pixelWidth, file=sys.stderr)
        exit()
    else:
        print("program", seed)
        play(calls)
