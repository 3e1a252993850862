"""The lesson's page: Run, Check, and opening a zip."""

import json
import re
from pathlib import Path

import lesson
import pages
import pytest
from course_answers import FRESH, LESSON, MAIN, PLAIN, RIGHT, change, write
from course_faults import WRONG
from hand_ins import zipped
from lesson import ENGLISH, type_over
from playwright.sync_api import expect

from maze_generator.course.marking.explanation import explanation_in

RELEASED = Path(__file__).with_name("lesson_version_1")  # as the first page wrote them
# The page counts ticks of its timers to find that Python is stuck. This can multiply them.
FAST_TIMERS = """{
  const every = setInterval;
  window.speed = 1;
  setInterval = (tick, ms) => every(() => { for (let n = 0; n < speed; n++) tick() }, ms);
}"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return lesson.built(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="module")
def page(browser, file):
    """Shared by the tests that begin by putting their own files in it."""
    with lesson.opened(browser, file, script=FAST_TIMERS) as opened:
        yield opened


@pytest.mark.parametrize(
    "name",
    """linked-stack-own-names blank missing-colon while-for-if endless-recursion prints-for-ever
    input-at-top os-exit""".split(),
)
def test_the_report_is_the_commands(page, maze, tmp_path, name):
    """Where Pyodide could differ. benchmarks/lesson_verdicts.py does this for every answer."""
    files = (RIGHT | WRONG | {"blank": FRESH})[name]
    lesson.put(page, files)
    lesson.check(page)
    assert lesson.verdict(page) == lesson.printed(maze("check", write(tmp_path, files)).stdout)


@pytest.mark.parametrize(
    ("line", "cause"), [("thread('setup')", "needs a thread"), ("import numpy", "cannot install")]
)
def test_what_a_page_lacks_is_named_by_run_and_by_check(page, line, cause):
    lesson.put(page, change(PLAIN, "background(51)", line))
    for button, answer in (("#run", "#failure"), ("#check", "#advice")):
        page.click(button)
        expect(page.locator(answer)).to_contain_text(cause)
        expect(page.locator(".faulty")).to_contain_text(line)


def test_a_fault_of_draw_can_be_watched(page):
    lesson.put(page, WRONG["queue-in-draw"])
    lesson.check(page)
    page.click("#replay")
    expect(page.locator("#panel")).to_be_visible()
    expect(page.locator("#status")).to_contain_text("pause")


@pytest.mark.parametrize("button", ["#run", "#check"])
def test_after_an_error_the_keyboard_is_at_the_faulty_line(page, button):
    lesson.put(page, change(PLAIN, "background(51)", "background(gris)"))
    page.click(button)
    expect(page.locator(".faulty")).to_be_visible()
    page.keyboard.type("# mend")
    assert "background(gris)# mend" in lesson.texts(page)[MAIN]


@pytest.mark.parametrize(
    ("typed", "name"), [("noLo", "noLoop"), ("remo", "removeWalls"), ("p.emp", "empiler")]
)
def test_the_editor_completes_a_name_at_tab_and_never_at_enter(page, typed, name):
    lesson.put(page, PLAIN)
    type_over(page, MAIN, "background(51)", "")
    for key in ("Enter", "Tab"):
        page.keyboard.type(typed)
        expect(page.locator(".cm-completionLabel").first).to_have_text(name)
        page.keyboard.press(key)
    owner = typed.rpartition(".")[0]
    assert f"    {typed}\n    {owner and owner + '.'}{name}\n" in lesson.texts(page)[MAIN]


def test_an_endless_loop_leaves_the_editor_alive_and_is_stopped(page):
    lesson.put(page, change(PLAIN, "background(51)", "while True: pass"))
    page.click("#run")
    expect(page.locator("#stuck")).to_be_visible()
    type_over(page, MAIN, "while True", "print('again'); noLoop()")
    page.click("#stop")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#output")).to_have_text("again")


def test_a_check_stuck_on_one_line_times_out_and_keeps_the_piles_marks(page):
    lesson.put(page, change(PLAIN, "background(51)", "9 ** 9 ** 9"))
    page.click("#check")
    expect(page.locator("#mark")).to_contain_text("Checking: draw")
    page.evaluate("speed = 8")
    try:
        expect(page.locator("#advice")).to_contain_text("stopped after 30 s")
    finally:
        page.evaluate("speed = 1")
    assert page.text_content("#mark").endswith("6/20")


def test_work_is_replaced_only_once_the_student_agrees(page):
    lesson.put(page, PLAIN)
    page.click("#start-again")
    page.keyboard.press("Enter")
    lesson.choose(page, zipped(WRONG["queue"]), "<b>.zip")
    expect(page.locator("#question-text")).to_contain_text("that of <b>.zip?")
    page.keyboard.press("Escape")
    assert lesson.texts(page) == PLAIN

    other = {f"tp/{MAIN}": "é = 1\r\n".encode("cp1252"), "tp/Plus.py": "", "__MACOSX/tp/._a.py": ""}
    lesson.choose(page, zipped(other))
    page.click("#replace")
    assert lesson.texts(page) == ENGLISH | {MAIN: "é = 1\n", "Plus.py": ""}
    page.click(f"#files >> text={MAIN}")
    page.click("#undo")
    assert lesson.texts(page)[MAIN] == "é = 1\n"
    page.click("#more")
    page.locator("#versions button").first.click()
    assert lesson.texts(page) == PLAIN


def test_a_zip_of_version_1_opens_whole(page):
    content = (RELEASED / "labyrinthe.zip").read_bytes()
    lesson.put(page, PLAIN)
    lesson.choose(page, content)
    page.click("#replace")
    assert lesson.texts(page) == lesson.unzipped(content)


@pytest.mark.parametrize(
    ("card", "is_anothers"),
    [
        ('{"version": 1, "student": "<b>Tom"}', True),
        ('{"version": 1, "student": "LEA MARTIN"}', False),
        ('{"stud', False),
    ],
    ids=["another's", "one's own", "damaged"],
)
def test_another_students_zip_is_named_before_it_opens(page, card, is_anothers):
    lesson.put(page, ENGLISH)
    lesson.choose(page, zipped(PLAIN | {"student.json": card}))
    expect(page.locator("#open")).to_have_text("Open…")
    if is_anothers:
        expect(page.locator("#question-text")).to_contain_text("is the work of <b>Tom")
        page.click("#cancel")
    assert lesson.texts(page) == (ENGLISH if is_anothers else PLAIN)


def test_a_mark_is_shown_only_beside_the_code_that_earned_it(page):
    lesson.put(page, PLAIN)
    page.click("#check")
    page.click(".cm-line >> nth=0")
    page.keyboard.type("#")  # while it is checked
    expect(page.locator("#mark")).to_contain_text("Your code has changed")
    page.click("#undo")
    expect(page.locator("#mark")).to_contain_text("20/20")
    page.click("#redo")
    assert not re.search(r"\d/\d", page.text_content("#verdict"))


def test_the_next_student_sees_nothing_of_the_last_run_or_check(page):
    lesson.put(page, change(PLAIN, "background(51)", "print('secret'); secret"))
    page.click("#run")
    expect(page.locator("#failure")).to_contain_text("secret")
    lesson.check(page)
    lesson.give_name(page, "Tom")
    assert "secret" not in page.text_content("main")
    lesson.give_name(page, "Léa Martin")


GOOD_ZIP = zipped(PLAIN)
BAD_ZIPS = {
    "is not a zip": GOOD_ZIP[:-30],
    "cannot be read from its zip": GOOD_ZIP[:200] + b"?" + GOOD_ZIP[201:],
    "holds 0": zipped({"notes.txt": "x"}),
    "holds 2": zipped({f"a/{MAIN}": "", f"b/{MAIN}": ""}),
    "at most 20 files": zipped({MAIN: "#" * 1_000_001}),
}


@pytest.mark.parametrize("cause", BAD_ZIPS)
def test_a_bad_zip_is_refused_and_costs_nothing(page, cause):
    lesson.put(page, PLAIN)
    lesson.choose(page, BAD_ZIPS[cause])
    expect(page.locator("#question-text")).to_contain_text(cause)
    expect(page.locator("#replace")).to_be_hidden()
    page.click("#cancel")
    assert lesson.texts(page) == PLAIN


def test_every_control_is_on_the_screen(page):
    lesson.put(page, change(PLAIN, "background(51)", "noLoop()"))
    page.click("#run")
    pages.wait_for_state(page, "ended")
    for width, height in (768, 1024), (1024, 700), pages.CHROMEBOOK["viewport"].values():
        page.set_viewport_size({"width": width, "height": height})
        for each in page.locator("#student, header button:not(#begin), nav button, #sketch").all():
            expect(each).to_be_in_viewport(ratio=0.99)


def test_the_open_panel_is_large_and_crisp_and_the_last_printed_line_is_in_sight(page):
    lesson.put(page, change(PLAIN, "background(51)", "print(*range(40), sep='\\n'); noLoop()"))
    page.set_viewport_size({"width": 1366, "height": 657})
    page.click("#toggle-panel")
    expect(page.locator("#output")).to_contain_text("39")
    expect(page.locator("#output")).to_be_in_viewport(ratio=0.99)
    page.wait_for_function("output.scrollHeight - output.scrollTop - output.clientHeight < 2")
    page.wait_for_function("panel.width == panel.clientWidth && panel.height == panel.clientHeight")
    assert page.evaluate("panel.width * panel.height") > 1366 * 657 / 2
    page.set_viewport_size(pages.CHROMEBOOK["viewport"])


def test_the_page_is_small_and_carries_its_licences(file):
    text = file.read_text(encoding="utf-8")
    assert file.stat().st_size <= 10_000_000
    assert all(name in text for name in ("@codemirror/view", "Marijn Haverbeke", "Arjun Barrett"))


def test_the_editor_is_type_checked_in_the_version_that_is_embedded():
    from maze_generator.course.web.export import MODULES

    checked = json.loads((pages.ROOT / "tools/package.json").read_bytes())["devDependencies"]
    assert {name: checked[name] for name in MODULES} == {k: v.version for k, v in MODULES.items()}


def test_the_english_exercise_has_no_explanation_of_its_own():
    assert explanation_in(ENGLISH[MAIN], LESSON) == ""


@pytest.mark.parametrize("words", [[], ["tp", "--web", "a.html"], ["--web", "maze_generator.py"]])
def test_the_command_wants_a_folder_or_a_page(maze, tmp_path, words):
    done = maze("course", *words)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "html" in done.stderr
