"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys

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
def test_a_pages_examples_run_in_order(page, tmp_path):
    # With no display, every sketch ends by itself.
    variables = environment(DISPLAY=None, PATH=f"{SCRIPTS}{os.pathsep}{os.environ['PATH']}")
    if page.name == "README.md":  # its reader stands in a clone
        for name in ("Makefile", "sketches", "tools", ".venv"):
            (tmp_path / name).symlink_to(ROOT / name)

    def execute(*command):
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        return subprocess.run(command, cwd=tmp_path, env=variables, check=False, **output)

    for kind, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", code, re.M):
                assert execute("sh", "-c", command).stdout == shown
        else:
            code = re.sub(r"(?m)^make test\b.*", "", code)  # that is what runs this test
            done = execute(*(("sh", "-ec") if kind == "sh" else (sys.executable, "-c")), code)
            assert done.returncode == 0, f"{code}\n{done.stdout}"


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


def test_the_readmes_sketch_has_ten_lines_and_its_stack_shows(tmp_path):
    (code,) = re.findall(r"(?ms)^```py\n(.*?)^```", PAGES[0].read_text(encoding="utf-8"))
    sketch = Sketch(write(tmp_path, {"trail.py": code}), inspect=True)
    sketch.mouse("pressed", 3, 4)
    sketch.draw(3).mouse("released", 3, 4)
    assert sketch.draw().controls.history.shown().notes.stack.labels == ("(3, 4)", "(3, 4)")
    assert len(list(filter(None, code.splitlines()))) == 10
