"""`maze tour`: a knight's tour of any board, or the reason why there is none."""

import re
import sys
from pathlib import Path

from maze_generator import knight
from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import in_english, say


def tour(
    cols: int, rows: int, start: str, closed: bool, as_json: bool, output: Path | None
) -> None:
    knight.checked_size(cols, rows)
    square = _read_start(start, cols, rows)
    if output:
        knight.check_output(output, cols, rows)
    reason = knight.why_no_tour(cols, rows, square, closed)
    with in_english():  # JSON is the same in every language
        json_reason = knight.why_no_tour(cols, rows, square, closed)
    with console.progress(say("touring-the-board")):
        path = knight.knights_tour(cols, rows, square, closed)
        report = knight.TourReport(cols, rows, square, closed, path, json_reason)
    if path and output:
        with console.writing(output), console.progress(say("touring-the-board")):
            report.save(output)

    if as_json:
        sys.stdout.write(report.as_json())
    elif path and not output:
        sys.stdout.write(report.numbered_board())
    if reason:
        console.fail(reason, console.FAILED)
    if output:
        console.tell(say("tour-written", path=output))


def _read_start(text: str, cols: int, rows: int) -> tuple[int, int]:
    """Read ``C,R``, or a chess name, whose ranks count up from the bottom row."""
    name = re.fullmatch(r"([a-z]{1,5})([0-9]{1,9})", text.strip().lower())
    if not name:
        try:
            return console.position(text, "--start")
        except ValueError:
            raise ValueError(say("bad-square", text=text)) from None
    letters, rank = name[1], int(name[2])
    column = 0
    for letter in letters:  # after z come aa, ab and so on, as in a spreadsheet
        column = 26 * column + ord(letter) - ord("a") + 1
    if column > cols or not 1 <= rank <= rows:
        last = f"{_column_letters(cols)}{rows}"
        raise ValueError(say("square-off-the-board", name=name[0], cols=cols, rows=rows, last=last))
    return column - 1, rows - rank


def _column_letters(column: int) -> str:
    """The letters of a column counted from 1."""
    rest, letter = divmod(column - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("a") + letter)


TOUR = Command(
    "maze tour",
    "help-tour",
    [
        Parameter("cols", "help-board-cols", "value-cols", int),
        Parameter("rows", "help-board-rows", "value-rows", int),
        Parameter("--start", "help-tour-start", "value-square", default="0,0"),
        Parameter("--closed", "help-closed"),
        Parameter("--json", "help-tour-json", keyword="as_json"),
        Parameter("--output", "help-tour-output", "value-file", Path, short="-o"),
    ],
    tour,
)
