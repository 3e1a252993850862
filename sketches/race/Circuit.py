"""The circuit of race.py: where the tarmac is, and how it looks. It is 300 units a side."""

from math import sqrt

Square = tuple[int, int, int]  # its left and top edge, its side, and the size of its round corners

SIDE = 300
TARMAC: Square = (25, 255, 50)
LAWN: Square = (70, 170, 30)
LINES = 152  # the x of both lines: the start line is below the lawn, and the far line above it


def inside(square: Square, x: float, y: float) -> bool:
    edge, side, corner = square
    across = min(x - edge, edge + side - x)  # how far in from the nearer edge
    down = min(y - edge, edge + side - y)
    if across < 0 or down < 0:
        return False
    # rect() rounds a corner with a piece of parabola, and this is its equation.
    return sqrt(across) + sqrt(down) >= sqrt(corner)


def on_tarmac(x: float, y: float) -> bool:
    return inside(TARMAC, x, y) and not inside(LAWN, x, y)


def show_circuit() -> None:
    background(44, 128, 62)
    noStroke()
    fill(50, 138, 68)
    for x in range(0, SIDE, 30):  # the mower's stripes
        rect(x, 0, 15, SIDE)
    stroke(236)
    strokeWeight(1.5)
    fill(150)
    show_square(TARMAC)
    fill(30, 98, 48)
    show_square(LAWN)
    noStroke()
    show_lines()


def show_square(square: Square) -> None:
    edge, side, corner = square
    rect(edge, edge, side, side, corner)


def show_lines() -> None:
    for row in range(13):  # the start line is a chequered flag
        for col in range(3):
            fill(color(150, 255, 0) if (row + col) % 2 else color(40))
            square(LINES - 4.5 + 3 * col, 240.5 + 3 * row, 3)
    fill(236)
    for y in range(28, 68, 7):  # the far line is dashed
        rect(LINES - 0.75, y, 1.5, 4)
    fill(178)
    for x in (176, 188, 200):  # which way round to go
        triangle(x, 255, x + 7, 260, x, 265)
