"""The worksheet: its text as blocks, and its PDF as a PDF reader sees it."""

import io
import re
import subprocess
import sys

from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from maze_generator.course.exercise.worksheet import Block, parse
from maze_generator.course.exercise.worksheet_pdf import as_pdf

SAMPLE = """\
STACKS
======

One line,
and f(a, b):
a) Why « this » ?
   Say it twice.
b) 1 < 2 & <b>so</b>?

1. Tools
--------

  - The first,
    in two lines.
  - The second.

      +--+
    a |  |
"""


def letters(text):
    return "".join(re.findall(r"\w", text))


def test_each_form_of_text_gives_its_block():
    assert parse(SAMPLE.replace("\n", " \r\n")) == [
        Block("title", "STACKS"),
        Block("paragraph", "One line, and f(a,\xa0b):"),
        Block("question", "Why «\xa0this\xa0»\xa0? Say it twice.", "a)"),
        Block("question", "1 < 2 & <b>so</b>?", "b)"),
        Block("heading", "1. Tools"),
        Block("bullet", "The first, in two lines."),
        Block("bullet", "The second."),
        Block("preformatted", "  +--+\na |  |"),
    ]


@given(st.lists(st.sampled_from(["a) ", "- ", "  ", "\t", "\n", "===", "---", "é", "b", "?"])))
def test_any_text_is_read_and_loses_no_letter(pieces):
    text = "".join(pieces)
    assert letters("".join(block.label + block.text for block in parse(text))) == letters(text)


def test_what_looks_like_markup_is_printed_as_it_stands():
    (page,) = PdfReader(io.BytesIO(as_pdf(parse(SAMPLE)))).pages
    assert "1 < 2 & <b>so</b>?" in page.extract_text()


def test_the_pdf_says_all_that_the_text_says_on_the_two_sides_of_a_sheet(maze, tmp_path):
    assert "fiche.pdf" in maze("course", ".").stderr
    pages = PdfReader(tmp_path / "fiche.pdf").pages
    printed = [page.extract_text().removeprefix(f"{n}\n") for n, page in enumerate(pages, 1)]
    assert len(printed) == 2
    assert letters("".join(printed)) == letters((tmp_path / "fiche.txt").read_text("utf-8"))


def test_the_exercise_is_read_without_reportlab():
    program = "import sys, maze_generator.course.exercise; print('reportlab' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False"]
