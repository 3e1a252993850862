"""Reading a sketch and its tabs, and `--set`."""

import builtins
import codecs
import queue
import re
from pathlib import Path

import pytest
from harness import write
from headless import play

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import locate

MAIN = "from Élève import prénom\nété = prénom + ' à l’école €'\n"
TAB = "prénom = 'Zoé'\n"
SAVED = {
    "utf-8": lambda text: text.encode(),
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "windows-1252": lambda text: text.encode("cp1252"),
    "wrongly declared": lambda text: ("# coding=utf-8\n" + text).encode("cp1252"),
    "utf-16": lambda text: text.encode("utf-16"),
    "declared": lambda text: ("# coding: mac_roman\n" + text).encode("mac_roman"),
}


@pytest.mark.parametrize("suffix", [".py", ".pyde"])
@pytest.mark.parametrize("saved", SAVED)
def test_accents_survive_however_the_files_were_saved(tmp_path, saved, suffix):
    folder = tmp_path / "mes dessins d'été"
    folder.mkdir()
    (folder / f"é{suffix}").write_bytes(SAVED[saved](MAIN))
    (folder / "Élève.py").write_bytes(SAVED[saved](TAB))
    assert play(folder / f"é{suffix}")["été"] == "Zoé à l’école €"


def test_tabs_share_the_sketchs_names_and_no_library_does(tmp_path):
    files = {
        "s.py": "import queue, shapes.round\nfound = queue.side(), shapes.round.turn, queue.Queue",
        "queue.py": "Queue = 'mine'\ndef side():\n    return width",
        "shapes/__init__.py": "",
        "shapes/round.py": "turn = TWO_PI",
    }
    found = play(write(tmp_path, files))["found"]
    assert found == (100, pytest.approx(6.2831853), "mine")
    assert __import__("queue") is queue
    assert not hasattr(builtins, "width")
    assert not list(tmp_path.rglob("__pycache__"))


@pytest.mark.parametrize("suffix", [".py", ".pyde"])
def test_tabs_may_lie_in_a_folder_of_the_sketchs_name_and_those_beside_it_win(tmp_path, suffix):
    files = {
        f"s{suffix}": "from Ball import side, Paddle\nfound = side(), Paddle.place",
        "s/Ball.py": "import Paddle\ndef side():\n    return width",
        "s/Paddle.py": "place = 'in the folder'",
        "Paddle.py": "place = 'beside'",
    }
    assert play(write(tmp_path, files))["found"] == (100, "beside")


def test_a_package_of_the_sketchs_name_is_no_folder_of_tabs(tmp_path):
    files = {
        "game.py": "import queue\nfrom game.queue import Queue",
        "game/__init__.py": "",
        "game/queue.py": "Queue = 'mine'",
    }
    sketch = play(write(tmp_path, files))
    assert (sketch["queue"], sketch["Queue"]) == (queue, "mine")


@pytest.mark.parametrize(
    ("source", "hint"),
    [("Ball()", "from Ball import Ball"), ("import Bal", "Did you mean 'Ball'?")],
)
def test_hints_know_the_folder_of_tabs(tmp_path, source, hint):
    with pytest.raises((NameError, ImportError)) as raised:
        play(write(tmp_path, {"s.py": source, "s/Ball.py": "class Ball: pass"}))
    assert hint in raised.value.explanation


def test_a_sketch_named_like_the_library_does_not_hide_it(tmp_path):
    files = {"s.py": "from maze_generator import solve", "maze_generator.py": "1 / 0"}
    assert play(write(tmp_path, files))["solve"].__name__ == "solve"


KNOBS = """
w = 40
half = w / 2
name: str = "maze"
a, b = 1, 2
fast = False
n = 3
n = n * 2
"""


@pytest.mark.parametrize(
    ("knob", "text", "name", "expected"),
    [
        ("w", "10", "half", 5),
        ("w", "2.5", "w", 2.5),
        ("name", "12", "name", "12"),
        ("name", r"C:\new\a b.txt", "name", r"C:\new\a b.txt"),
        ("name", "'quoted'", "name", "quoted"),
        ("b", "[7]", "b", [7]),
        ("b", "7", "a", 1),
        ("fast", "true", "fast", True),
        ("n", "5", "n", 10),
    ],
)
def test_set_changes_a_variable_before_anything_uses_it(tmp_path, knob, text, name, expected):
    assert play(write(tmp_path, {"s.py": KNOBS}), {knob: text})[name] == expected


@pytest.mark.parametrize(
    ("knob", "text", "complaint"),
    [
        ("W", "1", "You can set: w, half, name, a, b, fast, n, frameRate."),
        ("w", "dix", "w needs a value like 40"),
        ("w", "2,5", "a decimal number takes a point"),
        ("frameRate", "0", "above 0"),
    ],
)
def test_set_refuses_what_it_cannot_mean(tmp_path, knob, text, complaint):
    with pytest.raises(UsageError, match=complaint):
        play(write(tmp_path, {"s.py": KNOBS}), {knob: text})


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("def Setup(): pass", ["'setup'"]),
        ("def setup(): pass\ndef drwa(): pass", ["'draw'"]),
        ("def draw(): pass\ndef keypressed(): pass", ["'keyPressed'"]),
        ("def draw(): pass\ndef mousePresed(): pass", ["'mousePressed'"]),
        ("def draw(): pass\ndef draw2(): pass", []),
        ("def setup(): draws()\ndef draws(): pass", []),
    ],
)
def test_a_misspelt_hook_is_flagged(tmp_path, source, meant):
    remarks = play(write(tmp_path, {"s.py": source})).remarks
    assert [remark.split()[-1].rstrip("?") for line, remark in remarks] == meant


def test_an_empty_sketch_is_pointed_out(tmp_path):
    remarks = play(write(tmp_path, {"s.py": "\n"})).remarks
    assert remarks == [(1, "this file is empty. Was it saved?")]


def test_a_sketch_is_found_by_file_by_folder_and_by_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {"Balle/Balle.pyde": "", "Balle/tab.py": "", "copie (1)/x.pyde": ""})
    assert locate.find_sketch("Balle").name == "Balle.pyde"
    assert locate.find_sketch("copie (1)").name == "x.pyde"
    assert locate.find_sketch("maze_generator") == locate.SHIPPED / "maze_generator.py"
    write(tmp_path, {"maze_generator.py": ""})
    assert locate.find_sketch("maze_generator").resolve() == tmp_path / "maze_generator.py"
    with pytest.raises(UsageError, match=r"Did you mean 'Balle.Balle.pyde'"):
        locate.find_sketch("Balle/Bale.pyde")


def test_a_folder_stands_for_the_one_script_that_no_other_imports(tmp_path):
    write(
        tmp_path, {"a/main.py": "import os, one", "a/one.py": "from two import x", "a/two.py": ""}
    )
    assert locate.find_sketch(str(tmp_path / "a")).name == "main.py"
    write(tmp_path, {"a/three.py": ""})
    with pytest.raises(UsageError, match="Name the file"):
        locate.find_sketch(str(tmp_path / "a"))


def test_a_folder_of_tabs_stands_for_its_sketch(tmp_path, monkeypatch):
    sketch = write(tmp_path, {"pong.py": "", "pong/Ball.py": ""})
    assert locate.find_sketch(f"{tmp_path}/pong/") == sketch
    monkeypatch.chdir(tmp_path / "pong")
    assert locate.find_sketch(".") == sketch


@pytest.mark.parametrize("name", ["astar", "knights_tour", "maze_game", "race", "solar_system"])
@pytest.mark.parametrize("folder", ["mine", "{name}"])
def test_a_copy_of_a_companion_runs_on_its_own_tabs(tmp_path, name, folder):
    home = tmp_path / folder.format(name=name)
    locate.copy_shipped(name, home)
    assert locate.find_sketch(str(home)) == home / f"{name}.py"
    assert "def rect(" in (home / "__builtins__.pyi").read_text("utf-8")
    sketch = play(home / f"{name}.py")
    assert set(map(Path, sketch.program.texts)) == {home / f"{name}.py", *home.glob(f"{name}/*")}


@pytest.mark.parametrize("mine", ["race.py", "race", "race/Car.py", "Car.py"])
def test_nothing_is_copied_over_a_file_or_behind_a_tab_that_would_hide_it(tmp_path, mine):
    write(tmp_path, {mine: "my work"})
    with pytest.raises(UsageError, match=re.escape(f"{Path(mine)} already exists")):
        locate.copy_shipped("race", tmp_path)
    assert [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()] == [b"my work"]
