"""Record a sketch while its hooks run. It sees the same values, and prints the same text."""

import gc
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb
from typing import Any, TextIO

from maze_generator.processing.inspector.recording.heap import MOST_BYTES, Heap
from maze_generator.processing.inspector.recording.statements import Statements
from maze_generator.processing.inspector.recording.timeline import Run, Timeline
from maze_generator.processing.inspector.recording.tracer import MOST_STEPS, Tracer
from maze_generator.processing.loading.program import Program

_KEPT_STEPS = 1.5 * MOST_STEPS  # past this, or past this size, the older half is forgotten
_KEPT_BYTES = 0.7 * MOST_BYTES
# The cost of tracing is counted in Python's events, so that it is the same on every machine.
_COST_OF_A_STEP = 12
_ITEMS_AN_EVENT = 30  # that are compared
_COST_A_SECOND = 300_000
_LONG_RUN = 20_000  # steps
_LONGEST_PRINT = 2000  # characters that are kept of one


class Recorder:
    """`at_the_limit` is called in the sketch's thread, when a hook becomes too long to note."""

    def __init__(self, program: Program, at_the_limit: Callable[[], None]) -> None:
        self._program = program
        self._heap = Heap(lambda: {module.__name__ for module in program.modules})
        self.timeline = Timeline(self._heap, program.texts)
        self.statements = Statements(program.trees)
        self._tracer = Tracer(self.timeline, self.statements, at_the_limit)
        self._costs: dict[str, deque[int]] = defaultdict(lambda: deque([0] * 3, maxlen=3))
        self._busy = threading.Lock()
        self._is_closed = False
        self._copier = _Copier.installed()
        self._copier.note = self._note_output

    @property
    def is_busy(self) -> bool:
        return self._busy.locked()

    def can_afford(self, hook: str, times_a_second: float) -> bool:
        """Whether the lines of this hook can be noted at this rate, to judge by its last runs."""
        return min(self._costs[hook]) * times_a_second <= _COST_A_SECOND

    @contextmanager
    def recording(self, hook: str, frame: int, *, lines: bool, folds: bool) -> Iterator[None]:
        """Record a run of a hook. Without `lines`, only its result is noted, as one step."""
        if self._is_closed or not self._busy.acquire(blocking=False):
            yield
            return
        heap, tracer, failure = self._heap, self._tracer, None
        self._make_room()
        if self._program.call:
            tracer.follow_module(self._program.call.variables, "")
        work = heap.work
        self.timeline.runs.append(run := Run(hook, frame, heap.step, lines))
        try:
            if lines:
                tracer.start(folds=folds)
            yield
        except Exception as error:
            failure = error.__traceback__
            if isinstance(error, RecursionError) and not tracer.is_full:
                run.cut_at = None  # it was traced up to its last few calls
            raise
        finally:
            if lines:
                run.main_calls = tracer.stop()
                cost = tracer.events + _COST_OF_A_STEP * (heap.step - run.start)
                cost += (heap.work - work) // _ITEMS_AN_EVENT
                self._costs[hook] += [cost] * (1 if run.cut_at is None else 3)
            self._finish(run, failure)

    def look(self, frame: int) -> None:
        """Note the variables as they are, if no step has yet. Call it while no hook runs."""
        if self.timeline.last < 0:
            with self.recording("", frame, lines=False, folds=False):
                pass

    def close(self) -> None:
        """Stop for good, and let go of the sketch's objects, now or at the end of the hook."""
        self._is_closed, self._tracer.is_on = True, False
        if self._copier.note == self._note_output:
            self._copier.note = None
        if self._busy.acquire(blocking=False):
            self._heap.release_all_but(())

    def _finish(self, run: Run, failure: Any) -> None:
        for module in self._program.modules:
            self._tracer.follow_module(vars(module), module.__file__ or module.__name__)
        self._heap.sweep()
        if failure:
            self._tracer.note_failure(walk_tb(failure))
        else:
            self.timeline.add(None, 0)
        run.end = self.timeline.last
        self._tracer.release()
        if run.end - run.start > _LONG_RUN:
            gc.freeze()  # or each full collection would stall the panel, to scan these notes
        self._busy.release()
        if self._is_closed:
            self.close()

    def _make_room(self) -> None:
        timeline = self.timeline
        if timeline.last - timeline.first > _KEPT_STEPS or self._heap.size > _KEPT_BYTES:
            self._tracer.release(is_due=True)
            middle = timeline.run_at((timeline.first + timeline.last) // 2)
            timeline.forget_before(min(middle.end + 1, timeline.runs[-1].start))

    def _note_output(self, text: str) -> None:
        timeline, heap = self.timeline, self._heap
        is_cut = self.is_busy and timeline.runs and timeline.runs[-1].cut_at is not None
        if not is_cut and heap.size < MOST_BYTES:
            timeline.output.append((heap.step, text[-_LONGEST_PRINT:]))
            heap.size += 150 + min(len(text), _LONGEST_PRINT)
            timeline.is_move = True


class _Copier:
    """Stands for `sys.stdout`, and passes a copy of each text to `note`."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.note: Callable[[str], None] | None = None

    @classmethod
    def installed(cls) -> "_Copier":
        """It is never taken out: Python 3.11 crashes if `sys.stdout` is freed during a print()."""
        if not isinstance(copier := sys.stdout, cls):
            sys.stdout = copier = cls(sys.stdout)
        return copier

    def write(self, text: str) -> int:
        count = self._stream.write(text)
        if note := self.note:
            note(text)
        return count

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
