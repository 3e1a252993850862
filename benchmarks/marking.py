"""Time `maze check --class` on thirty hand-ins in Moodle's zip, with the spreadsheet and the pages.

    python benchmarks/marking.py [ROUNDS]

Each time is the median of the rounds.
"""

import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
from course_answers import FRESH, PLAIN, write
from course_faults import WRONG
from hand_ins import inside, zipped
from harness import run

STUDENTS = 30
FAULTS = ["queue", "pop-keeps-top", "no-noloop", "never-pushes", "misspelt-function"]
CLASSES = {"all right": [], "a third wrong": [WRONG[name] for name in FAULTS] * 2}
COMMAND = "check --class moodle.zip --csv marks.csv --report pages --json"


def moodle_zip(wrong: list[dict[str, str]]) -> bytes:
    """Students hand in their files, a zip, or a folder beside the blank exercise. All differ."""
    files = {}
    for number, answer in enumerate(wrong + [PLAIN] * (STUDENTS - len(wrong))):
        own = {name: text.replace("voisines", f"voisines{number}") for name, text in answer.items()}
        layout = [own, {"tp.zip": zipped(own)}, FRESH | inside("fini", own)][number % 3]
        files |= inside(f"Élève {number:02}_{number}_assignsubmission_file_", layout)
    return zipped(files)


def seconds(folder: Path, wrong: int) -> float:
    began = time.perf_counter()
    done = run("maze", *COMMAND.split(), cwd=folder, timeout=600)
    elapsed = time.perf_counter() - began
    statuses = [each["status"] for each in json.loads(done.stdout)]
    assert statuses == ["failed"] * wrong + ["passed"] * (STUDENTS - wrong), statuses
    return elapsed


def main(scratch: Path, rounds: int) -> None:
    print(f"{'Class':16}{'In all':>10}{'A student':>12}")
    for name, wrong in CLASSES.items():
        folder = write(scratch / name, {"moodle.zip": moodle_zip(wrong)})
        median = statistics.median(seconds(folder, len(wrong)) for _ in range(rounds))
        print(f"{name:16}{median:8.1f} s{median / STUDENTS:10.2f} s", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), int(sys.argv[1]) if sys.argv[1:] else 3)
