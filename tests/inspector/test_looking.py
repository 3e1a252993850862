"""Looking at a value must not change the sketch, crash it or hang it."""

import pytest
from harness import write
from headless import Sketch

from maze_generator.processing.inspector.describe import LONGEST, brief


def sketch_of(tmp_path, text):
    return Sketch(write(tmp_path, {"s.py": f"{text}\ndef draw(): pass\n"}), inspect=True)


def shown(sketch):
    return {each.name: each for each in sketch.controls.history.shown().notes.variables}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("v = 1 / 3", "0.33333"),
        ("v = 'é\\n'", "'é\\n'"),
        ("v = 10 ** 10000", "≈ 10^10000"),
        ("v = [1, (2, 3)]", "[1, (2, 3)]"),
        ("v = list(range(10 ** 6))", "1000000 × [0, 1, 2, 3, 4, 5, …]"),
        ("v = []; v.append(v)", "[[[…]]]"),
        ("v = {'a': None}", "{'a': None}"),
        ("v = color(255, 0, 16)", "#FF0010"),
        ("v = PVector(1, 2)", "PVector(1.0, 2.0, 0.0)"),
        ("v = (n for n in range(3))", "generator"),
        ("import numpy; v = numpy.zeros((3, 4))", "array (3, 4)"),
        ("import enum; v = enum.Enum('E', 'A B').B", "E.B"),
        ("import collections; v = collections.namedtuple('P', 'x y')(1, 2)", "P(x=1, y=2)"),
        ("class A: pass\nv = A(); v.i, v.j = 3, [4]", "A(i=3, j=[4])"),
        ("class A: pass\nv = [A(), A()]", "[2 × A]"),
        ("class A: __slots__ = 'i', 'j'\nv = A(); v.j = 1", "A(j=1)"),
        ("import dataclasses as d\n@d.dataclass\nclass A: x: int\nv = A(2)", "A(x=2)"),
        (
            "class A:\n def __repr__(s): return f'<{s.n()} {width}>'\n def n(s): return 7\nv = A()",
            "<7 100>",
        ),
    ],
)
def test_a_value_is_told_briefly(tmp_path, code, text):
    assert shown(sketch_of(tmp_path, code).draw())["v"].text == text


def test_no_text_is_longer_than_a_line():
    assert len(brief(["x" * 10**6] * 10**3)) == LONGEST


MEDDLER = """
import os, sys, time
count, log = 0, []
class Meddler:
    shared = []
    def __init__(self): self.items = [1, 2]
    def __repr__(self):
        global count
        {}
        return "done"
    def __getattr__(self, name): log.append(name); raise AttributeError(name)
    def __eq__(self, other): log.append("eq")
    def __len__(self): log.append("len")
    def __del__(self): log.append("del")
    @property
    def __class__(self): log.append("class")
v = Meddler()
inside = [v, {{"key": v}}]
"""


@pytest.mark.parametrize(
    "line",
    [
        "count += 1; self.items.pop(); self.new = 1; Meddler.shared.append(1); log.append(1)",
        "print('hello'); rect(0, 0, 9, 9)",
        "random(9)",
        "randomSeed(5)",
        "noLoop()",
        "exit()",
        "sys.exit(3)",
        "os._exit(3)",
        "open('made.txt', 'w')",
        "input()",
        "time.sleep(1000)",
        "1 / 0",
        "return 5",
        "repr(self)",
        "sum(range(10 ** 15))",
        "while True: pass",
        "while True:\n            try: count += 1\n            except: pass",
        "list(n for n in iter(int, 1))",
    ],
)
def test_a_meddling_repr_changes_nothing_and_ends(tmp_path, monkeypatch, capsys, line):
    monkeypatch.chdir(tmp_path)
    sketch = sketch_of(tmp_path, MEDDLER.format(line))
    state = sketch.engine.random.state
    assert shown(sketch.draw(3))["v"].text in ("done", "Meddler(items=[1, 2])")
    assert (sketch["count"], sketch["log"], sketch["Meddler"].shared) == (0, [], [])
    assert vars(sketch["v"]) == {"items": [1, 2]}
    assert sketch.engine.random.state == state
    assert sketch.host.is_looping() and not sketch.engine.exit_asked
    assert capsys.readouterr() == ("", "")
    assert [path.name for path in tmp_path.iterdir()] == ["s.py"]


def test_what_changed_in_this_frame_is_marked_and_knobs_and_functions_are_left_out(tmp_path):
    text = """
import math
w, n, name, seen = 40, 0, "a", []
def draw():
    global n
    n += frameCount % 2
    if frameCount == 4: seen.append(1)
"""
    sketch = Sketch(write(tmp_path, {"s.py": text}), inspect=True).draw(2)
    assert list(shown(sketch)) == ["n", "name", "seen"]
    marked = [
        [name for name, each in shown(sketch.draw()).items() if each.has_changed] for _ in "abc"
    ]
    assert marked == [["n"], ["seen"], ["n"]]
