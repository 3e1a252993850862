"""Remove the column and row numbers that pandas and spreadsheets put around a grid.

Among digits, 2 is the start and 3 is a goal, so `0,1,2,3` could also be a row of the maze.
It is taken as numbers, unless `saved_grid` has recognised a file that we saved.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from maze_generator.mazes._formats.text.fields import ZERO_DECIMALS
from maze_generator.mazes._formats.text.lines import Line
from maze_generator.messages import say

_MAX_TITLES = 20  # lines before the column numbers
_HEADER = re.compile(r"""[\s,;"']*+(?:[^\W\d]{2,}+"?[,;\t])?([\d\s,;"']+)""")
_FIRST_NUMBER = re.compile(
    rf"""[\s,;]*+"?(\d{{1,7}}){ZERO_DECIMALS}"?(?: *+[,;\t]| )(?=.*[^\s,;])"""
)


def without_numbering(lines: list[Line]) -> tuple[list[Line], list[str]]:
    """The lines without those numbers, and a remark for each series that was removed."""
    remarks = []
    if header := _column_numbers(lines):
        lines = [line for line in lines if line is not header]
        remarks.append(say("column-numbers-ignored", number=header.number))
    if rows := _numbered_rows(lines, has_header=header is not None):
        lines = [rows.get(line.number, line) for line in lines]
        remarks.append(say("row-numbers-ignored"))
    return lines, remarks


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether they are 0, 1, 2... or 1, 2, 3..., and at least three."""
    if len(numbers) < 3 or numbers[0] not in (0, 1):
        return False
    return all(number == wanted for wanted, number in enumerate(numbers, numbers[0]))


def _column_numbers(lines: list[Line]) -> Line | None:
    """The line that counts up above the grid's first row."""
    for index, line in enumerate(lines[:_MAX_TITLES]):
        found = _HEADER.fullmatch(re.sub(rf"(?<=\d){ZERO_DECIMALS}", "", line.text[:10_000]))
        fields = re.findall(r"\d{1,7}", found[1]) if found else []
        numbers = list(map(int, "".join(fields)[:10] if _is_packed(line) else fields))
        if counts_up(numbers):
            below = "\n".join(text for _, text in lines[index + 1 :])
            is_numbered = _numbered_rows(lines[index + 1 :], has_header=True)
            return line if is_numbered or _are_numbers(numbers, below, line) else None
        if len(numbers) > 2:
            break
    return None


def _is_packed(line: Line) -> bool:
    """Whether it is digits with nothing between them."""
    return line.text.strip().isdecimal()


def _numbered_rows(lines: list[Line], has_header: bool) -> dict[int, Line]:
    """By line number, each row without its own number. Empty unless those numbers count up."""
    found = [(line, _FIRST_NUMBER.match(line.text)) for line in lines if not line.text.isspace()]
    runs = [list(run) for has, run in groupby(found, lambda pair: pair[1] is not None) if has]
    run = max(runs, key=len, default=[])
    numbers = [int(match[1]) for _, match in run if match]
    if not counts_up(numbers):
        return {}
    rows = [Line(line.number, line.text[match.end() :]) for line, match in run if match]
    if has_header or _are_numbers(numbers, "\n".join(text for _, text in rows), rows[0]):
        return {row.number: row for row in rows}
    return {}


def _are_numbers(series: list[int], rest: str, line: Line) -> bool:
    """0, 1, 2 alone may be floor, wall and start. The marks in the `rest` of the grid decide."""
    if series != [0, 1, 2] or re.search("[2S#]", rest):
        return True
    if "3" in rest:
        return False
    raise line.error(say("text-numbers-or-cells"))
