"""`from p5 import *`, as in Basthon, Capytale and the Raspberry Pi Foundation's editor.

All three run p5.js. The first two write its names in camelCase and the last in snake_case, so one
dialect with both spellings serves them all.
"""

from maze_generator.processing.dialects.p5.sketch import P5Dialect

__all__ = ["P5Dialect"]
