"""How a maze looks in a picture: its colours, its walls as strokes, and its title."""

from collections.abc import Iterator

from maze_generator.mazes._drawing import Point, Stroke, block_rows
from maze_generator.mazes._maze import Maze

Colour = tuple[int, int, int]

# A saved PNG is read back by these exact colours, so they must never change.
# Only the two kinds of wall are darker than mid-grey.
FLOOR = (255, 255, 255)
MARGIN = (252, 252, 250)
WALL = (33, 37, 48)
BLOCK = (52, 59, 76)
PATH = (255, 176, 46)
START = (47, 186, 116)
GOAL = (243, 96, 92)
START_AND_GOAL = (161, 126, 241)

TINT = (226, 234, 248)  # of a mask's cells

WALL_WIDTH, PATH_WIDTH, MARK_RADIUS = 0.125, 0.3, 0.3  # in cells


def wall_strokes(maze: Maze, doors: bool = False) -> Iterator[Stroke]:
    """The walls as straight strokes. Those of a maze of blocks are a whole cell thick.

    `doors` opens the border beside the start and the goals that touch it.
    """
    if maze.solid is not None:
        return ((begin, row + 0.5, end, row + 0.5) for row, begin, end in block_rows(maze.solid))
    return maze._drawing.walls(maze.walls, (maze.start, *maze.goals) if doors else ())


def tinted_cells(maze: Maze) -> Iterator[list[Point]]:
    """The outlines of a mask's cells. With no tint, a gap in the figure looks like a corridor."""
    mask = maze._shape.mask
    for row, line in enumerate(() if mask is None else mask):
        yield from maze._drawing.outlines([(col, row) for col in line.nonzero()[0]])


def title_size(maze: Maze, title: str) -> float:
    """The height of a title's letters, in cells. Few bold letters are wider than they are high."""
    drawing = maze._drawing
    return min((drawing.width + 1) / len(title), max(drawing.width, drawing.height) / 16)


def title_height(maze: Maze, title: str) -> float:
    """The room for a title above the maze, in cells."""
    return round(2 * title_size(maze, title), 3) if title else 0


def start_colour(maze: Maze) -> Colour:
    return START_AND_GOAL if maze.start in maze.goals else START
