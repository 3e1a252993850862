"""A short run of each page in Firefox and in WebKitGTK, which shares Safari's engine."""

import json
import shutil

import lesson
import other_browsers
import pages
import pytest
from course_answers import PLAIN
from harness import run_py5_here, write
from other_browsers import ENTER, until
from PIL import Image

pytestmark = pytest.mark.timeout(900)

SKETCH = """
def setup():
    size(60, 40)
    image(loadImage("blue.png"), 0, 0, 30, 40)
    blendMode(SUBTRACT); noStroke(); fill(204, 0, 204); rect(30, 0, 30, 40)
    print("Hello", input("Name? "), textWidth("MMMM") > 30)
    save("mine.png")
def draw(): pass
def keyPressed(): print(keyCode)
"""
PIXEL = "[...document.getElementById('sketch').getContext('2d').getImageData({}, 9, 1, 1).data]"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    Image.new("RGB", (4, 4), (10, 90, 200)).save(folder / "blue.png")
    done = run_py5_here(write(folder, {"a.py": SKETCH}), "--web", "sketch.html", cwd=folder)
    assert done.returncode == 0, done.stderr
    shutil.copy(lesson.built(tmp_path_factory.getbasetemp()), folder / "lesson.html")
    return folder


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def tab(request, display, tmp_path_factory):
    with getattr(other_browsers, request.param)(tmp_path_factory.mktemp("home"), display) as opened:
        yield opened


@pytest.fixture(scope="module")
def addresses(folder):
    with pages.served(folder) as site:
        yield {"disk": f"{folder.as_uri()}/", "site": site}


def shows(tab, selector, text):
    is_there = f"document.querySelector({selector!r}).textContent.includes({text!r})"
    tab.wait_for(f"{is_there} || document.body.dataset.state == 'failed'")
    assert text in tab.text(selector), tab.value("document.body.innerText")


@pytest.mark.parametrize("place", ["disk", "site"])
def test_a_sketch_draws_loads_a_picture_asks_and_saves(tab, addresses, place):
    tab.go(f"{addresses[place]}sketch.html")
    tab.wait_for("document.activeElement.id == 'answer'")
    tab.type("#answer", f"Léa{ENTER}")
    shows(tab, "#output", "Hello Léa True")
    tab.wait_for("document.activeElement.id == 'stage'")
    tab.type("#stage", "z")
    shows(tab, "#output", "\n90")
    assert [tab.value(PIXEL.format(x)) for x in (9, 50)] == [[10, 90, 200, 255], [0, 204, 0, 255]]
    shows(tab, "#saved", "mine.png")
    with Image.open(downloaded(tab, "#saved a", "*.png")) as picture:
        assert picture.getpixel((9, 9))[:3] == (10, 90, 200)


@pytest.mark.parametrize("place", ["disk", "site"])
def test_a_lesson_is_run_checked_and_downloaded(tab, addresses, place):
    tab.go(f"{addresses[place]}lesson.html")
    work = {"version": 2, "student": "Léa Martin", "files": PLAIN, "time": 0, "earlier": []}
    tab.value(f"localStorage.setItem({lesson.LEAS_KEY!r}, {json.dumps(json.dumps(work))})")
    tab.wait_for("document.getElementById('student').placeholder")
    tab.type("#student", f"Léa Martin{ENTER}")
    tab.click("#toggle-panel")
    tab.wait_for("document.getElementById('panel').width > 300")
    tab.click("#check")
    shows(tab, "#mark", "20/20")
    files = lesson.unzipped(downloaded(tab, "#download", "*.zip").read_bytes())
    assert files.items() >= PLAIN.items()


def downloaded(tab, selector, pattern):
    for old in tab.downloads.glob(pattern):
        old.unlink()
    tab.click(selector)
    return until(lambda: [x for x in tab.downloads.glob(pattern) if x.stat().st_size])[0]
