"""Run a teacher's checks on the lesson's own solution and blank, to find the lesson's faults."""

import tempfile
import textwrap
import threading
from collections.abc import Iterator
from pathlib import Path

from maze_generator.course.checks.checks_file import unknown_names
from maze_generator.course.checks.suite import scale_of, variables
from maze_generator.course.holes import LessonError
from maze_generator.course.lesson import Lesson
from maze_generator.course.lesson_files import CHECKS, Texts
from maze_generator.course.marking.processes import check_in_child
from maze_generator.course.marking.report import fraction, step_title
from maze_generator.course.verdict import Failure, Findings, Verdict
from maze_generator.messages import language, say
from maze_generator.processing.diagnostics.explain import at_line


def verify_lesson(lesson: Lesson) -> str:
    """Raise LessonError unless the solution passes and the blank does not. Returns their marks."""
    full = scale_of(lesson).full_mark
    for line, name in unknown_names(lesson, variables(lesson, language())):
        raise LessonError("no-name", (Path(CHECKS), line), name=name)
    languages = {str(files): each for each, files in lesson.solutions.items()}
    for each in languages.values():
        solution = _verdict(lesson, lesson.solutions[each])
        _refuse(lesson, _faults(solution))
        blank = _verdict(lesson, lesson.blanks[each])
        _refuse(lesson, blank.found.lesson_faults)
        if not blank.failure:
            raise LessonError("lesson-blank-passes", path=lesson.folder)
    marks = say("lesson-verified", solution=fraction(full, full), blank=fraction(blank.mark, full))
    free = (say("lesson-free", title=blank.scale.parts[each].title) for each in blank.found.earned)
    return "\n".join([marks, *free])


def excuse_faulty_checks(lesson: Lesson) -> Findings:
    """What each student starts from: the points of the checks that the solution itself fails."""
    scale = scale_of(lesson)
    if lesson.is_shipped:
        return Findings()
    solution = _verdict(lesson, next(iter(lesson.solutions.values())))
    faults = _faults(solution)
    if faults.keys() & set(scale.sequence) or not set(solution.found.earned) - faults.keys():
        _refuse(lesson, faults)  # nothing sound is left to mark with
    # A student must not see the rest, which may quote the solution.
    remarks = {step: text.partition("\n")[0] for step, text in faults.items()}
    return Findings(earned=list(faults), lesson_faults=remarks, done=list(faults))


def _verdict(lesson: Lesson, files: Texts) -> Verdict:
    with tempfile.TemporaryDirectory(prefix="maze-lesson-", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch).resolve() / "copy" / "sketch"
        lesson.write(files, copy)
        found = check_in_child(copy / lesson.main, lesson, threading.Event())
    return Verdict(str(lesson.folder), lesson.main, scale_of(lesson), found)


def _faults(solution: Verdict) -> dict[str, str]:
    def lines(failure: Failure) -> Iterator[str]:
        text = say("lesson-solution-fails", title=step_title(solution.scale, failure.step))
        yield at_line(CHECKS, failure.check_line, text) if failure.check_line else text
        for detail in filter(None, (failure.message, failure.picture, failure.hint)):
            yield textwrap.indent(detail, "  ")

    failed = {each.step or "": "\n".join(lines(each)) for each in solution.failures}
    return solution.found.lesson_faults | failed


def _refuse(lesson: Lesson, faults: dict[str, str]) -> None:
    if faults:
        cause = "\n\n".join(faults.values())
        raise LessonError("lesson-checks-fail", path=lesson.folder, cause=cause)
