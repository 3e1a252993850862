"""Find the lines that run without an error, but cannot do what their author meant."""

import ast
import difflib
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from maze_generator.messages import say
from maze_generator.processing.loading.hooks import SPELLINGS, plain_name

_ARROW = re.compile(r"(?:^|[:;])\s*([^\W\d][\w.\[\]]*)\s*(?:<\s*-+|[←⟵⬅])\s*([^#]*)")
_NEW_STACK = re.compile(r"^[ \t]*(\w+)\s*(?::[^=\n]+)?=\s*(?:\w+\.)?(?:Pile|Stack)\(", re.M)
_NEW_LIST_AS_STACK = re.compile(r"^(p|pile|stack)\s*=\s*\[\]", re.M)

# The name of a function that should return a boolean.
_QUESTION = re.compile(r"^(?:est|is|has)[_A-Z]|(?i:vide|empty)$")


class Mistake(NamedTuple):
    filename: str
    line: int
    remark: str


def stack_names(text: str) -> set[str]:
    """The variables that are assigned a new stack in `text`, which need not be valid Python."""
    return {*_NEW_STACK.findall(text), *_NEW_LIST_AS_STACK.findall(text)}


def arrow_hint(line: str, text: str) -> str:
    """A hint if this `line` of `text` has the assignment arrow of pseudocode; else ""."""
    if not (arrow := _ARROW.search(line)):
        return ""
    if arrow[1] in stack_names(text):
        return say("arrow-to-stack", name=arrow[1])
    return say("arrow", name=arrow[1], value=arrow[2].strip())


def find(trees: Mapping[str, ast.Module], text: str, names: Mapping[str, Any]) -> list[Mistake]:
    """The mistakes in a sketch's files. `text` is all their text, and `names` are Processing's."""
    nodes = {filename: list(ast.walk(tree)) for filename, tree in trees.items()}
    all_nodes = [node for each in nodes.values() for node in each]
    functions, answers = _Functions(all_nodes, names), _unreturned_answers(all_nodes)
    found = {
        Mistake(filename, line, remark)
        for filename, each in nodes.items()
        for node in each
        if isinstance(node, _SUSPECT_NODES) and node not in answers
        for line, remark in _mistakes_at(node, functions, text)
    }
    remarks = answers | _misspelt_attributes(all_nodes)
    found |= {
        Mistake(filename, node.lineno, remarks[node])
        for filename, each in nodes.items()
        for node in each
        if isinstance(node, ast.Expr | ast.Attribute) and node in remarks
    }
    found |= {
        Mistake(filename, line, say("same-cell"))
        for filename, each in nodes.items()
        for node in each
        if isinstance(node, ast.If | ast.While | ast.For | ast.FunctionDef)
        for block in (node.body, getattr(node, "orelse", []))
        for line in _removals_after_the_move(block)
    }
    return sorted(found)


def _unreturned_answers(nodes: list[ast.AST]) -> dict[ast.AST, str]:
    """A remark for each comparison that ends a function and lacks its `return`."""
    unread = {node.value for node in nodes if isinstance(node, ast.Expr)}
    calls = (node.func for node in nodes if isinstance(node, ast.Call) and node not in unread)
    asked = {getattr(called, "attr", getattr(called, "id", "")) for called in calls}
    found: dict[ast.AST, str] = {}
    for function in nodes:
        if isinstance(function, ast.FunctionDef) and (
            function.name in asked or _QUESTION.search(function.name)
        ):
            for line in _last_statements(function.body):
                match line:
                    case ast.Expr(ast.Compare() as answer) if not _ARROW.search(ast.unparse(line)):
                        code = ast.unparse(answer)
                        found[line] = say("answer-not-returned", code=code, name=function.name)
    return found


def _last_statements(block: list[ast.stmt]) -> list[ast.stmt]:
    if block and isinstance(last := block[-1], ast.If):
        return _last_statements(last.body) + _last_statements(last.orelse)
    return block[-1:]


def _misspelt_attributes(nodes: list[ast.AST]) -> dict[ast.AST, str]:
    """A remark for each attribute that is set, never read, and close to one of `__init__`."""
    known = {
        node.attr
        for function in nodes
        if isinstance(function, ast.FunctionDef) and function.name == "__init__"
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    read = {node.attr for node in attributes if isinstance(node.ctx, ast.Load)}
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}  # for getattr()
    meant = {plain_name(name): name for name in sorted(known & read)}
    used = known | read | texts
    return {
        node: say("attribute-never-read", name=node.attr, meant=meant[close])
        for node in attributes
        if node.attr not in used and len(node.attr) > 3
        for close in difflib.get_close_matches(plain_name(node.attr), meant, n=1, cutoff=0.8)
    }


def _removals_after_the_move(block: list[ast.stmt]) -> Iterator[int]:
    """The lines where `removeWalls(current, next)` comes just after `current = next`."""
    equal: set[str] = set()
    for line in block:
        match line:
            case ast.Assign([ast.Name(a)], ast.Name(b)):
                equal = {a, b}
            case ast.Expr(ast.Call(ast.Name(function), [ast.Name(a), ast.Name(b)])):
                if plain_name(function) == "removewalls" and equal == {a, b}:
                    yield line.lineno
                equal = set()
            case ast.Assign([ast.Attribute()], ast.Constant()) | ast.Expr(
                ast.Call(ast.Attribute(attr="empiler"))
            ):
                pass  # marking or pushing a cell changes neither variable
            case _:
                equal = set()


class _Functions:
    """Tells which names are certainly functions. A name that is also a variable is left out."""

    def __init__(self, nodes: list[ast.AST], names: Mapping[str, Any]) -> None:
        self._names = names
        self._defined: set[str] = set()
        self._variables = set(SPELLINGS)  # `mousePressed` is both
        classes, built = set(), []
        for node in nodes:
            if isinstance(node, ast.Name):
                if not isinstance(node.ctx, ast.Load):
                    self._variables.add(node.id)
            elif isinstance(node, ast.Attribute):
                if not isinstance(node.ctx, ast.Load):
                    self._variables.add(node.attr)
            elif isinstance(node, ast.arg):
                self._variables.add(node.arg)
            elif isinstance(node, ast.FunctionDef):
                (self._variables if node.decorator_list else self._defined).add(node.name)
            elif isinstance(node, ast.ClassDef):
                classes.add(node.name)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Call):
                built.append((node.targets[0], node.value.func))
        self._objects = {"self"} | {
            target.id
            for target, kind in built
            if isinstance(target, ast.Name) and getattr(kind, "id", None) in classes
        }

    def is_own(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name) if name not in self._names:
                return name in self._defined - self._variables
            case ast.Attribute(ast.Name(owner), name) if owner in self._objects:
                return name in self._defined - self._variables
        return False

    def is_any(self, node: ast.expr) -> bool:
        match node:
            case ast.Name(name) | ast.Attribute(attr=name) if name not in self._variables:
                return name in self._defined or callable(self._names.get(name))
        return False


_SUSPECT_NODES = ast.Expr, ast.If, ast.While, ast.IfExp, ast.BoolOp, ast.UnaryOp, ast.Compare


def _mistakes_at(node: ast.AST, functions: _Functions, text: str) -> Iterator[tuple[int, str]]:
    tested: list[ast.expr] = []
    match node:
        case ast.Expr(ast.Compare(left, [ast.Eq()]) as line):
            can_be_set = isinstance(left, ast.Name | ast.Attribute | ast.Subscript | ast.Tuple)
            key = "compares-for-nothing" if can_be_set else "answer-not-used"
            yield line.lineno, say(key, code=ast.unparse(line))
        case ast.Expr(ast.Compare() as line) if hint := arrow_hint(ast.unparse(line), text):
            yield line.lineno, hint
        case ast.Expr(value) if functions.is_any(value):
            yield value.lineno, say("not-called", name=ast.unparse(value))
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.UnaryOp(ast.Not(), test):
            tested = [test]
        case ast.BoolOp(_, values):
            tested = values[:-1]  # the last may be the result, as in `given or default`
        case ast.Compare(test, _, [ast.Constant(int()) | ast.List([])]):
            tested = [test]
    for test in tested:
        while isinstance(test, ast.BoolOp):
            test = test.values[-1]
        if functions.is_own(test):
            yield test.lineno, say("not-called", name=ast.unparse(test))
