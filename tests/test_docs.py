"""The manual's examples run, and its links lead somewhere."""

import os
import re
import shlex
import subprocess

import pytest
from harness import ROOT, SCRIPTS, environment, write
from headless import Sketch

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(sh|console|python)\n(.*?)^```", re.M | re.S)
WITH_EXAMPLES = [page for page in PAGES if BLOCK.search(page.read_text(encoding="utf-8"))]


def by_name(page):
    return page.name


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=by_name)
def test_a_pages_examples_run_in_order(page, tmp_path, maze, monkeypatch):
    # With no display, every sketch ends by itself.
    variables = environment(DISPLAY=None, PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.chdir(tmp_path)
    if page.name == "README.md":  # its reader is in a clone
        for name in ("Makefile", "sketches", "tools", ".venv"):
            (tmp_path / name).symlink_to(ROOT / name)

    def output_of(command):
        if command.startswith("maze "):
            done = maze(*shlex.split(command, comments=True)[1:])
        else:
            how = {"env": variables, "capture_output": True, "encoding": "utf-8"}
            done = subprocess.run(["sh", "-c", command], check=False, **how)
        assert done.returncode == 0, f"{command}\n{done.stdout}{done.stderr}"
        return done.stdout + done.stderr

    for kind, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "python":
            exec(code, {})
        elif kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
                assert output_of(command) == shown
        else:
            for command in code.splitlines():
                if not command.startswith("make test"):  # that is what runs this test
                    output_of(command)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=by_name)
def test_a_pages_links_and_pictures_exist(page):
    text = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
    for link in re.findall(r"(?:\]\(|src=\")(?!http)([^)\"]+)", text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_panels_example_carves_a_perfect_maze_on_its_grid(tmp_path):
    text = (ROOT / "docs/panel.md").read_text(encoding="utf-8")
    (code,) = re.findall(r"(?ms)^```py\n(.*?)^```", text)
    grid = Sketch(write(tmp_path, {"carve.py": code}), inspect=True).scene.places.grid
    assert grid.cols * grid.rows - len(grid.blocks) == 28 + 27  # 7 × 4 rooms, and their doors


def test_the_readmes_sketch_shows_its_stack(tmp_path):
    (code,) = re.findall(r"(?ms)^```py\n(.*?)^```", PAGES[0].read_text(encoding="utf-8"))
    sketch = Sketch(write(tmp_path, {"trail.py": code}), inspect=True)
    sketch.mouse("pressed", 3, 4)
    sketch.draw(3).mouse("released", 3, 4)
    assert [list(card.elements) for card in sketch.draw().scene.cards] == [[(3, 4), (3, 4)]]
