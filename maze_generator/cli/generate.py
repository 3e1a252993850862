"""`maze generate`."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from maze_generator import mazes
from maze_generator.cli import console

MAX_COUNT = 1000

Sheets = Iterator[tuple[mazes.Maze, mazes.Solution | None]]


def generate(
    cols: Annotated[int, typer.Argument(metavar="COLS", help="Cells across.")],
    rows: Annotated[int, typer.Argument(metavar="ROWS", help="Cells down.")],
    algorithm: Annotated[
        str, typer.Option(metavar="A", help=f"One of {', '.join(mazes.GENERATORS)}.")
    ] = "backtracker",
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same maze.")
    ] = None,
    braid: Annotated[
        float, typer.Option(metavar="P", help="The chance, from 0 to 1, of opening a dead end.")
    ] = 0.0,
    solve: Annotated[bool, typer.Option("--solve", help="Draw a shortest path.")] = False,
    count: Annotated[
        int, typer.Option(metavar="N", help="Make N mazes, with one seed after another.")
    ] = 1,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="FILE", help=f"Save as {', '.join(mazes.SUFFIXES)}."
        ),
    ] = None,
) -> None:
    """Make a maze, and print it or save it. A PDF is a set of worksheets with their solutions."""
    worksheets = output is not None and output.suffix.lower() == ".pdf"
    if not 1 <= count <= MAX_COUNT:
        raise ValueError(f"--count goes from 1 to {MAX_COUNT}, not {count}.")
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
        _save_worksheets(make(), count, output)
    else:
        with console.progress("Making the maze"):
            maze, solution = next(make())
            mazes.save(maze, output, solution)
    if seed is None:
        console.tell(f"To get the same again, add --seed {first_seed}")


def _print(sheets: Sheets, count: int) -> None:
    for number in range(count):
        with console.progress("Making the maze"):  # it must be gone before the maze is printed
            lines = mazes.text_lines(*next(sheets))
        if number:
            print()
        sys.stdout.writelines(lines)


def _save_worksheets(sheets: Sheets, count: int, output: Path) -> None:
    with console.progress("Making the worksheets", count) as advance:

        def counted() -> Sheets:
            for sheet in sheets:
                yield sheet
                advance()

        mazes.save_worksheets(counted(), output)
