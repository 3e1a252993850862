"""The versioned JSON file that holds a maze of any shape. docs/formats.md describes its fields.

A change to the fields, or to how a shape numbers its cells and sides, needs a new VERSION.
"""

import json
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from maze_generator.mazes._formats.ends import Ends
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._generate import GENERATORS
from maze_generator.mazes._levels import LEVELS
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._shapes import SHAPES, Shape, check_shape_size, new_shape
from maze_generator.messages import say

FORMAT, VERSION = "maze_generator", 1

_OPENS_AN_OBJECT = re.compile(r"\s*\{")
_NAMES_THE_FORMAT = re.compile(rf'"format"\s*:\s*"{FORMAT}"')
_RECIPE: dict[str, Callable[[Any], bool]] = {  # what `generate` used, if it made the maze
    "algorithm": lambda value: value in GENERATORS,
    "seed": lambda value: type(value) is int,
    "braid": lambda value: type(value) in (int, float) and 0 <= value <= 1,
    "level": lambda value: type(value) is int and value in LEVELS,
}


def text_of(maze: Maze) -> str:
    shape = maze._shape
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "shape": shape.name,
        "size": shape.size,
        "start": maze.start,
        "goals": maze.goals,
        **{name: getattr(maze, name) for name in _RECIPE},
    }
    table = np.where(shape.cells, shape.checked(maze.walls).astype(object), None)  # type: ignore[call-overload]
    rows = (row[tiles].tolist() for row, tiles in zip(table, shape.tiles, strict=True))
    head = "".join(f'"{name}": {json.dumps(value)},\n' for name, value in fields.items())
    walls = ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows)
    return f'{{\n{head}"walls": [\n{walls}\n]\n}}\n'


def read(text: str) -> Reading | None:
    """None for any other text."""
    if not (_OPENS_AN_OBJECT.match(text) and _NAMES_THE_FORMAT.search(text)):
        return None
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(say("maze-file-not-json", line=getattr(error, "lineno", 1))) from None

    def field(name: str, is_right: Callable[[Any], object]) -> Any:
        if not is_right(fields.get(name)):
            raise ValueError(say("maze-file-field", field=name))
        return fields[name]

    if (version := field("version", lambda value: type(value) is int and value > 0)) > VERSION:
        raise ValueError(say("maze-file-too-new", version=version, known=VERSION))
    name, size = field("shape", lambda value: value in SHAPES), field("size", _is_pair)
    check_shape_size(*size)
    whole = new_shape(name, *size)
    rows = field("walls", lambda value: _fits(value, whole))
    walls = np.full(whole.tiles.shape, -1, np.int8)
    walls[whole.tiles] = [-1 if cell is None else cell for row in rows for cell in row]
    shape = whole.masked(walls >= 0)
    maze = Maze._of_shape(shape, shape.checked(walls & shape.closed))
    maze.start = field("start", _is_pair)
    maze.goals = field("goals", lambda value: type(value) is list and all(map(_is_pair, value)))
    for name, is_right in _RECIPE.items():
        if fields.get(name) is not None:
            setattr(maze, name, field(name, is_right))
    return Reading(maze, Ends("mark", "mark"), say("walls-as-saved"))


def _is_pair(value: Any) -> bool:
    return type(value) is list and list(map(type, value)) == [int, int]


def _fits(rows: Any, whole: Shape) -> bool:
    """Whether each row has, for each of its cells, a sum of walls or null; and not only nulls."""
    if type(rows) is not list or set(map(type, rows)) != {list}:
        return False
    cells = [cell for row in rows for cell in row if cell is not None]
    are_sums = set(map(type, cells)) == {int} and 0 <= min(cells) <= max(cells) <= whole.closed
    return are_sums and list(map(len, rows)) == whole.tiles.sum(axis=1).tolist()
