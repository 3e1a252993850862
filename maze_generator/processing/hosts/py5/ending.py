"""The ways in which a run ends: by itself, by a failure, or because the user stops it."""

import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import jpype

from maze_generator._pipes import is_output_closed
from maze_generator.processing.diagnostics.explain import explain, report
from maze_generator.processing.engine import Call, Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import exiting
from maze_generator.processing.hosts.py5.capture import Outputs
from maze_generator.processing.hosts.py5.host import Py5Host
from maze_generator.processing.hosts.py5.screen import Screen

_CLOSE_TIMEOUT = 0.5  # seconds for the current frame to finish, once the window is closed
_STOP_TIMEOUT = 2  # for the sketch's stop(), after Ctrl-C

Watchdog = jpype.JClass("mazegenerator.Watchdog")


class Ending:
    """Ends a run, from any thread, then calls `leave` with the exit status."""

    def __init__(
        self, engine: Engine, host: Py5Host, screen: Screen, leave: Callable[[int], None]
    ) -> None:
        self._engine, self._host, self._screen, self._leave = engine, host, screen, leave
        self._program = engine.program
        self.outputs = Outputs(engine.options.save, engine.options.record, screen)
        self.is_closed = False  # by the user
        self.over = threading.Event()
        self._begun = threading.Lock()  # taken by the thread that ends the run, and never released
        self._failed = threading.Lock()  # likewise, by the first failure

    def begin(self) -> bool:
        """Stop the hooks. Returns True to the first caller only."""
        self._engine.is_stopped = True
        return self._begun.acquire(blocking=False)

    def finish(self, *, can_grab: bool = False) -> None:
        """End normally. `can_grab` is true within a frame, the only time OpenGL can be read."""
        if not self.begin():
            return
        applet = self._host.applet
        try:
            if applet.g is not None:
                self.outputs.write(applet, can_grab=can_grab)
            self._engine.call_last_hooks()
            if applet.g is not None and not applet.g.displayable():
                applet.g.dispose()  # this completes a PDF or an SVG
        except BaseException as error:
            self.fail(error, is_last=True)
            return
        if not self._program.is_script:
            self._leave(0)
        else:
            applet.getSurface().setVisible(False)
            self.over.set()  # the script goes on after its run_sketch()

    # Stopped by the user.

    def stop(self, status: int) -> None:
        """The user has closed the window or, with a status, pressed Ctrl-C."""
        was_closed, self.is_closed = self.is_closed, True
        if was_closed and not status:
            return
        engine = self._engine
        is_idle = engine.lock.acquire(timeout=_CLOSE_TIMEOUT)
        if status:
            self._interrupt(status)
        if not is_idle and (call := engine.running):
            print(self._locate(call, SketchError("was-running")), file=sys.stderr)
            exiting.end_thread(call.thread)
        if self.outputs.are_wanted or self._program.is_script or engine.has_last_hooks:
            Watchdog.cancelDeadline()
        self.finish()
        if is_idle:
            engine.lock.release()

    def _interrupt(self, status: int) -> None:
        try:
            if self.begin() and self._engine.has_last_hooks:
                Watchdog.cancelDeadline()
                exiting.exit_within(_STOP_TIMEOUT, status)
                self._engine.call_last_hooks()
        finally:
            self._leave(status)

    # Stopped by an error.

    def guarded(self, work: Callable[[], object]) -> Callable[..., None]:
        """Wrap `work` for Java to call: any exception ends the run, with an explanation."""

        def call() -> None:
            try:
                work()
            except BaseException as error:
                self.fail(error, in_hook=True)

        return call

    def fail(self, error: BaseException, *, in_hook: bool = False, is_last: bool = False) -> None:
        if is_output_closed(error):
            exiting.exit_process(1)
        elif not isinstance(error, SystemExit):
            self._die(lambda: explain(error, self._program))
        elif error.code and isinstance(error.code, int):
            self.begin()
            self._leave(error.code)
        elif error.code:
            self._die(lambda: str(error.code))
        elif is_last or self._host.applet.g is None or self.over.is_set():
            self.begin()
            self._leave(0)
        elif in_hook:
            self._engine.exit_asked = True

    def give_up_on(self, call: Call, cause: SketchError) -> None:
        """Fail because of a hook that is still running."""
        self._die(partial(self._locate, call, cause))

    def _locate(self, call: Call, cause: SketchError) -> str:
        """A message that names the line at which a hook is now."""
        stack = traceback.walk_stack(sys._current_frames()[call.thread])
        return report(self._program, reversed(list(stack)), cause)

    def _die(self, message: Callable[[], str]) -> None:
        """Print the message and end the run, even if making or printing the message fails."""
        if not self._failed.acquire(blocking=False):
            return  # in a window that stays open, Java may stumble on what the first failure left
        try:
            self.begin()
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            print(text := message(), file=sys.stderr)
            self._screen.show_failure(text)
        except Exception:
            traceback.print_exc()
        finally:
            self._leave(1)
