"""Answers in other styles than the course's: what each must earn, and what it must be told."""

from textwrap import indent
from typing import NamedTuple

from course_answers import CHOICE, FRESH, MAIN, PILE, PLAIN, RIGHT, STEP, change, completed

ALL = "Pile carves backs-up reaches-all stops"
DRAW = "carves backs-up reaches-all stops"


class Style(NamedTuple):
    answer: dict
    earned: str
    faults: str = ""  # "step:code", for each
    told: str = ""  # in a message, a hint or a remark
    line: str = ""  # the one that the last fault points at


PUSH, POP, MOVE = "p.empiler(next)", "current = p.depiler()", "current = next"
REMOVE, START = "removeWalls(current, next)", "    p.empiler(current)\n"
UNUSED, GOES_ON, CUT = "Pile is not used", "the sketch goes on", "cut short"


def with_step(*pairs, top="", pile=PILE):
    return completed(change({"": STEP}, *pairs)[""], pile, top)


def with_pile(*pairs):
    return completed(pile="from Cell import Cell\n" + change({"": PILE}, *pairs)[""])


def ending(lines, top=""):
    return with_step("    noLoop()\n", indent(lines, "    ") + "\n", top=top)


def in_setup(answer, lines):
    return change(answer, START, START + indent(lines, "    ") + "\n")


RECURSIVE = """
def creuser(c):
    c.visited = True
    while v := voisinage(c.checkVoisin()):
        n = v[int(random(len(v)))]
        removeWalls(c, n)
        creuser(n)
"""
ON_THE_WAY_BACK = RECURSIVE.replace(
    "removeWalls(c, n)\n        creuser(n)", "creuser(n)\n        removeWalls(c, n)"
)
YIELDING = ON_THE_WAY_BACK.replace("creuser(n)", "yield from creuser(n)") + "        yield\n"
BREADTH_FIRST = """
def creuser(c):
    c.visited, file = True, [c]
    for c in file:
        for n in voisinage(c.checkVoisin()):
            n.visited = True
            removeWalls(c, n)
            file.append(n)
"""
WITH_PARENTS = """\
if frameCount == 1:
    p.empiler((None, p.depiler()))
if p.est_vide():
    noLoop()
    return
parent, current = p.depiler()
if not current.visited:
    current.visited = True
    if parent:
        removeWalls(parent, current)
    voisines = voisinage(current.checkVoisin())
    shuffle(voisines)
    for v in voisines:
        p.empiler((current, v))
"""
GRADIENT = """\
for x in range(width):
    for y in range(height):
        set(x, y, color(x % 256, 0, y % 256))
"""
GRADIENT_BY_WHILE = """
def fond():
    k = 0
    while k < 20000:
        point(random(width), random(height))
        k += 1
"""
TERRAIN = "for k in range(30000):\n    terrain.append(k % 7)"
GAME = """
joueur = 0
def keyPressed():
    global joueur
    joueur += 1
"""
QUEUE = PILE.replace("pop()", "pop(0)")
ONE_FILE = {
    MAIN: PLAIN[MAIN].replace("from Pile import Pile\n", PILE),
    "Cell.py": PLAIN["Cell.py"],
}
TOLERANT_QUEUE = QUEUE.replace("pop(0)", "pop(0) if self.contenu else None")

FIRST = CHOICE, "voisines[0]"
NO_WAY_BACK = f"elif not p.est_vide():\n    {POP}\n", ""
OWN_NEIGHBOURS = (
    "voisinage(current.checkVoisin())",
    "[c for c in grid if abs(c.i - current.i) + abs(c.j - current.j) == 1 and not c.visited]",
)
ASKED_AGAIN = "voisinage(current.checkVoisin())[-1]"
PACED = """\
global before
if {now} {is_soon}:
    return
before = {now}
"""


def paced(now, is_soon, top=""):
    return completed(PACED.format(now=now, is_soon=is_soon) + STEP, top=f"{top}\nbefore = {now}")


def at_the_margin(answer, lines):
    return change(answer, indent(lines, "    "), lines)


STYLES = {
    # With no chance, the search meets no dead end until the neighbours come in another order.
    "first-neighbour-and-no-way-back": Style(
        with_step(*FIRST, *NO_WAY_BACK), "Pile carves stops", "draw:unreached", "another order"
    ),
    "first-neighbour-and-drops-what-it-pops": Style(
        with_step(*FIRST, POP, "p.depiler()"), "Pile carves stops", "draw:unreached"
    ),
    "first-neighbour-and-a-queue": Style(
        with_step(*FIRST, POP, "current = p.contenu.pop(0) or p.depiler()"),
        "Pile carves reaches-all stops",
        "draw:order",
    ),
    "first-neighbour-and-never-stops": Style(
        with_step(*FIRST, "noLoop()", "pass"), "Pile carves backs-up reaches-all", "draw:no-noloop"
    ),
    "first-of-its-own-neighbours-and-no-way-back": Style(
        with_step(*FIRST, *NO_WAY_BACK, *OWN_NEIGHBOURS),
        "Pile carves reaches-all stops",
        "draw:no-dead-end",
    ),
    "asks-twice-for-the-last-neighbour": Style(
        with_step(CHOICE, ASKED_AGAIN, REMOVE, f"removeWalls(current, {ASKED_AGAIN})"), ALL
    ),
    # Clocks.
    "paced-by-datetime": Style(
        paced("dt.datetime.now()", "< before + dt.timedelta(seconds=0.1)", "import datetime as dt"),
        ALL,
    ),
    "paced-by-nanoseconds": Style(paced("time.time_ns()", "< before + 5e7", "import time"), ALL),
    "paced-by-seconds": Style(
        change(paced("second()", "== before"), "frameRate(30)", "frameRate(2)"), ALL
    ),
    # Drawing calls.
    "no-such-colour-at-the-end": Style(
        ending("fill('vert')\nnoLoop()"),
        "Pile carves backs-up reaches-all",
        "draw:crash",
        "'vert' is not a colour",
        "fill('vert')",
    ),
    "pushes-in-draw-and-pops-in-show": Style(
        change(
            PLAIN,
            *("cell.show()", "pushStyle(); cell.show()"),
            *("        if self.visited:", "        popStyle()\n        if self.visited:"),
        ),
        ALL,
    ),
    # A supplied function that is broken costs a part, even if the maze does not show it.
    "index-wrong-where-it-is-never-asked": Style(
        change(PLAIN, "        return -1\n", "        return 0 if i == j else -1\n"),
        "Pile carves backs-up stops",
        "index:index-outside",
    ),
    # Other ways back than the stack.
    "recursive-in-setup": Style(
        in_setup(completed("noLoop()\n", top=RECURSIVE), "creuser(current)"), ALL, told=UNUSED
    ),
    "recursive-from-the-last-cell": Style(
        in_setup(completed("pass\n", top=RECURSIVE), "creuser(grid[-1])\nnoLoop()"), ALL
    ),
    "opens-on-the-way-back": Style(
        completed("creuser(current)\nnoLoop()\n", top=ON_THE_WAY_BACK), ALL, told=UNUSED
    ),
    "generator-that-opens-on-the-way-back": Style(
        in_setup(
            completed("if next(pas[0], 1): noLoop()\n", top=YIELDING + "pas = []"),
            "pas.append(creuser(current))",
        ),
        ALL,
    ),
    "whole-search-in-setup-with-the-stack": Style(
        in_setup(
            completed("noLoop()\n"),
            "while not p.est_vide():\n" + indent(STEP.replace("noLoop()", "break"), "    "),
        ),
        ALL,
    ),
    "list-and-no-import": Style(
        change(
            with_step(PUSH, "p.append(next)", "not p.est_vide()", "p", "p.depiler()", "p.pop()"),
            *("from Pile import Pile\n", "", "p = Pile()", "p = []", START, ""),
        ),
        ALL,
        told=UNUSED,
    ),
    "pushes-every-neighbour": Style(completed(WITH_PARENTS, top="from random import shuffle"), ALL),
    "star-import-used-rightly": Style(
        with_step(CHOICE, "choice(voisines)", top="from random import *"), ALL
    ),
    "breadth-first-in-setup": Style(
        in_setup(completed("noLoop()\n", top=BREADTH_FIRST), "creuser(current)"),
        "Pile stops carves reaches-all",
        "draw:order",
    ),
    # After the maze.
    "goes-on-with-the-mouse": Style(ending("circle(mouseX, mouseY, 9)"), ALL, told=GOES_ON),
    "goes-on-with-keys": Style(ending("pass", top=GAME), ALL, told=GOES_ON),
    "goes-on-with-an-animation": Style(ending("circle(frameCount, 9, 9)"), ALL, told=GOES_ON),
    "goes-on-with-a-new-grid": Style(ending("grid.clear()\nsetup()"), ALL, told=GOES_ON),
    "goes-on-with-the-same-cells": Style(
        ending("for c in grid:\n    c.walls, c.visited = [True] * 4, False"), ALL, told=GOES_ON
    ),
    "goes-on-after-a-queue": Style(
        change(ending("circle(mouseX, 9, 9)"), POP, "current = p.contenu.pop(0) or p.depiler()"),
        "Pile carves reaches-all stops",
        "draw:order",
    ),
    "only-prints-at-the-end": Style(
        ending("print('fini')"), "Pile carves backs-up reaches-all", "draw:no-noloop"
    ),
    "colours-dead-ends-and-never-stops": Style(
        change(
            ending("pass"),
            "    if len(voisines)",
            "    if not voisines: fill(9)\n    if len(voisines)",
        ),
        "Pile carves backs-up reaches-all",
        "draw:no-noloop",
    ),
    "has-keys-and-is-stuck": Style(with_step(POP, "pass", top=GAME), "Pile carves", "draw:stuck"),
    # Heavy pictures.
    "gradient-in-setup": Style(in_setup(PLAIN, GRADIENT), ALL, told=CUT),
    "gradient-at-every-frame": Style(completed(GRADIENT + STEP), ALL, told=CUT),
    "stars-at-every-frame": Style(completed("fond()\n" + STEP, top=GRADIENT_BY_WHILE), ALL),
    "millions-of-turns-in-one-call": Style(
        in_setup(PLAIN, "for x in range(2000):\n    for y in range(2000): pass"), ALL
    ),
    "long-loop-that-is-needed": Style(
        in_setup(completed("fill(terrain[-9])\n" + STEP, top="terrain = []"), TERRAIN), ALL
    ),
    "stars-and-no-push": Style(
        completed("fond()\n" + STEP.replace(PUSH, "pass"), top=GRADIENT_BY_WHILE),
        "Pile carves stops",
        "draw:unreached",
    ),
    "endless-loop-round-a-long-one": Style(
        completed("while True:\n    for k in range(100000): pass\n"),
        "Pile",
        "draw:endless",
        line="while True:",
    ),
    "grows-the-list-that-it-reads": Style(
        completed("for c in (cases := [0]):\n    cases.append(c)\n"), "Pile", "draw:endless"
    ),
    "thread-that-never-ends": Style(
        in_setup(completed(top="def horloge():\n    while True: delay(9)"), "thread('horloge')"),
        ALL,
    ),
    "show-fails-on-large-grids-only": Style(
        change(PLAIN, "stroke(255)", "stroke([0, 9, 9, 9, 9, 9, 9][self.j])"), "Pile", "draw:crash"
    ),
    "show-does-the-marking": Style(
        change(
            with_step("current.visited = True", "current.show(True)"),
            *("show(self):", "show(self, is_current=False):"),
            *("stroke(255)", "self.visited = self.visited or is_current"),
        ),
        ALL,
    ),
    # Files.
    "deletes-and-changes-its-files": Style(
        completed(
            top="import os, shutil\n"
            "assert open('data/score.txt').read() == '0'\n"
            "open('data/score.txt', 'w').write('1')\n"
            "os.remove('ancien.txt')\n"
            "shutil.rmtree('images')\n"
            "os.mkdir('ancien.txt')"
        )
        | {"data/score.txt": "0", "ancien.txt": "", "images/a/b.png": ""},
        ALL,
    ),
    # Slips.
    "arrow": Style(
        with_step(MOVE, "current <-- next"), "Pile", "draw:crash", "= in Python", "current <-- next"
    ),
    "silent-arrow": Style(
        with_step("visited = True", "visited <- True"),
        "Pile carves",
        "draw:unmarked",
        "current.visited = True",
        "current.visited <- True",
    ),
    "assigns-the-stack": Style(
        with_step(PUSH, "p = next"), "Pile carves", "draw:crash", "puts a cell on a stack"
    ),
    "empty-test-not-called": Style(
        with_step("p.est_vide()", "p.est_vide"),
        "Pile carves stops",
        "draw:unreached",
        "Write p.est_vide().",
        "elif not p.est_vide:",
    ),
    "empty-test-not-called-in-pile": Style(
        change(PLAIN, "return self.contenu.pop()", "if not self.est_vide:\n            return 0"),
        DRAW,
        "Pile:pile-no-return",
        "Write self.est_vide().",
        "if not self.est_vide:",
    ),
    "pop-not-called-in-pile": Style(
        change(PLAIN, "contenu.pop()", "contenu.pop"), DRAW, "Pile:pile-pop", "() that would call"
    ),
    "moves-too-soon": Style(
        with_step(f"{REMOVE}\n    {MOVE}", f"{MOVE}\n    {REMOVE}"),
        "Pile",
        "draw:no-passage",
        "got one cell twice",
        REMOVE,
    ),
    "removes-with-the-top-of-the-stack": Style(
        with_step(REMOVE, "removeWalls(p.contenu[-1], next)"),
        "Pile",
        "draw:no-passage",
        "got one cell twice",
    ),
    "never-removes": Style(with_step(REMOVE, "pass"), "Pile", "draw:no-passage", "never called"),
    "pops-an-empty-stack": Style(
        with_step("not p.est_vide()", "True"), "Pile carves backs-up reaches-all", "draw:crash"
    ),
    "stops-at-every-frame": Style(
        with_step("else:\n    noLoop()", "noLoop()"),
        "Pile",
        "draw:unreached",
        "still has a neighbour",
    ),
    "stops-at-a-dead-end": Style(
        with_step("not p.est_vide()", "p.est_vide()"),
        "Pile carves stops",
        "draw:unreached",
        "a dead end is not the end",
    ),
    "opens-to-another-neighbour": Style(
        with_step(REMOVE, f"removeWalls(current, {CHOICE})"),
        "Pile carves stops",
        "draw:unreached",
        "is marked as visited, yet no way leads to it",
    ),
    "pushes-on-nothing": Style(
        with_step(PUSH, "empiler(next)"), "Pile", "draw:crash", "Did you mean 'p.empiler'?"
    ),
    "keeps-what-a-push-returns": Style(
        with_step(PUSH, f"p = {PUSH}"), "Pile", "draw:crash", "leave out 'p ='"
    ),
    "breaks-out-of-draw": Style(ending("break"), "Pile", "load:crash", "use noLoop()"),
    "misspelt-attribute": Style(
        with_step("current.visited", "current.visite"),
        "Pile carves",
        "draw:unmarked",
        "Did you mean 'visited'?",
        "current.visite = True",
    ),
    "attribute-of-another-name": Style(
        with_step("current.visited", "current.vue"), "Pile carves", "draw:unmarked", "what name?"
    ),
    "step-at-the-margin": Style(
        at_the_margin(PLAIN, STEP), "Pile", "load:crash", "outside draw()", "current.visited = True"
    ),
    # Stacks.
    "stack-that-compares-and-does-not-return": Style(
        with_pile("return len(self.contenu) == 0", "self.contenu == []"),
        DRAW,
        "Pile:pile-no-return",
        "the line has no return",
        "self.contenu == []",
    ),
    "stack-with-no-self": Style(
        with_pile("empiler(self, x)", "empiler(x)"),
        DRAW,
        "Pile:crash",
        "lacks self",
        "def empiler(x):",
    ),
    "stack-with-no-self-in-init": Style(
        with_pile("__init__(self)", "__init__()"), DRAW, "load:crash", "Pile.py", "def __init__():"
    ),
    "stack-whose-pop-takes-an-element": Style(
        with_pile("depiler(self)", "depiler(self, x)"),
        DRAW,
        "Pile:crash",
        "also needs: 'x'",
        "def depiler(self, x):",
    ),
    "stack-that-takes-zero-for-nothing": Style(
        with_pile("len(self.contenu) == 0", "not any(self.contenu)"),
        DRAW,
        "Pile:pile-empty",
        "p.empiler(0)",
    ),
    "stack-that-forgets": Style(
        with_pile(".append(x)", " = self.contenu[-999:] + [x]"),
        DRAW,
        "Pile:pile-loses",
        "only 1,000 come back",
    ),
    "stack-too-small-that-says-nothing": Style(
        with_pile("self.contenu.append", "if len(self.contenu) < 99: self.contenu.append"),
        DRAW,
        "Pile:pile-loses",
    ),
    "stack-that-is-full-at-200": Style(
        with_pile("self.contenu.append", "if len(self.contenu) < 200: self.contenu.append"), ALL
    ),
    "stack-of-cells-only": Style(
        with_pile("self.contenu.append", "if isinstance(x, Cell): self.contenu.append"), ALL
    ),
    "stack-that-asserts-cells": Style(
        with_pile("self.contenu.append", "assert type(x) is Cell; self.contenu.append"), ALL
    ),
    "queue-of-cells-only": Style(
        with_pile("self.contenu.append(x)", "assert type(x) is Cell; self.contenu.insert(0, x)"),
        DRAW,
        "Pile:pile-order",
    ),
    "stack-that-extends-its-list": Style(
        with_pile(".append(x)", " += x"), DRAW, "Pile:crash", "type Cell", "self.contenu += x"
    ),
    "stack-that-removes-by-value": Style(
        with_pile(
            "return self.contenu.pop()", "x = self.contenu[-1]; self.contenu.remove(x); return x"
        ),
        DRAW,
        "Pile:pile-twice",
        'returns "a". It should return "b".',
    ),
    "stack-that-prints-its-answer": Style(
        with_pile("return len(self.contenu) == 0", "print(self.contenu == [])"),
        DRAW,
        "Pile:pile-no-return",
        "p.est_vide() returns nothing",
    ),
    "stack-with-a-local-list": Style(
        with_pile("self.contenu = []", "contenu = []"), DRAW, "Pile:crash", "write self.contenu"
    ),
    "stack-with-a-misspelt-init": Style(
        with_pile("__init__", "_init_"), DRAW, "Pile:crash", "never calls _init_()"
    ),
    "stack-that-keeps-what-append-returns": Style(
        with_pile("self.contenu.append", "self.contenu = self.contenu.append"),
        DRAW,
        "Pile:crash",
        "len() needs a list",
    ),
    # Nothing is earned without a search.
    "untouched": Style(FRESH, "", "Pile:unwritten draw:no-passage"),
    "only-stops": Style(
        completed("noLoop()\n", FRESH["Pile.py"]), "", "Pile:unwritten draw:no-passage"
    ),
    "knocks-down-every-wall": Style(
        completed("for c in grid:\n    c.walls = [False] * 4\nnoLoop()\n"), "Pile", "draw:loop"
    ),
    "replaces-the-walls-by-false": Style(
        with_step(REMOVE, "current.walls = False"), "Pile", "draw:crash"
    ),
    # Each part apart.
    "pile-alone": Style(FRESH | {"Pile.py": PILE}, "Pile", "draw:no-passage", "yours to write"),
    "draw-alone": Style(PLAIN | {"Pile.py": FRESH["Pile.py"]}, DRAW, "Pile:unwritten"),
    "both-wrong": Style(
        with_step("noLoop()", "pass", pile=QUEUE),
        "carves backs-up reaches-all",
        "Pile:pile-order draw:no-noloop",
    ),
    "pile-cannot-be-read": Style(
        change(PLAIN, "empiler(self, x):", "empiler(self, x)"), DRAW, "load:crash"
    ),
    "pile-is-lost": Style({name: PLAIN[name] for name in (MAIN, "Cell.py")}, DRAW, "load:crash"),
    "pile-is-an-empty-file": Style(PLAIN | {"Pile.py": ""}, DRAW, "load:crash"),
    "pile-never-ends": Style(
        change(PLAIN, "return self.contenu.pop()", "while self.contenu: pass"), DRAW, "Pile:endless"
    ),
    "pile-and-draw-cannot-be-read": Style(
        change(PLAIN, "def draw():", "def draw()", "empiler(self, x):", "empiler(self, x)"),
        "",
        "load:crash Pile:crash",
    ),
    "queue-and-draw-cannot-be-read": Style(
        with_step("else:", "else", pile=QUEUE), "", "load:crash Pile:pile-order"
    ),
    "one-file-that-cannot-be-read": Style(
        change(ONE_FILE, "def draw():", "def draw()"), "Pile", "load:crash"
    ),
    "stack-of-fixed-size-and-draw-cannot-be-read": Style(
        change(RIGHT["peeks-and-shuffles"], "self.n -= 1", "self.n -= 1; return self.cases[self.n]")
        | {"Cell.py": "class Cell"},
        "Pile",
        "load:crash",
    ),
    "stack-that-prints-cells-and-draw-cannot-be-read": Style(
        change(RIGHT["prints-saves-and-writes"], "def draw():", "def draw()"), "Pile", "load:crash"
    ),
    "one-file-with-a-queue": Style(change(ONE_FILE, "pop()", "pop(0)"), DRAW, "Pile:pile-order"),
    "reads-the-list-of-a-queue": Style(
        with_step("not p.est_vide()", "p.contenu != []", pile=QUEUE), DRAW, "Pile:pile-order"
    ),
    "expects-none-from-an-empty-queue": Style(
        with_step(
            "not p.est_vide()", "(c := p.depiler())", POP, "current = c", pile=TOLERANT_QUEUE
        ),
        DRAW,
        "Pile:pile-order",
    ),
    "makes-up-for-a-reversed-test": Style(
        with_step("not p.est_vide()", "p.est_vide()", pile=PILE.replace("==", "!=")),
        DRAW,
        "Pile:pile-empty",
    ),
    "misspells-a-method-of-a-queue": Style(
        with_step("p.depiler()", "p.depilier()", pile=QUEUE),
        "carves",
        "Pile:pile-order draw:crash",
        "Pile has no attribute 'depilier'. Did you mean 'depiler'?",
    ),
}
