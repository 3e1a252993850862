"""Compile a checks.py, and find the mistakes in it that running it would not show."""

import ast
import builtins
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType
from typing import Any

from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import Lesson
from maze_generator.course.lesson_files import CHECKS
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.source import parse

FILE = f"<{CHECKS}>"  # its name in tracebacks, which no file of a student's can have
HINT = "__hint__"  # the global name of `hint`


def compiled(lesson: Lesson) -> CodeType:
    """Raises SyntaxError, or LessonError."""
    tree = parse(lesson.checks, FILE, python2=False).tree
    for line, key, name in _mistakes(tree, {Path(each).stem for each in lesson.blank}):
        raise LessonError(key, (Path(CHECKS), line), name=name)
    for node in ast.walk(tree):
        if isinstance(node, ast.Assert) and node.msg:
            later = ast.Lambda(ast.arguments([], [], None, [], [], None, []), node.msg)
            node.msg = ast.copy_location(trees.call(HINT, later), node.msg)
    return compile(ast.fix_missing_locations(tree), FILE, "exec", optimize=0, dont_inherit=True)


def hint(write: Callable[[], object]) -> object:
    """An assertion that has failed stays failed, even if its text cannot be made."""
    try:
        return write()
    except Exception:
        return ""


def unknown_names(lesson: Lesson, names: dict[str, Any]) -> Iterator[tuple[int, str]]:
    """What the file reads and never sets, with its line. `names` are its variables, once run."""
    nodes = list(ast.walk(parse(lesson.checks, FILE, python2=False).tree))
    known = {*names, *vars(builtins)}
    for node in nodes:
        if not (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)):
            known |= {getattr(node, field, "") for field in ("id", "arg", "name", "asname", "rest")}
    for node in nodes:
        if isinstance(node, ast.Name) and node.id not in known:
            yield node.lineno, node.id


def _mistakes(tree: ast.Module, own: set[str]) -> Iterator[tuple[int, str, str]]:
    used = trees.names_read(tree)
    for node in ast.walk(tree):
        match node:
            case ast.Assert(ast.Tuple()):
                yield node.lineno, "lesson-assert-tuple", ""
            case ast.FunctionDef(name, ast.arguments(args=[ast.arg("work")]), decorator_list=[]):
                if name not in used and node in tree.body:
                    yield node.lineno, "lesson-check-unmarked", name
            case ast.Import([ast.alias(name)]) | ast.ImportFrom(str(name)):
                if name in own - {"maze_generator", *sys.stdlib_module_names}:
                    yield node.lineno, "lesson-imports-solution", name
