"""The knight's tour: visit each square of a board once, and only once.

plateau[ligne][colonne] is 0 if the square is free, or else its number in the tour.
A square ("case") is a tuple (row, column).

Try: start from another square. Change the order of SAUTS. Enlarge the last board.
"""

SAUTS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def creer_plateau(lignes, colonnes):
    """Return a board whose squares are all free."""
    return [[0] * colonnes for _ in range(lignes)]


def afficher(plateau):
    """Print the board's numbers, row by row."""
    for ligne in plateau:
        print("".join([str(numero).rjust(3) for numero in ligne]))


def sauts(plateau, case):
    """Return the list of the board's free squares that are a knight's move from case."""
    # BEGIN SOLUTION
    libres = []
    for di, dj in SAUTS:
        i, j = case[0] + di, case[1] + dj
        if 0 <= i < len(plateau) and 0 <= j < len(plateau[0]) and plateau[i][j] == 0:
            libres.append((i, j))
    return libres
    # END SOLUTION


def parcourir(plateau, case, numero):
    """Write numero on case, which is free, and try to finish the tour, by backtracking.

    Return True if that is possible: the board then holds the tour.
    Otherwise return False, and leave the board as it was before the call.
    """
    # BEGIN SOLUTION
    ligne, colonne = case
    plateau[ligne][colonne] = numero
    if numero == len(plateau) * len(plateau[0]):
        return True
    for suivante in sauts(plateau, case):
        if parcourir(plateau, suivante, numero + 1):
            return True
    plateau[ligne][colonne] = 0
    return False
    # END SOLUTION


def sauts_tries(plateau, case):
    """Return the squares of sauts(plateau, case), those with the fewest onward moves first.

    A square's onward moves lead to the free squares one move from it. The board is not changed.
    """
    # BEGIN SOLUTION
    couples = [(len(sauts(plateau, arrivee)), arrivee) for arrivee in sauts(plateau, case)]
    return [arrivee for issues, arrivee in sorted(couples)]
    # END SOLUTION


def glouton(plateau, case, numero):
    """Write numero on case, then always jump to the free square with the fewest onward moves.

    Never go back. Return the last number written, once no move is possible.
    """
    # BEGIN SOLUTION
    ligne, colonne = case
    plateau[ligne][colonne] = numero
    choix = sauts_tries(plateau, case)
    if choix == []:
        return numero
    return glouton(plateau, choix[0], numero + 1)
    # END SOLUTION


if __name__ == "__main__":
    plateau = creer_plateau(3, 4)
    print("sauts:", sauts(plateau, (0, 3)))
    print("parcourir:", parcourir(plateau, (1, 3), 1))
    afficher(plateau)

    plateau = creer_plateau(8, 8)
    print("glouton:", glouton(plateau, (0, 0), 1))
    afficher(plateau)
