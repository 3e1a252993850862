"""Run Python 2, the language of a .pyde and its tabs, on Python 3."""

import ast
import re

from maze_generator.processing.loading.python2.semantics import restore_semantics
from maze_generator.processing.loading.python2.syntax import to_python3


def parse_python2(text: str, filename: str) -> ast.Module:
    """A Python 3 tree that behaves as `text` did in Python 2. It needs `names.python2_names`."""
    try:
        tree = ast.parse(to_python3(text, filename), filename)
    except IndentationError:  # a tab is eight spaces to Python 2, but four in Processing's editor
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
        tree = ast.parse(to_python3(text, filename), filename)
    return restore_semantics(tree)
