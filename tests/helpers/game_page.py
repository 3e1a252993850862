"""Play the game's page as a pupil does. Its clock runs only while the pupil waits."""

import io
from itertools import pairwise

import networkx as nx
import numpy as np
from PIL import Image
from playing import Seen, arrows_along

from maze_generator import Maze

HINT = (255, 120, 210)

# The page's time and frames. Playwright's own clock needs a task for each frame, which is slow.
CLOCK = """{
  let now = 0;
  const waiting = [], requestFrame = requestAnimationFrame;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.realFrame = () => new Promise((done) => requestFrame(() => setTimeout(done)));
  window.letPass = (milliseconds, period) => {
    for (const end = now + milliseconds; now < end; ) {
      now = Math.min(now + period, end);
      for (const callback of waiting.splice(0)) callback(now);
    }
  };
}"""


def phone(width=390, height=664, density=2):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": density, "is_mobile": True, "has_touch": True}


DESKTOP = {"viewport": {"width": 1000, "height": 700}}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
PHONE, TABLET, ON_ITS_SIDE = phone(), phone(768, 1024, 1), phone(568, 230, 2)


def corridors(cols, rows, *lines):
    """Corridors along these lines, amid bare floor. The first goes from start to exit."""
    maze = Maze(np.full((rows, cols), 15))
    for line in lines:
        for corner, following in pairwise(line):
            count = np.abs(np.subtract(corner, following)).sum() + 1
            cells = map(tuple, np.linspace(corner, following, count).round().astype(int).tolist())
            for passage in pairwise(cells):
                maze.toggle_wall(*passage)
    unused = {(col, row) for row, col in np.argwhere(maze.walls == 15).tolist()}
    for passage in nx.grid_2d_graph(cols, rows).subgraph(unused).edges:
        maze.toggle_wall(*passage)
    maze.start, maze.goals = lines[0][0], [lines[0][-1]]
    return maze


class Pupil:
    """Points are in CSS pixels."""

    def __init__(self, page, file, maze):
        self.page, self.file, self.cols, self.rows = page, file, maze.cols, maze.rows
        self.screen = page.context.new_cdp_session(page)
        self.density = page.evaluate("devicePixelRatio")
        self.seen = None
        self._await_start()

    def _await_start(self):
        self.page.wait_for_selector("#hint[title]", state="attached")
        self.wait()

    def _run(self, script):
        answer = self.screen.send("Runtime.evaluate", {"expression": script, "awaitPromise": True})
        assert "exceptionDetails" not in answer, answer["result"]

    def wait(self, milliseconds=50):
        self._run(f"letPass({milliseconds}, 16)")

    def skip(self, milliseconds):
        """Let a long time pass in a single frame."""
        self._run(f"letPass({milliseconds}, Infinity)")

    def settle(self):
        """Wait for the browser's layout, then for the arrow and the camera to come to rest."""
        self._run("letPass(50, 16); realFrame().then(() => letPass(900, 50))")

    def text(self, name):
        self.wait()
        return self.page.inner_text(f"#{name}")

    @property
    def moves(self):
        return int(self.text("moves"))

    @property
    def result(self):
        """The lines of the card that a win shows, under its heading."""
        lines = self.text("card").splitlines()
        return list(filter(None, lines))[1:] if self.page.is_visible("#card") else []

    @property
    def games(self):
        """The lines of the list of games."""
        self.wait()
        return self.page.locator("#games option").all_text_contents()

    def choose(self, line):
        self.wait()
        self.page.select_option("#games", label=line)
        self.wait()

    def screenshot(self):
        self.settle()
        return Image.open(io.BytesIO(self.page.screenshot()))

    def look(self):
        self.seen = Seen(self.screenshot(), self.cols, self.rows)
        return self.seen

    def at(self, cell):
        """Where a cell was at the last look."""
        return np.divide((self.seen or self.look()).centre(cell), self.density)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.wait()

    def walk(self, path):
        self.press(*(f"Arrow{arrow}" for arrow in arrows_along(path)))

    def push(self, name):
        """Tap a button, or click it where there is no touch screen."""
        self.wait()
        box = self.page.get_by_role("button", name=name, exact=True).bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        has_touch = self.page.evaluate("navigator.maxTouchPoints")
        (self.page.touchscreen.tap if has_touch else self.page.mouse.click)(*middle)
        self.wait()

    def touch(self, kind, *fingers):
        points = [{"x": float(x), "y": float(y), "id": n} for n, (x, y) in enumerate(fingers)]
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if kind == "touchMove":  # Chromium keeps it for its next frame, which this waits for
            self._run("realFrame()")

    def stroke(self, points, pause=16):
        """Land on the first point, go through the others, and lift."""
        for number, point in enumerate(points):
            self.touch("touchMove" if number else "touchStart", point)
            self.wait(pause)
        self.touch("touchEnd")

    def swipe(self, start, by):
        self.stroke(np.linspace(start, np.add(start, by), 7))

    def reload(self):
        self.page.reload()
        self._await_start()

    def leave(self):
        """Release the keys and the mouse, and erase the saved games, for the tab's next test."""
        self.page.keyboard.up("ArrowRight")
        self.page.mouse.up()
        self.wait()
        self._run("try { localStorage.clear() } catch {}")
        self.screen.detach()
