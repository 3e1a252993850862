"""One run in the window: load the sketch, and have py5 start it."""

import sys
import threading
from functools import partial
from pathlib import Path
from typing import Any

from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import exiting, internals
from maze_generator.processing.hosts.py5.ending import Ending
from maze_generator.processing.hosts.py5.frames import Frames
from maze_generator.processing.hosts.py5.host import Py5Host
from maze_generator.processing.hosts.py5.install_hints import install_command
from maze_generator.processing.hosts.py5.screen import Screen
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options


class Run:
    """One run of a sketch. `folder` is where it loads and saves its files."""

    def __init__(self, program: Program, options: Options, folder: Path, screen: Screen) -> None:
        self.program, self.options, self.folder, self.screen = program, options, folder, screen
        self._other_threads = set(threading.enumerate())  # the threads that are not the sketch's
        self.host = Py5Host(folder)
        self.engine = Engine(program, self.host, options)
        screen.attach(self.engine, self.host, folder)
        self.ending = Ending(self.engine, self.host, screen, self._leave)
        self._frames = Frames(self.engine, self.host, screen, self.ending)
        self._is_started = False
        self._failure: Exception | None = None  # of the top level

    def play(self) -> None:
        """Run the sketch's top level, then the sketch, to its end."""
        self._other_threads.add(threading.current_thread())
        threading.excepthook = self._fail_in_thread
        internals.intercept(self._run_script, self._run_class, self.ending.fail)
        try:
            if self._load():
                self._start()
            if self._is_started:
                self.ending.over.wait()
        except BaseException as error:
            self.ending.fail(error)
        else:
            if not self._is_started or self.program.is_script:
                self._leave(0)

    def _load(self) -> bool:
        """Run the top level. If it fails with the panel open, a window must open to show it."""
        try:
            return bool(self.engine.load())
        except Exception as error:
            if not self.options.inspect or self.program.is_script or self.options.ends_at_no_loop:
                raise
            self._failure = error
            return True

    def stop(self, status: int) -> None:
        self.ending.stop(status)

    def _leave(self, status: int) -> None:
        """Exit the process, once the run has ended."""
        self.host.close_files()
        exiting.exit_process(status)

    def _run_script(self, block: bool | None = None, **how: Any) -> None:
        """Stands for `py5.run_sketch()`."""
        given = how.pop("sketch_functions", None)
        caller = sys._getframe(1).f_locals
        is_top_level = not given and caller is self.program.namespace
        if self._is_started:
            raise SketchError("one-sketch-only")
        self.engine.use_hooks(self.program.hooks() if is_top_level else hooks.find(given or caller))
        self._start(**how)
        if block is not False:
            self.ending.over.wait()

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

    def _start(self, **how: Any) -> None:
        """Have py5 open the window, and call us back."""
        self._is_started, engine = True, self.engine
        others = engine.hooks.keys() - hooks.AROUND_DRAW  # those are part of the engine's frame
        methods = {name: self.ending.guarded(partial(engine.call, name)) for name in others}
        methods |= {name: self._frames.handler(name) for name in hooks.HANDLERS}
        own = {"settings": self._settings, "setup": self._setup, "draw": self._frames.draw}
        methods |= {name: self.ending.guarded(method) for name, method in own.items()}
        methods["exiting"] = lambda: self.stop(0)
        supervisor = threading.Thread(target=self._frames.supervise, daemon=True)
        self._other_threads.add(supervisor)
        supervisor.start()
        place = ["--location={},{}".format(*self.options.place)] if self.options.place else []
        how["py5_options"] = [
            f"--sketch-path={self.folder}",
            *place,
            *(how.get("py5_options") or ()),
        ]
        if not internals.run(self.host.sketch, methods, self.program.namespace, **how):
            self.ending.fail(SketchError("window-failed", command=install_command("opengl")))

    def _settings(self) -> None:
        self._frames.settings()

    def _setup(self) -> None:
        self._frames.setup()
        if self._failure:
            raise self._failure

    def _fail_in_thread(self, failure: threading.ExceptHookArgs) -> None:
        error = failure.exc_value or failure.exc_type()
        is_only_leaving = isinstance(error, SystemExit) and not error.code
        if failure.thread not in self._other_threads and not is_only_leaving:
            self.ending.fail(error)
