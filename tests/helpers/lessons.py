"""Write answers to a shipped lesson, and check them in a real child process."""

import ast
import re
import textwrap
import threading

from maze_generator.course.checks.suite import scale_of
from maze_generator.course.lesson import shipped
from maze_generator.course.marking.processes import check_in_child
from maze_generator.course.verdict import Verdict


def answer(name, code="", **files):
    """The lesson's solution, with each function or class of `code` in the place of its namesake.

    The rest of `code` goes before the first of those. `files` replace whole tabs, by their stems.
    """
    lesson = shipped(name)
    found = lesson.solutions["fr"] | {f"{x}.py": textwrap.dedent(text) for x, text in files.items()}
    code, waiting = textwrap.dedent(code), ""
    for node in ast.parse(code).body:
        waiting += "".join(code.splitlines(True)[_span(node)]) + "\n"
        for file, text in found.items():
            old = [
                x for x in ast.parse(text).body if getattr(x, "name", 0) == getattr(node, "name", 1)
            ]
            if old and waiting:
                lines = text.splitlines(True)
                lines[_span(old[0])], waiting = [waiting], ""
                found[file] = "".join(lines)
    assert not waiting, f"the code must end with a function or a class of the lesson: {waiting}"
    return {file: re.sub(r" *# (BEGIN|END) SOLUTION.*\n", "", text) for file, text in found.items()}


def _span(node):
    return slice(
        min(x.lineno for x in [node, *getattr(node, "decorator_list", [])]) - 1, node.end_lineno
    )


def judge(folder, lesson, files, cancelled=None, **how):
    """`lesson` may be a shipped one's name."""
    lesson = shipped(lesson) if isinstance(lesson, str) else lesson
    copy = folder.resolve() / "copy"
    lesson.write(files, copy)
    found = check_in_child(copy / lesson.main, lesson, cancelled or threading.Event(), **how)
    return Verdict("folder", lesson.main, scale_of(lesson), found)


def failed(verdict):
    """The names of the checks that fail."""
    return [each.step for each in verdict.failures]
