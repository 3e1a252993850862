"""Turn the maze found in a picture into a maze in which each pixel is a cell."""

import cv2
import numpy as np

from maze_generator.mazes._formats.ends import Ends
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.drawn_ends import set_drawn_ends
from maze_generator.mazes._formats.picture.ink import FAINT
from maze_generator.mazes._formats.picture.overlay import Backdrop, pixel_maze
from maze_generator.mazes._formats.reading import Refusal
from maze_generator.mazes._grid import Mask, Position
from maze_generator.mazes._images import masks
from maze_generator.mazes._images.masks import Points
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import solve
from maze_generator.messages import say


def by_pixels(drawing: Drawing) -> tuple[Maze, Ends, Backdrop]:
    outline, corridor = drawing.outline, drawing.outline.widths.corridor
    paper = outline.floor(drawing.walls)
    floor = paper & ~_faint_lines(drawing)
    if not floor.any():
        raise Refusal(say("picture-no-maze"))
    maze, backdrop = pixel_maze(drawing.image, floor, corridor)

    def nearest_floor(at: complex) -> Position:
        left, top = (max(0, each - corridor) for each in masks.pixel(at))
        ys, xs = np.nonzero(floor[top : top + 2 * corridor + 1, left : left + 2 * corridor + 1])
        if not len(xs):
            raise Refusal(say("picture-end-in-wall", place=masks.pixel(at)))
        nearest = abs(xs + left + 1j * (ys + top) - at).argmin()
        return int(xs[nearest]) + left, int(ys[nearest]) + top

    openings = {nearest_floor(opening.at): opening.at for opening in outline.openings}
    ends = set_drawn_ends(maze, drawing, openings, nearest_floor)
    if ends.doubt or (doubt := _doubt_of_the_way(maze, paper, floor, drawing)):
        return maze, ends._replace(doubt=ends.doubt or doubt), backdrop
    if (safer := _safer_floor(maze, floor, drawing)) is not None:
        start, goals = maze.start, maze.goals
        maze, backdrop = pixel_maze(drawing.image, safer, corridor)
        maze.start, maze.goals = start, goals
    return maze, ends, backdrop


def winding_path(maze: Maze, corridor: int, short: int = 0) -> Points | None:
    """The shortest path, if it is short or turns both ways: one that skirts a maze is convex."""
    if not (found := solve(maze)):
        return None
    path: Points = np.array(found.path) @ (1, 1j)
    depths = masks.depth_in(hull := masks.hull_of(path), path[:: 1 + len(path) // 200])
    least = max(corridor / 2, cv2.contourArea(masks.as_pairs(hull)) ** 0.5 / 15)
    return path if len(path) < short or depths.max() > least else None


def _way(maze: Maze, free: Mask) -> Mask:
    """The room of the start, if it holds a goal too. Otherwise nothing."""
    rooms = masks.Pieces(free).labels
    room: Mask = free & (rooms == rooms[maze.start[::-1]])
    return room & any(room[y, x] for x, y in maze.goals)


def _doubt_of_the_way(maze: Maze, paper: Mask, floor: Mask, drawing: Drawing) -> str | None:
    """A stain or a faint line may shut the only way, and a margin may be taken for a corridor."""
    outline, is_whole = drawing.outline, drawing.is_plain and not drawing.outline.cropped
    if not _way(maze, floor).any():
        if _way(maze, paper).any():
            return say("picture-faint-line")
        return None if is_whole else say("picture-no-way")
    if drawing.is_plain or drawing.inner_marks:
        return None
    short = 20 * outline.widths.pitch * outline.has_four_sides
    skirts = winding_path(maze, outline.widths.corridor, short) is None
    return say("picture-skirting") if skirts else None


def _safer_floor(maze: Maze, floor: Mask, drawing: Drawing) -> Mask | None:
    """The floor less the pale flaws of fine walls and any loose ink, as far as it stays whole."""
    room, by_ink = _way(maze, floor), masks.grown(drawing.ink, 2)
    for least in FAINT / 2, FAINT, 100:
        avoided = room & (drawing.ink | (by_ink & (drawing.strength >= least)))
        avoided[tuple(np.transpose([maze.start, *maze.goals])[::-1])] = False
        if not avoided.any():
            break
        rest = masks.Pieces(room & ~avoided & ~_way(maze, room & ~avoided))
        cut_off = rest.mask(rest.area > drawing.outline.widths.corridor**2 / 2)
        if rest.area.sum() < room.sum() / 20:  # it is joined again: the user may give other ends
            return floor & (~avoided | masks.grown(cut_off, 4))
    return None


def _faint_lines(drawing: Drawing) -> Mask:
    """The strokes that are too pale to be surely walls. No path may cross one."""
    (wall, corridor), strength, walls = drawing.outline.widths, drawing.strength, drawing.walls
    window = np.ones((2 * wall + 3,) * 2, np.uint8)
    is_ridge = cv2.morphologyEx(strength, cv2.MORPH_TOPHAT, window) > FAINT / 2  # unlike a shadow
    faint = (strength >= FAINT) & is_ridge
    strokes = masks.Pieces(faint & ~masks.grown(walls, 1 + wall // 3), diagonals=True)
    return faint & masks.grown(strokes.mask(strokes.extent > max(2, corridor / 2)), 2 + wall // 3)
