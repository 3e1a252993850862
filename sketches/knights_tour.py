"""Search for a knight's tour in a thread, and watch it step and retreat.

Keys: click a square to start there; space pauses, n steps once, r restarts, c cancels,
up and down (or + and -) change the speed, w switches to Warnsdorff's order and back.
Try: find the slowest start, then press w. Set cols and rows to 5, and count_all to True.
Remove the second test from Impasse, in CaseNB.py.
"""

if __name__ == "__main__":  # an editor's Run button
    raise SystemExit(f'Run this sketch with:  py5 "{__file__}"')

import math

from Search import Search, Snapshot
from TourView import draw_board, draw_panel, square_at

cols = 8  # 1 to 30
rows = 8
start = (0, 0)  # column and row, from the top left
speed = 15  # moves a second; 0 is as fast as possible
warnsdorff = False  # True sorts the destinations again at every move
count_all = False  # True goes on after each tour, to count them all
paused = False

FPS = 30
SPEEDS = [1, 2, 5, 15, 60, 300, 3000, 0]

search: Search | None = None
verdict = ""  # how the search ended; empty while it runs
owed = 0.0  # moves that the search has earned and not yet made


def setup() -> None:
    size(900, 640)
    pixelDensity(displayDensity())
    frameRate(FPS)
    if not all(type(side) is int and 1 <= side <= 30 for side in (cols, rows)):
        raise SystemExit("cols and rows must be whole numbers from 1 to 30.")
    if type(speed) not in (int, float) or speed < 0:
        raise SystemExit("speed must be a number of moves a second, or 0 for no limit.")
    if not all(switch in (True, False) for switch in (warnsdorff, count_all, paused)):
        raise SystemExit("warnsdorff, count_all and paused must be True or False.")
    try:
        restart()
    except (TypeError, ValueError) as error:  # the start is not a square of this board
        raise SystemExit(str(error)) from None


def restart() -> None:
    global search, verdict, owed
    stop()
    search, verdict, owed = Search(cols, rows, start, warnsdorff, count_all), "", 0


def stop() -> None:
    if search:
        search.cancel()


def draw() -> None:
    global verdict, owed
    assert search
    began = millis()
    if not search.endings.empty():
        ending, detail = search.endings.get()
        if isinstance(detail, Exception):
            raise detail
        verdict, last = detail, search.snapshot
        print(f"{ending}: {detail} ({last.steps} steps, {last.retreats} retreats)")
    now = search.snapshot
    background(34, 38, 46)
    draw_board(now, cols, rows)
    draw_panel(verdict or ("Paused." if paused else "Searching..."), facts(now))
    if verdict:
        noLoop()
    elif not paused and search.turns.empty():
        owed += speed / FPS
        if owed >= 1 or speed == 0:
            # The search gets most of what is left of this frame, and a little even if none is.
            drawing = (millis() - began) / 1000
            search.allow(int(owed) or math.inf, max(0.7 / FPS - drawing, drawing / 25))
            owed %= 1


def facts(now: Snapshot) -> dict[str, str]:
    """The lines of the panel."""
    lines = {
        "squares": f"{len(now.trail)} of {cols * rows}",
        "steps": f"{now.steps:,}",
        "retreats": f"{now.retreats:,}",
        "order": "Warnsdorff's" if warnsdorff else "fixed",
        "speed": f"{speed:,} a second" if speed else "unthrottled",
    }
    if count_all:
        lines["tours"] = f"{now.tours:,}"
    return lines


def keyPressed() -> None:
    global paused, speed, warnsdorff
    assert search
    letter = str(key).lower()
    if letter == " ":
        paused = not paused
    elif letter == "n":
        paused = True
        search.allow(1, 0)
    elif letter in ("+", "=") or (key == CODED and keyCode == UP):
        speed = min((each for each in SPEEDS if each > speed > 0), default=0)
    elif letter == "-" or (key == CODED and keyCode == DOWN):
        speed = max((each for each in SPEEDS if 0 < each < (speed or math.inf)), default=speed)
    elif letter == "c":
        search.cancel()
    elif letter == "w":
        warnsdorff = not warnsdorff
        restart()
    elif letter == "r":
        restart()
    loop()


def mousePressed() -> None:
    global start
    if clicked := square_at(mouseX, mouseY, cols, rows):
        start = clicked
        restart()
        loop()
