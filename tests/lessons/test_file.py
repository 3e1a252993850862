"""The lesson `file`: right answers get 20, and a mistake costs only its own part."""

import random
import sys
from itertools import pairwise
from types import ModuleType, SimpleNamespace

import networkx as nx
import pytest
from lessons import answer, failed, judge

from maze_generator.course import maze_picture
from maze_generator.course.lesson import shipped

pytestmark = pytest.mark.slow

SOLUTION = answer("file")


def edited(*changes, files=SOLUTION):
    """The files, with each (old, new) replaced in the one place where it stands."""
    for old, new in changes:
        assert "".join(files.values()).count(old) == 1, old
        files = {name: text.replace(old, new) for name, text in files.items()}
    return files


def with_functions(maker="creer_file", position=0):
    queue = f"""
        def {maker}(): return []
        def enfiler(f, e): f.append(e)
        def defiler(f): return f.pop({position})
        def est_vide(f): return len(f) == 0
    """
    return edited(
        ("from File import File", f"from File import {maker}, enfiler, defiler, est_vide"),
        ("f = File()", f"f = {maker}()"),
        ("f.enfiler(depart)", "enfiler(f, depart)"),
        ("f.enfiler(voisine)", "enfiler(f, voisine)"),
        ("f.defiler()", "defiler(f)"),
        ("f.est_vide()", "est_vide(f)"),
        files=answer("file", File=queue),
    )


RIGHT = {
    "the solution": "",
    "two stacks": """
        class File:
            def __init__(self): self.entree, self.sortie = [], []
            def enfiler(self, x): self.entree.append(x)
            def est_vide(self): return not self.entree and not self.sortie
            def defiler(self):
                if not self.sortie:
                    while self.entree:
                        self.sortie.append(self.entree.pop())
                return self.sortie.pop()
    """,
    "linked cells": """
        class Maillon:
            def __init__(self, valeur): self.valeur, self.suivant = valeur, None
        class File:
            def __init__(self): self.tete = None
            def est_vide(self): return self.tete is None
            def enfiler(self, x):
                if self.tete is None:
                    self.tete = self.queue = Maillon(x)
                else:
                    self.queue.suivant = Maillon(x)
                    self.queue = self.queue.suivant
            def defiler(self):
                x, self.tete = self.tete.valeur, self.tete.suivant
                return x
    """,
    "a ring": """
        class File:
            def __init__(self, taille=10): self.t, self.debut, self.n = [None] * taille, 0, 0
            def est_vide(self): return self.n == 0
            def enfiler(self, x):
                assert self.n < len(self.t)
                self.t[(self.debut + self.n) % len(self.t)] = x
                self.n += 1
            def defiler(self):
                x = self.t[self.debut]
                self.debut, self.n = (self.debut + 1) % len(self.t), self.n - 1
                return x
    """,
    "a deque, filled from the left": """
        from collections import deque
        class File:
            def __init__(self): self.d = deque()
            def enfiler(self, x): self.d.appendleft(x)
            def defiler(self): return self.d.pop()
            def est_vide(self): return not self.d
    """,
    "shuffled neighbours, so other shortest paths": """
        from random import shuffle
        def voisines(grid, case):
            pas = zip([(0, -1), (1, 0), (0, 1), (-1, 0)], cellule(grid, case).walls)
            liste = [(case[0] + x, case[1] + y) for (x, y), mur in pas if not mur]
            shuffle(liste)
            return liste
    """,
    "neighbours as lists, and a search by layers": """
        def voisines(grid, case):
            (i, j), (haut, droite, bas, gauche) = case, cellule(grid, case).walls
            liste = []
            if not gauche: liste.append([i - 1, j])
            if not bas: liste.append([i, j + 1])
            if not droite: liste.append([i + 1, j])
            if not haut: liste.append([i, j - 1])
            return liste
        def parcours_largeur(grid, depart):
            d, p, couche, n = {}, {}, {depart: None}, 0
            while couche:
                p.update(couche)
                d.update(dict.fromkeys(couche, n))
                couche = {tuple(v): c for c in couche for v in voisines(grid, c)}
                couche, n = {v: c for v, c in couche.items() if v not in d}, n + 1
            return [d, p]
    """,
    "cells marked as they leave the queue": """
        def parcours_largeur(grid, depart):
            d, p, f = {}, {}, File()
            f.enfiler((depart, None, 0))
            while f.est_vide() == False:
                case, parent, n = f.defiler()
                if case not in d:
                    d[case], p[case] = n, parent
                    for v in voisines(grid, case):
                        f.enfiler((v, case, n + 1))
            return d, p
    """,
    "flags on the cells, and prints": """
        def parcours_largeur(grid, depart):
            for c in grid:
                c.visited = (c.i, c.j) == depart
            d, p, f = {depart: 0}, {depart: None}, File()
            f.enfiler(depart)
            while not f.est_vide():
                case = f.defiler()
                print(case, f.elements)
                for v in voisines(grid, case):
                    if not cellule(grid, v).visited:
                        cellule(grid, v).visited = True
                        d[v], p[v] = d[case] + 1, case
                        f.enfiler(v)
            return d, p
    """,
    "a recursive path, as a tuple": """
        def chemin(parents, arrivee):
            if arrivee not in parents:
                return ()
            return chemin(parents, parents[arrivee]) + (arrivee,)
    """,
    "one search from the key": """
        def detour(grid, depart, cle, arrivee):
            parents = parcours_largeur(grid, cle)[1]
            return chemin(parents, depart)[:0:-1] + chemin(parents, arrivee)
    """,
    "whole scans for everything": """
        def voisines(grid, case):
            liste = []
            for k, (x, y) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)]):
                for c in grid:
                    if (c.i - x, c.j - y) == case and not c.walls[(k + 2) % 4]:
                        liste.append((c.i, c.j))
            return liste
        def chemin(parents, arrivee):
            liste = []
            while arrivee in parents:
                liste = [arrivee] + liste
                arrivee = [parents[c] for c in parents if c == arrivee][0]
            return liste
    """,
}
RIGHT = {style: answer("file", code) for style, code in RIGHT.items()} | {
    "functions, with creer_file": with_functions(),
    "functions, with file_vide": with_functions("file_vide"),
}

STACK = "pop(0)", "pop()"
FIRST_SIDE = "if not murs[k]]", "if not murs[k]][:1]"
UNMARKED = "if voisine not in distances:", "if True:"
OVERWRITE = "if voisine != depart: parents[voisine] = case"
BACKWARDS = "    cases.reverse()\n", ""

# For each mistake: the files, and a piece of the hint of each check that must fail.
WRONG = {
    "a stack": (edited(STACK), {"file": "waited longest"}),
    "a stack, as functions": (with_functions(position=-1), {"file": "waited longest"}),
    "defiler returns nothing": (
        edited(("return self.elements.pop", "self.elements.pop")),
        {"file": "remove and return"},
    ),
    "defiler removes nothing": (edited((".pop(0)", "[0]")), {"file": "what is left"}),
    "defiler takes the smallest": (
        edited(("pop(0)", "pop(self.elements.index(min(self.elements)))")),
        {"file": "waited longest"},
    ),
    "est_vide says the opposite": (edited(("== []", "!= []")), {"file": "return True"}),
    "all queues share a list": (
        edited(
            ('(self):\n        """Crée', '(self, e=[]):\n        """Crée'),
            ("s = []\n\n", "s = e\n\n"),
        ),
        {"file": "elements of another"},
    ),
    "only the first open side": (edited(FIRST_SIDE), {"voisines": "all four sides"}),
    "neighbours through walls": (edited((" if not murs[k]", "")), {"voisines": "Which wall"}),
    "rows count upwards": (
        edited(("j - 1), (i + 1, j), (i, j + 1", "j + 1), (i + 1, j), (i, j - 1")),
        {"voisines": "Which wall"},
    ),
    "neighbours as objects": (
        edited(("[autour[k] for", "[cellule(grid, autour[k]) for")),
        {"voisines": "list of pairs"},
    ),
    "nothing is marked": (edited(UNMARKED), dict.fromkeys(("distances", "parents"), "twice")),
    "a stack in the search": (
        edited(("f.defiler()", "f.elements.pop()")),
        {"distances": "should be at", "parents": "nearer"},
    ),
    "neighbours are not enqueued": (
        edited(("f.enfiler(voisine)", "pass")),
        {"distances": "all the reachable", "parents": "each reachable"},
    ),
    "only distances is returned": (
        edited(("return distances, parents", "return distances")),
        dict.fromkeys(("distances", "parents"), "two dictionaries"),
    ),
    "a counter for the distance": (
        edited(("distances[case] + 1", "len(distances)")),
        {"distances": "should be at"},
    ),
    "no parents yet": (
        edited(("parents[voisine] = case", "pass")),
        {"parents": "each reachable"},
    ),
    "parents are overwritten": (
        edited(("if voisine not in", f"{OVERWRITE}\n            if voisine not in")),
        {"parents": "nearer"},
    ),
    "a path backwards": (edited(BACKWARDS), {"chemin": "must begin with"}),
    "a path with no start": (
        edited(("while case is", "while parents[case] is")),
        {"chemin": "must begin with"},
    ),
    "reverse() is returned": (
        edited(BACKWARDS, ("return cases", "return cases.reverse()")),
        {"chemin": "list of pairs"},
    ),
    "a path that never goes back": (
        edited(("= parents[case]", "= parents[arrivee]")),
        {"chemin": "go back one cell"},
    ),
    "a path through walls": (
        edited(("cases.reverse()", "cases = [cases[-1], *sorted(cases[1:-1]), arrivee]")),
        {"chemin": "no passage"},
    ),
    "None for no path": (edited(("return []", "return None")), {"chemin": "no path leads"}),
    "the key comes twice": (edited(("[1:]", "")), {"detour": "no passage"}),
    "the key is forgotten": (
        edited(
            (
                "vers_la_cle + chemin(parents, arrivee)[1:]",
                "chemin(parcours_largeur(grid, depart)[1], arrivee)",
            )
        ),
        {"detour": "each marked cell"},
    ),
    "a mistake in each part but the last": (
        edited(STACK, FIRST_SIDE, UNMARKED, BACKWARDS),
        dict.fromkeys(("file", "voisines", "distances", "parents", "chemin"), ""),
    ),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_gets_full_marks(tmp_path, style):
    verdict = judge(tmp_path, "file", RIGHT[style])
    assert (verdict.failures, verdict.found.lesson_faults, verdict.mark) == ([], {}, 20)


@pytest.mark.parametrize("mistake", WRONG)
def test_a_mistake_costs_only_its_own_points(tmp_path, mistake):
    files, hints = WRONG[mistake]
    verdict = judge(tmp_path, "file", files)
    assert (failed(verdict), verdict.found.lesson_faults) == (list(hints), {})
    assert all(hints[each.step] in each.hint for each in verdict.failures), verdict.failures
    assert verdict.mark == 20 - sum(verdict.scale.parts[name].points for name in hints)


def test_a_stack_is_caught_on_the_smallest_maze_that_misleads_it(tmp_path):
    failure = judge(tmp_path, "file", WRONG["a stack in the search"][0]).failure
    assert "['+---+---+---+', '|           |', '+   +---+   +', " in failure.replay["call"]


def load(files, monkeypatch, name="largeur"):
    """Run the main file, and return its names with those of its tabs."""
    names = {}
    for stem in "File", "labyrinthe", "largeur":
        module = ModuleType(name if stem == "largeur" else stem)
        monkeypatch.setitem(sys.modules, stem, module)
        exec(files[f"{stem}.py"], vars(module))
        names |= vars(module)
    return SimpleNamespace(**names)


@pytest.mark.parametrize("seed", range(20))
def test_the_solution_agrees_with_networkx(monkeypatch, seed):
    work, rng = load(SOLUTION, monkeypatch), random.Random(seed)
    graph = nx.grid_2d_graph(rng.randint(2, 12), rng.randint(2, 9))
    graph.remove_edges_from([edge for edge in graph.edges if rng.random() < 0.3])
    picture = maze_picture({cell: list(graph[cell]) for cell in graph})
    grid = work.construire([line[3:] for line in picture.splitlines()[1:]])
    start = rng.choice(list(graph))
    distances, parents = work.parcours_largeur(grid, start)
    assert distances == nx.single_source_shortest_path_length(graph, start)
    for end in graph:
        paths = nx.all_shortest_paths(graph, start, end) if end in distances else [[]]
        assert work.chemin(parents, end) in paths
    key, end = rng.choices(list(distances), k=2)
    path = work.detour(grid, start, key, end)
    assert all(graph.has_edge(*step) for step in pairwise(path))
    assert (path[0], path[distances[key]], path[-1]) == (start, key, end)
    assert len(path) - 1 == distances[key] + nx.shortest_path_length(graph, key, end)


@pytest.mark.parametrize(
    ("plan", "loops", "by_queue", "by_stack"),
    [("petit", 1, 5, 7), ("parfait", 0, 39, 39), ("boucles", 6, 17, 21)],
)
def test_the_teachers_figures_are_those_of_the_mazes(monkeypatch, plan, loops, by_queue, by_stack):
    work = load(edited(STACK), monkeypatch)
    grid = work.construire(work.PLANS[plan])
    graph = nx.Graph({(x.i, x.j): work.voisines(grid, (x.i, x.j)) for x in grid})
    assert nx.is_connected(graph)
    assert len(nx.cycle_basis(graph)) == loops
    assert nx.shortest_path_length(graph, (0, 0), max(graph)) == by_queue
    assert work.parcours_largeur(grid, (0, 0))[0][max(graph)] == by_stack


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_demonstration_runs_on_the_blank(monkeypatch, language):
    assert len(load(shipped("file").blanks[language], monkeypatch, "__main__").grid) == 12
