"""The class's marks as CSV, for Excel and LibreOffice in the user's language."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from maze_generator.course.marking import outputs
from maze_generator.course.marking.report import judged_files, number, printable, step_title
from maze_generator.course.marking.result import Result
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
    headings: list[str | float] = [heading for heading, _ in _row(results[0])]
    rows = [headings, *([cell for _, cell in _row(each)] for each in results)]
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


def _row(result: Result) -> list[tuple[str, str | float]]:
    """One student's cells, each with its heading.

    Unchecked work has empty marks: a 0 would go unnoticed into an average.
    """
    scale, explained = result.scale, result.lesson.explain
    marks = [(say("column-mark"), scale.full_mark, result.mark)]
    marks += [
        (x.heading or x.title, x.points, result.points[name]) for name, x in scale.parts.items()
    ]
    return [
        (say("column-student"), result.student),
        *(
            (say("column-out-of", name=name, points=full), _number(result, earned))
            for name, full, earned in marks
        ),
        (say("column-stuck"), ", ".join(step_title(scale, each.step) for each in result.failures)),
        *[(say("column-explanation", name=explained), result.explanation)] * bool(explained),
        (say("column-fault"), " | ".join(failure.message for failure in result.failures)),
        (say("column-remarks"), " | ".join(result.all_remarks)),
        (say("column-files"), judged_files(result)),
    ]


def _number(result: Result, points: float) -> str | float:
    """A French spreadsheet takes 1.5 for a text, and "1,5" for a number."""
    if result.status == "error":
        return ""
    return number(points) if points % 1 and language() == "fr" else points
