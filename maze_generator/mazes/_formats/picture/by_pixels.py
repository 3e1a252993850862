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


def path_of(maze: Maze) -> Points:
    """The pixels of a shortest path. Empty if there is no path."""
    return masks.as_points(np.array(found.path if (found := solve(maze)) else []))


def winds(path: Points, corridor: int) -> bool:
    """Whether a path turns both ways. A path that only skirts a maze is convex."""
    depths = masks.depth_in(hull := masks.hull_of(path), path[:: 1 + len(path) // 200])
    return bool(depths.max() > max(corridor / 2, cv2.contourArea(masks.as_pairs(hull)) ** 0.5 / 15))


def _way(maze: Maze, free: Mask) -> Mask:
    """The room of the start, if it holds a goal too. Otherwise nothing."""
    rooms = masks.Pieces(free).labels
    room: Mask = free & (rooms == rooms[maze.start[::-1]])
    return room & any(room[y, x] for x, y in maze.goals)


def _doubt_of_the_way(maze: Maze, paper: Mask, floor: Mask, drawing: Drawing) -> str | None:
    """A stain or a faint line may shut the only way, and a margin may be taken for a corridor."""
    outline, way = drawing.outline, _way(maze, floor)
    if not way.any() and _way(maze, paper).any():
        return say("picture-faint-line")
    if drawing.is_plain and (way.any() or not outline.cropped):
        return None
    if way.sum() < floor.sum() / 4:
        return say("picture-little-floor" if way.any() else "picture-no-way")
    if len(drawing.inner_marks) > 1:
        return None
    path, widths = path_of(maze), outline.widths
    is_simple = outline.has_four_sides and len(path) < 20 * widths.pitch
    goes_far = len(path) > len(outline.edge) / 10 or len({x.side for x in outline.openings}) > 1
    is_sure = goes_far and (is_simple or winds(path, widths.corridor))
    return None if is_sure else say("picture-skirting")


def _safer_floor(maze: Maze, floor: Mask, drawing: Drawing) -> Mask | None:
    """The floor less the pale flaws of fine walls and any loose ink, as far as it stays whole."""
    room, by_ink = _way(maze, floor), masks.grown(drawing.ink, 2)
    for least in FAINT / 2, FAINT, 100:
        avoided = room & (drawing.ink | (by_ink & (drawing.strength >= least)))
        avoided[tuple(np.transpose([maze.start, *maze.goals])[::-1])] = False
        if not avoided.any():
            break
        rest = masks.Pieces(room & ~avoided & ~(way := _way(maze, room & ~avoided)))
        cut_off = rest.mask(rest.area > drawing.outline.widths.corridor**2 / 2)
        if way.any() and rest.area.sum() < room.sum() / 20:
            return floor & (~avoided | masks.grown(cut_off, 4))  # the user may give other ends
    return None


def _faint_lines(drawing: Drawing) -> Mask:
    """The strokes that are too pale to be surely walls. No path may cross one."""
    (wall, corridor), strength, walls = drawing.outline.widths, drawing.strength, drawing.walls
    window = np.ones((2 * wall + 3,) * 2, np.uint8)
    is_ridge = cv2.morphologyEx(strength, cv2.MORPH_TOPHAT, window) > FAINT / 2  # unlike a shadow
    faint = (strength >= FAINT) & is_ridge
    strokes = masks.Pieces(faint & ~masks.grown(walls, 1 + wall // 3), diagonals=True)
    return faint & masks.grown(strokes.mask(strokes.extent > max(2, corridor / 2)), 2 + wall // 3)
