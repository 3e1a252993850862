"""Find the objects that a statement is about to change, without running the sketch's code."""

import ast
import operator
from collections import deque
from collections.abc import Callable, Mapping
from types import BuiltinMethodType, MethodType, ModuleType
from typing import Any

from maze_generator.processing.inspector.recording.objects import fields, is_plain
from maze_generator.processing.inspector.recording.statements import Statement

Suspect = tuple[object, Any]  # an object, and a hint for `Heap.check`

_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}


class _Unknown(Exception):
    """Only running the expression would give its value. `holder` is the last object on the way."""

    def __init__(self, holder: object = None) -> None:
        self.holder = holder


def suspects(statement: Statement, *scopes: Mapping[str, Any]) -> list[Suspect] | None:
    """The objects to check after the statement. None if it could change any object."""
    found: list[Suspect] = []
    for owner, place, is_sure in statement.targets:
        try:
            value = _value(owner, statement.unknown_names, scopes)
        except _Unknown as unknown:
            value, place = unknown.holder, None
            if is_sure and not _keeps_numbers(value):
                return None
        if isinstance(place, ast.expr):
            try:
                place = (_value(place, statement.unknown_names, scopes),)
            except _Unknown:
                place = None
        if type(value) in (BuiltinMethodType, MethodType):  # as in `put = pile.append`
            value = value.__self__
        if type(value) is ModuleType:
            value = vars(value)
        found.append((value, place))
        if type(value).__module__ == "queue":
            found.append((getattr(value, "queue", None), None))
    return found


def _keeps_numbers(value: object) -> bool:
    return type(value).__name__ in ("ndarray", "Maze", "Pixels")


def _value(node: ast.expr, unknown: frozenset[str], scopes: tuple[Mapping[str, Any], ...]) -> Any:
    if isinstance(node, ast.Name):
        for scope in () if node.id in unknown else scopes:
            if node.id in scope:
                return scope[node.id]
        raise _Unknown
    match node:
        case ast.Attribute(inner, name):
            holder = _value(inner, unknown, scopes)
            found = vars(holder) if type(holder) in (type, ModuleType) else fields(holder)
            if name not in found:
                raise _Unknown(holder)
            return found[name]
        case ast.Constant(value):
            return value
        case ast.Subscript(inner, index) | ast.Call(ast.Attribute(inner, "get"), [index]):
            holder = _value(inner, unknown, scopes)
            try:
                return _item(holder, _value(index, unknown, scopes))
            except (_Unknown, LookupError, TypeError):
                raise _Unknown(holder) from None
        case ast.Tuple(parts):
            return tuple(_value(each, unknown, scopes) for each in parts)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            a, b = _value(left, unknown, scopes), _value(right, unknown, scopes)
            if type(a) is type(b) is int and (b or not isinstance(sign, ast.FloorDiv | ast.Mod)):
                return _ARITHMETIC[type(sign)](a, b)
    raise _Unknown


def _item(holder: Any, key: object) -> object:
    kind = type(holder)
    if kind in (list, tuple, deque) and type(key) is int:
        return holder[key]
    has_plain_hash = is_plain(key) or type(key).__hash__ is object.__hash__
    if issubclass(kind, dict) and has_plain_hash and dict.__contains__(holder, key):
        return dict.get(holder, key)
    raise _Unknown
