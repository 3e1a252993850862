"""Pause, step, restart and the other actions on a running sketch, from the keys or the panel."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Protocol

from maze_generator.messages import say
from maze_generator.processing.api import table
from maze_generator.processing.api.colors import COLORS
from maze_generator.processing.engine import Engine
from maze_generator.processing.inputs import Event
from maze_generator.processing.inspector.keys import Keys, free_keys
from maze_generator.processing.inspector.rerun import can_rerun
from maze_generator.processing.loading.knob_edits import with_turned_knob
from maze_generator.processing.options import Options

if TYPE_CHECKING:
    from collections.abc import Callable

    from maze_generator.processing.inspector.playback import Playback
    from maze_generator.processing.inspector.recording.pictures import Picture

SPEEDS = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1.0, 2.0, 4.0, 8.0, 16.0)
MOVES_A_SECOND = 3

_PAINTING = {*table.DRAWING, *table.PAINTS, "image", "pixels", "size", "text", "vertex"}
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

    def at_the_limit(self) -> None:
        """The hook that calls this is too long to record any further, and may never end."""


class Controls:
    """One object serves all the runs of a sketch, across restarts.

    A host calls `attach` for each run, `note` after each frame, `takes` for each key, and `tick`
    whenever it wakes.
    """

    def __init__(self, screen: Screen, options: Options) -> None:
        self.options = replace(options, pause_at=None, same_seed=None)  # for the next run
        self.playback: Playback | None = None  # only while the panel is open
        self.keys = Keys({}, {})
        self.typing: Callable[[str], None] | None = None  # takes every key, while it is set
        self.failure = ""  # the explanation of the error that ended the sketch
        self.speed = 1.0
        self._screen = screen
        self._draws: tuple[object, bool] = None, False
        self._next_move: float | None = None

    def attach(self, engine: Engine) -> None:
        self.engine, self.failure = engine, ""
        started = engine.options  # a knob edited in the file has lost the panel's value
        self.options = replace(self.options, knobs=started.knobs, turned=started.turned)
        engine.set_speed(self.speed)
        self._set_panel(self.options.inspect)

    def find_keys(self) -> None:
        """Choose the controls' keys.

        Call it once the hooks are known, and again after `setup()`.
        """
        self.keys = free_keys(self.engine)

    def takes(self, event: Event) -> bool:
        """Act on a key of the controls. Returns True if the sketch must not get the event."""
        is_pressed = event.hook == "key_pressed"
        if self.typing and event.hook.startswith("key"):
            if is_pressed:
                self.typing(event.key)
                self._screen.update()
            return True
        action = self.keys.action(event)
        if action and is_pressed:
            self.do(action)
        return action is not None

    def note(self, picture: "Picture") -> None:
        """Keep the picture that was just drawn, if the panel is open."""
        if playback := self.playback:
            playback.note(picture)

    def tick(self, now: float) -> float | None:
        """Play the next move, if it is due. Returns the time of the one after."""
        playback = self.playback
        if not (playback and playback.is_playing):
            self._next_move = None
            return None
        period = 1 / (MOVES_A_SECOND * self.speed)
        if self._next_move is None:
            self._next_move = now + period
        while now >= self._next_move and playback.is_playing:
            self._next_move = max(self._next_move, now - 0.2) + period
            with playback.timeline.lock:
                playback.advance()
            self._screen.update()
        return self._next_move

    # What the title and the panel say.

    @property
    def is_paused(self) -> bool:
        return self.engine.is_paused and not (self.playback and self.playback.is_playing)

    @property
    def hint(self) -> str:
        """The list of keys, for the window's title."""
        names = {action: self.keys.name(action) for action in _IN_THE_TITLE}
        keys = " · ".join(say(f"title-{action}", key=key) for action, key in names.items() if key)
        return f"{say('title-paused') if self.is_paused else ''} — {keys}"

    @property
    def command(self) -> list[str]:
        """The command-line options that reproduce this run."""
        settings = [f"--set {name}={text}" for name, text in self.options.knobs.items()]
        return [*settings, f"--seed {self.engine.seed_used}"]

    @property
    def is_running(self) -> bool:
        """Whether frames or moves are going by, so that there is something to pause."""
        engine = self.engine
        goes_on = not engine.is_paused and not engine.is_stopped and engine.has_next_frame
        return goes_on or bool(self.playback and self.playback.is_playing)

    @property
    def draws(self) -> bool:
        """Whether the program has a use for its canvas."""
        program = self.engine.program
        if self._draws[0] != (key := (program, len(program.texts))):
            self._draws = key, bool(program.dialect or program.is_script or program.uses(_PAINTING))
        return self._draws[1]

    def can(self, action: str) -> bool:
        """Whether one of the panel's buttons would do anything."""
        if not (playback := self.playback):
            return False
        has_past = playback.step > playback.timeline.first
        match action.split():
            case ["pause"]:
                return self.is_running or playback.is_behind or has_past or self.engine.is_paused
            case ["back"]:
                return has_past or self._can_rerun
            case ["replay"] | [_, "back"]:
                return has_past
            case ["step"] | [_, "on"]:
                return playback.is_behind or playback.can_go_on
            case ["slower" | "faster"]:
                return self.speed != SPEEDS[-1 if action == "faster" else 0]
        return True

    # Actions.

    def do(self, action: str) -> None:
        """An action of `inputs.CONTROLS`, or of the panel's buttons, such as "over back"."""
        if action == "panel" or (action == "back" and not self.playback):
            if action == "back":
                self.engine.pause()
            self._set_panel(not self.playback)
            self._screen.look()
        match action:
            case "slower" | "faster":
                place = SPEEDS.index(self.speed) + (1 if action == "faster" else -1)
                self.speed = SPEEDS[min(max(place, 0), len(SPEEDS) - 1)]
                self.engine.set_speed(self.speed)
            case "restart":
                self._screen.restart(self.options)
            case "save":
                self._screen.save_picture()
            case "back" if self._can_rerun:
                assert self.playback
                frame, seed = self.playback.timeline.runs[0].frame - 1, self.engine.seed_used
                self._screen.restart(replace(self.options, same_seed=seed, pause_at=frame))
            case _ if self.playback and self.playback.timeline.last >= 0:
                with self.playback.timeline.lock:
                    self._move(self.playback, action)
            case "pause":
                self.engine.pause(not self.engine.is_paused)
            case "step":
                self.engine.step()
        self._screen.update()

    def turn(self, name: str, value: object) -> None:
        """Set a knob. The sketch restarts with the same seed, and stays paused if it was."""
        engine = self.engine
        self.options = with_turned_knob(self.options, engine.program, name, value)
        if name == "frameRate" and name not in engine.program.knobs:
            assert isinstance(value, int | float)
            engine.program.frame_rate = value
            engine.set_frame_rate(value)
        else:
            is_paused = self.is_paused and engine.has_next_frame and not self.failure
            pause_at = 1 if is_paused or engine.is_about_to_pause else None
            self._screen.restart(
                replace(self.options, same_seed=engine.seed_used, pause_at=pause_at)
            )
        self._screen.update()

    @property
    def knobs(self) -> dict[str, tuple[Any, Any]]:
        """Each knob's value and limits. If some have limits, constants with none are left out."""
        engine = self.engine
        values, limits = dict(engine.program.knobs), engine.program.limits
        names = [*limits, *(name for name in values if not (limits and name.isupper()))]
        found = {name: (values[name], limits.get(name)) for name in names}
        if "draw" in engine.hooks and "frameRate" not in found:
            rate = engine.frame_rate
            found["frameRate"] = round(rate) if rate >= 1 else rate, None
        return found

    def _move(self, playback: "Playback", action: str) -> None:
        match action.split():
            case ["pause"] if self.is_running or (playback.can_go_on and not self.is_paused):
                playback.go_to(playback.step if playback.is_behind else None)
            case ["pause"]:
                playback.play()
            case ["replay"]:
                playback.replay()
            case ["step" | "back"] if self.can(action):
                playback.frame_step(1 if action == "step" else -1)
            case [how, way]:
                playback.line_step(how, 1 if way == "on" else -1)

    @property
    def _can_rerun(self) -> bool:
        """Whether Back must restart the sketch, and may: the panel has only just been opened."""
        playback = self.playback
        if not playback or not playback.timeline.runs or playback.timeline.first:
            return False
        is_at_start = playback.step <= 0 and playback.timeline.runs[0].frame > 0
        return is_at_start and self._is_repeatable and not self.engine.has_had_input

    def _set_panel(self, is_open: bool) -> None:
        engine = self.engine
        if self.playback:
            self.playback.close()
            if self.playback.is_playing and self.playback.engine is engine:
                engine.pause(False)
        self.options, self.playback = replace(self.options, inspect=is_open), None
        self.typing = None
        if is_open:
            from maze_generator.processing.inspector.playback import Playback

            COLORS.are_plain = False  # so that it can tell a colour from a number
            self._is_repeatable = can_rerun(engine)
            self.playback = Playback(engine, self._screen.at_the_limit)
