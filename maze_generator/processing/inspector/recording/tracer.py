"""Note each line and each call of one run of a hook, in the sketch's own files."""

import gc
import inspect
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, cast

from maze_generator.processing.inspector.recording.heap import MOST_BYTES, Followed
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.statements import Statement, Statements
from maze_generator.processing.inspector.recording.targets import Suspect, suspects
from maze_generator.processing.inspector.recording.timeline import MODULE, Call, Timeline

MOST_STEPS = 250_000  # in one run of a hook
_MOST_WORK = 400_000_000  # items compared in one run: about ten seconds
_MOST_EVENTS = 5_000_000  # of Python's, noted or not: an endless loop may only draw
_RARELY = 50_000  # allocations between two collections: our notes would double the time in them
_CALL_BYTES = 300
_NOT_BEGUN = Statement(0, sets_names=False)
_COMPREHENSIONS = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"

Trace = Callable[[FrameType, str, Any], Any]


@dataclass(slots=True)
class _Open:
    """A call in progress."""

    call: Call
    frame: FrameType
    variables: Followed
    statements: dict[int, Statement]  # of its file, by line
    statement: Statement = _NOT_BEGUN
    suspects: list[Suspect] | None = field(default_factory=list)
    folded_until: int = 0  # the last line of the statement in progress, if that only draws
    is_failing: bool = False


class Tracer:
    """`at_the_limit` is called once a run is too long to note. The run itself goes on."""

    def __init__(
        self, timeline: Timeline, statements: Statements, at_the_limit: Callable[[], None]
    ) -> None:
        self.events = 0  # in this run
        self.is_on = False
        self._timeline, self._heap = timeline, timeline.heap
        self._statements, self._at_the_limit = statements, at_the_limit
        self._files = timeline.texts
        self._by_file: dict[str, dict[int, Statement]] = {}
        self._modules: dict[str, Followed] = {}
        self._stack: list[_Open] = []
        self._running: dict[CodeType, int] = {}  # how many calls of each are in progress
        self._most_followed = self._last_step = self._last_work = 0

    def start(self, *, folds: bool) -> None:
        """With `folds`, a statement that only draws is one step, whatever it calls or repeats."""
        heap = self._heap
        self.events, self.is_on, self._folds = 0, True, folds
        self._last_step, self._last_work = heap.step + MOST_STEPS, heap.work + _MOST_WORK
        self._main_calls: list[Call] = []
        self._outer, self._thresholds = sys.gettrace(), gc.get_threshold()
        gc.set_threshold(_RARELY, *self._thresholds[1:])
        sys.settrace(self._on_call)

    def stop(self) -> tuple[Call, ...]:
        """Returns the run's outermost call, and the longest that this one made."""
        sys.settrace(self._outer)
        gc.set_threshold(*self._thresholds)
        self._leave_all()
        return tuple(self._main_calls)

    @property
    def is_full(self) -> bool:
        heap = self._heap
        has_room = heap.step < self._last_step and heap.size < MOST_BYTES
        return not (has_room and heap.work < self._last_work and self.events < _MOST_EVENTS)

    def follow_module(self, variables: dict[str, Any], file: str) -> Followed:
        if file not in self._modules:
            self._modules[file] = self._heap.follow_scope(variables, lasts=True)
            self._timeline.modules = self._timeline.modules | {file: self._modules[file].node.ref}
        return self._modules[file]

    def note_failure(self, frames: Iterable[tuple[FrameType, int]]) -> None:
        """Add a last step, with the calls of a traceback: they may not have been traced."""
        for frame, line in frames:
            if self._is_shown(frame.f_code):
                self._enter(frame).statement = Statement(line)
        top = self._stack[-1] if self._stack else None
        self._timeline.is_move = True
        self._timeline.add(top.call if top else None, top.statement.line if top else 0)
        self._leave_all()

    def release(self, *kept: object, is_due: bool = False) -> None:
        """Let go of the objects that the sketch has dropped, once there may be many."""
        heap = self._heap
        if is_due or heap.has_finalizers or len(heap.followed) > self._most_followed:
            scopes = (*self._modules.values(), *(each.variables for each in self._stack))
            heap.release_all_but([*kept, *(each.node.ref for each in scopes)])
            self._most_followed = 2 * (len(heap.followed) + len(self._stack)) + 500

    # What Python calls.

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Trace | None:
        self.events += 1
        code, stack = frame.f_code, self._stack
        if code.co_filename not in self._files or (stack and stack[-1].folded_until):
            return None
        if not self._is_shown(code):
            return None
        try:
            if stack:
                self._check(stack[-1])
            self._timeline.is_move |= self._enter(frame).call.makes_moves
        except RecursionError:  # the sketch is near its own limit, and leaves us no room
            sys.settrace(None)
            self._timeline.runs[-1].cut_at = self._timeline.last
            return None
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Trace | None:
        self.events += 1
        if not self._stack or (top := self._stack[-1]).frame is not frame:
            return None  # a generator that an earlier run had traced
        try:
            if event == "line":
                line = frame.f_lineno
                if not top.statement.line <= line <= top.folded_until:
                    self._on_line(top, line)
            elif event == "return":
                self._on_return(top, argument)
            else:
                top.is_failing = not issubclass(argument[0], StopIteration)
        except RecursionError:  # the sketch is near its own limit, and leaves us no room
            sys.settrace(None)
            self._timeline.runs[-1].cut_at = self._timeline.last
            return None
        return self._cut() if self.is_full or not self.is_on else self._on_event

    def _on_line(self, top: _Open, line: int) -> None:
        if not (statement := top.statements.get(line)):
            statement = top.statements[line] = self._statements.at(top.call.file, line)
        top.is_failing = False
        if statement.line == top.statement.line and not statement.is_loop:
            return
        self._check(top)
        top.statement = statement
        top.folded_until = statement.draws_until if self._folds else 0
        top.suspects = suspects(statement, *_scopes(top.frame)) if statement.targets else []
        self._timeline.add(top.call, statement.line)
        self.release()

    def _on_return(self, top: _Open, result: object) -> None:
        call, heap = top.call, self._heap
        self._check(top)
        if not top.is_failing and call.name != MODULE:
            call.result, call.end = heap.keep(result), heap.step
            self._timeline.is_move |= call.makes_moves
            self._timeline.add(call, top.statement.line or top.frame.f_lineno)
        if call.depth == 1:
            self._main_calls[:1] = [call]
        self._leave()
        if call.depth == 2 and call.end - call.start < MOST_STEPS:
            longest = self._main_calls[1:]
            if not longest or call.end - call.start >= longest[0].end - longest[0].start:
                self._main_calls[:] = [self._stack[0].call, call]
        if heap.has_finalizers:
            self.release(call.result)
        if self._stack and (caller := self._stack[-1]).suspects:
            # The call may have changed which objects the rest of the statement reaches.
            again = suspects(caller.statement, *_scopes(caller.frame))
            count = len(caller.statement.targets)
            caller.suspects = again and caller.suspects[: 2 * count] + again

    # Calls and changes.

    def _is_shown(self, code: CodeType) -> bool:
        """A comprehension or the body of a class is part of the statement that holds it."""
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in _COMPREHENSIONS
        return code.co_filename in self._files and bool(is_function or code.co_name == MODULE)

    def _check(self, top: _Open) -> None:
        """Note what the statement in progress has changed so far."""
        heap = self._heap
        moved = heap.moved
        if top.suspects is None:
            heap.sweep()
        else:
            for suspect, hint in top.suspects:
                heap.check(suspect, hint)
        if top.call.name == "__init__" and heap.moved in top.call.arguments[:1]:
            heap.moved = moved  # making an object is no move
        for each in heap.filled_by_reading:
            if len(each) != len(heap.followed[id(each)].keys):
                heap.check(each)
        if not top.statement.sets_names:
            return
        is_outer = top.statement.sets_outer_name
        for opened in self._stack[-20:] if is_outer else (top,):
            if opened.call.name != MODULE:
                opened.variables.source = opened.frame.f_locals
            heap.read(opened.variables)
        if is_outer:
            heap.check(top.frame.f_globals)

    def _enter(self, frame: FrameType) -> _Open:
        code, heap, stack = frame.f_code, self._heap, self._stack
        name, file = code.co_name, code.co_filename
        if file not in self._modules:
            self.follow_module(frame.f_globals, file)
        arguments: tuple[Any, ...] = ()
        if name == MODULE:
            variables = self._modules[file]
        else:
            variables = heap.follow_scope(frame.f_locals, lasts=False)
            count = code.co_argcount + code.co_kwonlyargcount
            count += bool(code.co_flags & inspect.CO_VARARGS)
            arguments = tuple(variables.node.latest[1 : 2 * count : 2])
        running = self._running[code] = self._running.get(code, 0) + 1
        is_recursive = running > 1 or (name in code.co_names and name != "__init__")
        caller = stack[-1] if stack else None
        call = Call(
            name,
            file,
            variables.node.ref,
            arguments,
            start=heap.step,
            depth=len(stack) + 1,
            caller=caller.call.key if caller else None,
            key=Ref(),
            line_in_caller=caller.statement.line if caller else 0,
            is_recursive=is_recursive,
        )
        self._timeline.calls[call.key] = call
        heap.size += _CALL_BYTES
        stack.append(opened := _Open(call, frame, variables, self._by_file.setdefault(file, {})))
        return opened

    def _leave(self) -> None:
        top = self._stack.pop()
        self._running[top.frame.f_code] -= 1
        if top.call.name != MODULE:
            self._heap.end(top.variables)

    def _leave_all(self) -> None:
        while self._stack:
            self._stack[-1].frame.f_trace = None
            self._leave()

    def _cut(self) -> Trace | None:
        sys.settrace(None)
        frames = [each.frame for each in self._stack]
        self._leave_all()
        self._timeline.runs[-1].cut_at = self._timeline.last
        if self.is_on:
            self._at_the_limit()
        for frame in frames:
            frame.f_trace = cast(Trace, sys.gettrace())  # which a host may have set, at the limit
        return None


def _scopes(frame: FrameType) -> tuple[Any, ...]:
    return frame.f_locals, frame.f_globals, frame.f_builtins
