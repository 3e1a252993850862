"""Les labyrinthes de la séance. Cet onglet est complet : il suffit de le lire."""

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
    # Creusé par un parcours en profondeur : il n'a aucune boucle.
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
    # Le même, avec six murs de moins.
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
        self.i = i  # colonne
        self.j = j  # ligne
        self.walls = walls  # haut, droite, bas, gauche : True s'il y a un mur


def construire(plan):
    """Renvoie la liste des Cell du labyrinthe dessiné par plan, ligne après ligne."""
    grid = []
    for j in range(len(plan) // 2):
        for i in range(len(plan[0]) // 4):
            x, y = 4 * i + 2, 2 * j + 1  # le centre de la case, dans le dessin
            cotes = plan[y - 1][x], plan[y][x + 2], plan[y + 1][x], plan[y][x - 2]
            grid.append(Cell(j, i, [cote != " " for cote in cotes]))
    return grid


def cellule(grid, case):
    """Renvoie l'objet Cell qui correspond à case, un couple (colonne, ligne)."""
    i, j = case
    cols = grid[-1].i + 1
    return grid[j * cols + i]
