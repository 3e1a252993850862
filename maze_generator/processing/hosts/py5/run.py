"""One run in the window: let py5 call the engine, and end the run, whichever way it ends."""

import gc
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import jpype

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import explain, report
from maze_generator.processing.engine import Call, Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import events, exiting, internals
from maze_generator.processing.hosts.py5.capture import Outputs
from maze_generator.processing.hosts.py5.host import Py5Host
from maze_generator.processing.hosts.py5.install_hints import install_command
from maze_generator.processing.hosts.py5.screen import Screen
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options
from maze_generator.processing.recursion import allow_deep_recursion_in_hooks

# With no display, nobody can close the window. In seconds:
LONGEST_RUN = 30  # of a sketch that never calls noLoop(), with no --frames
LONGEST_CALL = 60

_CLOSE_TIMEOUT = 0.5  # seconds for the current frame to finish, once the window is closed
_EXIT_TIMEOUT = 10  # likewise after exit(), which lets the frame finish, with its last saves
_STOP_TIMEOUT = 2  # for the sketch's stop(), after Ctrl-C

Watchdog = jpype.JClass("mazegenerator.Watchdog")


class Run:
    """Java calls the hooks from its own threads. `folder` is where the sketch has its files."""

    def __init__(self, program: Program, options: Options, folder: Path, screen: Screen) -> None:
        self.program, self.options, self.folder, self.screen = program, options, folder, screen
        self._other_threads = set(threading.enumerate())  # than the sketch's own
        self.host = Py5Host(folder)
        self.engine = Engine(program, self.host, options)
        screen.attach(self.engine, self.host, folder)
        self.is_closed = False  # by the user
        self._outputs = Outputs(options.save, options.record, screen.filmed)
        self._is_skipping = self._owes_a_frame = False  # because of a pause
        self._ending = threading.Lock()  # taken for good by whoever ends the run
        self._over = threading.Event()
        self._is_started = False
        self._deadline = float("inf")

    def play(self) -> None:
        """Run the sketch's top level, then the sketch, to its end."""
        self._other_threads.add(threading.current_thread())
        threading.excepthook = self._fail_in_thread
        internals.intercept(self._run_script, self._run_class, self._fail)
        try:
            self.engine.load()
            if not self._is_started and (found := self.program.hooks()):
                self._start(found)
            if self._is_started:
                self._over.wait()
        except BaseException as error:
            self._fail(error)
        else:
            if not self._is_started or self.program.is_script:
                self._leave(0)

    def _leave(self, status: int) -> None:
        """The run has ended."""
        self.host.close_files()
        exiting.exit_process(status)

    # Starting.

    def _run_script(self, block: bool | None = None, **how: Any) -> None:
        """Stands for `py5.run_sketch()`."""
        given = how.pop("sketch_functions", None)
        caller = sys._getframe(1).f_locals
        is_top_level = not given and caller is self.program.namespace
        self._start(self.program.hooks() if is_top_level else hooks.find(given or caller), **how)
        if block is not False:
            self._over.wait()

    def _run_class(self, sketch: Any, block: bool | None = None, **how: Any) -> None:
        """Stands for `run_sketch()` on a subclass of `py5.Sketch`."""
        self.host.go_direct()
        self.host.adopt(sketch)
        self.engine.seed(self.engine.seed_used)
        own = {
            name: getattr(sketch, name)
            for name in internals.HOOK_NAMES
            if hasattr(type(sketch), name)
        }
        self._run_script(block, sketch_functions=own or {"draw": lambda: None}, **how)

    def _start(self, found: dict[str, hooks.Hook], **how: Any) -> None:
        if self._is_started:
            raise SketchError("one-sketch-only")
        self._is_started = True
        self.engine.start(found)
        methods = {name: self._guarded(partial(self._call, name)) for name in found}
        methods |= {name: self._handler(name) for name in hooks.HANDLERS}
        own = {"settings": self._settings, "setup": self._setup, "draw": self._draw}
        methods |= {name: self._guarded(method) for name, method in own.items()}
        methods["exiting"] = lambda: self.stop(0)
        threading.Thread(target=self._supervise, daemon=True).start()
        place = ["--location={},{}".format(*self.options.place)] if self.options.place else []
        how["py5_options"] = [
            f"--sketch-path={self.folder}",
            *place,
            *(how.get("py5_options") or ()),
        ]
        is_first = threading.current_thread() is threading.main_thread()
        internals.run(self.host.sketch, methods, self.program.namespace, is_first=is_first, **how)
        if self.host.applet.getSurface() is None:
            self._fail(SketchError("window-failed", command=install_command("opengl")))

    def _guarded(self, work: Callable[[], object]) -> Callable[..., None]:
        def call() -> None:
            try:
                work()
            except BaseException as error:
                self._fail(error, in_hook=True)

        return call

    def _call(self, hook: str) -> None:
        """py5 calls some hooks before and after each frame, even one that a pause leaves out."""
        is_held = self.engine.is_paused and not self.engine.steps_asked
        skips = {"pre_draw": is_held, "predraw_update": is_held, "post_draw": self._is_skipping}
        if not skips.get(hook):
            self.engine.call(hook)

    def _handler(self, hook: str) -> Callable[[Any], None]:
        def handle(in_py5: Any) -> None:
            event = events.read(hook, internals.java_of(in_py5))
            given = partial(events.for_handler, in_py5, is_script=self.program.is_script)
            if not self.screen.takes(event):
                self._guarded(lambda: self.engine.handle(event, given))()
                if hook in self.engine.hooks:
                    self.screen.after_handler()

        return handle

    # Frames.

    def _settings(self) -> None:
        handler = jpype.JProxy(
            "java.lang.Thread.UncaughtExceptionHandler",
            {"uncaughtException": lambda thread, error: self._fail(error)},
        )
        jpype.JClass("java.lang.Thread").setDefaultUncaughtExceptionHandler(handler)
        if not self.program.is_script:
            # As in Python Mode: on a dense screen, `pixels[y * width + x]` would miss its pixel.
            self.host.applet.pixelDensity(1)
        self.engine.settings()
        self.screen.after_settings()

    def _setup(self) -> None:
        applet = self.host.applet
        allow_deep_recursion_in_hooks()
        if applet.g.displayable():
            self.screen.before_setup()
        else:  # it draws into a PDF or an SVG, and has no window to close
            self.engine.ends_at_no_loop = True
        applet.hint(applet.DISABLE_ASYNC_SAVEFRAME)  # a picture must be whole when we exit
        self.host.open()
        self.host.begin_frame()
        self.engine.setup()
        self.screen.after_setup()
        gc.freeze()  # JPype searches Python's objects for garbage each time that Java does its own
        if self.options.no_display and not self.options.frames:
            self._deadline = time.monotonic() + LONGEST_RUN

    def _draw(self) -> None:
        engine = self.engine
        if not engine.is_done:  # a handler or a thread may have called noLoop() or exit()
            self.host.begin_frame()
            self._frame()
        if engine.is_done:
            self._finish(can_grab=True)
        elif time.monotonic() > self._deadline:
            print(say("endless", seconds=LONGEST_RUN, frames=engine.frame_count), file=sys.stderr)
            self._finish(can_grab=True)

    def _frame(self) -> None:
        engine, applet = self.engine, self.host.applet
        with engine.lock:
            self._is_skipping = not engine.frame()
            self._owes_a_frame = self._is_skipping and not self.host.is_looping()
            if self._is_skipping:
                applet.frameCount -= 1  # saveFrame() numbers its files by Java's own count
            else:
                self.screen.after_frame()
                self._outputs.add_frame(applet, 1 / engine.frame_rate)

    def _supervise(self) -> None:
        """See to the cases where the next frame will not come by itself."""
        engine = self.engine
        self._other_threads.add(threading.current_thread())
        while not self._over.wait(0.05) and not engine.is_stopped:
            if engine.steps_asked or (self._owes_a_frame and not engine.is_paused):
                self.host.applet.redraw()
            if engine.is_done:
                self.host.applet.redraw()
                if engine.exit_asked and not self._over.wait(_EXIT_TIMEOUT):
                    self._finish()
            call = engine.running
            if self.options.no_display and call and time.monotonic() - call.since > LONGEST_CALL:
                self._die(partial(self._locate, call, SketchError("stuck", seconds=LONGEST_CALL)))

    def _locate(self, call: Call, cause: SketchError) -> str:
        """A message that names the line at which a hook is now."""
        stack = traceback.walk_stack(sys._current_frames()[call.thread])
        return report(self.program, reversed(list(stack)), cause)

    # Ending.

    def stop(self, status: int) -> None:
        """The user has closed the window or, with a status, pressed Ctrl-C."""
        was_closed, self.is_closed = self.is_closed, True
        if was_closed and not status:
            return
        is_idle = self.engine.lock.acquire(timeout=_CLOSE_TIMEOUT)
        if status:
            try:
                if self._begin_ending() and self.engine.has_last_hooks:
                    Watchdog.cancelDeadline()
                    exiting.exit_within(_STOP_TIMEOUT, status)
                    self.engine.call_last_hooks()
            finally:
                self._leave(status)
        if not is_idle and (call := self.engine.running):
            print(self._locate(call, SketchError("was-running")), file=sys.stderr)
            exiting.end_thread(call.thread)
        if self._outputs.are_wanted or self.program.is_script or self.engine.has_last_hooks:
            Watchdog.cancelDeadline()
        self._finish()
        if is_idle:
            self.engine.lock.release()

    def _begin_ending(self) -> bool:
        """True for the first caller alone."""
        self.engine.is_stopped = True
        return self._ending.acquire(blocking=False)

    def _finish(self, *, can_grab: bool = False) -> None:
        """The normal end. OpenGL's picture can be read only from within a frame."""
        if not self._begin_ending():
            return
        applet = self.host.applet
        try:
            if applet.g is not None:
                self._outputs.write(applet, can_grab=can_grab)
            self.engine.call_last_hooks()
            if applet.g is not None and not applet.g.displayable():
                applet.g.dispose()  # this completes a PDF or an SVG
        except BaseException as error:
            self._fail(error, is_last=True)
            return
        if not self.program.is_script or sys.platform == "darwin":
            self._leave(0)
        else:
            applet.getSurface().setVisible(False)
            self._over.set()  # the script goes on after its run_sketch()

    def _fail_in_thread(self, failure: threading.ExceptHookArgs) -> None:
        error = failure.exc_value or failure.exc_type()
        is_only_leaving = isinstance(error, SystemExit) and not error.code
        if failure.thread not in self._other_threads and not is_only_leaving:
            self._fail(error)

    def _fail(self, error: BaseException, *, in_hook: bool = False, is_last: bool = False) -> None:
        if isinstance(error, BrokenPipeError) and exiting.is_output_closed():
            exiting.exit_process(1)
        elif not isinstance(error, SystemExit):
            self._die(lambda: explain(error, self.program))
        elif error.code and isinstance(error.code, int):
            self._begin_ending()
            self._leave(error.code)
        elif error.code:
            self._die(lambda: str(error.code))
        elif is_last or self.host.applet.g is None or self._over.is_set():
            self._begin_ending()
            self._leave(0)
        elif in_hook:
            self.engine.exit_asked = True

    def _die(self, message: Callable[[], str]) -> None:
        """The run ends even if the message cannot be made, or printed."""
        try:
            self._begin_ending()
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            print(text := message(), file=sys.stderr)
            self.screen.show_failure(text)
        except Exception:
            traceback.print_exc()
        finally:
            self._leave(1)
