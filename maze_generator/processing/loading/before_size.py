"""Warn about the lines above a computed size() that need the real window.

Until that size() runs, the canvas is a provisional one: 100 × 100, and without OpenGL.
"""

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path

from maze_generator.messages import say
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.hooks import snake_case
from maze_generator.processing.loading.window_calls import MODULES, SIZE, WindowCalls

_NEED_THE_SIZE = """arc bezier circle curve ellipse height image line loadPixels point quad rect
shape square text triangle vertex width""".split()
_NEED_OPENGL = """ambientLight beginCamera box camera directionalLight frustum hint lightFalloff
lightSpecular lights loadShader modelX modelY modelZ noLights ortho perspective pointLight rotateX
rotateY rotateZ screenZ shader sphere sphereDetail spotLight texture textureMode
textureWrap""".split()
_OPENGL_RENDERERS = {"P2D", "P3D", "OPENGL"}


def remarks(
    lines: list[ast.stmt], file: str, files: Mapping[str, ast.Module]
) -> Iterator[tuple[int, str]]:
    """A line number and a remark for each faulty line of a setup(), or of a static sketch.

    `lines` are its body, in `file`. `files` has the sketch and its tabs, whose functions it calls.
    """
    keys = dict.fromkeys(_NEED_THE_SIZE, "before-size")
    if any(_name_read(node) in _OPENGL_RENDERERS for node in ast.walk(files[file])):
        keys |= dict.fromkeys(_NEED_OPENGL, "before-opengl")
    search = _Search(files, keys | {snake_case(name): key for name, key in keys.items()})
    found: dict[int, str] = {}
    for node, name, in_helper in search.uses(lines, file, parameters=set()):
        remark = say(search.keys[name], name=name)
        found.setdefault(node.lineno, f"{remark} {in_helper}".strip())
    yield from sorted(found.items())


class _Search:
    """Finds the uses of the names in `keys`, following calls into the sketch's own functions."""

    def __init__(self, files: Mapping[str, ast.Module], keys: dict[str, str]) -> None:
        self.keys, self._files = keys, files
        self._functions = {
            name: (file, node) for file, tree in files.items() for name, node in _definitions(tree)
        }
        self._calls = {file: WindowCalls(tree) for file, tree in files.items()}
        self._first_uses: dict[str, tuple[str, str] | None] = {}

    def uses(
        self, body: list[ast.stmt], file: str, parameters: set[str]
    ) -> Iterator[tuple[ast.expr, str, str]]:
        """Each use above size(): its node, the name, and a sentence if it is inside a helper."""
        tree = self._files[file]
        calls = self._calls[file]
        nodes = [node for line in _above_size(body, calls) for node in _executed(line)]
        hidden = parameters.union(*map(trees.names_bound, [tree, *body, *nodes]))
        hidden |= calls.changed_by_functions
        for node in nodes:
            if isinstance(node, ast.Call):
                if use := self._first_use_in(node):
                    yield node, *use
            elif isinstance(node, ast.Name | ast.Attribute) and _name_read(node) in self.keys:
                if isinstance(node, ast.Attribute):
                    yield node, node.attr, ""
                elif node.id not in hidden:
                    yield node, node.id, ""

    def _first_use_in(self, call: ast.Call) -> tuple[str, str] | None:
        """The name that the called function uses, and a sentence that says where."""
        called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if called in self._functions and called not in self._first_uses:
            self._first_uses[called] = None  # so that a recursive function is searched once
            file, function = self._functions[called]
            parameters = {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)}
            for node, name, deeper in self.uses(function.body, file, parameters):
                where = {"function": called, "file": Path(file).name, "line": node.lineno}
                self._first_uses[called] = name, deeper or say("used-in-function", **where)
                break
        return self._first_uses.get(called)


def _definitions(tree: ast.Module) -> Iterator[tuple[str, ast.FunctionDef]]:
    """A file's functions and methods, by the name that calls them: `__init__` by its class's."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
        elif isinstance(node, ast.ClassDef):
            for method in node.body:
                if isinstance(method, ast.FunctionDef) and method.name == "__init__":
                    yield node.name, method


def _above_size(lines: list[ast.stmt], calls: WindowCalls) -> Iterator[ast.stmt]:
    for line in lines:
        if SIZE in calls.subjects_in(line):
            for block in trees.blocks(line):
                if SIZE in calls.subjects_in(*block):
                    yield from _above_size(block, calls)
            return
        yield line


def _executed(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and all below it, comprehensions included, except the functions that it defines."""
    if not isinstance(node, ast.FunctionDef | ast.Lambda):
        yield node
        for child in ast.iter_child_nodes(node):
            yield from _executed(child)


def _name_read(node: ast.AST) -> str:
    """`width`, for both `width` and `py5.width`. Empty for any other node."""
    match node:
        case ast.Name(name, ast.Load()):
            return name
        case ast.Attribute(ast.Name(module), name) if module in MODULES:
            return name
    return ""
