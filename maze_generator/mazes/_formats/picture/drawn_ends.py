"""Choose the start and the goals of a maze in a picture, and say when they are doubtful."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from maze_generator.mazes._formats.ends import Ends, Origin
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.marks import ROLES, Role, find_pointers
from maze_generator.mazes._formats.picture.outline import side_name
from maze_generator.mazes._grid import Position
from maze_generator.mazes._images import masks
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

Openings = dict[Position, complex]  # the cell of each, and where it is in the picture
CellAt = Callable[[complex], Position]


class End(NamedTuple):
    cell: Position
    origin: Origin
    role: Role = "either"


def set_drawn_ends(maze: Maze, drawing: Drawing, openings: Openings, cell_at: CellAt) -> Ends:
    """Marks come first, then openings, then a room in the middle, then the corners."""
    middle = _middle_room(drawing) if len(openings) < 2 else None
    wanted = 1 if middle else 2
    if len(openings) < wanted and not (drawing.inner_marks or drawing.outline.cropped):
        places = find_pointers(drawing.ink, drawing.marks, drawing.outline)
        pointed = openings | {cell_at(at): at for at in places}
        openings = pointed if len(pointed) == wanted else openings
    marked, free = _marked_ends(drawing, openings, cell_at)
    roles, ends = [end.role for end in marked], marked + free
    if middle and len(ends) == len(openings) == 1:
        ends = sorted([*ends, End(cell_at(middle), "middle")], key=lambda x: ROLES.index(x.role))
    elif doubt := _doubt(drawing, marked, free):
        return Ends("corner", "corner", doubt)
    elif "start" in roles and "goal" in roles:
        ends = [end for end in marked if end.role != "either"]
    elif set(roles) == {"goal"}:
        ends = free[:1] + marked
    if len(ends) < 2:
        return Ends("corner", "corner", _why_no_ends(drawing, [*openings]))
    maze.start, maze.goals = ends[0].cell, [end.cell for end in ends[1:]]
    return Ends(ends[0].origin, ends[1].origin)


def _doubt(drawing: Drawing, marked: list[End], free: list[End]) -> str | None:
    """Why there are too many ends to choose from, or None."""
    roles = [end.role for end in marked]
    outline, all_roles = drawing.outline, [mark.role for mark in drawing.marks]
    are_cut_off = outline.cropped and len(all_roles) == 2 and not marked
    if are_cut_off or set(roles) < {"start", "goal"} <= set(all_roles):
        return say("picture-marks-outside")
    if roles.count("start") > 1 and len(marked) + len(free) > 2:
        return say("picture-two-starts", one=marked[0].cell, other=marked[1].cell)
    if "start" in roles and "goal" in roles:
        return None
    has_no_start = "start" not in roles and not free
    if ("either" in roles or has_no_start) and len(marked) + len(free) > 2:
        places = ", ".join(str(end.cell) for end in marked[:5]) + "…" * (len(marked) > 5)
        return say("picture-marks-unclear", marks=places, openings=len(free))
    if len(free) > 2 and not drawing.is_plain:  # a break in the border looks like an opening
        return say("picture-many-openings", count=len(free))
    if len(free) == len(outline.openings) == 2 and not outline.is_ruled:
        narrow, wide = sorted(outline.openings, key=lambda each: each.width)
        if wide.width > 3 * max(narrow.width, outline.widths.pitch):
            return say("picture-wide-opening", place=masks.pixel(wide.at))
    return None


def _marked_ends(
    drawing: Drawing, openings: Openings, cell_at: CellAt
) -> tuple[list[End], list[End]]:
    """The ends that have a mark, starts first, and the openings that have none.

    A mark outside the maze counts only if it points at an opening.
    """
    places = np.array(list(openings.values()))
    inner, pitch = drawing.inner_marks, drawing.outline.widths.pitch
    ends: dict[Position, End] = {}
    free = {cell: End(cell, "opening") for cell in openings}
    for mark in sorted(drawing.marks, key=lambda mark: mark not in inner):
        distances = abs(places - mark.at)
        reach = 0.75 * pitch + mark.width * (0.5 if mark in inner else 1.5)
        door = [*openings][distances.argmin()] if (distances < reach).any() else None
        if mark in inner and (door is None or door in free or mark.role != "either"):
            ends.setdefault(cell := cell_at(mark.at), End(cell, "mark", mark.role))
            free = {cell: end for cell, end in free.items() if cell != door}
        elif door in free and mark.role != "either":
            ends[door] = free.pop(door)._replace(role=mark.role)
    marked = sorted(ends.values(), key=lambda end: (ROLES.index(end.role), end.cell[::-1]))
    is_ornament = len(free) == 2 and [end.role for end in marked] == ["either"]
    return [] if is_ornament else marked, [*free.values()]


def _middle_room(drawing: Drawing) -> complex | None:
    """The middle of the largest room, if that is central, walled and wider than a crossroads."""
    outline = drawing.outline
    clearance = masks.distance_to(drawing.walls | ~outline.inside)
    y, x = np.unravel_index(clearance.argmax(), clearance.shape)
    at, radius = complex(x, y), clearance[y, x]
    rays = np.outer(np.exp(1j * np.arange(0, 2 * np.pi, 0.1)), np.arange(1.5 * radius + 1))
    is_walled = masks.values_at(drawing.walls, at + rays).any(axis=1).mean() > 0.6
    is_wide = radius > 0.8 * outline.widths.corridor + 0.5
    is_central = abs(at - outline.edge.mean()) < radius and not outline.cropped
    return at if is_walled and is_wide and is_central else None


def _why_no_ends(drawing: Drawing, openings: list[Position]) -> str | None:
    if drawing.outline.cropped:
        return say("picture-ends-cropped", side=side_name(drawing.outline.cropped[0]))
    if len(openings) == 1:
        return say("picture-one-opening", cell=openings[0])
    has_signs = drawing.marks or drawing.has_paint or openings or drawing.has_ink_for_paper()
    return None if drawing.is_plain and not has_signs else say("picture-ends-unclear")
