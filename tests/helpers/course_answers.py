"""Students' right answers to the exercise. An answer maps file names to their text."""

from textwrap import dedent, indent

from harness import SKETCHES

from maze_generator.course.lesson import shipped

MAIN = "maze_generator.py"


def write(folder, answer):
    for name, content in answer.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def change(answer, *pairs):
    """The answer with each old text, which must stand in it exactly once, replaced by the new."""
    answer = dict(answer)
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        (name,) = (name for name, text in answer.items() for _ in range(text.count(old)))
        answer[name] = answer[name].replace(old, new)
    return answer


LESSON = shipped("pile")
FRESH = LESSON.blanks["fr"]
SHIPPED = {name: (SKETCHES / name).read_text(encoding="utf-8") for name in FRESH}

PILE = """\
class Pile:
    def __init__(self):
        self.contenu = []

    def empiler(self, x):
        self.contenu.append(x)

    def depiler(self):
        return self.contenu.pop()

    def est_vide(self):
        return len(self.contenu) == 0
"""

# The algorithm as the course gives it.
STEP = """\
current.visited = True
voisines = voisinage(current.checkVoisin())
if len(voisines) > 0:
    next = voisines[int(random(len(voisines)))]
    p.empiler(next)
    removeWalls(current, next)
    current = next
elif not p.est_vide():
    current = p.depiler()
else:
    noLoop()
"""
CHOICE = "voisines[int(random(len(voisines)))]"
GAP = "    # À COMPLÉTER : un pas du parcours (partie 3 de fiche.txt).\n"


def completed(step=STEP, pile=PILE, top=""):
    """The exercise, with this end of draw(), this Pile tab, and these lines after its imports."""
    step = indent(dedent(step), "    ")
    return change(FRESH, GAP, step, "w = 40 ", f"{top}\nw = 40 ") | {"Pile.py": dedent(pile)}


PLAIN = completed()
PUSH_CURRENT = change(PLAIN, "p.empiler(next)", "p.empiler(current)")

# What a student who types along in Processing ends with: Python 2, in Latin-1, with Windows line
# ends, `next` and `cols` as globals, a docstring before size(), and a def that is one space off.
_PYDE = {
    "maze_generator.pyde": """\
# coding=utf-8
from random import choice
from Pile import *

class Cell:
    def __init__(self,j,i,w=30):
        self.i,self.j,self.w=i,j,w
        self.walls=[True]*4
        self.visited=False
    def show(self):
        x,y,c=self.i*self.w,self.j*self.w,self.w
        coins=[(x,y),(x+c,y),(x+c,y+c),(x,y+c),(x,y)]
        stroke(255)
        for k in xrange(4):
            if self.walls[k]: line(*(coins[k]+coins[k+1]))
    def highlight(self):
        fill(0,0,255); rect(self.i*self.w,self.j*self.w,self.w,self.w)
     def index(self,i,j):
        nc,nl=width/self.w,height/self.w
        if i<0 or j<0 or i>=nc or j>=nl: return -1
        return i+nc*j
    def checkVoisin(self):
        autour=map(lambda (a,b):self.index(self.i+a,self.j+b),[(0,-1),(1,0),(0,1),(-1,0)])
        return filter(lambda n:n<>-1,autour)

grid=[]
p=Pile()
w=40
def setup():
    '''
    création
    '''
    size(610,410)
    global cols,rows,current
    cols,rows=width/w,height/w
    for n in range(cols*rows): grid.append(Cell(n/cols,n%cols,w))
    current=grid[0]
    p.empiler(current)

def removeWalls(a,b):
    k={(0,-1):0,(1,0):1,(0,1):2,(-1,0):3}[b.i-a.i,b.j-a.j]
    a.walls[k]=b.walls[(k+2)%4]=False

def voisinage(liste):
    return [grid[n] for n in liste if grid[n].visited==False]

def draw():
    global current,next
    background(51)
    for c in grid: c.show()
    current.highlight()
    current.visited=True
    print "case",current.i,current.j
    v=voisinage(current.checkVoisin())
    if v<>[]:
        next=choice(v)
        p.empiler(next)
        removeWalls(current,next)
        current=next
    elif not p.vide(): current=p.depiler()
    else:
        print "terminé"
        noLoop()
""",
    "Pile.py": PILE.replace("est_vide", "vide").replace("    ", "\t"),
}

_LINKED_PILE = """\
    class Maillon:
        def __init__(self, valeur, suite):
            self.valeur, self.suite = valeur, suite

    class Pile:
        __slots__ = ["tete"]
        def __init__(self): self.tete = None
        def poser(self, x): self.tete = Maillon(x, self.tete)
        def vider(self): self.tete = None
        def reste_quelque_chose(self): return self.tete is not None
        def reprendre(self):
            valeur, self.tete = self.tete.valeur, self.tete.suite
            return valeur
    """

_PEEKING_STEP = """\
    current = p.sommet()
    current.visited = True
    for choisie in voisinage(current.checkVoisin()):
        removeWalls(choisie, current)
        p.empiler(choisie)
        return
    p.depiler()
    if p.estVide:
        noLoop()
    """

_PEEKING_PILE = """\
    class Pile:
        def __init__(self, capacite):
            self.cases, self.n = [None] * capacite, 0
        def empiler(self, x):
            self.cases[self.n] = x
            self.n += 1
        def depiler(self): self.n -= 1
        def sommet(self): return self.cases[self.n - 1]
        @property
        def estVide(self): return self.n == 0
    """

_WRITING = """\
with open("journal.txt", "a") as journal:
    journal.write(str(current))
saveFrame("images/" + nf(frameCount, 4) + ".png")
print(frameCount, grid)
"""

_PY5_MODULE = {
    MAIN: """\
import py5

class Stack(list):
    push = list.append

class Cell:
    def __init__(self, i, j):
        self.i, self.j, self.walls, self.visited = i, j, (1, 1, 1, 1), False

w, p = 50, Stack()

def setup():
    global cols, rows, grille
    py5.size(400, 430)
    cols, rows = py5.width // w, (py5.height - 30) // w
    grille = [Cell(i, j) for i in range(cols) for j in range(rows)]
    p.push(grille[0])

def index(i, j):
    return i * rows + j if i in range(cols) and j in range(rows) else None

def check_voisin(c):
    around = [index(c.i + a, c.j + b) for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    return [n for n in around if n is not None]

def voisinage(liste, grille):
    return [grille[n] for n in liste if not grille[n].visited]

def remove_walls(a, b):
    for c, d in ((a, b), (b, a)):
        k = [(0, -1), (1, 0), (0, 1), (-1, 0)].index((d.i - c.i, d.j - c.j))
        c.walls = c.walls[:k] + (0,) + c.walls[k + 1:]

def draw():
    with py5.push_matrix():
        py5.text_align(py5.CENTER)
    ici = p.pop()
    ici.visited = True
    if libres := voisinage(check_voisin(ici), grille):
        suivante = libres[py5.random_int(len(libres) - 1)]
        remove_walls(ici, suivante)
        p.push(ici)
        p.push(suivante)
    if not p:
        py5.no_loop()

py5.run_sketch()
"""
}

_RECURSIVE = """
def carve(cell):
    cell.visited = True
    while voisines := voisinage(cell.checkVoisin()):
        removeWalls(cell, voisines[0])
        carve(voisines[0])
"""

_WAITING = """\
if keyPressed or mousePressed:
    return
until = time.time() + 0.02
while time.time() < until:
    pass
"""

RIGHT = {
    "shipped": SHIPPED,
    "shipped-many-steps-a-frame": change(SHIPPED, "steps = 1 ", "steps = 50 "),
    "exercise-completed": PLAIN,
    "pushes-current": PUSH_CURRENT,
    "python2-pyde": {
        f"maze_generator/{name}": text.replace("\n", "\r\n").encode("latin-1")
        for name, text in _PYDE.items()
    },
    "snake-case": change(
        PLAIN,
        *("noLoop()", "no_loop()", "frameRate(30)", "frame_rate(30)"),
        *(CHOICE, "random_choice(voisines)"),
    ),
    "py5-module-columns-first": _PY5_MODULE,
    "linked-stack-own-names": change(
        completed(pile=_LINKED_PILE, top="import random"),
        *("p.empiler(current)", "p.poser(current)", "p.empiler(next)", "p.poser(next)"),
        *("not p.est_vide()", "p.reste_quelque_chose()", "p.depiler()", "p.reprendre()"),
        *(CHOICE, "random.choice(voisines)"),
    ),
    "peeks-and-shuffles": change(
        completed(_PEEKING_STEP, _PEEKING_PILE, top="from random import sample"),
        *("p = Pile()", "p = Pile(1000)", "in liste if", "in sample(liste, len(liste)) if"),
    ),
    "one-frame-from-the-middle": change(
        completed(
            "while not p.est_vide():\n" + indent(STEP, "    ") + "noLoop()\n",
            top="from random import randrange",
        ),
        *("p.empiler(next)", "p.empiler(current)", "grid[0]", "grid[len(grid) // 2]"),
        *(CHOICE, "voisines[randrange(len(voisines))]"),
    ),
    "prints-saves-and-writes": change(
        completed(_WRITING + STEP, top="import os\nos.mkdir('images')"),
        *("self.contenu.append(x)", "print(x.i, x.j); self.contenu.append(x)"),
    ),
    "always-the-first": change(PLAIN, CHOICE, "voisines[0]"),
    "w-set-in-setup": change(
        PLAIN, "w = 40 ", "", "cols, rows, current\n", "cols, rows, current\n    w = 60\n"
    ),
    # The first neighbour leads through all 1,500 cells, each one call deeper.
    "recurses-through-the-largest-grid": change(
        completed("carve(current)\nnoLoop()\n", top=_RECURSIVE),
        *("w = 40 ", "", "cols, rows, current\n", "cols, rows, current\n    w = 12\n"),
        *("size(610, 410)", "size(600, 360)"),
    ),
    "reads-keys-and-waits-on-the-clock": completed(
        _WAITING + STEP, top="import time\ndef keyPressed(): loop()\ndef mousePressed(): loop()"
    ),
    "slows-itself-with-doors": change(
        completed("time.sleep(0.5)\nif frameCount % 3:\n    return\n" + STEP, top="import time"),
        *(
            "current = grid[0]",
            "current = grid[0]\n    grid[0].walls[3] = grid[-1].walls[1] = False",
        ),
    ),
}
