"""Run one function of checks.py, and tell whose fault it is if it does not pass."""

import inspect
import math
import traceback
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import ClassVar

from maze_generator.course.checks.account import with_account
from maze_generator.course.checks.checking import Checking
from maze_generator.course.checks.checks_file import FILE
from maze_generator.course.checks.failures import failure_of
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.trial import Missing, Trial, Work
from maze_generator.course.checks.unwritten import blame_unwritten
from maze_generator.course.lesson_files import CHECKS
from maze_generator.course.verdict import LOAD, Failure, Part, Scale
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading.hooks import accepts
from maze_generator.processing.runaway.counter import Stopped

# What a sound check raises when the student's value is not of the kind that it expects.
_MISFITS = TypeError, AttributeError, LookupError, ValueError, StopIteration, UnboundLocalError
_EXHAUSTED = Stopped, SystemExit, RecursionError, MemoryError
_MAX_REMARKS = 10


class Loading:
    """The first step. After an error at the top level, later loads skip the faulty statements."""

    scale = Scale((LOAD,), {})

    def run(self, checking: Checking) -> None:
        sketch = checking.sketch
        try:
            Trial(checking).start()
        except BaseException as error:
            checking.found.failures.append(failure_of(sketch, LOAD, error))
        remarks = [*sketch.remarks, *(at_line(*each) for each in sketch.mistakes)]
        checking.found.remarks += list(dict.fromkeys(remarks))[:_MAX_REMARKS]


class Check:
    made: ClassVar[list["Check"]] = []  # by the checks.py that is loading

    def __init__(
        self,
        function: Callable[[Work], object],
        points: float,
        title: str,
        needs: Sequence["Check"],
        iterations: int | None,
        if_endless: str,
    ) -> None:
        # A generator or a coroutine would run nothing, and pass.
        is_lazy = inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function)
        is_plain = inspect.isfunction(function) and accepts(function, 1) and not is_lazy
        if not is_plain or function.__name__ == LOAD:
            raise SketchError("lesson-bad-check")
        if type(points) not in (int, float) or not 0 <= points < math.inf:
            raise SketchError("lesson-bad-points", points=repr(points))
        if not all(isinstance(each, Check) for each in needs):
            raise SketchError("lesson-bad-needs")
        self.name, self.line = function.__name__, function.__code__.co_firstlineno
        title = title or (inspect.getdoc(function) or self.name).split("\n\n")[0]
        part = Part(points if points % 1 else int(points), " ".join(title.split()))
        self.scale = Scale((self.name,), {self.name: part}, ())
        self._function, self._needs = function, needs
        self._iterations, self._if_endless = iterations, if_endless
        self.made.append(self)

    def run(self, checking: Checking) -> None:
        found = checking.found
        if not all(each.name in found.earned for each in self._needs):
            return
        trial = Trial(checking, self._iterations)
        try:
            trial.start()
            if checking.sketch.call(self._function, Work(trial)) is False:
                raise AssertionError
            trial.raise_what_was_swallowed()
            blame_unwritten(trial, None)
        except BaseException as error:
            if self._is_at_fault(error, trial):
                found.lesson_faults[self.name] = self._own_fault(error)
            else:
                failure = self._failure(error, trial)
                # What is not written yet, or was cut off by an earlier error, is not reached.
                is_cut_off = failure.code == "missing" and trial.is_cut
                if found.failures and (failure.code == "unwritten" or is_cut_off):
                    return
                found.failures.append(failure)
        if not any(each.step == self.name for each in found.failures):
            found.earned.append(self.name)
        used = say("check-stand-in", names=", ".join(trial.borrowed))
        if trial.borrowed and used not in found.stand_ins:
            found.stand_ins.append(used)

    def _is_at_fault(self, error: BaseException, trial: Trial) -> bool:
        """Whether the error is the check's own, whatever the student wrote."""
        files = _files(error, trial)
        if type(error) is NameError and files[-1] == FILE:
            return True
        could_give_zero = trial.call and trial.call.result in (0, "", [], (), {})
        return not (
            error is trial.raised
            or set(files) != {FILE}
            or _is_refusal(error, trial)
            or isinstance(error, (Fault, *_MISFITS, *_EXHAUSTED))
            or (isinstance(error, ZeroDivisionError) and could_give_zero)
        )

    def _own_fault(self, error: BaseException) -> str:
        cause = traceback.format_exception_only(error)[-1].strip()
        text = say("lesson-faulty-check", name=self.name, cause=cause)
        return at_line(CHECKS, self._line_of(error), text)

    def _line_of(self, error: BaseException) -> int:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
        return lines[-1] if lines else self.line

    def _failure(self, error: BaseException, trial: Trial) -> Failure:
        sketch = trial.sketch
        try:
            if isinstance(error, Fault):
                raise error
            blame_unwritten(trial, self._function.__code__.co_names)
            if isinstance(error, Missing):
                raise Fault("missing", name=error.wanted)
        except Fault as fault:
            return replace(failure_of(sketch, self.name, fault), check_line=self._line_of(error))
        failure = failure_of(sketch, self.name, error)
        if _is_refusal(error, trial):
            failure = Failure(self.name, "wrong", "", str(error))
        elif failure.code == "crash" and not (failure.line or error is trial.raised):
            message = say("check-unusable", cause=failure.message.partition("\n")[2])
            failure = Failure(self.name, "unusable", message, say("check-unusable-hint"))
        elif failure.code == "endless" and self._if_endless:
            failure = replace(failure, hint=self._if_endless)
        return with_account(replace(failure, check_line=self._line_of(error)), trial)


def _files(error: BaseException, trial: Trial) -> list[str]:
    """The check's file and the student's, for each call that the error went through."""
    files = (frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__))
    return [FILE, *(each for each in files if each == FILE or each in trial.sketch.program.texts)]


def _is_refusal(error: BaseException, trial: Trial) -> bool:
    """Whether the check meant to fail: by `assert`, `raise Exception` or pytest."""
    is_meant = isinstance(error, AssertionError) or type(error).__name__ in ("Exception", "Failed")
    return is_meant and _files(error, trial)[-1] == FILE
