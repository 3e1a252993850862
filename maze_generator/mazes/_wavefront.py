"""Distances to the goals, by a breadth-first search in NumPy that moves a whole frontier at once.

With no walls, they are A*'s heuristic for any shape. With walls, they are its heuristic in a scan
with very wide corridors, where it would otherwise visit millions of pixels one at a time.
"""

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._graph import Graph
from maze_generator.mazes._grid import Walls


def true_distances(walls: Walls, graph: Graph, goals: list[int], until: int) -> NDArray[np.int32]:
    """The moves from each cell to the nearest goal, capped at those of the cell `until`."""
    distance = np.full(len(walls), -1, np.int32)
    front, moves = np.array(goals), 0
    distance[front] = 0
    while len(front) and distance[until] < 0:
        moves += 1
        sides, reached = walls[front], []
        for side in range(graph.sides):
            cells = front[sides & (1 << side) == 0]
            others = cells + graph.offsets[cells * graph.step + side if graph.step else side]
            reached.append(others[distance[others] < 0])
            distance[reached[-1]] = moves
        front = np.concatenate(reached)
    distance[distance < 0] = moves
    return distance
