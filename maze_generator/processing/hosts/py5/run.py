"""One run of a sketch on py5: call its hooks, and end it, whichever way it ends."""

import random
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import jpype
import numpy as np
import py5

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import explain, report
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5.binding import Api
from maze_generator.processing.hosts.py5.capture import Outputs
from maze_generator.processing.hosts.py5.exiting import leave
from maze_generator.processing.hosts.py5.install_hints import install_command
from maze_generator.processing.hosts.py5.objects import to_python
from maze_generator.processing.hosts.py5.repaint.recorder import Repaint
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import STUCK_SECONDS, UNSEEN_SECONDS, Options

_UNTHROTTLED = 10_000
_GRACE = 0.5  # seconds for the current frame to finish, once the window is closed
_EXIT_GRACE = 10  # likewise after exit(), which lets the frame finish, with its last saves


class Run:
    """Java calls the hooks from its own threads, one at a time; the main thread only waits."""

    def __init__(self, program: Program, options: Options, files: Path) -> None:
        self._program = program
        self._options = options
        self._files = files
        self._outputs = Outputs(options.save, options.record)
        self._hooks: dict[str, hooks.Hook] = {}
        self._turn = threading.RLock()  # held while the sketch's code runs
        self._ending = threading.Lock()  # taken for good by whoever ends the run
        self._over = threading.Event()
        self._started = False
        self._exit_asked = False
        self._busy: tuple[int, float] | None = None  # which thread runs a hook, and since when
        self._frames = 0
        self._rate = program.frame_rate or 60.0
        self._deadline = float("inf")
        self._ends_at_no_loop = options.ends_at_no_loop

        self._adopt(py5.get_current_sketch())
        self._api = Api(program, self._sketch, files)
        self._repainting: Callable[[hooks.Hook], hooks.Hook] = lambda draw: draw
        if not options.full_redraw:
            repaint = Repaint(self._applet, self._api.names, self._api.canvas_names)
            self._repainting, self._api.on_raw_access = repaint.around, repaint.give_up

    def _adopt(self, sketch: Any) -> None:
        self._sketch, self._applet = sketch, sketch._instance
        sketch.frame_rate = self._set_rate
        sketch.exit_sketch = self._ask_exit
        if (seed := self._options.seed) is not None:
            random.seed(seed)
            seed %= 2**32
            for sow in (np.random.seed, self._applet.randomSeed, sketch.random_seed):
                sow(seed)
            sketch.noise_seed(seed)
            sketch.os_noise_seed(seed)

    def play(self) -> NoReturn:
        """Run the sketch's top level, then the sketch."""
        threading.excepthook = lambda failure: self._fail(failure.exc_value or failure.exc_type())
        py5.bridge.handle_exception = lambda println, kind, error, stack: self._fail(error)
        py5.run_sketch = self._run_script
        py5.Sketch.run_sketch = lambda sketch, *block, **how: self._run_class(sketch, *block, **how)
        try:
            self._program.load()
            if not self._started and (found := self._program.hooks()):
                self._start(found)
            if self._started:
                self._over.wait()
        except BaseException as error:
            self._fail(error)
        leave(0)

    def _run_script(self, block: bool | None = None, **how: Any) -> None:
        """Stands for `py5.run_sketch()`."""
        given = how.pop("sketch_functions", None)
        caller = sys._getframe(1).f_locals
        is_top_level = not given and caller is self._program.namespace
        self._start(self._program.hooks() if is_top_level else hooks.find(given or caller), **how)
        if block is not False:
            self._over.wait()

    def _run_class(self, sketch: Any, block: bool | None = None, **how: Any) -> None:
        """Stands for `run_sketch()` on a subclass of `py5.Sketch`."""
        self._adopt(sketch)
        own = {
            name: getattr(sketch, name)
            for name in dir(type(sketch))
            if name in py5.reference.METHODS
        }
        self._run_script(block, sketch_functions=own or {"draw": lambda: None}, **how)

    def _start(self, found: dict[str, hooks.Hook], **how: Any) -> None:
        if self._started:
            raise SketchError("one-sketch-only")
        self._started, self._hooks = True, found
        for module in self._program.modules:
            self._api.live.share_names_with_handlers(vars(module))
        if "draw" in found:
            found["draw"] = self._repainting(found["draw"])
        methods = {name: self._for_py5(name) for name in found if name not in hooks.AT_THE_END}
        methods |= {"settings": self._settings, "setup": self._setup, "draw": self._draw}
        methods["exiting"] = lambda: self._finish()
        counts = {name: method.__code__.co_argcount for name, method in methods.items()}
        threading.Thread(target=self._supervise, daemon=True).start()
        how["py5_options"] = [f"--sketch-path={self._files}", *(how.get("py5_options") or ())]
        # This is the body of both of py5's run_sketch(), with the event loop that macOS needs.
        # Their own search for hooks takes a quarter of a second.
        block = None if sys.platform == "darwin" else False
        scope = self._program.namespace
        self._sketch._run_sketch(
            methods, counts, block, _caller_locals=scope, _caller_globals=scope, **how
        )
        if self._applet.getSurface() is None:
            self._fail(SketchError("window-failed", command=install_command("opengl")))

    def _for_py5(self, name: str) -> hooks.Hook:
        """A function whose parameters tell whether the hook wants the event."""
        if name not in hooks.HANDLERS or not hooks.accepts(self._hooks[name], 1):
            return lambda: self._call(name)
        if self._program.is_script:
            return lambda event: self._call(name, event)
        return lambda event: self._call(name, to_python(event._instance))

    def _call(self, name: str, *arguments: object) -> None:
        with self._turn:
            if name in self._hooks and not self._ending.locked():
                self._busy = threading.get_ident(), time.monotonic()
                try:
                    self._api.live.refresh()
                    self._hooks[name](*arguments)
                except BaseException as error:
                    self._fail(error)
                self._busy = None

    def _settings(self) -> None:
        handler = jpype.JProxy(
            "java.lang.Thread.UncaughtExceptionHandler",
            {"uncaughtException": lambda thread, error: self._fail(error)},
        )
        jpype.JClass("java.lang.Thread").setDefaultUncaughtExceptionHandler(handler)
        if not self._program.is_script:
            # As in Python Mode: on a dense screen, `pixels[y * width + x]` would miss its pixel.
            self._applet.pixelDensity(1)
        self._call("settings")

    def _setup(self) -> None:
        applet = self._applet
        if applet.g.displayable():
            applet.windowTitle(self._program.path.stem)
        else:  # it draws into a PDF or an SVG, and has no window to close
            self._ends_at_no_loop = True
        applet.hint(applet.DISABLE_ASYNC_SAVEFRAME)  # a picture must be whole when we leave
        self._set_rate(self._rate)
        self._call("setup")
        if self._options.unseen and not self._options.frames:
            self._deadline = time.monotonic() + UNSEEN_SECONDS

    def _draw(self) -> None:
        options, applet = self._options, self._applet
        # A handler or a thread may have called noLoop() or exit() since the last frame.
        if not self._exit_asked and not (self._frames and self._has_stopped()):
            self._call("draw")
            self._frames += 1
            self._outputs.add_frame(applet, 1 / self._rate)
        if self._exit_asked or self._frames == options.frames or self._has_stopped():
            self._finish(can_grab=True)
        elif time.monotonic() > self._deadline:
            print(say("endless", seconds=UNSEEN_SECONDS, frames=self._frames), file=sys.stderr)
            self._finish(can_grab=True)

    def _has_stopped(self) -> bool:
        if self._ends_at_no_loop:
            return "draw" not in self._hooks or not self._applet.isLooping()
        return False

    def _set_rate(self, fps: float) -> None:
        if not isinstance(fps, int | float | np.number) or not fps > 0:
            raise SketchError("bad-frame-rate", value=repr(fps))
        self._rate = self._program.frame_rate or float(fps)
        if self._applet.getSurface() is not None:
            self._applet.frameRate(_UNTHROTTLED if self._options.hurried else self._rate)

    def _ask_exit(self) -> None:
        self._exit_asked = True

    def _supervise(self) -> None:
        """End the run in the cases where the next frame will not come by itself."""
        while not self._over.wait(0.05):
            if self._applet.finished:  # the window was closed, perhaps on an endless loop
                self._turn.acquire(timeout=_GRACE)
                self._finish()
            elif self._exit_asked:
                self._applet.redraw()
                if not self._over.wait(_EXIT_GRACE):
                    self._finish()
            elif self._frames and self._has_stopped():
                self._applet.redraw()
            elif self._options.unseen and (busy := self._busy):
                thread, since = busy
                if time.monotonic() - since > STUCK_SECONDS:
                    stack = reversed(list(traceback.walk_stack(sys._current_frames()[thread])))
                    stuck = SketchError("stuck", seconds=STUCK_SECONDS)
                    self._die(partial(report, self._program, stack, stuck))

    def _finish(self, *, can_grab: bool = False) -> None:
        """The normal end. OpenGL's picture can be read only from within a frame."""
        if not self._ending.acquire(blocking=False):
            return
        try:
            self._outputs.write(self._applet, can_grab=can_grab)
            self._call_last_hooks()
            if not self._applet.g.displayable():
                self._applet.g.dispose()  # this completes a PDF or an SVG
        except BaseException as error:
            self._fail(error, ending=True)
        if not self._program.is_script or sys.platform == "darwin":
            leave(0)
        self._applet.getSurface().setVisible(False)
        self._over.set()  # the script goes on after its run_sketch()

    def _call_last_hooks(self) -> None:
        for name in hooks.AT_THE_END:
            self._hooks.get(name, lambda: None)()

    def abort(self, status: int) -> NoReturn:
        """The end by Ctrl-C: no picture is written."""
        try:
            if self._ending.acquire(blocking=False):
                self._turn.acquire(timeout=_GRACE)
                self._call_last_hooks()
        finally:
            leave(status)

    def _fail(self, error: BaseException, *, ending: bool = False) -> None:
        if isinstance(error, BrokenPipeError):  # as in `py5 sketch.py | head`
            leave(1)
        elif not isinstance(error, SystemExit):
            self._die(lambda: explain(error, self._program))
        elif isinstance(error.code, int | None) and error.code:
            leave(error.code)
        elif error.code:
            self._die(lambda: str(error.code))
        elif ending or self._applet.g is None or self._over.is_set():
            leave(0)
        elif self._busy and self._busy[0] == threading.get_ident():
            self._ask_exit()  # sys.exit() in a hook; in a thread, it ends that thread alone

    def _die(self, message: Callable[[], str]) -> NoReturn:
        """The process ends even if the message cannot be made, or printed."""
        try:
            self._ending.acquire(blocking=False)
            with suppress(OSError, ValueError):
                sys.stdout.flush()
            print(message(), file=sys.stderr)
        except Exception:
            traceback.print_exc()
        finally:
            leave(1)
