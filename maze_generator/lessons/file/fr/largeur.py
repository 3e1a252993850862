"""Trouver le plus court chemin dans un labyrinthe, par un parcours en largeur.

D'après le cours « Labyrinthes » de Stéphan Van Zuijlen.

Une case est un couple (colonne, ligne). grid est la liste des Cell, ligne après ligne.
À faire : l'onglet File.py, puis les quatre fonctions ci-dessous. La fiche explique tout.
À essayer ensuite : changer de plan, partir du milieu, ouvrir un mur dans labyrinthe.py.
"""

from File import File
from labyrinthe import PLANS, cellule, construire

plan = "petit"  # le labyrinthe à explorer <petit|parfait|boucles>


def voisines(grid, case):
    """Renvoie la liste des cases que l'on atteint en un pas depuis case, sans traverser de mur."""
    # BEGIN SOLUTION: partie 2 de la fiche.
    i, j = case
    murs = cellule(grid, case).walls
    autour = [(i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j)]
    return [autour[k] for k in range(4) if not murs[k]]
    # END SOLUTION


def parcours_largeur(grid, depart):
    """Renvoie deux dictionnaires, distances et parents, dont les clés sont les cases accessibles.

    distances[case] est le plus petit nombre de pas pour aller de depart à case.
    parents[case] est la case depuis laquelle on l'a découverte ; parents[depart] vaut None.
    """
    # BEGIN SOLUTION: partie 4 de la fiche.
    distances = {depart: 0}
    parents = {depart: None}
    f = File()
    f.enfiler(depart)
    while not f.est_vide():
        case = f.defiler()
        for voisine in voisines(grid, case):
            if voisine not in distances:
                distances[voisine] = distances[case] + 1
                parents[voisine] = case
                f.enfiler(voisine)
    return distances, parents
    # END SOLUTION


def chemin(parents, arrivee):
    """Renvoie la liste des cases qui mènent du départ à arrivee, ces deux cases comprises.

    parents vient de parcours_largeur. Si arrivee n'est pas accessible, la liste est vide.
    """
    # BEGIN SOLUTION: partie 5 de la fiche.
    if arrivee not in parents:
        return []
    cases = []
    case = arrivee
    while case is not None:
        cases.append(case)
        case = parents[case]
    cases.reverse()
    return cases
    # END SOLUTION


def detour(grid, depart, cle, arrivee):
    """Renvoie un plus court chemin de depart à arrivee parmi ceux qui passent par la case cle.

    C'est une liste de cases, comme pour chemin. Les cases cle et arrivee sont accessibles.
    """
    # BEGIN SOLUTION: partie 6 de la fiche.
    _, parents = parcours_largeur(grid, depart)
    vers_la_cle = chemin(parents, cle)
    _, parents = parcours_largeur(grid, cle)
    return vers_la_cle + chemin(parents, arrivee)[1:]
    # END SOLUTION


if __name__ == "__main__":
    grid = construire(PLANS[plan])
    depart = (0, 0)
    arrivee = (grid[-1].i, grid[-1].j)  # en bas à droite
    print("Voisines du départ :", voisines(grid, depart))
    resultat = parcours_largeur(grid, depart)
    if resultat is not None:
        distances, parents = resultat
        print("Distance :", distances.get(arrivee))
        trajet = chemin(parents, arrivee)
        print("Chemin :", trajet)
