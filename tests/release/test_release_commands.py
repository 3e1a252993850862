"""The commands answer as in release 0.1.0, and still run the folders that it wrote."""

import json
import shutil
import zipfile

import pytest
from PIL import Image
from release.recording import RECORDED, complete, each_case, pixels

PROSE = {"message", "hint"}  # for people to read, so their words may change


@pytest.fixture
def folders(tmp_path):
    """The release's `maze course exercise`, and its `py5 --copy NAME NAME` for each sketch."""
    with zipfile.ZipFile(RECORDED / "folders.zip") as archive:
        archive.extractall(tmp_path)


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
def test_check_gives_the_same_verdict_on_the_released_exercise(case, maze, folders, tmp_path):
    complete(tmp_path / "exercise", tmp_path / "completed")
    complete(tmp_path / "exercise", tmp_path / "walls-kept", without="removeWalls")
    (tmp_path / "empty").mkdir()
    assert_same_answer(maze, case)


@pytest.mark.slow
@each_case("pictures")
def test_a_copy_of_the_maze_sketch_draws_the_same_picture(case, py5, folders, tmp_path):
    done = py5("maze_generator/maze_generator.py", *case["options"].split(), "--save", "today.png")
    assert done.returncode == 0, done.stderr
    assert pixels(tmp_path / "today.png") == pixels(RECORDED / case["name"])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["astar", "knights_tour", "maze_game", "race", "solar_system"])
def test_a_copy_of_a_companion_still_runs(name, py5, folders, tmp_path):
    """Its pixels are not held, since they depend on the machine's fonts and on the clock."""
    done = py5(f"{name}/{name}.py", "--seed", 1, "--frames", 5, "--save", "today.png")
    assert done.returncode == 0, done.stderr
    with Image.open(tmp_path / "today.png") as picture:
        assert len(picture.convert("RGB").getcolors(2**24)) > 2
