"""Squares, jumps and colours, and the checks of a board's size and start."""

from collections.abc import Iterable

from maze_generator._arguments import WrongTypeError, as_int
from maze_generator.messages import say

Square = tuple[int, int]  # (col, row), from 0 at the top left

JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
MAX_SQUARES = 4_000_000  # the list that holds such a tour takes about 300 MB


def squares(cols: int, rows: int) -> set[Square]:
    """Every square of a board."""
    return {(col, row) for col in range(cols) for row in range(rows)}


def corners(cols: int, rows: int) -> set[Square]:
    """The corner squares of a board."""
    return {(col, row) for col in (0, cols - 1) for row in (0, rows - 1)}


def jumps(square: Square) -> set[Square]:
    """Where a knight can land from `square`, on a board with no edge."""
    col, row = square
    return {(col + right, row + down) for right, down in JUMPS}


def colour(square: Square) -> int:
    """0 for the colour of the top left square, 1 for the other. Every jump changes it."""
    return sum(square) % 2


def checked_board(cols: int, rows: int, start: Iterable[int]) -> tuple[int, int, Square]:
    """A caller's board and start as plain integers, or an error that says what is wrong."""
    cols, rows = checked_size(cols, rows)
    try:
        col, row = (as_int(number, "start") for number in start)
    except (TypeError, ValueError):
        raise WrongTypeError(say("start-not-a-square", start=start)) from None
    if not (0 <= col < cols and 0 <= row < rows):
        last = {"last_col": cols - 1, "last_row": rows - 1}
        raise ValueError(say("start-off-the-board", col=col, row=row, cols=cols, rows=rows, **last))
    return cols, rows, (col, row)


def checked_size(cols: int, rows: int) -> tuple[int, int]:
    """A caller's board as plain integers, or an error that says what is wrong."""
    cols, rows = as_int(cols, "cols"), as_int(rows, "rows")
    if cols < 1 or rows < 1:
        raise ValueError(say("board-too-small", cols=cols, rows=rows))
    if cols * rows > MAX_SQUARES:
        raise ValueError(say("board-too-large", cols=cols, rows=rows, squares=MAX_SQUARES))
    return cols, rows
