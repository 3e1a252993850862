"""Le chemin le moins cher, par Dijkstra puis par A*. Une case est un couple (ligne, colonne).

À faire : les cinq fonctions, dans l'ordre de la fiche.
À essayer ensuite : changer de carte, dessiner la vôtre, multiplier l'estimation par trois.
"""

from heapq import heappop, heappush

from terrains import lire, voisines

carte = "exemple"  # le terrain de la démonstration <exemple|plaine|marais|serpent>
algorithme = "dijkstra"  # <dijkstra|a_etoile>


def cout(terrain, chemin):
    """Renvoie le coût d'un chemin (une liste de cases). On paie chaque case où l'on entre."""
    # BEGIN SOLUTION
    total = 0
    for ligne, colonne in chemin[1:]:
        total += terrain[ligne][colonne]
    return total
    # END SOLUTION


def remonter(parents, arrivee):
    """Renvoie la liste des cases du départ à arrivee, inclus. Le parent du départ est None."""
    # BEGIN SOLUTION
    chemin = []
    case = arrivee
    while case is not None:
        chemin.append(case)
        case = parents[case]
    chemin.reverse()
    return chemin
    # END SOLUTION


def dijkstra(terrain, depart, arrivee):
    """Renvoie (chemin, explorees) : un chemin de coût minimal, et les cases sorties du tas.

    S'il n'y a pas de chemin, renvoie (None, explorees).
    """
    # BEGIN SOLUTION
    frontiere = [(0, depart)]
    couts = {depart: 0}
    parents = {depart: None}
    explorees = set()
    while frontiere:
        case = heappop(frontiere)[1]
        explorees.add(case)
        if case == arrivee:
            return remonter(parents, arrivee), explorees
        for voisine in voisines(terrain, case):
            nouveau = couts[case] + terrain[voisine[0]][voisine[1]]
            if voisine not in couts or nouveau < couts[voisine]:
                couts[voisine] = nouveau
                parents[voisine] = case
                heappush(frontiere, (nouveau, voisine))
    return None, explorees
    # END SOLUTION


def manhattan(a, b):
    """Renvoie le nombre de pas de la case a à la case b, s'il n'y avait aucun mur."""
    # BEGIN SOLUTION
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
    # END SOLUTION


def a_etoile(terrain, depart, arrivee):
    """Renvoie (chemin, explorees), comme dijkstra, en se laissant guider par manhattan."""
    # BEGIN SOLUTION
    frontiere = [(manhattan(depart, arrivee), depart)]
    couts = {depart: 0}
    parents = {depart: None}
    explorees = set()
    while frontiere:
        case = heappop(frontiere)[1]
        explorees.add(case)
        if case == arrivee:
            return remonter(parents, arrivee), explorees
        for voisine in voisines(terrain, case):
            nouveau = couts[case] + terrain[voisine[0]][voisine[1]]
            if voisine not in couts or nouveau < couts[voisine]:
                couts[voisine] = nouveau
                parents[voisine] = case
                heappush(frontiere, (nouveau + manhattan(voisine, arrivee), voisine))
    return None, explorees
    # END SOLUTION


if __name__ == "__main__":
    terrain, depart, arrivee = lire(carte)
    recherche = dijkstra if algorithme == "dijkstra" else a_etoile
    chemin, explorees = recherche(terrain, depart, arrivee) or (None, [])
    print(chemin)
    if chemin:
        print("cout(...) =", cout(terrain, chemin))
    print("len(explorees) =", len(explorees))
