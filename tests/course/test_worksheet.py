"""A worksheet's Markdown, as HTML and as a PDF reader sees it."""

import io
import re

import pytest
from course_answers import write
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from maze_generator.course.handout import worksheet
from maze_generator.course.handout.pdf import as_pdf
from maze_generator.course.lesson import find_lesson

SAMPLE = """\
# The `sum` of $x

a) 1 < 2 & <b>so</b> « ainsi » ? <script>alert(1)</script> [no](javascript:alert(1))
<!-- the answer is 42 -->

[terminal] Type it.
[page] Click it.

| n | √n ≤ n → π |
|---|---|
| `4` | |

1. First
   ```py
   if a < b:  # <!-- kept -->
       pass
   ```

![a dot](mon%20point.png)
"""


def sheet(folder, text, medium="page"):
    write(folder, {"a.py": "", "worksheet.md": text})
    Image.new("RGBA", (30, 20), (255, 0, 0, 0)).save(folder / "mon point.png")
    return worksheet.read(find_lesson(str(folder)), "fr", medium)


def pages(content):
    return PdfReader(io.BytesIO(content)).pages


def test_the_html_has_code_tables_and_pictures_and_a_teachers_text_stays_text(tmp_path):
    read = sheet(tmp_path, SAMPLE)
    html = worksheet.as_html(read)
    assert read.title == "The sum of $x"
    tags = "h2 code p table thead tr th tbody td ol li pre img"
    assert set(re.findall(r"<(\w+)", html)) == set(tags.split())
    assert '<img src="data:image/png;base64,' in html
    assert "«\xa0ainsi\xa0»\xa0?" in html
    assert [each in html for each in ("Click it", "Type it", "42", "kept")] == [
        True,
        False,
        False,
        True,
    ]


def test_signs_of_mathematics_are_printed(tmp_path):
    (page,) = pages(as_pdf(sheet(tmp_path, "x₁ ≤ 2ⁿ, n ∈ ℕ\n\n    ┌─┐")))
    assert "".join(page.extract_text().split()[1:]) == "x1≤2n,n∈N+-+"


def test_what_a_mac_types_is_read_as_it_was_meant(tmp_path):
    read = sheet(tmp_path, "#\xa0Re\u0301cursion")
    assert read.title == pages(as_pdf(read))[0].extract_text().split()[1] == "Récursion"


def test_the_pdf_has_them_too(tmp_path):
    read = sheet(tmp_path, SAMPLE, "terminal")
    (page,) = pages(as_pdf(read))
    text = page.extract_text()
    assert all(each in text for each in ("1 < 2 & <b>so</b>", "if a < b:", "Type it", "≤", "π"))
    assert "42" not in text + read.text
    assert [each.image.getpixel((0, 0)) for each in page.images] == [(255, 255, 255)]


PIECES = [
    "a) ",
    "- ",
    "1. ",
    "> ",
    "  ",
    "\t",
    "\n",
    "\n\n",
    "# ",
    "```",
    "|a|\n|-|\n",
    "*",
    "<",
    "é",
]


@given(st.lists(st.sampled_from([*PIECES, "![](mon%20point.png)"])))
def test_any_markdown_is_laid_out_and_loses_no_letter(tmp_path_factory, pieces):
    read = sheet(tmp_path_factory.mktemp("sheet"), "Title\n\n" + "".join(pieces))
    printed = "".join(page.extract_text() for page in pages(as_pdf(read)))
    assert printed.count("é") == re.sub("<.*?>", "", worksheet.as_html(read)).count("é")


def test_what_is_longer_than_a_page_or_a_line_is_printed_whole(tmp_path):
    code = "".join(f"    x{n:02} = {'1 + ' * 40}Z\n" for n in range(90))
    table = "|a|b|\n|-|-|\n" + f"|row|{'word ' * 50}|\n" * 40 + f"|row|{'word ' * 3000}|\n"
    printed = "".join(x.extract_text() for x in pages(as_pdf(sheet(tmp_path, f"{code}\n{table}"))))
    printed = printed.replace("\n", "")
    assert [printed.count(each) for each in ("Z", "row", "word")] == [90, 41, 5000]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("![](absent.png)", "absent.png is missing"),
        ("![](a.py)", "a.py is missing, or is not a picture"),
        ("![](https://example.org/x.png)", "x.png is missing"),
        ("Un cavalier ♞, un roi ♚", "the PDF's fonts have no “♞ ♚”"),
        ("<!-- 987 ->", "this <!-- has no -->"),
    ],
)
def test_what_cannot_be_shown_is_refused_at_its_line(tmp_path, line, cause):
    with pytest.raises(ValueError, match=f"worksheet.md, line 5: {cause}"):
        as_pdf(sheet(tmp_path, f"# Title\n[terminal] Left out\n<!--\n-->\n{line}\n"))


def test_the_first_worksheet_fits_on_the_two_sides_of_a_sheet(maze, tmp_path):
    assert "fiche.pdf" in maze("course", ".").stderr
    printed = [page.extract_text() for page in PdfReader(tmp_path / "fiche.pdf").pages]
    words = re.findall(r"\w+", (tmp_path / "fiche.txt").read_text("utf-8"))
    assert len(printed) == 2
    assert [word for word in words if word not in "".join(printed)] == []
