"""The lesson `graphe`: right answers in many styles, usual mistakes, and networkx as a witness."""

import random
import runpy

import networkx as nx
import pytest
from lessons import answer, failed, judge

from maze_generator import generate
from maze_generator.course.lesson import shipped

pytestmark = pytest.mark.slow

RIGHT = {
    "the solution": "",
    "comprehensions": """
        def nombre_aretes(g):
            return sum(map(len, g.values())) / 2
        def matrice(g, n):
            cases = sorted(g, key=lambda c: numero(c, n))
            return tuple(tuple(b in g[a] for b in cases) for a in cases)
    """,
    "a matrix filled with -1, and edges as sets": """
        def nombre_aretes(g):
            return len({frozenset((a, b)) for a in g for b in g[a]})
        def matrice(g, n):
            return [[1 if (b % n, b // n) in g[a % n, a // n] else -1 for b in range(len(g))]
                    for a in range(len(g))]
    """,
    "recursive searches": """
        def visiter(g, case, vues):
            vues.append(case)
            for v in g[case]:
                if v not in vues:
                    visiter(g, v, vues)
            return vues
        def est_connexe(g):
            return len(visiter(g, list(g)[-1], [])) == len(g)
        def boucle(g, case, parent, vues):
            vues.add(case)
            return any(v in vues or boucle(g, v, case, vues) for v in g[case] if v != parent)
        def a_un_cycle(g):
            return any(boucle(g, case, None, set()) for case in g)
    """,
    "a queue, from every cell": """
        from collections import deque
        def est_connexe(g):
            for depart in g:
                file, vues = deque([depart]), []
                while file:
                    case = file.popleft()
                    if case not in vues:
                        vues.append(case)
                        file.extend(g[case])
                if sorted(vues) != sorted(g):
                    return False
            return True
    """,
    "Warshall's closure": """
        def est_connexe(g):
            lie = {(a, b): a == b or b in g[a] for a in g for b in g}
            for k in g:
                for a in g:
                    for b in g:
                        lie[a, b] = lie[a, b] or (lie[a, k] and lie[k, b])
            return all(lie.values())
    """,
    "dead ends are pruned": """
        def a_un_cycle(g):
            reste = set(g)
            for _ in g:
                reste = {c for c in reste if len([v for v in g[c] if v in reste]) > 1}
            return len(reste) > 0
    """,
    "a cell that is popped twice": """
        def a_un_cycle(g):
            for depart in g:
                vues, pile = [], [depart]
                while pile != []:
                    case = pile.pop()
                    if case in vues:
                        return True
                    vues.append(case)
                    pile = pile + [v for v in g[case] if v not in vues]
            return False
    """,
    "a cycle by union-find, and a tree by its edges": """
        def a_un_cycle(g):
            cases, tree = list(g), [-1] * len(g)
            for a, b in [(cases.index(a), cases.index(b)) for a in g for b in g[a] if a < b]:
                if search(tree, a) == search(tree, b):
                    return True
                union(tree, a, b)
            return False
        def est_parfait(g):
            return est_connexe(g) and nombre_aretes(g) == len(g) - 1
    """,
    "sizes and path compression": """
        def search(tree, a):
            if tree[a] < 0:
                return a
            tree[a] = search(tree, tree[a])
            return tree[a]
        def union(tree, a, b):
            grand, petit = sorted([search(tree, a), search(tree, b)], key=lambda x: tree[x])
            if grand != petit:
                tree[grand] += tree[petit]
                tree[petit] = grand
    """,
    "a root is -1, and hangs under the other cell": """
        def search(tree, a):
            return a if tree[a] == -1 else search(tree, tree[a])
        def union(tree, a, b):
            if search(tree, a) != search(tree, b):
                tree[search(tree, a)] = b
    """,
    "union tells whether it has joined, and the walls are used up": """
        def union(tree, a, b):
            a, b = search(tree, a), search(tree, b)
            if a != b:
                tree[a] = b
            return a != b
        def creuser(n, m, murs):
            g, tree = {(i, j): set() for i in range(n) for j in range(m)}, [-1] * (n * m)
            while tree.count(-1) > 1:
                a, b = murs.pop(0)
                if union(tree, numero(a, n), numero(b, n)):
                    g[a].add(b)
                    g[b].add(a)
            return g
    """,
    "a wall is put back if it makes a cycle": """
        def creuser(n, m, murs):
            g = grille(n, m)
            for a, b in murs:
                g[a].append(b)
                g[b].append(a)
                if a_un_cycle(g):
                    g[a].pop()
                    g[b].pop()
            return g
    """,
}

# A text of the solution, what a student writes in its place, the check that fails, and its hint.
MISTAKES = {
    "edges counted twice": ("total // 2", "total", "aretes", "how many lists"),
    "edges of a tree assumed": ("total // 2", "len(graphe) - 1", "aretes", "Count the passages"),
    "shared rows": (
        "[[0] * len(graphe) for case in graphe]",
        "[[0] * len(graphe)] * len(graphe)",
        "matrice",
        "same list",
    ),
    "no matrix returned": ("return isling", "print(isling)", "matrice", "Return a matrix"),
    "numbered by columns": (
        "numero(case, colonnes)][numero(voisine, colonnes)",
        "sorted(graphe).index(case)][sorted(graphe).index(voisine)",
        "matrice",
        "row after row",
    ),
    "cells never noted": ("vues.add(voisine)", "pass", "connexe", "count each"),
    "an endless search": ("voisine not in vues", "voisine not in pile", "connexe", "remember"),
    "neighbours never pushed": (
        "vues.add(voisine)\n                pile.append(voisine)",
        "vues.add(voisine)",
        "connexe",
        "Every cell can be reached",
    ),
    "the graph's own list as a stack": (
        "pile = [(0, 0)]",
        "pile = graphe[0, 0]",
        "connexe",
        "changes the graph",
    ),
    "no lone cell means connected": (
        "len(vues) == len(graphe)",
        "all(graphe.values())",
        "connexe",
        "can you reach",
    ),
    "always connected": ("len(vues) == len(graphe)", "True", "connexe", "can you reach"),
    "the parent makes a cycle": ("elif voisine != parents[case]", "else", "cycle", "Going back"),
    "one piece searched": ("depart in graphe", "depart in [(0, 0)]", "cycle", "several pieces"),
    "a cycle by counting edges": (
        "parents = {}",
        "return nombre_aretes(graphe) >= len(graphe)",
        "cycle",
        "several pieces",
    ),
    "never a cycle": ("return True", "pass", "cycle", "There is a cycle"),
    "None for no": ("return False", "return None", "cycle", "True or False"),
    "perfect by counting edges": (
        "est_connexe(graphe) and not a_un_cycle(graphe)",
        "nombre_aretes(graphe) == len(graphe) - 1",
        "parfait",
        "two conditions",
    ),
    "0 is no parent": ("tree[a] >= 0", "tree[a] > 0", "racine", "0 is the number"),
    "one step up": ("while tree[a] >= 0", "if tree[a] >= 0", "racine", "however far"),
    "no step up": ("a = tree[a]", "b = tree[a]", "racine", "move up"),
    "cells joined, not roots": ("tree[racine_b] = racine_a", "tree[b] = a", "reunion", "whole"),
    "a root under itself": ("if racine_a != racine_b", "if a != b", "reunion", "lost its root"),
    "one-way passages": ("graphe[voisine].append(case)", "pass", "creusement", "one way"),
    "groups never joined": ("  union(tree, a, b)", "  pass", "creusement", "has a cycle"),
    "parents compared": (
        "search(tree, a) != search(tree, b)",
        "tree[a] < 0 or tree[a] != tree[b]",
        "creusement",
        "has a cycle",
    ),
    "walls taken from the end": ("voisine in murs", "voisine in murs[::-1]", "creusement", "order"),
}


@pytest.mark.parametrize("style", RIGHT)
def test_a_right_answer_gets_full_marks(tmp_path, style):
    verdict = judge(tmp_path, "graphe", answer("graphe", RIGHT[style]))
    assert (verdict.failures, verdict.mark) == ([], 20)


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_mistake_fails_one_check_with_its_hint(tmp_path, mistake):
    right, wrong, check, hint = MISTAKES[mistake]
    files = answer("graphe")
    assert files["graphe.py"].count(right) == 1
    files["graphe.py"] = files["graphe.py"].replace(right, wrong)
    verdict = judge(tmp_path, "graphe", files)
    assert failed(verdict) == [check]
    assert hint in verdict.failures[0].hint


def test_sizes_need_a_search_that_stops_at_any_negative_number(tmp_path):
    files = answer("graphe", RIGHT["sizes and path compression"])
    files["graphe.py"] = files["graphe.py"].replace("if tree[a] < 0", "if tree[a] == -1")
    assert failed(judge(tmp_path, "graphe", files)) == ["reunion"]


@pytest.fixture
def solution(tmp_path, monkeypatch):
    shipped("graphe").write(answer("graphe"), tmp_path / "lesson")
    monkeypatch.syspath_prepend(tmp_path / "lesson")
    return runpy.run_path(str(tmp_path / "lesson/graphe.py"))


@pytest.mark.parametrize("seed", range(30))
def test_the_solution_describes_a_maze_as_networkx_does(solution, seed):
    chance, maze = random.Random(seed), generate(6, 4, seed=seed)
    for wall in chance.sample(list(nx.grid_2d_graph(6, 4).edges), seed % 4):
        maze.toggle_wall(*wall)
    graph, witness = maze.graph(), nx.Graph(maze.graph())
    assert solution["nombre_aretes"](graph) == witness.number_of_edges()
    assert solution["matrice"](graph, 6) == nx.to_numpy_array(witness, list(graph)).tolist()
    assert solution["est_connexe"](graph) == nx.is_connected(witness)
    assert solution["a_un_cycle"](graph) == (not nx.is_forest(witness))
    assert solution["est_parfait"](graph) == nx.is_tree(witness)


@pytest.mark.parametrize("seed", range(10))
def test_the_solution_carves_the_minimum_spanning_tree_of_the_walls_ranks(solution, seed):
    walls = list(nx.grid_2d_graph(7, 5).edges)
    random.Random(seed).shuffle(walls)
    ranked = nx.Graph((*wall, {"weight": rank}) for rank, wall in enumerate(walls))
    expected = nx.minimum_spanning_tree(ranked, algorithm="prim")
    carved = solution["creuser"](7, 5, walls)
    assert {x: set(carved[x]) for x in carved} == {x: set(expected[x]) for x in expected}
