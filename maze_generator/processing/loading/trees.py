"""Helpers that query and build syntax trees."""

import ast
from collections.abc import Iterator

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def name(identifier: str, *, store: bool = False) -> ast.Name:
    return ast.Name(identifier, ast.Store() if store else ast.Load())


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(name(function), list(arguments), [])


def in_scope(node: ast.AST) -> Iterator[ast.AST]:
    """`node` and all below it, without entering a function, a class or a comprehension."""
    yield node
    if not isinstance(node, _SCOPES + _COMPREHENSIONS):
        for child in ast.iter_child_nodes(node):
            yield from in_scope(child)


def names_bound(statement: ast.AST) -> set[str]:
    """The names to which `statement` gives a value, in the scope where it stands."""
    bound = set()
    for node in in_scope(statement):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            bound.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            bound.add(node.name)
        elif isinstance(node, ast.alias):
            bound.add(node.asname or node.name.partition(".")[0])
    return bound


def names_declared_global(function: ast.FunctionDef) -> set[str]:
    """The names of the function's own `global` lines."""
    within = (node for line in function.body for node in in_scope(line))
    return {name for node in within if isinstance(node, ast.Global) for name in node.names}


def names_read(node: ast.AST) -> set[str]:
    """The names that are read anywhere below `node`."""
    found = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {each.id for each in found if isinstance(each.ctx, ast.Load)}


def functions(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """The module's top-level functions, by name."""
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


def modules_imported(tree: ast.Module) -> set[str]:
    """The dotted names of the imported modules, even inside functions."""
    modules = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.add(node.module)
    return modules


def blocks(statement: ast.AST) -> Iterator[list[ast.stmt]]:
    """The indented blocks of an `if`, a loop, a `try`, a `with` or a `match`."""
    for _, field in ast.iter_fields(statement):
        if isinstance(field, list) and field and isinstance(field[0], ast.stmt):
            yield field
    for child in ast.iter_child_nodes(statement):
        if isinstance(child, ast.ExceptHandler | ast.match_case):
            yield child.body
