"""A sketch's lines run once and in order, wherever its size() stands."""

import sys
from textwrap import indent

import pytest
from harness import ROOT, eventually, write
from headless import play, unload
from PIL import Image

# Each is the body of a setup(), and a static sketch. Plain Python says what it must note.
PROGRAMS = [
    "n = 10\ncells = [0] * n\nn = n * 40\nsize(n, n)\nnote(len(cells))",
    "x = 10\nnote(x)\ny = x * 2\nx = 300\nsize(x, x)\nnote(y)",
    "rows = []\nfor row in 'abc':\n    rows.append(row)\nsize(200, 40 * len(rows))",
    "import random\nrandom.seed(1)\nn = random.randint(100, 500)\nsize(n, 200)\nnote(n)",
    "grow()\nsize(cols * 20, 200)\nnote(cols)",
    "note(1)\nsize(note(2) or 30, 20)\nnote(3)\nlevel = 2\nsmooth(level)",
    "note(1)\nif cols > 20:\n    size(1, 1)\nelse:\n    note(2)\n    size(cols, 2)\n    note(3)",
    "try:\n    size(cols, 9)\n    1 / 0\nexcept ZeroDivisionError:\n    note(1)\nnote(2)",
    "for n in (30, 40):\n    note(n)\n    size(n, n)\nnote(0)",
    "size(30, 20)\nnote(width)\nsize(50, 40)\nnote(width)",
    "note(1)\nshape_it()\nnote(width)",
    "size(30, 20)\nnote(width)\nshape_it()\nnote(width)",
    "globals()['cols'] = 77\nsize(cols, 9)",
]
HELPERS = "cols = 10\ndef grow():\n    global cols\n    cols = 20\n"


def as_plain_python(source):
    notes, names = [], {"smooth": lambda level: None}
    names |= {"note": notes.append, "size": lambda w, h: names.update(width=w, height=h)}
    exec(source, names)
    names.get("setup", lambda: None)()
    return notes, names["width"], names["height"]


@pytest.mark.parametrize("is_static", [False, True])
@pytest.mark.parametrize("body", PROGRAMS)
def test_a_sketch_does_what_plain_python_does(tmp_path, body, is_static):
    source = HELPERS + "def shape_it():\n    size(60, 70)\n" * ("shape_it" in body)
    source += body if is_static else "def setup():\n" + indent(body, "    ")
    notes = []
    host = play(write(tmp_path, {"s.py": source}), note=notes.append).host
    assert (notes, host.width, host.height) == as_plain_python(source)


@pytest.mark.parametrize(
    ("files", "notes"),
    [
        (["def setup():\n note(width)\n size(9, 8)"], [9]),
        (["W = 9\ndef setup():\n note(width)\n size(W * 2, 8)"], [18]),
        (["def setup():\n size(9, 8)\n size = 3\n note(size + width)"], [12]),
        (["def size(n): note(-n)\ndef setup():\n note(1)\n size(2)"], [1, -2]),
        (["from tab import size\ndef setup(): size(2)", "def size(n): note(-n)"], [-2]),
        (["def setup():\n if True: return\n size(9, 8)\ndef draw(): note(width)"], [100]),
        (["def setup():\n n = 9\n note(n)\n size(n, n)\ndef draw(): setup()"], [9, 9]),
        (["from tab import setup", "def setup():\n n = 9\n size(n, n)\n note(width)"], [9]),
        (["def twice(f): return lambda: (f(), f())\n@twice\ndef setup():\n size(9, 8)\n note(1)"],
         [1, 1]),
        (["from p5 import *\ndef setup():\n c = createCanvas(9, 8)\n note(width)\nrun()"], [9]),
    ],
)  # fmt: skip
def test_the_forms_that_only_a_sketch_has(tmp_path, files, notes):
    made = []
    play(write(tmp_path, dict(zip(("s.py", "tab.py"), files, strict=False))), note=made.append)
    assert made == notes


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ("x = width / 2\nn = 400\nsize(n, n)", [1]),
        ("n = 400\ncircle(200, 200, 9)\nsize(n, n)", [2]),
        ("width = 400\nprint(width)\nbackground(0)\nsize(width, 9)", []),
        ("circle(width, 200, 9)\nsize(400, 400)", []),
        (
            "n = 9\nxs = [random(width) for _ in 'ab']\nif n:\n line(0, 0, n, n)\n size(n, n)",
            [2, 4],
        ),
        ("def f(): return width\ndef g(): g, f()\nn = 9\ng()\nsize(n, n)\ng()", [4]),
        ("def f(width): return width and f(0)\nn = f(9) + 9\nsize(n, n)", []),
        ("class A:\n def show(s): point(1, 1)\na = A()\nn = 9\na.show()\nsize(n, n)", [5]),
        ("def setup():\n n = 9\n lights()\n load_shader('a')\n size(n, n, P3D)\n lights()", [3, 4]),
        ("def setup():\n lights()\n size(9, 9, P3D)", []),
    ],
)
def test_a_line_that_needs_a_size_still_to_be_computed_is_told_so(tmp_path, body, lines):
    remarks = play(write(tmp_path, {"s.py": body})).remarks
    assert [line for line, remark in remarks if "before size()" in remark] == lines


def test_a_helper_that_needs_the_size_is_named_with_its_line(tmp_path):
    files = {
        "s.py": "from Ball import Ball\nballs = [Ball()]\nsize(90 * len(balls), 90)",
        "Ball.py": "class Ball:\n    def __init__(self):\n        self.x = random(width)",
    }
    ((line, remark),) = play(write(tmp_path, files)).remarks
    assert line == 2
    assert remark.startswith("width comes before size()")
    assert remark.endswith("It is used in Ball(), at line 3 of Ball.py.")


def test_an_error_after_the_pause_keeps_its_kind_and_its_line(tmp_path):
    with pytest.raises(StopIteration) as raised:
        play(write(tmp_path, {"s.py": "def setup():\n n = 9\n size(n, n)\n next(iter([]))"}))
    assert raised.value.explanation.startswith("s.py, line 4, in setup")


@pytest.mark.parametrize(
    ("hook", "runs"), [("", True), ("def keyPressed(): pass", True), ("def draw(): pass", False)]
)
def test_a_file_with_no_setup_or_draw_is_a_plain_program(tmp_path, hook, runs):
    source = f"{hook}\nran = False\nif __name__ == '__main__':\n    ran = True"
    assert play(write(tmp_path, {"s.py": source}))["ran"] is runs


@pytest.mark.parametrize("hook", ["", "def draw(): pass"])
def test_doctest_finds_a_sketchs_tests(tmp_path, hook):
    source = f"import doctest\ndef f():\n '''\n >>> sq(2)\n 5\n '''\n{hook}\nr = doctest.testmod()"
    main = sys.modules["__main__"]
    assert play(write(tmp_path, {"s.py": source}))["r"] == (1, 1)
    unload()
    assert sys.modules["__main__"] is main


@pytest.mark.parametrize("renderer", ["JAVA2D", "P3D"])
def test_a_window_keeps_what_was_done_before_its_size(py5, tmp_path, renderer):
    sketch = ROOT / "tests/runtime/sketches/late_size.py"
    done = py5(sketch, "--set", f"renderer={renderer}", "--frames", 2, "--save", "a.png")
    assert (done.returncode, done.stdout) == (0, "right\n"), done.stderr
    picture = Image.open(tmp_path / "a.png").convert("RGB")
    assert picture.size == ((260, 180) if renderer == "JAVA2D" else (200, 150))
    assert picture.getcolors() == [(picture.width * picture.height, (0, 0, 0))]


def test_a_window_that_another_function_sizes_shows_it_at_each_restart(window, tmp_path):
    source = "def main():\n size(300, 200)\n background(0, 0, 150)\n print('drawn')\nmain()"
    shown = window(write(tmp_path, {"s.py": source}))
    for runs in range(1, 7):
        eventually(lambda runs=runs: shown.lines.count("drawn") == runs, "the restart")
        eventually(lambda: shown.screenshot().getcolors() == [(300 * 200, (0, 0, 150))], "blue")
        shown.key("r")
