"""Rewrite a sketch to count its iterations: unlike time, that is the same on every machine.

An iteration is one pass through a loop, or one call of a function. Each begins with

    __iteration__() or __count_iterations__(site)

The first is a fast C function that returns False once in many calls, so counting costs little.
"""

import ast
from typing import Any, Literal

from maze_generator.processing.loading import trees

ITERATION, COUNT, CUT = "__iteration__", "__count_iterations__", "__cut_loops__"

Kind = Literal["call", "comprehension", "range", "loop"]  # only the last may be endless
Site = tuple[Kind, str, int]  # with its file and line


def count_iterations(tree: ast.Module, filename: str) -> ast.Module:
    """Add the counting to `tree`, in place. A loop whose site is in the set CUT runs only once."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While():
                site: Site = "range" if _is_over_range(node) else "loop", filename, node.lineno
                is_cut = ast.Compare(_constant(site), [ast.In()], [trees.name(CUT)])
                node.body.insert(0, _at(node, ast.Expr(_iteration(site))))
                node.body.append(_at(node, ast.If(is_cut, [ast.Break()], [])))
            case ast.FunctionDef():
                first = int(ast.get_docstring(node, clean=False) is not None)
                iteration = ast.Expr(_iteration(("call", filename, node.lineno)))
                node.body.insert(first, _at((node.body[first:] or node.body)[0], iteration))
            case ast.Lambda():
                both = [_at(node, _iteration(("call", filename, node.lineno))), node.body]
                node.body = ast.copy_location(ast.BoolOp(ast.And(), both), node)
            case ast.comprehension(iter=source):
                site = "comprehension", filename, source.lineno
                node.ifs.insert(0, _at(source, _iteration(site)))
    return tree


def _is_over_range(loop: ast.For | ast.While) -> bool:
    match loop:
        case ast.For(iter=ast.Call(ast.Name("range" | "xrange"))):
            return True
    return False


def _iteration(site: Site) -> ast.expr:
    return ast.BoolOp(ast.Or(), [trees.call(ITERATION), trees.call(COUNT, _constant(site))])


def _constant(value: Any) -> ast.Constant:
    return ast.Constant(value)


def _at(model: ast.stmt | ast.expr, new: Any) -> Any:
    """`new`, placed on the first line of `model`."""
    for node in ast.walk(new):
        vars(node).update(lineno=model.lineno, end_lineno=model.lineno)
        vars(node).update(col_offset=0, end_col_offset=0)
    return new
