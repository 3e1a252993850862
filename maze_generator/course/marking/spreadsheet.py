"""The class's marks as CSV, for Excel and LibreOffice in the user's language."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from maze_generator.course.marking import outputs
from maze_generator.course.marking.report import (
    judged_files,
    points,
    printable,
    short_name,
    stuck_at,
)
from maze_generator.course.marking.result import Result
from maze_generator.course.verdict import FULL_MARK, POINTS
from maze_generator.messages import language, say

_MAX_CELL = 5_000  # characters; Excel loses its place in a row at 32,767
_FORMULA = "=+\\-@＝＋－＠"  # the characters that can start a formula


def prepare_spreadsheet(path: Path) -> None:
    """Raise an error now if the file cannot be written, before the class is checked."""
    if path.suffix.lower() != ".csv":
        raise ValueError(say("check-not-csv", path=path))
    outputs.check_replaceable(path)


def write_spreadsheet(path: Path, results: Sequence[Result]) -> None:
    text = io.StringIO()
    # Excel splits at the system's list separator, and needs a byte order mark to read UTF-8.
    separator = ";" if language() == "fr" else ","
    table = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    rows = [_headings(), *map(_row, results)]
    extras = {
        "column-moodle-id": [each.moodle_id for each in results],
        "column-group": [each.group for each in results],
    }
    for heading, cells in extras.items():
        if any(cells):
            rows = [[*row, cell] for row, cell in zip(rows, [say(heading), *cells], strict=True)]
    for row in rows:
        table.writerow([_escaped(cell) if isinstance(cell, str) else cell for cell in row])
    outputs.write_file(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _escaped(text: str) -> str:
    """`text` on one line, and never read as a formula, even with the wrong separator."""
    text = " ".join(printable(text).split())[:_MAX_CELL]
    text = re.sub(rf"(?<=[,;])(?=[\"{_FORMULA}])", " ", text)
    return f"'{text}" if re.match(rf"[\"{_FORMULA}]", text) else text


def _headings() -> list[str | int]:
    return [
        say("column-student"),
        say("column-out-of", name=say("column-mark"), points=FULL_MARK),
        *(say("column-out-of", name=short_name(part), points=n) for part, n in POINTS.items()),
        say("column-stuck"),
        say("column-explanation"),
        say("column-fault"),
        say("column-remarks"),
        say("column-files"),
    ]


def _row(result: Result) -> list[str | int]:
    """One student's row. Unchecked work has empty marks: a 0 would go unnoticed into an average."""
    marks: list[str | int] = [result.mark, *points(result).values()]
    return [
        result.student,
        *([""] * len(marks) if result.status == "error" else marks),
        stuck_at(result),
        result.explanation,
        " | ".join(failure.message for failure in result.failures),
        " | ".join(result.all_remarks),
        judged_files(result),
    ]
