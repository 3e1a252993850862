"""A text file as numbered lines, whatever its encoding."""

import os
from collections import Counter
from collections.abc import Iterable
from typing import BinaryIO, NamedTuple

from maze_generator._text import decode
from maze_generator.messages import say

MAX_BYTES = 256_000_000  # 5,000 x 5,000 takes 100 MB in our form, and 200 MB as `+---+`

# Word processors and web pages put in non-breaking and zero-width spaces.
_PLAIN = {"\xa0": " ", "\u202f": " ", "\ufeff": "", "\u200b": "", "\ufe0f": "", "\x1a": ""}


class Line(NamedTuple):
    number: int
    text: str

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    def error(self, cause: str) -> ValueError:
        return ValueError(say("text-line", number=self.number, cause=cause))


def read_text(file: BinaryIO) -> str:
    """The whole file, with plain spaces and line endings."""
    too_big = os.fstat(file.fileno()).st_size > MAX_BYTES
    data = b"" if too_big else file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    if too_big or len(data) > MAX_BYTES:
        raise ValueError(say("text-too-big", limit=MAX_BYTES // 10**6))
    text = decode(data)
    del data
    if "\0" in text:
        raise ValueError(say("text-not-plain"))
    for odd, plain in _PLAIN.items():
        text = text.replace(odd, plain)
    return text


def split_lines(text: str, first_number: int = 1) -> list[Line]:
    """The lines that are not empty. One of spaces is kept: it may be a row with no wall."""
    numbered = enumerate(text.split("\n"), first_number)
    return [Line(number, line) for number, line in numbered if line]


def trimmed(lines: Iterable[Line]) -> list[Line]:
    """The lines that are not blank, without their trailing spaces."""
    return [Line(n, text.rstrip().expandtabs()) for n, text in lines if not text.isspace()]


def usual_width(texts: Iterable[str]) -> int:
    """The most common length of the texts, so that an error can name the line that differs."""
    return Counter(map(len, texts)).most_common(1)[0][0]


def without_label(text: str, width: int, drawing: str) -> str:
    """A row without the label that follows its `width` characters.

    Text made only of the characters in `drawing` is not a label, and is kept.
    """
    rest = text[width:]
    return text[:width] if rest[:1] == " " and rest.strip(drawing) else text
