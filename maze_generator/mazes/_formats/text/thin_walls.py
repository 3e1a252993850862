"""Read a maze of posts and thin walls: `+-+`, `+--+` or `o---o`."""

import re
from itertools import product

from maze_generator.mazes._formats.ends import border_cells, set_ends
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._formats.text.lines import Line, usual_width, without_label
from maze_generator.mazes._formats.text.table import FLOOR, TextTable
from maze_generator.mazes._grid import Position, check_size, first_true, from_wall_lines
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

POSTS = "+oO"
_DRAWING = POSTS + "-|" + FLOOR

_WALL_BETWEEN_POSTS = re.compile(r"\s*+(?:[+oO][-+oO ]*?)?[+oO]-++[+oO]")
_LINE_OF_POSTS = re.compile(
    rf"\s*+([+oO])(?:-|[{re.escape(FLOOR)}]+\1(?![a-zA-Z]))|{_WALL_BETWEEN_POSTS.pattern}"
)
_POSTS_ONLY = re.compile(rf"^[-+oO{re.escape(FLOOR)}]*[+oO](?![a-zA-Z])|^")


def is_drawn(lines: list[Line]) -> bool:
    return any(_WALL_BETWEEN_POSTS.match(line.text) for line in lines)


def read(lines: list[Line]) -> Reading:
    body = _body(lines)
    top = body[0].text
    post = re.search(f"[{POSTS}]", top[1:])
    if post is None:
        raise body[0].error(say("text-one-post"))
    pitch = post.start() + 1
    width = usual_width(line.text for line in body[::2])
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
    ends = set_ends(maze, cell_at(start) if start else None, list(map(cell_at, goals)), openings)
    reading = Reading(maze, ends, say("walls-are-strokes"))
    if top.startswith("o---o") and ends.goal == "corner" and min(cols, rows) >= 4:
        reading.remarks.append(_contest_options(cols, rows))
    return reading


def _contest_options(cols: int, rows: int) -> str:
    """A remark with the options for a micromouse contest: from bottom left to the middle."""
    middle = ({(count - 1) // 2, count // 2} for count in (rows, cols))
    goals = [f"--goal {col},{row}" for row, col in product(*map(sorted, middle))]
    return say("contest-options", options=" ".join([f"--start 0,{rows - 1}", *goals]))


def _body(lines: list[Line]) -> list[Line]:
    """The maze's lines, alternating posts and cells, without title, labels or indentation."""
    posts = {text for text in {line.text for line in lines} if _LINE_OF_POSTS.match(text)}
    drawn = [n for n, (_, text) in enumerate(lines) if text in posts or text.lstrip()[0] == "|"]
    lines = lines[drawn[0] : drawn[-1] + 1]
    if lines[0].text not in posts:
        raise lines[0].error(say("text-no-top-wall"))
    width, indent = len(_POSTS_ONLY.findall(lines[0].text)[0].strip()), lines[0].indent
    body: list[Line] = []
    for line in lines:
        text, is_posts = without_label(line.text, indent + width, _DRAWING), line.text in posts
        if is_posts and len(body) % 2:
            above = body[-1]
            if " " not in above.text + text.lstrip() and len(lines) > 2:
                raise line.error(say("text-second-maze"))
            if line.number == above.number + 1:
                raise line.error(say("text-cells-missing"))
            body.append(Line(line.number - 1, ""))  # a corridor, open at both ends, looks blank
        elif not is_posts and not len(body) % 2:
            raise line.error(say("text-posts-missing", posts=body[0].text[:5]))
        # Only a gap in the left wall gives meaning to the spaces that start a line.
        own = line.indent
        margin = own if is_posts or len(text) - own >= width else min(indent, own)
        body.append(Line(line.number, text[margin:].rstrip()))
    if len(body) < 3 or not len(body) % 2:
        raise body[-1].error(say("text-no-bottom-wall"))
    return body
