"""The window's side of the controls: their keys, the title, the zoom and the panel."""

import re
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

import jpype

from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.py5 import capture, zoom
from maze_generator.processing.hosts.py5.host import Py5Host
from maze_generator.processing.inputs import Event
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.options import Options
from maze_generator.processing.waits import show_during_waits

if TYPE_CHECKING:
    from maze_generator.processing.hosts.py5.view import View

_Controls = jpype.JClass("mazegenerator.Controls")
_Window = jpype.JClass("mazegenerator.Window")
_SETS_A_TITLE = re.compile("etTitle|window_?[tT]itle")

# In seconds:
_REST = 0.15  # a slider must stay still this long before the sketch restarts
_STUCK = 2.0  # a hook that runs this long is no longer waited for
_BETWEEN_DRAWINGS = 1 / 60


class Screen:
    """Kept across restarts. Its own thread handles controls and draws, so frames never wait."""

    def __init__(self, options: Options, restart: Callable[[Options], None]) -> None:
        self._restart = restart
        self._has_started = threading.Event()
        self.controls = Controls(self, options)
        self._work: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._drawing = threading.RLock()
        self._applet: Any = None  # once the run has its window
        self._zoom = 1.0
        self._has_view = self._is_stale = self._says_paused = False
        self._hint = ""
        self._mirrored: Picture | None = None
        self._rests_at: float | None = None
        self._next_move: float | None = None
        self._drawn_step = -1
        heard = {"key": self._hear_key, "mouse": self._hear_mouse, "close": self._hear_close}
        _Controls.listener = jpype.JProxy(_Controls.Listener, heard)
        threading.Thread(target=self._serve, daemon=True).start()

    # What a run calls.

    def attach(self, engine: Engine, host: Py5Host, folder: Path) -> None:
        with self._drawing:
            self._engine, self._host, self._folder, self._applet = engine, host, folder, None
            self.controls.attach(engine)
        show_during_waits(engine, self._show_as_it_stands)

    def after_settings(self) -> None:
        self._zoom = zoom.prepare(self._engine, self._host.applet)

    def before_setup(self) -> None:
        with self._drawing:
            self._applet = self._host.applet
            self._arrange()
            self._find_keys()
            self._applet.windowTitle(self._engine.program.path.stem)
            self._show_hint(anew=True)
        self.update()

    def after_setup(self) -> None:
        self._find_keys()
        if self._engine.is_paused or self.controls.playback:
            self.after_frame()
        self.update()
        self._has_started.set()

    def after_frame(self) -> None:
        if self._applet and (self._has_view or self._engine.is_paused):
            _reporting(self._note)

    def after_handler(self) -> None:
        """Update the panel or the title after a handler, if no frame is coming to do it."""
        if self.controls.playback and (self._engine.is_paused or not self._host.is_looping()):
            self._work.put(self.look)
        elif self._engine.is_paused != self._says_paused:  # by setPaused()
            self.update()

    def takes(self, event: Event) -> bool:
        """Take a control's key that was pressed before Java had the list of those keys."""
        if is_ours := event.key.lower() in self.controls.keys.characters:
            self._pass_on(event)
        return is_ours

    def show_failure(self, message: str) -> None:
        self.controls.failure = message
        self._has_started.set()
        self._work.put(self.look)

    def filmed(self) -> Picture:
        """The canvas or, while the panel is open, the whole window."""
        with self._drawing:
            image = self._draw() if self.controls.playback else None
            return capture.of_image(image) if image else capture.grab(self._host.applet.g)

    def filmed_moves(self) -> Iterator[Callable[[], Picture]]:
        """For a program that did all its work at once: go to each move, and offer to film it."""
        if (playback := self.controls.playback) and self._engine.frame_count <= 1:
            for step in [*playback.moves(-1), playback.timeline.last]:
                playback.go_to(step)
                playback.is_playing = True
                yield self.filmed

    # What the controls need.

    def restart(self, options: Options) -> None:
        """Restart, and wait for the new run, which must get the next key."""
        ended = self._engine
        self._has_started.clear()
        self._restart(options)
        if self._engine is not ended:
            self._has_started.wait(_STUCK)

    def save_picture(self) -> None:
        name = self._engine.program.path.stem
        playback = self.controls.playback
        if playback and playback.is_behind and (picture := playback.picture):
            capture.save_dated(picture, self._folder, name)
        elif applet := self._applet:
            self._between_hooks(
                lambda: capture.save_dated(capture.grab(applet.g), self._folder, name)
            )

    def look(self) -> None:
        if self.controls.playback and self._applet:
            self._between_hooks(self._note)
        self.update()

    def update(self) -> None:
        if not self._is_stale:
            self._is_stale = True
            self._work.put(lambda: None)

    def at_the_limit(self) -> None:
        self.update()  # our own thread shows the recording, while the hook goes on

    # Keys and mouse, handled in our own thread.

    def _find_keys(self) -> None:
        self.controls.find_keys()
        _Controls.characters = "".join(self.controls.keys.characters)
        _Controls.codes = "".join(map(chr, self.controls.keys.codes))

    def _hear_key(self, character: int, code: int) -> None:
        self._pass_on(Event("key_pressed", key=chr(character), key_code=int(code)))

    def _pass_on(self, event: Event) -> None:
        self._work.put(partial(self._act, partial(self.controls.takes, event)))

    def _hear_mouse(self, hook: Any, x: int, y: int, wheel: int) -> None:
        self._rests_at = time.monotonic() + _REST
        mouse = partial(self._view.panel.mouse, str(hook), int(x), int(y), int(wheel))
        self._work.put(partial(self._act, mouse))

    def _hear_close(self) -> None:
        self._zoom = 1.0
        self._work.put(
            partial(self.controls.do, "panel") if self.controls.playback else self.update
        )

    def _serve(self) -> None:
        while True:
            _reporting(self._serve_once)

    def _serve_once(self) -> None:
        with suppress(Empty):
            due = [each for each in (self._rests_at, self._next_move) if each]
            self._work.get(timeout=max(0, min(due) - time.monotonic()) if due else None)()
        if not self._work.empty():
            return
        self._next_move = None
        if (playback := self.controls.playback) and not self.controls.options.record:
            self._next_move = self.controls.tick(time.monotonic())
            if self._engine.running and not playback.is_behind and not self._next_move:
                self._next_move = time.monotonic() + _REST  # a long hook is shown as it goes
                self._is_stale |= playback.step != self._drawn_step
        if self._rests_at and time.monotonic() >= self._rests_at:
            self._rests_at = None
            self._act(self._view.panel.settle)
        if self._is_stale:
            self._is_stale, began = False, time.monotonic()
            with self._drawing:
                self._draw()
            time.sleep(max(0, began + _BETWEEN_DRAWINGS - time.monotonic()))

    def _act(self, action: Callable[[], object]) -> None:
        """Do a control's action, then wake Java if the next frame is now due sooner."""
        engine = self._engine
        before = engine.is_paused, engine.speed, engine.frame_rate
        action()
        _Controls.takesAll = bool(self.controls.typing)
        if engine.steps_asked:
            self._host.applet.redraw()
        has_new_pace = before != (engine.is_paused, engine.speed, engine.frame_rate)
        if (engine.steps_asked or has_new_pace) and _Window.open:
            _Window.open.wake()
        self.update()

    def _between_hooks(self, work: Callable[[], None]) -> None:
        """Do `work` while no hook runs or, if a hook is stuck, after a short wait."""
        if self._applet.g.isGL():
            self._applet.withCanvas(work)
            return
        lock = self._engine.lock
        is_held = lock.acquire(timeout=_STUCK)
        try:
            work()
        finally:
            if is_held:
                lock.release()

    # Drawing.

    @cached_property
    def _view(self) -> "View":
        from maze_generator.processing.hosts.py5.view import View

        return View(self.controls)

    def _note(self) -> None:
        canvas = self._host.applet.g
        if self.controls.playback:
            self.controls.note(capture.grab(canvas))
        elif self._zoom != 1 and canvas.isGL():
            self._mirrored = capture.grab(canvas)
        self.update()

    def _show_as_it_stands(self) -> None:
        """A hook is about to wait. OpenGL can show nothing before its frame has ended."""
        if self._applet and isinstance(window := self._applet.getSurface(), _Window):
            window.present()
            if self.controls.playback:
                self._note()

    def _arrange(self) -> None:
        has_panel = bool(self.controls.playback)
        is_needed = has_panel or self._zoom != 1
        if is_needed or self._has_view:
            self._view.arrange(self._applet, self._zoom, has_panel=has_panel)
        self._has_view = is_needed

    def _draw(self) -> Any:
        """Draw the window. Returns Java's image of it if the panel is open."""
        playback = self.controls.playback
        if self._applet:
            self._arrange()
            self._show_hint()
        if playback and self._has_view:
            # After a restart, the old panel stays until the new run has something to show.
            self._drawn_step = playback.step
            return self._view.show_panel(playback) if self._applet and playback.step >= 0 else None
        if self._mirrored and self._has_view:
            self._view.show_alone(self._mirrored)
        return None

    def _show_hint(self, *, anew: bool = False) -> None:
        """Add the controls' hint to the title, except to a title that an OpenGL sketch has set."""
        self._says_paused = self._engine.is_paused
        if (hint := self.controls.hint) == self._hint and not anew:
            return
        self._hint, program = hint, self._engine.program
        if isinstance(window := self._applet.getSurface(), _Window):
            window.setHint(hint)
        elif not _SETS_A_TITLE.search(program.all_text):
            self._applet.windowTitle(program.path.stem + hint)


def _reporting(work: Callable[[], None]) -> None:
    """Do `work`, and print any exception: a bug in the panel must not end the sketch."""
    try:
        work()
    except Exception:
        traceback.print_exc()
