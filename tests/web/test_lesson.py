"""The lesson's page, from the blank exercise to the hand-in."""

import ast
import json
import re

import lesson
import pages
import pytest
from course_answers import FRESH, MAIN, PLAIN, RIGHT, change, write
from course_faults import WRONG
from english import english_words
from hand_ins import zipped
from harness import run
from playwright.sync_api import expect

from maze_generator.course import exercise
from maze_generator.course.marking.explanation import explanation_in

ENGLISH = {name: exercise.template(name, "en") for name in exercise.CODE}
KEY = "maze_generator/lesson"
# As it is typed: the editor indents after a colon, and \b takes a level back.
TYPED_STEP = """current.visited = True
voisines = voisinage(current.checkVoisin())
if voisines:
suivante = voisines[int(random(len(voisines)))]
p.empilr(suivante)
removeWalls(current, suivante)
current = suivante
\belif not p.est_vide():
current = p.depiler()
else:
noLoop()"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("lesson") / "exercice.html"
    done = run("maze", "course", "--web", path)
    assert done.returncode == 0, done.stderr
    return path


@pytest.fixture(scope="module")
def page(browser, file):
    """Shared by the tests that begin by putting their own files in it."""
    with pages.opened(browser, file) as opened:
        yield opened


def type_over(page, name, words, text):
    lesson.select(page, name, words)
    for number, part in enumerate(text.split("\b")):
        if number:
            page.keyboard.press("Backspace")
        page.keyboard.type(part)


def test_a_student_goes_from_blank_to_passed(browser, file, maze, py5, tmp_path):
    with pages.opened(browser, file, locale="fr-FR") as page:
        assert lesson.texts(page) == FRESH
        assert "Stéphan Van Zuijlen" in page.inner_text("#worksheet")
        assert english_words(page.inner_text("header") + page.inner_text("#views")) == []
        assert lesson.check(page) == "failed"
        assert "n'est pas encore écrite" in page.text_content("#advice")
        for body in ("self.t = []", "self.t.append(element)", "return self.t.pop()"):
            type_over(page, "Pile.py", "À COMPLÉTER", body)
        type_over(page, "Pile.py", "À COMPLÉTER", "return not self.t")
        lesson.check(page)
        assert page.text_content("#mark") == "Note proposée : 6/20"

        type_over(page, MAIN, "À COMPLÉTER", TYPED_STEP)
        page.reload()
        page.click("#run")
        pages.wait_for_state(page, "failed")
        assert "Vouliez-vous dire 'empiler'" in page.text_content("#failure")
        assert page.text_content(".faulty").strip() == "p.empilr(suivante)"
        type_over(page, MAIN, "empilr", "p.empiler(suivante)")
        expect(page.locator(".faulty")).to_have_count(0)
        type_over(page, MAIN, "À EXPLIQUER", "Deux murs </script><b>tombent</b>.")
        page.click("#toggle-panel")
        expect(page.locator("#panel")).to_be_visible()
        assert lesson.check(page) == "passed"
        (tmp_path / "rendu.zip").write_bytes(lesson.download(page))

    assert "20/20" in maze("check", "rendu.zip").stdout
    done = py5("rendu.zip", "--frames", 3, "--save", "maze.png", XDG_CACHE_HOME=tmp_path / "cache")
    assert (done.returncode, (tmp_path / "maze.png").exists()) == (0, True), done.stderr
    with pages.opened(browser, file) as elsewhere:
        lesson.choose(elsewhere, (tmp_path / "rendu.zip").read_bytes())
        expect(elsewhere.locator("#editor")).to_contain_text("Creuser un labyrinthe")
        assert "Deux murs </script><b>tombent</b>." in lesson.texts(elsewhere)[MAIN]


@pytest.mark.parametrize(
    "name",
    """linked-stack-own-names snake-case missing-colon queue one-side never-pushes while-for-if
    endless-recursion prints-for-ever input-at-top misspelt-function os-exit""".split(),
)
def test_the_report_is_the_commands(page, maze, tmp_path, name):
    """benchmarks/lesson_verdicts.py does this for every answer."""
    files = (RIGHT | WRONG)[name]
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


def test_an_endless_loop_leaves_the_editor_alive_and_is_stopped(page):
    lesson.put(page, change(PLAIN, "background(51)", "while True: pass"))
    page.click("#run")
    expect(page.locator("#stuck")).to_be_visible()
    type_over(page, MAIN, "while True", "print('again'); noLoop()")
    page.click("#stop")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#output")).to_have_text("again")


def test_a_check_that_makes_no_turn_is_cut_short_and_keeps_the_piles_marks(browser, file):
    hurried = "const every = setInterval; setInterval = (work, ms) => every(work, ms / 4)"
    with pages.opened(browser, file, script=hurried) as page:
        lesson.put(page, change(PLAIN, "background(51)", "9 ** 9 ** 9"))
        assert lesson.check(page) == "failed"
        assert "stopped after 30 s" in page.text_content("#advice")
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
    assert lesson.texts(page)[MAIN] == PLAIN[MAIN]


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
    before = lesson.texts(page)
    lesson.choose(page, BAD_ZIPS[cause])
    expect(page.locator("#question-text")).to_contain_text(cause)
    expect(page.locator("#replace")).to_be_hidden()
    page.click("#cancel")
    assert lesson.texts(page) == before


def test_ctrl_s_saves_the_work_and_not_the_page(page):
    page.click("#editor")
    with page.expect_download() as started:
        page.keyboard.press("Control+s")
    assert started.value.suggested_filename == "labyrinthe.zip"


def test_two_tabs_edit_the_same_work(page, file):
    lesson.put(page, PLAIN)
    with page.context.new_page() as other:
        other.goto(file.as_uri())
        type_over(other, "Pile.py", "self.contenu = []", "self.contenu = list()")
        page.bring_to_front()
        page.click("#files >> text=Pile.py")
        expect(page.locator("#editor")).to_contain_text("list()")
        type_over(page, MAIN, "frameRate(30)", "frameRate(60)")
        other.reload()
        edits = "contenu = []", "contenu = list()", "frameRate(30)", "frameRate(60)"
        assert lesson.texts(other) == change(PLAIN, *edits)


def storing(value):
    return f"localStorage.setItem({KEY!r}, {json.dumps(json.dumps(value))})"


def test_work_that_was_stored_in_version_1_opens(browser, file):
    with pages.opened(browser, file, script=storing({"version": 1, "files": PLAIN})) as page:
        assert lesson.texts(page) == PLAIN
        expect(page.locator("#not-kept")).to_be_hidden()


def test_work_that_a_later_page_stored_is_left_alone(browser, file):
    with pages.opened(browser, file, script=storing({"version": 2, "files": PLAIN})) as page:
        type_over(page, "Pile.py", "TO COMPLETE", "x")
        expect(page.locator("#not-kept")).to_contain_text("what you type is not kept")
        assert json.loads(page.evaluate(f"localStorage.getItem({KEY!r})"))["version"] == 2


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "forbidden"],
)
def test_a_browser_that_cannot_store_says_so_and_holds_the_student_back(browser, file, script):
    with pages.opened(browser, file, script=script) as page:
        expect(page.locator("#not-kept")).to_contain_text("cannot keep your work")
        type_over(page, "Pile.py", "TO COMPLETE", "x")
        pages.refuse_to_leave(page)
        assert "        x\n" in lesson.texts(page)["Pile.py"]


@pytest.mark.parametrize("size", [(1366, 650), (1024, 700), (768, 1024)], ids=str)
def test_every_control_is_on_the_screen(page, size):
    lesson.put(page, PLAIN)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.click("#run")
    pages.wait_for_state(page, "running")
    for each in page.locator("header button, nav button, #sketch").all():
        expect(each).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(pages.CHROMEBOOK["viewport"])


def test_the_page_is_small_and_carries_its_licences(file):
    text = file.read_text(encoding="utf-8")
    assert file.stat().st_size <= 10_000_000
    assert all(name in text for name in ("@codemirror/view", "Marijn Haverbeke", "Arjun Barrett"))


def test_the_editor_is_type_checked_in_the_version_that_is_embedded():
    from maze_generator.course.web.export import MODULES

    checked = json.loads((pages.ROOT / "package.json").read_bytes())["devDependencies"]
    assert {name: checked[name] for name in MODULES} == {k: v.version for k, v in MODULES.items()}


@pytest.mark.parametrize("name", exercise.CODE)
def test_the_english_exercise_differs_in_all_of_its_prose_and_nothing_else(name):
    def code(text):
        return ast.dump(ast.parse(re.sub(r'(?s)""".*?"""', "0", text)))

    def prose(text):
        found = re.findall(r'(?s)""".*?"""|#[^\n]*', text)
        return {line for each in found for line in each.split("\n") if re.search(r"\w", line)}

    assert code(ENGLISH[name]) == code(FRESH[name])
    assert prose(ENGLISH[name]) & prose(FRESH[name]) == set()
    assert explanation_in(ENGLISH[name]) == ""


def test_the_pages_worksheets_match_and_need_no_terminal():
    sheets = [exercise.worksheet_for_page(each) for each in exercise.LANGUAGES]
    french, english = ([(b.kind, b.label) for b in exercise.worksheet.parse(s)] for s in sheets)
    assert french == english
    assert not re.search(r"py5|maze check|terminal|\[page", "".join(sheets))


@pytest.mark.parametrize("words", [[], ["tp", "--web", "a.html"], ["--web", "maze_generator.py"]])
def test_the_command_wants_a_folder_or_a_page(maze, tmp_path, words):
    done = maze("course", *words)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "html" in done.stderr
