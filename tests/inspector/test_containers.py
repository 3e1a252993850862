"""A container that the panel shows is the sketch's own, however it is built."""

from textwrap import dedent

import pytest
from course_answers import MAIN, RIGHT
from course_answers import write as write_answer
from harness import write
from headless import Sketch
from hypothesis import given, settings
from hypothesis import strategies as st

from maze_generator.processing import find_sketch

PILES = {
    "top first": """
        class Pile:
            def __init__(s): s.l = []
            def empiler(s, x): s.l = [x] + s.l
            def dépiler(s): x, s.l = s.l[0], s.l[1:]; return x
            def estVide(s): return s.l == []
        p = Pile(); put, take = p.empiler, p.dépiler
    """,
    "deque": """
        from collections import deque
        class Stack:
            def __init__(s): s.__d = deque()
            def push(s, x): s.__d.appendleft(x)
            def pop(s): return s.__d.popleft()
            def __len__(s): return len(s.__d)
        p = Stack(); put, take = p.push, p.pop
    """,
    "linked cells": """
        class Cellule:
            __slots__ = "v", "suite"
            def __init__(s, v, suite): s.v, s.suite = v, suite
        class Pile:
            tete = None
            def empiler(s, x): s.tete = Cellule(x, s.tete)
            def depiler(s):
                assert isinstance(s.tete, Cellule), "vide"
                v, s.tete = s.tete.v, s.tete.suite
                return v
        p = Pile(); put, take = p.empiler, p.depiler
    """,
    "nested pairs": """
        class Pile:
            def __init__(s): s.c = ()
            def empiler(s, x): s.c = x, s.c
            def depiler(s): x, s.c = s.c; return x
            def vide(s): return s.c == ()
        p = Pile(); put, take = p.empiler, p.depiler
    """,
    "array with an index": """
        class Pile:
            def __init__(s, taille): s.taille, s.t, s.sommet = taille, [0] * taille, -1
            def empiler(s, x): s.sommet += 1; s.t[s.sommet] = x
            def depiler(s): s.sommet -= 1; return s.t[s.sommet + 1]
            def est_vide(s): return s.sommet < 0
        p = Pile(99); put, take = p.empiler, p.depiler
    """,
    "list shared by the class, that complains": """
        class Pile:
            elements = []
            def empiler(s, x): Pile.elements.append(x)
            def depiler(s):
                if s.elements: return s.elements.pop()
                print("pile vide")
        p = Pile(); put, take = p.empiler, p.depiler
    """,
    "child of list": """
        class Pile(list):
            def empiler(s, x): super().append(x)
            def depiler(s): return super().pop()
        p = Pile(); put, take = p.empiler, p.depiler
    """,
    "own names, within an object": """
        class MaPile:
            def __init__(s): s.d = {}
            def ajoute(s, x): s.d[len(s.d)] = x
            def dessus(s): return s.d[len(s.d) - 1]
            def ote(s): return s.d.pop(len(s.d) - 1)
        class Jeu: pass
        jeu = Jeu(); jeu.pile = MaPile(); put, take = jeu.pile.ajoute, jeu.pile.ote
    """,
    "a new list each time": """
        p = []
        def put(x): global p; p = [x] + p
        def take(): global p; x, p = p[0], p[1:]; return x
    """,
    "plain list": "p = []; put = p.append; take = lambda: p.pop()",
    "plain list, top first": "p = []; put = lambda x: p.insert(0, x); take = lambda: p.pop(0)",
}
QUEUES = {
    "two lists": """
        class File:
            def __init__(s): s.a, s.b = [], []
            def enfiler(s, x): s.a.append(x)
            def defiler(s):
                while s.a and not s.b: s.a, s.b = [], s.a[::-1]
                return s.b.pop()
            def est_vide(s): return not s.a and not s.b
        f = File(); put, take = f.enfiler, f.defiler
    """,
    "deque": "import collections as c; f = c.deque(); put = f.append; take = lambda: f.popleft()",
    "plain list": "f = []; put = f.append; take = lambda: f.pop(0)",
    "two of the student's stacks": """
        class Pile:
            def __init__(s): s.l = []
            def empiler(s, x): s.l.append(x)
            def depiler(s): return s.l.pop()
        class File:
            def __init__(s): s.sortie, s.entree = Pile(), Pile()
            def enfiler(s, x): s.entree.empiler(x)
            def defiler(s):
                if not s.sortie.l:
                    while s.entree.l: s.sortie.empiler(s.entree.depiler())
                return s.sortie.depiler()
        f = File(); put, take = f.enfiler, f.defiler
    """,
    "ring": """
        class File:
            def __init__(s): s.t, s.n, s.debut, s.nombre = [None] * 60, 60, 55, 0
            def enfiler(s, x): s.t[(s.debut + s.nombre) % s.n] = x; s.nombre += 1
            def defiler(s):
                x, s.debut, s.nombre = s.t[s.debut], (s.debut + 1) % s.n, s.nombre - 1
                return x
        f = File(); put, take = f.enfiler, f.defiler
    """,
    "linked cells": """
        class Maillon:
            def __init__(s, v): s.suivant, s.v = None, v
        class File:
            def __init__(s): s.tete = s.queue = None
            def enfiler(s, x):
                m = Maillon(x)
                if s.tete: s.queue.suivant = m
                else: s.tete = m
                s.queue = m
            def defiler(s):
                v, s.tete = s.tete.v, s.tete.suivant
                if not s.tete: s.queue = None
                return v
        f = File(); put, take = f.enfiler, f.defiler
    """,
    "list, backwards": "f = []; put = lambda x: f.insert(0, x); take = lambda: f.pop()",
    "Queue": "import queue; f = queue.Queue(); put = f.put; take = lambda: f.get()",
}
CASES = {f"stack: {name}": (text, False) for name, text in PILES.items()}
CASES |= {f"queue: {name}": (text, True) for name, text in QUEUES.items()}


DRIVER = """
moves = ()
def draw():
    for move in moves:
        if move: put(move)
        else: take()
"""


def card_of(sketch):
    (card,) = [each for each in sketch.scene.cards if each.is_lively and each.name != "moves"]
    return card


@pytest.mark.parametrize("case", CASES)
@settings(max_examples=12)
@given(st.lists(st.lists(st.booleans(), max_size=4), max_size=12))
def test_any_stack_or_queue_is_shown_as_a_model_of_it_says(tmp_path_factory, case, frames):
    text, is_queue = CASES[case]
    path = write(tmp_path_factory.mktemp("s"), {"s.py": dedent(text) + DRIVER})
    sketch, model, count = Sketch(path, inspect=True).draw(), [], 0
    for puts in [[True, True, True, False], *frames]:  # the first frame shows which it is
        before, moves = model[:], []
        for is_put in puts:
            if is_put:
                model.append(count := count + 1)
                moves.append(count)
            elif model:
                model.pop(0 if is_queue else -1)
                moves.append(0)
        sketch.program.namespace["moves"] = tuple(moves)
        card = card_of(sketch.draw())
        assert card.habit.kind == ("queue" if is_queue else "stack")
        assert list(card.elements) == (model if is_queue else model[::-1])
        assert set(card.came) == set(model) - set(before)
        assert set(card.left) == set(before) - set(model)


@pytest.mark.parametrize(
    "lines",
    [
        "global p\n p = [frameCount] + p\n if frameCount == 5: p.pop(0)",
        "p.append(frameCount)\n if frameCount == 5: p.pop()  # p.pop(0) would make a queue",
        "p.append(frameCount)\n if frameCount == 5: del p[-1]\n if False: p.pop(0)",
    ],
)
def test_a_stack_is_known_by_what_it_does_and_not_by_its_source(tmp_path, lines):
    sketch = Sketch(write(tmp_path, {"s.py": f"p = []\ndef draw():\n {lines}"}), inspect=True)
    card = card_of(sketch.draw(5))
    assert (card.habit.kind, list(card.elements)) == ("stack", [4, 3, 2, 1])


def test_a_heap_is_shown_in_the_order_in_which_it_gives(tmp_path):
    text = """
import heapq
h = []
def draw():
    heapq.heappush(h, (frameCount * 7 % 11, object()))
    if frameCount % 3 == 0: heapq.heappop(h)
"""
    sketch = Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw(10)
    card, moment = card_of(sketch), sketch.scene.moment
    assert card.habit.kind == "heap"
    assert [moment.items(each)[0] for each in card.elements] == [4, 5, 6, 7, 8, 9, 10]


def test_a_list_that_loses_elements_anywhere_is_neither(tmp_path):
    text = "p = list(range(30, 0, -1))\ndef draw(): p.pop(int(random(len(p))))"
    assert (
        card_of(Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw(9)).habit.kind == "list"
    )


# These two empty their stack within each frame, or have none.
@pytest.mark.parametrize(
    "answer", [name for name in RIGHT if not name.startswith(("one-f", "recurs"))]
)
def test_the_stack_of_every_right_answer_is_a_trail_of_cells(tmp_path, monkeypatch, answer):
    monkeypatch.chdir(write_answer(tmp_path, RIGHT[answer]))
    sketch = Sketch(find_sketch(MAIN.removesuffix(".py")), inspect=True)

    def trail():
        paths = (mark.cells for mark in sketch.scene.marks if mark.role == "path")
        return max(paths, key=len, default=())

    sketch.draw_until(lambda: len(trail()) > 5, 100)
    assert trail()[0] == (0, 0)
    assert any(sketch.scene.places.grid.joins((0, 0), cell) for cell in trail()[1:3])
