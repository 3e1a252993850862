"""The stack that the panel shows is the sketch's own, however it is built."""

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
    "Queue": "import queue; f = queue.Queue(); put = f.put; take = lambda: f.get()",
}
CASES = {f"stack: {name}": (text, False) for name, text in PILES.items()}
CASES |= {f"queue: {name}": (text, True) for name, text in QUEUES.items()}


def stack_of(sketch):
    return sketch.controls.history.shown().notes.stack


@pytest.mark.parametrize("case", CASES)
@settings(max_examples=12)
@given(st.lists(st.lists(st.booleans(), max_size=4), max_size=14))
def test_any_stack_or_queue_is_shown_as_a_model_of_it_says(tmp_path_factory, case, frames):
    text, is_queue = CASES[case]
    path = write(tmp_path_factory.mktemp("s"), {"s.py": dedent(text) + "\ndef draw(): pass\n"})
    sketch, model, count = Sketch(path, inspect=True).draw(), [], 0
    for moves in frames:
        before = model[:]
        for puts in moves:
            if puts:
                model.append(count := count + 1)
                sketch["put"](count)
            elif model:
                assert sketch["take"]() == model.pop(0 if is_queue else -1)
        stack = stack_of(sketch.draw())
        assert (stack.is_queue, stack.depth) == (is_queue, len(model))
        assert stack.labels == tuple(map(str, model if is_queue else model[::-1]))[:8]
        assert stack.came == len(set(model) - set(before))
        assert stack.left == len(set(before) - set(model))


# These two empty their stack within each frame, or have none.
@pytest.mark.parametrize(
    "answer", [name for name in RIGHT if not name.startswith(("one-f", "recurs"))]
)
def test_the_stack_of_every_right_answer_is_a_trail_of_visited_cells(tmp_path, monkeypatch, answer):
    monkeypatch.chdir(write_answer(tmp_path, RIGHT[answer]))
    sketch = Sketch(find_sketch(MAIN.removesuffix(".py")), inspect=True)
    sketch.draw_until(lambda: sketch.engine.frame_count and stack_of(sketch).depth > 5)
    stack = stack_of(sketch)
    cells = list(zip(stack.cells[::2], stack.cells[1::2], strict=True))
    assert len(cells) == stack.depth
    assert cells[0] == (0, 0)
    assert stack.side == sketch.program.namespace.get("w", 60)
    assert stack.labels[0] == "i = {}   j = {}".format(*cells[-1])


@pytest.mark.parametrize(
    "methods",
    [
        "def depiler(s): pass\n def est_vide(s): pass",
        "def depiler(s): return s.l[-1]\n def est_vide(s): return not s.l",
        "def depiler(s): return s.l.pop()\n def est_vide(s): return False",
        "def depiler(s):\n  while s.l: pass",
    ],
)
def test_a_pile_that_cannot_be_emptied_is_said_to_be_unreadable(tmp_path, methods):
    text = f"class Pile:\n {methods}\np = Pile(); p.l = [1, 2]\ndef draw(): pass"
    sketch = Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw()
    assert (stack_of(sketch).name, stack_of(sketch).is_readable) == ("p", False)
    assert sketch["p"].l == [1, 2]


def test_a_list_is_shown_once_it_is_chosen(tmp_path):
    text = "a, b = [1], [2, 3]\ndef draw(): b.append(frameCount)"
    sketch = Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw()
    assert stack_of(sketch) is None
    sketch.controls.choose("b")
    assert stack_of(sketch).labels == ("1", "3", "2")


@pytest.mark.parametrize(
    ("cell", "cells"),
    [
        ("from collections import namedtuple; Cell = namedtuple('Cell', 'i j')", [1, 2]),
        ("class Cell:\n __slots__ = 'i', 'j'\n def __init__(s, i, j): s.i, s.j = i, j", [1, 2]),
        ("class Cell:\n def __init__(s, i, j): s.i, s.j = i, 'j'", []),
        ("class Cell:\n def __init__(s, i, j): s.i = i\n j = property(lambda s: exit(1))", []),
    ],
)
def test_only_plain_whole_i_and_j_make_a_cell(tmp_path, cell, cells):
    text = f"{cell}\nw = 9\np = [Cell(1, 2)]\ndef draw(): p.append(p.pop())"
    stack = stack_of(Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw())
    assert (list(stack.cells), stack.side) == (cells, 9)
