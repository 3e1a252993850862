"""Carve a maze by depth-first search, one step a frame.

After the course "Labyrinthes" by Stéphan Van Zuijlen.

Keys: space pauses, n makes one step, r restarts, s saves a picture, i shows the stack.
Try: halve w. Raise frameRate. Start from the middle cell.
"""

import py5_run  # lets an editor's Run button start this sketch
from Cell import Cell
from Pile import Pile

w = 40  # side of a cell, in pixels <1 to 410>
steps = 1  # steps of the search in each frame: try 100 with w = 5 <1 or more>

grid: list[Cell] = []  # the cells, row after row
p = Pile()  # the way back from the current cell to the first
current: Cell
cols: int
rows: int


def setup() -> None:
    global cols, rows, current
    size(610, 410)
    frameRate(30)
    cols = width // w
    rows = height // w
    for j in range(rows):
        for i in range(cols):
            grid.append(Cell(j, i, w))
    current = grid[0]
    p.empiler(current)


def draw() -> None:
    background(51)
    for cell in grid:
        cell.show()
    current.highlight()
    if p.est_vide() and not voisinage(current.checkVoisin()):
        noLoop()  # back at the start, with nowhere left to go
    for _ in range(steps):
        step()


def step() -> None:
    """Go on to a neighbour that is not yet visited; if there is none, go back."""
    global current
    current.visited = True
    voisines = voisinage(current.checkVoisin())
    if voisines:
        next = voisines[int(random(len(voisines)))]
        p.empiler(next)
        removeWalls(current, next)
        current = next
    elif not p.est_vide():
        current = p.depiler()


def voisinage(liste: list[int]) -> list[Cell]:
    """Of the cells at these indices, those that are not yet visited."""
    return [grid[index] for index in liste if not grid[index].visited]


def removeWalls(a: Cell, b: Cell) -> None:
    """Open the way between two neighbours. Each has its own side of the wall."""
    x = a.i - b.i
    y = a.j - b.j
    if x == 1:  # b is left of a
        a.walls[3] = b.walls[1] = False
    elif x == -1:  # b is right of a
        a.walls[1] = b.walls[3] = False
    elif y == 1:  # b is above a
        a.walls[0] = b.walls[2] = False
    elif y == -1:  # b is below a
        a.walls[2] = b.walls[0] = False
