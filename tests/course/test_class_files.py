"""The spreadsheet and the pages, from results that are made up here."""

import csv
import io
import re
from dataclasses import replace
from pathlib import Path

import pytest
from course_answers import LESSON, MAIN, PILE, PLAIN
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

from maze_generator.course import marking
from maze_generator.course.checks.suite import scale_of
from maze_generator.course.marking.identical_work import remark_on_duplicates
from maze_generator.course.marking.result import Code, Result
from maze_generator.course.verdict import Failure, Figure, Findings

MARKUP = '</title></style><img src=x onerror="document.title=1"><script>1</script>&amp;'
AWKWARD = st.text(st.sampled_from("=+-@,;\"' \t\r\n\0＝\xa0é1") | st.characters())


def code(name, text):
    return Code(name, name, text, is_worked_on=True, is_our_answer=False)


def found(*failures, **more):
    return replace(RIGHT.found, failures=list(failures), **more)


# Two cells, with the wall between them open; the first is visited.
FIGURE = Figure(2, 1, "M0 0h1v1h-1z", "M0 0h1M0 1h1M0 0v1M1 0h1M2 0v1M1 1h1", "Two cells")
RIGHT = Result(
    "zoe",
    MAIN,
    scale_of(LESSON),
    Findings(earned=list(scale_of(LESSON).parts), figure=FIGURE),
    LESSON,
    student="Zoé",
    main=code(MAIN, PLAIN[MAIN]),
    tabs=[code("Pile.py", PILE)],
    explanation="Un mur, deux côtés ; voilà.",
)
LINE = PLAIN[MAIN].split("\n").index("        p.empiler(next)") + 1
CRASH = Failure("draw", "crash", "NameError", "a hint", "+--+", file=MAIN, line=LINE)
QUEUE = Failure("Pile", "pile-order", "a queue")
WRONG = replace(RIGHT, student="Léo", found=found(QUEUE, CRASH, earned=["carves"]))


def everywhere(text):
    failure = replace(CRASH, message=text, hint=text, picture=text, about_case=text)
    own = {"student": text, "explanation": text, "for_teacher": [text]}
    return replace(RIGHT, found=found(failure, remarks=[text]), main=code(text, text), **own)


def spreadsheet(folder, *results):
    marking.write_spreadsheet(folder / "notes.csv", results)
    return (folder / "notes.csv").read_bytes()


@pytest.mark.parametrize(("language", "separator"), [("fr", ";"), ("en", ",")])
def test_the_spreadsheet_is_written_as_excel_writes_it_in_that_language(
    tmp_path, monkeypatch, language, separator
):
    monkeypatch.setenv("LANGUAGE", language)
    content = spreadsheet(tmp_path, RIGHT)
    assert content.startswith(b"\xef\xbb\xbf")
    row = '"Zoé"|20|6|4|4|3|3|""|"Un mur, deux côtés ; voilà."|""|""|"maze_generator.py, Pile.py"'
    assert content.decode().split("\r\n")[1:] == [row.replace("|", separator), ""]


def test_namesakes_are_told_apart_by_their_id_or_their_group(tmp_path):
    details = [{"moodle_id": "7"}, {"moodle_id": "8"}, {"group": "lundi"}]
    results = remark_on_duplicates([replace(RIGHT, **each) for each in details])
    table = marking.for_class(results).splitlines()[1:4]
    assert [line.split("  ")[0] for line in table] == ["Zoé (7)", "Zoé (8)", "Zoé (lundi)"]
    _, *rows = csv.reader(spreadsheet(tmp_path, *results).decode("utf-8-sig").splitlines())
    cells = [(row[0], *row[-2:]) for row in rows]
    assert cells == [("Zoé", "7", ""), ("Zoé", "8", ""), ("Zoé", "", "lundi")]


def test_a_spreadsheet_that_is_open_elsewhere_is_named_and_kept(tmp_path, monkeypatch):
    before, move = spreadsheet(tmp_path, RIGHT), Path.replace

    def as_on_windows(draft, target):
        if target.suffix == ".csv":
            raise PermissionError(13, "", str(draft))
        return move(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    with pytest.raises(ValueError, match=r"notes\.csv cannot be written"):
        spreadsheet(tmp_path, WRONG)
    assert [path.read_bytes() for path in tmp_path.glob("*.[cp]*")] == [before]


@given(AWKWARD, st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whichever_separator_it_is_read_with(tmp_path_factory, text, between):
    content = spreadsheet(tmp_path_factory.mktemp("x"), everywhere(text)).decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(content, newline=""), delimiter=between))
    assert len(content.splitlines()) == 2
    assert [cell for row in rows for cell in row if re.match(r"[-=+@＝\t\r]", cell)] == []


@given(
    st.lists(
        AWKWARD | st.sampled_from(["index", "ALL", "a", "A", "con", "../a"]), min_size=1, max_size=4
    )
)
def test_each_student_has_a_page_of_their_own_whatever_the_names(tmp_path_factory, students):
    folder = tmp_path_factory.mktemp("x")
    marking.write_report(folder, [replace(RIGHT, student=name, main=None) for name in students])
    assert len({path.name.casefold() for path in folder.glob("*.html")}) == len(students) + 2


@pytest.fixture
def report(browser, tmp_path):
    """Open the class's page for these results."""
    page = browser.new_page()

    def open_report(*results):
        page.goto(marking.write_report(tmp_path, results).as_uri())
        return page

    yield open_report
    page.close()


def test_a_students_text_stays_text(report):
    page = report(everywhere(MARKUP))
    assert page.locator("img, script").count() == 0
    page.get_by_role("link", name=MARKUP).first.click()
    assert page.locator("img, script").count() == 0
    assert page.title() == page.inner_text("h1") == page.inner_text(".explanation") == MARKUP


def test_the_class_page_groups_students_by_fault_the_commonest_first(report):
    page = report(
        replace(WRONG, student="Ali", found=found(CRASH, earned=["carves"])), WRONG, RIGHT
    )
    stuck = page.locator("table").first.locator("tr").all_inner_texts()
    assert stuck == ["Pile\t1 student\tLéo", "draw\t1 student\tAli"]
    faults = page.locator(".fault h3, .message p").all_inner_texts()
    assert faults == ["draw · 2 students", "Ali, Léo", "Pile · 1 student", "Léo"]
    assert "Passed: 1 of 3. Median mark: 4/20." in page.inner_text("body")


def test_crashes_are_grouped_by_their_cause_and_not_by_their_caller(report):
    def crashed(student, line, cause):
        message = f"s.py, line {line}, in f\n    x\n{cause}\n  called from s.py, line 9, in draw"
        return replace(RIGHT, student=student, found=found(replace(CRASH, message=message)))

    page = report(
        crashed("Ali", 1, "Empty."), crashed("Bob", 2, "None."), crashed("Cy", 3, "None.")
    )
    faults = page.locator(".fault h3, .message p").all_inner_texts()
    assert faults == ["draw · 2 students", "Bob", "Cy", "draw · 1 student", "Ali"]


def test_the_class_page_has_every_fault_under_the_name_of_its_own_student(report):
    faults = [Failure("draw", f"kind {n // 2}", f"message {n}", "same hint") for n in range(16)]
    page = report(
        *(replace(RIGHT, student=f"s{n}", found=found(each)) for n, each in enumerate(faults))
    )
    shown = [each.split() for each in page.locator(".message").all_inner_texts()]
    assert shown == [[f"s{n}", "message", str(n)] for n in range(16)]


@pytest.mark.parametrize("name", ["de La Tour d'Auvergne-Lauraguais " * 4, "W" * 120])
def test_a_long_name_leaves_every_column_on_the_paper(report, name):
    page = report(
        replace(WRONG, student=name, found=found(QUEUE, remarks=[name]), main=code(name, ""))
    )
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 688, "height": 1000})  # A4, less its margins
    edges = "cells => cells.map(cell => cell.getBoundingClientRect().right)"
    assert max(page.eval_on_selector_all("th, td", edges)) <= 688


def test_a_stand_in_is_told_wherever_the_result_is(report):
    result = replace(WRONG, found=found(QUEUE, stand_ins=["With our Pile."]))
    page = report(result)
    page.get_by_role("link", name="Léo").first.click()
    texts = page.inner_text("article"), marking.for_one(result), marking.for_class([result])
    assert all("With our Pile." in text for text in texts)


def test_each_step_that_failed_is_listed_as_failed():
    assert re.findall(r"FAIL\w* +(\w+)", marking.for_one(WRONG)) == ["Pile", "draw"]


def test_the_first_step_is_in_french_wherever_it_is_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    result = replace(
        RIGHT, found=found(Failure("load", "crash", "SyntaxError"), earned=[]), main=None
    )
    pages = marking.write_report(tmp_path, [result]).parent.glob("*.html")
    texts = [marking.for_one(result), marking.for_class([result])]
    texts += [spreadsheet(tmp_path, result).decode(), *(each.read_text("utf-8") for each in pages)]
    assert all("chargement" in text and "load" not in text for text in texts)
    assert '"step": "load"' in marking.as_json([result])


def test_a_students_page_has_each_fault_its_line_and_the_maze(report):
    page = report(WRONG)
    page.get_by_role("link", name="Léo").first.click()
    shown = page.inner_text("body")
    assert all(text in shown for text in ("4/20", "a queue", "NameError", "Hint: a hint"))
    assert "removeWalls(current, next)" in shown and "size(610, 410)" not in shown
    assert page.inner_text(".faulty").split() == [str(LINE), "p.empiler(next)"]
    is_wall = "(path, [x, y]) => path.isPointInStroke(new DOMPoint(x, y))"
    walls = [page.eval_on_selector(".walls", is_wall, [x, 0.5]) for x in (0, 1, 2)]
    assert walls == [True, False, True]


def test_each_student_prints_on_one_page(report):
    page = report(WRONG, RIGHT)
    page.get_by_role("link", name="to print").click()
    page.wait_for_load_state()
    pages = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert [re.findall("Léo|Zoé", each.extract_text()) for each in pages] == [["Léo"], ["Zoé"]]
