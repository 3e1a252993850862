"""Use the lesson's page as a student does."""

import io
import json
import zipfile
from contextlib import contextmanager
from functools import cache

import pages
from course_answers import LESSON
from harness import run_maze_here

ENGLISH = LESSON.blanks["en"]
LEAS_KEY = "maze_generator/lessons/pile/leamartin"


@cache
def built(folder):
    """The page, which is made once for all the tests."""
    path = folder / "exercice.html"
    done = run_maze_here("course", "--web", path, cwd=folder)
    assert done.returncode == 0, done.stderr
    return path


def give_name(page, student):
    page.fill("#student[placeholder]", student)  # it has one once the page's scripts have started
    page.keyboard.press("Enter")


@contextmanager
def opened(browser, path, student="Léa Martin", **options):
    with pages.opened(browser, path, **options) as page:
        give_name(page, student)
        yield page


def choose(page, content, name="work.zip", button="#open"):
    """Press a button, and choose a file."""
    with page.expect_file_chooser() as chooser:
        page.click(button)
    chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": content})


def put(page, files):
    """Make these files Léa's work, through the storage: opening a zip would start Python."""
    work = {"version": 2, "student": "Léa Martin", "files": ENGLISH | files, "time": 0}
    record = json.dumps(work | {"earlier": []})
    give_name(page, "Nobody")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [LEAS_KEY, record])
    give_name(page, "Léa Martin")


def download(page):
    """The bytes of the zip."""
    with page.expect_download() as started:
        page.click("#download")
    return started.value.path().read_bytes()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def texts(page):
    """The files of code, as they are downloaded."""
    return {name: text for name, text in unzipped(download(page)).items() if name.endswith(".py")}


def select(page, file, words):
    """Open a tab, and select its first line that has `words`, less the indentation."""
    page.click(f"#files >> text={file}")
    page.keyboard.press("Control+Home")
    line = page.locator(".cm-line", has_text=words).first
    while not line.count():  # the editor lays out only the lines that are near the view
        page.keyboard.press("PageDown")
    line.click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")


def type_over(page, file, words, text):
    r"""Type in the place of a line. \b is the Backspace key."""
    select(page, file, words)
    for number, part in enumerate(text.split("\b")):
        if number:
            page.keyboard.press("Backspace")
        page.keyboard.type(part)


def type_block(page, file, words, code):
    """Type lines in the place of one, and mend the editor's indentation as a student would."""

    def indent_as(line):
        shown = page.text_content(".cm-activeLine")
        more = (len(line) - len(line.lstrip()) - len(shown) + len(shown.lstrip())) // 4
        for _ in range(abs(more)):
            page.keyboard.press("Control+]" if more > 0 else "Shift+Tab")

    select(page, file, words)
    for number, line in enumerate(filter(str.strip, code.split("\n"))):
        page.keyboard.type("\n" * bool(number) + line.strip())
        indent_as(line)


def check(page):
    """Press Check. Returns the status."""
    page.click("#check")
    page.wait_for_selector("#verdict:not([data-status=checking])", timeout=5 * pages.PATIENCE)
    return page.get_attribute("#verdict", "data-status")


def verdict(page):
    """The words of the command's report, in its order."""
    places = "#steps li", "#mark", "#parts-earned li", "#advice pre"
    found = (text for each in places for text in page.locator(each).all_text_contents())
    return " ".join(found).split()


def printed(report):
    """The same words, less the sketch's path and the command that replays a fault."""
    lines = report.splitlines()[1:]
    return " ".join(line for line in lines if "--pause-at" not in line).split()
