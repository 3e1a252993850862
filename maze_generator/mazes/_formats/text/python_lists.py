"""Take the rows of a maze from a Python or JSON list. The file is parsed, and never run."""

import ast
import json
import re
import warnings
from collections.abc import Iterator

from maze_generator.mazes._formats.text.lines import Line, split_lines, trimmed
from maze_generator.messages import say

MAX_PYTHON = 2_000_000  # characters; its syntax tree takes two hundred times as much memory

_OPENING = re.compile(r"""[\[(](?:\s|#.*)*+[\[("']|= *r?(?:\"\"\"|''')""")
_DRAWING = re.compile(r"([^\sa-z.=-])(?: ?\1){2}|[01]{3}|[+o]-+[+o]")


def rows(text: str) -> list[Line]:
    """The rows of the one maze that is listed in `text`, or nothing if it lists none."""
    opening = _OPENING.search(text) if "[" in text or "=" in text else None
    if opening is None:
        return []
    try:
        table = json.loads(text)
    except (ValueError, RecursionError):
        return _in_python(text, opening.start())
    return _as_rows(table if isinstance(table, list) else [], numbers=None) or _in_python(text, 0)


def _in_python(text: str, opening: int) -> list[Line]:
    if len(text) > MAX_PYTHON:
        return []
    # If the file does not parse, try its list alone: a title or Python 2 code may be beside it.
    alone = "\n" * text.count("\n", 0, opening) + text[opening : text.rfind("]") + 1]
    tree = _parsed(text) or _parsed(alone)
    mazes = list(_mazes(tree)) if tree else []
    if len(mazes) > 1:
        raise mazes[1][0].error(say("text-second-maze"))
    return mazes[0] if mazes else []


def _parsed(source: str) -> ast.AST | None:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(source)
        except (SyntaxError, RecursionError, MemoryError):
            return None


def _mazes(tree: ast.AST) -> Iterator[list[Line]]:
    inner: set[ast.AST] = set()
    for node in ast.walk(tree):
        found = []
        if isinstance(node, ast.List | ast.Tuple) and node not in inner:
            found = _listed(node.elts)
            inner.update(node.elts if found else ())
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant):
            found = split_lines(str(node.value.value), node.value.lineno)
        if len(trimmed(found)) > 1 and any(_DRAWING.search(text) for _, text in found):
            yield found


def _listed(nodes: list[ast.expr]) -> list[Line]:
    values = list(map(_value, nodes))
    computed = [node for node, value in zip(nodes, values, strict=True) if value is None]
    if computed and any(isinstance(value, list) and len(value) > 2 for value in values):
        raise Line(computed[0].lineno, "").error(say("text-computed-row"))
    return _as_rows(values, [node.lineno for node in nodes])


def _value(node: ast.expr) -> object:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def _as_rows(values: list[object], numbers: list[int] | None) -> list[Line]:
    """The values as rows, or nothing if one is not a row. `numbers` are their line numbers."""
    texts = [text for text in map(_as_text, values) if text]
    if len(texts) < len(values):
        return []
    return list(map(Line, numbers or range(1, len(texts) + 1), texts))


def _as_text(row: object) -> str | None:
    if isinstance(row, list | tuple) and all(isinstance(cell, str | int | float) for cell in row):
        cells = [cell if isinstance(cell, str) else f"{cell:g}" for cell in row]
        return "".join(cell if len(cell) == 1 else "?" if cell else " " for cell in cells)
    return row if isinstance(row, str) and len(row) > 1 else None
