"""The colours of astar.py, and the panel that explains them and gives the counts."""

from Replay import Replay

BACK, FLOOR, INK, FAINT = (24, 26, 34), (42, 46, 60), (238, 240, 246), (150, 157, 178)
OPEN, CLOSED, PATH = (28, 132, 80), (140, 46, 56), (255, 200, 70)
START, GOAL, BLOCK = (96, 190, 255), (232, 150, 255), (120, 127, 148)

PANEL = 240  # its width, in pixels
HELP = (
    ("click", "move the start"),
    ("right-click", "move the goal"),
    ("click an edge", "toggle a wall"),
    ("space", "pause"),
    ("n", "one step"),
    ("f", "finish"),
    ("r", "restart"),
    ("g", "next generator"),
    ("s", "next solver"),
)


def show_legend(replay: Replay, paused: bool) -> None:
    maze = replay.maze
    with pushMatrix():
        translate(width - PANEL, 0)
        noStroke()
        fill(*FLOOR)
        rect(0, 0, PANEL, height)
        textAlign(LEFT, CENTER)
        textSize(24)
        fill(*(PATH if replay.done else INK))
        text(headline(replay, paused), 20, 38)
        textSize(14)
        show_row(76, "generator", maze.algorithm or "from a file")
        show_row(98, "solver", replay.solver)
        show_row(120, "size", f"{maze.cols} x {maze.rows}")
        if replay.growing:
            show_row(160, "sets of cells", len(replay.sets))
            show_row(184, "inner walls", len(replay.walls))
        else:
            show_row(160, "open: to look at", len(replay.open), OPEN)
            show_row(184, "closed: looked at", len(replay.closed), CLOSED)
            show_row(208, "path", max(0, len(replay.path()) - 1), PATH)
            show_row(310, "g, top left", "moves made")
            show_row(332, "h, top right", "moves guessed")
            show_row(354, "f, centre", "g + h")
        show_row(244, "start", "{}, {}".format(*maze.start), START)
        goals = "{}, {}".format(*maze.goals[0]) if len(maze.goals) == 1 else len(maze.goals)
        show_row(268, "goal" if len(maze.goals) == 1 else "goals", goals, GOAL)
        for index, (action, effect) in enumerate(HELP):
            show_row(416 + 22 * index, action, effect)


def headline(replay: Replay, paused: bool) -> str:
    if replay.done:
        return replay.outcome.capitalize()
    if paused:
        return "Paused"
    return "Growing" if replay.growing else "Searching"


def show_row(y: int, name: str, value: object, colour: tuple[int, int, int] | None = None) -> None:
    if colour:
        fill(*colour)
        rect(20, y - 8, 16, 16, 8 if colour == START else 2)
    fill(*FAINT)
    textAlign(LEFT, CENTER)
    text(name, 44 if colour else 20, y)
    fill(*INK)
    textAlign(RIGHT, CENTER)
    text(str(value), PANEL - 20, y)
