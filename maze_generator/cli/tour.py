"""`maze tour`: a knight's tour of any board, or the reason why there is none."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from maze_generator import knight
from maze_generator.cli import console


def tour(
    cols: Annotated[int, typer.Argument(metavar="COLS", help="Columns of the board.")],
    rows: Annotated[int, typer.Argument(metavar="ROWS", help="Rows of the board.")],
    start: Annotated[
        str,
        typer.Option(
            metavar="C,R | a1",
            help="Column and row (0,0 is top left), or a chess name (a1 is bottom left).",
        ),
    ] = "0,0",
    closed: Annotated[
        bool, typer.Option("--closed", help="End one jump away from the start.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print JSON instead of the numbered board.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a .txt, .json, .svg or .png."),
    ] = None,
) -> None:
    """Find a knight's tour, or say why none exists. A board has at most 4,000,000 squares."""
    knight.checked_size(cols, rows)
    square = _read_start(start, cols, rows)
    if output:
        knight.check_output(output, cols, rows)
    reason = knight.why_no_tour(cols, rows, square, closed)
    with console.progress("Touring the board"):
        path = knight.knights_tour(cols, rows, square, closed)
        report = knight.TourReport(cols, rows, square, closed, path, reason)
        if path and output:
            report.save(output)

    if as_json:
        sys.stdout.write(report.as_json())
    elif path and not output:
        sys.stdout.write(report.numbered_board())
    if reason:
        console.fail(reason, console.FAILED)
    if output:
        console.tell(f"Wrote {output}")


def _read_start(text: str, cols: int, rows: int) -> tuple[int, int]:
    """Read ``C,R``, or a chess name, whose ranks count up from the bottom row."""
    name = re.fullmatch(r"([a-z]{1,5})([0-9]{1,9})", text.strip().lower())
    if not name:
        try:
            return console.position(text, "--start")
        except ValueError:
            raise ValueError(
                "--start takes a column and a row, such as 0,3, "
                f"or a chess name, such as b1, not {text!r}."
            ) from None
    letters, rank = name[1], int(name[2])
    column = 0
    for letter in letters:  # after z come aa, ab and so on, as in a spreadsheet
        column = 26 * column + ord(letter) - ord("a") + 1
    if column > cols or not 1 <= rank <= rows:
        raise ValueError(
            f"The start {name[0]} is off the {cols}x{rows} board, "
            f"which runs from a1 to {_column_letters(cols)}{rows}."
        )
    return column - 1, rows - rank


def _column_letters(column: int) -> str:
    """The letters of a column counted from 1."""
    rest, letter = divmod(column - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("a") + letter)
