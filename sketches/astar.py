"""Grow a maze by merging sets of cells, then watch A* search it.

In a cell, g (top left) counts the moves from the start, h (top right) guesses the moves still
to make, and f = g + h (centre). A* always goes on from the open cell with the lowest f.

Keys: space pauses, n makes one step, f finishes, r restarts, g and s change generator and solver.
Mouse: click a cell for the start, right-click or shift-click for the goal, an edge for a wall.
Try: set braid to 1 and compare the solvers. Wall the goal in. Set maze_file to a maze of yours.
"""

if __name__ == "__main__":  # an editor's Run button
    raise SystemExit(f'Run this sketch with:  py5 "{__file__}"')

from Legend import show_legend
from MazeView import MazeView
from Replay import Replay

from maze_generator import generate, load
from maze_generator.mazes import GENERATORS, SOLVERS, Step

cols = 15
rows = 12
generator = "kruskal"
solver = "astar"
braid = 0.0  # the chance, from 0 to 1, that a dead end is opened into a loop
maze_file = ""  # a maze to solve, as text or PNG, in place of a new one
steps = 0  # steps in each frame; 0 chooses a pace that suits the size of the maze

MAX_SIDE = 300  # beyond this, a cell is less than two pixels wide

replay: Replay
view: MazeView
paused = False
shift_held = False


def setup() -> None:
    size(1000, 620)
    pixelDensity(displayDensity())
    frameRate(30)
    if not isinstance(steps, int) or steps < 0:
        raise SystemExit(f"steps must be a whole number, 0 or more, not {steps}.")
    if solver not in SOLVERS:
        raise SystemExit(f"solver must be one of {', '.join(SOLVERS)}, not {solver}.")
    try:
        start()
    except OSError as error:
        raise SystemExit(f"Cannot read {maze_file}: {error.strerror}.") from None
    except ValueError as error:
        raise SystemExit(str(error)) from None


def start() -> None:
    """Make the whole maze at once, and keep its steps to show them one by one."""
    global replay, view
    growth: list[Step] = []
    if maze_file:
        maze = load(maze_file)
        check_size(maze.cols, maze.rows)
    else:
        check_size(cols, rows)
        maze = generate(cols, rows, generator, braid=braid, on_step=growth.append)
    replay = Replay(maze, growth, solver)
    view = MazeView(replay)


def check_size(across: int, down: int) -> None:
    if not all(isinstance(side, int) and 1 <= side <= MAX_SIDE for side in (across, down)):
        raise ValueError(f"This sketch shows 1 to {MAX_SIDE} cells a side, not {across} x {down}.")


def draw() -> None:
    if not paused:
        for _ in range(steps or 1 + replay.maze.cols * replay.maze.rows // 250):
            replay.step()
    view.show()
    show_legend(replay, paused)
    if paused or replay.done:
        noLoop()  # a key or the mouse wakes the sketch again


def after(name: str | None, names: tuple[str, ...]) -> str:
    """The next name in the list, and the first one after the last."""
    return names[(names.index(name) + 1) % len(names)] if name in names else names[0]


def keyPressed() -> None:
    global paused, generator, solver, maze_file, shift_held
    if keyCode == SHIFT:
        shift_held = True
    elif key == " ":
        paused = not paused
    elif key == "n":
        paused = True
        replay.step()
    elif key == "f":
        replay.finish()
    elif key == "r":
        paused = False
        if maze_file:
            replay.search(solver)
        else:
            start()
    elif key == "g":
        generator = after(replay.maze.algorithm, GENERATORS)
        maze_file = ""
        start()
    elif key == "s":
        solver = after(solver, SOLVERS)
        replay.search(solver)
    loop()


def keyReleased() -> None:
    global shift_held
    if keyCode == SHIFT:
        shift_held = False


def mousePressed() -> None:
    cell, beyond = view.pointed_at(mouseX, mouseY)
    if cell is None:
        return
    if mouseButton == RIGHT or shift_held:
        replay.maze.goals = cell
    elif beyond is not None:
        replay.maze.toggle_wall(cell, beyond)
    else:
        replay.maze.start = cell
    replay.search(solver)
    loop()


def mouseMoved() -> None:
    view.pointer = view.pointed_at(mouseX, mouseY)
    loop()
