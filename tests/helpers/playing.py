"""What the tests of the games share: paths through mazes, and mazes read from pictures."""

from itertools import pairwise

import networkx as nx
import numpy as np

FLOOR, WALL = (42, 46, 60), (214, 220, 236)
PLAYER, TRAIL, EXIT, GOLD = (110, 205, 255), (52, 120, 180), (70, 214, 130), (255, 200, 70)
ARROWS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}


def coloured(picture, colour):
    """An array [y, x] that is true where the picture has just this colour."""
    return (np.asarray(picture.convert("RGB")) == colour).all(axis=2)


def graph(walls):
    """The passages of a table of walls, for networkx."""
    passages = nx.grid_2d_graph(walls.shape[1], walls.shape[0])
    for (row, col), sides in np.ndenumerate(walls):
        beyond = [(col + 1, row)] * bool(sides & 2) + [(col, row + 1)] * bool(sides & 4)
        passages.remove_edges_from(((col, row), other) for other in beyond)
    return passages


def arrows_along(path):
    return [ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path)]


def corners(path):
    """The cells where a path turns, and its end."""
    turns = zip(path[1:], pairwise(arrows_along(path)), strict=False)
    return [cell for cell, (before, after) in turns if before != after] + [path[-1]]


class Seen:
    """A maze as a player sees it, read from the pixels of a screenshot."""

    def __init__(self, picture, cols, rows):
        self.picture, self.cols, self.rows = picture.convert("RGB"), cols, rows
        wall = coloured(picture, WALL)
        # The outer walls are the longest; a stray pixel of some text may have their colour.
        xs, ys = (np.flatnonzero(n > 0.9 * n.max()) for n in (wall.sum(axis=0), wall.sum(axis=1)))
        thickness = np.argmax(np.diff(xs) > 1) + 1
        self.w = (xs[-1] + 1 - xs[0] - thickness) / cols
        self.left, self.top = xs[0] + thickness // 2, ys[0] + thickness // 2
        self.box = xs[0], ys[0], xs[-1] + 1, ys[-1] + 1
        self.walls = np.zeros((rows, cols), np.uint8)
        for row, col in np.ndindex(rows, cols):
            for side, (across, down) in enumerate(ARROWS):
                x, y = self.centre((col + across / 2, row + down / 2))
                self.walls[row, col] |= int(wall[int(y), int(x)]) << side

    def centre(self, cell):
        return self.left + (cell[0] + 0.5) * self.w, self.top + (cell[1] + 0.5) * self.w

    def cells(self, colour):
        """The cells that have this colour in their middle."""
        return {
            (col, row)
            for col, row in np.ndindex(self.cols, self.rows)
            if self.picture.getpixel(tuple(map(int, self.centre((col, row))))) == colour
        }

    def way_out(self):
        return nx.shortest_path(graph(self.walls), (0, 0), (self.cols - 1, self.rows - 1))


def open_top_row(maze):
    """Make the first row one straight corridor."""
    for col in range(maze.cols - 1):
        if (col + 1, 0) not in maze.neighbours((col, 0)):
            maze.toggle_wall((col, 0), (col + 1, 0))
    return maze
