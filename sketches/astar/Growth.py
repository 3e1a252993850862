"""A tab of astar.py: a maze grows, step by step. Cells that are joined form a set."""

from FindPath import Position

from maze_generator import Maze
from maze_generator.mazes import Step

ALL_WALLS, NO_WALLS = 15, 0  # a cell's walls are a sum: top 1, right 2, bottom 4, left 8


class Growth:
    def __init__(self, finished: Maze, steps: list[Step]) -> None:
        self.to_come = iter(steps)
        self.done = False
        self.maze = Maze([[ALL_WALLS] * finished.cols] * finished.rows)
        self.maze.start, self.maze.goals = finished.start, finished.goals
        cells = [(x, y) for y in range(finished.rows) for x in range(finished.cols)]
        self.set_of = {cell: [cell] for cell in cells}  # the cells of a set share one list
        self.sets = len(cells)

    def step(self) -> None:
        step = next(self.to_come, None)
        if step is None:
            self.done = True
        elif step.kind == "clear":
            self.maze.walls[:] = Maze([[NO_WALLS] * self.maze.cols] * self.maze.rows).walls
            for cell in self.set_of:
                self.union((0, 0), cell)
        elif step.other:
            self.maze.toggle_wall(step.cell, step.other)
            self.union(step.cell, step.other)

    def union(self, a: Position, b: Position) -> None:
        """The smaller set joins the bigger, and so takes its colour."""
        small, big = sorted((self.set_of[b], self.set_of[a]), key=len)
        if small is not big:
            big.extend(small)
            for cell in small:
                self.set_of[cell] = big
            self.sets -= 1
