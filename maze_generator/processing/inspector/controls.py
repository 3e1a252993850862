"""Pause, step, restart and the other actions on a running sketch, from the keys or the panel."""

from dataclasses import replace
from typing import TYPE_CHECKING, Protocol

from maze_generator.messages import say
from maze_generator.processing.engine import Engine
from maze_generator.processing.inputs import Event
from maze_generator.processing.inspector.keys import Keys, free_keys
from maze_generator.processing.loading.knob_edits import with_turned_knob
from maze_generator.processing.options import Options

if TYPE_CHECKING:
    from maze_generator.processing.inspector.history import History
    from maze_generator.processing.inspector.pictures import Picture

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0, 8.0, 16.0)

_IN_THE_TITLE = ("pause", "step", "restart", "save", "panel")


class Screen(Protocol):
    """What the controls need from a host."""

    def restart(self, options: Options) -> None:
        """Run the sketch again from the start, and pass its new engine to `Controls.attach`."""

    def save_picture(self) -> None: ...

    def look(self) -> None:
        """Call `Controls.note` as soon as no hook is running, to refresh the panel."""

    def update(self) -> None:
        """Update the window: the pause, the panel or the speed may have changed."""


class Controls:
    """One object serves all the runs of a sketch, across restarts.

    A host calls `attach` for each run, `note` after each frame, and `takes` for each key.
    """

    def __init__(self, screen: Screen, options: Options) -> None:
        self.options = replace(options, pause_at=None, same_seed=None)  # for the next run
        self.history: History | None = None  # only while the panel is open
        self.keys = Keys({}, {})
        self.chosen: str | None = None  # the stack to show, if the user has picked one
        self.failure = ""  # the error that ended the sketch
        self._screen = screen
        self._speed = 1.0

    def attach(self, engine: Engine) -> None:
        self.engine, self.failure = engine, ""
        started = engine.options  # a knob edited in the file has lost the panel's value
        self.options = replace(self.options, knobs=started.knobs, turned=started.turned)
        engine.set_speed(self._speed)
        self._set_panel(self.options.inspect)

    def find_keys(self) -> None:
        """Choose the controls' keys.

        Call it once the hooks are known, and again after `setup()`.
        """
        self.keys = free_keys(self.engine)

    def takes(self, event: Event) -> bool:
        """Act on a key of the controls. Returns True if the sketch must not get the event."""
        action = self.keys.action(event)
        if action and event.hook == "key_pressed":
            self.do(action)
        return action is not None

    def note(self, picture: "Picture") -> None:
        """Record the frame that was just drawn, if the panel is open."""
        if (history := self.history) is not None:
            history.add(self.engine.frame_count, self.chosen, picture)

    def show_failure(self, message: str) -> None:
        """Shorten an error message to its place and its cause, for the panel's one line."""
        place, *others = message.splitlines() or [""]
        self.failure = " — ".join([place, *(others[1:2] or others)])

    @property
    def hint(self) -> str:
        """The list of keys, for the window's title."""
        names = {action: self.keys.name(action) for action in _IN_THE_TITLE}
        keys = " · ".join(say(f"title-{action}", key=key) for action, key in names.items() if key)
        return f"{say('title-paused') if self.engine.is_paused else ''} — {keys}"

    @property
    def command(self) -> list[str]:
        """The command-line options that reproduce this run."""
        settings = [f"--set {name}={text}" for name, text in self.options.knobs.items()]
        return [*settings, f"--seed {self.engine.seed_used}"]

    def do(self, action: str) -> None:
        engine, history = self.engine, self.history
        behind = history.behind if history else 0
        match action:
            case "pause":
                engine.pause(not engine.is_paused)
                self._go_back(-behind)
            case "step" if behind:
                self._go_back(-1)
            case "step":
                engine.step()
            case "back":
                engine.pause()
                self._go_back(1)
            case "slower" | "faster":
                place = SPEEDS.index(self._speed) + (1 if action == "faster" else -1)
                self._speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
                engine.set_speed(self._speed)
            case "restart":
                self._screen.restart(self.options)
            case "save":
                self._screen.save_picture()
        if action == "panel" or (action == "back" and not history):
            self._set_panel(not history)
            self._screen.look()
        self._screen.update()

    def choose(self, name: str) -> None:
        self.chosen = name
        if self.history:
            self._go_back(-self.history.behind)
        self._screen.look()

    def turn(self, name: str, value: object) -> None:
        """Set a knob. The sketch restarts with the same seed, and stays paused if it was."""
        engine = self.engine
        self.options = with_turned_knob(self.options, engine.program, name, value)
        if name == "frameRate" and name not in engine.program.knobs:
            assert isinstance(value, int | float)
            engine.program.frame_rate = value
            engine.set_frame_rate(value)
        else:
            pause_at = 1 if engine.is_paused and not self.failure else None
            self._screen.restart(
                replace(self.options, same_seed=engine.seed_used, pause_at=pause_at)
            )
        self._screen.update()

    def _go_back(self, frames: int) -> None:
        if self.history:
            self.history.go_back(frames)

    def _set_panel(self, is_open: bool) -> None:
        self.options, self.history = replace(self.options, inspect=is_open), None
        if is_open:
            from maze_generator.processing.inspector.history import History

            self.history = History(self.engine.program)
