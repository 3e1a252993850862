"""The mazes of this lesson. This tab is complete: you only need to read it."""

PLANS = {
    "petit": [
        "+---+---+---+---+",
        "|           |   |",
        "+   +---+   +   +",
        "|   |           |",
        "+   +   +---+   +",
        "|           |   |",
        "+---+---+---+---+",
    ],
    # Carved by depth-first search: it has no loop.
    "parfait": [
        "+---+---+---+---+---+---+---+---+---+",
        "|               |       |       |   |",
        "+---+---+---+   +   +   +   +   +   +",
        "|   |           |   |   |   |       |",
        "+   +   +---+---+   +   +   +---+   +",
        "|       |           |       |       |",
        "+   +---+   +---+---+---+---+   +---+",
        "|       |           |       |       |",
        "+---+   +   +---+   +   +   +---+   +",
        "|   |   |   |       |   |       |   |",
        "+   +   +---+   +---+   +   +---+   +",
        "|               |       |           |",
        "+---+---+---+---+---+---+---+---+---+",
    ],
    # The same, with six walls fewer.
    "boucles": [
        "+---+---+---+---+---+---+---+---+---+",
        "|               |               |   |",
        "+---+---+---+   +   +   +   +   +   +",
        "|   |           |   |   |   |       |",
        "+   +   +---+---+   +   +   +---+   +",
        "|                   |       |       |",
        "+   +   +   +---+---+   +---+   +---+",
        "|       |                   |       |",
        "+---+   +   +---+   +   +   +---+   +",
        "|   |   |   |       |           |   |",
        "+   +   +---+   +---+   +   +---+   +",
        "|               |       |           |",
        "+---+---+---+---+---+---+---+---+---+",
    ],
}


class Cell:
    def __init__(self, j, i, walls):
        self.i = i  # column
        self.j = j  # row
        self.walls = walls  # top, right, bottom, left: True where there is a wall


def construire(plan):
    """Returns the list of Cell objects, row after row, of the maze that plan draws."""
    grid = []
    for j in range(len(plan) // 2):
        for i in range(len(plan[0]) // 4):
            x, y = 4 * i + 2, 2 * j + 1  # the centre of the cell, in the drawing
            cotes = plan[y - 1][x], plan[y][x + 2], plan[y + 1][x], plan[y][x - 2]
            grid.append(Cell(j, i, [cote != " " for cote in cotes]))
    return grid


def cellule(grid, case):
    """Returns the Cell object for case, which is a pair (column, row)."""
    i, j = case
    cols = grid[-1].i + 1
    return grid[j * cols + i]
