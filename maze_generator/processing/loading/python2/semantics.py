"""Restore Python 2's behaviour for code that is valid in both versions, such as `7 / 2`."""

import ast

from maze_generator.processing.loading.python2.leaks import leak_variables
from maze_generator.processing.loading.python2.names import METHODS
from maze_generator.processing.loading.python2.none_order import order_none
from maze_generator.processing.loading.python2.syntax import TUPLE_PARAMETER
from maze_generator.processing.loading.trees import call, in_scope, name, names_bound, names_read


def restore_semantics(tree: ast.Module) -> ast.Module:
    """Change `tree` in place, and return it."""
    futures = {
        alias.name
        for node in tree.body
        if isinstance(node, ast.ImportFrom) and node.module == "__future__"
        for alias in node.names
    }
    leak_variables(tree)
    order_none(tree)
    if "division" not in futures:
        _Division().visit(tree)
    _OtherDifferences().visit(tree)
    return ast.fix_missing_locations(tree)


def _is_float(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, float)


class _Division(ast.NodeTransformer):
    """`/` and `/=` floor when both sides are whole, which is known only when they run."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div) or _is_float(node.left) or _is_float(node.right):
            return node
        return ast.copy_location(call("__divide__", node.left, node.right), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.op, ast.Div):
            return [node]
        steps: list[ast.stmt] = []

        def once(temporary: str, value: ast.expr) -> ast.Name:  # as in `a[pop()] /= 2`
            steps.append(ast.Assign([name(temporary, store=True)], value))
            return name(temporary)

        target = node.target
        current: ast.expr
        if isinstance(target, ast.Name):
            current = name(target.id)
        elif isinstance(target, ast.Attribute):
            target.value = once("__owner__", target.value)
            current = ast.Attribute(target.value, target.attr, ast.Load())
        else:
            target.value = once("__owner__", target.value)
            target.slice = once("__index__", target.slice)
            current = ast.Subscript(target.value, target.slice, ast.Load())
        steps.append(ast.Assign([target], call("__divide_in_place__", current, node.value)))
        return [ast.copy_location(step, node) for step in steps]


def _with_class_variables(value: ast.expr, variables: set[str]) -> ast.expr:
    """In Python 2, a list comprehension in a class saw the class's variables."""
    if not variables or not any(isinstance(node, ast.ListComp) for node in ast.walk(value)):
        return value
    parameters = ast.arguments([], [ast.arg(each) for each in variables], None, [], [], None, [])
    passed: list[ast.expr] = [name(each) for each in variables]
    return ast.copy_location(ast.Call(ast.Lambda(parameters, value), passed, []), value)


class _OtherDifferences(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.Call:
        self.generic_visit(node)
        function = node.func
        if isinstance(function, ast.Attribute) and function.attr in METHODS:
            node.func = call("__method__", function.value, ast.Constant(function.attr))
            ast.copy_location(node.func, function)
        elif isinstance(function, ast.Name) and function.id == "str":
            node.func = call("__str_function__", function)  # `str` itself must stay the type
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if node.attr == "message" and isinstance(node.ctx, ast.Load):
            return ast.copy_location(call("__message__", node.value), node)
        return node

    def visit_Global(self, node: ast.Global) -> ast.stmt:
        """Python 2 allowed `global x` after a use of x, so each moves to its function's top."""
        return ast.copy_location(ast.Pass(), node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.FunctionDef:
        within = (each for statement in node.body for each in in_scope(statement))
        opening: list[ast.stmt] = [each for each in within if isinstance(each, ast.Global)]
        for parameter in node.args.args:
            if parameter.arg.startswith(TUPLE_PARAMETER) and parameter.annotation:
                unpacking = ast.parse(f"{ast.unparse(parameter.annotation)} = {parameter.arg}")
                opening.append(ast.increment_lineno(unpacking.body[0], node.lineno - 1))
                parameter.annotation = None
        self.generic_visit(node)
        after_docstring = int(ast.get_docstring(node) is not None)
        node.body[after_docstring:after_docstring] = opening
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        self.generic_visit(node)
        variables: set[str] = set()
        for line in node.body:
            if isinstance(line, ast.Assign):
                line.value = _with_class_variables(line.value, variables & names_read(line.value))
                variables |= names_bound(line)
        node.decorator_list.append(name("__python2_class__"))
        return node
