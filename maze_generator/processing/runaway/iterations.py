"""Rewrite a sketch to count its iterations: unlike time, that is the same on every machine.

An iteration is one pass through a loop, or one call of a function. Each begins with

    __iteration__() or __count_iterations__(site)

The first is a fast C function that returns False once in many calls, so counting costs little.
"""

import ast
from typing import Any, Literal

from maze_generator.processing.loading import trees

ITERATION, COUNT = "__iteration__", "__count_iterations__"

Kind = Literal["call", "comprehension", "range", "loop"]  # only the last may be endless
Site = tuple[Kind, str, int]  # with its file and line


def count_iterations(tree: ast.Module, filename: str) -> ast.Module:
    """Add the counting to `tree`, in place."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While():
                node.body.insert(0, at(node, ast.Expr(_iteration(site_of(node, filename)))))
            case ast.FunctionDef():
                first = int(ast.get_docstring(node, clean=False) is not None)
                iteration = ast.Expr(_iteration(("call", filename, node.lineno)))
                node.body.insert(first, at((node.body[first:] or node.body)[0], iteration))
            case ast.Lambda():
                both = [at(node, _iteration(("call", filename, node.lineno))), node.body]
                node.body = ast.copy_location(ast.BoolOp(ast.And(), both), node)
            case ast.comprehension(iter=source):
                site: Site = "comprehension", filename, source.lineno
                node.ifs.insert(0, at(source, _iteration(site)))
    return tree


def site_of(loop: ast.For | ast.While, filename: str) -> Site:
    match loop:
        case ast.For(iter=ast.Call(ast.Name("range" | "xrange"))):
            return "range", filename, loop.lineno
    return "loop", filename, loop.lineno


def _iteration(site: Site) -> ast.expr:
    return ast.BoolOp(ast.Or(), [trees.call(ITERATION), trees.call(COUNT, constant(site))])


def constant(value: Any) -> ast.Constant:
    return ast.Constant(value)


def at(model: ast.stmt | ast.expr, new: Any) -> Any:
    """`new`, placed on the first line of `model`."""
    for node in ast.walk(new):
        vars(node).update(lineno=model.lineno, end_lineno=model.lineno)
        vars(node).update(col_offset=0, end_col_offset=0)
    return new
