"""Exact distances to the goal, as A*'s heuristic in a scan with very wide corridors.

With the Manhattan distance, A* would visit millions of pixels one at a time. A breadth-first search
in NumPy handles a whole frontier at once, and A* then goes straight to the goal.
"""

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._grid import Walls


def true_distances(walls: Walls, start: int, goals: list[int]) -> NDArray[np.int32]:
    """The moves from each cell to the nearest goal, capped at the start's own distance."""
    cols, flat = walls.shape[1], walls.ravel()
    distance = np.full(flat.size, -1, np.int32)
    front, moves = np.array(goals), 0
    distance[front] = 0
    while len(front) and distance[start] < 0:
        moves += 1
        sides, reached = flat[front], []
        for side, offset in enumerate((-cols, 1, cols, -1)):
            others = front[sides & (1 << side) == 0] + offset
            reached.append(others[distance[others] < 0])
            distance[reached[-1]] = moves
        front = np.concatenate(reached)
    distance[distance < 0] = moves
    return distance
