"""Rewrite a sketch so that it counts its own work, which no machine's speed can change.

A turn is one pass through a loop, or one call of a function. Each begins with

    __turn__() or __count_turns__(site)

The first is a C function, which is false once in many turns, so counting costs next to nothing.
"""

import ast
from typing import Any, Literal

from maze_generator.processing.loading import trees

TURN, COUNT, CUT = "__turn__", "__count_turns__", "__cut_loops__"

Kind = Literal["call", "comprehension", "range", "loop"]  # only the last may be endless
Site = tuple[Kind, str, int]  # with its file and line


def count_turns(tree: ast.Module, filename: str) -> ast.Module:
    """Change `tree` in place. A loop whose site is in the set CUT will make one turn only."""
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While():
                site: Site = "range" if _is_over_range(node) else "loop", filename, node.lineno
                is_cut = ast.Compare(_constant(site), [ast.In()], [trees.name(CUT)])
                node.body.insert(0, _at(node, ast.Expr(_turn(site))))
                node.body.append(_at(node, ast.If(is_cut, [ast.Break()], [])))
            case ast.FunctionDef():
                first = int(ast.get_docstring(node, clean=False) is not None)
                turn = ast.Expr(_turn(("call", filename, node.lineno)))
                node.body.insert(first, _at((node.body[first:] or node.body)[0], turn))
            case ast.Lambda():
                both = [_at(node, _turn(("call", filename, node.lineno))), node.body]
                node.body = ast.copy_location(ast.BoolOp(ast.And(), both), node)
            case ast.comprehension(iter=source):
                node.ifs.insert(0, _at(source, _turn(("comprehension", filename, source.lineno))))
    return tree


def _is_over_range(loop: ast.For | ast.While) -> bool:
    match loop:
        case ast.For(iter=ast.Call(ast.Name("range" | "xrange"))):
            return True
    return False


def _turn(site: Site) -> ast.expr:
    return ast.BoolOp(ast.Or(), [trees.call(TURN), trees.call(COUNT, _constant(site))])


def _constant(value: Any) -> ast.Constant:
    return ast.Constant(value)


def _at(model: ast.stmt | ast.expr, new: Any) -> Any:
    """`new`, placed on the first line of `model`."""
    for node in ast.walk(new):
        vars(node).update(lineno=model.lineno, end_lineno=model.lineno)
        vars(node).update(col_offset=0, end_col_offset=0)
    return new
