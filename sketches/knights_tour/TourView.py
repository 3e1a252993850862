"""A tab of knights_tour.py: draw the board, and the counts beside it."""

from itertools import pairwise

from CaseNB import CaseNB
from Search import Search

MIDDLE, BOARD, PANEL = 320, 600, 644  # in pixels: the board's centre and side, the panel's left
KEYS = {
    tr("click", "clic"): tr("start there", "partir de là"),
    tr("space", "espace"): "pause",
    "n": tr("one step", "un coup"),
    tr("up, down", "haut, bas"): tr("faster, slower", "plus ou moins vite"),
    "w": tr("switch order", "changer d'ordre"),
    "c": tr("cancel", "annuler"),
    "r": tr("restart", "recommencer"),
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


def draw_board(search: Search) -> None:
    board, trail = search.board, search.trail
    left, top, side = layout(board.cols, board.rows)

    def centre(case: CaseNB) -> tuple[float, float]:
        return left + (case.colonne + 0.5) * side, top + (case.ligne + 0.5) * side

    noStroke()
    fill(244, 236, 220)
    rect(left, top, board.cols * side, board.rows * side)
    fill(214, 192, 152)
    for case in board.cases:
        if case.colour:
            square(left + case.colonne * side, top + case.ligne * side, side)
    fill(255, 202, 40)
    square(left + trail[0].colonne * side, top + trail[0].ligne * side, side)

    strokeWeight(max(1.5, side / 20))
    stroke(21, 101, 192)
    for before, after in pairwise(map(centre, trail)):
        line(*before, *after)
    stroke(214, 48, 49)
    for origin, abandoned, when in search.undone:
        if search.steps - when < 6:
            line(*centre(origin), *centre(abandoned))
            circle(*centre(abandoned), side / 6)

    noStroke()
    fill(255)
    for case in trail[:-1]:
        circle(*centre(case), max(side / 2, 18))
    fill(34, 38, 46)
    textAlign(CENTER, CENTER)
    textSize(max(side / 4, 9))
    for case in trail[:-1]:
        text(case.label, *centre(case))
    draw_knight(*centre(trail[-1]), side, trail[-1].label)


def draw_knight(x: float, y: float, side: int, label: str) -> None:
    beginShape()
    for right, down in zip(HORSE_X, HORSE_Y, strict=True):
        vertex(x + right * side / 100, y + down * side / 100)
    endShape(CLOSE)
    fill(255)
    circle(x - 0.13 * side, y - 0.17 * side, side / 18)
    text(label, x + 0.06 * side, y + 0.22 * side)


def draw_panel(search: Search, status: str, speed: float) -> None:
    pace = f"{written(speed)} {tr('a second', 'par seconde')}"
    facts = {
        tr("squares", "cases"): f"{len(search.trail)} {tr('of', 'sur')} {len(search.board.cases)}",
        tr("steps", "sauts"): written(search.steps),
        tr("retreats", "retours"): written(search.retreats),
        tr("order", "ordre"): "Warnsdorff" if search.board.warnsdorff else tr("fixed", "fixe"),
        tr("speed", "vitesse"): pace if speed else tr("unthrottled", "sans limite"),
    }
    if search.count_all:
        facts[tr("tours", "parcours")] = written(search.tours)
    textAlign(LEFT, TOP)
    fill(255)
    textSize(26)
    text(tr("Knight's tour", "Parcours du cavalier"), PANEL, 20)
    draw_table(facts, 72)
    fill(255, 202, 40)
    text(status, PANEL, 236, 236, 200)
    draw_table(KEYS, 450)


def written(number: float) -> str:
    """1,234.5 in English, and 1 234,5 in French."""
    return tr(f"{number:,}", f"{number:,}".replace(",", " ").replace(".", ","))


def draw_table(lines: dict[str, str], top: int) -> None:
    textSize(16)
    for place, (name, value) in enumerate(lines.items()):
        fill(160, 168, 182)
        text(name, PANEL, top + 25 * place)
        fill(255)
        text(value, PANEL + 90, top + 25 * place)
