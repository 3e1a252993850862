"""Write `recorded/`, which holds what release 0.1.0 gave. The tests beside it read only that.

Run this with the release's code first on the path, never with today's:

    mkdir RELEASE && git archive 74e2886 | tar -x -C RELEASE
    PYTHONPATH=RELEASE:tests:tests/helpers python -P tests/release/record.py
"""

import json
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from release.recording import RECORDED, complete, digest, hex_rows, saved_maze

import maze_generator
from maze_generator import generate, knights_tour, save, solve
from maze_generator.mazes import GENERATORS, SOLVERS

RELEASE = Path(maze_generator.__file__).parent.parent
SKETCHES = ["maze_generator", "astar", "knights_tour", "maze_game", "race", "solar_system"]

MAZES = [
    {"cols": 9, "rows": 5, "seed": 1},
    {"cols": 5, "rows": 8, "seed": -(2**70) - 3, "braid": 0.5},
]
LARGE_MAZE = {"cols": 61, "rows": 47, "seed": 2024, "braid": 0.2}
SOLVED_MAZE = {"cols": 14, "rows": 9, "algorithm": "wilson", "seed": 5, "braid": 0.6}
ENDS = [{}, {"start": [6, 0], "goals": [[0, 8], [11, 8]]}]
TOURS = [
    {"cols": 5, "rows": 5},
    {"cols": 8, "rows": 8, "start": [1, 7], "closed": True},
    {"cols": 3, "rows": 14, "closed": True},
    {"cols": 13, "rows": 4, "start": [5, 3]},
]
LARGE_TOURS = [
    {"cols": 201, "rows": 133, "start": [100, 66]},
    {"cols": 150, "rows": 99, "start": [7, 8], "closed": True},
]
COMMANDS = [
    "solve maze.txt --json",
    "solve maze.png --json --algorithm dfs --start 0,0 --goal 6,4 --goal 3,2",
    "solve blocks.txt --json",
    "solve shut.txt --json",
    "tour 5 6 --start b1 --closed --json",
    "tour 4 4 --json",
]
BLOCKS = "#######\nS #   #\n# # # #\n#   # E\n#######\n"
SHUT = "+-+-+\n|S|G|\n+-+-+\n"
PICTURES = {
    "sketch-half-carved.png": "--seed 7 --frames 40",
    "sketch-finished.png": "--seed 1 --set w=20 --set steps=100",
}


def run(command, *arguments, cwd):
    """Run the release's `py5` or `maze`."""
    start = f"from maze_generator.cli.{command} import main; main()"
    variables = os.environ | {"PYTHONPATH": str(RELEASE), "LANGUAGE": "en"}
    return subprocess.run(
        [sys.executable, "-P", "-c", start, *map(str, arguments)],
        cwd=cwd,
        env=variables,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )


def write_cases(name, cases):
    """A JSON list with one case to a line."""
    lines = ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
    (RECORDED / f"{name}.json").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def mazes():
    for algorithm in GENERATORS:
        small = [
            {"arguments": each, "walls": hex_rows(generate(algorithm=algorithm, **each))}
            for each in MAZES
        ]
        walls = hex_rows(generate(algorithm=algorithm, **LARGE_MAZE))
        large = {"arguments": LARGE_MAZE, "digest": digest(walls)}
        yield {"name": algorithm, "small": small, "large": large}


def paths():
    maze = generate(**SOLVED_MAZE)
    for algorithm in SOLVERS:
        found = [{"ends": ends, "path": solve(maze, algorithm, **ends).path} for ends in ENDS]
        yield {"name": algorithm, "maze": SOLVED_MAZE, "found": found}


def tours(boards, summary):
    for board in boards:
        name = f"{board['cols']}x{board['rows']}"
        yield {"name": name, "arguments": board, "tour": summary(knights_tour(**board))}


def answer(command, cwd):
    done = run("maze", *command.split(), cwd=cwd)
    return {"name": command, "status": done.returncode, "json": json.loads(done.stdout)}


def record_library():
    write_cases("mazes", mazes())
    write_cases("paths", paths())
    write_cases("tours", tours(TOURS, list))
    write_cases("large-tours", tours(LARGE_TOURS, digest))
    maze = saved_maze()
    for suffix in (".txt", ".png"):
        save(maze, RECORDED / f"maze{suffix}")
        save(maze, RECORDED / f"solved{suffix}", solve(maze))
    (RECORDED / "blocks.txt").write_text(BLOCKS, encoding="ascii")
    (RECORDED / "shut.txt").write_text(SHUT, encoding="ascii")
    write_cases("commands", [answer(command, RECORDED) for command in COMMANDS])


def record_folders(work):
    run("maze", "course", "exercise", cwd=work).check_returncode()
    for name in SKETCHES:
        run("py5", "--copy", name, name, cwd=work).check_returncode()
    with zipfile.ZipFile(RECORDED / "folders.zip", "w") as archive:
        for file in sorted(work.glob("*/*")):
            undated = zipfile.ZipInfo(file.relative_to(work).as_posix())
            archive.writestr(undated, file.read_bytes(), zipfile.ZIP_DEFLATED)

    for picture, options in PICTURES.items():
        arguments = "maze_generator/maze_generator.py", *options.split()
        run("py5", *arguments, "--save", RECORDED / picture, cwd=work).check_returncode()
    write_cases("pictures", [{"name": name, "options": text} for name, text in PICTURES.items()])

    complete(work / "exercise", work / "completed")
    complete(work / "exercise", work / "walls-kept", without="removeWalls")
    (work / "empty").mkdir()
    folders = ["exercise", "completed", "walls-kept", "maze_generator", "empty"]
    write_cases("checks", [answer(f"check {folder} --json", work) for folder in folders])


if __name__ == "__main__":
    if RECORDED.is_relative_to(RELEASE):
        sys.exit(__doc__)
    record_library()
    with tempfile.TemporaryDirectory() as folder:
        record_folders(Path(folder))
