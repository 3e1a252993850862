"""Read a maze from text. Lists and fields are first rewritten as plain rows of characters."""

from typing import BinaryIO

from maze_generator.mazes._formats import maze_file
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._formats.text import (
    blocks,
    fields,
    moving_ai,
    python_lists,
    saved_grid,
    thin_walls,
)
from maze_generator.mazes._formats.text.alphabet import alphabet_of, other_digits
from maze_generator.mazes._formats.text.lines import Line, read_text, split_lines, trimmed
from maze_generator.mazes._formats.text.numbering import without_numbering
from maze_generator.messages import say


def read(file: BinaryIO) -> Reading:
    text = read_text(file)
    if saved := maze_file.read(text) or saved_grid.read(text):
        return saved
    lines = python_lists.rows(text)
    lines, remarks = (lines, []) if lines else without_numbering(split_lines(text))
    del text
    reading = _read_lines(lines)
    reading.remarks += remarks
    return reading


def _read_lines(lines: list[Line]) -> Reading:
    written = trimmed(lines)
    if not written:
        raise ValueError(say("text-empty"))
    if moving_ai.is_map(written):
        return moving_ai.read(written)
    if thin_walls.is_drawn(written):
        return thin_walls.read(written)
    rows = fields.joined(lines)
    if alphabet := other_digits(rows) or alphabet_of(rows):
        return blocks.read(rows, alphabet)
    raise written[0].error(say("text-not-a-maze", text=written[0].text.strip()[:30]))
