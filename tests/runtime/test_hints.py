"""A hint names the true cause, or there is none."""

import re
import sys

import pytest
from course_answers import FRESH, PILE, PLAIN, STEP, change
from course_styles import at_the_margin
from harness import SKETCHES, write
from headless import Sketch, play
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.course import handout
from maze_generator.course.lesson import shipped
from maze_generator.processing.diagnostics.explain import explain, locate
from maze_generator.processing.diagnostics.suggestions import suggestion_for_name

GLOBAL_P = "    global current\n", "    global current, p\n"
PUSH = "p.empiler(next)"


def cause(tmp_path, files):
    """What the window says below the line at fault."""
    return explanation(tmp_path, files).split("\n", 2)[2]


def explanation(tmp_path, files):
    """The window's whole message, once the sketch has run for a while."""
    path = write(tmp_path, files)
    try:
        sketch = play(path, {"w": 200} if "Cell.py" in files else None)
    except Exception as error:
        return error.explanation
    with pytest.raises(Exception) as failure:  # noqa: B017, RUF100
        sketch.draw(50)
    return explain(failure.value, sketch.program)


def remarks(tmp_path, source):
    return Sketch(write(tmp_path, {"s.py": source, "Pile.py": PILE})).remarks


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (("current = next", "current <-- next"), "written = in Python: current = next"),
        (("current = next", "current ← next  # suite"), "written = in Python: current = next"),
        (("voisines = voisinage", "voisines <--- voisinage"), "Python: voisines = voisinage("),
        (("next = voisines", "next<-voisines"), "Python: next = voisines["),
        ((PUSH, "p <--- next"), "Which of its methods puts a cell on a stack?"),
        ((PUSH, "p ← next"), "Which of its methods puts a cell on a stack?"),
        ((PUSH, "p = next"), "'p = next' replaces the stack p"),
        ((PUSH, "p = next", *GLOBAL_P), "'p = next' replaces the stack p"),
        ((PUSH, f"p = {PUSH}"), f"'p = {PUSH}' replaces the stack p"),
        ((PUSH, f"p = {PUSH}", *GLOBAL_P), f"'p = {PUSH}' replaces the stack p"),
        (("p.depiler()", "p"), "'current' is now the whole stack p"),
        (("p.depiler()", "p.depiler"), "Write depiler()."),
        (("current.checkVoisin()", "current.checkVoisin"), "Write checkVoisin()."),
        (("len(voisines) > 0", "p.est_vide > 0"), "Write p.est_vide()."),
        (("w = 40 ", "from random import *\nw = 40 "), "'from random import *' hides Processing's"),
        (("w = 40 ", "from random import random, choice\nw = 40 "), "hides Processing's random()"),
        (("w = 40 ", "import math, random\nw = 40 "), "'import math, random' hides Processing's"),
        (("w = 40 ", "from numpy import *\nw = 40 "), "'from numpy import *' hides Processing's"),
        (
            ("int(random(len(voisines)))", "randrange(len(voisines))"),
            "from random import randrange",
        ),
        (("int(random(len(voisines)))", "random.randint(0, 0)"), "from random import randint"),
    ],
)
def test_a_beginners_error_in_the_exercise_is_named(tmp_path, changes, expected):
    told = cause(tmp_path, change(PLAIN, *changes))
    assert expected in told
    assert "Error" not in told
    assert "global" not in told


def test_any_import_that_hides_a_function_of_processing_is_named(tmp_path):
    told = cause(tmp_path, {"s.py": "from math import *\ndist(0, 0, 3, 4)"})
    assert told.startswith("The line 'from math import *' hides Processing's dist()")


def test_an_import_that_is_not_the_cause_is_not_blamed(tmp_path):
    assert "hides" not in cause(tmp_path, {"s.py": "from random import *\nrandom() + 'a'"})


def test_a_function_that_makes_a_new_stack_is_still_told_to_declare_it(tmp_path):
    source = (
        "from Pile import Pile\np = Pile()\ndef draw():\n    if p.est_vide():\n        p = Pile()"
    )
    assert cause(tmp_path, {"s.py": source, "Pile.py": PILE}).endswith("global p")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("if not p.est_vide: pass", "Write p.est_vide()."),
        ("while p.est_vide and False: pass", "Write p.est_vide()."),
        ("if frameCount and p.est_vide: pass", "Write p.est_vide()."),
        ("if p.est_vide == False: pass", "Write p.est_vide()."),
        ("if is_done: pass", "Write is_done()."),
        ("p.depiler", "Write p.depiler()."),
        ("noLoop", "Write noLoop()."),
        ("p.seen <- True", "p.seen = True"),
        ("p.seen == True", "write a single ="),
        ("len(p.contenu) == 0", "nothing uses the answer"),
        ("p.contenus = []", "Did you mean 'contenu'?"),
    ],
)
def test_a_line_that_silently_does_nothing_gets_a_remark_at_the_start(tmp_path, line, expected):
    source = f"from Pile import Pile\np = Pile()\ndef is_done(): pass\ndef draw():\n    {line}"
    ((number, remark),) = remarks(tmp_path, source)
    assert number == 5
    assert expected in remark


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("def est_vide(l):\n    l == []", "has no return"),
        ("def fini(l):\n    if l:\n        l[0] == 1\nx = fini([])", "has no return"),
        ("def marquer(c):\n    c.vu == True", "write a single ="),
        ("def est_vide(l):\n    l == []\n    return l", "write a single ="),
    ],
)
def test_a_comparison_needs_return_only_where_an_answer_is_expected(tmp_path, source, expected):
    ((_, remark),) = remarks(tmp_path, f"{source}\ndef draw(): pass")
    assert expected in remark


@pytest.mark.parametrize(
    ("changes", "line"),
    [(("empiler(self, x)", "empiler(x)"), 5), (("est_vide(self)", "est_vide()"), 11)],
)
def test_a_missing_self_is_told_with_the_place_of_its_def(tmp_path, changes, line):
    place, text, told, caller = explanation(tmp_path, change(PLAIN, *changes)).splitlines()
    assert (place, text) == (f"Pile.py, line {line}", f"    def {changes[1]}:")
    assert f"at line {line} of Pile.py, lacks self" in told
    assert caller.startswith("  called from maze_generator.py, line")


def test_an_argument_too_many_is_not_taken_for_a_missing_self(tmp_path):
    assert "lacks self" not in cause(tmp_path, change(PLAIN, "p.depiler()", "p.depiler(current)"))


@pytest.mark.parametrize(
    "answer",
    [
        at_the_margin(PLAIN, STEP),
        at_the_margin(PLAIN, STEP.partition("\n")[2]),
        at_the_margin(PLAIN, "current.visited = True\n"),
        at_the_margin(PLAIN, "else:\n    noLoop()\n"),
        change(at_the_margin(PLAIN, STEP), "w = 40 ", "current = None\nw = 40 "),
        FRESH | {"maze_generator.py": FRESH["maze_generator.py"] + STEP, "Pile.py": PILE},
    ],
)
def test_a_step_at_the_left_margin_is_told_to_be_outside_draw(tmp_path, answer):
    told = re.match(r"Line (\d+) starts at the left margin", cause(tmp_path, answer))
    line = answer["maze_generator.py"].splitlines()[int(told[1]) - 1]
    assert line in STEP.splitlines() and line[0] != " "


@pytest.mark.parametrize("lines", ["print(typo)", "a = 1\nb = 2\n  c = 3"])
def test_other_faults_below_draw_are_not_blamed_on_the_margin(tmp_path, lines):
    assert "margin" not in cause(tmp_path, {"s.py": f"def draw():\n    pass\n{lines}"})


def test_a_function_that_is_rightly_left_uncalled_gets_no_remark(tmp_path):
    source = """
import numpy
class Bag:
    def size(self): return 0
    @property
    def is_empty(self): return True
def mousePressed(): pass
def default(): pass
bag, array = None, numpy.zeros(3)
bag = Bag()
def draw(action=None):
    if bag.is_empty and array.size and mousePressed and mouseX <-1: pass
    chosen = action or default
    sorted([], key=bag.size)
"""
    assert remarks(tmp_path, source) == []


@pytest.mark.parametrize("path", sorted(SKETCHES.glob("*.py")), ids=lambda path: path.stem)
def test_no_shipped_sketch_gets_a_remark(path):
    assert Sketch(path).remarks == []


@pytest.mark.parametrize(
    ("module", "package"), [("pygame", "pygame"), ("cv2", "opencv-python"), ("folium", "folium")]
)
def test_a_missing_package_gets_the_line_that_installs_it(tmp_path, monkeypatch, module, package):
    monkeypatch.setitem(sys.modules, module, None)
    told = cause(tmp_path, {"s.py": f"import {module}"})
    assert told.endswith(f'\n    "{sys.executable}" -m pip install {package}')


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("from Pile import Pile", "Is the file Pile.py in the same folder as s.py?"),
        ("from pile import Pile\np = Pile()", "Is the file pile.py in the same folder as s.py?"),
        ("import nunpy", "Did you mean 'numpy'?"),
        ("import randon", "Did you mean 'random'?"),
        ("import os.nothing", "named 'os.nothing'."),
    ],
)
def test_a_lost_tab_or_a_misspelling_is_not_to_be_installed(tmp_path, source, expected):
    assert cause(tmp_path, {"s.py": source}).endswith(expected)


@pytest.fixture
def names(tmp_path):
    return Sketch(write(tmp_path, FRESH)).program.names


def test_no_word_of_the_worksheet_is_taken_for_a_name_of_processing(tmp_path, names):
    handout.write_folder(shipped("pile"), tmp_path / "tp", "fr")
    text = (tmp_path / "tp" / "fiche.txt").read_text(encoding="utf-8")
    words = set(re.findall(r"\b[a-zà-ÿ]+\b", text + FRESH["maze_generator.py"])) - names.keys()
    assert {"indices", "voisine", "liste"} <= words
    guesses = {word: suggestion_for_name(word, f"f({word})", {}, names) for word in words}
    wrong = {word: guess for word, guess in guesses.items() if guess and word not in guess.lower()}
    assert wrong == {}


def test_a_variable_is_not_taken_for_a_function_of_the_sketch(tmp_path):
    answer = change(PLAIN, "voisines = voisinage(current.checkVoisin())", "pass")
    assert cause(tmp_path, answer) == "The name 'voisines' is not defined."


def test_a_name_with_one_letter_missing_is_recognised(names):
    @given(st.sampled_from(["background", "strokeWeight", "frameCount", "height"]), st.data())
    def check(name, data):
        gap = data.draw(st.integers(1, len(name) - 1))
        typed = name[:gap] + name[gap + 1 :]
        line = f"{typed}()" if callable(names[name]) else typed
        assert suggestion_for_name(typed, line, {}, names) == f"Did you mean '{name}'?"

    check()


def test_an_endless_recursion_is_shown_at_the_line_that_repeats(tmp_path):
    source = "def helper(): pass\ndef draw():\n    helper()\n    draw()"
    assert cause(tmp_path, {"s.py": source}).startswith(
        "The recursion is too deep, or endless: draw() is called"
    )


def test_an_error_is_located_at_the_innermost_line_of_the_sketch(tmp_path):
    source = "from Pile import Pile\ndef draw():\n    Pile().depiler()"
    sketch = Sketch(write(tmp_path, {"s.py": source, "Pile.py": PILE}))
    with pytest.raises(IndexError) as failure:
        sketch.draw()
    stack = [(entry.frame.raw, entry.lineno + 1) for entry in failure.traceback]
    assert locate(sketch.program, stack, failure.value) == (str(tmp_path / "Pile.py"), 9)
    assert locate(sketch.program, [], failure.value) is None
