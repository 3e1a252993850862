"""A tab of astar.py: draw the maze, and tell what the mouse points at."""

from collections.abc import Mapping
from colorsys import hsv_to_rgb

from FindPath import Position
from Growth import Growth
from Legend import BACK, BLOCK, CLOSED, FLOOR, GOAL, INK, OPEN, PANEL, PATH, START
from Solving import Solving

from maze_generator import Maze

Colour = tuple[float, float, float]

MARGIN, LARGEST_CELL = 22, 96  # in pixels


class MazeView:
    def __init__(self, maze: Maze) -> None:
        across = 2 * maze.rows if maze.shape == "circle" else maze.cols  # its rows are rings
        if max(across, maze.rows) > 300:  # a file may hold millions of cells
            raise ValueError(tr("300 cells a side at most.", "300 cases de côté au plus."))
        self.maze = maze
        self.show_maze(maze, {}, [])

    def pointed_at(self) -> tuple[Position | None, Position | None]:
        """The cell under the mouse and, near an edge, the cell beyond it."""
        cell, solid = self.drawn.cell_at(mouseX, mouseY), self.maze.solid
        if solid is None:
            return cell, self.drawn.beyond(mouseX, mouseY)
        return cell if cell and not solid[cell[1], cell[0]] else None, None

    def show(self, stage: Growth | Solving) -> None:
        background(*BACK)
        if isinstance(stage, Growth):
            joined = {cell: hue_of(its) for cell, its in stage.set_of.items() if len(its) > 1}
            self.show_maze(stage.maze, joined, [])
        else:
            fills = dict.fromkeys(stage.CloseSet, CLOSED) | dict.fromkeys(stage.OpenSet, OPEN)
            self.show_maze(stage.maze, fills, stage.path())
            if self.w >= 36:  # any smaller, and nobody could read them
                self.show_numbers(stage)
        self.show_pointer()

    def show_maze(self, maze: Maze, fills: Mapping[Position, Colour], path: list[Position]) -> None:
        wall = INK if maze.solid is None else BLOCK
        colours = {"floor": FLOOR, "wall": wall, "path": PATH, "start": START, "goal": GOAL}
        box = MARGIN, MARGIN, width - PANEL - 2 * MARGIN, height - 2 * MARGIN
        self.drawn = maze.draw(*box, path=path, fills=fills, colours=colours, largest=LARGEST_CELL)
        self.w = self.drawn.w  # from one cell to the next, in pixels

    def show_numbers(self, search: Solving) -> None:
        """Write the number that guides the solver: f, h, or the place in its queue or stack."""
        nodes, w = search.CloseSet | search.OpenSet, self.w
        numbers: dict[Position, float] = {cell: n for n, cell in enumerate(search.waiting(), 1)}
        noStroke()
        textAlign(CENTER, CENTER)
        if search.solver == "greedy":
            numbers = {cell: node.h for cell, node in nodes.items()}
        elif search.solver == "astar":
            numbers = {cell: node.f for cell, node in nodes.items()}
            fill(*INK)
            scale = w if self.maze.shape == "square" else 0.85 * w  # other corners have less room
            textSize(scale * 0.23)
            for cell, node in nodes.items():
                x, y = self.drawn.centre(cell)
                text(short(node.g), x - 0.26 * scale, y - 0.33 * scale)
                text(short(node.h), x + 0.26 * scale, y - 0.33 * scale)
        path, ends = set(search.path()), {self.maze.start, *self.maze.goals}
        for cell, number in numbers.items():
            if cell in path and cell not in ends:
                fill(*PATH)
                circle(*self.drawn.centre(cell), w * 0.48)  # or the line would hide it
            fill(*(BACK if cell in path or cell in ends else INK))
            textSize(w * (0.3 if len(short(number)) < 3 else 0.24))
            text(short(number), *self.drawn.centre(cell))

    def show_pointer(self) -> None:
        """Show what a click would change."""
        cell, beyond = self.pointed_at()
        stroke(*START)
        strokeWeight(max(1, self.w / 10 if beyond else self.w / 30))
        noFill()
        if cell and beyond:
            for ends in self.drawn.between(cell, beyond):
                line(*ends)
        elif cell:
            middle_x, middle_y = self.drawn.centre(cell)
            with beginClosedShape():
                for x, y in self.drawn.outline(cell):
                    vertex(lerp(middle_x, x, 0.8), lerp(middle_y, y, 0.8))


def hue_of(cells: list[Position]) -> Colour:
    """The colour of a set. The two odd factors keep the hues of neighbours far apart."""
    x, y = cells[0]
    return hsv_to_rgb((x * 0.618 + y * 0.245) % 1, 0.6, 185)


def short(number: float) -> str:
    """Round to one decimal, which is all that fits in a cell."""
    return f"{round(number, 1):g}".replace(".", tr(".", ","))
