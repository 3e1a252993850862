"""What lies between the markers is taken out, and what is left is valid Python."""

import ast
import re
from pathlib import Path
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.course.holes import blank

B, E = "# BEGIN SOLUTION\n", "# END SOLUTION\n"


def cut(text):
    return blank(text, Path("a.py"), "en")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"def f():\n  {B}  return 1\n  {E}", "def f():\n  pass  # TO COMPLETE\n"),
        (f"def f():\n\t'Doc'\n{B}\treturn 1\n{E}", "def f():\n\t'Doc'\n\tpass  # TO COMPLETE\n"),
        (f"def f():\n  a = 1\n  {B}  return a\n  {E}", "def f():\n  a = 1\n  # TO COMPLETE\n"),
        (f"if a:\n  b\n{B}else:\n  c\n{E}", "if a:\n  b\n# TO COMPLETE\n"),
        (f"a = [\n  {B}  1,\n  {E}]", "a = [\n  # TO COMPLETE\n]"),
        (f"a\n# BEGIN SOLUTION: your turn\nb\n{E}", "a\n# TO COMPLETE: your turn\n"),
        ("a\n### begin solution \nb\n#END_SOLUTION\n", "a\n# TO COMPLETE\n"),
        ("a\n# DÉBUT SOLUTION\nb\n# Fin\xa0solution\n", "a\n# TO COMPLETE\n"),
        ("a  # one solution among others", "a  # one solution among others"),
    ],
)
def test_a_hole_is_a_comment_with_a_pass_where_python_needs_one(text, expected):
    assert cut(text) == expected


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"a\n{B}b\n", 2, "has no # END"),
        (f"{B}a\n{B}b\n{E}", 1, "has no # END"),
        (f"a\n{E}", 2, "has no # BEGIN"),
        (f"a\nb  {B}c  {E}", 2, "looks like a marker"),
        ("# BEGIN SOLUTON\na\n# END SOLUTON\n", 1, "looks like a marker"),
        ("# BEGN SOLUTION\na\n# ED SOLUTION\n", 1, "looks like a marker"),
        ("# DÉBUT CORRIGÉ\na\n# FIN CORRIGÉ\n", 1, "looks like a marker"),
        ("# Début de la solution\na\n# Fin de la solution\n", 1, "looks like a marker"),
        (f"a\n{B}def f():\n{E}  return 1\n", 2, "not valid Python"),
        (f"{B}a\nb b\n{E}", 3, "invalid syntax"),
    ],
)
def test_a_faulty_marker_is_named_at_its_line(text, line, cause):
    with pytest.raises(ValueError, match=f"a.py, line {line}: .*{cause}"):
        cut(text)


@st.composite
def block(draw, inner):
    statements = draw(st.lists(inner, min_size=1, max_size=3))
    head = draw(st.sampled_from(["def f():", "class A:", "while a:", "if a: pass\nelse:"]))
    hidden = [B + re.sub(" *#.*\n", "", x).replace("given", "secret") + E for x in statements]
    body = "".join(draw(st.sampled_from(pair)) for pair in zip(statements, hidden, strict=True))
    return f"{head}\n{indent(body, '    ')}"


@given(st.recursive(st.just("given()\n"), block, max_leaves=8))
def test_no_secret_is_left_and_nothing_else_is_lost(text):
    left = cut(text)
    assert ast.parse(left).body
    assert (left.count("secret"), left.count("given")) == (0, text.count("given"))
