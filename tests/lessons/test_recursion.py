"""The lesson `recursion`: its solution, right answers in many styles, and the usual mistakes."""

import random
import runpy
from copy import deepcopy

import networkx as nx
import pytest
from lessons import answer, failed, judge

from maze_generator.course.lesson import shipped

pytestmark = pytest.mark.slow


def edited(*edits):
    """The solution after each (old, new) replacement, where `old` occurs once."""
    text = answer("recursion")["recursion.py"]
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return {"recursion.py": text}


RIGHT = {
    "the solution": "",
    "four tests in a row": """
        def voisines(m, c):
            v = []
            if c[1] < len(m[0]) - 1 and m[c[0]][c[1] + 1] == 0:
                v.append((c[0], c[1] + 1))
            if c[0] < len(m) - 1 and m[c[0] + 1][c[1]] == 0:
                v.append((c[0] + 1, c[1]))
            if c[1] > 0 and m[c[0]][c[1] - 1] == 0:
                v.append((c[0], c[1] - 1))
            if c[0] > 0 and m[c[0] - 1][c[1]] == 0:
                v.append((c[0] - 1, c[1]))
            return v
    """,
    "neighbours by a scan, in a random order": """
        from random import shuffle
        def voisines(laby, case):
            v = [(i, j) for i in range(len(laby)) for j in range(len(laby[i]))
                 if abs(i - case[0]) + abs(j - case[1]) == 1 and not laby[i][j]]
            shuffle(v)
            return v
    """,
    "cells as lists": """
        def voisines(laby, case):
            i, j = case
            return [[a, b] for a, b in ([i, j + 1], [i, j - 1], [i + 1, j], [i - 1, j])
                    if a in range(len(laby)) and b in range(len(laby[0])) and laby[a][b] == 0]
        def chemin(laby, depart, sortie):
            return explorer(laby, list(depart), list(sortie), [])
    """,
    "every simple path is tried": """
        def explorer(laby, case, sortie, vues):
            if case == sortie:
                return vues + [case]
            for v in voisines(laby, case):
                if v not in vues and explorer(laby, v, sortie, vues + [case]):
                    return explorer(laby, v, sortie, vues + [case])
    """,
    "the shortest of all paths": """
        def explorer(laby, case, sortie, vues):
            if case == sortie:
                return [case]
            tous = [explorer(laby, v, sortie, vues + [case])
                    for v in voisines(laby, case) if v not in vues]
            tous = [[case] + c for c in tous if c]
            return min(tous, key=len) if tous else None
    """,
    "an inner function, a set and a stack": """
        def chemin(laby, depart, sortie):
            vues, pile = set(), []
            def aller(case):
                if case in vues:
                    return False
                vues.add(case)
                pile.append(case)
                if case == sortie or any(aller(v) for v in voisines(laby, case)):
                    return True
                pile.pop()
                return False
            return pile if aller(depart) else None
    """,
    "marks on a copy": """
        def explorer(laby, case, sortie):
            laby[case[0]][case[1]] = 2
            if case == sortie:
                return (case,)
            while voisines(laby, case):
                suite = explorer(laby, voisines(laby, case)[0], sortie)
                if suite:
                    return (case,) + suite
        def chemin(laby, depart, sortie):
            return explorer([ligne[:] for ligne in laby], depart, sortie)
    """,
    "None as a default value": """
        def chemin(laby, depart, sortie, vues=None):
            if vues is None:
                vues = {}
            vues[depart] = True
            print("je suis en", depart)
            if depart == sortie:
                return [sortie]
            for v in voisines(laby, depart):
                reste = None if v in vues else chemin(laby, v, sortie, vues)
                if reste != None:
                    return [depart] + reste
    """,
    "breadth first, from the exit": """
        def chemin(laby, depart, sortie):
            vers, file = {sortie: [sortie]}, [sortie]
            while file:
                case = file.pop(0)
                for v in voisines(laby, case):
                    if v not in vers:
                        vers[v] = [v] + vers[case]
                        file.append(v)
            return vers.get(depart)
    """,
    "a fill of four calls": """
        def remplir(laby, case, couleur):
            i, j = case
            if i < 0 or j < 0 or i >= len(laby) or j >= len(laby[0]) or laby[i][j]:
                return 0
            laby[i][j] = couleur
            return (1 + remplir(laby, (i + 1, j), couleur) + remplir(laby, (i - 1, j), couleur)
                    + remplir(laby, (i, j + 1), couleur) + remplir(laby, (i, j - 1), couleur))
    """,
    "zones by columns, counted afterwards": """
        def zones(laby):
            couleur = 2
            for j in reversed(range(len(laby[0]))):
                for i in range(len(laby)):
                    if remplir(laby, [i, j], couleur) > 0:
                        couleur += 1
            return tuple(sum(ligne.count(c) for ligne in laby) for c in range(2, couleur))
    """,
}

INSIDE = "0 <= ligne < len(laby) and 0 <= colonne < len(laby[0])"
NEGATIVE = INSIDE, "ligne < len(laby) and colonne < len(laby[0])"
FIRST_CALL = "explorer(laby, depart, sortie, [])"
BASE_CASE = "    if laby[ligne][colonne] != 0:\n        return 0\n"
SPREAD = "peintes += remplir(laby, voisine, couleur)"

# The checks that fail, words of the last one's message or hint, and the edits.
WRONG = {
    "negative indices": ("voisines", "index -1", NEGATIVE),
    "a square matrix is assumed": (
        "voisines",
        "bounds",
        ("colonne < len(laby[0])", "colonne < min(len(laby), len(laby[0]))"),
    ),
    "one past the edge": ("voisines", "out of range", ("ligne < len(laby)", "ligne <= len(laby)")),
    "row 0 is left out": ("voisines", "bounds", ("0 <= ligne", "0 < ligne")),
    "column first": ("voisines", "order", ("i, j = case", "j, i = case")),
    "walls are neighbours": (
        "voisines",
        "does not hold 0",
        ("dedans and laby[ligne][colonne] == 0", "dedans"),
    ),
    "a colour is free": (
        "voisines",
        "does not hold 0",
        ("and laby[ligne][colonne] == 0", "and laby[ligne][colonne] != 1"),
    ),
    "lists are compared with tuples": (
        "chemin",
        "is [0, 1] equal",
        ("libres.append((ligne, colonne))", "libres.append([ligne, colonne])"),
    ),
    "always None": ("chemin", "There is a way out", (FIRST_CALL, "laby and None")),
    "always empty": ("chemin", "There is a way out", (FIRST_CALL, "[]")),
    "only the start": ("chemin", "to the exit", (FIRST_CALL, "[depart]")),
    "a flag for a path": ("chemin", "list of cells", (FIRST_CALL, f"bool({FIRST_CALL})")),
    "nothing is noted as seen": ("chemin", "marked cells avoided", ("    vues.append(case)\n", "")),
    "the first dead end ends the search": (
        "chemin",
        "other neighbours",
        ("                return suite\n", "                return suite\n            break\n"),
    ),
    "backwards": ("chemin", "and where", ("suite.insert(0, case)", "suite.append(case)")),
    "dead ends stay in": (
        "chemin",
        "dead end stayed",
        (FIRST_CALL, "explorer(laby, depart, sortie, vues := []) and vues"),
    ),
    "through the walls": (
        "chemin",
        "crosses a wall",
        (
            "voisines(laby, case):\n        if",
            "voisines([[0] * len(x) for x in laby], case):\n        if",
        ),
    ),
    "the exit is only sought next door": (
        "cas_limites",
        "The start is the exit",
        (
            "if case == sortie:\n        return [case]",
            "if sortie in voisines(laby, case):\n        return [case, sortie]",
        ),
    ),
    "empty for None": ("cas_limites", "no way out", (FIRST_CALL, f"{FIRST_CALL} or []")),
    "only the previous cell is avoided": (
        "boucles",
        "marked cells avoided",
        ("voisine, sortie, vues)", "voisine, sortie, [case])"),
    ),
    "a mutable default value": (
        "deux_appels",
        "default value",
        ("case, sortie, vues):", "case, sortie, vues=[]):"),
        (FIRST_CALL, "explorer(laby, depart, sortie)"),
    ),
    "the maze is marked": (
        "deux_appels",
        "has changed laby",
        ("vues.append(case)", "laby[case[0]][case[1]] = 2"),
    ),
    "no base case": ("remplir", "base case", (BASE_CASE, "")),
    "the paint follows one neighbour": (
        "remplir",
        "every neighbour",
        (SPREAD, "return 1 + remplir(laby, voisine, couleur)"),
    ),
    "painted after the calls": (
        "remplir",
        "marked before",
        ("    laby[ligne][colonne] = couleur\n", ""),
        ("    return peintes", "    laby[ligne][colonne] = couleur\n    return peintes"),
    ),
    "always colour 2": ("remplir", "colour that was asked", ("] = couleur", "] = 2")),
    "the calls are not added up": ("taille", "Cells painted: 5", ("peintes += r", "r")),
    "each neighbour counts": ("taille", "Cells painted", (SPREAD, f"{SPREAD} or 1")),
    "one colour for all": ("zones", "colour of its own", ("2 + len(tailles)", "2")),
    "colours from 1": ("zones", "from 2 up", ("2 + len(tailles)", "1 + len(tailles)")),
    "only a square is searched": (
        "zones",
        "every column",
        ("range(len(laby[0]))", "range(min(len(laby), len(laby[0])))"),
    ),
    "a number of zones": ("zones", "one size for each", ("return tailles", "return len(tailles)")),
    "two faults": ("voisines taille", "Cells painted", NEGATIVE, ("peintes = 1", "peintes = 0")),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_gets_full_marks(tmp_path, style):
    verdict = judge(tmp_path, "recursion", answer("recursion", RIGHT[style]))
    assert (verdict.failures, verdict.remarks, verdict.mark) == ([], [], 20)


@pytest.mark.parametrize("mistake", WRONG)
def test_a_mistake_fails_its_own_check_with_its_hint(tmp_path, mistake):
    checks, words, *edits = WRONG[mistake]
    verdict = judge(tmp_path, "recursion", edited(*edits))
    assert failed(verdict) == checks.split()
    assert words in f"{verdict.failures[-1].message} {verdict.failures[-1].hint}"
    assert verdict.failure.picture
    assert not verdict.found.lesson_faults


def test_faulty_neighbours_cost_only_their_own_points(tmp_path):
    assert judge(tmp_path, "recursion", edited(NEGATIVE)).mark == 17


def test_the_solution_agrees_with_networkx():
    solution = runpy.run_path(shipped("recursion").folder / "fr" / "recursion.py")
    dice = random.Random(0)
    for _ in range(300):
        rows, cols = dice.randint(1, 9), dice.randint(1, 9)
        graph = nx.grid_2d_graph(rows, cols)
        graph.remove_nodes_from(dice.sample(list(graph), rows * cols // 3))
        maze = [[int((r, c) not in graph) for c in range(cols)] for r in range(rows)]
        start, goal = dice.choices(list(graph), k=2)

        assert sorted(solution["voisines"](maze, start)) == sorted(graph[start])
        path = solution["chemin"](maze, start, goal)
        if nx.has_path(graph, start, goal):
            assert nx.is_simple_path(graph, path)
            assert (path[0], path[-1]) == (start, goal)
        else:
            assert path is None
        zone = nx.node_connected_component(graph, start)
        assert solution["remplir"](deepcopy(maze), start, 2) == len(zone)
        zones = sorted(nx.connected_components(graph), key=min)
        assert solution["zones"](maze) == [len(each) for each in zones]
        assert all(maze[r][c] == n for n, each in enumerate(zones, 2) for r, c in each)
