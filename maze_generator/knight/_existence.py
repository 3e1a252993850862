"""Which tours exist. Every answer here is a theorem or a finished exhaustive search."""

from maze_generator.knight._board import Square, checked_board, colour

# Boards and starts that no general rule excludes, and where trying every path finds no tour.
# Boards are (long side, short side). The tests repeat each of these searches.
BOARDS_WITH_NO_TOUR = {(5, 3), (6, 3), (4, 4)}
BOARDS_WITH_NO_CLOSED_TOUR = {(8, 3)}
STARTS_WITH_NO_TOUR = {(7, 3): {(3, 1)}, (8, 3): {(2, 1), (5, 1)}}


def why_no_tour(cols: int, rows: int, start: Square = (0, 0), closed: bool = False) -> str | None:
    """The reason, in a sentence, why `knights_tour` gives None; or None when there is a tour."""
    cols, rows, start = checked_board(cols, rows, start)
    if reason := _why_no_tour_at_all(cols, rows):
        return f"The {cols}x{rows} board has no tour: {reason}."
    if closed and (reason := _why_not_closed(cols, rows)):
        return f"The {cols}x{rows} board has no closed tour: {reason}."
    if reason := _why_not_from(cols, rows, start):
        return f"No tour of the {cols}x{rows} board starts at {start[0]},{start[1]}: {reason}."
    return None


def _why_no_tour_at_all(cols: int, rows: int) -> str | None:
    long, short = max(cols, rows), min(cols, rows)
    if long == 1:
        return None  # the knight has seen the whole board before it moves
    if short == 1 or long == 2:
        return "the knight has no room to jump"
    if short == 2:
        lines = "columns" if cols > rows else "rows"
        return f"every jump goes two {lines} along, so half of the {lines} are out of reach"
    if long == 3:
        return "no jump leads to the centre square or away from it"
    if (long, short) in BOARDS_WITH_NO_TOUR:
        return "it is so small that every path gets stuck"
    return None


def _why_not_closed(cols: int, rows: int) -> str | None:
    """What is left of Schwenk's theorem (1991) once the boards with no tour at all are out."""
    if cols == rows == 1:
        return "the knight has no room to jump"
    if cols * rows % 2:
        return (
            "each jump changes colour, so a loop has an even number of squares, "
            f"and this board has {cols * rows}"
        )
    if 4 in (cols, rows):
        lines = "rows" if rows == 4 else "columns"
        return (
            f"a loop would have to alternate between the outer and inner {lines}, "
            "so it would meet outer squares of one colour only"
        )
    if (max(cols, rows), min(cols, rows)) in BOARDS_WITH_NO_CLOSED_TOUR:
        return "it is so small that no tour ends a jump away from its start"
    return None


def _why_not_from(cols: int, rows: int, start: Square) -> str | None:
    col, row = start
    if cols * rows % 2 and colour(start) == 1:
        return (
            "each jump changes colour and the corners' colour has one square more, "
            "so a tour must start on that colour"
        )
    for side, place, line in ((rows, row, "row"), (cols, col, "column")):
        if side == 4 and place in (1, 2):
            return (
                f"from an inner {line} the knight would meet outer squares of one colour only, "
                f"so a tour must start in the first or last {line}"
            )
    board, square = ((cols, rows), start) if cols >= rows else ((rows, cols), (row, col))
    if square in STARTS_WITH_NO_TOUR.get(board, ()):
        return "every path from that square gets stuck, though other squares do have a tour"
    return None
