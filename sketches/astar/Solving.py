"""A tab of astar.py: one search, step by step. The other solvers fill the same two sets as A*."""

from collections.abc import Iterator
from warnings import catch_warnings

from FindPath import AStar, Node, Position

from maze_generator import Maze, solve
from maze_generator.mazes import Step


class Solving(AStar):
    def __init__(self, maze: Maze, solver: str) -> None:
        super().__init__(maze)
        self.solver = solver
        self.done = False
        self.outcome = ""
        self.to_come = self.run()
        self.step()

    def step(self) -> None:
        """Close one cell, and open the neighbours that it finds."""
        next(self.to_come, None)

    def run(self) -> Iterator[None]:
        yield from self.findPath() if self.solver == "astar" else self.replay()
        self.done = True
        if path := self.path():
            moves = len(path) - 1
            english = "1 move" if moves == 1 else f"{moves} moves"
            french = f"{moves} déplacements" if moves > 1 else f"{moves} déplacement"
            self.outcome = tr(english, french)
        elif self.solver == "wall-follower" and solve(self.maze):
            self.outcome = tr("lost in a loop", "tourne en rond")
        else:
            self.outcome = tr("no path", "aucun chemin")
        name, outcome, closed = self.solver, self.outcome, len(self.CloseSet)
        print(tr(f"{name}: {outcome}, {closed} closed", f"{name} : {outcome}, fermées : {closed}"))

    def replay(self) -> Iterator[None]:
        """Let the library solve the maze, then go through what it did."""
        steps: list[Step] = []
        with catch_warnings(action="ignore"):  # run() itself reports a lost wall follower
            solve(self.maze, self.solver, on_step=steps.append)
        for step in steps:
            if step.kind == "open":
                self.OpenSet[step.cell] = Node(step.cell, step.g, step.h, step.other)
            elif step.kind == "close":
                yield
                if step.cell in self.OpenSet:  # the wall follower also goes back over closed cells
                    self.CloseSet[step.cell] = self.OpenSet.pop(step.cell)
                self.curNode = self.CloseSet[step.cell]

    def path(self) -> list[Position]:
        """The way from the current cell back to the start. A failed search has none."""
        node = self.curNode
        path = [(node.x, node.y)]
        while node.parent:
            path.append(node.parent)
            node = self.CloseSet[node.parent]
        return [] if self.done and path[0] not in self.maze.goals else path

    def waiting(self) -> list[Position]:
        """The queue of bfs, or the stack of dfs, from the cell that will leave first."""
        cells = list(self.OpenSet)
        return {"bfs": cells, "dfs": cells[::-1]}.get(self.solver, [])
