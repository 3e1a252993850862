"""What goes into a sketch's page, and what is refused when the page is made."""

import base64
import gzip
import json
import re

import pytest
from harness import write

from maze_generator.processing.hosts.browser.export.sketch_page import MOST_BYTES


def sketch_files(page):
    packed = re.search(r'id="parts"[^>]*>([^<]*)', page.read_text(encoding="utf-8"))[1]
    sizes = json.loads(gzip.decompress(base64.b64decode(packed)).partition(b"\n")[0])
    return {name.removeprefix("sketch/") for name, _ in sizes if name.startswith("sketch/")}


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("size(9, 9, P3D)", "P3D"),
        ("from java.util import Date", "java"),
        ("add_library('sound')", "add_library"),
        ("import threading; threading.Thread(target=print).start()", "threading.Thread"),
        ("launch_thread(print)", "launch_thread"),
        ("import requests", "requests"),
    ],
)
def test_what_a_page_lacks_is_named_with_its_line_and_nothing_is_written(
    export, tmp_path, line, name
):
    write(tmp_path, {"a.py": "import Tab", "Tab.py": f"def f():\n    {line}", "page.html": "old"})
    done = export("a.py")
    assert done.returncode == 1
    assert f"Tab.py, line 2: {name} " in done.stderr
    assert (tmp_path / "page.html").read_text(encoding="utf-8") == "old"


def test_a_sketchs_own_names_and_what_it_guards_are_no_obstacle(export, tmp_path):
    text = """import sys
def box(): pass
box()
if sys.platform != "emscripten":
    launch_thread(box)
try:
    import requests
except ImportError:
    pass
"""
    assert export(write(tmp_path, {"a.py": text})).returncode == 0


def test_a_p5_sketch_is_refused_only_for_an_unsupported_name(export, tmp_path):
    source = "from p5 import *\ndef setup():\n    clear()\n    createSlider()\nrun()"
    done = export(write(tmp_path, {"a.py": source}))
    assert done.returncode == 1
    assert "a.py, line 4: createSlider is part of p5" in done.stderr
    assert export(write(tmp_path, {"a.py": source.replace("createSlider()", "")})).returncode == 0


def test_a_syntax_error_is_explained_at_once(export, tmp_path):
    done = export(write(tmp_path, {"a.py": "x = 1\nif x\n    pass"}))
    assert (done.returncode, (tmp_path / "page.html").exists()) == (1, False)
    assert "a.py, line 2" in done.stderr


def test_a_page_holds_what_the_sketch_names_and_none_of_its_neighbours(export, tmp_path):
    wanted = {"a.py": "import Tab\nopen('mots.txt'); open('images/' + 'b')", "Tab.py": ""}
    wanted |= {"mots.txt": "", "images/b": "", "data/deep/c.txt": ""}
    write(tmp_path, wanted | {"marks.csv": "", "other.py": "", "data/.secret": ""})
    assert export("a.py").returncode == 0
    assert sketch_files(tmp_path / "page.html") == wanted.keys()
    assert (tmp_path / "page.html").stat().st_size <= 10_000_000


@pytest.mark.parametrize(
    "name",
    [
        "'carte' + str(n) + '.png'",
        "f'carte{n:02}.png'",
        "'carte%02d.png' % n",
        "'carte{}.png'.format(n)",
        "['carte01', 'carte12'][n] + '.png'",
    ],
)
def test_a_page_holds_the_pictures_whose_names_are_computed_and_names_those_left_out(
    export, tmp_path, name
):
    wanted = {
        "a.py": f"n = 1\nname = {name}\nloadImage(name)",
        "carte01.png": "",
        "carte12.png": "",
    }
    write(tmp_path, wanted | {"carte-identite.png": "", "20260101.png": "", "other.py": ""})
    done = export("a.py")
    assert sketch_files(tmp_path / "page.html") == wanted.keys()
    assert "a.py, line 3" in done.stderr and ": 20260101.png, carte-identite.png." in done.stderr


def test_nothing_is_said_of_neighbours_if_no_name_is_computed(export, tmp_path):
    write(tmp_path, {"a.py": "loadImage('a.png')", "a.png": "", "b.png": ""})
    assert "b.png" not in export("a.py").stderr


@pytest.mark.parametrize(
    "text", ["open('page.html')", "loadStrings('page' + '.html')", "open('link')", "import Tab"]
)
def test_a_page_never_replaces_a_file_that_the_sketch_may_read(export, tmp_path, text):
    old = write(tmp_path, {"page.html": "old = 1", "a.py": text})
    for name in ("link", "Tab.py"):
        (tmp_path / name).hardlink_to(old)
    done = export("a.py")
    assert (done.returncode, "page.html was not replaced" in done.stderr) == (2, True)
    assert old.read_text(encoding="utf-8") == "old = 1"


def test_a_page_replaces_an_unread_file_or_an_earlier_page_and_says_so(export, tmp_path):
    write(tmp_path, {"page.html": "old"})
    for text in ("loadPixels(); open('words')", "open('word' + 's')"):  # the second finds our page
        done = export(write(tmp_path, {"a.py": text}))
        assert done.returncode == 0 and "page.html already existed" in done.stderr


def test_too_much_data_is_refused(export, tmp_path):
    write(tmp_path, {"a.py": "", "data/film": ""})
    with (tmp_path / "data/film").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    done = export("a.py")
    assert (done.returncode, "at most 100" in done.stderr) == (2, True)


@pytest.mark.parametrize("words", [["--watch"], ["--save", "a.png"], ["--record", "a.gif"]])
def test_an_option_that_needs_a_run_is_refused(export, words):
    done = export("maze_generator", *words)
    assert (done.returncode, words[0] in done.stderr) == (2, True)
