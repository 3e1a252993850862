"""Read the floor between two dots, where no border was found round them."""

import cv2
import numpy as np

from maze_generator.mazes._formats.ends import set_ends, sides_of
from maze_generator.mazes._formats.picture.marks import View, sure_ends
from maze_generator.mazes._formats.picture.overlay import pixel_maze
from maze_generator.mazes._formats.picture.runs import widths_of
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._images import masks
from maze_generator.messages import say


def read(view: View) -> Reading | None:
    """The maze whose floor is the room that holds both dots. None if there is no such room."""
    if len(view.paint) < 2:
        return None
    ink, rooms = view.ink.mask, masks.Pieces(~view.ink.mask)
    homes = masks.values_at(rooms.labels, np.array([mark.at for mark in view.paint]))
    room = (rooms.area * (np.bincount(homes, minlength=rooms.count) > 1)).argmax()
    dots = sure_ends([mark for mark, home in zip(view.paint, homes, strict=True) if home == room])
    is_green_and_red = [dot.role for dot in dots] == ["start", "goal"]
    if not room or len(dots) != 2 or not (is_green_and_red or dots == sure_ends(view.paint)):
        return None
    places, width = np.array([dot.at for dot in dots]), max(dot.width for dot in dots)
    hull = masks.filled(masks.hull_of(rooms.contour(room)), ink.shape)
    pieces = masks.Pieces(ink & hull)
    widths = widths_of(ink, walls := pieces.mask(pieces.extent > 1.25 * width))
    # No sharp edge is crossed: the other tone may be in the way too, or a wall may be in the shade.
    floor = ~masks.grown(ink, widths.crack) & (cv2.Canny(np.asarray(view.image), 300, 300) == 0)
    for dot in dots:
        floor |= ~ink & masks.filled(dot.at + masks.DIAGONALS * (dot.width / 2 + 3), ink.shape)
    if hull[masks.grown(walls, 2)].all() and not any(map(np.any, sides_of(walls))):
        inset = widths.corridor // 3  # there is a margin all round, which is no way
        corners = places[:, None] + masks.DIAGONALS * (inset + 2)
        box = cv2.minAreaRect(masks.as_pairs(np.append(np.argwhere(walls) @ (1j, 1), corners)))
        floor &= ~masks.grown(~masks.filled(masks.as_points(cv2.boxPoints(box)), ink.shape), inset)
    if width > 1.3 * widths.corridor or not masks.values_at(floor, places).all():
        return None
    maze, backdrop = pixel_maze(view.image, floor, widths.corridor)
    ends = set_ends(maze, masks.pixel(places[0]), [masks.pixel(places[1])], [])
    tone = say("walls-are-light" if view.light_walls else "walls-are-dark")
    return Reading(maze, ends, tone, [], True, backdrop)
