"""The student's program as one check sees it."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any

from maze_generator.course.checks.checking import Checking
from maze_generator.course.checks.noted_call import NotedCall
from maze_generator.course.checks.student_sketch import spellings
from maze_generator.course.verdict import LOAD
from maze_generator.processing.loading.calls import Call
from maze_generator.processing.runaway.counter import MOST_IN_A_CALL, Stopped

_MOST_CALLS = 200_000  # in one check, whose own loop may wait for ever for a faulty answer


class Missing(AttributeError):
    def __init__(self, wanted: str) -> None:
        super().__init__(wanted)
        self.wanted = wanted


class Work:
    """What a check receives. It has no attribute of its own, which could hide a student's name."""

    __trial__: "Trial"

    def __init__(self, trial: "Trial") -> None:
        vars(self)["__trial__"] = trial

    def __getattr__(self, name: str) -> Any:
        return self.__trial__.value(name)

    def __setattr__(self, name: str, value: object) -> None:
        self.__trial__.replace(name, value)
        self.__trial__.can_replay = False


class Trial:
    def __init__(self, checking: Checking, iterations: int | None = None) -> None:
        self.sketch, self.lesson, self.found = checking.sketch, checking.lesson, checking.found
        self.is_cut = any(each.step == LOAD for each in self.found.failures)
        self.picture = ""
        self.used: list[str] = []  # the names that the check has asked for
        self.stand_ins: dict[str, object] = {}
        self.borrowed: dict[str, None] = {}  # the stand-ins that the program may have used
        self.call: NotedCall | None = None
        self.is_calling = False
        self.raised: BaseException | None = None  # by the last call that failed
        self.can_replay = True
        self._missing: Missing | None = None
        self._stopped: Stopped | None = None
        self._iterations, self._all_calls = iterations, 0

    def start(self, seed: int = 0, knobs: dict[str, str] | None = None) -> None:
        """Load the program afresh. An error that the step `load` has reported is passed over."""
        sketch, self.call = self.sketch, None
        self.seed, self.knobs, self.is_set_up = seed, knobs or {}, False
        self.calls = 0  # since then
        sketch.limits.most_in_a_call, sketch.limits.spares_ranges = MOST_IN_A_CALL, True
        if self.is_cut:
            sketch.skip_faulty_statements()
        try:
            sketch.load(knobs, seed)
        except BaseException as error:
            if not self.is_cut:
                self.raised = error
                raise
            for tab in self.lesson.tabs_to_write:
                with suppress(BaseException):
                    sketch.call(sketch.program.names["__import__"], Path(tab).stem)
        if self._iterations:
            sketch.limits.most_in_a_call, sketch.limits.spares_ranges = self._iterations, False
        for name, value in self.stand_ins.items():
            self.replace(name, value)

    def draw(self, frames: int) -> None:
        self.call = None
        if not self.is_set_up:
            self.is_set_up = True
            self.sketch.set_up()
        for _ in range(frames):
            if self.sketch.engine.has_next_frame or not self.sketch.engine.frame_count:
                self.sketch.call(self.sketch.host.draw)

    def value(self, name: str) -> Any:
        """A name of the program's, however it is spelt. A function's calls are noted."""
        scopes = [vars(module) for module in self.sketch.program.modules]
        values = [each[name] for each in scopes if name in each]
        if not values or inspect.ismodule(values[0]):
            values = [each[other] for each in scopes for other in spellings(name, each)]
        if not values:
            self._missing = self._missing or Missing(name)
            raise Missing(name)
        self.used += [name] * (name not in self.used)
        value = min(values, key=inspect.ismodule)
        if isinstance(value, type):
            self.call = None  # what follows is about its objects
        if not inspect.isfunction(value):
            return value

        @wraps(value)
        def function(*arguments: Any, **named: Any) -> Any:
            if self.is_calling:  # by a stand-in
                return value(*arguments, **named)
            call = NotedCall(name, value, *arguments, **named)
            return self._make(call, lambda: value(*arguments, **named))

        return function

    def lend(self, name: str, value: Any) -> None:
        """Replace a name from now on. A function counts as borrowed only once it is called."""

        def function(*arguments: Any, **named: Any) -> Any:
            self.borrowed[name], self.can_replay = None, False
            return value(*arguments, **named)

        if inspect.isroutine(value):
            self.stand_ins[name] = function
        else:
            self.stand_ins[name], self.borrowed[name], self.can_replay = value, None, False
        self.replace(name, self.stand_ins[name])

    def replace(self, name: str, value: object) -> None:
        """Wherever the program has this name, or else in its main file. `import Tab` is kept."""
        scopes = [vars(module) for module in self.sketch.program.modules]
        places = [
            (each, name) for each in scopes if name in each and not inspect.ismodule(each[name])
        ]
        places = places or [
            (each, x) for each in scopes for x in spellings(name, each) if callable(each[x])
        ]
        for scope, spelling in places or [(each, name) for each in scopes[:1]]:
            scope[spelling] = value

    def evaluate(self, code: str) -> Any:
        statements = Call(code)
        return self._make(
            NotedCall(code), lambda: statements.prepare(self.sketch.program.modules)()
        )

    def raise_what_was_swallowed(self) -> None:
        """An `except` in a check must not let pass an endless loop, or a program with nothing."""
        if self._stopped:
            raise self._stopped
        if self._missing and not (self.used or self._all_calls):
            raise self._missing

    def _make(self, call: NotedCall, work: Callable[[], Any]) -> Any:
        self.call, self.is_calling = call, True
        self.calls, self._all_calls = self.calls + 1, self._all_calls + 1
        if self._all_calls > _MOST_CALLS:
            self.sketch.limits.stop("endless", [])
        try:
            call.result = self.sketch.call(work)
        except BaseException as error:
            self.raised = error
            self._stopped = error if isinstance(error, Stopped) else self._stopped
            raise
        finally:
            self.is_calling = False
        return call.result
