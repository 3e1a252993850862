"""Turn the maze found in a picture into a maze in which each pixel is a cell."""

import cv2
import numpy as np

from maze_generator.mazes._formats.ends import Ends
from maze_generator.mazes._formats.picture import masks
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.drawn_ends import set_drawn_ends
from maze_generator.mazes._formats.picture.ink import FAINT
from maze_generator.mazes._formats.picture.overlay import Trace, centred
from maze_generator.mazes._grid import Mask, Position
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import solve
from maze_generator.messages import say


def by_pixels(drawing: Drawing) -> tuple[Maze, Ends, Trace]:
    outline, corridor = drawing.outline, drawing.outline.widths.corridor
    paper = outline.floor(drawing.walls)
    floor = paper & ~_faint_lines(drawing)
    maze = Maze._from_blocks(~floor)
    maze._is_scan = not drawing.is_plain and corridor > 16

    def nearest_floor(at: complex) -> Position:
        left, top = (max(0, each - corridor) for each in masks.pixel(at))
        ys, xs = np.nonzero(floor[top : top + 2 * corridor + 1, left : left + 2 * corridor + 1])
        if not len(xs):
            raise ValueError(say("picture-end-in-wall", place=masks.pixel(at)))
        nearest = abs(xs + left + 1j * (ys + top) - at).argmin()
        return int(xs[nearest]) + left, int(ys[nearest]) + top

    openings = {nearest_floor(opening.at): opening.at for opening in outline.openings}
    ends = set_drawn_ends(maze, drawing, openings, nearest_floor)
    ends = ends._replace(doubt=ends.doubt or _doubt_of_the_way(maze, paper, floor, drawing))
    return maze, ends, lambda path: centred(path, floor, corridor)


def _faint_lines(drawing: Drawing) -> Mask:
    """The strokes that are too pale to be surely walls. No path may cross one."""
    (wall, corridor), strength, walls = drawing.outline.widths, drawing.strength, drawing.walls
    window = np.ones((2 * wall + 3,) * 2, np.uint8)
    is_ridge = cv2.morphologyEx(strength, cv2.MORPH_TOPHAT, window) > FAINT / 2  # unlike a shadow
    faint = (strength >= FAINT) & is_ridge
    strokes = masks.Pieces(faint & ~masks.grown(walls, 1 + wall // 3), diagonals=True)
    return faint & masks.grown(strokes.mask(strokes.extent > max(2, corridor / 2)), 2 + wall // 3)


def _doubt_of_the_way(maze: Maze, paper: Mask, floor: Mask, drawing: Drawing) -> str | None:
    """A stain may shut the only way, and a faint line may or may not shut the shortest."""
    rooms = masks.Pieces(paper).labels
    if rooms[maze.start[::-1]] not in [rooms[row, col] for col, row in maze.goals]:
        return None if drawing.is_plain and not drawing.outline.cropped else say("picture-no-way")
    if not np.array_equal(paper, floor):
        bold = Maze._from_blocks(~paper)
        bold._is_scan = maze._is_scan
        found = solve(bold, start=maze.start, goals=maze.goals)
        if crossed := [cell for cell in (found.path if found else []) if not floor[cell[::-1]]]:
            return say("picture-faint-line", place=crossed[0])
    return None
