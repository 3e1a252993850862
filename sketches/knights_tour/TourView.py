"""A tab of knights_tour.py: draw a snapshot of the search."""

from itertools import pairwise

from Search import Snapshot

MIDDLE, BOARD, PANEL = 320, 600, 644  # in pixels: the board's centre and side, the panel's left
KEYS = {
    "click": "start there",
    "space": "pause",
    "n": "one step",
    "up, down": "faster, slower",
    "w": "switch order",
    "c": "cancel",
    "r": "restart",
}
# The knight's outline, in hundredths of a square.
HORSE_X = [-30, 32, 32, 26, 29, 24, 10, 0, -4, -10, -20, -36, -29, -17, -5, -9, -22, -30]
HORSE_Y = [38, 38, 28, 26, 4, -16, -30, -33, -43, -32, -23, 0, 9, 3, -2, 9, 26, 28]


def layout(cols: int, rows: int) -> tuple[int, int, int]:
    """The board's left and top, and the side of a square."""
    side = min(BOARD // max(cols, rows), 120)
    return MIDDLE - cols * side // 2, MIDDLE - rows * side // 2, side


def square_at(x: int, y: int, cols: int, rows: int) -> tuple[int, int] | None:
    """The column and row under a pixel, if it is on the board."""
    left, top, side = layout(cols, rows)
    col, row = (x - left) // side, (y - top) // side
    return (col, row) if 0 <= col < cols and 0 <= row < rows else None


def draw_board(now: Snapshot, cols: int, rows: int) -> None:
    left, top, side = layout(cols, rows)
    noStroke()
    fill(244, 236, 220)
    rect(left, top, cols * side, rows * side)
    fill(214, 192, 152)
    for row in range(rows):
        for col in range(1 - row % 2, cols, 2):
            rect(left + col * side, top + row * side, side, side)
    row, col = divmod(now.trail[0], cols)
    fill(255, 202, 40)
    rect(left + col * side, top + row * side, side, side)

    centres = [
        (left + (col + 0.5) * side, top + (row + 0.5) * side)
        for row in range(rows)
        for col in range(cols)
    ]
    strokeWeight(max(1.5, side / 20))
    stroke(21, 101, 192)
    for before, after in pairwise(now.trail):
        line(*centres[before], *centres[after])
    stroke(214, 48, 49)
    for before, after in now.undone:
        line(*centres[before], *centres[after])
        circle(*centres[after], side / 6)

    noStroke()
    fill(255)
    for current in now.trail[:-1]:
        circle(*centres[current], max(side / 2, 18))
    fill(34, 38, 46)
    textAlign(CENTER, CENTER)
    textSize(max(side / 4, 9))
    for current in now.trail[:-1]:
        text(str(now.numbers[current]), *centres[current])
    draw_knight(*centres[now.trail[-1]], side, now.numbers[now.trail[-1]])


def draw_knight(x: float, y: float, side: int, number: int) -> None:
    beginShape()
    for right, down in zip(HORSE_X, HORSE_Y, strict=True):
        vertex(x + right * side / 100, y + down * side / 100)
    endShape(CLOSE)
    fill(255)
    circle(x - 0.13 * side, y - 0.17 * side, side / 18)
    text(str(number), x + 0.06 * side, y + 0.22 * side)


def draw_panel(status: str, facts: dict[str, str]) -> None:
    textAlign(LEFT, TOP)
    fill(255)
    textSize(26)
    text("Knight's tour", PANEL, 20)
    draw_table(facts, 72)
    fill(255, 202, 40)
    text(status, PANEL, 236, 236, 200)
    draw_table(KEYS, 450)


def draw_table(lines: dict[str, str], top: int) -> None:
    textSize(16)
    for place, (name, value) in enumerate(lines.items()):
        fill(160, 168, 182)
        text(name, PANEL, top + 25 * place)
        fill(255)
        text(value, PANEL + 90, top + 25 * place)
