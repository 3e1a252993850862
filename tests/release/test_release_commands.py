"""The commands answer as in earlier releases, and still use the folders that those wrote."""

import json
import shutil
import zipfile
from textwrap import indent

import pytest
from course_answers import GAP, MAIN, PILE, STEP, change, write
from release.recording import RECORDED, each_case, pixels

PROSE = {"message", "hint"}  # for people to read, so their words may change


def unpack(name, folder):
    with zipfile.ZipFile(RECORDED / name) as archive:
        archive.extractall(folder)


@pytest.fixture
def exercises(tmp_path):
    """Version 1 of the exercise's folder: untouched, completed, and with one line missing."""
    unpack("exercise.zip", tmp_path)
    given = {path.name: path.read_text("utf-8") for path in (tmp_path / "exercise").iterdir()}
    done = change(given, GAP, indent(STEP, "    ")) | {"Pile.py": PILE}
    write(tmp_path / "completed", done)
    write(tmp_path / "walls-kept", change(done, "        removeWalls(current, next)\n", ""))
    (tmp_path / "empty").mkdir()


def assert_keeps(today, released, where="the answer"):
    """Every field of `released` is in `today`, with the same type and value. More may be added."""
    assert type(today) is type(released), where
    if isinstance(released, dict):
        assert released.keys() <= today.keys(), where
        for field, value in released.items():
            if field in PROSE:
                assert isinstance(today[field], str), field
                assert today[field] or not value, field
            else:
                assert_keeps(today[field], value, field)
    elif isinstance(released, list):
        assert len(today) == len(released), where
        for pair in zip(today, released, strict=True):
            assert_keeps(*pair, where)
    else:
        assert today == released, where


def assert_same_answer(maze, case):
    done = maze(*case["name"].split())
    assert done.returncode == case["status"], done.stderr
    assert_keeps(json.loads(done.stdout), case["json"])


@each_case("commands")
def test_solve_and_tour_print_the_same_json(case, maze, tmp_path):
    shutil.copytree(RECORDED, tmp_path, dirs_exist_ok=True)
    assert_same_answer(maze, case)


@pytest.mark.slow
@each_case("checks")
def test_check_gives_the_same_verdict_on_the_released_exercise(case, maze, exercises):
    assert_same_answer(maze, case)


@pytest.mark.parametrize(
    ("sketch", "options", "picture"),
    [
        (f"completed/{MAIN}", "--seed 7 --frames 40", "sketch-half-carved.png"),
        ("maze_generator", "--seed 1 --set w=20 --set steps=100", "sketch-finished.png"),
    ],
    ids=["the released exercise", "the shipped sketch"],
)
def test_a_seed_draws_the_same_picture(py5, exercises, tmp_path, sketch, options, picture):
    done = py5(sketch, *options.split(), "--save", "today.png")
    assert done.returncode == 0, done.stderr
    assert pixels(tmp_path / "today.png") == pixels(RECORDED / picture)


def test_the_files_of_an_earlier_check_are_recognised_and_replaced(maze, tmp_path):
    """Without `.maze-check.json`, they would be kept, and `pages` taken for a student."""
    unpack("marked-class.zip", tmp_path)
    folder = tmp_path / "class"
    (folder / "Bob").rename(folder / "Cy")
    maze(*"check --class class --csv class/marks.csv --report class/pages".split())
    _, *rows = (folder / "marks.csv").read_text("utf-8").splitlines()
    assert [row.split(",")[0] for row in rows] == ['"Ali"', '"Cy"']
    assert {path.stem for path in folder.glob("pages/*.html")} == {"index", "all", "Ali", "Cy"}
