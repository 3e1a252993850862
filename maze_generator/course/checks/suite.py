"""Load a lesson's checks.py, and run its checks in the order in which they are written."""

import io
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType

from maze_generator.course.checks.checking import Checker, Checking
from maze_generator.course.checks.single import FILE, Check, Loading
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import CHECKS, Lesson
from maze_generator.course.verdict import LOAD, Scale
from maze_generator.messages import language
from maze_generator.processing.diagnostics.explain import explain
from maze_generator.processing.loading.program import Program
from maze_generator.processing.recursion import allow_deep_recursion_in_hooks


def load(lesson: Lesson) -> list[Checker]:
    """Raises LessonError if checks.py does not run, or has no check."""
    return _load(lesson, language())


@cache
def _load(lesson: Lesson, language: str) -> list[Checker]:
    if not lesson.checks:
        raise LessonError("lesson-no-checks", path=lesson.folder)
    names = vars(module := ModuleType("checks"))
    Check.made.clear()
    try:
        with redirect_stdout(io.StringIO()):
            exec(compile(lesson.checks, FILE, "exec", optimize=0, dont_inherit=True), names)
    except (Exception, SystemExit) as error:
        program = Program(Path(CHECKS))
        program.texts[FILE], program.modules = lesson.checks, [module]
        text = explain(error, program).replace(FILE, CHECKS)
        raise LessonError("lesson-checks-fail", path=lesson.folder, cause=text) from None
    found = [x for x in names.values() if isinstance(x, Checker) and not isinstance(x, type)]
    for check in Check.made:
        if check not in found:  # a later function has taken its name
            place = Path(CHECKS), check.line
            raise LessonError("lesson-check-hidden", place, name=check.name)
    if not found:
        raise LessonError("lesson-no-checks", path=lesson.folder)
    loads = any(LOAD in each.scale.steps for each in found)
    return [Loading()] * (not loads) + list(dict.fromkeys(found))


def scale_of(lesson: Lesson) -> Scale:
    scales = [each.scale for each in load(lesson)]
    return Scale(
        tuple(step for each in scales for step in each.steps),
        {name: part for each in scales for name, part in each.parts.items()},
        tuple(step for each in scales for step in each.sequence),
        scales[-1].praise,
    )


def run(checkers: list[Checker], checking: Checking) -> None:
    if sys.version_info >= (3, 12):  # which guards its own stack
        allow_deep_recursion_in_hooks()
    for checker in checkers:
        if checker.scale.steps[0] not in checking.found.done:
            checking.begin(checker.scale.steps[0])
            checker.run(checking)
            checking.found.done += checker.scale.steps
            checking.save()
