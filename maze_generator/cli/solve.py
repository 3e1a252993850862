"""`maze solve`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from maze_generator import mazes
from maze_generator.cli import console


def solve(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A maze, as text or as a PNG.")],
    algorithm: Annotated[
        str, typer.Option(metavar="A", help=f"One of {', '.join(mazes.SOLVERS)}.")
    ] = "astar",
    start: Annotated[
        str | None, typer.Option(metavar="C,R", help="Start here; 0,0 is the top left.")
    ] = None,
    goal: Annotated[
        list[str] | None, typer.Option(metavar="C,R", help="End here. Repeat it for several goals.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "-o", "--output", metavar="FILE", help=f"Save as {', '.join(mazes.SUFFIXES)}."
        ),
    ] = None,
) -> None:
    """Find a path through a maze, and print it or save it. With no path, the exit status is 1."""
    algorithm = mazes.solver_name(algorithm)
    new_start = None if start is None else console.position(start, "--start")
    new_goals = [console.position(each, "--goal") for each in goal or []]
    if output is not None:
        _check_output(output, file)

    with console.progress("Solving the maze"):
        maze = mazes.load(file)
        maze.start = new_start or maze.start
        maze.goals = new_goals or maze.goals
        found, warning = mazes.search(maze, algorithm)
        if output is not None:
            mazes.save(maze, output, found)

    if as_json:
        print(json.dumps(_report(maze, algorithm, found, path_missed=warning is not None)))
    elif output is None:
        sys.stdout.writelines(mazes.text_lines(maze, found))
    sys.stdout.flush()  # so that the sentence comes after the maze
    if found is None:
        goals = maze.goals[0] if len(maze.goals) == 1 else f"any of the {len(maze.goals)} goals"
        no_path = f"There is no path from {maze.start} to {goals}."
        console.fail(warning or no_path, console.FAILED)
    if not as_json:
        moves = "1 move" if found.moves == 1 else f"{found.moves} moves"
        console.tell(f"{moves}, from {found.path[0]} to {found.path[-1]}.")


def _check_output(output: Path, file: Path) -> None:
    if output.exists() and output.samefile(file):
        other = output.with_stem(f"{output.stem}-solved")
        raise ValueError(f"{output} is the maze itself. Save under another name, such as {other}.")
    mazes.check_output(output)


def _report(
    maze: mazes.Maze, algorithm: str, found: mazes.Solution | None, path_missed: bool
) -> dict[str, object]:
    return {
        "moves": found.moves if found else None,
        "reachable": found is not None or path_missed,
        "algorithm": algorithm,
        "cols": maze.cols,
        "rows": maze.rows,
        "start": maze.start,
        "goals": maze.goals,
        "path": found.path if found else None,
    }
