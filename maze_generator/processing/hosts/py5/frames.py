"""What py5 calls while a sketch runs: its settings, its setup, each frame and each event."""

import gc
import sys
import time
from collections.abc import Callable
from typing import Any

import jpype

from maze_generator.messages import say
from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import internals
from maze_generator.processing.hosts.py5.ending import Ending
from maze_generator.processing.hosts.py5.host import Py5Host
from maze_generator.processing.hosts.py5.objects import to_python
from maze_generator.processing.hosts.py5.proxies import raised_in_python
from maze_generator.processing.hosts.py5.screen import Screen
from maze_generator.processing.inputs import Event
from maze_generator.processing.recursion import allow_deep_recursion_in_hooks

# Time limits in seconds when there is no display, since nobody can close the window.
LONGEST_RUN = 30  # of a sketch that never calls noLoop(), with no --frames
LONGEST_CALL = 60

_EXIT_TIMEOUT = 10  # seconds for the frame to finish after exit(), with its last saves


class Frames:
    """Java calls these from its own threads, and they call the engine."""

    def __init__(self, engine: Engine, host: Py5Host, screen: Screen, ending: Ending) -> None:
        self._engine, self._host, self._screen, self._ending = engine, host, screen, ending
        self._owes_a_frame = False  # a pause has skipped the frame that redraw() asked for
        self._deadline = float("inf")

    def settings(self) -> None:
        handler = jpype.JProxy(
            "java.lang.Thread.UncaughtExceptionHandler",
            {"uncaughtException": lambda thread, error: self._ending.fail(raised_in_python(error))},
        )
        jpype.JClass("java.lang.Thread").setDefaultUncaughtExceptionHandler(handler)
        if not self._engine.program.is_script:
            # As in Python Mode: on a dense screen, `pixels[y * width + x]` would miss its pixel.
            self._host.applet.pixelDensity(1)
        self._engine.before_window()
        self._screen.after_settings()

    def setup(self) -> None:
        engine, applet = self._engine, self._host.applet
        allow_deep_recursion_in_hooks()
        if applet.g.displayable():
            self._screen.before_setup()
        else:  # it draws into a PDF or an SVG, and has no window to close
            engine.ends_at_no_loop = True
        applet.hint(applet.DISABLE_ASYNC_SAVEFRAME)  # a picture must be whole when we exit
        engine.setup()
        self._screen.after_setup()
        gc.freeze()  # or JPype would scan all these objects at each of Java's garbage collections
        if engine.options.no_display and not engine.options.frames:
            self._deadline = time.monotonic() + LONGEST_RUN

    def draw(self) -> None:
        engine = self._engine
        if not engine.is_done:  # a handler or a thread may have called noLoop() or exit()
            self._host.begin_frame()
            self._frame()
        if engine.is_done:
            self._ending.finish(can_grab=True)
        elif time.monotonic() > self._deadline:
            print(say("endless", seconds=LONGEST_RUN, frames=engine.frame_count), file=sys.stderr)
            self._ending.finish(can_grab=True)

    def _frame(self) -> None:
        engine, applet = self._engine, self._host.applet
        with engine.lock:
            is_skipped = not engine.frame()
            self._owes_a_frame = is_skipped and not self._host.is_looping()
            if is_skipped:
                applet.frameCount -= 1  # saveFrame() numbers its files by Java's own count
            else:
                self._screen.after_frame()
                self._ending.outputs.add_frame(applet, 1 / engine.frame_rate)

    def handler(self, hook: str) -> Callable[[Any], None]:
        engine = self._engine

        def handle(in_py5: Any) -> None:
            java = internals.java_of(in_py5)
            event = _read_event(hook, java)

            def argument() -> object:
                return in_py5 if engine.program.is_script else to_python(java)

            if not self._screen.takes(event):
                self._ending.guarded(lambda: engine.handle(event, argument))()
                if hook in engine.hooks:
                    self._screen.after_handler()

        return handle

    def supervise(self) -> None:
        """Poll, in a thread of its own: force a frame after noLoop(), and end a stuck run."""
        engine, ending = self._engine, self._ending
        while not ending.over.wait(0.05) and not engine.is_stopped:
            if engine.steps_asked or (self._owes_a_frame and not engine.is_paused):
                self._host.applet.redraw()
            if engine.is_done:
                self._host.applet.redraw()
                if engine.exit_asked and not ending.over.wait(_EXIT_TIMEOUT):
                    ending.finish()
            call = engine.running
            if engine.options.no_display and call and time.monotonic() - call.since > LONGEST_CALL:
                ending.give_up_on(call, SketchError("stuck", seconds=LONGEST_CALL))


def _read_event(hook: str, java: Any) -> Event:
    if hook.startswith("key"):
        return Event(hook, key=chr(ord(java.getKey())), key_code=int(java.getKeyCode()))
    return Event(hook, (int(java.getX()), int(java.getY())), int(java.getButton()))
