"""One run of a sketch in a page: schedule its frames, and catch its errors."""

import sys
from collections.abc import Callable
from traceback import walk_tb
from typing import Any

from maze_generator.processing.diagnostics.explain import at_line, explain, locate
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.browser.worker import freeing
from maze_generator.processing.hosts.browser.worker.host import BrowserHost
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options


class Run:
    """Every call into the sketch's code must go through `guarded`."""

    def __init__(self, program: Program, host: BrowserHost, options: Options) -> None:
        self.program, self.host = program, host
        self.failure: dict[str, Any] | None = None
        self.panel_time = 0.0  # seconds that the panel last took to draw, between two frames
        self._last_due = 0.0
        program.on_remark = lambda *remark: print(at_line(*remark), file=sys.stderr)
        try:
            program.compile(options.knobs)
        except Exception as error:
            self._fail(error)
        self.engine = Engine(program, host, options)
        self.engine.is_stopped = bool(self.failure)

    def start(self) -> None:
        self.engine.load()
        self.engine.start()

    @property
    def state(self) -> str:
        """A sketch has "ended" when no frame is to come and it has no input handler."""
        if self.failure:
            return "failed"
        listens = hooks.HANDLERS & self.engine.hooks.keys()
        is_alive = not self.engine.is_stopped and (self._wants_frames or listens)
        return "running" if is_alive else "ended"

    @property
    def _wants_frames(self) -> bool:
        return self.host.wants_a_frame or (self.host.is_looping() and "draw" in self.engine.hooks)

    @property
    def due(self) -> float | None:
        """The time of the next frame, if one is to come."""
        engine = self.engine
        if engine.is_stopped or not (
            engine.steps_asked or (self._wants_frames and not engine.is_paused)
        ):
            return None
        return self._last_due + self.host.period

    def frame(self) -> None:
        """Draw a frame. If it is late, the next ones catch up one period and the panel's time."""
        engine, host = self.engine, self.host
        earliest = host.seconds() - host.period - self.panel_time
        self._last_due = max(self._last_due + host.period, earliest)
        host.wants_a_frame = False
        host.canvas.beginDraw()
        engine.frame()

    def guarded(self, work: Callable[[], object]) -> None:
        """Call `work` unless the run is over. An error or an exit ends the run."""
        if self.engine.is_stopped:
            return
        try:
            work()
            if self.engine.is_done:
                self._end()
        except BaseException as error:
            self.engine.is_stopped = True
            if not isinstance(error, SystemExit) or error.code:
                self._fail(error)

    def close(self) -> None:
        """End the run and free its objects, before a restart."""
        self.guarded(self._end)
        self.program.unload()
        freeing.empty(self.program.modules)

    def _end(self) -> None:
        self.engine.is_stopped = True
        self.engine.call_last_hooks()

    def _fail(self, error: BaseException) -> None:
        is_own_words = isinstance(error, SystemExit) and isinstance(error.code, str)
        file, line = locate(self.program, walk_tb(error.__traceback__), error) or (None, None)
        message = str(error) if is_own_words else explain(error, self.program)
        self.failure = {"message": message, "file": file, "line": line}
