"""Load a lesson's checks.py, and run its checks in the order in which they are written."""

import io
import sys
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from maze_generator.course.checks import checks_file
from maze_generator.course.checks.checking import Checker, Checking
from maze_generator.course.checks.checks_file import FILE
from maze_generator.course.checks.single import Check, Loading
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import Lesson
from maze_generator.course.lesson_files import CHECKS
from maze_generator.course.verdict import LOAD, Scale
from maze_generator.messages import language
from maze_generator.processing.diagnostics.explain import explain
from maze_generator.processing.loading.program import Program
from maze_generator.processing.recursion import allow_deep_recursion_in_hooks


def load(lesson: Lesson) -> list[Checker]:
    """Raises LessonError if checks.py does not run, or has no check."""
    values = variables(lesson, language()).values()
    if not (found := [x for x in values if isinstance(x, Checker) and not isinstance(x, type)]):
        raise LessonError("lesson-no-checks", path=lesson.folder)
    loads = any(LOAD in each.scale.steps for each in found)
    return [Loading()] * (not loads) + list(dict.fromkeys(found))


@cache
def variables(lesson: Lesson, language: str) -> dict[str, Any]:
    """Run checks.py, once for each language."""
    names = vars(module := ModuleType("checks"))
    names[checks_file.HINT] = checks_file.hint
    Check.made.clear()
    try:
        with redirect_stdout(io.StringIO()):
            exec(checks_file.compiled(lesson), names)
    except LessonError:
        raise
    except (Exception, SystemExit) as error:
        program = Program(Path(CHECKS))
        program.texts[FILE], program.modules = lesson.checks, [module]
        text = explain(error, program).replace(FILE, CHECKS)
        raise LessonError("lesson-checks-fail", path=lesson.folder, cause=text) from None
    for check in Check.made:
        if not any(check is each for each in names.values()):  # a later function has its name
            raise LessonError("lesson-check-hidden", (Path(CHECKS), check.line), name=check.name)
    return names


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
