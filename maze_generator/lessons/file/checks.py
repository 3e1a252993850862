"""The checks. A student's page holds this file, so its oracles do not work like the solution."""

import math
import random
from collections import deque
from itertools import combinations, pairwise

from maze_generator.course import check, evaluate, maze_picture, show, stand_in, tr


def levels(graph, start):
    """The distance of each reachable cell: apply the rule until nothing changes."""
    known, before = {start: 0}, {}
    while known != before:
        before = known
        near = {cell: [before[x] for x in graph[cell] if x in before] for cell in graph}
        known = {cell: 1 + min(near[cell]) for cell in graph if near[cell]} | {start: 0}
    return known


def tree(graph, start):
    far = levels(graph, start)
    return {x: None if x == start else min(graph[x], key=far.get) for x in far}


def maze(cols, rows, seed):
    """{cell: the cells that it opens on}. All are joined, and some spare walls fall too."""
    rng = random.Random(seed)
    graph = {(i, j): [] for j in range(rows) for i in range(cols)}
    walls = [(a, b) for a, b in combinations(graph, 2) if math.dist(a, b) == 1]
    for a, b in rng.sample(walls, len(walls)):
        if rng.random() < 0.3 or b not in levels(graph, a):
            graph[a].append(b)
            graph[b].append(a)
    return graph


# With these seeds, the 3 by 2 maze is a ring: the smallest that misleads a stack.
SIZES = (2, 1), (1, 2), (2, 2), (3, 2), (3, 3), (4, 3), (3, 5), (5, 4), (7, 5)
MAZES = [maze(cols, rows, seed) for seed, (cols, rows) in enumerate(SIZES, 57)]
SEARCHES = [(graph, start) for graph in MAZES for start in ((0, 0), max(graph))]
WALLED = {(0, 0): [(1, 0)], (1, 0): [(0, 0)], (2, 0): []}


def ask(work, graph, call, marks):
    """Make the call with `grid` built from this maze, whose picture comes with a failure."""
    show(work, maze_picture(graph, marks))
    plan = [line[3:] for line in maze_picture(graph).splitlines()[1:]]
    return evaluate(work, f"grid = construire({plan}); {call}")


def cells(answer):
    is_list = isinstance(answer, list | tuple | set | deque)
    assert is_list and all(isinstance(x, list | tuple) and len(x) == 2 for x in answer), tr(
        "return a list of pairs (column, row).", "renvoyez une liste de couples (colonne, ligne)."
    )
    return [tuple(x) for x in answer]


class Queue(deque):
    enfiler, defiler = deque.append, deque.popleft

    def est_vide(self):
        return not self


def graph_of(grid):
    def is_open(a, b):
        side = {(0, -1): 0, (1, 0): 1, (0, 1): 2, (-1, 0): 3}.get((b.i - a.i, b.j - a.j))
        return side is not None and not a.walls[side]

    return {(a.i, a.j): [(b.i, b.j) for b in grid if is_open(a, b)] for a in grid}


def our_search(grid, depart):
    return levels(graph_of(grid), depart), tree(graph_of(grid), depart)


def our_path(parents, arrivee):
    ways = {None: []}
    for _ in parents:
        ways |= {cell: [*ways[up], cell] for cell, up in parents.items() if up in ways}
    return ways.get(arrivee, [])


def queue_maker(work):
    return next((x for x in ("creer_file", "file_vide") if hasattr(work, x)), "File")


def lend_tools(work):
    """A faulty queue, or faulty neighbours, do not cost the points of the search."""
    ours = {x: getattr(Queue, x) for x in ("enfiler", "defiler", "est_vide") if hasattr(work, x)}
    stand_in(work, unless=file, **{queue_maker(work): Queue}, **ours)
    stand_in(work, unless=voisines, voisines=lambda grid, case: graph_of(grid)[tuple(case)])


@check(points=4, en="The queue", iterations=50_000)
def file(work):
    """La file"""
    put, take, empty = "f.enfiler({!r})", "f.defiler()", "f.est_vide()"
    if hasattr(work, "enfiler"):  # the queue is written as functions
        put, take, empty = "enfiler(f, {!r})", "defiler(f)", "est_vide(f)"
    new = f"f = {queue_maker(work)}()"

    def run(*code):
        return evaluate(work, "; ".join([new, *code]))

    assert run(empty) and not run(put.format("A"), empty), tr(
        "est_vide must return True for a new queue, and False once enfiler has added to it.",
        "est_vide doit renvoyer True pour une file neuve, et False après un appel à enfiler.",
    )
    assert run(put.format("A"), "autre = f", new, empty), tr(
        "a new queue holds the elements of another. Where are they stored?",
        "une file neuve contient les éléments d'une autre. Où sont-ils rangés ?",
    )
    for story in "A-", "AB--", "A-B-", "CA-B--", "BAB-C-D---", "FEDA--CB-GH---AI----":
        code, waiting = [], ""  # a letter comes in, and at each dash one goes out
        for event in story:
            if event != "-":
                code.append(put.format(event))
                waiting += event
                continue
            code.append(take)
            assert run(*code) == waiting[0], tr(
                "defiler must remove and return the element that has waited longest.",
                "defiler doit retirer et renvoyer l'élément qui attend depuis le plus longtemps.",
            )
            waiting = waiting[1:]
            assert bool(run(*code, empty)) == (not waiting), tr(
                "count what is left. Does defiler remove one element? Does est_vide notice?",
                "comptez ce qui reste. defiler retire-t-elle un élément ? est_vide le voit-elle ?",
            )


@check(points=3, en="The neighbours", iterations=50_000)
def voisines(work):
    """Les voisines"""
    for graph in MAZES:
        for cell in graph:
            found = cells(ask(work, graph, f"voisines(grid, {cell})", {cell: "X"}))
            assert set(found) <= set(graph[cell]), tr(
                "one of these cells is not one step from X. Which wall goes with which move?",
                "une de ces cases n'est pas à un pas de X. Quel mur va avec quel déplacement ?",
            )
            assert sorted(found) == sorted(graph[cell]), tr(
                "each open side of X must give one cell. Are all four sides always looked at?",
                "chaque côté ouvert de X doit donner une case. Examinez-vous toujours les quatre ?",
            )


ENDLESS_PATH = tr(
    "does each pass go back one cell? How do you know that you are at the start?",
    "remontez-vous d'une case à chaque tour ? À quoi reconnaissez-vous le départ ?",
)
ENDLESS = tr(
    "does a cell leave the queue at each pass? Can a cell enter it twice?",
    "une case sort-elle de la file à chaque tour ? Une case peut-elle y entrer deux fois ?",
)


def search(work, graph, start):
    found = ask(work, graph, f"parcours_largeur(grid, {start})", {start: "D"})
    is_pair = isinstance(found, list | tuple) and len(found) == 2
    assert is_pair and all(isinstance(x, dict) for x in found), tr(
        "return two dictionaries: distances, then parents.",
        "renvoyez deux dictionnaires : distances, puis parents.",
    )
    return found


@check(points=4, en="The distances", iterations=100_000, if_endless=ENDLESS)
def distances(work):
    """Les distances"""
    lend_tools(work)
    for graph, start in [*SEARCHES, (WALLED, (0, 0))]:
        found, far = search(work, graph, start)[0], levels(graph, start)
        show(work, maze_picture(graph, {x: n for x, n in found.items() if type(n) is int}))
        assert found.keys() == far.keys(), tr(
            "the keys of distances must be all the reachable cells, and no others.",
            "les clés de distances doivent être toutes les cases accessibles, et elles seules.",
        )
        for cell in sorted(far, key=far.get):
            assert found[cell] == far[cell], tr(
                f"{cell} should be at {far[cell]}. When is its distance written, and from what?",
                f"{cell} devrait être à {far[cell]}. Quand notez-vous sa distance, et comment ?",
            )


@check(points=3, en="The parents", iterations=100_000, if_endless=ENDLESS)
def parents(work):
    """Les parents"""
    lend_tools(work)
    for graph, start in SEARCHES:
        found, far = search(work, graph, start)[1], levels(graph, start)
        assert found.keys() == far.keys() and found[start] is None, tr(
            "each reachable cell must be a key of parents, with None for depart.",
            "chaque case accessible doit être une clé de parents, avec None pour le départ.",
        )
        for cell in sorted(far.keys() - {start}):
            assert found[cell] in [x for x in graph[cell] if far[x] < far[cell]], tr(
                f"the parent of {cell} must be a neighbour that is nearer to D.",
                f"le parent de {cell} doit être une voisine plus proche de D.",
            )


def assert_path(path, graph, *stops):
    """The path goes from the first stop to the last, by the others, in the fewest steps."""
    assert path and (path[0], path[-1]) == (stops[0], stops[-1]), tr(
        f"the path must begin with {stops[0]} and end with {stops[-1]}.",
        f"le chemin doit commencer par {stops[0]} et finir par {stops[-1]}.",
    )
    for a, b in pairwise(path):
        assert b in graph[a], tr(
            f"{a} is followed by {b}, but no passage leads from one to the other.",
            f"{a} est suivie de {b}, mais aucun passage ne mène de l'une à l'autre.",
        )
    steps = sum(levels(graph, a)[b] for a, b in pairwise(stops))
    assert set(stops) <= set(path) and len(path) == steps + 1, tr(
        f"the path must visit each marked cell, in {steps} steps.",
        f"il faut passer par chaque case marquée, en {steps} pas.",
    )


@check(points=4, en="The path", iterations=10_000, if_endless=ENDLESS_PATH)
def chemin(work):
    """Le chemin"""
    for graph, start in SEARCHES:
        for end in graph[start][0], max(graph), start:
            call = f"parents = {tree(graph, start)}; chemin(parents, {end})"
            assert_path(cells(ask(work, graph, call, {end: "A", start: "D"})), graph, start, end)
    show(work, maze_picture(WALLED, {(0, 0): "D", (2, 0): "A"}))
    assert work.chemin(tree(WALLED, (0, 0)), (2, 0)) in ([], ()), tr(
        "no path leads to A. What does the docstring ask for then?",
        "aucun chemin ne mène à A. Que demande alors la docstring ?",
    )


@check(points=2, en="The detour", iterations=200_000)
def detour(work):
    """Le détour"""
    lend_tools(work)
    stand_in(work, unless=distances, parcours_largeur=our_search)
    stand_in(work, unless=parents, parcours_largeur=our_search)
    stand_in(work, unless=chemin, chemin=our_path)
    for seed, graph in enumerate(MAZES[2:]):
        start, key, end = random.Random(seed).sample(list(graph), 3)
        marks = {start: "D", key: "C", end: "A"}
        path = cells(ask(work, graph, f"detour(grid, {start}, {key}, {end})", marks))
        assert_path(path, graph, start, key, end)
