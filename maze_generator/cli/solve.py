"""`maze solve`."""

import json
import sys
from pathlib import Path

from maze_generator import mazes
from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import say


def solve(
    file: Path,
    algorithm: str,
    start: str | None,
    goal: list[str],
    no_path: bool,
    as_json: bool,
    output: Path | None,
) -> None:
    algorithm = mazes.solver_name(algorithm)
    new_start = None if start is None else console.position(start, "--start")
    new_goals = [console.position(each, "--goal") for each in goal]
    if output is not None:
        _check_output(output, file)

    with console.progress(say("solving-the-maze")):
        maze = mazes.load(file)
        maze.start = new_start or maze.start
        maze.goals = new_goals or maze.goals
        found, warning = mazes.search(maze, algorithm)
        if output is not None and no_path:
            mazes.save_unsolved(maze, output)
        elif output is not None:
            mazes.save(maze, output, found)

    if as_json:
        print(json.dumps(_report(maze, algorithm, found, path_missed=warning is not None)))
    elif output is None:
        sys.stdout.writelines(mazes.text_lines(maze, None if no_path else found))
    sys.stdout.flush()  # so that the sentence comes after the maze
    if found is None:
        console.fail(warning or _unreachable(maze), console.FAILED)
    if not as_json:
        console.tell(say("path-found", moves=found.moves, start=found.path[0], end=found.path[-1]))


def _unreachable(maze: mazes.Maze) -> str:
    if len(maze.goals) == 1:
        return say("no-path", start=maze.start, goal=maze.goals[0])
    return say("no-path-to-any", start=maze.start, count=len(maze.goals))


def _check_output(output: Path, file: Path) -> None:
    if output.exists() and output.samefile(file):
        other = output.with_stem(say("solved-name", name=output.stem))
        raise ValueError(say("output-is-the-maze", path=output, other=other))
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


SOLVE = Command(
    "maze solve",
    "help-solve",
    [
        Parameter("file", "help-maze-file", "value-file", Path),
        Parameter(
            "--algorithm",
            "help-algorithm",
            "value-algorithm",
            default="astar",
            choices=mazes.SOLVERS,
        ),
        Parameter("--start", "help-maze-start", "value-position"),
        Parameter("--goal", "help-goal", "value-position", repeated=True),
        Parameter("--no-path", "help-no-path"),
        Parameter("--json", "help-solve-json", keyword="as_json"),
        Parameter(
            "--output", "help-maze-output", "value-file", Path, choices=mazes.SUFFIXES, short="-o"
        ),
    ],
    solve,
)
