"""Find what a student wrote to explain a function, where the lesson asks for that."""

import re
from collections.abc import Iterator

from maze_generator.course.lesson import Lesson
from maze_generator.course.marking.listings import PROSE


def explanation_in(text: str, lesson: Lesson) -> str:
    """The docstrings and comments in and next to that function, without the lesson's own."""
    found = "\n".join(_prose(text, lesson.explain)) if lesson.explain else ""
    for blank in lesson.blank_texts if found else ():
        for given in _prose(blank, lesson.explain):
            found = found.replace(given, "")
    return "\n".join(filter(None, map(str.strip, found.split("\n"))))


def _prose(text: str, function: str) -> Iterator[str]:
    name = "_?".join(map(re.escape, function.replace("_", "")))
    # Replace comments by spaces: offsets are kept, and indentation shows where the function ends.
    code = PROSE.sub(lambda prose: " " * len(prose[0]), text)
    if not (header := re.search(rf"(?im)^([ \t]*)def +{name}\b", code)):
        return
    indent = header[1]
    following = re.compile(rf"\n[ \t]{{0,{len(indent)}}}\S").search(code, header.end())
    start, end = len(code[: header.start()].rstrip()), following.start() if following else len(code)
    for prose in PROSE.finditer(text, start, end):
        # Above the function, a comment that is further right belongs to the one before.
        if prose.start() > header.start() or text.endswith(f"\n{indent}", 0, prose.start()):
            yield from filter(None, map(str.strip, "".join(prose.groups("")).split("\n")))
