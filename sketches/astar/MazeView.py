"""How astar.py draws its maze, and what the mouse points at."""

from colorsys import hsv_to_rgb
from itertools import pairwise

from Legend import BACK, BLOCK, CLOSED, FLOOR, GOAL, INK, OPEN, PANEL, PATH, START
from Replay import Position, Replay, Wall, wall_between

MARGIN = 22  # in pixels
ROOM_FOR_NUMBERS = 36  # the smallest cell in which g, h and f can be read

Pointer = tuple[Position | None, Position | None]  # a cell, and the one beyond the nearby edge


def set_colour(name: Position) -> tuple[float, float, float]:
    """A colour for a set. The two odd factors keep the hues of neighbours far apart."""
    red, green, blue = hsv_to_rgb((name[0] * 0.618 + name[1] * 0.245) % 1, 0.6, 185)
    return red, green, blue


class MazeView:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.maze = maze = replay.maze
        across, down = width - PANEL - 2 * MARGIN, height - 2 * MARGIN
        self.w = max(2, min(across // maze.cols, down // maze.rows, 96))  # the side of a cell
        self.left = MARGIN + (across - self.w * maze.cols) // 2
        self.top = MARGIN + (down - self.w * maze.rows) // 2
        self.pointer: Pointer = (None, None)

    def at(self, col: float, row: float) -> tuple[int, int]:
        """The pixel of a cell's top left corner. Add 0.5 to both for its centre."""
        return self.left + int(col * self.w), self.top + int(row * self.w)

    def pointed_at(self, x: float, y: float) -> Pointer:
        across, down = (x - self.left) / self.w, (y - self.top) / self.w
        col, row = floor(across), floor(down)
        solid = self.maze.solid
        if (col, row) not in self.replay.set_of or (solid is not None and solid[row, col]):
            return None, None
        gap, beyond = min(
            (down - row, (col, row - 1)),
            (col + 1 - across, (col + 1, row)),
            (row + 1 - down, (col, row + 1)),
            (across - col, (col - 1, row)),
        )
        on_edge = gap < 0.2 and beyond in self.replay.set_of and solid is None
        return (col, row), beyond if on_edge else None

    def show(self) -> None:
        background(*BACK)
        self.show_cells()
        self.show_path()
        self.show_walls()
        self.show_ends()
        if self.w >= ROOM_FOR_NUMBERS:
            self.show_numbers()
        self.show_pointer()

    def show_cells(self) -> None:
        replay, solid = self.replay, self.maze.solid
        noStroke()
        fill(*FLOOR)
        rect(*self.at(0, 0), self.w * self.maze.cols, self.w * self.maze.rows)
        for col, row in replay.cells:
            if solid is not None and solid[row, col]:
                fill(*BLOCK)
            elif replay.growing and len(replay.sets[replay.set_of[col, row]]) > 1:
                fill(*set_colour(replay.set_of[col, row]))
            elif (col, row) in replay.closed:
                fill(*CLOSED)
            elif (col, row) in replay.open:
                fill(*OPEN)
            else:
                continue
            rect(*self.at(col, row), self.w, self.w)

    def show_path(self) -> None:
        stroke(*PATH)
        strokeWeight(max(2, self.w / 10))
        centres = [self.at(col + 0.5, row + 0.5) for col, row in self.replay.path()]
        for a, b in pairwise(centres):
            line(*a, *b)

    def show_walls(self) -> None:
        if self.maze.solid is None:
            stroke(*INK)
            strokeWeight(max(1, self.w // 16))
            for wall in self.replay.walls:
                self.show_wall(wall)
            noFill()
            rect(*self.at(0, 0), self.w * self.maze.cols, self.w * self.maze.rows)

    def show_wall(self, wall: Wall) -> None:
        (col, row), second = wall
        line(*self.at(*second), *self.at(col + 1, row + 1))

    def show_ends(self) -> None:
        noStroke()
        side = max(7, self.w * 0.5)
        fill(*GOAL)
        for col, row in self.maze.goals:
            x, y = self.at(col + 0.5, row + 0.5)
            rect(x - side / 2, y - side / 2, side, side)
        fill(*START)
        col, row = self.maze.start
        ellipse(*self.at(col + 0.5, row + 0.5), side, side)

    def show_numbers(self) -> None:
        path = set(self.replay.path())
        noStroke()
        textAlign(CENTER, CENTER)
        for (col, row), step in self.replay.found.items():
            x, y = self.at(col + 0.5, row + 0.5)
            is_end = step.h == 0 or step.g == 0
            if (col, row) in path and not is_end:
                fill(*PATH)
                ellipse(x, y, self.w * 0.48, self.w * 0.48)  # so that the line does not hide f
            fill(*(BACK if is_end or (col, row) in path else INK))
            textSize(self.w * (0.3 if step.f < 100 else 0.24))
            text(str(step.f), x, y)
            fill(*INK)
            textSize(self.w * 0.23)
            text(str(step.g), *self.at(col + 0.24, row + 0.17))
            text(str(step.h), *self.at(col + 0.76, row + 0.17))

    def show_pointer(self) -> None:
        """Show what a click would change."""
        cell, beyond = self.pointer
        stroke(*START)
        strokeWeight(max(1, self.w / 10 if beyond else self.w / 30))
        noFill()
        if cell and beyond:
            self.show_wall(wall_between(cell, beyond))
        elif cell:
            rect(*self.at(cell[0] + 0.1, cell[1] + 0.1), self.w * 0.8, self.w * 0.8)
