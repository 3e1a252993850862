"""Which tours exist. Every answer here is a theorem or a finished exhaustive search."""

from maze_generator.knight._board import Square, checked_board, colour
from maze_generator.messages import say

# Boards and starts that no general rule excludes, and where trying every path finds no tour.
# Boards are (long side, short side). The tests repeat each of these searches.
BOARDS_WITH_NO_TOUR = {(5, 3), (6, 3), (4, 4)}
BOARDS_WITH_NO_CLOSED_TOUR = {(8, 3)}
STARTS_WITH_NO_TOUR = {(7, 3): {(3, 1)}, (8, 3): {(2, 1), (5, 1)}}


def why_no_tour(cols: int, rows: int, start: Square = (0, 0), closed: bool = False) -> str | None:
    """The reason, in a sentence, why `knights_tour` gives None; or None when there is a tour."""
    cols, rows, start = checked_board(cols, rows, start)
    if reason := _why_no_tour_at_all(cols, rows):
        return say("no-tour", cols=cols, rows=rows, reason=reason)
    if closed and (reason := _why_not_closed(cols, rows)):
        return say("no-closed-tour", cols=cols, rows=rows, reason=reason)
    if reason := _why_not_from(cols, rows, start):
        return say("no-tour-from", cols=cols, rows=rows, col=start[0], row=start[1], reason=reason)
    return None


def _why_no_tour_at_all(cols: int, rows: int) -> str | None:
    long, short = max(cols, rows), min(cols, rows)
    if long == 1:
        return None  # the knight has seen the whole board before it moves
    if short == 1 or long == 2:
        return say("because-no-room")
    if short == 2:
        return say("because-two-wide", lines=say("board-columns" if cols > rows else "board-rows"))
    if long == 3:
        return say("because-centre")
    if (long, short) in BOARDS_WITH_NO_TOUR:
        return say("because-small")
    return None


def _why_not_closed(cols: int, rows: int) -> str | None:
    """Why a board that has an open tour has no closed one, by Schwenk's theorem (1991)."""
    if cols == rows == 1:
        return say("because-no-room")
    if cols * rows % 2:
        return say("because-odd", squares=cols * rows)
    if 4 in (cols, rows):
        return say("because-four-wide", lines=say("board-rows" if rows == 4 else "board-columns"))
    if (max(cols, rows), min(cols, rows)) in BOARDS_WITH_NO_CLOSED_TOUR:
        return say("because-small-to-close")
    return None


def _why_not_from(cols: int, rows: int, start: Square) -> str | None:
    col, row = start
    if cols * rows % 2 and colour(start) == 1:
        return say("because-colour")
    for side, place, line in ((rows, row, "board-row"), (cols, col, "board-column")):
        if side == 4 and place in (1, 2):
            return say("because-inner-line", line=say(line))
    board, square = ((cols, rows), start) if cols >= rows else ((rows, cols), (row, col))
    if square in STARTS_WITH_NO_TOUR.get(board, ()):
        return say("because-stuck")
    return None
