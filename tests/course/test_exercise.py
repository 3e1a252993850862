"""`maze course`, and the checker's stand-ins, against the shipped sketch and the real py5."""

import ast
import json
import re

import pytest
from course_answers import CHOICE, FRESH, MAIN, PILE, PLAIN, SHIPPED, STEP, completed, write
from PIL import Image
from release.recording import RECORDED, pixels


def test_the_exercise_runs_as_it_is_and_shows_the_grid(maze, py5, tmp_path):
    assert maze("course", "mon labyrinthe").returncode == 0
    done = py5("mon labyrinthe", "--frames", 2, "--save", "grid.png")
    assert done.returncode == 0, done.stderr
    picture = Image.open(tmp_path / "grid.png").convert("L")
    assert picture.size == (610, 410)
    assert [x for x in range(610) if picture.getpixel((x, 100)) > 200] == list(range(0, 601, 40))
    assert [y for y in range(410) if picture.getpixel((100, y)) > 200] == list(range(0, 401, 40))


@pytest.mark.slow
def test_the_check_points_to_each_thing_to_write_in_turn(maze, tmp_path):
    maze("course", "tp")
    tab = tmp_path / "tp" / "Pile.py"
    bodies = re.findall(r"def (\w+).*\n +(.*)", PILE.replace("x)", "element)"))
    for name, body in bodies:
        done = maze("check", "tp")
        text = tab.read_text(encoding="utf-8")
        line = text[: text.index(f"def {name}")].count("\n") + 1
        assert done.returncode == 1
        assert f"Pile.py, line {line}: {name}() is not written yet." in done.stdout
        tab.write_text(text.replace("pass  #", f"{body}  #", 1), encoding="utf-8")
    assert len(bodies) == 4
    assert "the end of draw() is yours to write" in maze("check", "tp").stdout


@pytest.mark.parametrize("name", [*FRESH, "fiche.txt", "fiche.pdf", "maze_generator.pyde"])
def test_the_exercise_is_not_written_over_any_work(maze, tmp_path, name):
    write(tmp_path, {name: "my work"})
    done = maze("course", ".")
    assert done.returncode == 2
    assert done.stderr.startswith(f"{name} already exists")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {name: b"my work"}


def test_a_file_is_refused_as_the_folder_of_the_exercise(maze, tmp_path):
    write(tmp_path, {"notes": ""})
    done = maze("course", "notes")
    assert (done.returncode, done.stderr) == (2, "notes is a file. Give the name of a folder.\n")


def bodies(answer):
    """The code of each function, without its docstring."""
    nodes = (node for name in (MAIN, "Cell.py") for node in ast.walk(ast.parse(answer[name])))
    return {
        node.name: list(map(ast.unparse, node.body[bool(ast.get_docstring(node)) :]))
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }


def test_what_the_exercise_gives_is_the_code_of_the_shipped_sketch():
    given, shipped = bodies(FRESH), bodies(SHIPPED)
    del given["setup"], given["draw"]
    assert {"show", "index", "checkVoisin", "removeWalls", "voisinage"} < given.keys()
    assert given == {name: shipped[name] for name in given}


def test_the_completed_exercise_draws_what_the_shipped_sketch_draws(py5, tmp_path):
    done = py5(write(tmp_path / "tp", PLAIN), "--seed", 7, "--frames", 40, "--save", "tp.png")
    assert done.returncode == 0, done.stderr
    assert pixels(tmp_path / "tp.png") == pixels(RECORDED / "sketch-half-carved.png")


def test_the_command_given_with_a_failure_replays_that_very_run(maze, py5, tmp_path):
    top = """
import random as python_random
draws = []
def pick(voisines):
    draws.append([int(random(3, 99)), choice(99), python_random.randrange(99)])
    draws.append([int(random_int(99)), random_choice(range(99)), *random_sample([1, 2, 3], 2)])
    draws.append(random_permutation([1, 2, 3, 4]))
    if len(draws) > 15:
        raise ValueError(current, draws[-6:])
    return voisines[int(random(len(voisines)))]
"""
    write(tmp_path / "tp", completed(STEP.replace(CHOICE, "pick(voisines)"), top=top))
    report = maze("check", "tp").stdout
    (command,) = re.findall(r'To watch it:  py5 "(.*)" (.*)', report)
    real = py5(command[0], *command[1].split(), "--save", "end.png")
    (error,) = re.findall(r"^ValueError.*", real.stderr, re.M)
    assert error.startswith("ValueError: (Cell(")
    assert error in report


def test_the_checker_knows_the_names_that_the_py5_command_gives(maze, py5, tmp_path):
    write(tmp_path, {"names.py": "import json\nprint(json.dumps(list(__builtins__)))\n"})
    real = json.loads(py5("names.py", "--frames", 1).stdout)
    # Constants that only Processing's Java code uses, such as X or MACOS, are left out.
    wanted = [name for name in real if not name.isupper() and not name.startswith("_")]
    assert {"noLoop", "no_loop", "frameCount", "PVector"} < set(wanted)
    probe = f"raise ValueError([name for name in {wanted} if name not in __builtins__])"
    write(tmp_path / "tp", {MAIN: probe})
    (verdict,) = json.loads(maze("check", "tp", "--json").stdout)
    assert verdict["failure"]["message"].endswith("ValueError: []")
