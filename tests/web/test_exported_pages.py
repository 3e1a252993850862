"""Pages as `py5 --web` writes them, each opened from its file."""

import shutil

import numpy as np
import pages
import pytest
from harness import write
from PIL import Image
from playwright.sync_api import expect

from maze_generator.processing import shipped


@pytest.fixture(scope="module")
def visit(browser, tmp_path_factory):
    """Run a page to its end. All pages share one tab, so that Python is compiled only once."""
    file = write(tmp_path_factory.mktemp("visit"), {"page.html": ""})
    with pages.opened(browser, file) as page:

        def load(path):
            shutil.copy(path, file)
            page.goto(file.as_uri())
            pages.wait_for_state(page, "ended")
            return page

        yield load


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_sketch_is_the_windows_picture(visit, export, py5, tmp_path, name):
    knobs = {"knights_tour": ["warnsdorff=True", "speed=0"], "maze_generator": ["steps=9"]}
    options = [name, "--seed", 7, "--frames", 3 if name in ("race", "solar_system") else 40]
    options += (f"--set={each}" for each in knobs.get(name, ()))
    assert py5(*options, "--save", "window.png").returncode == 0
    assert export(*options).returncode == 0
    ours = pages.picture(visit(tmp_path / "page.html"))
    assert pages.difference(Image.open(tmp_path / "window.png").convert("RGB"), ours) < 0.01


def test_a_page_has_py5_run_and_the_file_that_a_knob_names(visit, export, tmp_path):
    sketch = "import py5_run\nfile = ''\nprint(open(file).read())"
    path = write(tmp_path, {"in/a.py": sketch, "out/maze.txt": "there"})
    assert export(path, "--set", "file=out/maze.txt").returncode == 0
    assert visit(tmp_path / "page.html").text_content("#output") == "there\n"


def test_a_seed_gives_numpys_own_numbers(visit, export, tmp_path):
    path = write(tmp_path, {"a.py": "import numpy\nprint(numpy.random.randint(10**6))"})
    assert export(path, "--seed", 5).returncode == 0
    expected = np.random.RandomState(5).randint(10**6)
    assert visit(tmp_path / "page.html").text_content("#output") == f"{expected}\n"


def test_a_french_page_keeps_any_text_as_text(browser, export, tmp_path):
    text = "</script><!-- <b>$title</b> é"
    sketch = write(tmp_path, {"a&amp;$b.py": f"print({text!r})\nprint(tr('en', 'fr'))\n1 / 0"})
    assert export(sketch).returncode == 0
    with pages.opened(browser, tmp_path / "page.html", pages.TABLET, "fr-FR") as page:
        pages.wait_for_state(page, "failed")
        assert page.text_content("#output") == f"{text}\nfr\n"
        assert page.title() == page.text_content("h1") == "a&amp;$b"
        assert "ligne 3" in page.text_content("#failure")
        page.click("text=Licences")
        for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "OPEN FONT LICENSE"):
            expect(page.locator("#licences")).to_contain_text(words)
