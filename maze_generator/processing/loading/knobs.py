"""Knobs are a sketch's top-level variables. `--set` and the panel give them other values."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import limits, trees

RATE_KNOBS = ("frameRate", "frame_rate")
CHECK = "__check_knob__"  # built-in function (name, limits as text, value) that returns the value


def override(tree: ast.Module, wanted: Mapping[str, str]) -> float | None:
    """Give the knobs their `wanted` values, in `tree`. Returns the wanted frame rate, if any."""
    known = list(dict.fromkeys(name for line in tree.body for name in sorted(_knobs(line))))
    rate = None
    for name, text in wanted.items():
        if name in known:
            tree.body = [new for line in tree.body for new in _overridden(line, name, text)]
        elif name in RATE_KNOBS:
            rate = _rate(text)
        else:
            raise UsageError("unknown-knob", name=name, known=", ".join([*known, "frameRate"]))
    ast.fix_missing_locations(tree)
    return rate


def add_checks(tree: ast.Module, text: str) -> None:
    """Make each knob that has limits pass through `CHECK`, before anything uses it."""
    lines = text.split("\n")
    for name, line in _single_assignments(tree):
        if written := limits.written_in(lines[(line.end_lineno or line.lineno) - 1]):
            assert line.value
            line.value = trees.call(CHECK, ast.Constant(name), ast.Constant(written), line.value)
            ast.fix_missing_locations(line)


def numbers_and_flags(tree: ast.Module) -> dict[str, object]:
    """The knobs set to a literal number or boolean, except those that `setup()` sets again."""
    setup = trees.functions(tree).get("setup")
    within = [node for line in setup.body for node in trees.in_scope(line)] if setup else []
    shared = trees.names_declared_global(setup) if setup else set()
    assignments = (node for node in within if isinstance(node, ast.Assign))
    overwritten = shared & {name for node in assignments for name in _knobs(node)}
    found = {}
    for line in tree.body:
        for name, value in assigned(line):
            with suppress(ValueError, TypeError):
                if isinstance(number := ast.literal_eval(value), int | float):
                    found[name] = number
    return {name: number for name, number in found.items() if name not in overwritten}


def assigned(line: ast.stmt) -> Iterator[tuple[str, ast.expr]]:
    """The names and values of `w = 40`, or of `cols, rows = 8, 6`."""
    match line:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            pairs = list(zip(targets, values, strict=False))
        case ast.Assign(targets, value):
            pairs = [(target, value) for target in targets]
        case ast.AnnAssign(target, _, ast.expr() as value):
            pairs = [(target, value)]
        case _:
            pairs = []
    for name, value in pairs:
        if isinstance(name, ast.Name) and name.id in _knobs(line):
            yield name.id, value


def _single_assignments(tree: ast.Module) -> Iterator[tuple[str, ast.Assign | ast.AnnAssign]]:
    for line in tree.body:
        match line:
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if _knobs(line):
                yield name, line


def _knobs(line: ast.stmt) -> set[str]:
    """The variables that this top-level line sets, except from their own value (`n = n * 2`)."""
    if isinstance(line, ast.Assign | ast.AnnAssign) and line.value:
        fresh = trees.names_bound(line) - trees.names_read(line.value)
        return {name for name in fresh if not name.startswith("__")}
    return set()


def _overridden(line: ast.stmt, name: str, text: str) -> list[ast.stmt]:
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
    """Read `text` as a Python literal, else as a string, guided by the type of `default`."""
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
