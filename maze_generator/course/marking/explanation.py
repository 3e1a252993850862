"""Find what a student wrote to explain `removeWalls`."""

import re
from collections.abc import Iterator

from maze_generator.course import exercise
from maze_generator.course.marking.listings import PROSE

_HEADER = re.compile(r"(?im)^([ \t]*)def +remove_?walls\b")


def explanation_in(text: str) -> str:
    """The docstrings and comments in and next to `removeWalls`, without the exercise's own."""
    found = "\n".join(_prose(text))
    for language in exercise.LANGUAGES:
        for given in _prose(exercise.template(exercise.SKETCH, language)):
            found = found.replace(given, "")
    return "\n".join(filter(None, map(str.strip, found.split("\n"))))


def _prose(text: str) -> Iterator[str]:
    # Replace comments by spaces: offsets are kept, and indentation shows where the function ends.
    code = PROSE.sub(lambda prose: " " * len(prose[0]), text)
    if not (header := _HEADER.search(code)):
        return
    indent = header[1]
    following = re.compile(rf"\n[ \t]{{0,{len(indent)}}}\S").search(code, header.end())
    start, end = len(code[: header.start()].rstrip()), following.start() if following else len(code)
    for prose in PROSE.finditer(text, start, end):
        # Above the function, a comment that is further right belongs to the one before.
        if prose.start() > header.start() or text.endswith(f"\n{indent}", 0, prose.start()):
            yield from filter(None, map(str.strip, "".join(prose.groups("")).split("\n")))
