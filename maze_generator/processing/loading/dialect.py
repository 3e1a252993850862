"""Tell from a sketch's imports whether it is written for p5, for Trinket, or for Processing."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.source import parse, read_text
from maze_generator.processing.loading.window_calls import WindowCalls

P5, TRINKET = "p5", "processing"  # a dialect is named after its module
MODULES = {P5: P5, "pyp5js": P5, TRINKET: TRINKET}  # the dialect of each module


def dialect_of(sketch: Path, tree: ast.Module, *, python2: bool) -> str | None:
    """The dialect that the sketch or one of its tabs imports. A tab named p5.py is no dialect."""
    own = trees.modules_imported(tree)
    for file in (tree, *_likely_tabs(sketch, own, python2)):
        modules = own if file is tree else trees.modules_imported(file)
        meant = {MODULES[each] for each in modules & MODULES.keys() if not _is_tab(sketch, each)}
        if P5 in meant:
            return P5
        if TRINKET in meant and _mentions(file, "run"):  # else it is the Java package
            return TRINKET
    return None


def draws_by_itself(tree: ast.Module) -> bool:
    """Whether a file with no hook is a static sketch, and not one that passes hooks to run()."""
    calls = WindowCalls(tree)
    return bool(
        calls.subjects_in(*tree.body) or (calls.counts and not _mentions(tree, "run", "show"))
    )


def _called(call: ast.Call) -> str | None:
    """`run`, for both `run()` and `p5.run()`."""
    match call.func:
        case ast.Name(name) | ast.Attribute(ast.Name("p5" | "processing"), name):
            return name
    return None


def _mentions(tree: ast.Module, *names: str) -> bool:
    for node in ast.walk(tree):
        match node:
            case ast.Call() if _called(node) in names:
                return True
            case ast.alias(name) if name in names:
                return True
    return False


def _tab(sketch: Path, module: str) -> Path:
    return sketch.parent / f"{module}.py"


def _is_tab(sketch: Path, module: str) -> bool:
    return (tab := _tab(sketch, module)).is_file() and tab != sketch


def _likely_tabs(sketch: Path, modules: set[str], python2: bool) -> Iterator[ast.Module]:
    """The imported tabs that seem to import a dialect. Unreadable ones are reported later."""
    for module in sorted(modules):
        with suppress(OSError, UsageError, SyntaxError):
            text = read_text(tab := _tab(sketch, module))
            if re.search(rf"(from|import)\s+({'|'.join(MODULES)})\s", text):
                yield parse(text, str(tab), python2=python2).tree
