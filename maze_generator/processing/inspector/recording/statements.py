"""What each statement of the sketch can change, so that the recorder need check nothing else."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from maze_generator.processing.api import table
from maze_generator.processing.inspector.recording.heap import AS_A_HEAP, AT_THE_END
from maze_generator.processing.loading.hooks import snake_case

_METHODS_THAT_CHANGE = set(
    """add append appendleft clear difference_update discard extend extendleft insert
    intersection_update move_to_end pop popitem popleft put put_nowait remove reverse rotate
    setdefault sort symmetric_difference_update update""".split()
)
_FUNCTIONS_THAT_CHANGE = set(
    "delattr heapify heappop heappush heappushpop heapreplace insort setattr shuffle".split()
)
_ONLY_READ = set(
    """abs all any bool choice dict enumerate float int isinstance len list max min print range
    reversed round set sorted str sum tuple zip""".split()
)
_DRAWING = {*table.DRAWING, *table.PAINTS, "beginShape", "image", "text"} - {"pop", "clear"}
_DRAWING |= set(map(snake_case, _DRAWING))
_SIMPLE = ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Return, ast.While  # they hide no name
_LOOPS = ast.For, ast.While
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


class Target(NamedTuple):
    """An expression whose object may change. `place` is a hint, an index or a new member."""

    owner: ast.expr
    place: Any = None
    is_sure: bool = True  # or else it is only given to code that we do not know


class Statement(NamedTuple):
    """The statements that begin on one line or, of a block, its header."""

    line: int
    targets: tuple[Target, ...] = ()
    unknown_names: frozenset[str] = frozenset()  # it binds them before it uses them
    sets_names: bool = True
    sets_outer_name: bool = False  # by `global` or `nonlocal`
    is_loop: bool = False
    draws_until: int = 0  # its last line if it only draws, else 0


class Statements:
    """`trees` holds the files that have been read so far, by name."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self._trees = trees
        self._nodes: dict[str, dict[int, list[ast.stmt]]] = {}  # by file, then by line
        self._outer_names: dict[ast.stmt, set[str]] = {}
        self._definitions: dict[str, list[ast.stmt]] = defaultdict(list)
        self._functions: set[str] = set()  # the definitions that are not methods
        self._effects: dict[str, set[str]] = {}

    def at(self, file: str, line: int) -> Statement:
        """The statement that this line is part of."""
        for name in self._trees.keys() - self._nodes.keys():
            self._nodes[name], self._effects = {}, {}
            self._index(self._trees[name], self._nodes[name], set())
        if not (nodes := self._nodes[file].get(line)):
            return Statement(line)
        parts = [part for node in nodes for part in _header(node)]
        targets = [target for part in parts for target in self._targets(part)]
        inner = [each for each in parts if isinstance(each, ast.comprehension | ast.NamedExpr)]
        unknown = _stored(parts if len(nodes) > 1 else (x for y in inner for x in ast.walk(y)))
        unknown |= {each.arg for each in parts if isinstance(each, ast.arg)}
        if inner or len({ast.dump(each.owner) for each in targets}) < len(targets):
            is_swap = not inner and all(isinstance(each.place, ast.expr) for each in targets)
            targets = targets if is_swap else [each._replace(place=None) for each in targets]
        first = nodes[0]
        can_fold = isinstance(first, ast.Expr | ast.For | ast.While)
        only_draws = can_fold and self._effects_of(*nodes) == {"draws"}
        return Statement(
            first.lineno,
            tuple(targets),
            frozenset(unknown),
            bool(_stored(parts)) or not all(isinstance(each, _SIMPLE) for each in nodes),
            bool(_stored(parts) & self._outer_names[nodes[-1]]),
            isinstance(first, _LOOPS),
            first.end_lineno or line if only_draws else 0,
        )

    def _index(self, parent: ast.AST, by_line: dict[int, list[ast.stmt]], outer: set[str]) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, ast.Global | ast.Nonlocal):
                outer.update(node.names)
            if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
                self._definitions[node.name].append(node)
                self._functions |= set() if isinstance(parent, ast.ClassDef) else {node.name}
            if isinstance(node, ast.stmt):
                self._outer_names[node] = outer
                ends = (getattr(each, "end_lineno", 0) or 0 for each in list(_header(node))[1:])
                is_block = hasattr(node, "body") or isinstance(node, ast.Match)
                last = max([node.lineno, *ends]) if is_block else node.end_lineno or node.lineno
                together = [
                    each for each in by_line.get(node.lineno, ()) if each.lineno == node.lineno
                ]
                together.append(node)
                by_line.update(dict.fromkeys(range(node.lineno, last + 1), together))
            if not isinstance(node, ast.expr):
                self._index(node, by_line, set() if isinstance(node, _FUNCTIONS) else outer)

    def _targets(self, node: ast.AST) -> Iterator[Target]:
        match node:
            case ast.Attribute(owner, _, ast.Store() | ast.Del()):
                yield Target(owner)
            case ast.Subscript(owner, index, ast.Store() | ast.Del() as how):
                yield Target(owner, index if isinstance(how, ast.Store) else None)
            case ast.AugAssign(target, _, value) if not isinstance(value, ast.Constant):
                yield Target(target, is_sure=False)
            case ast.Call(ast.Attribute(owner, name), given) if name in _METHODS_THAT_CHANGE:
                is_at_end = name == "append" or (name == "pop" and not given)
                member = given[0] if name == "add" and given else None
                yield Target(owner, AT_THE_END if is_at_end else member)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name) as function, given):
                traced = self._functions if isinstance(function, ast.Name) else self._definitions
                if name in _FUNCTIONS_THAT_CHANGE:
                    hint = AS_A_HEAP if name.startswith("heap") else None
                    yield from (Target(each, hint) for each in given[:1])
                elif not (name in traced or name in _ONLY_READ or name in _DRAWING):
                    paths = (ast.Name, ast.Attribute, ast.Subscript)
                    handed = (function, *given, *(each.value for each in node.keywords))
                    yield from (Target(x, None, False) for x in handed if isinstance(x, paths))

    def _effects_of(self, *statements: ast.stmt) -> set[str]:
        """Among "draws" and "changes", what they do, with all the functions that they call."""
        found = set()
        for node in (each for statement in statements for each in ast.walk(statement)):
            sets_outer = isinstance(node, ast.Assign | ast.AugAssign) and (
                _stored(_header(node)) & self._outer_names.get(node, set())
            )
            if sets_outer or any(each.is_sure for each in self._targets(node)):
                found.add("changes")
            match node:
                case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                    found |= self._effects_of_calling(name)
        return found

    def _effects_of_calling(self, name: str) -> set[str]:
        if name not in self._definitions:
            return {"draws"} if name in _DRAWING else {"changes"} if name == "print" else set()
        if name not in self._effects:
            self._effects[name] = {"changes"}  # if it is recursive, its calls are worth watching
            self._effects[name] = self._effects_of(*self._definitions[name])
        return self._effects[name]


def _header(node: ast.AST) -> Iterator[ast.AST]:
    """A statement and all its parts, but not the statements of its blocks."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
            yield from ast.walk(child)


def _stored(nodes: Any) -> set[str]:
    return {x.id for x in nodes if isinstance(x, ast.Name) and not isinstance(x.ctx, ast.Load)}
