"""Read `recorded/`, which releases wrote, and put today's results in the same form.

A test of this folder that fails means that a user's seed or file would break.
Fix the code: do not record again. A new format adds a file, written by its first release.

Commit 74e2886 (0.1.0) wrote most of the files. Each case of a JSON list has its own arguments.

    maze.*, solved.*    save() of `saved_maze()`, without and with its solution
    exercise.zip        maze course exercise
    sketch-*.png        py5 maze_generator --save, with the options that the tests give

Commit 54e5267 wrote the others.

    grid.*              maze solve maze.txt -o grid.csv, and -o grid.json
    marked-class.zip    maze check --class class --csv class/marks.csv --report class/pages
    saved-games.json    the browser's storage after playing maze generate 10 8 --seed 1 -o game.html
"""

import hashlib
import json
from pathlib import Path

import pytest
from PIL import Image

from maze_generator import generate

RECORDED = Path(__file__).resolve().parent / "recorded"


def each_case(name):
    """Run a test once for each case of `recorded/NAME.json`."""
    cases = json.loads((RECORDED / f"{name}.json").read_text(encoding="utf-8"))
    return pytest.mark.parametrize("case", cases, ids=[case["name"] for case in cases])


def hex_rows(maze):
    """The walls, with one hexadecimal digit for each cell."""
    return ["".join(f"{cell:x}" for cell in row) for row in maze.walls]


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def pixels(path):
    with Image.open(path) as picture:
        return picture.size, picture.convert("RGBA").tobytes()


def saved_maze():
    """The maze of the saved files. None of its ends is where a reader would guess it."""
    maze = generate(7, 5, "kruskal", 3, braid=0.3)
    maze.start, maze.goals = (2, 3), [(6, 0), (5, 4)]
    return maze
