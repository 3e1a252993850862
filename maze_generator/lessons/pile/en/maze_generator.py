"""Carve a maze by depth-first search, one step a frame.

After the course “Labyrinthes” by Stéphan Van Zuijlen.

To do: the tab Pile.py, then the end of draw(). The worksheet explains it all.
Then try: halve w. Raise frameRate. Start from the middle cell.
"""

import py5_run  # lets an editor's Run button start this sketch

from Cell import Cell
from Pile import Pile

w = 40  # side of a cell, in pixels <1 to 410>

grid = []  # the cells, row after row
p = Pile()  # the way back


def setup():
    """Called once, at the start: builds the grid, and stands on the first cell."""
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


def draw():
    """Called at each frame: draws the grid, then takes one step of the search."""
    global current
    background(51)
    for cell in grid:
        cell.show()
    current.highlight()

    # BEGIN SOLUTION: one step of the search (part 3 of the worksheet).
    current.visited = True
    voisines = voisinage(current.checkVoisin())
    if voisines:
        suivante = voisines[int(random(len(voisines)))]
        p.empiler(suivante)
        removeWalls(current, suivante)
        current = suivante
    elif not p.est_vide():
        current = p.depiler()
    else:
        noLoop()
    # END SOLUTION


def voisinage(liste):
    """Of the cells that have these indices, those that are not visited yet."""
    return [grid[index] for index in liste if not grid[index].visited]


def removeWalls(a, b):
    """Opens the passage between two neighbouring cells.

    TO EXPLAIN here, in your own words (part 2 of the worksheet).
    """
    x = a.i - b.i
    y = a.j - b.j
    if x == 1:
        a.walls[3] = b.walls[1] = False
    elif x == -1:
        a.walls[1] = b.walls[3] = False
    elif y == 1:
        a.walls[0] = b.walls[2] = False
    elif y == -1:
        a.walls[2] = b.walls[0] = False
