"""`maze generate`."""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from maze_generator import mazes
from maze_generator._files import check_writable, replacing
from maze_generator.cli import console
from maze_generator.mazes._formats import WRITERS, game, pdf, text_out, writer_for

MAX_COUNT = 1000

Made = Iterator[tuple[mazes.Maze, mazes.Solution | None]]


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
        typer.Option("-o", "--output", metavar="FILE", help=f"Save as {', '.join(WRITERS)}."),
    ] = None,
) -> None:
    """Make a maze, and print it or save it. A PDF is a set of worksheets with their solutions."""
    worksheets = output is not None and writer_for(output) is pdf.write
    if not 1 <= count <= MAX_COUNT:
        raise ValueError(f"--count goes from 1 to {MAX_COUNT}, not {count}.")
    if output is not None:
        check_writable(output)
        if worksheets:
            pdf.check_fits(cols, rows, count)
        elif count > 1:
            raise ValueError(f"{output} can hold one maze. For {count}, save to a .pdf file.")
        elif writer_for(output) is game.write:
            game.check_fits(cols, rows)
    first_seed = random.randrange(1_000_000) if seed is None else seed

    def make() -> Made:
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


def _print(made: Made, count: int) -> None:
    for number in range(count):
        with console.progress("Making the maze"):  # it must be gone before the maze is printed
            page = text_out.draw(*next(made))
        if number:
            print()
        sys.stdout.writelines(line.tobytes().decode("ascii") for line in page)


def _save_worksheets(made: Made, count: int, output: Path) -> None:
    with console.progress("Making the worksheets", count) as advance, replacing(output) as file:

        def counted() -> Made:
            for sheet in made:
                yield sheet
                advance()

        pdf.write_worksheets(file, counted())
