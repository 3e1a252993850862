"""Python 2, as a .pyde and its tabs are written, on Python 3."""

import ast
import re

from maze_generator.processing.loading.python2.meaning import keep_meaning
from maze_generator.processing.loading.python2.syntax import to_python3


def parse_python2(text: str, filename: str) -> ast.Module:
    """A tree that does, given the names in `names.py`, what Python 2 did with `text`."""
    try:
        tree = ast.parse(to_python3(text, filename), filename)
    except IndentationError:  # a tab is eight spaces to Python 2, but four in Processing's editor
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
        tree = ast.parse(to_python3(text, filename), filename)
    return keep_meaning(tree)
