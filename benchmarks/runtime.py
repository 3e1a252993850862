"""The `py5` command against stock py5, on the same sketches in the same run.

    python benchmarks/runtime.py [first-frame] [maze] [moving] [memory]

ROUNDS, in the environment, sets the number of turns of each frame rate (3).
Each sketch is written once, in the names that both know; for stock py5, `py5.` is put before each.
"""

import ast
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from pyvirtualdisplay import Display

PY5 = str(Path(sysconfig.get_path("scripts")) / "py5")
SKETCHES = Path(__file__).resolve().parent.parent / "sketches"
ROUNDS = int(os.environ.get("ROUNDS", "3"))
SECONDS = 4

SPELLINGS = {
    "frameRate": "frame_rate",
    "frameCount": "frame_count",
    "noStroke": "no_stroke",
    "pushMatrix": "push_matrix",
    "popMatrix": "pop_matrix",
    **{name: name for name in "size background stroke fill line rect ellipse text".split()},
    **{name: name for name in "translate rotate random width height P3D box".split()},
}

# Wraps draw(): after a warm-up it counts frames for some seconds, prints their rate, and leaves.
STOPWATCH = f"""
import os, time
plain_draw, began, frames = draw, None, 0
def draw():
    global began, frames, counted_from
    if began is None:
        frameRate(100000)
    plain_draw()
    now = time.perf_counter()
    began = began or now
    if now - began < 2 or frameCount < 4:
        counted_from = now
        return
    frames += 1
    if now - counted_from > {SECONDS}:
        print(frames / (now - counted_from), flush=True)
        os._exit(0)
"""

SETUP = "def setup():\n    size(610, 410{renderer})\n"
MOVING = {
    "2,000 moving lines": """
    background(51)
    stroke(255)
    for i in range(2000):
        x, y = (i * 37 + frameCount) % 600, i * 91 % 400
        line(x, y, x + 6, y)
""",
    "2,000 squares in new colours": """
    background(51)
    noStroke()
    for i in range(2000):
        fill((i + frameCount) % 255, i * 7 % 255, frameCount % 255)
        rect(i % 60 * 10, i // 60 * 10, 9, 9)
""",
    "500 turning shapes": """
    background(51)
    for i in range(500):
        pushMatrix()
        translate(i % 25 * 24, i // 25 * 20)
        rotate((frameCount + i) / 20)
        rect(0, 0, 9, 9)
        popMatrix()
""",
    "500 random circles, no background": """
    for i in range(500):
        fill(random(255), 100)
        ellipse(random(width), random(height), 8, 8)
""",
    "500 texts": """
    background(51)
    for i in range(500):
        text("abc", i % 25 * 24, i // 25 * 20)
""",
    "one ball": """
    background(51)
    ellipse(frameCount % 600, 200, 30, 30)
""",
    "300 boxes in P3D": """
    background(51)
    for i in range(300):
        pushMatrix()
        translate(i % 20 * 30, i // 20 * 25)
        box(5)
        popMatrix()
""",
}


class ForStockPy5(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in SPELLINGS:
            return node
        return ast.Attribute(ast.Name("py5", ast.Load()), SPELLINGS[node.id], ast.Load())


def maze(w: int) -> str:
    """The shipped sketch and its tabs as one file. It starts again where it would end."""
    lines: list[ast.stmt] = []
    for name in ("Cell", "Pile", "maze_generator"):
        tree = ast.parse((SKETCHES / f"{name}.py").read_bytes())
        imports_tab = ("from Cell", "from Pile", "if __name__", "def keyPressed")
        lines += (line for line in tree.body if not ast.unparse(line).startswith(imports_tab))
    return ast.unparse(ast.Module(lines, [])).replace("noLoop()", "start()") + f"\nw = {w}\n"


def commands(source: str, folder: Path) -> tuple[list[str], list[str]]:
    """How to run `source` on stock py5, and with our command."""
    stock = ast.unparse(ForStockPy5().visit(ast.parse(source)))
    (folder / "stock.py").write_text(f"import py5\n{stock}\npy5.run_sketch()\n", encoding="utf-8")
    (folder / "ours.py").write_text(source, encoding="utf-8")
    return [sys.executable, str(folder / "stock.py")], [PY5, str(folder / "ours.py")]


def printed(command: list[str]) -> list[float]:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600, check=True)
    return [float(word) for word in done.stdout.split()]


def show(label: str, stock: float, ours: float, unit: str) -> None:
    print(
        f"{label:36}stock {stock:8.2f}   ours {ours:8.2f} {unit:9}{ours / stock:6.2f}×", flush=True
    )


def compare(label: str, source: str) -> None:
    """Frames a second: the median of a few turns each."""
    with tempfile.TemporaryDirectory() as folder:
        both = commands(source, Path(folder))
        turns = [[printed(command)[0] for command in both] for _ in range(ROUNDS)]
    stock, ours = map(statistics.median, zip(*turns, strict=True))
    show(label, stock, ours, "frames/s")


def first_frame() -> None:
    """Our command on the shipped sketch, against the barest script on stock py5."""
    report = """
import os, time
def draw():
    {}
    print(time.time(), flush=True)
    os._exit(0)
"""

    def delay(command: list[str]) -> float:
        began = time.time()
        return printed(command)[0] - began

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        bare, _ = commands(SETUP.format(renderer="") + report.format("background(51)"), folder)
        subprocess.run([PY5, "--copy", "maze_generator", scratch], check=True, capture_output=True)
        with (folder / "maze_generator.py").open("a", encoding="utf-8") as sketch:
            sketch.write("plain_draw = draw\n" + report.format("plain_draw()"))
        turns = [(delay(bare), delay([PY5, str(folder / "maze_generator.py")])) for _ in range(7)]
    stock, ours = map(statistics.median, zip(*turns, strict=True))
    show("first frame", stock, ours, "s")


def mazes() -> None:
    for w in (40, 10, 5, 2):
        compare(f"the course's maze, w = {w}", maze(w) + STOPWATCH)


def moving() -> None:
    for label, body in MOVING.items():
        setup = SETUP.format(renderer=", P3D" if "P3D" in label else "")
        compare(label, f"{setup}def draw():{body}{STOPWATCH}")


def memory() -> None:
    """Resident memory over 10,000 frames of a maze, with a colour that is new in each frame."""
    probe = """
import os, psutil
plain_draw = draw
def draw():
    frameRate(100000)
    plain_draw()
    fill(frameCount % 251, frameCount % 241, 0)
    rect(600, 400, 5, 5)
    if frameCount % 2000 == 0:
        print(psutil.Process().memory_info().rss / 1e6, flush=True)
    if frameCount == 12000:
        os._exit(0)
"""
    with tempfile.TemporaryDirectory() as folder:
        stock, ours = map(printed, commands(maze(40) + probe, Path(folder)))
    show("memory at frame 2,000", stock[0], ours[0], "MB")
    show("memory at frame 12,000", stock[-1], ours[-1], "MB")


PARTS = {"first-frame": first_frame, "maze": mazes, "moving": moving, "memory": memory}

if __name__ == "__main__":
    with Display(size=(1280, 1024), extra_args=["-noreset"]):
        for part in sys.argv[1:] or PARTS:
            PARTS[part]()
