"""The student's program as one check sees it. The last call is kept, to be told and replayed."""

import inspect
import marshal
import re
import reprlib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

from maze_generator.course.checks.checking import Checking
from maze_generator.course.checks.student_sketch import spellings
from maze_generator.course.verdict import LOAD
from maze_generator.messages import say
from maze_generator.processing.loading import calls
from maze_generator.processing.runaway.counter import MOST_IN_A_CALL

_MOST_CALLS = 200_000  # in one check, whose own loop may wait for ever for a faulty answer
_LONG_ARGUMENT, _LONG_LINE, _LONG_CODE = 24, 90, 4_000  # characters
_NOTHING = object()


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


class Call:
    """A call of the student's code: statements, or a function with its arguments."""

    def __init__(self, name: str, function: Any = None, /, *arguments: Any, **named: Any) -> None:
        self._name, self.function = name, function
        self._arguments = arguments
        self.result: object = _NOTHING
        self._frozen: bytes | None = None
        with suppress(ValueError):  # only plain values can be written as code
            self._frozen = marshal.dumps((arguments, named))

    @property
    def is_replayable(self) -> bool:
        return self._frozen is not None and len(self.code) < _LONG_CODE

    @property
    def changed(self) -> list[object]:
        """Its arguments that are no longer what they were."""
        before = marshal.loads(self._frozen)[0] if self._frozen else ()
        return [now for now, old in zip(self._arguments, before, strict=False) if now != old]

    @cached_property
    def code(self) -> str:
        """A long argument gets a statement of its own, under the name of its parameter."""
        if not self.function:
            return self._name
        if self._frozen is None:
            return f"{self._name}(...)"
        arguments, named = marshal.loads(self._frozen)
        texts, before = list(map(repr, arguments)), []
        for position, name in enumerate(list(inspect.signature(self.function).parameters)):
            if len("".join(texts[position : position + 1])) > _LONG_ARGUMENT and name != self._name:
                before.append(f"{name} = {texts[position]}")
                texts[position] = name
        texts += (f"{name}={value!r}" for name, value in named.items())
        return "; ".join([*before, f"{self._name}({', '.join(texts)})"])


class Trial:
    def __init__(self, checking: Checking, iterations: int | None = None) -> None:
        self.sketch, self.lesson, self.found = checking.sketch, checking.lesson, checking.found
        self.is_cut = any(each.step == LOAD for each in self.found.failures)
        self.picture = ""
        self.used: list[str] = []  # the names that the check has asked for
        self.stand_ins: dict[str, object] = {}
        self.borrowed: dict[str, None] = {}  # the stand-ins that the program may have used
        self.call: Call | None = None
        self.is_calling = False
        self.raised: BaseException | None = None  # by the last call that failed
        self.can_replay = True
        self._iterations, self._calls = iterations, 0

    def start(
        self, seed: int = 0, knobs: dict[str, str] | None = None, *, is_strict: bool = False
    ) -> None:
        """Load the program afresh. An error that the step `load` has reported is passed over."""
        sketch, self.call = self.sketch, None
        self._seed, self._knobs, self._is_fresh, self._is_set_up = seed, knobs or {}, True, False
        sketch.limits.most_in_a_call, sketch.limits.spares_ranges = MOST_IN_A_CALL, True
        try:
            sketch.load(knobs, seed)
        except BaseException as error:
            if is_strict or not self.is_cut:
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
        if not self._is_set_up:
            self._is_set_up = True
            self.sketch.set_up()
        for _ in range(frames):
            if self.sketch.engine.has_next_frame or not self.sketch.engine.frame_count:
                self.sketch.call(self.sketch.host.draw)

    def value(self, name: str) -> Any:
        """A name of the program's, however it is spelt. A function's calls are noted."""
        self.used += [name] * (name not in self.used)
        scopes = [vars(module) for module in self.sketch.program.modules]
        values = [each[name] for each in scopes if name in each]
        if not values or inspect.ismodule(values[0]):
            values = [each[other] for each in scopes for other in spellings(name, each)]
        if not values:
            raise Missing(name)
        value = min(values, key=inspect.ismodule)
        if not inspect.isfunction(value):
            return value

        @wraps(value)
        def function(*arguments: Any, **named: Any) -> Any:
            if self.is_calling:  # by a stand-in
                return value(*arguments, **named)
            call = Call(name, value, *arguments, **named)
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
        statements = calls.Call(code)
        return self._make(Call(code), lambda: statements.prepare(self.sketch.program.modules)())

    def _make(self, call: Call, work: Callable[[], Any]) -> Any:
        self._is_fresh &= self.call is None
        self.call, self.is_calling = call, True
        self._calls += 1
        if self._calls > _MOST_CALLS:
            self.sketch.limits.stop("endless", [])
        try:
            call.result = self.sketch.call(work)
        except BaseException as error:
            self.raised = error
            raise
        finally:
            self.is_calling = False
        return call.result

    # After a failure.

    def account(self) -> str:
        """The last call and its result, in words. A picture stands for its long arguments."""
        if not (call := self.call):
            return ""
        *before, last = calls.Call(call.code).statements
        lines = [_short(x) for x in before if not self.picture or len(x) < 2 * _LONG_ARGUMENT]
        if call.result is _NOTHING:
            lines.append(say("check-in-call", call=_short(last)))
        elif call.result is None and (changed := call.changed):
            lines.append(say("check-changes", call=_short(last), found=self._shown(changed[0])))
        else:
            key = "check-returns-nothing" if call.result is None else "check-returns"
            lines.append(say(key, call=_short(last), found=(found := self._shown(call.result))))
            if self.can_replay and call.is_replayable and self._depends_on_earlier_calls(found):
                self.can_replay = False
                lines.append(say("check-remembers"))
        return "\n".join(lines)

    def place(self) -> tuple[str | None, int | None]:
        """The `def` of the function that was called last."""
        last = calls.Call(self.call.code).statements[-1] if self.call else ""
        function = self.sketch.find(last.partition("(")[0])
        code = inspect.isfunction(function) and function.__code__
        if code and code.co_filename in self.sketch.program.texts:
            return Path(code.co_filename).name, code.co_firstlineno
        return None, None

    def evidence(self) -> dict[str, Any]:
        """The fields of a Failure that show its case."""
        case: dict[str, Any] = {"seed": self._seed, "knobs": self._knobs}
        if self.call:
            case["call"] = self.call.code[:_LONG_CODE]
        elif self._is_set_up:
            case["pause_at"] = self.sketch.engine.frame_count
        can_replay = self.call.is_replayable if self.call else self._is_set_up
        replay = case if can_replay and self.can_replay and not self.is_cut else None
        return {"picture": self.picture, "case": case, "replay": replay}

    def _depends_on_earlier_calls(self, found: str) -> bool:
        call, is_fresh = self.call, self._is_fresh or self._is_set_up
        assert call
        with suppress(BaseException):
            if not is_fresh:
                self.start(self._seed, self._knobs)
                is_fresh = self._shown(self.evaluate(call.code)) == found
        self.call = call
        return not is_fresh

    def _shown(self, value: object) -> str:
        writer = reprlib.Repr()
        writer.maxlist = writer.maxtuple = writer.maxdict = writer.maxset = 16
        writer.maxstring = writer.maxother = _LONG_LINE
        with suppress(BaseException):
            text: str = self.sketch.call(writer.repr, value)
            return _short(re.sub(r"<(?:\w+\.)*(\w+) object at 0x\w+>", r"<\1>", text), 2)
        return f"<{type(value).__name__}>"


def _short(text: str, lines: int = 1) -> str:
    return text if len(text) <= lines * _LONG_LINE else f"{text[: lines * _LONG_LINE]}..."
