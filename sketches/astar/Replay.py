"""What astar.py has shown so far: first the maze's growth, then the search, step by step."""

from collections import deque

from maze_generator import Maze, solve
from maze_generator.mazes import Step

Position = tuple[int, int]  # (col, row)
Wall = tuple[Position, Position]  # the two cells that it parts, the upper or left one first


def wall_between(a: Position, b: Position) -> Wall:
    return min(a, b), max(a, b)


class Replay:
    def __init__(self, maze: Maze, growth: list[Step], solver: str) -> None:
        self.maze = maze
        self.solver = solver
        self.cells = [(col, row) for row in range(maze.rows) for col in range(maze.cols)]
        self.walls = set(self.inner_walls())
        # Each cell starts in a set of its own. A set is named after one of its cells.
        self.set_of = {cell: cell for cell in self.cells}
        self.sets = {cell: [cell] for cell in self.cells}
        self.open: set[Position] = set()  # found, but not yet looked at
        self.closed: set[Position] = set()  # looked at
        self.found: dict[Position, Step] = {}  # for each cell: its g, its h, where it came from
        self.current: Position | None = None
        self.growing = True
        self.to_come = deque(growth)
        if not growth:
            self.search(solver)

    def inner_walls(self) -> list[Wall]:
        """Every place where a wall could stand."""
        return [
            ((col, row), other)
            for col, row in self.cells
            for other in ((col + 1, row), (col, row + 1))
            if other[0] < self.maze.cols and other[1] < self.maze.rows
        ]

    @property
    def done(self) -> bool:
        return not self.growing and not self.to_come

    def step(self) -> None:
        if self.growing and self.to_come:
            self.grow(self.to_come.popleft())
        elif self.growing:
            self.search(self.solver)
        elif self.to_come:
            self.spread()
            if self.done:
                print(f"{self.solver}: {self.outcome}, {len(self.closed)} closed")

    def finish(self) -> None:
        """Go to the end of the growth, or of the search."""
        while self.to_come:
            self.step()
        if self.growing:
            self.search(self.solver)

    def grow(self, step: Step) -> None:
        self.current = step.cell
        if step.kind == "clear":
            for a, b in self.walls:
                self.merge(a, b)
            self.walls.clear()
        elif step.kind == "carve" and step.other:
            self.walls.discard(wall_between(step.cell, step.other))
            self.merge(step.cell, step.other)
        elif step.kind == "build" and step.other:
            self.walls.add(wall_between(step.cell, step.other))

    def merge(self, a: Position, b: Position) -> None:
        """Union by size: the smaller set takes the name, and so the colour, of the bigger."""
        small, big = sorted((self.set_of[b], self.set_of[a]), key=lambda name: len(self.sets[name]))
        if small != big:
            for cell in self.sets.pop(small):
                self.set_of[cell] = big
                self.sets[big].append(cell)

    def search(self, solver: str) -> None:
        """Solve the finished maze as it now stands, and get ready to show how."""
        maze = self.maze
        self.solver, self.growing, self.current = solver, False, None
        self.walls = {(a, b) for a, b in self.inner_walls() if b not in maze.neighbours(a)}
        self.open, self.closed, self.found = set(), set(), {}
        self.to_come.clear()
        solution = solve(maze, solver, on_step=self.to_come.append)
        self.solved = solution is not None
        if solution:
            self.outcome = "1 move" if solution.moves == 1 else f"{solution.moves} moves"
        else:
            self.outcome = "lost in a loop" if solve(maze) else "no path"

    def spread(self) -> None:
        """Close one cell, and open the neighbours that it finds."""
        step = self.to_come.popleft()
        while True:
            if step.kind == "close":
                self.open.discard(step.cell)
                self.closed.add(step.cell)
                self.current = step.cell
            elif step.kind == "open":
                self.open.add(step.cell)
                self.found[step.cell] = step
            if not self.to_come or self.to_come[0].kind == "close":
                return
            step = self.to_come.popleft()

    def path(self) -> list[Position]:
        """The best way known to the current cell, backwards. A failed search has none."""
        path = []
        cell = None if self.growing or (self.done and not self.solved) else self.current
        while cell is not None:
            path.append(cell)
            cell = self.found[cell].other
        return path
