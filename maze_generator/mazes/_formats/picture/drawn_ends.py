"""Choose the start and goals of a maze from a picture, and say when they are doubtful."""

from maze_generator.mazes._formats.ends import (
    Ends,
    set_ends_strictly,
)
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.outline import side_name
from maze_generator.mazes._grid import Position
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say


def set_drawn_ends(
    maze: Maze, drawing: Drawing, dots: list[Position], openings: list[Position]
) -> Ends:
    """Set the maze's start and goals. `dots` has the cell of each dot in `drawing.dots`."""
    starts = sorted({cell for cell, dot in zip(dots, drawing.dots, strict=True) if dot.is_start})
    goals = [cell for cell, dot in zip(dots, drawing.dots, strict=True) if not dot.is_start]
    if len(starts) > 1:
        return Ends("corner", "corner", say("picture-two-starts", one=starts[0], other=starts[1]))
    ends = set_ends_strictly(maze, starts[0] if starts else None, goals, openings)
    return ends._replace(doubt=ends.doubt or _doubt(ends, drawing, len(openings)))


def _doubt(ends: Ends, drawing: Drawing, openings: int) -> str | None:
    """Why these ends may be wrong, or None.

    In a photo, a break in the border looks like an opening, and a mark may have been missed.
    """
    outline = drawing.outline
    is_plain = drawing.ink.clean and outline.is_upright
    is_plain = is_plain and not (drawing.painted or drawing.light_walls)
    if "opening" in ends and openings > 2 and not (is_plain and outline.is_ruled):
        return say("picture-many-openings", count=openings)
    if "mark" in ends and "opening" in ends and drawing.painted:
        return say("picture-ends-unclear")
    if "corner" in ends and outline.cropped:
        return say("picture-ends-cropped", side=side_name(outline.cropped[0]))
    if "corner" in ends and (drawing.dots or drawing.has_blots or not is_plain):
        return say("picture-ends-unclear")
    return None
