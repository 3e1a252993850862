"""Read the floor between a green dot and a red one, where no border was found round them."""

import cv2
import numpy as np

from maze_generator.mazes._formats.ends import set_ends
from maze_generator.mazes._formats.picture.marks import View, sure_ends
from maze_generator.mazes._formats.picture.overlay import pixel_maze
from maze_generator.mazes._formats.picture.runs import widths_of
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._images import masks
from maze_generator.messages import say


def read(view: View) -> Reading | None:
    """The floor is the room that holds the dots, within the rectangle round them and its walls."""
    ink, rooms = view.ink.mask, masks.Pieces(~view.ink.mask)
    homes = masks.values_at(rooms.labels, np.array([mark.at for mark in view.paint], complex))
    room = (rooms.area * (np.bincount(homes, minlength=rooms.count) > 1)).argmax()
    dots = sure_ends([mark for mark, home in zip(view.paint, homes, strict=True) if home == room])
    if not room or [dot.role for dot in dots] != ["start", "goal"]:
        return None
    walls = ink & masks.filled(masks.hull_of(rooms.contour(room)), ink.shape)
    places, widths = np.array([dot.at for dot in dots]), widths_of(ink, walls)
    corners = (places[:, None] + masks.DIAGONALS * dots[0].width / 2).ravel()
    points = masks.as_pairs(np.append(np.argwhere(walls) @ (1j, 1), corners))
    box = masks.filled(masks.as_points(cv2.boxPoints(cv2.minAreaRect(points))), ink.shape)
    floor = box & ~masks.grown(ink, widths.crack)
    if not masks.values_at(floor, places).all():
        return None
    maze, backdrop = pixel_maze(view.image, floor, widths.corridor)
    ends = set_ends(maze, masks.pixel(places[0]), [masks.pixel(places[1])], [])
    tone = say("walls-are-light" if view.light_walls else "walls-are-dark")
    return Reading(maze, ends, tone, [], True, backdrop)
