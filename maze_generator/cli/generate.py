"""`maze generate`."""

import random
import sys
from collections.abc import Iterator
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
    count = per_page if count is None else count
    if not 1 <= count <= MAX_COUNT:
        raise ValueError(say("bad-count", most=MAX_COUNT, count=count))
    if output is not None:
        mazes.check_output(output, cols, rows, count)
    first_seed = random.randrange(1_000_000) if seed is None else seed

    def make() -> Sheets:
        for number in range(count):
            maze = mazes.generate(cols, rows, algorithm, first_seed + number, braid=braid)
            yield maze, mazes.solve(maze) if solve or worksheets else None

    if output is None:
        _print(make(), count)
    elif worksheets:
        with console.writing(output):
            _save_worksheets(make(), count, output, per_page)
    else:
        with console.writing(output), console.progress(say("making-the-maze")):
            maze, solution = next(make())
            mazes.save(maze, output, solution)
    if seed is None:
        console.tell(say("same-again", seed=first_seed))


def _print(sheets: Sheets, count: int) -> None:
    for number in range(count):
        with console.progress(say("making-the-maze")):  # gone before the maze is printed
            lines = mazes.text_lines(*next(sheets))
        if number:
            print()
        sys.stdout.writelines(lines)


def _save_worksheets(sheets: Sheets, count: int, output: Path, per_page: int) -> None:
    with console.progress(say("making-the-worksheets"), count) as advance:

        def counted() -> Sheets:
            for sheet in sheets:
                yield sheet
                advance()

        mazes.save_worksheets(counted(), output, per_page)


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
        Parameter("--solve", "help-draw-path"),
        Parameter("--count", "help-count", "value-number", int),
        Parameter("--per-page", "help-per-page", "value-number", int, choices=PER_PAGE),
        Parameter(
            "--output", "help-maze-output", "value-file", Path, choices=mazes.SUFFIXES, short="-o"
        ),
    ],
    generate,
)
