"""Un labyrinthe est un graphe : {(colonne, ligne): [les cases sur lesquelles elle s'ouvre]}.

À faire : les huit fonctions, dans l'ordre de la fiche.
À essayer ensuite : changer d'exemple, creuser une grille plus grande, ne pas mélanger les murs.
"""

from labyrinthes import grille, lire, murs_au_hasard, numero

exemple = "A"  # le labyrinthe de la démonstration <A|B|C|D|hasard>


def nombre_aretes(graphe):
    """Renvoie le nombre de passages du labyrinthe."""
    # BEGIN SOLUTION
    total = 0
    for case in graphe:
        total += len(graphe[case])
    return total // 2
    # END SOLUTION


def matrice(graphe, colonnes):
    """Renvoie isling : isling[a][b] vaut 1 si un passage relie les numéros a et b, 0 sinon."""
    # BEGIN SOLUTION
    isling = [[0] * len(graphe) for case in graphe]
    for case in graphe:
        for voisine in graphe[case]:
            isling[numero(case, colonnes)][numero(voisine, colonnes)] = 1
    return isling
    # END SOLUTION


def est_connexe(graphe):
    """Renvoie True si l'on peut aller de toute case à toute autre, False sinon."""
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
    """Renvoie True si le graphe, connexe ou non, contient un cycle, False sinon."""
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
    """Renvoie True si un chemin, et un seul, relie deux cases quelconques, False sinon."""
    # BEGIN SOLUTION
    return est_connexe(graphe) and not a_un_cycle(graphe)
    # END SOLUTION


def search(tree, a):
    """Renvoie la racine du groupe de a. tree[a] est son parent, ou est négatif pour une racine."""
    # BEGIN SOLUTION
    while tree[a] >= 0:
        a = tree[a]
    return a
    # END SOLUTION


def union(tree, a, b):
    """Modifie tree pour réunir les groupes de a et de b, s'ils sont différents."""
    # BEGIN SOLUTION
    racine_a = search(tree, a)
    racine_b = search(tree, b)
    if racine_a != racine_b:
        tree[racine_b] = racine_a
    # END SOLUTION


def creuser(colonnes, lignes, murs):
    """Renvoie le graphe obtenu en abattant, dans l'ordre, les murs qui séparent deux groupes.

    Au départ, la grille a tous ses murs. Chaque élément de murs est un couple de cases.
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
