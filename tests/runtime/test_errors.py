"""A mistake is told by file, line, text and cause, and ends the run."""

import string

import pytest
from harness import write
from headless import play

from maze_generator.messages import catalogue, language

CELL = "class Cell:\n    def highlight(self):\n        return colour\n"


def explanation(tmp_path, source, **tabs):
    files = {"s.py": source} | {f"{name}.py": text for name, text in tabs.items()}
    with pytest.raises(Exception) as failure:  # noqa: B017, RUF100
        play(write(tmp_path, files))
    return failure.value.explanation


def test_a_misspelt_method_reads_as_the_style_guide_has_it(tmp_path):
    source = "from Cell import Cell\ncurrent = Cell()\ndef draw():\n    current.hightlight()\n"
    assert explanation(tmp_path, source, Cell=CELL) == (
        "s.py, line 4, in draw\n"
        "    current.hightlight()\n"
        "Cell has no attribute 'hightlight'. Did you mean 'highlight'?"
    )


def test_a_mistake_in_a_tab_names_the_tab_and_its_caller(tmp_path):
    source = "from Cell import Cell\ndef draw():\n    Cell().highlight()\n"
    lines = explanation(tmp_path, source, Cell=CELL).splitlines()
    assert lines[:2] == ["Cell.py, line 3, in highlight", "    return colour"]
    assert lines[3] == "  called from s.py, line 3, in draw"


def test_a_name_that_only_shares_letters_is_not_suggested(tmp_path):
    assert "Did you mean" not in explanation(tmp_path, "distance(0, 0, 3, 4)")


def test_a_syntax_error_in_a_tab_is_shown_in_the_tab(tmp_path):
    told = explanation(tmp_path, "import Pile", Pile="\nclass Pile\n    pass")
    assert told.startswith("Pile.py, line 2\n    class Pile\nPython expected ':'")


CAUSES = [
    ("def draw():\n    nostroke()", 2, "Did you mean 'noStroke'?", "Vouliez-vous dire 'noStroke'"),
    ("c = Cell()", 1, "from Cell import Cell", "Ajoutez cette ligne en haut de s.py"),
    ("import cell", 1, "Did you mean 'Cell'?", "ni onglet ni module"),
    ("x = true", 1, "Did you mean 'True'?", "n'est pas défini"),
    ("n = 0\ndef draw():\n    n += 1", 3, "global n", "en première ligne"),
    ("def setup():\n    n = 1\ndef draw():\n    n", 4, "top of setup()", "global n"),
    ("class A:\n    w = 1\n    def f(self): w\nA().f()", 3, "'self.w'", "'self.w'"),
    ("def f(): f()\nf()", 1, "too deep, or endless: f()", "trop profonde, ou sans fin"),
    ("def draw():\npass", 2, "must be indented", "doit être décalée"),
    ("def draw():\n    x = 1\n      y = 2", 3, "indented further", "plus décalée"),
    ("x = (1,\ny = 2", 1, "never closed", "jamais refermé"),
    ("if 1 && 2: pass", 1, "'and'", "à la place de &&"),
    ("print 'a'", 1, ".pyde", "écrivez print(x)"),
    ("x\u00a0= 1", 1, "invisible character (U+00A0)", "caractère invisible"),
    ("[][0]", 1, "Index out of range", "Indice hors limites"),
    ("range(7 / 2)", 1, "whole number", "un entier"),
    ("'a' + 1", 1, "str()", "Entourez-la"),
    ("1 + 'a'", 1, "+ does not work between int and str", "L'opérateur +"),
    ("{}['a']", 1, "no key 'a'", "pas de clé 'a'"),
    ("def f(): pass\nf().x", 2, "is None", "est None"),
    ("sq = 2\ndef draw():\n    sq(3)", 3, "hides Processing's sq()", "masque"),
    ("def draw():\n    if 0 > ...: pass", 2, "... on line 2 is a blank", "ligne 2 sont un trou"),
    ("a = ...\nb = ...\na.append(1)", 3, "... on line 1 is a blank", "ligne 1 sont un trou"),
    ("def draw(x): pass", 1, "def draw():", "sans argument"),
    ("raise OSError('own words')", 1, "OSError: own words", "OSError: own words"),
]


@pytest.mark.parametrize(("source", "line", "english", "french"), CAUSES)
def test_the_cause_is_told_in_the_users_language(
    tmp_path, monkeypatch, source, line, english, french
):
    for code, word, cause in (("en", "line", english), ("fr_FR:en", "ligne", french)):
        monkeypatch.setenv("LANGUAGE", code)
        where, text, told = explanation(tmp_path, source, Cell=CELL).split("\n", 2)
        assert where.split(", ")[:2] == ["s.py", f"{word} {line}"]
        assert text.strip() == source.split("\n")[line - 1].strip()
        assert cause in told


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_locale(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert language() == expected


def test_every_message_has_the_same_fields_in_both_languages():
    def fields(text):
        return {field for _, field, _, _ in string.Formatter().parse(text)} - {None}

    assert [key for key, m in catalogue().items() if fields(m["en"]) != fields(m["fr"])] == []


IN_THE_WINDOW = [
    ("def draw():\n    rect(1, 2, 'a', 4)", "Argument 3 of rect() must be a number, not text."),
    ("def draw():\n    no_stroke(1)", "takes 0 arguments, not 1."),
    ("def setup():\n    size('9', 9)", "Argument 1 of size() must be a number, not text."),
    ("def setup():\n    fill('rouge')", "'rouge' is not a colour."),
    ("def draw():\n    image(loadImage('no.png'), 0, 0)", "Did a file fail to load"),
    ("def draw(): pass\nrect(1, 2, 3, 4)", "Move this line into setup() or draw()."),
    ("def draw(): pass\nadd_library('minim')", "The library 'minim' is not installed"),
    ("def setup():\n    size(9, 9, FX2D)", "FX2D renderer is not available"),
    (
        "class A:\n    def __init__(s): line(0, 0, 1, 1); A()\ndef draw(): A()",
        "too deep, or endless",
    ),
    ("def work():\n    1 / 0\ndef setup(): thread('work')", "division by zero"),
    ("import py5\ndef draw(): py5.line(1)\npy5.run_sketch()", "line() takes 4 or 6 arguments"),
]


@pytest.mark.parametrize(("source", "cause"), IN_THE_WINDOW)
def test_a_mistake_on_real_py5_ends_the_run_with_no_foreign_frame(in_java, source, cause):
    printed, picture = in_java(source)
    text = "\n".join(printed)
    assert picture is None
    assert f"\n    {source.splitlines()[1].strip()}\n" in text
    assert "s.py, line 2" in text
    assert cause in text
    assert not any(word in text for word in ("Traceback", "java.", "maze_generator", "\tat "))
