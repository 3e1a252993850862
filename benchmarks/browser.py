"""Compare pages with the window, on Processing.py's examples.

    python benchmarks/browser.py CHECKOUT OUT LIST

CHECKOUT is a copy of github.com/jdf/processing.py, and LIST names one example a line, from its
root. Each runs for five frames with the same seed, in the window and in its own page. The pictures
go to OUT, with contact sheets on which each window is on the left of its page.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from PIL import Image
from processing_py import contact_sheets, five_frames

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import pages
from harness import private_screen, run

ALIKE = 0.01  # the largest share of pixels that may differ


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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("checkout", "out", "listing"):
        parser.add_argument(name, type=Path)
    examples(**vars(parser.parse_args()))
