"""Python 2, as a .pyde and its tabs are written, on Python 3."""

import ast

from maze_generator.processing.python2.meaning import keep_meaning
from maze_generator.processing.python2.syntax import to_python3


def parse_python2(text: str, filename: str) -> ast.Module:
    """A tree that does, given the names in `names.py`, what Python 2 did with `text`."""
    return keep_meaning(ast.parse(to_python3(text, filename), filename))
