"""Search for a knight's tour in a thread, and watch it step and retreat.

The backtracking is in the tab Search.py, and the squares that it works on are in CaseNB.py.

Keys: click a square to start there; space pauses, n steps once, r restarts, c cancels,
up and down (or + and -) change the speed, w switches to Warnsdorff's order and back.
Try: find the slowest start, then press w. Set cols and rows to 5, and count_all to True.
Remove the second test from Impasse, in CaseNB.py.
"""

import sys

import py5_run  # lets an editor's Run button start this sketch
from Search import Search
from TourView import draw_board, draw_panel, square_at

if sys.platform == "emscripten":  # in a browser, which has no threads
    from Turns import Turns as Worker
else:
    from SearchThread import SearchThread as Worker

cols = 8  # <1 to 30>
rows = 8  # <1 to 30>
start = (0, 0)  # column and row, from the top left
speed = 15  # moves a second; 0 is as fast as possible <0.0 or more>
warnsdorff = False  # True sorts the destinations again at every move
count_all = False  # True goes on after each tour, to count them all
paused = False  # True holds the search until you press space or n

FPS = 30
SPEEDS = [1, 2, 5, 15, 60, 300, 3000]

search: Search
worker: Worker
verdict: str  # how the search ended; empty while it runs


def setup() -> None:
    size(900, 640)
    pixelDensity(displayDensity())
    frameRate(FPS)
    controlKeys("si")  # we handle space and n ourselves, so that n makes a move, not a frame
    begin()


def begin() -> None:
    global search, worker, verdict
    search = Search(cols, rows, start, warnsdorff, count_all)
    worker = Worker(search)
    verdict = ""


def stop() -> None:
    """Cancel the search. Processing also calls this when the sketch ends."""
    worker.cancel()


def draw() -> None:
    global verdict
    began = millis()
    if not search.board.endings.empty():  # the thread has signalled its end
        ending, verdict = search.board.endings.get()
        english = f"{ending}: {verdict} ({search.steps} steps, {search.retreats} retreats)"
        french = f"{verdict} (sauts : {search.steps}, retours : {search.retreats})"
        print(tr(english, french))
    show()
    if verdict:
        noLoop()
    elif not paused:
        # Give the search most of the time left in this frame, and always a little.
        drawing = (millis() - began) / 1000
        worker.keep_pace(speed / FPS, max(0.7 / FPS - drawing, drawing / 25))


def show() -> None:
    status = tr("Paused.", "En pause.") if paused else tr("Searching...", "Recherche...")
    with worker.lock:  # or we might draw half a move
        background(34, 38, 46)
        draw_board(search)
        draw_panel(search, verdict or status, speed)


def keyPressed() -> None:
    global paused, speed, warnsdorff
    letter = str(key).lower()
    if letter == " ":
        paused = not paused
    elif letter == "n":
        paused = True
        worker.allow(1, 0)
    elif letter in ("+", "=") or (key == CODED and keyCode == UP):
        speed = min((each for each in SPEEDS if each > speed > 0), default=0)
    elif letter == "-" or (key == CODED and keyCode == DOWN):
        speed = max((each for each in SPEEDS if each < speed or speed == 0), default=speed)
    elif letter == "c":
        stop()
    elif letter == "w":
        warnsdorff = not warnsdorff
    if letter in ("r", "w"):
        stop()
        begin()
    show()
    loop()


def mousePressed() -> None:
    global start
    if clicked := square_at(mouseX, mouseY, cols, rows):
        start = clicked
        stop()
        begin()
        show()
        loop()
