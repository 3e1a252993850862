"""The checks of the lesson `graphe`. Each tries its smallest cases first."""

import random
from copy import deepcopy
from itertools import combinations

from maze_generator.course import check, maze_picture, show, stand_in, tr

LIMIT = 100_000  # iterations in one call
SEEN = tr(
    "Does your search remember the cells that it has seen, and skip them?",
    "Votre parcours retient-il les cases déjà vues, pour ne pas y retourner ?",
)
CLIMB = tr(
    "Does each step move up to the parent, and stop at any negative number?",
    "Chaque pas monte-t-il au parent, en s'arrêtant à tout nombre négatif ?",
)


def walls_of(cols, rows):
    cells = [(i, j) for j in range(rows) for i in range(cols)]
    return [(a, b) for a, b in combinations(cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]


def graph_of(cols, rows, passages):
    both_ways = [*passages, *((b, a) for a, b in passages)]
    cells = [(i, j) for j in range(rows) for i in range(cols)]
    return {cell: [b for a, b in both_ways if a == cell] for cell in cells}


def useful(pairs):
    """The pairs that link what the earlier ones had not linked."""
    group, kept = {}, []
    for a, b in pairs:
        if b not in group.get(a, {a}):
            merged = group.get(a, {a}) | group.get(b, {b})
            group.update(dict.fromkeys(merged, merged))
            kept.append((a, b))
    return kept


def passages_of(graph):
    return [(a, b) for a in graph for b in graph[a] if a < b]


def is_connected(graphe):
    return len(useful(passages_of(graphe))) + 1 == len(graphe)


def has_cycle(graphe):
    return useful(passages_of(graphe)) != passages_of(graphe)


def count_edges(graphe):
    return len(passages_of(graphe))


def root(tree, a):
    return a if tree[a] < 0 else root(tree, tree[a])


def merge(tree, a, b):
    low, high = sorted([root(tree, a), root(tree, b)])
    if low < high:
        tree[high] = low
    return low < high


def mazes(work):
    """Each small maze with so many passages, then perfect ones with up to three walls changed."""
    cases = []
    for size, counts in {(2, 1): [0, 1], (2, 2): [2, 3, 4], (3, 2): [5, 6, 7]}.items():
        cases += [(size, x) for count in counts for x in combinations(walls_of(*size), count)]
    for seed in range(24):
        chance, size = random.Random(seed), [(2, 3), (4, 3), (5, 4)][seed // 8]
        walls = walls_of(*size)
        perfect = useful(chance.sample(walls, len(walls)))
        cases.append((size, sorted(set(perfect) ^ set(chance.sample(walls, seed % 4)))))
    for size, passages in cases:
        show(work, maze_picture(graph := graph_of(*size, passages)))
        yield graph


def ask(function, graph, *more):
    found = function(copy := deepcopy(graph), *more)
    assert copy == graph, tr(
        "Your function changes the graph, or one of its lists. It should only read it.",
        "Votre fonction modifie le graphe, ou l'une de ses listes. Elle doit seulement le lire.",
    )
    return found


def yes_or_no(function, graph):
    found = ask(function, graph)
    assert found in (True, False), tr("Return True or False.", "Renvoyez True ou False.")
    return found


@check(points=2, en="Count the passages.", iterations=LIMIT)
def aretes(work):
    """Compter les passages."""
    for graph in mazes(work):
        assert ask(work.nombre_aretes, graph) == count_edges(graph), tr(
            "Count the passages in the picture. In how many lists does each one appear?",
            "Comptez les passages du dessin. Dans combien de listes chacun figure-t-il ?",
        )


@check(points=2, en="The adjacency matrix.", iterations=LIMIT)
def matrice(work):
    """La matrice d'adjacence."""
    for graph in mazes(work):
        found = ask(work.matrice, graph, max(graph)[0] + 1)
        assert found and [len(row) for row in found] == [len(graph)] * len(graph), tr(
            "Return a matrix with one row and one column for each cell.",
            "Renvoyez une matrice qui a une ligne et une colonne pour chaque case.",
        )
        ones = [[{0: False, -1: False, 1: True}.get(x) for x in row] for row in found]
        expected = [[b in graph[a] for b in graph] for a in graph]
        assert ones == expected or found[0] is not found[1], tr(
            "The rows of your matrix are one and the same list.",
            "Les lignes de votre matrice sont une seule et même liste.",
        )
        assert ones == expected, tr(
            "Number the cells row after row. Does each passage give two 1s, and the rest 0s?",
            "Numérotez les cases ligne après ligne. Chaque passage donne-t-il deux 1, le reste 0 ?",
        )


@check(points=3, en="Connected or not.", iterations=LIMIT, if_endless=SEEN)
def connexe(work):
    """Connexe ou non."""
    for graph in mazes(work):
        found = yes_or_no(work.est_connexe, graph)
        assert found or not is_connected(graph), tr(
            "Every cell can be reached here. Does your search count each of them, once?",
            "Ici, on peut atteindre chaque case. Votre parcours les compte-t-il toutes, une fois ?",
        )
        assert not found or is_connected(graph), tr(
            "Start from (0, 0) in the picture: can you reach every cell?",
            "Partez de (0, 0) sur le dessin : pouvez-vous atteindre toutes les cases ?",
        )


@check(points=4, en="Find a cycle.", iterations=LIMIT, if_endless=SEEN)
def cycle(work):
    """Trouver un cycle."""
    stand_in(work, unless=aretes, nombre_aretes=count_edges)
    for graph in mazes(work):
        found = yes_or_no(work.a_un_cycle, graph)
        assert has_cycle(graph) or not found, tr(
            "There is no cycle here. Going back along the same passage does not make one.",
            "Il n'y a pas de cycle ici. Un aller-retour par le même passage n'en est pas un.",
        )
        assert found or not (has_cycle(graph) and is_connected(graph)), tr(
            "There is a cycle here. What happens when your search meets a cell for a second time?",
            "Il y a un cycle ici. Que fait votre parcours quand il retrouve une case déjà vue ?",
        )
    for graph in mazes(work):
        assert not has_cycle(graph) or yes_or_no(work.a_un_cycle, graph), tr(
            "This maze is in several pieces. Do you look for a cycle in each?",
            "Ce labyrinthe est en plusieurs morceaux. Cherchez-vous un cycle dans chacun ?",
        )


@check(points=1, en="Recognise a perfect maze.", iterations=LIMIT, if_endless=SEEN)
def parfait(work):
    """Reconnaître un labyrinthe parfait."""
    stand_in(work, unless=aretes, nombre_aretes=count_edges)
    stand_in(work, unless=connexe, est_connexe=is_connected)
    stand_in(work, unless=cycle, a_un_cycle=has_cycle)
    for graph in mazes(work):
        is_perfect = is_connected(graph) and not has_cycle(graph)
        assert yes_or_no(work.est_parfait, graph) == is_perfect, tr(
            "At least one path, and at most one: that makes two conditions.",
            "Au moins un chemin, et au plus un : cela fait deux conditions.",
        )


@check(points=2, en="search: the root of a group.", iterations=LIMIT // 10, if_endless=CLIMB)
def racine(work):
    """search : la racine d'un groupe."""
    for tree in [-1, -1], [1, -1], [-1, 0], [1, 2, -1], [2, 0, -1], [-1, 4, 0, 5, -1, 6, 2]:
        for a, parent in enumerate(tree):
            found = work.search(list(tree), a)
            assert not (found == a and parent == 0), tr(
                "0 is the number of a cell, and can be a parent like any other.",
                "0 est le numéro d'une case : il peut être un parent comme un autre.",
            )
            assert found == root(tree, a), tr(
                "Return the number of the cell that has no parent, however far up it is.",
                "Renvoyez le numéro de la case qui n'a pas de parent, aussi haut soit-elle.",
            )


@check(points=3, en="union: join two groups.", iterations=LIMIT // 10, if_endless=CLIMB)
def reunion(work):
    """union : réunir deux groupes."""
    stand_in(work, unless=racine, search=root)
    for seed in range(40):
        chance, cells = random.Random(seed), range(2 + seed // 5)
        tree, ours = [-1 for _ in cells], [-1 for _ in cells]
        for _ in cells:
            a, b = chance.sample(cells, 2)
            show(work, before := f"tree = {tree}")
            work.union(tree, a, b)
            show(work, f"{before}\nunion(tree, {a}, {b})\ntree = {tree}")
            merge(ours, a, b)
            links = [(x, parent) for x, parent in enumerate(tree) if parent >= 0]
            assert useful(links) == links, tr(
                "A group has lost its root. What if a and b are already in the same group?",
                "Un groupe n'a plus de racine. Et si a et b sont déjà dans le même groupe ?",
            )
            for x, y in combinations(cells, 2):
                assert (root(tree, x) == root(tree, y)) == (root(ours, x) == root(ours, y)), tr(
                    "In tree, the two whole groups must become one. Which cell gets a parent?",
                    "Dans tree, les deux groupes entiers doivent se réunir. Qui reçoit un parent ?",
                )
        for x in cells if min(tree) < -1 else ():  # this union keeps sizes
            assert work.search(list(tree), x) == root(tree, x), CLIMB


@check(points=3, en="Carve a perfect maze.", iterations=LIMIT)
def creusement(work):
    """Creuser un labyrinthe parfait."""
    stand_in(work, unless=racine, search=root)
    stand_in(work, unless=reunion, union=merge)
    for seed, size in enumerate([(2, 1), (3, 1), (2, 2), (2, 2), *[(3, 2)] * 6, (2, 3), (5, 4)]):
        walls = walls_of(*size)
        random.Random(seed).shuffle(walls)
        expected = graph_of(*size, useful(walls))
        show(work, tr("Expected:\n", "Attendu :\n") + maze_picture(expected))
        found = work.creuser(*size, list(walls))
        assert isinstance(found, dict) and found.keys() == expected.keys(), tr(
            "Return the graph, with a key for each cell.",
            "Renvoyez le graphe, avec une clé pour chaque case.",
        )
        assert all(a in found[b] for a in found for b in found[a]), tr(
            "One of your passages goes only one way.", "Un de vos passages est à sens unique."
        )
        assert not has_cycle(found), tr(
            "Your maze has a cycle. Are roots compared, and groups joined?",
            "Votre labyrinthe a un cycle. Les racines sont-elles comparées, les groupes réunis ?",
        )
        assert all(sorted(found[a]) == sorted(expected[a]) for a in found), tr(
            "Your maze is not the expected one. Do you try every wall, in the given order?",
            "Ce n'est pas le labyrinthe attendu. Essayez-vous tous les murs, dans l'ordre reçu ?",
        )
