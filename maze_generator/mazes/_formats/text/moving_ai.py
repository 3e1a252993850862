"""Read a `.map` of the Moving AI benchmarks: https://movingai.com/benchmarks/formats.html."""

import re

from maze_generator.mazes._formats.ends import set_ends_strictly
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._formats.text.blocks import openings_if_walled
from maze_generator.mazes._formats.text.lines import Line
from maze_generator.mazes._formats.text.table import TextTable, is_one_of
from maze_generator.mazes._grid import check_size
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

_BLOCKED = "@OTW"  # out of bounds, trees and water
_PASSABLE = ".GS"  # ground and swamp: G and S are no marks here
_MAX_TITLES = 20  # lines before the header
_HEADER = re.compile(r"type \w+ (?:height (\d+) width (\d+)|width (\d+) height (\d+)) map", re.I)


def is_map(lines: list[Line]) -> bool:
    return _find_header(lines) is not None


def _find_header(lines: list[Line]) -> tuple[re.Match[str], list[Line]] | None:
    """The four lines of the header, which may follow a title, and the lines after them."""
    for first, line in enumerate(lines[:_MAX_TITLES]):
        if line.text.lstrip()[:4].lower() == "type":
            words = (word for _, text in lines[first : first + 4] for word in text.split())
            if header := _HEADER.fullmatch(" ".join(words)):
                return header, lines[first + 4 :]
    return None


def read(lines: list[Line]) -> Reading:
    found = _find_header(lines)
    assert found
    header, below = found
    cols, rows = int(header[2] or header[3]), int(header[1] or header[4])
    check_size(cols, rows)
    body = [Line(number, text.lstrip()) for number, text in below]
    while len(body) > rows and not _looks_like_a_row(body[-1].text):
        body.pop()  # a note below the map
    if len(body) != rows:
        raise lines[-1].error(say("text-wrong-height", rows=len(body), height=rows))
    table = TextTable(body, cols)
    table.expect(_BLOCKED + _PASSABLE, say("text-a-terrain"), range(rows), range(cols))
    solid = is_one_of(table.characters, _BLOCKED)
    maze = Maze._from_blocks(solid)
    ends = set_ends_strictly(maze, None, [], openings_if_walled(solid))
    return Reading(maze, ends, say("wall-is", wall=" ".join(_BLOCKED)), [say("no-diagonals")])


def _looks_like_a_row(text: str) -> bool:
    return sum(map(text.count, _BLOCKED + _PASSABLE)) > 0.7 * len(text)
