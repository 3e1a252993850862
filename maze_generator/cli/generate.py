"""`maze generate`."""

import random
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from maze_generator import mazes
from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import say

MAX_COUNT = 1000
PER_PAGE = tuple(map(str, mazes.PER_PAGE))

Sheets = Iterator[tuple[mazes.Maze, mazes.Solution | None]]


def generate(
    cols: int,
    rows: int,
    algorithm: str,
    seed: int | None,
    braid: float,
    shape: str | None,
    mask: str | None,
    level: str | None,
    title: str | None,
    solve: bool,
    count: int | None,
    per_page: int | None,
    output: Path | None,
) -> None:
    worksheets = output is not None and output.suffix.lower() == ".pdf"
    if per_page is not None and per_page not in mazes.PER_PAGE:
        raise ValueError(say("bad-per-page", choices=", ".join(PER_PAGE), count=per_page))
    if per_page is not None and not worksheets:
        raise ValueError(say("per-page-needs-a-pdf"))
    per_page = per_page or 1
    levels = _levels(level)
    count = per_page * len(levels) if count is None else count
    if not 1 <= count <= MAX_COUNT:
        raise ValueError(say("bad-count", most=MAX_COUNT, count=count))
    if count < len(levels):
        raise ValueError(say("fewer-mazes-than-levels", count=count, levels=len(levels)))
    title = mazes.checked_text(title, "the-title") if title else ""
    cells = mazes.shape_for(cols, rows, shape or "square", mask)
    mazes.check_output(output, cells, count, title)
    first_seed = random.randrange(1_000_000) if seed is None else seed

    def make() -> Sheets:
        for number in range(count):
            its_level = levels[number * len(levels) // count]
            maze = mazes.generate_in(cells, algorithm, first_seed + number, braid, its_level)
            yield maze, mazes.solve(maze) if solve or worksheets else None

    if output is None:
        _print(make(), count)
    elif worksheets:
        with console.writing(output):
            _save_worksheets(make(), count, output, per_page, title)
    else:
        with console.writing(output), console.progress(say("making-the-maze")):
            maze, solution = next(make())
            mazes.save_titled(maze, output, solution, title)
    if seed is None:
        console.tell(say("same-again", seed=first_seed))


def _levels(typed: str | None) -> Sequence[int | None]:
    """The levels to go through: "3" is one, and "1-5" or "1..5" is five."""
    if typed is None:
        return [None]
    if found := re.fullmatch(r"(\d)(?: *(?:-|–|\.\.) *(\d))?", typed.strip()):
        first, last = int(found[1]), int(found[2] or found[1])
        if first <= last and first in mazes.LEVELS and last in mazes.LEVELS:
            return range(first, last + 1)
    raise ValueError(say("bad-level-option", text=typed))


def _print(sheets: Sheets, count: int) -> None:
    for number in range(count):
        with console.progress(say("making-the-maze")):  # gone before the maze is printed
            lines = mazes.text_lines(*next(sheets))
        if number:
            print()
        sys.stdout.writelines(lines)


def _save_worksheets(sheets: Sheets, count: int, output: Path, per_page: int, title: str) -> None:
    with console.progress(say("making-the-worksheets"), count) as advance:

        def counted() -> Sheets:
            for sheet in sheets:
                yield sheet
                advance()

        mazes.save_worksheets(counted(), output, per_page, title)


GENERATE = Command(
    "maze generate",
    "help-generate",
    [
        Parameter("cols", "help-maze-cols", "value-cols", int),
        Parameter("rows", "help-maze-rows", "value-rows", int),
        Parameter(
            "--algorithm",
            "help-algorithm",
            "value-algorithm",
            default="backtracker",
            choices=mazes.GENERATORS,
        ),
        Parameter("--seed", "help-maze-seed", "value-number", int),
        Parameter("--braid", "help-braid", "value-chance", float, default=0),
        Parameter("--shape", "help-shape", "value-shape"),
        Parameter("--mask", "help-mask", "value-mask"),
        Parameter("--level", "help-level", "value-level"),
        Parameter("--title", "help-title", "value-text"),
        Parameter("--solve", "help-draw-path"),
        Parameter("--count", "help-count", "value-number", int),
        Parameter("--per-page", "help-per-page", "value-number", int, choices=PER_PAGE),
        Parameter(
            "--output", "help-maze-output", "value-file", Path, choices=mazes.SUFFIXES, short="-o"
        ),
    ],
    generate,
)
