"""Read a sketch without running it: which files it needs, and what in it a page cannot do."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from maze_generator.processing.dialects.unsupported import unsupported_names
from maze_generator.processing.hosts.browser import unsupported
from maze_generator.processing.loading import dialect, trees, used_names
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import parse, read_text
from maze_generator.processing.loading.tabs import NEVER_TABS, tab_folder

_EMBEDDED = {"__main__", "maze_generator", "numpy", "py5_run"}
_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError", "Exception"}


class Obstacle(NamedTuple):
    file: Path
    line: int
    name: str
    reason: str  # as in `unsupported`, or "library", or "p5"


class Survey:
    """The tabs, imports, string literals and unsupported names of a sketch."""

    def __init__(self, program: Program) -> None:
        self._program, self._home = program, program.path.parent
        self.trees: dict[Path, ast.Module] = {}  # the sketch, then its tabs
        self.modules: set[str] = set()  # imported, and not tabs
        self.texts: set[str] = set()  # string literals, some of which name files
        self._in_imports: list[Obstacle] = []
        self._read(program.path)

    @property
    def obstacles(self) -> list[Obstacle]:
        """The unsupported names, each at its first use in each file."""
        found = [*self._in_imports, *(each for path in self.trees for each in self._in_names(path))]
        in_order = sorted(found, key=lambda each: (list(self.trees).index(each.file), each.line))
        firsts = {(each.file, each.name): each for each in reversed(in_order)}
        return [each for each in in_order if firsts[each.file, each.name] is each]

    def _read(self, path: Path) -> None:
        text = self._program.texts[str(path)] = read_text(path)  # to explain a SyntaxError
        tree = parse(text, str(path), python2=self._program.is_python2).tree
        self.trees[path] = tree = _DropOtherPlatforms().visit(tree)
        nodes = list(ast.walk(tree))
        constants = (node.value for node in nodes if isinstance(node, ast.Constant))
        self.texts |= {each for each in constants if isinstance(each, str)}
        optional = {
            inner for node in nodes if _catches_import_error(node) for inner in ast.walk(node)
        }
        for node, name in _imports(nodes):
            if tabs := self._tabs(name.partition(".")[0]):
                for tab in tabs:
                    if tab not in self.trees:
                        self._read(tab)
            elif node not in optional or name.partition(".")[0] in _EMBEDDED:
                self.modules.add(name)
                if found := self._unsupported_part(name):
                    self._in_imports.append(Obstacle(path, node.lineno, *found))

    def _tabs(self, name: str) -> list[Path]:
        """The sketch's own files for `import name`, even in a folder that it adds to `sys.path`."""
        named = (self._home / text for text in sorted(self.texts) if text.isidentifier())
        for folder in filter(None, [self._home, tab_folder(self._program.path), *named]):
            if name in NEVER_TABS:
                break
            if (folder / name / "__init__.py").is_file():
                return sorted((folder / name).rglob("*.py"))
            if (tab := folder / f"{name}.py").is_file() and tab != self._program.path:
                return [tab]
        return []

    def _unsupported_part(self, name: str) -> tuple[str, str] | None:
        """The part of a dotted name that a page does not support, and the reason."""
        top, _, member = name.partition(".")
        is_dialect = dialect.MODULES.get(top, "") == self._program.dialect
        if is_dialect and member in unsupported_names(self._program):
            return member, "p5"
        if is_dialect and "." not in member:
            return None
        for reason, modules in unsupported.MODULES.items():
            for module in modules:
                if f"{name}.".startswith(f"{module}."):
                    return module, reason
        if top in sys.stdlib_module_names or top in _EMBEDDED:
            return None
        if self._program.is_python2:
            from maze_generator.processing.loading.python2.modules import python2_module

            if python2_module(top):
                return None
        return top, "library"

    def _in_names(self, path: Path) -> Iterator[Obstacle]:
        reasons = unsupported.names() | dict.fromkeys(unsupported.RENDERERS, "renderer")
        reasons |= dict.fromkeys(unsupported_names(self._program), "p5")
        own = _globals(self.trees[path])
        if "*" in own:
            own = own.union(*map(_globals, self.trees.values()))
        code = compile(self.trees[path], str(path), "exec", dont_inherit=True)
        for name, line in used_names.readings(code, reasons.keys() - own):
            yield Obstacle(path, line, name, reasons[name])


class _DropOtherPlatforms(ast.NodeTransformer):
    """Removes the branches of `if sys.platform == ...` that do not run in a page."""

    def visit_If(self, node: ast.If) -> ast.AST:
        match node.test:
            case ast.Compare(
                ast.Attribute(ast.Name("sys"), "platform"),
                [ast.Eq() | ast.NotEq() as how],
                [ast.Constant(name)],
            ):
                holds = (name == "emscripten") == isinstance(how, ast.Eq)
                node.body = (node.body if holds else node.orelse) or [
                    ast.copy_location(ast.Pass(), node)
                ]
                node.orelse = []
        return self.generic_visit(node)


def _imports(nodes: list[ast.AST]) -> Iterator[tuple[ast.stmt | ast.expr, str]]:
    """What is imported, and what is then taken from a module, as in `threading.Thread`."""
    modules: dict[str, str] = {}
    for node in nodes:
        match node:
            case ast.Import(aliases):
                modules |= {each.asname or each.name: each.name for each in aliases}
                yield from ((node, each.name) for each in aliases)
            case ast.ImportFrom(str(module), aliases, 0):
                yield from ((node, f"{module}.{each.name}") for each in aliases)
            case ast.Call(
                ast.Name("__import__") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(name))],
            ):
                yield node, name
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), member) if name in modules:
                yield node, f"{modules[name]}.{member}"


def _catches_import_error(node: ast.AST) -> bool:
    handlers = node.handlers if isinstance(node, ast.Try) else []
    return any(not each.type or trees.names_read(each.type) & _IMPORT_ERRORS for each in handlers)


def _globals(tree: ast.Module) -> set[str]:
    declared = (
        name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names
    )
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    lines = [
        *tree.body,
        *(line for each in classes for line in each.body if isinstance(line, ast.Assign)),
    ]
    return set(declared).union(*map(trees.names_bound, lines))
