"""Compare pages with the window, on Processing.py's examples; and time the course's maze in a page.

    python benchmarks/browser.py speed
    python benchmarks/browser.py examples CHECKOUT OUT LIST

CHECKOUT is a copy of github.com/jdf/processing.py, and LIST names one example a line, from its
root. Each runs for five frames with the same seed, in the window and in its own page. The pictures
go to OUT, with contact sheets on which each window is on the left of its page.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from processing_py import contact_sheets, five_frames

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import pages
from harness import SKETCHES, private_screen, run

ALIKE = 0.01  # the largest share of pixels that may differ
FRAMES = 600
TIMER = """
import time as _time
_draw, _times = draw, []
def draw():
    _draw()
    _times.append(_time.perf_counter())
    if frameCount == {frames}:
        print(({frames} - 100) / (_times[-1] - _times[99]))
"""


def compare(browser, sketch: Path, stem: Path, display: str) -> float | str:
    """The share of the pixels that differ, or why the page did not run."""
    page, in_window = stem.with_name("page.html"), stem.with_suffix(".window.png")
    if not in_window.exists() and (complaint := five_frames(sketch, in_window, display)):
        return f"the window: {complaint}"
    if (done := run("py5", sketch, "--frames", 5, "--seed", 1, "--web", page)).returncode:
        return done.stderr.splitlines()[0]
    with pages.opened(browser, page) as tab:
        if pages.wait_for_state(tab, "ended", "failed") == "failed":
            return tab.text_content("#failure")
        ours = pages.picture(tab)
    theirs = Image.open(in_window).convert("RGB")
    pair = Image.new("RGB", (theirs.width + 8 + ours.width, theirs.height), "red")
    pair.paste(theirs)
    pair.paste(ours, (theirs.width + 8, 0))
    pair.save(stem.with_suffix(".png"))
    return pages.difference(theirs, ours)


def examples(checkout: Path, out: Path, listing: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    names, shares = listing.read_text(encoding="utf-8").splitlines(), {}
    with (
        tempfile.TemporaryDirectory() as scratch,
        private_screen("1400x1050") as display,
        pages.chromium() as browser,
    ):
        shutil.copytree(checkout / "mode/examples", Path(scratch, "mode/examples"))
        for number, name in enumerate(names):
            sketch = Path(scratch, name)
            stem = out.absolute() / f"{number:03}-{sketch.stem}"
            found = compare(browser, sketch, stem, display)
            print(stem.name, found if isinstance(found, str) else f"{found:.2%}", flush=True)
            if not isinstance(found, str):
                shares[stem] = found
    alike = sum(share <= ALIKE for share in shares.values())
    print(f"Of {len(names)}, {len(shares)} run, and {alike} differ by {ALIKE:.0%} at most.")
    print(f"Median difference: {statistics.median(shares.values()):.2%}")
    pairs = [stem.with_suffix(".png") for stem in shares]
    contact_sheets(pairs, out / "sheet", thumbnail=(400, 130), across=4)


def speed() -> None:
    """Frames a second at w = 10, at the sketch's own rate and with no limit."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        private_screen() as display,
        pages.chromium() as browser,
    ):
        for tab in ("Cell.py", "Pile.py"):
            shutil.copy(SKETCHES / tab, scratch)
        sketch, page = Path(scratch, "timed.py"), Path(scratch, "timed.html")
        text = (SKETCHES / "maze_generator.py").read_text(encoding="utf-8")
        sketch.write_text(text + TIMER.format(frames=FRAMES), encoding="utf-8")
        for more in ([], ["--inspect"], ["--set", "frameRate=1000"]):
            options = [sketch, "--set", "w=10", "--seed", 1, "--frames", FRAMES, *more]
            in_window = float(run("py5", *options, DISPLAY=display).stdout)
            run("py5", *options, "--web", page)
            began = time.perf_counter()
            with pages.opened(browser, page) as tab:
                pages.wait_for_state(tab, "running")
                start = time.perf_counter() - began
                pages.wait_for_state(tab, "ended")
                rate, began = float(tab.text_content("#output")), time.perf_counter()
                tab.click("#run")
                pages.wait_for_state(tab, "running")
                again = time.perf_counter() - began
            print(
                f"{' '.join(more):22} page {rate:.1f}, window {in_window:.1f} frames a second:",
                f"{rate / in_window:.2f}×. It starts in {start:.1f} s, and again in {again:.1f} s",
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["speed", "examples"])
    parser.add_argument("paths", nargs="*", type=Path)
    asked = parser.parse_args()
    {"speed": speed, "examples": examples}[asked.part](*asked.paths)
