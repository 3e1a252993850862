"""A tab of astar.py: A* itself. It asks only for a cell's neighbours, so any shape will do."""

from collections.abc import Iterator

from maze_generator import Maze

Position = tuple[int, int]  # x and y: a cell's column and row


def heuristic(maze: Maze, cell: Position, goal: Position) -> float:
    """Guess the moves to a goal, ignoring the walls. Among squares, that is across plus down."""
    return maze.distance(cell, goal)


class Node:
    """A cell that the search has found, and the best way to it so far."""

    def __init__(self, cell: Position, g: int, h: float, parent: Position | None) -> None:
        self.x, self.y = cell
        self.g = g  # the moves made from the start
        self.h = h  # the moves guessed to the goal
        self.f = g + h
        self.parent = parent  # the cell before this one


class AStar:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        startNode = Node(maze.start, 0, self.guess(maze.start), None)
        self.OpenSet = {maze.start: startNode}  # found, but not yet looked at
        self.CloseSet: dict[Position, Node] = {}  # looked at
        self.curNode = startNode

    def guess(self, cell: Position) -> float:
        """Compute h: the moves guessed from `cell` to the nearest goal."""
        return min(heuristic(self.maze, cell, goal) for goal in self.maze.goals)

    def findPath(self) -> Iterator[None]:
        """Search until curNode is a goal, or until no cell is open."""
        while self.OpenSet:
            yield  # wait here, while the window shows the two sets
            # On a tie, take the newest cell: the search then goes straight across an open room.
            self.curNode = min(reversed(self.OpenSet.values()), key=lambda node: node.f)
            here = self.curNode.x, self.curNode.y
            self.CloseSet[here] = self.OpenSet.pop(here)
            if here in self.maze.goals:
                return
            g = self.curNode.g + 1
            for cell in self.maze.neighbours(here):
                if cell in self.CloseSet:
                    continue
                if cell not in self.OpenSet or g < self.OpenSet[cell].g:
                    self.OpenSet[cell] = Node(cell, g, self.guess(cell), here)
