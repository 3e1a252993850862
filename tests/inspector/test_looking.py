"""Looking at a value must not change the sketch, crash it or hang it."""

import random

import pytest
from harness import SKETCHES, write
from headless import Sketch
from panel_reader import Reader

from maze_generator.processing.inspector.recording.describe import LONGEST


def sketch_of(tmp_path, text, inspect=True):
    return Sketch(write(tmp_path, {"s.py": f"{text}\ndef draw(): pass\n"}), inspect=inspect)


def told(sketch):
    return sketch.scene.describer.brief(sketch.scene.moment.globals["v"])


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("v = 1 / 3", "0.33333"),
        ("v = 'é\\n'", "'é\\n'"),
        ("v = 10 ** 10000", "≈ 10^10000"),
        ("v = [1, (2, 3)]", "[1, (2, 3)]"),
        ("v = list(range(1000))", "1000 × [0, 1, 2, 3, 4, 5, 6, 7, …]"),
        ("v = {(1, 2): [(3, (4, 5))]}", "{(1, 2): [(3, (4, 5))]}"),
        ("v = ()\nfor n in range(999): v = 0, v", "(0, (0, (…)))"),
        ("v = []; v.append(v)", "[[[…]]]"),
        ("import types; v = types.SimpleNamespace(a=list[int])", "SimpleNamespace(a=function)"),
        ("v = {'a': None}", "{'a': None}"),
        ("v = color(255, 0, 16)", "#FF0010"),
        ("v = PVector(1, 2)", "PVector(1.0, 2.0, 0.0)"),
        ("v = (n for n in range(3))", "generator"),
        ("import numpy; v = numpy.zeros((3, 4))", "ndarray 3 × 4"),
        ("import enum; v = enum.Enum('E', 'A B').B", "E.B"),
        ("import collections; v = collections.namedtuple('P', 'x y')(1, 2)", "(1, 2)"),
        ("class A: pass\nv = A(); v.i, v.j = 3, [4]", "A(i=3, j=[4])"),
        ("class A: pass\nv = [A(), A()]", "[A(), A()]"),
        ("class A: __slots__ = 'i', 'j'\nv = A(); v.j = 1", "A(j=1)"),
        ("import dataclasses as d\n@d.dataclass\nclass A: x: int\nv = A(2)", "A(x=2)"),
    ],
)
def test_a_value_is_told_briefly(tmp_path, code, text):
    assert told(sketch_of(tmp_path, code).draw()) == text


def test_no_text_is_longer_than_a_line(tmp_path):
    assert len(told(sketch_of(tmp_path, "v = ['x' * 10**6] * 10**3"))) == LONGEST


MEDDLERS = """
log = []
def spy(name):
    return lambda *arguments: log.append(name) or 1
NAMES = "repr str eq ne lt len iter bool getitem contains getattr index".split()
def meddler(base):
    members = {f"__{name}__": spy(name) for name in NAMES} | {"__module__": __name__}
    members |= {"__class__": property(spy("class")), "depiler": spy("pop")}
    return type("Pile", (base,), members)
v = [meddler(base)() for base in (object, list, dict, set, tuple, int, str, float)]
box = {}
def use(each):
    box[len(box)] = [each]
    return each
for each in v:
    use(each)
"""


def test_none_of_the_sketchs_own_code_is_run(tmp_path):
    reader = Reader(sketch_of(tmp_path, MEDDLERS).draw())
    reader.click("open:v")
    for step in range(reader.playback.timeline.last):
        reader.playback.go_to(step)
        reader.read()
    assert reader.sketch["log"] == []


DROPPED = """
class Noisy:
    def __init__(self, name): self.name = name
    def __del__(self): print("freed", self.name)
class Writer:
    def __init__(self): self.file = open("made.txt", "w")
def use():
    local = Noisy("local")
    writer = Writer()
    writer.file.write("text")
use()
print(open("made.txt").read())
kept = [Noisy("in a list")]
kept.clear()
print("end")
"""


def test_what_the_sketch_drops_is_freed_as_soon(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    sketch_of(tmp_path, DROPPED)
    assert capsys.readouterr().out == "freed local\ntext\nfreed in a list\nend\n"


@pytest.mark.parametrize("limit", [200, 1000])
def test_a_sketch_may_recurse_as_deep_as_its_own_limit(tmp_path, limit):
    text = f"""
import sys
old = sys.getrecursionlimit()
sys.setrecursionlimit({limit})
def down(n):
    try: return down(n + 1)
    except RecursionError: return n
v = down(0)
sys.setrecursionlimit(old)
"""
    unwatched = sketch_of(tmp_path, text, inspect=False)["v"]
    assert sketch_of(tmp_path, text)["v"] == pytest.approx(unwatched, abs=2)


@pytest.mark.parametrize("name", ["maze_generator", "astar", "maze_game", "race", "solar_system"])
def test_our_sketches_print_and_draw_the_same_random_numbers(capsys, name):
    results = []
    for inspect in (False, True):
        sketch = Sketch(SKETCHES / f"{name}.py", seed=3, inspect=inspect).draw(12)
        if inspect:
            Reader(sketch).read()
        results.append((capsys.readouterr(), sketch.engine.random.state, random.getstate()))
    assert results[0] == results[1]
