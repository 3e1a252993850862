"""The Earth goes round the sun, and the Moon round the Earth, with no sine or cosine.

Each body is drawn at (0, 0): it is the axes that move. pushMatrix() remembers where they are,
and popMatrix() puts them back, so the Moon's axes can ride on the Earth's.

Keys: space pauses, n goes on by a tenth of a second, r restarts, up and down change the speed.
Try: set speed to 10. Add Venus, at 55 pixels and 37 seconds. Give the Moon a satellite.
"""

import py5_run  # lets an editor's Run button start this sketch

speed = 1.0  # how fast time passes: 0 stops it, and -1 runs it backwards <-1024.0 to 1024.0>
start = 0.0  # the time at which the sketch begins, in seconds <-1000000.0 to 1000000.0>

YEAR, MONTH = 60, 6  # in seconds; a month goes from one full moon to the next
EARTH_ORBIT, MOON_ORBIT = 105, 27  # radii, in pixels
SUN, EARTH, MOON = 25, 15, 6  # radii too
SHADOW = 42  # its length: enough to fall on the Moon
MAX_SPEED = 1024

stars: list[tuple[float, float, float]] = []  # x, y and brightness
seconds: float  # the time in the solar system
last_frame: int  # the time on the computer's clock, in milliseconds


def setup() -> None:
    global seconds, last_frame
    size(300, 300)
    pixelDensity(displayDensity())
    controlKeys(" bsi")
    ellipseMode(RADIUS)
    for _ in range(90):
        stars.append((random(width), random(height), random(40, 170)))
    seconds, last_frame = start, millis()


def draw() -> None:
    follow_the_clock()
    show()


def show() -> None:
    draw_sky()

    pushMatrix()
    translate(width / 2, height / 2)  # (0, 0) is now the sun
    draw_sun()
    draw_orbit(EARTH_ORBIT, color(0, 153, 255, 110))

    pushMatrix()
    rotate(angle(YEAR))
    translate(EARTH_ORBIT, 0)  # (0, 0) is now the Earth, and x points away from the sun
    draw_body(EARTH, color(50, 130, 255))
    draw_orbit(MOON_ORBIT, color(200, 200, 200, 100))

    pushMatrix()
    rotate(angle(MONTH))
    translate(0, MOON_ORBIT)  # (0, 0) is now the Moon
    draw_body(MOON, color(240, 240, 240))
    popMatrix()  # back to the Earth

    draw_shadow()  # last, so that it darkens the Moon and the Earth's night side
    popMatrix()  # back to the sun

    popMatrix()  # back to the corner of the window
    draw_captions()


def follow_the_clock() -> None:
    """Add the time that has really passed. Counting frames would slow down on a slow computer."""
    global seconds, last_frame
    now = millis()
    seconds += speed * (now - last_frame) / 1000
    last_frame = now


def angle(period: float) -> float:
    """How far round a body has gone, if it makes one turn in `period` seconds."""
    return TWO_PI * (seconds % period) / period


def draw_sky() -> None:
    background(20, 26, 56)
    noStroke()
    for x, y, light in stars:
        fill(255, light)
        ellipse(x, y, 0.8, 0.8)


def draw_sun() -> None:
    for glow in range(2, 26, 2):  # faint discs, which add up towards the middle
        draw_body(SUN + glow, color(255, 170, 40, 28 - glow))
    draw_body(SUN, color(255, 222, 60))


def draw_body(radius: float, colour: int) -> None:
    noStroke()
    fill(colour)
    ellipse(0, 0, radius, radius)


def draw_orbit(radius: float, colour: int) -> None:
    stroke(colour)
    noFill()
    ellipse(0, 0, radius, radius)


def draw_shadow() -> None:
    noStroke()
    fill(0, 120)
    rect(0, -EARTH, SHADOW, 2 * EARTH, 0, 8, 8, 0)


def draw_captions() -> None:
    """In the corners, where they hide no orbit."""
    fill(160, 170, 200)
    textSize(12)
    textAlign(LEFT)
    text(tr("space: pause\nn: + 0.1 s", "espace : pause\nn : + 0,1 s"), 8, 16)
    text(f"{seconds:.1f} s".replace(".", tr(".", ",")), 8, height - 8)
    textAlign(RIGHT)
    text(tr("up, down: speed\nr: restart", "haut, bas : vitesse\nr : au début"), width - 8, 16)
    text(tr(f"speed {speed:g}", f"vitesse {speed:g}".replace(".", ",")), width - 8, height - 8)


def keyPressed() -> None:
    global seconds, speed
    if key == "n":
        setPaused(True)
        seconds += 0.1
    elif key == "r":
        setPaused(False)
        seconds = start
    elif keyCode == UP:
        speed = constrain(speed * 2 or 1.0, -MAX_SPEED, MAX_SPEED)  # twice 0 would still be 0
    elif keyCode == DOWN:
        speed /= 2
    show()  # no draw() comes during a pause
