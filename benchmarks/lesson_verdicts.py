"""Compare the lesson's page with `maze check`, word for word, on every answer of the tests.

    python benchmarks/lesson_verdicts.py [FOLDER ...]

Each FOLDER holds one more answer. Answers that are not files of text around a maze_generator.py
are left out, since the page does not open them.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import lesson
import pages
from course_answers import FRESH, MAIN, RIGHT, write
from course_faults import WRONG
from course_styles import STYLES
from harness import run


def answers() -> dict[str, dict[str, str]]:
    found = RIGHT | WRONG | {name: style.answer for name, style in STYLES.items()}
    for folder in map(Path, sys.argv[1:]):
        found[str(folder)] = {each.name: each.read_text("utf-8") for each in folder.glob("*.py")}
    return {
        name: FRESH | files
        for name, files in found.items()
        if MAIN in files and all(each.endswith(".py") and "/" not in each for each in files)
    }


def main(scratch: Path) -> None:
    ratios, seconds, same = [], [], 0
    with pages.chromium() as browser, lesson.opened(browser, lesson.built(scratch)) as page:
        for number, (name, files) in enumerate(answers().items()):
            folder = write(scratch / str(number), files)
            lesson.put(page, files)
            start = time.perf_counter()
            theirs = lesson.printed(run("maze", "check", folder).stdout)
            middle = time.perf_counter()
            lesson.check(page)
            seconds.append(time.perf_counter() - middle)
            ratios.append(seconds[-1] / (middle - start))
            ours = lesson.verdict(page)
            same += ours == theirs
            if ours != theirs:
                print(name, " ".join(theirs), " ".join(ours), sep="\n  ", flush=True)
    print(f"{same} of {len(ratios)} reports are the same.")
    print(f"The page takes {statistics.median(ratios):.1f} times as long as the command (median).")
    print(f"Seconds in the page: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
