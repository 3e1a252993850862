"""A .pyde means what it meant in Python 2.7; the expected values are that language's."""

import ast

import pytest
from harness import write
from headless import play

from maze_generator.processing.loading.python2 import parse_python2

PRINTS = [
    ("print 7/2, -7/2, 7/2.0, 7.0/2, True/2", "3 -4 3.5 3.5 0"),
    ("x = 7; x /= 2; y = 7.0; y /= 2; print x, y", "3 3.5"),
    ("a = [9, 9]; i = [0, 1]; a[i.pop()] /= 2; print a, i", "[9, 4] [0]"),
    ("class A: n = 9\na = A(); a.n /= 2; print a.n", "4"),
    ("from __future__ import division\nprint 7/2", "3.5"),
    ("from __future__ import print_function\nprint(1, 2, sep='-')", "1-2"),
    ("print 1,\nprint 2\nprint\nprint 3", "1 2\n\n3"),
    ("print(1, 2)\nprint('a')\nprint (1) + 2", "(1, 2)\na\n3"),
    ("if 1: print 'a'; print 'b'  # done", "a\nb"),
    ("import sys\nprint >>sys.stdout, 'a', 2", "a 2"),
    ("print 0.1 + 0.2, str(1/3.0), 2.0, 1e20", "0.3 0.333333333333 2.0 1e+20"),
    ("print type(str(1)) is str, isinstance(u'a', basestring)", "True True"),
    ("print range(2) + [5], list(xrange(1, 3))", "[0, 1, 5] [1, 2]"),
    ("print map(abs, [-1]), filter(None, [0, 1]), zip('a', [1])", "[1] [1] [('a', 1)]"),
    ("print filter(str.isdigit, 'a1b2'), map(None, [1], [2, 3])", "12 [(1, 2), (None, 3)]"),
    ("print round(2.5), round(-0.5), round(2.675, 2), round(1250, -2)", "3.0 -1.0 2.67 1300.0"),
    ("d = {1: 2}; print d.has_key(1), d.keys()[0], list(d.iteritems())", "True 1 [(1, 2)]"),
    ("class D(dict):\n def keys(self): return 'own'\nprint D().keys()", "own"),
    ("a = [1, 3, 2]; a.sort(lambda x, y: cmp(y, x)); print a", "[3, 2, 1]"),
    ("print sorted([(1, 9), (2, 0)], key=lambda (a, b): b)", "[(2, 0), (1, 9)]"),
    ("def f(k, (a, (b, c))): return k + a + b + c\nprint f(1, (2, (3, 4)))", "10"),
    ("print 1 <> 2, 0777, 10L, `1`, ur'\\d', 'C:\\users'", "True 511 10 1 \\d C:\\users"),
    ("try: raise ValueError, 'no'\nexcept ValueError, e: print e", "no"),
    ("try: {}['k']\nexcept KeyError as e: print e.message", "k"),
    (
        "print 'A' <= CODED <= 'Z', CODED < 'A', CODED > 9, type('a') == unicode",
        "False True True True",
    ),
    ("print __name__, bytes(45)", "__main__ 45"),
    ("exec 'x = 3'\nprint x, reduce(max, [1, 2]), long(2), unichr(233)", "3 2 2 é"),
    ("x = 1\ndef f():\n x = 2\n global x\nf(); print x", "2"),
    ("if 1:\n\tx = 1\n        print x", "1"),
    ("if 1:\n\tx = 1\n    print x", "1"),
    (
        "class V:\n def __div__(s, n): return n\nprint V()/4",
        "4",
    ),
    (
        "class V:\n def __nonzero__(s): return False\nprint bool(V())",
        "False",
    ),
    ("class V:\n def __cmp__(s, o): return -1\nprint V() < V(), V() == V()", "True False"),
    ("class V:\n def __eq__(s, o): return True\nprint len({V(): 1})", "1"),
    ("print (n for n in [4]).next(), 'é'.decode('utf-8'), unicode('é', 'utf-8')", "4 é é"),
    ("class W:\n def print(self, x): return x\nprint W().print(2)", "2"),
    ("import math\nfrom math import *\nprint math.floor(7.5)/2, pi > 3", "3.5 True"),
    ("import Queue, string\nfrom itertools import izip\nprint string.letters[0]", "a"),
    ("import sys\nreload(sys)\nsys.setdefaultencoding('utf8')\nprint sys.maxint", "2147483647"),
    ("print pow(3, 2)/2, sq(3)/2, floor(7.5)/2", "4.5 4.5 3"),
    ("class A:\n k = 2\n t = [k * i for i in range(2)]\nprint A.t", "[0, 2]"),
    ("a = [x * y for x, y in [(1, 2), (3, 4)] if x < 2]\nprint a, x, y", "[2] 3 4"),
    (
        "def f(i):\n a = [[i for j in 'a'] for i in range(i)]\n i += 1\n return a, i\nprint f(2)",
        "([[0], [1]], 2)",
    ),
    (
        "a = [n for n in (1, 2)]\ndef f(): return n\nprint f(), [n for n in 'ab'], n",
        "2 ['a', 'b'] b",
    ),
    ("x = 5; g = list(x for x in [1]); s = {x for x in [2]}; print x", "5"),
    (
        "top = None\nfor n in (-3, -5):\n if n > top: top = n\nprint top, None < -1, None <= None",
        "-3 True True",
    ),
    (
        "class A: top = None\na = A(); print a.top >= 0, max(a.top, -1), min(a.top, -1)",
        "False -1 None",
    ),
    ("from random import sample\nprint sample({4}, 1), sample({5: 0}, 1)", "[4] [5]"),
]


@pytest.mark.parametrize(("source", "printed"), PRINTS, ids=[source for source, _ in PRINTS])
def test_a_pyde_prints_what_python2_did(tmp_path, capsys, source, printed):
    play(write(tmp_path, {"s.pyde": source}))
    assert capsys.readouterr().out == printed + "\n"


@pytest.mark.parametrize(("main", "half"), [("s.pyde", 3), ("s.py", 3.5)])
def test_a_tab_speaks_the_language_of_its_sketch(tmp_path, main, half):
    files = {main: "from tab import half\nown = 7 / 2", "tab.py": "half = 7 / 2"}
    sketch = play(write(tmp_path, files))
    assert sketch["half"] == sketch["own"] == half


def test_line_numbers_survive_the_translation(tmp_path):
    source = "def f((a, b)):\n    print a, \\\n      b\n    a /= 2\n    print a / 0\nf((1, 2))"
    with pytest.raises(ZeroDivisionError) as failure:
        play(write(tmp_path, {"s.pyde": source}))
    assert failure.value.explanation.startswith("s.pyde, line 5, in f\n    print a / 0\n")
    assert (tmp_path / "s.pyde").read_text(encoding="utf-8") == source


def test_a_syntax_error_is_not_blamed_on_an_earlier_print(tmp_path):
    with pytest.raises(SyntaxError) as failure:
        play(write(tmp_path, {"s.pyde": "print 'a'\nprint 1, 2\nif 1\n    pass\n"}))
    assert failure.value.explanation.startswith("s.pyde, line 3\n    if 1\nPython expected ':'")


def test_code_that_needs_neither_a_leak_nor_nones_order_is_left_as_it_is():
    source = "a = [i for i in b if i < c]\nfor i in a:\n    d = max(i, c)"
    assert ast.unparse(parse_python2(source, "s.pyde")) == source


def test_a_function_that_a_library_would_call_back_gets_a_remark(tmp_path):
    source = "add_library('a')\ndef draw(): myEvent()\ndef myEvent(): 1\ndef controlEvent(e): 2"
    ((line, remark),) = play(write(tmp_path, {"s.pyde": source})).remarks
    assert (line, remark[:36]) == (4, "a library cannot call controlEvent()")


def test_the_module_random_is_still_named_when_it_hides_the_function(tmp_path):
    with pytest.raises(TypeError) as failure:
        play(write(tmp_path, {"s.pyde": "import random\nrandom(5)"}))
    assert "The line 'import random' hides" in failure.value.explanation
    assert "ModuleView" not in failure.value.explanation
