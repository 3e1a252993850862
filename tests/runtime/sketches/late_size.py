"""Draws before and between its calls of size(), reads the picture back, and ends with clear()."""

renderer = "JAVA2D"
BLUE, RED, GREEN = color(0, 0, 255), color(255, 0, 0), color(0, 255, 0)
sides = []


def prepare():
    windowTitle("early")
    background(BLUE)
    noStroke()
    color_mode(RGB, 255)
    fill(GREEN)
    rect(10, 10, 20, 20)
    fill(RED)
    translate(100, 0)
    sides.extend([200, 150])


def enlarge():
    size(260, 180)


def setup():
    prepare()
    if sides:
        size(*sides, *[P3D] if renderer == "P3D" else [])
        if renderer == "P3D":
            lights()
        rect(50, 100, 20, 20)
    assert (width, height) == (200, 150)
    assert [get(20, 20), get(160, 110), get(150, 100), get(190, 140)] == [GREEN, RED, RED, BLUE]
    if renderer == "JAVA2D":
        enlarge()
        rect(130, 160, 20, 20)
        assert (width, height) == (260, 180)
        assert [get(20, 20), get(160, 110), get(240, 170), get(250, 20)] == [GREEN, RED, RED, BLUE]
    print("right")


def draw():
    clear()
