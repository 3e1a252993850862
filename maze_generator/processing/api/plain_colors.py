"""Tell whether a sketch may have plain integers for colours, and a bare array for `pixels`.

A `Color` equals its unsigned form, as in `get(x, y) == 0xFF000000`, and the panel knows it for a
colour. `Pixels` accepts a colour's name. They take a third of a filter's time, so a sketch that
works on pixels does without them, unless anything in its source might need them.
"""

import ast
import re
from collections.abc import Mapping
from pathlib import Path

from maze_generator.processing.api.color_names import COLOR_NAMES
from maze_generator.processing.loading.trees import modules_imported

# Any other module may give unsigned numbers, or be a tab that has not been read yet.
_KNOWN_MODULES = set(
    """__future__ collections colorsys dataclasses itertools math maze_generator py5_run random
    sys time typing""".split()
)
# Functions that give numbers or texts which the source does not show.
_READERS = set(
    """createReader eval exec from_bytes input loadJSONArray loadJSONObject loadStrings loadTable
    loadXML load_json load_np_pixels load_strings open raw_input""".split()
)


def are_allowed(files: Mapping[str, ast.Module]) -> bool:
    """`files` are the sketch and the tabs read so far, by path."""
    imported = {name.partition(".")[0] for x in files.values() for name in modules_imported(x)}
    nodes = [node for tree in files.values() for node in ast.walk(tree)]
    return (
        imported <= _KNOWN_MODULES | {Path(path).stem for path in files}
        and any(map(_reaches_pixels, nodes))
        and not any(map(_may_be_unsigned, nodes))
        and not any(map(_may_need_converting, nodes))
    )


def _reaches_pixels(node: ast.AST) -> bool:
    match node:
        case ast.Name("pixels" | "get" | "__set_function__") | ast.Attribute(attr="pixels"):
            return True
        case ast.Call(ast.Attribute(attr="get"), [_, _]):
            return True
    return False


def _may_be_unsigned(node: ast.AST) -> bool:
    """Whether this writes, computes or reads a number that may reach a colour's alpha bits."""
    match node:
        case ast.Constant(int(number) | float(number)):
            return number >= 1 << 24
        case (
            ast.BinOp(other, ast.LShift(), ast.Constant(8 | 16))
            | ast.BinOp(other, ast.Mult(), ast.Constant(0x100 | 0x10000))
            | ast.BinOp(ast.Constant(0x100 | 0x10000), ast.Mult(), other)
        ):
            return any(map(_is_past_a_byte, ast.walk(other)))
        case ast.BinOp(op=ast.LShift()) | ast.AugAssign(op=ast.LShift()):
            return True
        case ast.BinOp(ast.Constant(2 | 16 | 256), ast.Pow()):
            return True
        case ast.Call(ast.Name("pow"), [ast.Constant(2 | 16 | 256), _]):
            return True
        case ast.Call(ast.Name("int" | "long"), arguments, named):
            return len(arguments) + len(named) > 1  # it has a base
        case ast.Name(name) | ast.Attribute(attr=name):
            return name in _READERS
    return False


def _is_past_a_byte(node: ast.AST) -> bool:
    match node:
        case ast.Constant(int(number)):
            return number > 0xFF
    return isinstance(node, ast.LShift)


def _may_need_converting(node: ast.AST) -> bool:
    """Whether this may give `pixels` a colour's text, or a generator for a slice."""
    match node:
        case ast.Constant(str(text)):
            words = set(re.findall(r"\w+", text.lower()))
            is_hex = text.lower().startswith(("#", "0x"))
            return is_hex or (bool(words) and words <= COLOR_NAMES.keys())
        case ast.Subscript(_, ast.Slice(), ast.Store()):
            return True
    return False
