"""The cheapest path, by Dijkstra's algorithm and then by A*. A cell is a pair (row, column).

To do: the five functions, in the order of the worksheet.
Then try: another map. Draw your own. Multiply the estimate by three.
"""

from heapq import heappop, heappush

from terrains import lire, voisines

carte = "exemple"  # the terrain of the demonstration <exemple|plaine|marais|serpent>
algorithme = "dijkstra"  # <dijkstra|a_etoile>


def cout(terrain, chemin):
    """Return the cost of a path (a list of cells). You pay for each cell that you enter."""
    # BEGIN SOLUTION
    total = 0
    for ligne, colonne in chemin[1:]:
        total += terrain[ligne][colonne]
    return total
    # END SOLUTION


def remonter(parents, arrivee):
    """Return the list of cells from the start to arrivee, inclusive. The start's parent is None."""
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
    """Return (chemin, explorees): a cheapest path, and the cells that have left the heap.

    If there is no path, return (None, explorees).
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
    """Return the number of steps from cell a to cell b, if there were no walls."""
    # BEGIN SOLUTION
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
    # END SOLUTION


def a_etoile(terrain, depart, arrivee):
    """Return (chemin, explorees), as dijkstra does, with manhattan for a guide."""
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
