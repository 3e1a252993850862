"""Where a maze from a file starts and ends: at its marks, else its openings, else its corners."""

from typing import Literal, NamedTuple

from maze_generator.mazes._grid import Mask, Position, true_runs
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

Origin = Literal["mark", "opening", "middle", "corner", "option"]


class Ends(NamedTuple):
    """Where the start and the goals came from."""

    start: Origin
    goal: Origin
    doubt: str | None = None  # why they cannot be trusted: the user must then give both


def set_ends(
    maze: Maze, start: Position | None, goals: list[Position], openings: list[Position]
) -> Ends:
    """Set the maze's start and goals. Openings replace missing marks; the first is the start."""
    ends = Ends("corner" if start is None else "mark", "mark" if goals else "corner")
    if start is None and len(openings) >= (1 if goals else 2):
        start, *openings = openings
        ends = ends._replace(start="opening")
    if start is not None:
        maze.start = start
        if not goals and openings:
            goals = [cell for cell in openings if cell != start] or openings
            ends = ends._replace(goal="opening")
    if goals:
        maze.goals = goals
    return ends


def set_ends_strictly(
    maze: Maze, start: Position | None, goals: list[Position], openings: list[Position]
) -> Ends:
    """Like `set_ends`, but with no mark and only one opening, the ends are doubtful."""
    ends = set_ends(maze, start, goals, openings)
    if start is None and not goals and len(openings) == 1:
        return ends._replace(doubt=say("one-opening", cell=openings[0]))
    return ends


def border_cells(top: Mask, left: Mask, bottom: Mask, right: Mask) -> list[Position]:
    """The middle cell of each gap in the border: top, left, bottom, then right."""

    def middles(gaps: Mask) -> list[int]:
        return [(begin + end - 1) // 2 for begin, end in true_runs(gaps)]

    return [
        *((col, 0) for col in middles(top)),
        *((0, row) for row in middles(left)),
        *((col, len(left) - 1) for col in middles(bottom)),
        *((len(top) - 1, row) for row in middles(right)),
    ]


def sides_of(table: Mask) -> tuple[Mask, Mask, Mask, Mask]:
    """The outermost lines of a table: top, left, bottom and right."""
    return table[0], table[:, 0], table[-1], table[:, -1]


def block_openings(solid: Mask) -> list[Position]:
    """The openings in a maze of blocks. One in a corner is on two sides, but counts once."""
    return list(dict.fromkeys(border_cells(*(~side for side in sides_of(solid)))))
