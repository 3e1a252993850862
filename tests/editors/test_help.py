"""`help(rect)`, and the list of names behind it."""

import json
import subprocess
import sys

import pytest
from harness import run, write
from headless import play

from maze_generator.processing.api.vector import PVector
from maze_generator.processing.editors.reference import entries

CIRCLE = """\
circle(x, y, diameter)
    Draw a circle centred on (x, y). The last number is not its radius, but twice that.
    https://processing.org/reference/circle_.html
"""


@pytest.fixture
def printed(tmp_path, capsys):
    def output(source, name="s.py"):
        play(write(tmp_path, {name: source}))
        return capsys.readouterr().out

    return output


@pytest.mark.parametrize("name", ["s.py", "s.pyde"])
@pytest.mark.parametrize("call", ["help(circle)", "help('circle')", "def draw(): help(circle)"])
def test_help_gives_the_signature_a_line_and_a_link(printed, call, name):
    assert printed(call, name) == CIRCLE


def test_help_is_in_the_users_language(printed, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "    Dessine un cercle de centre (x, y)." in printed("help(circle)")


@pytest.mark.parametrize(
    ("source", "page"),
    [
        ("help(mouseX)", "mouseX"),
        ("help(key)", "key"),
        ("help(loadImage)", "loadImage_"),
        ("help(no_stroke)", "noStroke_"),
        ("help(map)", "map_"),
        ("help(PVector)", "PVector"),
        ("help(PVector.add)", "PVector_add_"),
        ("help(PImage.resize)", "PImage_resize_"),
        ("v = PVector()\nhelp(v.mag)", "PVector_mag_"),
        ("distance = dist\nhelp(distance)", "dist_"),
        ("def keyPressed(): pass\ndef draw(): help(keyPressed)", "keyPressed"),
    ],
)
def test_help_finds_the_name_that_is_meant(printed, source, page):
    assert printed(source).endswith(f"https://processing.org/reference/{page}.html\n")


@pytest.mark.parametrize(
    ("source", "start"),
    [
        ("help(len)", "Help on built-in function len"),
        ("help(print)", "Help on built-in function print"),
        ("help('len')", "Help on built-in function len"),
        ("import random\nhelp(random)", "Help on module random"),
        ("def rect(): 'Mine.'\nhelp(rect)", "Help on function rect"),
        ("n = 0\nhelp(n)", "Help on int"),
        ("f = loadXML\nhelp(f)", "With no window, help() cannot tell"),
    ],
)
def test_help_does_not_guess(printed, source, start):
    assert printed(source).startswith(start)


def test_every_name_has_an_answer(printed):
    shown = printed(f"for name in {list(entries())}: help(name)")
    assert "Help on" not in shown
    assert "No Python documentation" not in shown


def test_the_command_starts_without_reading_the_help():
    modules = "import sys, maze_generator.cli.py5, maze_generator.processing.engine as _\n"
    modules += "print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-P", "-c", modules], encoding="utf-8")
    assert not {"pdb", "maze_generator.processing.editors.reference"} & set(loaded.split())


def test_each_line_of_help_is_in_both_languages():
    described = [entry for entry in entries().values() if entry.notes]
    assert [each.name for each in described if not {"en", "fr"} <= each.notes.keys()] == []
    assert [each.name for each in described if each.notes["en"] == each.notes["fr"]] == []


def test_pvectors_methods_are_the_described_ones():
    known = {name.removeprefix("PVector.") for name in entries() if name.startswith("PVector.")}
    assert {name for name in dir(PVector) if name[0] != "_"} <= known <= set(dir(PVector))


# Asks for help, then calls each form of a function with plausible values. Those that need a file,
# or that must come at a certain moment, are left out.
SKETCH = """
import json
def setup():
    size(50, 50, P3D)
    help(circle)
    f = circle
    help(f)
    breakpoint(); pass
def draw():
    picture, font = createImage(4, 4, RGB), createFont("SansSerif", 9)
    refused = []
    for call in {calls}:
        try:
            eval(call)
        except Exception as error:
            if isinstance(error, TypeError):
                refused.append(call)
    print()  # after the debugger's prompt
    print(json.dumps(refused))
    exit()
"""
VALUES = {"": "1.0", "float": "1.0", "int": "1", "str": "'1'", "bool": "True", "PImage": "picture"}
VALUES |= {"PFont": "font", "PVector": "PVector(1, 1)"}
LEFT_OUT = """size fullScreen pixelDensity smooth noSmooth exit thread set filter createGraphics
window load request save begin end push pop __""".split()


@pytest.fixture(scope="module")
def in_the_window(tmp_path_factory, display):
    """What SKETCH prints."""
    calls = []
    for name, entry in entries().items():
        owner, dot, member = name.rpartition(".")
        if owner not in ("", "PImage", "PVector") or member.startswith(tuple(LEFT_OUT)):
            continue
        for form in entry.forms:
            parameters = [each for each in form[1 : form.index(")")].split(", ") if each]
            types = [each.partition(": ")[2].partition(" ")[0] for each in parameters]
            if set(types) <= VALUES.keys() and "target" not in form:
                arguments = ", ".join(VALUES[each] for each in types)
                calls.append(f"{owner and VALUES[owner]}{dot}{member}({arguments})")
    assert {"circle(1.0, 1.0, 1.0)", "picture.resize(1.0, 1.0)"} < set(calls)
    sketch = write(tmp_path_factory.mktemp("help"), {"s.py": SKETCH.format(calls=calls)})
    done = run("py5", sketch, input="help(circle)\nhelp circle\nhelp step\nc\n", DISPLAY=display)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_help_works_in_the_window_and_at_a_breakpoint(in_the_window):
    assert in_the_window.count(CIRCLE) == 4
    assert "s(tep)" in in_the_window


def test_each_described_form_is_one_that_the_runtime_takes(in_the_window):
    assert json.loads(in_the_window.splitlines()[-1]) == []
