"""Play the game's page as a pupil does. Its clock runs only while the pupil waits."""

import io
from itertools import pairwise

import networkx as nx
import numpy as np
from PIL import Image
from playing import Seen, arrows_along

from maze_generator import Maze

HINT = (255, 120, 210)


def phone(width=390, height=664, density=3):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": density, "is_mobile": True, "has_touch": True}


DESKTOP = {"viewport": {"width": 1000, "height": 700}}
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

    def __init__(self, page, cols, rows):
        self.page, self.cols, self.rows = page, cols, rows
        self.screen = page.context.new_cdp_session(page)
        self.density = page.evaluate("devicePixelRatio")
        self.seen = None

    def wait(self, milliseconds=50):
        self.page.clock.run_for(milliseconds)

    def text(self, name):
        self.wait()
        return self.page.inner_text(f"#{name}")

    @property
    def moves(self):
        return int(self.text("moves"))

    @property
    def result(self):
        """The lines of the card that a win shows."""
        lines = self.text("card").splitlines()
        return list(filter(None, lines)) if self.page.is_visible("#card") else []

    def screenshot(self):
        """Once the arrow and the camera have come to rest."""
        self.wait(900)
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
            self.screen.send("Runtime.evaluate", _NEXT_FRAME)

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
        self.wait()


# The clock has replaced requestAnimationFrame, but an observer still answers at a true frame.
_NEXT_FRAME = {
    "expression": """new Promise((done) => {
      const observer = new ResizeObserver(() => done(observer.disconnect()));
      observer.observe(document.body);
    })""",
    "awaitPromise": True,
}
