"""`--set NAME=VALUE`: give a sketch's top-level variable another value, where it gets its first."""

import ast
from collections.abc import Mapping

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import trees

RATE_KNOBS = ("frameRate", "frame_rate")


def turn(tree: ast.Module, wanted: Mapping[str, str]) -> float | None:
    """Change `tree` in place. Returns the frame rate, if that was among the wanted values."""
    known = list(dict.fromkeys(name for line in tree.body for name in sorted(_knobs(line))))
    rate = None
    for name, text in wanted.items():
        if name in known:
            tree.body = [new for line in tree.body for new in _turned(line, name, text)]
        elif name in RATE_KNOBS:
            rate = _rate(text)
        else:
            raise UsageError("unknown-knob", name=name, known=", ".join([*known, "frameRate"]))
    ast.fix_missing_locations(tree)
    return rate


def _knobs(line: ast.stmt) -> set[str]:
    """The variables that this top-level line sets, other than from themselves."""
    if isinstance(line, ast.Assign | ast.AnnAssign) and line.value:
        fresh = trees.names_bound(line) - trees.names_read(line.value)
        return {name for name in fresh if not name.startswith("__")}
    return set()


def _turned(line: ast.stmt, name: str, text: str) -> list[ast.stmt]:
    if name not in _knobs(line):
        return [line]
    assert isinstance(line, ast.Assign | ast.AnnAssign)
    alone = trees.names_bound(line) == {name}
    default = line.value.value if alone and isinstance(line.value, ast.Constant) else None
    value = ast.parse(repr(_value(name, text, default)), mode="eval").body
    setting = ast.Assign([trees.name(name, store=True)], value)
    for node in ast.walk(setting):
        ast.copy_location(node, line)
    return [setting] if alone else [line, setting]


def _value(name: str, text: str, default: object) -> object:
    """A Python literal, else text. The sketch's own value tells which to expect."""
    text = text.strip()
    if isinstance(default, bool):
        text = text.capitalize()
    try:
        value = ast.literal_eval(text)
    except (ValueError, SyntaxError, TypeError):
        value = text
    if isinstance(default, str):
        return value if isinstance(value, str) else text
    if isinstance(default, int | float) and isinstance(value, str | tuple):
        raise UsageError("knob-needs-number", name=name, text=text, default=default)
    return value


def _rate(text: str) -> float:
    value = _value("frameRate", text, 60)
    if not isinstance(value, int | float) or value <= 0:
        raise UsageError("bad-frame-rate", value=text)
    return value
