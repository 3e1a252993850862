"""Open the window in the middle of setup(), or of a static sketch.

Processing must know the window's size and renderer before it calls setup(). So:

- A window call whose arguments no line can change, such as `size(400, 300)`, is a declaration.
  It is read beforehand, and holds from the first line.
- If any other is left, the code becomes a coroutine. It starts before the window, on a provisional
  canvas, pauses after its size(), and goes on once the window is open.

No other line moves. The host handles a window call that comes later, from another function.
"""

import ast
import copy
import inspect
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType, coroutine
from typing import Any, TypeGuard

from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.hooks import BEFORE_WINDOW, Hook
from maze_generator.processing.loading.window_calls import SIZE, WindowCalls, is_fixed

PAUSE = "__pause_for_window__"  # the built-in name of `pause`

Compiler = Callable[[ast.Module, str], CodeType]  # of a tree and its file's name


@coroutine
def pause() -> Generator[None, None, None]:
    yield


@dataclass(frozen=True)
class Opening:
    """A setup(), or a static sketch, compiled so that its window can open at its size()."""

    declarations: CodeType
    body: CodeType
    file: ast.Module
    lines_to_check: list[ast.stmt]  # its lines as written if its size() is computed, else none

    def hooks(self, namespace: dict[str, Any], own_settings: Hook | None = None) -> dict[str, Hook]:
        def settings() -> None:
            exec(self.declarations, namespace)
            if own_settings:
                own_settings()

        body = FunctionType(self.body, namespace)
        if not self.body.co_flags & inspect.CO_COROUTINE:
            return {"settings": settings, "setup": body}
        parts = _parts(body)
        return {
            "settings": settings,
            BEFORE_WINDOW: lambda: _advance(lambda: next(parts, None)),
            "setup": lambda: _advance(lambda: list(parts)),
        }


def of_static_sketch(tree: ast.Module, filename: str, compile_: Compiler) -> Opening:
    calls = WindowCalls(tree)
    lines = [x for line in tree.body for x in (line.body if is_main_guard(line) else [line])]
    named = {calls.name(line): line for line in lines}
    if "smooth" in named and "noSmooth" in named:
        raise SketchError("smooth-and-no-smooth", place=(filename, named["noSmooth"].lineno))
    declarations, as_written = _rewrite(lines, calls, tree)
    body = compile_(ast.Module(lines, []), filename)
    return Opening(compile_(declarations, filename), body, tree, as_written)


def of_functions(
    tree: ast.Module, filename: str, compile_: Compiler
) -> Iterator[tuple[int, Opening]]:
    """The first line and the Opening of each function that has a window call.

    Any of them may turn out to be setup(). The function itself is left unchanged, since a sketch
    may call setup() to start again.
    """
    calls = WindowCalls(tree)
    futures = [line for line in tree.body if getattr(line, "module", None) == "__future__"]
    for node in trees.in_scope(tree):
        if not isinstance(node, ast.FunctionDef) or not calls.subjects_in(*node.body):
            continue
        if _has(ast.arg, node.args) or _has(ast.Yield | ast.YieldFrom, *node.body):
            continue
        lines = copy.deepcopy(node.body)
        declarations, as_written = _rewrite(lines, calls, tree)
        kind: Any = ast.AsyncFunctionDef if pauses(*lines) else ast.FunctionDef
        variant = kind(**dict(ast.iter_fields(node)) | {"body": lines, "decorator_list": []})
        module = compile_(ast.Module([*futures, ast.copy_location(variant, node)], []), filename)
        body = next(each for each in module.co_consts if getattr(each, "co_name", "") == node.name)
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        declared = compile_(declarations, filename).replace(co_name=node.name)  # for messages
        yield first_line, Opening(declared, body, tree, as_written)


def pauses(*lines: ast.stmt) -> bool:
    """Whether these lines must be compiled as a coroutine."""
    nodes = (node for line in lines for node in trees.in_scope(line))
    return any(isinstance(node, ast.Name) and node.id == PAUSE for node in nodes)


def _rewrite(
    lines: list[ast.stmt], calls: WindowCalls, file: ast.Module
) -> tuple[ast.Module, list[ast.stmt]]:
    """Take the declarations out of `lines`, and add the pauses that the other calls need.

    Returns the declarations and, if size() is computed, a copy of the lines as they were.
    """
    own = trees.names_bound(ast.Module(lines, []))
    variables = own | trees.names_bound(file)
    declarations: list[ast.stmt] = []
    for line in lines:
        if _has(ast.Return, line):
            break
        if calls.is_alone(line) and is_fixed(line, own | calls.changed_by_functions):
            declarations.append(line)
    left = calls.subjects_in(*(line for line in lines if line not in declarations))
    as_written = copy.deepcopy(lines) if SIZE in left else []
    if left:
        _add_pauses(lines, calls)
    for node in list(trees.in_scope(ast.Module(lines, []))):
        if calls.name(node):
            _bypass_variables(node, variables)
    lines[:] = (ast.copy_location(ast.Pass(), x) if x in declarations else x for x in lines)
    return ast.Module(declarations, []), as_written


def _add_pauses(lines: list[ast.stmt], calls: WindowCalls) -> None:
    """Insert a pause after the block's last size() and the window calls that follow it."""
    sizing = [index for index, line in enumerate(lines) if SIZE in calls.subjects_in(line)]
    last = sizing[-1] if sizing else -1
    if sizing and _may_draw(lines[last], calls):
        for block in trees.blocks(lines[last]):
            if SIZE in calls.subjects_in(*block):
                _add_pauses(block, calls)
    for index in range(last + 1, len(lines)):
        if _may_draw(lines[index], calls):
            break
        if calls.subjects_in(lines[index]):
            last = index
    if last >= 0:
        wait = ast.copy_location(ast.Expr(ast.Await(trees.call(PAUSE))), lines[last])
        lines.insert(last + 1, ast.fix_missing_locations(wait))


def _may_draw(node: ast.AST, calls: WindowCalls) -> bool:
    """Whether `node` calls any function, apart from window calls and the tests of its `if`s."""
    if calls.name(node):
        return False
    if isinstance(node, ast.If):
        return any(_may_draw(line, calls) for line in node.body + node.orelse)
    return isinstance(node, ast.Call) or any(
        _may_draw(child, calls) for child in ast.iter_child_nodes(node)
    )


def _bypass_variables(line: ast.AST, variables: set[str]) -> None:
    """As in Python Mode, a variable named `size` does not hide size() from setup()."""
    match line:
        case ast.Expr(ast.Call(ast.Name(name)) as call):
            if name in variables or (name == "size" and "*" in variables):
                built_in = trees.name("__builtins__")
                call.func = ast.Subscript(built_in, ast.Constant(name), ast.Load())
                ast.fix_missing_locations(line)


def is_main_guard(line: ast.stmt) -> TypeGuard[ast.If]:
    is_if = isinstance(line, ast.If) and not line.orelse
    return is_if and ast.unparse(line).startswith("if __name__ == '__main__':")


def _has(kind: Any, *nodes: ast.AST) -> bool:
    return any(isinstance(each, kind) for node in nodes for each in trees.in_scope(node))


def _parts(body: Hook) -> Iterator[None]:
    yield from body().__await__()


def _advance(step: Callable[[], object]) -> None:
    """Run `step`. A coroutine turns the sketch's StopIteration into RuntimeError: undo that."""
    try:
        step()
    except RuntimeError as error:
        if isinstance(error.__cause__, StopIteration):
            raise error.__cause__ from None
        raise
