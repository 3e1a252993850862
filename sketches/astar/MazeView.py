"""A tab of astar.py: draw the maze, and tell what the mouse points at."""

from colorsys import hsv_to_rgb
from itertools import pairwise

from FindPath import Position
from Growth import Growth
from Legend import BACK, BLOCK, CLOSED, FLOOR, GOAL, INK, OPEN, PANEL, PATH, START
from Solving import Solving

from maze_generator import Maze

MARGIN = 22  # in pixels


class MazeView:
    def __init__(self, maze: Maze) -> None:
        if max(maze.cols, maze.rows) > 300:  # a file may hold millions of cells
            raise ValueError(tr("300 cells a side at most.", "300 cases de côté au plus."))
        self.maze = maze
        across, down = width - PANEL - 2 * MARGIN, height - 2 * MARGIN
        self.w = max(2, min(across // maze.cols, down // maze.rows, 96))  # the side of a cell
        self.left = MARGIN + (across - self.w * maze.cols) // 2
        self.top = MARGIN + (down - self.w * maze.rows) // 2

    def at(self, x: float, y: float) -> tuple[int, int]:
        """The pixel of a cell's top left corner. Add 0.5 to both for its centre."""
        return self.left + int(x * self.w), self.top + int(y * self.w)

    def is_floor(self, x: int, y: int) -> bool:
        maze = self.maze
        is_inside = 0 <= x < maze.cols and 0 <= y < maze.rows
        return is_inside and (maze.solid is None or not maze.solid[y, x])

    def pointed_at(self) -> tuple[Position | None, Position | None]:
        """The cell under the mouse and, near an edge, the cell beyond it."""
        across, down = (mouseX - self.left) / self.w, (mouseY - self.top) / self.w
        x, y = floor(across), floor(down)
        gap, beyond = min(
            (down - y, (x, y - 1)),
            (x + 1 - across, (x + 1, y)),
            (y + 1 - down, (x, y + 1)),
            (across - x, (x - 1, y)),
        )
        on_edge = gap < 0.2 and self.is_floor(*beyond) and self.maze.solid is None
        return (x, y) if self.is_floor(x, y) else None, beyond if on_edge else None

    def show(self, stage: Growth | Solving) -> None:
        background(*BACK)
        noStroke()
        fill(*FLOOR)
        rect(*self.at(0, 0), self.w * self.maze.cols, self.w * self.maze.rows)
        if isinstance(stage, Growth):
            self.show_sets(stage)
        else:
            self.show_search(stage)
        self.show_walls(stage.maze)
        self.show_ends()
        if isinstance(stage, Solving) and self.w >= 36:  # any smaller, and nobody could read them
            self.show_numbers(stage)
        self.show_pointer()

    def show_sets(self, growth: Growth) -> None:
        for cell, its_set in growth.set_of.items():
            if len(its_set) > 1:
                x, y = its_set[0]  # the two odd factors keep the hues of neighbours far apart
                fill(*hsv_to_rgb((x * 0.618 + y * 0.245) % 1, 0.6, 185))
                square(*self.at(*cell), self.w)

    def show_search(self, search: Solving) -> None:
        for colour, cells in ((CLOSED, search.CloseSet), (OPEN, search.OpenSet)):
            fill(*colour)
            for cell in cells:
                square(*self.at(*cell), self.w)
        stroke(*PATH)
        strokeWeight(max(2, self.w / 10))
        for a, b in pairwise(self.at(x + 0.5, y + 0.5) for x, y in search.path()):
            line(*a, *b)

    def show_walls(self, maze: Maze) -> None:
        if maze.solid is not None:  # its walls are whole cells
            noStroke()
            fill(*BLOCK)
            for y, x in zip(*maze.solid.nonzero(), strict=True):
                square(*self.at(x, y), self.w)
            return
        stroke(*INK)
        strokeWeight(max(1, self.w // 16))
        for y, row in enumerate(maze.walls.tolist()):
            for x, walls in enumerate(row):  # a sum: top 1, right 2, bottom 4, left 8
                if walls & 1:
                    line(*self.at(x, y), *self.at(x + 1, y))
                if walls & 8:
                    line(*self.at(x, y), *self.at(x, y + 1))
        noFill()
        rect(*self.at(0, 0), self.w * maze.cols, self.w * maze.rows)

    def show_ends(self) -> None:
        noStroke()
        side = max(7, self.w / 2)
        fill(*GOAL)
        for x, y in self.maze.goals:
            left, top = self.at(x + 0.5, y + 0.5)
            square(left - side / 2, top - side / 2, side)
        fill(*START)
        x, y = self.maze.start
        circle(*self.at(x + 0.5, y + 0.5), side)

    def show_numbers(self, search: Solving) -> None:
        """Write the number that guides the solver: f, h, or the place in its queue or stack."""
        nodes = search.CloseSet | search.OpenSet
        numbers: dict[Position, float] = {cell: n for n, cell in enumerate(search.waiting(), 1)}
        textAlign(CENTER, CENTER)
        if search.solver == "greedy":
            numbers = {cell: node.h for cell, node in nodes.items()}
        elif search.solver == "astar":
            numbers = {cell: node.f for cell, node in nodes.items()}
            fill(*INK)
            textSize(self.w * 0.23)
            for (x, y), node in nodes.items():
                text(short(node.g), *self.at(x + 0.24, y + 0.17))
                text(short(node.h), *self.at(x + 0.76, y + 0.17))
        path, ends = set(search.path()), {self.maze.start, *self.maze.goals}
        for (x, y), number in numbers.items():
            if (x, y) in path and (x, y) not in ends:
                fill(*PATH)
                circle(*self.at(x + 0.5, y + 0.5), self.w * 0.48)  # or the line would hide it
            fill(*(BACK if (x, y) in path or (x, y) in ends else INK))
            textSize(self.w * (0.3 if len(short(number)) < 3 else 0.24))
            text(short(number), *self.at(x + 0.5, y + 0.5))

    def show_pointer(self) -> None:
        """Show what a click would change."""
        cell, beyond = self.pointed_at()
        stroke(*START)
        strokeWeight(max(1, self.w / 10 if beyond else self.w / 30))
        noFill()
        if cell and beyond:
            x, y = min(cell, beyond)
            line(*self.at(*max(cell, beyond)), *self.at(x + 1, y + 1))
        elif cell:
            square(*self.at(cell[0] + 0.1, cell[1] + 0.1), self.w * 0.8)


def short(number: float) -> str:
    """Round to one decimal, which is all that fits in a cell."""
    return f"{round(number, 1):g}".replace(".", tr(".", ","))
