"""Carve a maze by depth-first search, one step a frame.

After the course "Labyrinthes" by Stéphan Van Zuijlen.

Keys: space pauses, n makes one step, r restarts, s saves a picture.
Try: halve w. Raise frameRate. Start from the middle cell.
"""

if __name__ == "__main__":  # an editor's Run button
    raise SystemExit(f'Run this sketch with:  py5 "{__file__}"')

from Cell import Cell
from Pile import Pile

w = 40  # side of a cell, in pixels
steps = 1  # steps of the search in each frame: try 100 with w = 5

grid: list[Cell] = []  # the cells, row after row
p: Pile[Cell] = Pile()  # the way back from the current cell to the first
current: Cell
cols: int
rows: int
paused = False


def setup() -> None:
    size(610, 410)
    frameRate(30)
    if not isinstance(w, int) or not 1 <= w <= min(width, height):
        raise SystemExit(f"w must be a whole number from 1 to {min(width, height)}, not {w}.")
    if not isinstance(steps, int) or steps < 1:
        raise SystemExit(f"steps must be a whole number, 1 or more, not {steps}.")
    start()


def start() -> None:
    """Put every wall up, and stand on the first cell."""
    global grid, p, current, cols, rows
    cols = width // w
    rows = height // w
    grid = [Cell(j, i, w) for j in range(rows) for i in range(cols)]
    current = grid[0]
    p = Pile()
    p.empiler(current)


def draw() -> None:
    if not paused:
        for _ in range(steps - 1):  # the steps that go by unseen
            step()
    background(51)
    for cell in grid:
        cell.show()
    current.highlight()
    if not paused:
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
    else:
        noLoop()  # back at the start, with nowhere left to go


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


def keyPressed() -> None:
    global paused
    if key == " ":
        paused = not paused
    elif key == "n":
        paused = True
        step()
    elif key == "r":
        paused = False
        start()
        loop()
    elif key == "s":
        name = f"maze-{year()}{month():02}{day():02}-{hour():02}{minute():02}{second():02}.png"
        save(name)
        print("Saved", sketchPath(name))
