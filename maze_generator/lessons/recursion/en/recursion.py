"""Find the way out of a maze, then colour it, by recursion.

The maze is a matrix: laby[ligne][colonne] is 1 for a wall, and 0 for a free cell.
A cell ("case") is a tuple (row, column).

Try: move the exit. Wall up a passage. Change the order of the neighbours.
"""


def voisines(laby, case):
    """Return the list of the cells of laby that share a side with case, and hold 0."""
    # BEGIN SOLUTION
    i, j = case
    libres = []
    for ligne, colonne in [(i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)]:
        dedans = 0 <= ligne < len(laby) and 0 <= colonne < len(laby[0])
        if dedans and laby[ligne][colonne] == 0:
            libres.append((ligne, colonne))
    return libres
    # END SOLUTION


def explorer(laby, case, sortie, vues):
    """Return a path from case to sortie that avoids the cells already seen, or None.

    Each cell that is explored is added to the list vues.
    """
    # BEGIN SOLUTION
    vues.append(case)
    if case == sortie:
        return [case]
    for voisine in voisines(laby, case):
        if voisine not in vues:
            suite = explorer(laby, voisine, sortie, vues)
            if suite is not None:
                suite.insert(0, case)
                return suite
    return None
    # END SOLUTION


def chemin(laby, depart, sortie):
    """Return the list of the cells of a path, depart and sortie included, or None if there is none.

    depart and sortie are free. No cell is repeated, and laby is not changed.
    """
    # BEGIN SOLUTION
    return explorer(laby, depart, sortie, [])
    # END SOLUTION


def remplir(laby, case, couleur):
    """Write couleur (2 or more) all over the zone of case, and return the number of cells painted.

    If case does not hold 0, nothing is painted.
    """
    # BEGIN SOLUTION
    ligne, colonne = case
    if laby[ligne][colonne] != 0:
        return 0
    laby[ligne][colonne] = couleur
    peintes = 1
    for voisine in voisines(laby, case):
        peintes += remplir(laby, voisine, couleur)
    return peintes
    # END SOLUTION


def zones(laby):
    """Paint each zone in its own colour (2, 3, 4...), and return the list of their sizes."""
    # BEGIN SOLUTION
    tailles = []
    for ligne in range(len(laby)):
        for colonne in range(len(laby[0])):
            if laby[ligne][colonne] == 0:
                tailles.append(remplir(laby, (ligne, colonne), 2 + len(tailles)))
    return tailles
    # END SOLUTION


if __name__ == "__main__":
    laby = [
        [0, 0, 0, 1, 0, 0, 0, 1, 0, 0],
        [0, 1, 0, 0, 0, 1, 0, 1, 0, 0],
        [0, 0, 0, 1, 0, 1, 0, 0, 1, 1],
        [1, 0, 1, 1, 0, 1, 1, 0, 0, 0],
        [0, 1, 0, 0, 0, 0, 1, 0, 1, 0],
        [0, 0, 1, 1, 1, 0, 1, 0, 1, 0],
    ]
    print("voisines:", voisines(laby, (2, 1)))
    print("chemin:", chemin(laby, (0, 0), (5, 9)))
    print("remplir:", remplir(laby, (0, 0), 9))
    print("zones:", zones(laby))
