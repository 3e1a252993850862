"""Time `maze check --class` on thirty hand-ins, against the release on the same thirty as folders.

    python benchmarks/marking.py [ROUNDS]

Today's command also finds the work in Moodle's zip, and writes the spreadsheet and the pages.
The two take turns, and each one's median counts. It fails if today's is the slower.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frame_rates import ROOT, unpack_commit

STUDENTS = 30
STEP = """\
    current.visited = True
    voisines = voisinage(current.checkVoisin())
    if voisines:
        suivante = voisines[int(random(len(voisines)))]
        p.empiler(suivante)
        removeWalls(current, suivante)
        current = suivante
    elif not p.est_vide():
        current = p.depiler()
    else:
        noLoop()
"""
PILE = """\
class Pile:
    def __init__(self): self.contenu = []
    def empiler(self, x): self.contenu.append(x)
    def depiler(self): return self.contenu.pop()
    def est_vide(self): return not self.contenu
"""
# A text of the right answer, and what a student writes in its place.
MISTAKES = [
    ("pop()", "pop(0)"),
    ("self.contenu.append(x)", "pass"),
    ("noLoop()", "pass"),
    ("p.empiler(suivante)", "pass"),
    ("current = suivante", "current = suivant"),
]
CLASSES = {"all right": [], "a third wrong": MISTAKES * 2}


def maze(code: Path, *arguments: object, cwd: Path) -> str:
    """Run the `maze` command of the package in `code`. Its children run that code too."""
    start = "from maze_generator.cli import maze; maze.main()"
    command = [sys.executable, "-P", "-c", start, *map(str, arguments)]
    variables = os.environ | {"PYTHONPATH": str(code)}
    done = subprocess.run(command, cwd=cwd, env=variables, capture_output=True, check=False)
    if done.returncode and not done.stdout:
        sys.exit(done.stderr.decode())
    return done.stdout.decode()


def write_class(home: Path, blank: Path, mistakes: list[tuple[str, str]]) -> None:
    """`folders/` and `moodle.zip`. No two answers are the same text."""
    sketch = (blank / "maze_generator.py").read_text(encoding="utf-8")
    (gap,) = (line for line in sketch.splitlines(keepends=True) if "# À COMPLÉTER" in line)
    for number in range(STUDENTS):
        folder = Path(shutil.copytree(blank, home / "folders" / f"{number:02}"))
        old, new = mistakes[number] if number < len(mistakes) else ("", "")
        for name, text in (("maze_generator.py", sketch.replace(gap, STEP)), ("Pile.py", PILE)):
            text = text.replace(old, new).replace("voisines", f"voisines{number}")
            (folder / name).write_text(text, encoding="utf-8")
        hand_in = home / "moodle" / f"Élève {number:02}_{number}_assignsubmission_file_"
        if number % 3 == 0:
            shutil.copytree(folder, hand_in)
        elif number % 3 == 1:
            shutil.make_archive(str(hand_in / "tp"), "zip", folder)
        else:
            shutil.copytree(blank, hand_in)
            shutil.copytree(folder, hand_in / "fini")
    shutil.make_archive(str(home / "moodle"), "zip", home / "moodle")


def seconds(code: Path, arguments: list[str], home: Path, wrong: int) -> float:
    began = time.perf_counter()
    verdicts = json.loads(maze(code, "check", "--json", *arguments, cwd=home))
    elapsed = time.perf_counter() - began
    statuses = [each["status"] for each in verdicts]
    assert statuses == ["failed"] * wrong + ["passed"] * (STUDENTS - wrong), statuses
    return elapsed


def main(scratch: Path, rounds: int) -> int:
    release = scratch / "release"
    unpack_commit("74e2886", release)
    maze(release, "course", "blank", cwd=scratch)
    folders = [f"folders/{number:02}" for number in range(STUDENTS)]
    whole = ["--class", "moodle.zip", "--csv", "marks.csv", "--report", "pages"]
    ratios = []
    print(f"{'Class':16}{'Release':>10}{'Today':>10}{'Ratio':>8}")
    for name, mistakes in CLASSES.items():
        home, wrong = scratch / name, len(mistakes)
        write_class(home, scratch / "blank", mistakes)
        times = [
            (seconds(release, folders, home, wrong), seconds(ROOT, whole, home, wrong))
            for _ in range(rounds)
        ]
        before, today = map(statistics.median, zip(*times, strict=True))
        ratios.append(today / before)
        print(f"{name:16}{before:8.1f} s{today:8.1f} s{ratios[-1]:8.2f}", flush=True)
    return int(max(ratios) > 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 3))
