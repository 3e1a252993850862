"""Find the shortest path through a maze, by breadth-first search.

After the course “Labyrinthes” by Stéphan Van Zuijlen.

A cell (“case”) is a pair (column, row). grid is the list of Cell objects, row after row.
To do: the tab File.py, then the four functions below. The worksheet explains everything.
Then try: change plan. Start from the middle. Open a wall in labyrinthe.py.
"""

from File import File
from labyrinthe import PLANS, cellule, construire

plan = "petit"  # the maze to explore <petit|parfait|boucles>


def voisines(grid, case):
    """Returns the list of the cells that are one step from case, with no wall in between."""
    # BEGIN SOLUTION: part 2 of the worksheet.
    i, j = case
    murs = cellule(grid, case).walls
    autour = [(i, j - 1), (i + 1, j), (i, j + 1), (i - 1, j)]
    return [autour[k] for k in range(4) if not murs[k]]
    # END SOLUTION


def parcours_largeur(grid, depart):
    """Returns two dictionaries, distances and parents, whose keys are the reachable cells.

    distances[case] is the fewest steps that lead from depart to case.
    parents[case] is the cell from which it was discovered; parents[depart] is None.
    """
    # BEGIN SOLUTION: part 4 of the worksheet.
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
    """Returns the list of the cells that lead from the start to arrivee, both included.

    parents comes from parcours_largeur. If arrivee cannot be reached, the list is empty.
    """
    # BEGIN SOLUTION: part 5 of the worksheet.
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
    """Returns a shortest path from depart to arrivee among those that go through the cell cle.

    It is a list of cells, as for chemin. Both cle and arrivee can be reached.
    """
    # BEGIN SOLUTION: part 6 of the worksheet.
    _, parents = parcours_largeur(grid, depart)
    vers_la_cle = chemin(parents, cle)
    _, parents = parcours_largeur(grid, cle)
    return vers_la_cle + chemin(parents, arrivee)[1:]
    # END SOLUTION


if __name__ == "__main__":
    grid = construire(PLANS[plan])
    depart = (0, 0)
    arrivee = (grid[-1].i, grid[-1].j)  # at the bottom right
    print("Neighbours of the start:", voisines(grid, depart))
    resultat = parcours_largeur(grid, depart)
    if resultat is not None:
        distances, parents = resultat
        print("Distance:", distances.get(arrivee))
        trajet = chemin(parents, arrivee)
        print("Path:", trajet)
