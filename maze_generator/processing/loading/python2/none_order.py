"""In Python 2, None was less than everything, so `best = None` could begin a search.

Only the variables and attributes to which the file gives None are looked at when they are compared.
"""

import ast
import copy

from maze_generator.processing.loading.trees import name, names_bound

_ORDERINGS = ast.Lt, ast.LtE, ast.Gt, ast.GtE


def order_none(tree: ast.Module) -> None:
    """`a < best` becomes `a < (__least__ if best is None else best)`."""
    nodes = list(ast.walk(tree))
    given_none = {_last_name(each) for node in nodes for each in _given_none(node)} - {None}
    extremes = {"max", "min"}.difference(*map(names_bound, tree.body))

    def may_be_none(node: ast.expr) -> bool:
        return _is_none(node) or _last_name(node) in given_none

    for node in nodes:
        match node:
            case ast.Compare(left, tests, others) if all(isinstance(t, _ORDERINGS) for t in tests):
                sides = (_or_least(each) if may_be_none(each) else each for each in (left, *others))
                node.left, *node.comparators = sides
            case ast.Call(ast.Name(function), [_, _, *_] as items, []) if function in extremes:
                if any(map(may_be_none, items)):
                    node.keywords = [ast.keyword("key", name("__none_first__"))]


def _given_none(node: ast.AST) -> list[ast.AST]:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return [a for a, b in zip(targets, values, strict=False) if _is_none(b)]
        case ast.Assign(targets, value) if _is_none(value):
            return [*targets]
        case ast.arguments(args=parameters, defaults=values):
            return [a for a, b in zip(parameters[::-1], values[::-1], strict=False) if _is_none(b)]
    return []


def _last_name(node: ast.AST) -> str | None:
    """The last name of `best` or `self.best`. None for what is unsafe to evaluate twice."""
    match node:
        case ast.Name(found) | ast.arg(found) | ast.Attribute(ast.Name(), found):
            return found
    return None


def _is_none(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def _or_least(value: ast.expr) -> ast.expr:
    test = ast.Compare(copy.deepcopy(value), [ast.Is()], [ast.Constant(None)])
    return ast.copy_location(ast.IfExp(test, name("__least__"), value), value)
