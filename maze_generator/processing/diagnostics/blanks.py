"""Explain an error caused by a `...` that the student has not yet filled in."""

import io
import re
import tokenize
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType

from maze_generator.messages import say
from maze_generator.processing.loading.program import Program


def unfilled_blank(error: BaseException, line: str, program: Program, frame: FrameType) -> str:
    """The explanation of an error at this `line`, if a blank caused it; else ""."""
    if not re.search(r"\b[eE]llipsis\b", str(error)) or isinstance(error, NameError):
        return ""
    here, words = frame.f_code.co_filename, set(re.findall(r"\w+", line))

    def distance(blank: tuple[str, int, str]) -> tuple[bool, bool, bool, int]:
        """Sort key: first a blank on this line, then one assigned to a name that it uses."""
        file, number, text = blank
        is_used = not words.isdisjoint(re.findall(r"\w+", text.partition("=")[0]))
        gap = abs(number - frame.f_lineno)
        return (file, gap) != (here, 0), not is_used, file != here, gap

    if not (found := list(_blanks(program))):
        return ""
    file, number, _ = min(found, key=distance)
    key = "unfilled-blank" if file == here else "unfilled-blank-in"
    return say(key, file=Path(file).name, line=number)


def _blanks(program: Program) -> Iterator[tuple[str, int, str]]:
    """The file, line and text of each `...` that stands for a value."""
    for file, text in program.texts.items():
        with suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(io.StringIO(text).readline):
                if token.exact_type == tokenize.ELLIPSIS and token.line[: token.start[1]].strip():
                    yield file, token.start[0], token.line
