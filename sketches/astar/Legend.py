"""A tab of astar.py: the colours, and the column that explains them and gives the counts."""

from Growth import Growth
from Solving import Solving

from maze_generator import Maze

BACK, FLOOR, INK, FAINT = (24, 26, 34), (42, 46, 60), (238, 240, 246), (150, 157, 178)
OPEN, CLOSED, PATH = (28, 132, 80), (140, 46, 56), (255, 200, 70)
START, GOAL, BLOCK = (96, 190, 255), (232, 150, 255), (120, 127, 148)

PANEL = 240  # its width, in pixels
GUESSED = tr("moves guessed", "distance estimée")
NUMBERS = {  # what each solver writes in the cells
    "astar": {
        tr("g, top left", "g, à gauche"): tr("moves made", "distance parcourue"),
        tr("h, top right", "h, à droite"): GUESSED,
        tr("f, centre", "f, au centre"): "g + h",
    },
    "greedy": {"h": GUESSED},
    "bfs": {tr("the queue", "la file"): tr("first in, first out", "le plus ancien sort")},
    "dfs": {tr("the stack", "la pile"): tr("last in, first out", "le plus récent sort")},
}
KEYS = {
    tr("click", "clic"): tr("move the start", "placer le départ"),
    tr("right-click", "clic droit"): tr("move the goal", "placer l'arrivée"),
    tr("click an edge", "clic sur un bord"): tr("toggle a wall", "mur ou passage"),
    tr("space", "espace"): "pause",
    "n": tr("one frame", "une image"),
    "f": tr("finish", "terminer"),
    "r": tr("restart", "recommencer"),
    "g": tr("next generator", "générateur suivant"),
    "s": tr("next solver", "solveur suivant"),
    "c": tr("next shape of cell", "forme de case suivante"),
}


def show_legend(stage: Growth | Solving, maze: Maze, solver: str) -> None:
    with pushMatrix():
        translate(width - PANEL, 0)
        noStroke()
        fill(*FLOOR)
        rect(0, 0, PANEL, height)
        if isinstance(stage, Growth):
            show_title(tr("Growing", "Construction"), INK)
            show_row(160, tr("sets of cells", "ensembles de cases"), stage.sets)
        else:
            show_search(stage)
        origin = maze.algorithm or tr("from a file", "un fichier")
        show_row(76, tr("generator", "générateur"), origin)
        show_row(98, tr("solver", "solveur"), solver)
        rings = tr(f"{maze.rows} rings", f"{maze.rows} anneaux")
        extent = rings if maze.shape == "circle" else f"{maze.cols} x {maze.rows}"
        show_row(120, tr("size", "taille"), extent)
        show_row(244, tr("start", "départ"), maze.start, START)
        if len(maze.goals) == 1:
            show_row(268, tr("goal", "arrivée"), maze.goals[0], GOAL)
        else:
            show_row(268, tr("goals", "arrivées"), len(maze.goals), GOAL)
        show_table(408, KEYS)


def show_search(search: Solving) -> None:
    title = search.outcome.capitalize() or tr("Searching", "Recherche")
    show_title(title, PATH if search.done else INK)
    show_row(160, tr("open: to look at", "ouvertes : à examiner"), len(search.OpenSet), OPEN)
    show_row(184, tr("closed: looked at", "fermées : examinées"), len(search.CloseSet), CLOSED)
    show_row(208, tr("path", "chemin"), max(0, len(search.path()) - 1), PATH)
    show_table(310, NUMBERS.get(search.solver, {}))
    waiting = search.waiting()
    textAlign(CENTER, CENTER)
    textSize(12)
    for place, (x, y) in enumerate(waiting[:12]):  # three lines of four
        left, top = 20 + 51 * (place % 4), 324 + 24 * (place // 4)
        fill(*OPEN)
        rect(left, top, 47, 20, 3)
        fill(*INK)
        text("..." if place == 11 and len(waiting) > 12 else f"{x}, {y}", left + 24, top + 10)
    textSize(14)


def show_title(title: str, colour: tuple[int, int, int]) -> None:
    fill(*colour)
    textAlign(LEFT, CENTER)
    textSize(22)
    text(title, 20, 38)
    textSize(14)


def show_table(top: int, rows: dict[str, str]) -> None:
    for place, (name, value) in enumerate(rows.items()):
        show_row(top + 21 * place, name, value)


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
