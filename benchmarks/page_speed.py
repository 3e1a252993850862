"""Time pages in Chromium, in turns beside an earlier version and bare Pyodide.

    python benchmarks/page_speed.py start|frames EARLIER_CHECKOUT [--turns N]

All are served from this machine. A first visit has a new browser profile; the second reopens it.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserType, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
import pages
from harness import ROOT, SKETCHES, environment

from maze_generator.processing.hosts.browser.export.runtime import PACKAGES

FRAMES = 400
BARE = """<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
(await loadPyodide()).runPython("1");
window.readyAt = performance.now();
</script>"""
# A sketch is ready at its first frame, and a lesson once its editor is there.
STOPWATCH = """
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
  if (image.data.includes(255) && image.width == 610 && image.data[8 * 610 + 8] != 204) {
    window.readyAt ??= performance.now();
  }
  put.call(this, image, x, y);
};
new MutationObserver(() => {
  if (document.querySelector(".cm-content")) window.readyAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
TIMER = f"""
import time as _time
_draw, _times = draw, []
def draw():
    _draw()
    _times.append(_time.perf_counter())
    if frameCount == {FRAMES}:
        print(({FRAMES} - 100) / (_times[-1] - _times[99]))
"""
RUNS = {"unthrottled": ["--set", "frameRate=1000"], "at 30, with the panel": ["--inspect"]}


def export(checkout: Path, folder: Path, command: str, *arguments: object) -> None:
    words = [sys.executable, "-P", "-c", f"from maze_generator.cli.{command} import main; main()"]
    variables = environment(PYTHONPATH=checkout)
    subprocess.run([*words, *map(str, arguments)], cwd=folder, env=variables, check=True)


def visits(chromium: BrowserType, address: str) -> Iterator[float]:
    """Seconds until the page is ready, at a first visit and at a second."""
    with tempfile.TemporaryDirectory() as profile:
        for _ in range(2):
            how = {"executable_path": shutil.which("chromium"), "args": pages.OFFLINE}
            with chromium.launch_persistent_context(profile, **how, **pages.LAPTOP) as browser:
                tab = browser.new_page()
                tab.wait_for_timeout(1000)  # for the browser's own start
                tab.add_init_script(STOPWATCH)
                tab.goto(address)
                ready = tab.wait_for_function("window.readyAt", timeout=pages.PATIENCE, polling=200)
                yield ready.json_value() / 1000
                tab.wait_for_timeout(2000)


def start(versions: dict[str, Path], folder: Path, turns: int) -> None:
    (folder / "bare.html").write_text(BARE, encoding="utf-8")
    shutil.copytree(PACKAGES["pyodide"].folder, folder / "pyodide")
    for name, checkout in versions.items():
        export(
            checkout, folder, "py5", SKETCHES / "maze_generator.py", "--web", f"maze-{name}.html"
        )
        export(checkout, folder, "maze", "course", "--web", f"lesson-{name}.html")
    times = defaultdict(list)
    with pages.served(folder) as site, sync_playwright() as playwright:
        for _ in range(turns):
            for page in sorted(folder.glob("*.html")):
                for visit, seconds in enumerate(visits(playwright.chromium, site + page.name), 1):
                    times[page.name, visit].append(seconds)
    for (name, visit), found in times.items():
        ratio, size = median_ratio(found, times["bare.html", visit]), (folder / name).stat().st_size
        print(
            f"{name:20} visit {visit}: {statistics.median(found):5.2f} s,",
            f"{ratio:.2f}× bare Pyodide, {size / 1e6:.2f} MB",
        )


def frames(versions: dict[str, Path], folder: Path, turns: int) -> None:
    for tab in ("Cell.py", "Pile.py"):
        shutil.copy(SKETCHES / tab, folder)
    text = (SKETCHES / "maze_generator.py").read_text(encoding="utf-8")
    (folder / "timed.py").write_text(text + TIMER, encoding="utf-8")
    with pages.chromium() as browser:
        for title, more in RUNS.items():
            options, rates = ["--set", "w=10", "--seed", 1, "--frames", FRAMES], defaultdict(list)
            for name, checkout in versions.items():
                export(
                    checkout, folder, "py5", "timed.py", *options, *more, "--web", f"{name}.html"
                )
            for name in [*versions] * turns:
                with pages.opened(browser, folder / f"{name}.html", pages.LAPTOP) as page:
                    pages.wait_for_state(page, "ended")
                    rates[name].append(float(page.text_content("#output")))
            medians = (f"{name} {statistics.median(found):.1f}" for name, found in rates.items())
            gain = median_ratio(rates["now"], rates["earlier"])
            print(f"w = 10, {title}: {', '.join(medians)} frames a second, {gain:.2f}×")


def median_ratio(ours: list[float], theirs: list[float]) -> float:
    return statistics.median(a / b for a, b in zip(ours, theirs, strict=True))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["start", "frames"])
    parser.add_argument("earlier", type=Path)
    parser.add_argument("--turns", type=int, default=5)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        both = {"earlier": asked.earlier.absolute(), "now": ROOT}
        {"start": start, "frames": frames}[asked.part](both, Path(scratch), asked.turns)
