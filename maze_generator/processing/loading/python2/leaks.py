"""In Python 2, a list comprehension's variable outlived it.

Only one whose variable is read afterwards is changed, so that the others keep their speed.
"""

import ast
from collections.abc import Iterator

from maze_generator.processing.loading.trees import in_scope, name, names_bound

_COMPREHENSIONS = ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp


def leak_variables(tree: ast.Module) -> None:
    """`[x for x in a]` becomes `[x for __each_x__ in a if (x := __each_x__,)]`."""
    for scope in list(ast.walk(tree)):
        if isinstance(scope, ast.Module | ast.FunctionDef):
            own = (node for line in scope.body for node in in_scope(line))
            for comprehension in [node for node in own if isinstance(node, ast.ListComp)]:
                for variable in _variables(comprehension):
                    if _is_read_after(comprehension, variable, scope):
                        _leak(comprehension, variable)


def _variables(comprehension: ast.AST) -> set[str]:
    loops = getattr(comprehension, "generators", [])
    return {each for loop in loops for each in names_bound(loop.target)}


def _is_read_after(comprehension: ast.ListComp, variable: str, scope: ast.AST) -> bool:
    """Whether the variable's next use after the comprehension, in the text, reads it."""
    uses = (use for node in ast.iter_child_nodes(scope) for use in _uses(node, variable))
    for use in uses:
        if use is comprehension:
            following = next(uses, None)
            return isinstance(following, ast.Name) and isinstance(following.ctx, ast.Load)
    return False


def _uses(node: ast.AST, variable: str) -> Iterator[ast.AST]:
    """The uses of the variable, and the comprehensions that set it, in the order they run."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Name(found) | ast.arg(found) if found == variable:
            yield node
        case ast.AugAssign(ast.Name(found)) if found == variable:
            yield name(variable)
        case ast.Assign(value=first) | ast.For(iter=first):
            children.sort(key=lambda child: child is not first)
        case _ if isinstance(node, _COMPREHENSIONS) and variable in _variables(node):
            yield from _uses(node.generators[0].iter, variable)
            if isinstance(node, ast.ListComp):
                yield node
            return
    for child in children:
        yield from _uses(child, variable)


def _leak(comprehension: ast.ListComp, variable: str) -> None:
    hidden = f"__each_{variable}__"
    for loop in comprehension.generators:
        for node in ast.walk(loop.target):
            if isinstance(node, ast.Name) and node.id == variable:
                node.id = hidden
                sharing = ast.NamedExpr(name(variable, store=True), name(hidden))
                loop.ifs.insert(0, ast.Tuple([sharing], ast.Load()))
