"""Open the window in the middle of setup(), or of a static sketch.

Processing must know the window's size and renderer before it calls setup(). So:

- A window call whose arguments no line can change, such as `size(400, 300)`, is a declaration.
  It is read beforehand, and holds from the first line.
- If any other is left, the code becomes a coroutine. It starts before the window, on a provisional
  canvas, pauses after its size(), and goes on once the window is open.

No other line moves. A window call that comes later still, from another function, is the host's.
"""

import ast
import copy
import inspect
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from types import CodeType, FunctionType, coroutine
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.hooks import BEFORE_WINDOW, Hook
from maze_generator.processing.loading.window_calls import SIZE, WindowCalls, is_fixed

PAUSE = "__pause_for_window__"  # the built-in name of `pause`

Compiler = Callable[[ast.Module, str], CodeType]  # of a tree and its file's name
Remarks = list[tuple[int, str]]

_NEED_THE_SIZE = """arc bezier circle curve ellipse height image line loadPixels point quad rect
shape square text triangle vertex width""".split()


@coroutine
def pause() -> Generator[None, None, None]:
    yield


@dataclass(frozen=True)
class Opening:
    """A setup(), or a static sketch, compiled to open its window."""

    declarations: CodeType
    body: CodeType
    remarks: Remarks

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
    lines = [inner for line in tree.body for inner in _without_main_guard(line)]
    named = {calls.name(line): line for line in lines}
    if "smooth" in named and "noSmooth" in named:
        raise SketchError("smooth-and-no-smooth", place=(filename, named["noSmooth"].lineno))
    declarations, remarks = _rewrite(lines, calls, tree)
    body = compile_(ast.Module(lines, []), filename)
    return Opening(compile_(declarations, filename), body, remarks)


def of_functions(
    tree: ast.Module, filename: str, compile_: Compiler
) -> Iterator[tuple[int, Opening]]:
    """By first line, for each function that shapes the window: any may be given as setup().

    The function itself stays as it is, for a sketch that calls it to start again.
    """
    calls = WindowCalls(tree)
    futures = [line for line in tree.body if getattr(line, "module", None) == "__future__"]
    for node in trees.in_scope(tree):
        if not isinstance(node, ast.FunctionDef) or not calls.subjects_in(*node.body):
            continue
        if _has(ast.arg, node.args) or _has(ast.Yield | ast.YieldFrom, *node.body):
            continue
        lines = copy.deepcopy(node.body)
        declarations, remarks = _rewrite(lines, calls, tree)
        kind: Any = ast.AsyncFunctionDef if pauses(*lines) else ast.FunctionDef
        twin = kind(**dict(ast.iter_fields(node)) | {"body": lines, "decorator_list": []})
        module = compile_(ast.Module([*futures, ast.copy_location(twin, node)], []), filename)
        body = next(each for each in module.co_consts if getattr(each, "co_name", "") == node.name)
        first_line = node.decorator_list[0].lineno if node.decorator_list else node.lineno
        declared = compile_(declarations, filename).replace(co_name=node.name)  # for messages
        yield first_line, Opening(declared, body, remarks)


def pauses(*lines: ast.stmt) -> bool:
    """Whether these lines must be compiled as a coroutine."""
    nodes = (node for line in lines for node in trees.in_scope(line))
    return any(isinstance(node, ast.Name) and node.id == PAUSE for node in nodes)


def _rewrite(
    lines: list[ast.stmt], calls: WindowCalls, file: ast.Module
) -> tuple[ast.Module, Remarks]:
    """Take the declarations out of `lines`, and add the pauses that the other calls need."""
    own = trees.names_bound(ast.Module(lines, []))
    variables = own | trees.names_bound(file)
    declarations: list[ast.stmt] = []
    for line in lines:
        if _has(ast.Return, line):
            break
        if calls.is_alone(line) and is_fixed(line, own | calls.changed_by_functions):
            declarations.append(line)
    left = calls.subjects_in(*(line for line in lines if line not in declarations))
    remarks = list(_before_size(lines, calls, variables)) if SIZE in left else []
    if left:
        _add_pauses(lines, calls)
    for node in list(trees.in_scope(ast.Module(lines, []))):
        if calls.name(node):
            _bypass_variables(node, variables)
    lines[:] = (ast.copy_location(ast.Pass(), x) if x in declarations else x for x in lines)
    return ast.Module(declarations, []), remarks


def _add_pauses(lines: list[ast.stmt], calls: WindowCalls) -> None:
    """After the last size() of this block, and the window calls that follow with no drawing."""
    sizing = [index for index, line in enumerate(lines) if SIZE in calls.subjects_in(line)]
    last = sizing[-1] if sizing else -1
    if sizing and _may_draw(lines[last], calls):
        for block in _blocks(lines[last]):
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
    """Whether it calls anything, other than to shape the window or to choose how."""
    if calls.name(node):
        return False
    if isinstance(node, ast.If):
        return any(_may_draw(line, calls) for line in node.body + node.orelse)
    return isinstance(node, ast.Call) or any(
        _may_draw(child, calls) for child in ast.iter_child_nodes(node)
    )


def _before_size(
    lines: list[ast.stmt], calls: WindowCalls, variables: set[str]
) -> Iterator[tuple[int, str]]:
    """A remark on the first line that counts on a size which is still to be worked out."""
    for line in lines:
        if SIZE in calls.subjects_in(line):
            return
        for node in trees.in_scope(line):
            if isinstance(node, ast.Name) and node.id in set(_NEED_THE_SIZE) - variables:
                yield node.lineno, say("before-size", name=node.id)
                return


def _bypass_variables(line: ast.AST, variables: set[str]) -> None:
    """As in Python Mode, a variable named `size` does not hide size() from setup()."""
    match line:
        case ast.Expr(ast.Call(ast.Name(name)) as call):
            if name in variables or (name == "size" and "*" in variables):
                built_in = trees.name("__builtins__")
                call.func = ast.Subscript(built_in, ast.Constant(name), ast.Load())
                ast.fix_missing_locations(line)


def _without_main_guard(line: ast.stmt) -> list[ast.stmt]:
    match line:
        case ast.If(test, body, []) if ast.unparse(test) == "__name__ == '__main__'":
            return body
    return [line]


def _blocks(line: ast.AST) -> Iterator[list[ast.stmt]]:
    for _, field in ast.iter_fields(line):
        if isinstance(field, list) and field and isinstance(field[0], ast.stmt):
            yield field
    for child in ast.iter_child_nodes(line):
        if isinstance(child, ast.ExceptHandler | ast.match_case):
            yield child.body


def _has(kind: Any, *nodes: ast.AST) -> bool:
    return any(isinstance(each, kind) for node in nodes for each in trees.in_scope(node))


def _parts(body: Hook) -> Iterator[None]:
    yield from body().__await__()


def _advance(step: Callable[[], object]) -> None:
    """Python disguises a StopIteration that leaves a coroutine, but it is the sketch's error."""
    try:
        step()
    except RuntimeError as error:
        if isinstance(error.__cause__, StopIteration):
            raise error.__cause__ from None
        raise
