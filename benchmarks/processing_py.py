"""Run the examples and the self-checking tests of a checkout of Processing.py, unchanged.

    python benchmarks/processing_py.py CHECKOUT OUT [examples] [interact] [tests] [--list FILE]...

CHECKOUT is a copy of github.com/jdf/processing.py; its sketches run in a scratch copy. Pictures and
contact sheets go to OUT. A list names one example a line, from the checkout's root; with none,
every example that needs no library and no network runs.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageDraw

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
from harness import Window, private_screen, run

DOWN = 8  # rows of a contact sheet
NEEDS_MORE = re.compile(rb"add_library|[\"']https?:")
LISTENS = re.compile(rb"\b(p?mouse[A-Z]|key(Pressed|Released|Typed|Code))")
# The tests that must fail, with words of our message; and those that print something else than OK.
MUST_FAIL = {
    "c_logical_and": "'and'",
    "c_logical_or": "'or'",
    "mixed_mode_error": "setup()",
    "mixed_smooth_error": "not both",
}
PRINTS = {
    "inherit_str": "cosmic\n12\n[12, 13]\n",
    "map": "50\n13\n",
    "pcore": "[ 1.0, 2.0, 3.0 ]\n<type 'processing.core.PFont'>\n",
    "pmatrixprint": "".join(
        " ".join(f" {int(row == col)}.0000" for col in range(4)) + "\n" for row in range(4)
    )
    + "\n",
    "primitives": "66.7\n",
}

Trial = Callable[[Path, Path, str], str]  # (sketch, picture, display) -> error text, or ""


def five_frames(sketch: Path, picture: Path, display: str) -> str:
    done = run("py5", sketch, "--frames", 5, "--seed", 1, "--save", picture, DISPLAY=display)
    return "" if done.returncode == 0 and picture.exists() else done.stderr or "no picture"


def mouse_and_keys(sketch: Path, picture: Path, display: str) -> str:
    window = Window(display, sketch, "--seed", 1)
    try:
        window.attach()
        time.sleep(1.5)
        left, top, right, bottom = window.box
        x, y = (right - left) / 2, (bottom - top) / 2
        window.click(x, y)
        window.xdotool("mousedown", 1)
        for step in range(1, 6):
            window.point(x + step * x / 10, y - step * y / 12)
            time.sleep(0.1)
        window.xdotool("mouseup", 1, "click", 3, "click", 4)
        window.key("a", "B", "1", "space", "Up", "Left", "Return", "BackSpace")
        time.sleep(1)
        window.screenshot().save(picture)
        window.key("Escape")
        return "" if window.process.wait(60) == 0 else "\n".join(window.lines)
    except (AssertionError, KeyError):  # the window went away
        return "\n".join(window.lines) or "no window"
    finally:
        window.close()


def self_check(test: Path, picture: Path, display: str) -> str:
    """Run one of Processing.py's tests, as a .pyde since it is Python 2.

    Some open files by their path from the checkout's root, so the data is copied to that path.
    """
    name = test.stem.removeprefix("test_")
    shutil.copytree(
        test.parent / "data", test.parent / "testing/resources/data", dirs_exist_ok=True
    )
    sketch = shutil.copy(test, test.with_suffix(".pyde"))
    done = run("py5", sketch, DISPLAY=display)
    if name in MUST_FAIL:
        passed = done.returncode == 1 and MUST_FAIL[name] in done.stderr
    else:
        passed = done.returncode == 0 and done.stdout == PRINTS.get(name, "OK\n")
    return "" if passed else done.stdout + done.stderr or "printed nothing"


def try_all(label: str, trial: Trial, sketches: list[Path], out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    pictures = [out / f"{label}-{i:03}-{sketch.stem}.png" for i, sketch in enumerate(sketches)]

    def attempt(sketch: Path, picture: Path) -> bool:
        picture.unlink(missing_ok=True)
        with private_screen("1400x1050") as screen:
            try:
                complaint = trial(sketch, picture, screen)
            except subprocess.TimeoutExpired:
                complaint = "timed out"
        if complaint:
            print(f"FAILED {sketch.parent.name}/{sketch.name}\n{complaint[-600:]}\n", flush=True)
        return not complaint

    with ThreadPoolExecutor(2) as pool:
        passed = sum(pool.map(attempt, sketches, pictures))
    print(f"{label}: {passed} of {len(sketches)}", flush=True)
    contact_sheets([picture for picture in pictures if picture.exists()], out / f"sheet-{label}")


def contact_sheets(
    pictures: list[Path], stem: Path, thumbnail: tuple[int, int] = (200, 130), across: int = 8
) -> None:
    wide, high = thumbnail[0] + 4, thumbnail[1] + 16
    for page, first in enumerate(range(0, len(pictures), across * DOWN), start=1):
        sheet = Image.new("RGB", (across * wide, DOWN * high), "lightyellow")
        for place, path in enumerate(pictures[first : first + across * DOWN]):
            x, y = place % across * wide, place // across * high
            with Image.open(path) as picture:
                picture.thumbnail(thumbnail)
                sheet.paste(picture, (x, y + 13))
            ImageDraw.Draw(sheet).text((x, y), path.stem.rpartition("-")[2], "black")
        sheet.save(f"{stem}-{page}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("parts", nargs="*", default=["examples", "interact", "tests"])
    parser.add_argument("--list", type=Path, action="append", default=[])
    asked = parser.parse_args()
    out = asked.out.absolute()
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for folder in ("mode/examples", "testing/resources"):
            shutil.copytree(asked.checkout / folder, root / folder)
        groups = {
            file.stem: [root / line for line in file.read_text(encoding="utf-8").splitlines()]
            for file in asked.list
        } or {
            "all": [
                s for s in sorted(root.rglob("*.pyde")) if not NEEDS_MORE.search(s.read_bytes())
            ]
        }
        for label, sketches in groups.items():
            if "examples" in asked.parts:
                try_all(label, five_frames, sketches, out)
            if "interact" in asked.parts:
                listening = [
                    sketch
                    for sketch in sketches
                    if any(
                        LISTENS.search(file.read_bytes()) for file in sketch.parent.glob("*.py*")
                    )
                ]
                try_all(f"{label}-with-input", mouse_and_keys, listening, out)
        if "tests" in asked.parts:
            try_all(
                "self-checks", self_check, sorted(root.glob("testing/resources/test_*.py")), out
            )


if __name__ == "__main__":
    main()
