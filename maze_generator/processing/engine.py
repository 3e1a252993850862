"""One run of a sketch: its names, its frames, its clock and its input. It needs no Java."""

import random
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, NamedTuple

from maze_generator.processing.api import python_names
from maze_generator.processing.api.arguments import not_numbers
from maze_generator.processing.api.live import FrameRate, LiveVariables
from maze_generator.processing.api.palette import Palette
from maze_generator.processing.api.randomness import JavaRandom
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.clock import Clock
from maze_generator.processing.dialects import dialect_of
from maze_generator.processing.errors import SketchError
from maze_generator.processing.host import UNTHROTTLED, Host
from maze_generator.processing.inputs import CONTROL_KEYS, Event, Inputs
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_SMOOTHING = 0.05  # the weight of the latest frame in `frameRate`
_SEEDS = 10**9
_PAUSED_RATE = 60.0
_UNWATCHED = nullcontext()


class Call(NamedTuple):
    """A hook that is running: its thread, and the host's time when it began."""

    thread: int
    since: float


class Engine:
    """Calls a sketch's hooks in Processing's order, for every host.

    Call `load` and `start`, then `frame` or `handle` until `is_done`, then `call_last_hooks`.
    Any thread may call: the hooks still run one at a time. The sketch's exceptions come out of
    these calls.
    """

    def __init__(self, program: Program, host: Host, options: Options) -> None:
        self.program, self.host, self.options = program, host, options
        self.names = program.names
        self.hooks: dict[str, hooks.Hook] = {}
        self.has_hooks = False  # true once they are known, even if there is none
        self.lock = threading.RLock()  # held while a hook runs
        self.running: Call | None = None
        self.frame_count = 0
        self.frame_rate = program.frame_rate or 60.0  # the rate asked for, not the measured one
        self.ends_at_no_loop = options.ends_at_no_loop
        self.is_set_up = self.exit_asked = self.is_stopped = False
        self.is_paused = False
        self.steps_asked = 0  # frames to make during the pause
        self.speed = 1.0
        self.has_had_input = False  # a handler has run
        # The panel's recorder: the top level and each hook run within what it returns.
        self.watch: Callable[[str], AbstractContextManager[None]] = lambda hook: _UNWATCHED
        self.given_keys = ""  # the keys that controlKeys() has left to the controls
        # Every run has a seed, so that it can be replayed with another value of a knob.
        given = options.seed if options.same_seed is None else options.same_seed
        self.seed_used = random.SystemRandom().randrange(_SEEDS) if given is None else given
        self.palette, self.random = Palette(), JavaRandom()
        self._inputs, self._live = Inputs(), LiveVariables(self.names)
        self._pause_at = options.pause_at  # until that frame, the sketch runs at full speed
        self._clock, self._last_frame = Clock(host.seconds, self._clock_pace), 0.0
        self._period = 1 / 60
        self._wants_event: set[str] = set()

        python_names.provide(program)
        self.names |= self.palette.functions | self.random.functions() | self._functions()
        PVector._chance = self.random.random
        host.provide(self)
        self.dialect = dialect_of(program, self._inputs)
        self.dialect.install_names()
        self.seed(self.seed_used)
        self.refresh()

    def load(self) -> dict[str, hooks.Hook]:
        """Run the sketch's top level, and return the hooks that it defines.

        Returns none for a py5 script that has already given its hooks to `run_sketch()`.
        """
        with _UNWATCHED if self.program.is_script else self._watch("load"):
            self.program.load()
        if self.has_hooks:
            return {}
        self.use_hooks(found := self.program.hooks())
        return found

    def use_hooks(self, found: dict[str, hooks.Hook]) -> None:
        self.hooks, self.has_hooks = self.dialect.wrap_hooks(found), True
        handlers = hooks.HANDLERS & self.hooks.keys()
        self._wants_event = {name for name in handlers if hooks.accepts(self.hooks[name], 1)}
        for module in self.program.modules:
            self._live.share_names_with_handlers(vars(module))

    def start(self) -> None:
        """Run all that precedes the first frame. py5 calls the two halves separately."""
        self.before_window()
        self.setup()

    def before_window(self) -> None:
        """Run settings(), then setup() as far as its size() if that size is computed."""
        may_draw = hooks.BEFORE_WINDOW in self.hooks
        with self.host.provisional_canvas() if may_draw else nullcontext():
            self.call("settings")
            self.call(hooks.BEFORE_WINDOW)

    def setup(self) -> None:
        """Open the canvas, and run setup() or what is left of it."""
        self.host.open()
        self.is_set_up, self._last_frame = True, self._clock.seconds()
        self._set_pace()
        for hook in ("setup", hooks.PREPARE, hooks.CALL):
            self.call(hook)
        if self._pause_at == 0:
            self.pause()

    def frame(self) -> bool:
        """Run one frame. Returns False if a pause skipped it."""
        with self.lock:
            if self.is_paused:
                if not self.steps_asked:
                    return False
                self.steps_asked -= 1
            if self._clock_counts_frames:
                self._clock.adjust(1 / self.frame_rate)
            now = self._clock.seconds()
            self._period += _SMOOTHING * (now - self._last_frame - self._period)
            self._last_frame = now
            self.frame_count += 1
            self._inputs.begin_frame(has_focus=self.names["focused"])
            if self.frame_count > 1:  # py5 calls it only between two frames
                self.call("predraw_update")
            for hook in ("pre_draw", "draw", "post_draw"):
                self.call(hook)
            if self._pause_at and (self.frame_count == self._pause_at or not self.has_next_frame):
                self.pause()
            return True

    def pause(self, is_paused: bool = True) -> None:
        """Stop the frames and the clock, or resume them. Handlers and threads never pause."""
        if is_paused != self.is_paused:
            self.is_paused, self.steps_asked, self._pause_at = is_paused, 0, None
            self._set_pace()

    @property
    def is_about_to_pause(self) -> bool:
        """Whether it is on its way to the frame of `--pause-at`."""
        return self._pause_at is not None

    def step(self) -> None:
        """Pause, and ask for one more frame."""
        self.pause()
        self.steps_asked += 1

    def set_speed(self, speed: float) -> None:
        """Multiply the frame rate and the speed of the sketch's clock by `speed`."""
        self.speed = speed
        self._set_pace()

    def _set_pace(self) -> None:
        """Tell the host the frame rate. In a pause it keeps a normal one, to deliver events."""
        self._clock.adjust()
        if self.is_set_up:
            fps = _PAUSED_RATE if self.is_paused else self.frame_rate * self.speed
            self.host.set_frame_rate(UNTHROTTLED if self._pause_at else fps)

    @property
    def _clock_counts_frames(self) -> bool:
        """Whether the clock advances by one period a frame, and not with real time.

        It does during a pause, and on the way to the frame of `--pause-at`.
        """
        return self.is_paused or bool(self._pause_at)

    def _clock_pace(self) -> float:
        """The clock's speed. Never 0 within a hook, which may be waiting for `millis()`."""
        return 0 if self._clock_counts_frames and not self.running else self.speed

    def handle(self, event: Event, for_handler: Callable[[], object]) -> None:
        """Record an event and call its handler. `for_handler` builds the handler's argument."""
        with self.lock:
            self._inputs.take(event)
            self.has_had_input |= event.hook in self.hooks
            self.call(event.hook, *[for_handler()] if event.hook in self._wants_event else [])

    def call(self, hook: str, *arguments: object) -> None:
        """Run one hook, if the sketch has it and has not stopped."""
        with self.lock:
            if hook in self.hooks and not self.is_stopped:
                self._run(hook, *arguments)

    @property
    def is_done(self) -> bool:
        """Whether the sketch has called exit(), or has drawn all that the options ask for."""
        if self.exit_asked or self.frame_count == self.options.frames:
            return True
        return self.ends_at_no_loop and self.frame_count > 0 and not self.has_next_frame

    @property
    def has_next_frame(self) -> bool:
        return "draw" in self.hooks and self.host.is_looping()

    @property
    def has_last_hooks(self) -> bool:
        return any(name in self.hooks for name in hooks.AT_THE_END)

    def call_last_hooks(self) -> None:
        """Call stop(), dispose() and exiting(). No lock is taken: another hook may be stuck."""
        for name in hooks.AT_THE_END:
            if hook := self.hooks.pop(name, None):
                hook()
                self.host.flush()

    def _run(self, hook: str, *arguments: object) -> None:
        outer, self.running = self.running, Call(threading.get_ident(), self.host.seconds())
        if self._clock_counts_frames:
            self._clock.adjust()
        try:
            self.refresh()
            with self._watch(hook):
                self.hooks[hook](*arguments)
        finally:
            try:
                self.host.flush()
            finally:
                self.running = outer
                if self._clock_counts_frames:
                    self._clock.adjust()

    def _watch(self, hook: str) -> AbstractContextManager[None]:
        return _UNWATCHED if self.program.call and hook != hooks.CALL else self.watch(hook)

    def refresh(self) -> None:
        """Update the live variables, such as `mouseX` and `frameCount`."""
        own = {"frameCount": self.frame_count, **self._inputs.variables()}
        self._live.update({**own, **self.host.variables()})
        self.names["frameRate"] = measured = FrameRate(1 / self._period)
        measured.set_goal = self.set_frame_rate
        self.dialect.refresh()

    def seed(self, seed: int) -> None:
        random.seed(seed)
        seed %= 2**32
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)
        self.random.seed(seed)
        self.host.seed(seed)

    # The functions that sketches call.

    def _functions(self) -> dict[str, Callable[..., Any]]:
        return {
            "millis": lambda: int(self._clock.seconds() * 1000),
            "controlKeys": self._give_keys,
            "setPaused": lambda is_paused, /: self.pause(bool(is_paused)),
            "delay": self._delay,
            "exit": self.exit,
            "exit_sketch": self.exit,
            "frame_rate": self.set_frame_rate,
            "get_frame_rate": lambda: 1 / self._period,
            "method": lambda name: self.function(name)(),
            "thread": self.start_thread,
        }

    def set_frame_rate(self, fps: float) -> None:
        if not hasattr(fps, "__float__") or not fps > 0:
            raise SketchError("bad-frame-rate", value=repr(fps))
        self.frame_rate = self.program.frame_rate or float(fps)
        self._set_pace()

    def _give_keys(self, keys: str) -> None:
        if not isinstance(keys, str) or set(keys) - set(CONTROL_KEYS):
            raise SketchError("not-control-keys", known=CONTROL_KEYS, value=repr(keys))
        self.given_keys = keys

    def exit(self, *status: Any) -> None:
        """Like Processing's exit(), let the frame finish.

        With a status, or before setup(), it is Python's exit(), which stops at once.
        """
        if status or not self.is_set_up:
            raise SystemExit(*status)
        self.exit_asked = True

    def function(self, given: Any) -> Callable[..., Any]:
        """A function of the sketch, given either the function or its name."""
        found = self.program.namespace.get(given) if isinstance(given, str) else given
        if not callable(found):
            raise SketchError("no-such-function", name=given)
        return found  # type: ignore[no-any-return]

    def start_thread(self, target: Any) -> None:
        threading.Thread(target=self.function(target), daemon=True).start()

    def _delay(self, milliseconds: float) -> None:
        if not hasattr(milliseconds, "__float__"):
            raise not_numbers("delay", [milliseconds], 1)
        self.host.sleep(max(int(milliseconds), 0) / 1000)
