"""Students' faults, each planted in a right answer."""

from course_answers import CHOICE, PLAIN, change

_POP = "current = p.depiler()"
_START = "    current.visited = True\n"

# For each fault: the step that must fail, the code of the failure, and the changes to PLAIN.
_PLANTED = {
    "missing-colon": ("load", "crash", "def draw():", "def draw()"),
    "tab-not-imported": ("load", "crash", "from Pile import Pile\n", ""),
    "input-at-top": ("load", "input", "w = 40 ", "w = int(input('w ? ')) "),
    "queue": ("Pile", "pile-order", "contenu.pop()", "contenu.pop(0)"),
    "pop-keeps-top": ("Pile", "pile-empty", "contenu.pop()", "contenu[-1]"),
    "pop-without-return": ("Pile", "pile-no-return", "return self.contenu.pop", "self.contenu.pop"),
    "pop-gives-list": ("Pile", "pile-pop", "contenu.pop()", "contenu[:-1]"),
    "empty-reversed": ("Pile", "pile-empty", "contenu) == 0", "contenu) != 0"),
    "no-pop": ("Pile", "missing-method", "    def depiler(self):\n        return", "    #"),
    "own-test-always-false": (
        *("Pile", "pile-same-answer", "def est_vide", "def rien", "p.est_vide", "p.rien"),
        *("len(self.contenu) == 0", "self.contenu == 0"),
    ),
    "shared-stack": (
        *("Pile", "pile-shared", "__init__(self):", "__init__(self, contenu=[]):"),
        *("self.contenu = []", "self.contenu = contenu"),
    ),
    "no-visited": ("Cell", "cell-attribute", "self.visited = False", "visited = False"),
    "born-visited": ("Cell", "cell-visited", "self.visited = False", "self.visited = True"),
    "three-walls": ("Cell", "cell-walls", "[True, True, True, True]", "[True, True, True]"),
    "j-is-i": ("Cell", "cell-position", "self.j = j", "self.j = i"),
    "shared-walls": (
        *("Cell", "cell-shared", "self.walls = [True, True, True, True]", "pass"),
        *("class Cell:\n", "class Cell:\n    walls = [True] * 4\n"),
    ),
    "row-and-column-swapped": ("setup", "grid-shape", "Cell(j, i, w)", "Cell(i, j, w)"),
    "w-not-passed": ("setup", "grid-cell-size", "Cell(j, i, w)", "Cell(j, i)"),
    "current-stays-none": (
        *("setup", "current-local", "cols, rows, current", "cols, rows"),
        *("grid = [] ", "current = None\ngrid = [] "),
    ),
    "last-column-missing": ("setup", "grid-shape", "range(cols)", "range(cols - 1)"),
    "first-row-missing": ("setup", "grid-gap", "range(rows)", "range(1, rows)"),
    "float-cols": ("setup", "crash", "cols = width // w", "cols = width / w"),
    "local-grid": ("setup", "grid-empty", "    frameRate(30)\n", "    grid = []\n"),
    "no-global-in-setup": ("setup", "current-local", "cols, rows, current", "cols, rows"),
    "border-off-by-one": ("index", "index-outside", "0 <= i < cols", "0 <= i <= cols"),
    "first-row-refused": ("index", "index-inside", "0 <= j < rows", "0 < j < rows"),
    "rows-for-cols": ("index", "index-inside", "j * cols + i", "j * rows + i"),
    "float-index": ("index", "index-float", "j * cols + i", "j * cols / 1 + i"),
    "cell-zero-dropped": ("checkVoisin", "neighbours", "index != -1", "index > 0"),
    "left-twice": ("checkVoisin", "neighbours", "index(i + 1, j)", "index(i - 1, j)"),
    "no-list": ("checkVoisin", "not-a-list", "return [index for", "[index for"),
    "one-side": ("removeWalls", "wall-stays", "a.walls[3] = b.walls[1]", "a.walls[3]"),
    "up-for-down": ("removeWalls", "wall-stays", "y = a.j - b.j", "y = b.j - a.j"),
    "else-for-elif": ("removeWalls", "wall-falls", "elif y == 1:", "if y >= 0:"),
    "walls-rebuilt": (
        *("removeWalls", "wall-rises", "    x = a.i - b.i"),
        "    a.walls = [True] * 4\n    x = a.i - b.i",
    ),
    "keeps-visited": ("voisinage", "unvisited", "if not grid[index]", "if grid[index]"),
    "gives-indices": ("voisinage", "not-cells", "[grid[index] for", "[index for"),
    "no-global-in-draw": ("draw", "crash", "    global current\n", ""),
    "never-marks": ("draw", "unmarked", _START, ""),
    "never-moves": ("draw", "unmarked", "current = next", "pass"),
    "first-cell-unmarked": (
        "draw",
        "loop",
        _START,
        "",
        "current = next",
        "current = next; next.visited = True",
    ),
    "no-noloop": ("draw", "no-noloop", "noLoop()", "pass"),
    "noloop-not-called": ("draw", "no-noloop", "noLoop()", "noLoop"),
    "no-removal": ("draw", "no-passage", "removeWalls(current, next)", "pass"),
    "never-pushes": ("draw", "unreached", "p.empiler(next)", "pass"),
    "drops-what-it-pops": ("draw", "unreached", _POP, "p.depiler()"),
    "never-pops": (
        "draw",
        "stuck",
        _POP,
        "pass",
        "not p.est_vide()",
        "not all(c.visited for c in grid)",
    ),
    "queue-in-draw": ("draw", "order", _POP, "current = p.contenu.pop(0) or p.depiler()"),
    "random-way-back": (
        *("draw", "order", "p.empiler(next)", "p.empiler(next); p.empiler(current)"),
        *(_POP, "p.contenu.sort(key=lambda c: random(1)); " + _POP),
    ),
    "half-a-wall-in-draw": (
        *("draw", "one-sided", "removeWalls(current, next)"),
        "removeWalls(current, Cell(next.j, next.i, w))",
    ),
    "choice-out-of-range": ("draw", "crash", "random(len(voisines))", "random(len(voisines) + 1)"),
    "choice-not-imported": ("draw", "crash", CHOICE, "choice(voisines)"),
    "misspelt-function": ("draw", "crash", "background(51)", "backgroud(51)"),
    "misspelt-draw": ("draw", "missing-function", "def draw():", "def Draw():"),
    "while-for-if": (
        *("draw", "endless", "    current.highlight()\n"),
        "    while not current.visited:\n        current.show()\n",
    ),
    "swallows-everything": (
        *("draw", "endless", "background(51)"),
        "while True:\n        try: 1 / 0\n        except: pass",
    ),
    "while-true-pass": ("draw", "endless", "background(51)", "while True: pass"),
    "no-left-among-four": (
        *("checkVoisin", "neighbours", "for index in around if"),
        "for index in around[: 3 + (-1 in around)] if",
    ),
    "endless-recursion": ("draw", "crash", "background(51)", "draw()"),
    "prints-for-ever": ("draw", "output", "background(51)", "while True: print('x' * 500)"),
    "exit": ("draw", "exit", "noLoop()", "exit()"),
    "sys-exit": ("draw", "exit", "noLoop()", "import sys; sys.exit(0)"),
    "os-exit": ("draw", "died", "noLoop()", "import os; os._exit(0)"),
}

WRONG = {name: change(PLAIN, *pairs) for name, (_, _, *pairs) in _PLANTED.items()}
EXPECTED = {name: (step, code) for name, (step, code, *_) in _PLANTED.items()}
