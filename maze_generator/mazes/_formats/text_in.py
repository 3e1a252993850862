"""Read a maze from text: posts and thin walls (`+-+`, `+--+`, `o---o`), or `#` blocks."""

import re
from collections import Counter
from typing import BinaryIO

from maze_generator.mazes._formats.ends import block_maze, block_openings, border_cells, set_ends
from maze_generator.mazes._formats.text_table import (
    FLOOR,
    Line,
    TextTable,
    indent_of,
    is_one_of,
    read_lines,
)
from maze_generator.mazes._grid import Position, check_size, first_true, from_wall_lines
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

POSTS = "+oO"
BLOCKS = "#+" + FLOOR  # mazelib draws its solution with +

_WALL_BETWEEN_POSTS = re.compile(r"\s*(?:[+oO][-+oO ]*)?[+oO]-+[+oO]")
_LINE_OF_POSTS = re.compile(r"\s*([+oO])(?:-|[ .@*SsGgEe]+\1(?![a-zA-Z]))")
_NOT_A_BLOCK = re.compile(f"[^{re.escape(BLOCKS)}]")


def read(file: BinaryIO) -> Maze:
    lines = read_lines(file)
    if not lines:
        raise ValueError(say("text-empty"))
    if any(_WALL_BETWEEN_POSTS.match(line.text) for line in lines):
        return _read_thin_walls(lines)
    if any(map(_is_blocks, lines)):
        return _read_blocks(lines)
    raise lines[0].error(say("text-not-a-maze", text=lines[0].text.strip()[:30]))


def _read_thin_walls(lines: list[Line]) -> Maze:
    body = _thin_wall_body(lines)
    top = body[0].text
    post = re.search(f"[{POSTS}]", top[1:])
    if post is None:
        raise body[0].error(say("text-one-post"))
    pitch = post.start() + 1
    width = _usual_width(body[::2])
    if pitch < 2 or (width - 1) % pitch:
        raise body[0].error(say("text-uneven-posts"))
    cols, rows = (width - 1) // pitch, len(body) // 2
    check_size(cols, rows)

    table = TextTable(body, width)
    post_lines, cell_lines = range(0, len(body), 2), range(1, len(body), 2)
    table.expect(POSTS, say("text-a-post", post=top[0]), post_lines, range(0, width, pitch))
    table.expect("|" + FLOOR, say("text-a-wall", wall="|"), cell_lines, range(0, width, pitch))
    horizontal = table.characters[::2, 1::pitch] == ord("-")
    for inside in range(1, pitch):
        columns = range(inside, width, pitch)
        table.expect("-" + FLOOR, say("text-a-wall", wall="-"), post_lines, columns)
        table.expect(FLOOR, say("text-a-floor"), cell_lines, columns)
        broken = horizontal != (table.characters[::2, inside::pitch] == ord("-"))
        if broken.any():
            col, row = first_true(broken)
            raise body[2 * row].error(say("text-partial-wall", post=col + 1))
    vertical = table.characters[1::2, ::pitch] == ord("|")

    def cell_at(place: Position) -> Position:
        x, y = place
        return min(x // pitch, cols - 1), min(y // 2, rows - 1)

    start, goals = table.marks()
    openings = border_cells(~horizontal[0], ~vertical[:, 0], ~horizontal[-1], ~vertical[:, -1])
    table.check_short_lines(len(openings), marks_missing=(start is None) + (not goals))
    maze = Maze(from_wall_lines(horizontal, vertical))
    set_ends(maze, cell_at(start) if start else None, list(map(cell_at, goals)), openings)
    return maze


def _thin_wall_body(lines: list[Line]) -> list[Line]:
    """The maze's own lines, posts and cells by turns, without title, footer or indentation."""
    drawn = [n for n, line in enumerate(lines) if _is_posts(line) or line.text.lstrip()[0] == "|"]
    lines = lines[drawn[0] : drawn[-1] + 1]
    if not _is_posts(lines[0]):
        raise lines[0].error(say("text-no-top-wall"))
    width, indent = len(lines[0].text.lstrip()), indent_of(lines[0])
    body: list[Line] = []
    for line in lines:
        if _is_posts(line) and len(body) % 2:
            above = body[-1]
            if " " not in above.text + line.text.lstrip() and len(lines) > 2:
                raise line.error(say("text-second-maze"))
            if line.number == above.number + 1:
                raise line.error(say("text-cells-missing"))
            body.append(Line(line.number - 1, ""))  # a corridor, open at both ends, looks blank
        elif not _is_posts(line) and not len(body) % 2:
            raise line.error(say("text-posts-missing", posts=body[0].text[:5]))
        # Only a gap in the left wall gives meaning to the spaces that start a line.
        full_width = _is_posts(line) or len(line.text.lstrip()) >= width
        margin = indent_of(line) if full_width else min(indent, indent_of(line))
        body.append(Line(line.number, line.text[margin:]))
    if len(body) < 3 or not len(body) % 2:
        raise body[-1].error(say("text-no-bottom-wall"))
    return body


def _is_posts(line: Line) -> bool:
    return bool(_LINE_OF_POSTS.match(line.text) or _WALL_BETWEEN_POSTS.match(line.text))


def _read_blocks(lines: list[Line]) -> Maze:
    body = _block_body(lines)
    width = _usual_width(body)
    check_size(width, len(body))
    table = TextTable(body, width)
    table.expect(BLOCKS, say("text-a-block"), range(len(body)), range(width))
    solid = is_one_of(table.characters, "#")
    start, goals = table.marks()
    openings = block_openings(solid)
    unmarked = [cell for cell in openings if cell != start and cell not in goals]
    marks_missing = (start is None) + (not goals)
    # With both marks in place, mazelib leaves no other gap: a short line has lost its end.
    table.check_short_lines(len(unmarked) if marks_missing else 0, marks_missing)
    return block_maze(solid, start, goals, openings)


def _block_body(lines: list[Line]) -> list[Line]:
    """The maze's own lines, without title, footer or indentation."""
    drawn = [n for n, line in enumerate(lines) if _is_blocks(line)]
    begin, end = drawn[0], drawn[-1] + 1
    width = _usual_width(lines[begin:end])

    def belongs(line: Line) -> bool:
        """A first or last row may have no block, or a typing mistake that must be reported."""
        unknown = len(_NOT_A_BLOCK.findall(line.text))
        return len(line.text) == width and unknown <= min(2, len(line.text.lstrip()) // 5)

    while begin > 0 and belongs(lines[begin - 1]):
        begin -= 1
    while end < len(lines) and belongs(lines[end]):
        end += 1
    indent = min(map(indent_of, lines[begin:end]))
    return [Line(number, text[indent:]) for number, text in lines[begin:end]]


def _is_blocks(line: Line) -> bool:
    return "#" in line.text and not _NOT_A_BLOCK.search(line.text)


def _usual_width(lines: list[Line]) -> int:
    """The length that most lines have, so that an error blames the odd one out."""
    return Counter(len(line.text) for line in lines).most_common(1)[0][0]
