"""The lesson `astar`: right answers in many styles, usual mistakes, and networkx as a witness."""

import random
import runpy
import textwrap

import networkx as nx
import pytest
from headless import Sketch
from lessons import answer, failed, judge

from maze_generator.course.lesson import shipped

pytestmark = pytest.mark.slow


def both(body):
    """Dijkstra and A* from one search, in which `h(cell)` is the estimate."""
    return (
        "def chercher(t, d, a, h):"
        + textwrap.indent(textwrap.dedent(body), "    ")
        + "def dijkstra(t, d, a):\n    return chercher(t, d, a, lambda c: 0)\n"
        + "def a_etoile(t, d, a):\n    return chercher(t, d, a, lambda c: manhattan(c, a))\n"
    )


RIGHT = {
    "the solution": "",
    "small functions in other words": """
        def cout(t, chemin):
            chemin.pop(0)
            return sum(t[i][j] for i, j in chemin)
        def remonter(parents, a):
            return [a] if parents[a] is None else remonter(parents, parents[a]) + [a]
        def manhattan(a, b):
            return float(sum(abs(x - y) for x, y in zip(a, b)))
    """,
    "a path as a tuple of lists": """
        def remonter(parents, a):
            chemin = ()
            while a:
                chemin, a = (list(a), *chemin), parents[a]
            return chemin
    """,
    "a visited set, and parents set on leaving the heap": both("""
        tas, parents = [(h(d), 0, d, None)], {}
        while tas:
            _, g, c, parent = heappop(tas)
            if c not in parents:
                parents[c] = parent
                if c == a:
                    return remonter(parents, a), parents
                for i, j in voisines(t, c):
                    heappush(tas, (g + t[i][j] + h((i, j)), g + t[i][j], (i, j), c))
        return None, parents
    """),
    "lazy deletion, deepest first, and the goal is not explored": both("""
        tas, g, parents, vues = [(h(d), 0, d)], {d: 0}, {d: None}, []
        while len(tas) > 0:
            _, moins_g, c = heappop(tas)
            if c == a:
                return [remonter(parents, a), vues]
            if -moins_g > g[c]:
                continue
            vues.append(c)
            for v in voisines(t, c)[::-1]:
                n = g[c] + t[v[0]][v[1]]
                if n < g.get(v, float("inf")):
                    g[v], parents[v] = n, c
                    heappush(tas, (n + h(v), -n, v))
        return [None, vues]
    """),
    "whole paths in the heap": both("""
        tas, vues = [(0, [d])], []
        while tas:
            chemin = heappop(tas)[1]
            if chemin[-1] in vues:
                continue
            vues.append(chemin[-1])
            if chemin[-1] == a:
                return chemin, vues
            for v in voisines(t, chemin[-1]):
                heappush(tas, (cout(t, chemin + [v]) + h(v), chemin + [v]))
        return None, vues
    """),
    "no heap: every cell is scanned": both("""
        g = {(i, j): 10**9 for i in range(len(t)) for j in range(len(t[0]))}
        g[d], parents, vues = 0, {d: None}, []
        while a not in vues:
            c = min([x for x in g if x not in vues], key=lambda x: g[x] + h(x))
            if g[c] == 10**9:
                return None, vues
            vues.append(c)
            for v in voisines(t, c):
                if g[c] + t[v[0]][v[1]] < g[v]:
                    g[v], parents[v] = g[c] + t[v[0]][v[1]], c
        return remonter(parents, a), vues
    """),
    "a sorted list, and random ties": both("""
        import random
        liste, g, parents, vues = [(0, 0, d)], {d: 0}, {d: None}, set()
        while liste and a not in vues:
            liste.sort()
            c = liste.pop(0)[2]
            vues.add(c)
            for v in set(voisines(t, c)) - vues:
                n = g[c] + t[v[0]][v[1]]
                if v not in g or n <= g[v]:
                    g[v], parents[v] = n, c
                    liste.append((n + h(v), random.random(), v))
        return (remonter(parents, a) if a in vues else None), vues
    """),
    "it stops on seeing the goal, which has one price from every side": both("""
        tas, g, parents, vues = [(0, d)], {d: 0}, {d: None}, []
        while tas:
            vues.append(c := heappop(tas)[1])
            for v in voisines(t, c):
                if v not in g or g[c] + t[v[0]][v[1]] < g[v]:
                    g[v], parents[v] = g[c] + t[v[0]][v[1]], c
                    if v == a:
                        return remonter(parents, a), vues
                    heappush(tas, (g[v] + h(v), v))
        return None, vues
    """),
    "a PriorityQueue, a matrix of costs, and its own neighbours": both("""
        from queue import PriorityQueue
        g = [[None] * len(t[0]) for _ in t]
        g[d[0]][d[1]], parents, vues, file = 0, {d: None}, [], PriorityQueue()
        file.put((0, *d))
        while not file.empty():
            _, i, j = file.get()
            vues.append([i, j])
            if (i, j) == a:
                return remonter(parents, a), vues
            for k, m in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
                if k in range(len(t)) and m in range(len(t[0])) and t[k][m] != "#":
                    if g[k][m] is None or g[i][j] + t[k][m] < g[k][m]:
                        g[k][m], parents[k, m] = g[i][j] + t[k][m], (i, j)
                        file.put((g[k][m] + h((k, m)), k, m))
        return None, vues
    """),
    "recursion over an open dictionary": both("""
        def pas(ouvertes, fermees):
            if not ouvertes:
                return None, list(fermees)
            c = min(ouvertes, key=lambda x: ouvertes[x][0] + h(x))
            g, fermees[c] = ouvertes.pop(c)
            if c == a:
                return remonter(fermees, a), list(fermees)
            for v in voisines(t, c):
                if v not in fermees:
                    offre = g + t[v[0]][v[1]], c
                    ouvertes[v] = min(offre, ouvertes.get(v, offre))
            return pas(ouvertes, fermees)
        return pas({d: (0, None)}, {})
    """),
    "Dijkstra never needs to lower a cost, as only cells are paid for": """
        def dijkstra(t, d, a):
            tas, parents, vues = [(0, d)], {d: None}, set()
            while tas:
                g, c = heappop(tas)
                vues.add(c)
                if c == a:
                    return remonter(parents, a), vues
                for i, j in voisines(t, c):
                    if (i, j) not in parents:
                        parents[i, j] = c
                        heappush(tas, (g + t[i][j], (i, j)))
            return None, vues
    """,
}

DIJKSTRA = "dijkstra_chemin dijkstra_explorees sans_chemin"
ESTIMATE = "nouveau + manhattan(voisine, arrivee)"
LOWER = " or nouveau < couts[voisine]"
FOUND = "remonter(parents, arrivee), explorees"

# A function, a text of it, what a student writes in its place, the checks that fail, and the hint.
MISTAKES = {
    "the start is paid": ("cout", "chemin[1:]", "chemin", "cout_du_chemin", "first cell"),
    "the goal is free": ("cout", "chemin[1:]", "chemin[:-1]", "cout_du_chemin", "last one"),
    "column first": ("cout", "[ligne][colonne]", "[colonne][ligne]", "cout_du_chemin", "(row,"),
    "backwards": ("remonter", "chemin.reverse()", "pass", "remontee", "backwards"),
    "no start": ("remonter", "case is not", "parents[case] is not", "remontee", "the start"),
    "stuck": ("remonter", "parents[case]", "parents[arrivee]", "remontee", "to the parent"),
    "steps, not costs": (
        "dijkstra",
        "terrain[voisine[0]][voisine[1]]",
        "1",
        "dijkstra_chemin",
        "and another only",
    ),
    "a queue": (
        "dijkstra",
        "heappush(frontiere, (nouveau, voisine))",
        "frontiere.append((len(couts), voisine))",
        "dijkstra_chemin",
        "cheapest to reach",
    ),
    "a path that skips cells": (
        "dijkstra",
        "parents[voisine] = case",
        "parents[voisine] = depart",
        "dijkstra_chemin",
        "skips a cell",
    ),
    "seen taken for explored": (
        "dijkstra",
        FOUND,
        "remonter(parents, arrivee), list(couts)",
        "dijkstra_explorees",
        "leaves the heap",
    ),
    "a count": (
        "dijkstra",
        FOUND,
        "remonter(parents, arrivee), len(explorees)",
        "dijkstra_explorees",
        "themselves",
    ),
    "none noted": ("dijkstra", "explorees.add(case)", "pass", "dijkstra_explorees", "noted"),
    "None alone": ("dijkstra", "return None, explorees", "return", "sans_chemin", "two things"),
    "an empty path": ("dijkstra", "return None,", "return [],", "sans_chemin", "return None"),
    "always pushed": ("dijkstra", LOWER, " or True", DIJKSTRA, "only when it is new"),
    "never a path": ("dijkstra", "while frontiere", "while False", DIJKSTRA, "There is a path"),
    "no abs": ("manhattan", "abs(a[1] - b[1])", "a[1] - b[1]", "estimation", "negative"),
    "only Dijkstra": ("a_etoile", ESTIMATE, "nouveau", "a_etoile", "need no exploring"),
    "greedy": ("a_etoile", "(nouveau + man", "(man", "a_etoile", "cost so far plus"),
    "twice the estimate": ("a_etoile", "+ man", "+ 2 * man", "a_etoile", "cost so far plus"),
    "half as much again": ("a_etoile", "+ man", "+ 1.5 * man", "a_etoile", "priority"),
    "distance to the start": (
        "a_etoile",
        ESTIMATE,
        "nouveau + manhattan(voisine, depart)",
        "a_etoile",
        "distance to the goal",
    ),
    "the estimate kept as a cost": (
        "a_etoile",
        "couts[voisine] = nouveau",
        f"couts[voisine] = {ESTIMATE}",
        "a_etoile",
        "cost so far plus",
    ),
    "a cost never lowered": ("a_etoile", LOWER, "", "a_etoile", "be lowered"),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_gets_full_marks(tmp_path, style):
    verdict = judge(tmp_path, "astar", answer("astar", RIGHT[style]))
    assert (verdict.failures, verdict.mark) == ([], 20)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_fails_its_checks_with_its_hint(tmp_path, mistake):
    function, right, wrong, checks, hint = MISTAKES[mistake]
    files = answer("astar")
    before, head, rest = files["plus_court.py"].partition(f"def {function}(")
    assert right in rest.partition("\ndef ")[0]
    files["plus_court.py"] = before + head + rest.replace(right, wrong, 1)
    verdict = judge(tmp_path, "astar", files)
    assert failed(verdict) == checks.split()
    assert hint in verdict.failures[0].hint


def test_a_path_through_a_wall_fails(tmp_path):
    code = """
        def a_etoile(t, d, a):
            return dijkstra([[1 if x == "#" else x for x in row] for row in t], d, a)
    """
    (failure,) = judge(tmp_path, "astar", answer("astar", code)).failures
    assert "through a wall" in failure.hint and "*#" in failure.picture


@pytest.mark.parametrize("seed", range(30))
def test_the_solution_pays_what_networkx_does_and_a_star_explores_less(tmp_path, monkeypatch, seed):
    shipped("astar").write(answer("astar"), tmp_path / "lesson")
    monkeypatch.syspath_prepend(tmp_path / "lesson")
    solution = runpy.run_path(str(tmp_path / "lesson/plus_court.py"))
    chance, start, goal = random.Random(seed), (2, 3), (7, 10)
    land = [chance.choices([1, 1, 2, 9, "#", "#"], k=12) for _ in range(9)]
    land[2][3] = land[7][10] = 1
    witness = nx.grid_2d_graph(9, 12)
    witness.remove_nodes_from([(i, j) for i, j in witness if land[i][j] == "#"])
    least = nx.shortest_path_length(witness, start, weight=lambda a, b, _: land[b[0]][b[1]])
    results = [solution[name](land, start, goal) for name in ("dijkstra", "a_etoile")]
    for path, explored in results:
        if goal in least:
            assert nx.is_path(witness, path) and (path[0], path[-1]) == (start, goal)
            assert solution["cout"](land, path) == least[goal]
        else:
            assert (path, explored) == (None, set(least))
    assert results[1][1] <= results[0][1]


@pytest.mark.parametrize("name", ["exemple", "plaine", "marais", "serpent"])
def test_the_panel_shows_the_terrain_by_rows_from_start_to_end(tmp_path, name):
    shipped("astar").write(answer("astar"), tmp_path / "lesson")
    sketch = Sketch(tmp_path / "lesson/plus_court.py", {"carte": name}, inspect=True)
    costs = {(j, i): x for i, row in enumerate(sketch["terrain"]) for j, x in enumerate(row)}
    playback = sketch.controls.playback
    for step in [*range(playback.timeline.first, 100), playback.timeline.last]:
        playback.go_to(step)
        if places := sketch.scene.places:
            assert places.grid.values | dict.fromkeys(places.grid.blocks, "#") == costs
    (path,) = (each.cells for each in sketch.scene.marks if each[:2] == ("chemin", "path"))
    assert path == [cell[::-1] for cell in sketch["chemin"]]
