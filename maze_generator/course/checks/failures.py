"""Convert the exception that ended a step into a `Failure` that a student can read."""

import os
import traceback
from pathlib import Path

from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.course.verdict import Failure
from maze_generator.messages import say
from maze_generator.processing.diagnostics.beginner_errors import called_code, missing_self
from maze_generator.processing.diagnostics.explain import locate, report
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading.program import Program
from maze_generator.processing.runaway.counter import MOST_IN_A_CALL, Stack, Stopped

_MAX_LINE_LENGTH = 300
_MAX_LINES = 20


def failure_of(sketch: StudentSketch, step: str, error: BaseException) -> Failure:
    """Describe `error`. Call this before the sketch is reloaded: it reads the state of that run."""
    program, picture, hint = sketch.program, "", ""
    stack = list(traceback.walk_tb(error.__traceback__))
    if isinstance(error, Fault):
        code, message, hint, picture = error.code, error.message, error.hint, error.picture
        place = error.place or locate(program, stack, error)
    elif isinstance(error, Stopped | SystemExit):
        code, stack = (error.code, error.stack) if isinstance(error, Stopped) else ("exit", stack)
        limit = sketch.limits.most_in_a_call
        key = (
            "check-over-limit" if code == "endless" and limit < MOST_IN_A_CALL else f"check-{code}"
        )
        message = report(program, stack, SketchError(key, limit=limit))
        if isinstance(error, SystemExit) and isinstance(error.code, str):
            message += f"\n{error.code}"
        is_script = sketch.is_imported and "def draw(" not in program.all_text and code != "output"
        hint = say(f"check-{code}-script-hint" if is_script else f"check-{code}-hint")
        place = locate(program, stack, error)
    else:
        error = _at_the_definition(error, program, stack)
        code, message, place = "crash", report(program, stack, error), locate(program, stack, error)
    message = _shorten(message.strip(), program.path.parent)
    file, line = (Path(place[0]).name, place[1]) if place else (None, None)
    return Failure(step, code, message, hint, picture, file=file, line=line)


def _at_the_definition(error: BaseException, program: Program, stack: Stack) -> BaseException:
    """Move an argument error to the `def`, if that lacks `self` or the checker made the call."""
    if blamed := missing_self(error, program):
        return blamed
    if not locate(program, stack, error) and (code := called_code(error, program)):
        place = code.co_filename, code.co_firstlineno
        cause = report(program, stack, error).partition("\n")[2]
        return SketchError("check-parameters", place, cause=cause)
    return error


def _shorten(text: str, folder: Path) -> str:
    """Truncate `text`, and remove the temporary folder's path, which means nothing to a student."""
    lines = text.replace(f"{folder}{os.sep}", "").splitlines()[:_MAX_LINES]
    return "\n".join(
        line if len(line) <= _MAX_LINE_LENGTH else line[:_MAX_LINE_LENGTH] + "..." for line in lines
    )
