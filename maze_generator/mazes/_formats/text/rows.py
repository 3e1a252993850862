"""Find the rows of a grid of blocks among the lines of a file."""

import re
from itertools import pairwise

from maze_generator.mazes._formats.text.alphabet import Alphabet
from maze_generator.mazes._formats.text.lines import Line, usual_width, without_label
from maze_generator.mazes._formats.text.table import GOAL_MARKS, OTHER_MARKS, START_MARKS
from maze_generator.messages import say

_HEADING = re.compile(rf"\s*+# ?(?=.*[{OTHER_MARKS}])\w++(?: \w++)*+\s*+")


def find_rows(lines: list[Line], alphabet: Alphabet) -> list[Line]:
    """The maze's rows, one character a block, without titles, labels, indentation or spacing."""
    lines = [Line(number, text.expandtabs()) for number, text in lines]
    lines = _without_headings(lines, alphabet)
    width = _width(lines, alphabet)
    lines = _fitted(lines, width, alphabet)
    begin, end = _span(lines, width, alphabet)
    for outer, rows in ((begin - 1, lines[begin:end]), (end, lines[begin:end][::-1])):
        if 0 <= outer < len(lines) and _is_a_spoilt_row(lines[outer], rows, alphabet):
            raise lines[outer].error(say("text-row-or-title", text=lines[outer].text.strip()[:30]))
    indent = min(line.indent for line in lines[begin:end])
    rows = _unspaced([Line(number, text[indent:]) for number, text in lines[begin:end]])
    _check_one_maze(rows, alphabet)
    return rows


def _without_headings(lines: list[Line], alphabet: Alphabet) -> list[Line]:
    """Remove titles such as `# A`, which look like a wall followed by a mark.

    Such a line is a title if the grid has its four corners without it, and uses no such letter.
    """
    headings = {line for line in lines if _HEADING.fullmatch(line.text)}
    if not headings:
        return lines
    rows = [line for line in lines if line not in headings and alphabet.draws_a_wall(line.text)]
    if not rows:
        return lines
    drawings = [alphabet.drawing(line.text).strip() for line in rows]
    corners = {drawings[row][col] for row in (0, -1) for col in (0, -1)}
    if corners != {alphabet.wall} or set("".join(drawings)) & set(OTHER_MARKS):
        return lines
    return [line for line in lines if line not in headings or rows[0] < line < rows[-1]]


def _width(lines: list[Line], alphabet: Alphabet) -> int:
    drawings = [(text, alphabet.drawing(text)) for _, text in lines]
    walled = [(text, drawing) for text, drawing in drawings if alphabet.wall in drawing]
    longest = max(len(drawing) for _, drawing in walled)
    if all(len(text) == longest for text, _ in walled):  # spaces stand for the floor, to the end
        return longest
    return usual_width([row for _, row in walled if len(row.strip()) > 1] or [walled[0][1]])


def _fitted(lines: list[Line], width: int, alphabet: Alphabet) -> list[Line]:
    """Remove labels and trailing spaces. Spaces that fill a row to its width are floor."""
    fitted = (without_label(text, width, alphabet.characters + " ") for _, text in lines)
    return [
        Line(line.number, text if len(text) == width and not alphabet.digits else text.rstrip())
        for line, text in zip(lines, fitted, strict=True)
        if not text.isspace() or (len(text) == width > 2 and not alphabet.digits)
    ]


def _span(lines: list[Line], width: int, alphabet: Alphabet) -> tuple[int, int]:
    """The index of the maze's first row, and of the line after its last."""

    def is_drawn(text: str) -> bool:
        words = len(text) != width and any(letter in text for letter in OTHER_MARKS)
        return alphabet.wall in text and not text.lstrip().strip(alphabet.characters) and not words

    def belongs(text: str) -> bool:
        """Whether a line next to the maze is one of its rows, with no wall or with a typo."""
        unknown = [character for character in text.lstrip() if character not in alphabet.characters]
        is_marked = alphabet.digits and "".join(sorted(unknown)).lower() in ("i", "f", "fi")
        few = min(2, len(text.lstrip()) // 5)
        return len(text) == width and not text.isspace() and (is_marked or len(unknown) <= few)

    drawn = [index for index, line in enumerate(lines) if is_drawn(line.text)]
    if not drawn:
        raise lines[0].error(say("text-not-a-maze", text=lines[0].text.strip()[:30]))
    begin, end = drawn[0], drawn[-1] + 1
    while begin > 0 and belongs(lines[begin - 1].text):
        begin -= 1
    while end < len(lines) and belongs(lines[end].text):
        end += 1
    return begin, end


def _is_a_spoilt_row(outer: Line, rows: list[Line], alphabet: Alphabet) -> bool:
    """Whether `outer`, a line next to the maze, is a misaligned row and not a title or footer.

    `rows` starts with the row that is next to it.
    """
    row, text = rows[0].text.strip(), outer.text.strip()
    if alphabet.digits:
        return text.count(alphabet.floor) + text.count(alphabet.wall) > max(2, len(row) / 2)
    blocks = (
        row[::2] if all(each.text[rows[0].indent + 1 :: 2].isspace() for each in rows[:9]) else row
    )
    sides = [each.text.strip()[:1] == each.text[-1] == alphabet.wall for each in rows]
    is_a_border = blocks.count(alphabet.wall) >= len(blocks) * 0.75 and 2 * sum(sides) >= len(rows)
    looks_drawn = max(2, len(blocks) / 2) < text.count(alphabet.wall) <= len(blocks)
    return not is_a_border and (looks_drawn or text in START_MARKS + GOAL_MARKS + OTHER_MARKS)


def _unspaced(rows: list[Line]) -> list[Line]:
    """Remove the spaces that people type between blocks to make them look square."""
    for step in (4, 3, 2):
        gaps = (text[offset::step] for _, text in rows for offset in range(1, step))
        if len(rows) > 1 and len(rows[0].text) > 2 * step and not any(map(str.strip, gaps)):
            return [Line(number, text[::step]) for number, text in rows]
    return rows


def _check_one_maze(rows: list[Line], alphabet: Alphabet) -> None:
    """Refuse two mazes of the same width: two borders with a blank line between them."""
    parted = [(a, b) for a, b in pairwise(rows) if b.number > a.number + 1]
    if len(parted) < (len(rows) - 1) / 2:
        for above, below in parted:
            floor = (len(text) - text.count(alphabet.wall) for _, text in (above, below))
            if max(floor) <= 1 and len(above.text) > 3:
                raise below.error(say("text-second-maze"))
