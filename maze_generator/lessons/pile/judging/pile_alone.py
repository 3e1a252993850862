"""Load only `Pile`, to check it when the whole sketch does not load (a syntax error in draw())."""

import re
import sys

from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.processing.loading.source import parse

_TOP_LEVEL_LINE = re.compile(r"^(?=[^\s#])", re.M)
_CLASS = re.compile(r"class\s+(\w+)")
_IMPORT = re.compile(r"(?:import|from)\s+(\w+)")
_PLAIN_VALUE = re.compile(r"\w+\s*=\s*(?:Pile\()?(?:\d+|\[\])\)?\s*(?:#.*\s*)*\Z")


def keep_only_pile(sketch: MazeSketch, text: str) -> None:
    """Make `sketch` load only the parts of `text`, its main file, that the stack may need.

    These are the class or its import, the classes that it names, imports of the standard library,
    and lines such as `p = Pile(100)`. Every line keeps its number.
    """
    blocks = _TOP_LEVEL_LINE.split(text)
    pile = "".join(each for each in blocks if (found := _CLASS.match(each)) and found[1] == "Pile")

    def is_needed(block: str) -> bool:
        if found := _CLASS.match(block):
            return found[1] in re.findall(r"\w+", pile)
        if found := _IMPORT.match(block):
            return found[1].lower() == "pile" or bool(pile and found[1] in sys.stdlib_module_names)
        return bool(_PLAIN_VALUE.match(block))

    kept = "".join(block if is_needed(block) else "\n" * block.count("\n") for block in blocks)
    path = str(sketch.program.path)
    sketch.compiled.sources[path] = parse(kept, path, python2=sketch.program.is_python2)
