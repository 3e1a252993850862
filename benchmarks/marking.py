"""Time `maze check --class` on thirty hand-ins in Moodle's zip, with the spreadsheet and the pages.

    python benchmarks/marking.py [COMMIT [ROUNDS]]

The peer is that commit of this project, the release by default, on the lesson `pile`. The two run
in turns, and each time is the median of the rounds. The other lessons are timed against `pile`.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frame_rates import ROOT, unpack_commit

sys.path.insert(0, str(ROOT / "tests" / "helpers"))
from course_answers import FRESH, PLAIN, write
from course_faults import WRONG
from hand_ins import inside, zipped

from maze_generator.course.lesson import SHIPPED, shipped

STUDENTS = 30
FAULTS = ["queue", "pop-keeps-top", "no-noloop", "never-pushes", "misspelt-function"]
CLASSES = {"all right": [], "a third wrong": [WRONG[name] for name in FAULTS] * 2}
COMMAND = "check --class moodle.zip --csv marks.csv --report pages --json"


def moodle_zip(answers: list[dict[str, str]], blank: dict[str, str]) -> bytes:
    """Students hand in their files, a zip, or a folder beside the blank lesson. All differ."""
    files = {}
    for number, answer in enumerate(answers):
        own = {name: f"{text}# {number}\n" for name, text in answer.items()}
        layout = [own, {"tp.zip": zipped(own)}, blank | inside("fini", own)][number % 3]
        files |= inside(f"Élève {number:02}_{number}_assignsubmission_file_", layout)
    return zipped(files)


def seconds(source: Path, folder: Path, wrong: int) -> float:
    command = [sys.executable, "-c", "from maze_generator.cli.maze import main; main()"]
    how = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(source)}, "capture_output": True}
    how["env"].pop("PYTHONDONTWRITEBYTECODE", None)
    began = time.perf_counter()
    done = subprocess.run([*command, *COMMAND.split()], check=False, **how)
    elapsed = time.perf_counter() - began
    statuses = [each["status"] for each in json.loads(done.stdout)]
    assert statuses == ["failed"] * wrong + ["passed"] * (STUDENTS - wrong), statuses
    return elapsed


def main(scratch: Path, commit: str = "54e5267", rounds: str = "3") -> None:
    unpack_commit(commit, peer := scratch / "peer")
    times = {}
    for name, wrong in CLASSES.items():
        answers = wrong + [PLAIN] * (STUDENTS - len(wrong))
        folder = write(scratch / name, {"moodle.zip": moodle_zip(answers, FRESH)})
        turns = [[seconds(x, folder, len(wrong)) for x in (peer, ROOT)] for _ in range(int(rounds))]
        theirs, times[name] = map(statistics.median, zip(*turns, strict=True))
        print(
            f"pile, {name}: {times[name]:.1f} s, {times[name] / theirs:.2f}× {commit}", flush=True
        )
    for lesson in map(shipped, SHIPPED[1:]):
        content = moodle_zip([lesson.solutions["fr"]] * STUDENTS, lesson.blank)
        folder = write(scratch / lesson.name, {"moodle.zip": content})
        ours = statistics.median(seconds(ROOT, folder, 0) for _ in range(int(rounds)))
        print(f"{lesson.name}: {ours:.1f} s, {ours / times['all right']:.2f}× pile", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *sys.argv[1:])
