"""Le tour du cavalier : passer une fois, et une seule, par chaque case d'un plateau.

plateau[ligne][colonne] vaut 0 si la case est libre, et sinon son numéro dans le parcours.
Une case est un tuple (ligne, colonne).

À essayer : partir d'une autre case. Changer l'ordre de SAUTS. Agrandir le dernier plateau.
"""

SAUTS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def creer_plateau(lignes, colonnes):
    """Renvoie un plateau dont toutes les cases sont libres."""
    return [[0] * colonnes for _ in range(lignes)]


def afficher(plateau):
    """Affiche les numéros du plateau, ligne par ligne."""
    for ligne in plateau:
        print("".join([str(numero).rjust(3) for numero in ligne]))


def sauts(plateau, case):
    """Renvoie la liste des cases libres du plateau qui sont à un saut de cavalier de case."""
    # BEGIN SOLUTION
    libres = []
    for di, dj in SAUTS:
        i, j = case[0] + di, case[1] + dj
        if 0 <= i < len(plateau) and 0 <= j < len(plateau[0]) and plateau[i][j] == 0:
            libres.append((i, j))
    return libres
    # END SOLUTION


def parcourir(plateau, case, numero):
    """Écrit numero dans case, qui est libre, et cherche à finir le tour, par retour sur trace.

    Renvoie True si c'est possible : le plateau porte alors le tour.
    Sinon, renvoie False, et laisse le plateau tel qu'il était avant l'appel.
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
    """Renvoie les cases de sauts(plateau, case), par nombre d'issues croissant.

    Les issues d'une case sont les cases libres à un saut d'elle. Le plateau n'est pas modifié.
    """
    # BEGIN SOLUTION
    couples = [(len(sauts(plateau, arrivee)), arrivee) for arrivee in sauts(plateau, case)]
    return [arrivee for issues, arrivee in sorted(couples)]
    # END SOLUTION


def glouton(plateau, case, numero):
    """Écrit numero dans case, puis saute toujours vers la case libre qui a le moins d'issues.

    Ne revient jamais en arrière. Renvoie le dernier numéro écrit, quand aucun saut n'est possible.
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
    print("sauts :", sauts(plateau, (0, 3)))
    print("parcourir :", parcourir(plateau, (1, 3), 1))
    afficher(plateau)

    plateau = creer_plateau(8, 8)
    print("glouton :", glouton(plateau, (0, 0), 1))
    afficher(plateau)
