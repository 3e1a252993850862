"""The worker's main loop: handle the page's messages, and send back the canvas and the panel."""

import json
import sys
import time
from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from types import FrameType
from typing import TYPE_CHECKING, Any

from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser.worker import events, interpreter
from maze_generator.processing.hosts.browser.worker.files import Files
from maze_generator.processing.hosts.browser.worker.host import BrowserHost
from maze_generator.processing.hosts.browser.worker.images import PImage
from maze_generator.processing.hosts.browser.worker.keys_read import keys_read
from maze_generator.processing.hosts.browser.worker.run import Run
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.loading.knob_edits import without_edited_knobs
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options
from maze_generator.processing.runaway.counter import Counter, Stopped
from maze_generator.processing.waits import show_during_waits

if TYPE_CHECKING:
    from maze_generator.processing.hosts.browser.worker.view import View

_USUAL_KEYS = ["ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight", " "]
_PATIENCE = 1_000_000  # steps of a hook after its recording: the panel cannot answer meanwhile
_PANELS_SHARE = 1 / 5  # of the time, at most, while the sketch runs
# In seconds:
_BETWEEN_PANELS = 1 / 15
_BETWEEN_OFFERS = 1.0  # of the files that the sketch has saved
_EARLY = 0.001  # a timer that fires this early still counts as on time

_keys_read = lru_cache(maxsize=1)(keys_read)


def start(browser: Any, settings: str) -> Callable[[str], None]:
    """The entry point that `worker.js` calls. Returns the handler of the page's messages."""
    interpreter.prepare()
    PImage.browser = browser
    asked = json.loads(settings)
    options = Options.from_text(json.dumps(asked["options"]))
    path = Path(asked["sketch"]).absolute()
    options = without_edited_knobs(options, path)
    return Session(browser, path, options, asked["screen"], asked["room"]).hear


class Session:
    """A sketch's successive runs in one worker. It is also the `Screen` that `Controls` needs."""

    def __init__(
        self,
        browser: Any,
        path: Path,
        options: Options,
        screen: tuple[int, int, float],
        room: list[int],
    ) -> None:
        self._browser, self._path, self._screen = browser, path, screen
        self._room = room  # the panel's width and height
        self._files = Files(browser, path.parent)
        self._controls = Controls(self, options)
        self._last_status: dict[str, Any] = {}
        self._panel_due: float | None = None
        self._next_panel = self._last_offer = 0.0
        self._keys = events.Keys(self._handle_input)
        sys.stdin = interpreter.Answers(self._ask)
        self._start(options)
        self._update_page()

    def hear(self, text: str) -> None:
        message, run = json.loads(text), self._run
        match message["kind"]:
            case "input":
                self._keys.take(message, has_frames=run.due is not None)
            case "panel":
                self._view.panel.mouse(*(message[field] for field in ("hook", "x", "y", "count")))
                self.update()
            case "room":
                self._room = message["room"]
                self.update()
            case "settle":
                self._view.panel.settle()
            case "do":
                self._controls.do(message["action"])
            case "focus":
                run.host.is_focused = message["isFocused"]
            case "wake" if run.due is not None and run.due <= time.monotonic() + _EARLY:
                run.guarded(run.frame)
                self._keys.after_frame()
                self.look()
        self._update_page()

    def _handle_input(self, message: dict[str, Any]) -> None:
        run, event = self._run, events.read(message)
        if not events.is_shortcut(message) and self._controls.takes(event):
            return
        run.guarded(lambda: run.engine.handle(event, lambda: events.HandlerEvent(message)))
        if event.hook in run.engine.hooks and run.due is None:
            self.look()

    def _start(self, options: Options) -> None:
        host = BrowserHost(self._browser, self._files, self._screen)
        self._run = run = Run(Program(self._path, options.call), host, options)
        self._controls.attach(run.engine)
        show_during_waits(run.engine, self._show_as_it_stands, self._browser.sleep)
        self._browser.update("cursor", "default")
        run.guarded(run.start)
        self._controls.find_keys()
        self.look()

    # What the controls need.

    def restart(self, options: Options) -> None:
        if playback := self._controls.playback:
            playback.close()
        self._run.close()
        self._start(options)

    def save_picture(self) -> None:
        playback, image = self._controls.playback, self._run.host.canvas
        if playback and playback.is_behind and (picture := playback.picture):
            image = self._view.image_of(picture)
        name = f"{self._path.stem}-{time.strftime('%Y%m%d-%H%M%S')}.png"
        self._browser.savePicture(image._picture(), name, True)

    def look(self) -> None:
        run, controls = self._run, self._controls
        if run.failure:
            controls.failure = run.failure["message"]
        if controls.playback and run.program.modules:
            controls.note(self._view.grab(run.host.canvas))
        self._browser.show("sketch", run.host.canvas._picture())
        self.update()

    def update(self) -> None:
        self._panel_due = self._next_panel

    def at_the_limit(self) -> None:
        """Show the recording, and stop the hook if it does not end soon."""
        self._show_as_it_stands()
        counter = Counter()
        counter.most_in_a_call, counter.spares_ranges = _PATIENCE, False
        count = counter.tracer(self._run.program.trees)

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            try:
                return count(frame, event, argument) and trace
            except Stopped as stopped:
                frame, line = stopped.stack[-1]
                place = frame.f_code.co_filename, line
                raise SketchError("still-running", place, steps=_PATIENCE) from None

        sys.settrace(trace)

    # What the page is told.

    def _ask(self) -> str:
        self._run.host.flush()
        self._next_panel = 0.0
        self._show_as_it_stands()
        self._files.offer_new()
        return str(self._browser.readLine())

    def _show_as_it_stands(self) -> None:
        """In the middle of a hook. A message makes the pictures go at once."""
        self.look()
        self._update_page()
        self._browser.post(json.dumps({"kind": "ping"}))

    @cached_property
    def _view(self) -> "View":
        from maze_generator.processing.hosts.browser.worker.view import View  # late: it is large

        return View(self._browser, self._controls, 2 if self._screen[2] > 1 else 1)

    def _update_page(self) -> None:
        """Tell the page what has changed, and ask to be woken for whatever is due next."""
        run, now = self._run, time.monotonic()
        sys.stdout.flush()
        next_move = self._controls.tick(now + _EARLY)
        if self._panel_due is not None and (self._panel_due <= now + _EARLY or run.due is None):
            self._panel_due = None
            if (playback := self._controls.playback) and playback.step >= 0:
                self._view.show((max(200, self._room[0]), max(200, self._room[1])), playback)
            run.panel_time = time.monotonic() - now
            self._next_panel = now + max(_BETWEEN_PANELS, run.panel_time / _PANELS_SHARE)
        if run.due is None or now > self._last_offer + _BETWEEN_OFFERS:
            self._last_offer = now
            self._files.offer_new()
        if (status := self._status()) != self._last_status:
            self._last_status = status
            self._browser.post(json.dumps(status))
        if times := [each for each in (run.due, self._panel_due, next_move) if each is not None]:
            self._browser.wakeIn(min(times) - time.monotonic())

    def _status(self) -> dict[str, Any]:
        run, controls = self._run, self._controls
        read = _keys_read(*run.program.trees.values())
        keys = [*(read.names or _USUAL_KEYS), *run.engine.given_keys]
        return {
            "kind": "status",
            "state": run.state,
            "failure": run.failure,
            "size": [run.host.canvas.width, run.host.canvas.height],
            "hasPanel": bool(controls.playback and run.program.modules),
            "inset": self._view.inset if controls.playback else None,
            "draws": controls.draws,
            "isEnlarged": run.host.is_enlarged,
            "knobs": {name: controls.options.knobs[name] for name in controls.options.turned},
            "turned": controls.options.turned,
            "keys": [*dict.fromkeys(keys)] if controls.keys.are_shared else [],
            "hasRightButton": read.has_right_button,
            "hasWheel": "mouse_wheel" in run.engine.hooks,
            "hint": controls.hint.strip(" —"),
        }
