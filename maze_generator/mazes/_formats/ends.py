"""Where a maze from a file starts and ends: at its marks, else its openings, else its corners."""

from maze_generator.mazes._grid import Mask, Position, true_runs
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say


def set_ends(
    maze: Maze, start: Position | None, goals: list[Position], openings: list[Position]
) -> None:
    """Openings stand in for whichever marks are missing; the first one is the way in."""
    if start is None and len(openings) >= (1 if goals else 2):
        start, *openings = openings
    if start is not None:
        maze.start = start
        goals = goals or [cell for cell in openings if cell != start] or openings
    if goals:
        maze.goals = goals


def border_cells(top: Mask, left: Mask, bottom: Mask, right: Mask) -> list[Position]:
    """The middle cell of each gap in the border, the likeliest way in first."""

    def middles(gaps: Mask) -> list[int]:
        return [(begin + end - 1) // 2 for begin, end in true_runs(gaps)]

    return [
        *((col, 0) for col in middles(top)),
        *((0, row) for row in middles(left)),
        *((col, len(left) - 1) for col in middles(bottom)),
        *((len(top) - 1, row) for row in middles(right)),
    ]


def block_openings(solid: Mask) -> list[Position]:
    """The openings in a maze of blocks. One in a corner is on two sides, but counts once."""
    return list(dict.fromkeys(border_cells(~solid[0], ~solid[:, 0], ~solid[-1], ~solid[:, -1])))


def block_maze(
    solid: Mask, start: Position | None, goals: list[Position], openings: list[Position]
) -> Maze:
    if start is None and not goals and len(openings) == 1:
        raise ValueError(say("one-opening", cell=openings[0]))
    maze = Maze._from_blocks(solid)
    set_ends(maze, start, goals, openings)
    return maze
