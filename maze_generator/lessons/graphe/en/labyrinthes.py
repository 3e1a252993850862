"""The mazes of the worksheet, and four tools. This tab is complete: you only need to read it."""

from random import sample

PLANS = {
    "A": """
+-+-+-+
|     |
+ +-+ +
|   | |
+-+-+-+
""",
    "B": """
+-+-+-+
| |   |
+ + + +
| |   |
+-+-+-+
""",
    "C": """
+-+-+-+
|     |
+ +-+ +
|     |
+-+-+-+
""",
    "D": """
+-+-+-+-+-+-+
|     |     |
+-+ + + +-+ +
|   | | |   |
+ +-+ + + +-+
| |   |     |
+ + +-+-+-+ +
|   | |     |
+-+-+-+-+-+-+
""",
}


def numero(case, colonnes):
    """Return the number of a cell. Cells are counted row after row, from 0."""
    colonne, ligne = case
    return ligne * colonnes + colonne


def grille(colonnes, lignes):
    """Return the graph of a grid that has all its walls: no cell has a neighbour."""
    return {(i, j): [] for j in range(lignes) for i in range(colonnes)}


def murs_au_hasard(colonnes, lignes):
    """Return the inner walls of a grid, shuffled. A wall is a pair of cells."""
    murs = [((i, j), (i + 1, j)) for j in range(lignes) for i in range(colonnes - 1)]
    murs += [((i, j), (i, j + 1)) for j in range(lignes - 1) for i in range(colonnes)]
    return sample(murs, len(murs))


def lire(nom):
    """Return the graph of the plan that has this name."""
    plan = PLANS[nom].strip().split("\n")
    colonnes, lignes = len(plan[0]) // 2, len(plan) // 2
    return {
        (i, j): [
            (i + di, j + dj)
            for di, dj in ((0, -1), (1, 0), (0, 1), (-1, 0))
            if plan[2 * j + 1 + dj][2 * i + 1 + di] == " "
        ]
        for j in range(lignes)
        for i in range(colonnes)
    }
