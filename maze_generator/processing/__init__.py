"""Runs any sketch. Nothing outside `hosts.py5` needs Java.

`loading` reads a sketch, `api` has Processing's names, and `engine` runs it on one of the `hosts`.
`diagnostics` explains its mistakes.
"""

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading.locate import copy_shipped, find_sketch, shipped
from maze_generator.processing.options import Options

__all__ = ["Options", "UsageError", "copy_shipped", "find_sketch", "shipped"]
