"""Skip `Cell.show()` on large grids, if it only draws: it takes most of a frame's time."""

import ast
from functools import cache

from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.processing.api import table

# Whether these calls are valid depends on earlier calls, so they cannot be skipped.
_IN_SEQUENCE = "pop popMatrix popStyle endShape vertex bezierVertex curveVertex quadraticVertex"
_DRAWING = {*table.DRAWING, *table.PAINTS} - set(_IN_SEQUENCE.split())
# Syntax that cannot fail on a large grid if it works on a small one: no division, loop or indexing.
_HARMLESS = (
    *(ast.Assign, ast.Expr, ast.If, ast.Name, ast.Constant, ast.Tuple, ast.expr_context),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Compare, ast.cmpop, ast.BoolOp, ast.boolop),
)


def skip_show(sketch: MazeSketch, kind: type) -> None:
    """Disable show() for this run. It must already have run without error on smaller grids."""
    show = vars(kind).get("show")
    is_processings = _DRAWING.isdisjoint(getattr(show, "__globals__", ()))
    if is_processings and (node := sketch.definition(show)) and _only_draws(node):
        type.__setattr__(kind, "show", bool)  # the cheapest of calls


@cache
def _only_draws(function: ast.FunctionDef) -> bool:
    nodes = (node for line in function.body for node in ast.walk(line))
    return not function.decorator_list and all(map(_is_harmless, nodes))


def _is_harmless(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("strokeWeight"), weight):  # which must not be negative
            return all(isinstance(each, ast.Constant) for each in weight)
        case ast.Call(ast.Name(name)):
            return name in _DRAWING
        case ast.Attribute(ast.Name("self"), "i" | "j" | "w" | "walls" | "visited", ast.Load()):
            return True
        case ast.Subscript(ast.Attribute(attr="walls"), ast.Constant(), ast.Load()):
            return True
    return isinstance(node, _HARMLESS)
