"""Read what release 0.1.0 gave, and put today's results in the same form.

A test of this folder that fails means that a user's program, seed or file would break.
Mend the code: do not record again.
"""

import hashlib
import json
import shutil
from pathlib import Path
from textwrap import indent

import pytest
from PIL import Image

from maze_generator import generate

RECORDED = Path(__file__).resolve().parent / "recorded"

PILE = """\
class Pile:
    def __init__(self):
        self.contenu = []

    def empiler(self, x):
        self.contenu.append(x)

    def depiler(self):
        return self.contenu.pop()

    def est_vide(self):
        return self.contenu == []
"""
GAP = "    # À COMPLÉTER : un pas du parcours (partie 3 de fiche.txt).\n"
STEP = """\
current.visited = True
voisines = voisinage(current.checkVoisin())
if voisines:
    next = voisines[int(random(len(voisines)))]
    p.empiler(next)
    removeWalls(current, next)
    current = next
elif not p.est_vide():
    current = p.depiler()
else:
    noLoop()
"""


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


def complete(exercise, folder, without=None):
    """Copy the exercise and fill its gaps, less any line that holds the word `without`."""
    shutil.copytree(exercise, folder)
    step = "".join(line for line in STEP.splitlines(True) if not without or without not in line)
    sketch = folder / "maze_generator.py"
    before, after = sketch.read_text(encoding="utf-8").split(GAP)
    sketch.write_text(before + indent(step, "    ") + after, encoding="utf-8")
    (folder / "Pile.py").write_text(PILE, encoding="utf-8")
