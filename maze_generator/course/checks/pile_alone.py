"""Judge `Pile` when the sketch cannot be loaded, perhaps for a typing error in draw()."""

import re
import sys

from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.processing.loading.source import parse

_TOP_LEVEL_LINE = re.compile(r"^(?=[^\s#])", re.M)
_FIRST_WORDS = re.compile(r"(class|import|from)\s+(\w+)")


def keep_only_pile(sketch: StudentSketch, text: str) -> None:
    """Make `sketch` read, in the place of its main file's `text`, only what a stack may need.

    That is the class if it is there, the classes that it names, and Python's own modules. Every
    line keeps its number. A class in a tab is found without an import.
    """
    blocks = [(block, _FIRST_WORDS.match(block)) for block in _TOP_LEVEL_LINE.split(text)]
    pile = "".join(
        block for block, words in blocks if words and words.groups() == ("class", "Pile")
    )

    def is_needed(keyword: str, name: str) -> bool:
        if keyword == "class":
            return name in re.findall(r"\w+", pile)
        return bool(pile) and name in sys.stdlib_module_names

    kept = "".join(
        block if words and is_needed(*words.groups()) else "\n" * block.count("\n")
        for block, words in blocks
    )
    path = str(sketch.program.path)
    sketch.compiled.sources[path] = parse(kept, path, python2=sketch.program.is_python2)
