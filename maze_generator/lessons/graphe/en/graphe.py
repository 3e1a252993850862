"""A maze is a graph: {(column, row): [the cells that it opens on]}.

To do: the eight functions, in the order of the worksheet.
Then try: another example. Carve a larger grid. Leave the walls unshuffled.
"""

from labyrinthes import grille, lire, murs_au_hasard, numero

exemple = "A"  # the maze of the demonstration <A|B|C|D|hasard>


def nombre_aretes(graphe):
    """Return the number of passages in the maze."""
    # BEGIN SOLUTION
    total = 0
    for case in graphe:
        total += len(graphe[case])
    return total // 2
    # END SOLUTION


def matrice(graphe, colonnes):
    """Return isling: isling[a][b] is 1 if a passage joins the numbers a and b, and 0 if not."""
    # BEGIN SOLUTION
    isling = [[0] * len(graphe) for case in graphe]
    for case in graphe:
        for voisine in graphe[case]:
            isling[numero(case, colonnes)][numero(voisine, colonnes)] = 1
    return isling
    # END SOLUTION


def est_connexe(graphe):
    """Return True if every cell can be reached from every other, and False if not."""
    # BEGIN SOLUTION
    vues = {(0, 0)}
    pile = [(0, 0)]
    while pile:
        case = pile.pop()
        for voisine in graphe[case]:
            if voisine not in vues:
                vues.add(voisine)
                pile.append(voisine)
    return len(vues) == len(graphe)
    # END SOLUTION


def a_un_cycle(graphe):
    """Return True if the graph, connected or not, has a cycle, and False if it has none."""
    # BEGIN SOLUTION
    parents = {}
    for depart in graphe:
        if depart not in parents:
            parents[depart] = None
            pile = [depart]
            while pile:
                case = pile.pop()
                for voisine in graphe[case]:
                    if voisine not in parents:
                        parents[voisine] = case
                        pile.append(voisine)
                    elif voisine != parents[case]:
                        return True
    return False
    # END SOLUTION


def est_parfait(graphe):
    """Return True if one path, and only one, joins any two cells, and False if not."""
    # BEGIN SOLUTION
    return est_connexe(graphe) and not a_un_cycle(graphe)
    # END SOLUTION


def search(tree, a):
    """Return the root of a's group. tree[a] is a's parent, or is negative for a root."""
    # BEGIN SOLUTION
    while tree[a] >= 0:
        a = tree[a]
    return a
    # END SOLUTION


def union(tree, a, b):
    """Change tree so as to join the groups of a and b, if they differ."""
    # BEGIN SOLUTION
    racine_a = search(tree, a)
    racine_b = search(tree, b)
    if racine_a != racine_b:
        tree[racine_b] = racine_a
    # END SOLUTION


def creuser(colonnes, lignes, murs):
    """Return the graph that is left by knocking down, in order, the walls between two groups.

    At first, the grid has all its walls. Each element of murs is a pair of cells.
    """
    # BEGIN SOLUTION
    graphe = grille(colonnes, lignes)
    tree = [-1] * len(graphe)
    for case, voisine in murs:
        a, b = numero(case, colonnes), numero(voisine, colonnes)
        if search(tree, a) != search(tree, b):
            union(tree, a, b)
            graphe[case].append(voisine)
            graphe[voisine].append(case)
    return graphe
    # END SOLUTION


if __name__ == "__main__":
    if exemple == "hasard":
        labyrinthe = creuser(4, 3, murs_au_hasard(4, 3)) or grille(4, 3)
    else:
        labyrinthe = lire(exemple)
    if exemple in ("A", "B", "C"):
        for rangee in matrice(labyrinthe, 3) or []:
            print(rangee)
    print("nombre_aretes =", nombre_aretes(labyrinthe))
    print("est_connexe =", est_connexe(labyrinthe))
    print("a_un_cycle =", a_un_cycle(labyrinthe))
    print("est_parfait =", est_parfait(labyrinthe))
