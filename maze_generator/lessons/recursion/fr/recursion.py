"""Sortir d'un labyrinthe, puis le colorier, par récursivité.

Le labyrinthe est une matrice : laby[ligne][colonne] vaut 1 pour un mur, 0 pour une case libre.
Une case est un tuple (ligne, colonne).

À essayer : déplacer la sortie. Murer un passage. Changer l'ordre des voisines.
"""


def voisines(laby, case):
    """Renvoie la liste des cases de laby qui touchent case par un côté et qui valent 0."""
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
    """Renvoie un chemin de case à sortie qui évite les cases déjà vues, ou None.

    Chaque case explorée est ajoutée à la liste vues.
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
    """Renvoie la liste des cases d'un chemin, depart et sortie compris, ou None s'il n'y en a pas.

    depart et sortie sont libres. Aucune case n'est répétée, et laby n'est pas modifié.
    """
    # BEGIN SOLUTION
    return explorer(laby, depart, sortie, [])
    # END SOLUTION


def remplir(laby, case, couleur):
    """Écrit couleur (2 ou plus) dans toute la zone de case, et renvoie le nombre de cases peintes.

    Si case ne vaut pas 0, rien n'est peint.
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
    """Peint chaque zone de sa propre couleur (2, 3, 4...), et renvoie la liste de leurs tailles."""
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
    print("voisines :", voisines(laby, (2, 1)))
    print("chemin :", chemin(laby, (0, 0), (5, 9)))
    print("remplir :", remplir(laby, (0, 0), 9))
    print("zones :", zones(laby))
