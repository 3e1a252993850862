"""Find in a sketch's code the keys that it reads, so that a touch screen can offer them."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_MOST = 20
_ARROWS = {"LEFT": "ArrowLeft", "UP": "ArrowUp", "DOWN": "ArrowDown", "RIGHT": "ArrowRight"}
_BY_CONSTANT = _ARROWS | {f"{name}_ARROW": arrow for name, arrow in _ARROWS.items()}
_BY_CONSTANT |= {name: name.title() for name in "ENTER BACKSPACE DELETE TAB SHIFT CONTROL".split()}
_BY_CODE = {37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown", 10: "Enter"}
_BY_CODE |= {code: chr(code).lower() for code in (32, *range(48, 58), *range(65, 91))}
_BY_TEXT = _BY_CONSTANT | {"\n": "Enter", "\b": "Backspace", "\t": "Tab", "SPACE": " "}
_ABOUT_KEYS = re.compile("(?i)key|touche|lett(er|re)")
_ABOUT_BUTTONS = re.compile("(?i)button")


class KeysRead(NamedTuple):
    names: list[str]  # as a browser calls them, the arrows first
    has_right_button: bool  # of the mouse


def keys_read(*trees: ast.Module) -> KeysRead:
    """It is a guess, so the page also offers the device's whole keyboard."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    values = {
        target.id: node.value
        for node in nodes
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        if isinstance(target, ast.Name)
    }
    found, has_right_button = list[str](), False
    for node in sorted(filter(_operands, nodes), key=lambda each: getattr(each, "lineno", 0)):
        operands = _operands(node)
        words = " ".join(word for each in operands for word in _names(each))
        if _ABOUT_BUTTONS.search(words):
            has_right_button |= "RIGHT" in words.split()
        elif _ABOUT_KEYS.search(words) or _BY_CONSTANT.keys() - _ARROWS & set(words.split()):
            found += (key for each in operands for key in _keys(each, values))
    unique = {key.lower(): key for key in sorted(found, key=str.islower)}
    in_order = [*(key for key in _ARROWS.values() if key in found), *found]
    names = list(dict.fromkeys(unique[key.lower()] for key in in_order))
    return KeysRead(names[:_MOST], has_right_button)


def _operands(node: ast.AST) -> list[ast.expr]:
    """What is compared with what, in `key == "z"`, `MOVES[key]`, `keyIsDown(UP)` and the like."""
    match node:
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.Subscript(table, index):
            return [table, index]
        case ast.Call(ast.Attribute(table, "get"), [index, *_]):
            return [table, index]
        case ast.Call(ast.Name("keyIsDown" | "key_is_down") as function, [code]):
            return [function, code]
        case ast.Match(subject, cases):
            parts = (part for case in cases for part in ast.walk(case.pattern))
            return [subject, *(part.value for part in parts if isinstance(part, ast.MatchValue))]
    return []


def _names(node: ast.expr) -> Iterator[str]:
    for each in ast.walk(node):
        match each:
            case ast.Name(name) | ast.Attribute(attr=name):
                yield name


def _keys(node: ast.expr | None, values: dict[str, ast.expr]) -> Iterator[str]:
    """The keys that an expression spells out. `values` has what was assigned to each variable."""
    match node:
        case ast.Name(name) | ast.Attribute(attr=name) if name in _BY_CONSTANT:
            yield _BY_CONSTANT[name]
        case ast.Name(name) if name in values:
            yield from _keys(values[name], {})
        case ast.Constant(int(code)) if code in _BY_CODE:
            yield _BY_CODE[code]
        case ast.Constant(str(text)) if text in _BY_TEXT:
            yield _BY_TEXT[text]
        case ast.Constant(str(text)) if len(set(text)) == len(text) <= 10:
            yield from filter(str.isprintable, text)
        case ast.Call(ast.Name("ord"), items) | ast.Tuple(items) | ast.List(items) | ast.Set(items):
            yield from (key for item in items for key in _keys(item, values))
        case ast.Dict(keys):
            yield from (key for item in keys for key in _keys(item, values))
