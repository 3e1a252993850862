"""Write a maze as a game: one web page that holds its script and its mazes, and loads nothing."""

import hashlib
import json
import random
import re
from html import escape
from pathlib import Path
from string import Template
from typing import BinaryIO

from maze_generator.mazes._generate import generate
from maze_generator.mazes._grid import Position
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution, solve
from maze_generator.messages import catalogue, say

MAX_SIDE = 100  # a cell is then three pixels wide on a phone
_MAX_NEXT_MAZES = 30
_MAX_NEXT_CELLS = 30_000  # in all of them; a cell takes one byte of the page
_FOLDER = Path(__file__).resolve().parent
_LINKER = _FOLDER.parents[2] / "_linker.js"
_JSDOC = re.compile(r"(?ms)^ */\*\*.*?\*/ *\n?")


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    _check_playable(maze)
    mazes = [_for_script(maze, solution), *map(_for_script, _next_mazes(maze))]
    # In both languages: whoever opens the page need not be the one who made it.
    texts = {key: entry for key, entry in catalogue().items() if key.startswith("game-page-")}
    no_script = texts.pop("game-page-no-script")
    series = {"cols": maze.cols, "rows": maze.rows, "mazes": mazes}
    # The browser keeps the player's game under this name, so that no other maze's page takes it.
    name = hashlib.sha256(_json(series).encode()).hexdigest()[:16]
    page = Template((_FOLDER / "page.html").read_text("utf-8")).substitute(
        size=f"{maze.cols} x {maze.rows}",
        no_script_en=escape(no_script["en"]),
        no_script_fr=escape(no_script["fr"]),
        style=(_FOLDER / "page.css").read_text("utf-8"),
        data=_json({"id": name, **series, "texts": texts}),
        modules=_json({path.name: _script(path) for path in sorted(_FOLDER.glob("*.js"))}),
        linker=_script(_LINKER),
    )
    file.write(page.encode("utf-8"))


def check_fits(cols: int, rows: int) -> None:
    if max(cols, rows) > MAX_SIDE:
        raise ValueError(say("too-big-for-a-game", cols=cols, rows=rows, side=MAX_SIDE))


def _check_playable(maze: Maze) -> None:
    check_fits(maze.cols, maze.rows)
    if maze.start in maze.goals:
        raise ValueError(say("game-starts-on-goal"))
    if solve(maze) is None:
        raise ValueError(say("game-has-no-path"))


def _next_mazes(maze: Maze) -> list[Maze]:
    """The next games' mazes, made like the first.

    The script knows only the backtracker, which it uses once these run out. Making them here
    gives it every generator, and gives a whole class the same series.
    """
    if maze.algorithm is None or maze.seed is None:
        return []
    count = min(_MAX_NEXT_MAZES, _MAX_NEXT_CELLS // maze.walls.size)
    seeds = random.Random(maze.seed).sample(range(2**31), count)
    return [
        generate(maze.cols, maze.rows, maze.algorithm, seed, braid=maze.braid, level=maze.level)
        for seed in seeds
    ]


def _for_script(maze: Maze, solution: Solution | None = None) -> dict[str, object]:
    """A maze as the script reads it: a hex digit for each cell, and cells known by their number."""

    def number(cell: Position) -> int:
        return cell[1] * maze.cols + cell[0]

    return {
        "walls": "".join(f"{walls:x}" for walls in maze.walls.ravel().tolist()),
        "start": number(maze.start),
        "goals": [number(cell) for cell in maze.goals],
        "guide": [number(cell) for cell in solution.path] if solution else [],
    }


def _script(path: Path) -> str:
    """A script without its JSDoc comments, to keep the page small."""
    return _JSDOC.sub("", path.read_text("utf-8"))


def _json(data: object) -> str:
    """Compact JSON with `<` escaped, so that it cannot close the script element around it."""
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).replace("<", r"\u003c")
