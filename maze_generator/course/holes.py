"""Take the solution out of a file: what lies between `# BEGIN SOLUTION` and `# END SOLUTION`."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from maze_generator.messages import say, translations
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.loading.source import parse

_MARKER = re.compile(
    r"(?i)(?P<indent>\s*)#+\s*(?:(?P<begin>begin|d[ée]but)|end|fin)[\s_-]*solution"
    r"[\s#]*(?::(?P<note>.*))?"
)
# A marker that is misspelt or misplaced would hand the solution out.
_ALMOST = re.compile(
    r"#.*\b(SOLUTION|(?i:(begin|end|d[ée]but|fin)[\s_-]*(de la |du |of |of the )?"
    r"(solu|corrig|correction|r[ée]ponse|answer)))"
    r"|(BEGIN|END)[\s_-]*SOL"
)


class LessonError(ValueError):
    """A fault in a lesson's folder, at a file's line if there is one."""

    def __init__(self, key: str, /, place: tuple[Path, int] | None = None, **values: object):
        cause = say(key, **values)
        super().__init__(at_line(str(place[0]), place[1], cause) if place else cause)


class _Hole(NamedTuple):
    first: int  # the lines of its markers, from 1
    last: int
    indent: str
    note: str


def has_markers(text: str) -> bool:
    return any(map(_MARKER.fullmatch, text.split("\n")))


def blank(text: str, path: Path, language: str) -> str:
    """The student's copy. Each hole is a comment, after a `pass` where its block has no code."""
    lines = text.split("\n")
    if not (holes := list(_holes(lines, path))):
        return text
    _parse(text, path)
    for hole in holes[::-1]:
        words = translations("lesson-hole-with-note" if hole.note else "lesson-hole")[language]
        comment = f"# {words.format(note=hole.note)}"
        code = re.search(r"(?m)^([ \t]*)[^#\s]", "\n".join(lines[hole.first : hole.last]))
        indent = code[1] if code else hole.indent
        before, after = lines[: hole.first - 1], lines[hole.last :]
        lines = _with_line(before, f"{indent}{comment}", after, path, hole)
    return "\n".join(lines)


def _with_line(
    before: list[str], comment: str, after: list[str], path: Path, hole: _Hole
) -> list[str]:
    """The file with `comment` for a hole, and a `pass` unless the hole's block has other code."""
    with_pass = [*before, comment.replace("#", "pass  #", 1), *after]
    try:
        tree = _parse("\n".join(with_pass), path)
    except LessonError:
        tree = None
    for node in ast.walk(tree) if tree else ():
        for _, block in ast.iter_fields(node):
            match block:
                case [ast.Pass(lineno=line)] | [ast.Expr(ast.Constant()), ast.Pass(lineno=line)]:
                    if line == hole.first:
                        return with_pass
    try:
        _parse("\n".join([*before, comment, *after]), path)
    except LessonError:
        raise LessonError("lesson-broken-by-hole", (path, hole.first)) from None
    return [*before, comment, *after]


def _holes(lines: list[str], path: Path) -> Iterator[_Hole]:
    opened = None
    for number, line in enumerate(lines, 1):
        if not (marker := _MARKER.fullmatch(line)):
            if _ALMOST.search(line):
                raise LessonError("lesson-bad-marker", (path, number))
        elif marker["begin"] and not opened:
            opened = _Hole(number, 0, marker["indent"], (marker["note"] or "").strip())
        elif opened and not marker["begin"]:
            yield opened._replace(last=number)
            opened = None
        elif opened:
            break
        else:
            raise LessonError("lesson-end-alone", (path, number))
    if opened:
        raise LessonError("lesson-begin-alone", (path, opened.first))


def _parse(text: str, path: Path) -> ast.Module:
    try:
        return parse(text, str(path), python2=path.suffix == ".pyde").tree
    except SyntaxError as error:
        raise LessonError("syntax", (path, error.lineno or 1), message=error.msg) from None
