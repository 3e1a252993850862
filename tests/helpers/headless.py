"""Run a sketch in the test's own process, on the headless host."""

import pytest

from maze_generator.processing.api.constants import NAMES as CONSTANTS
from maze_generator.processing.diagnostics.explain import explain
from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.inputs import Event
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_loaded = []
_running = []


class Sketch:
    """A running sketch. `sketch["w"]` is its variable. `names` replace some of Processing's."""

    def __init__(self, path, knobs=None, seed=0, window=None, inspect=False, call="", **names):
        knobs = {name: str(value) for name, value in (knobs or {}).items()}
        self._recipe = path, window, names
        self.controls = Controls(self, Options(knobs, seed, inspect=inspect, call=call))
        self.restart(self.controls.options)

    def restart(self, options):
        unload()
        path, window, names = self._recipe
        self.program, self.host, self.remarks = Program(path, options.call), HeadlessHost(), []
        _loaded.append(self.program)
        self.program.on_remark = lambda file, line, remark: self.remarks.append((line, remark))
        self.program.compile(options.knobs)
        self.engine = Engine(self.program, self.host, options)
        if window:  # in the place of the size that the sketch asks for
            size = self.program.names["size"]
            names["size"] = lambda *own: size(*window)
        self.program.names |= names
        self.controls.attach(self.engine)
        self.engine.load()
        self.engine.start()
        _running.append(self.engine)
        self.controls.find_keys()
        self.look()

    def look(self):
        self.controls.note(Picture(1, 1, bytes(4)))

    def update(self):
        self.draw(self.engine.steps_asked)

    def at_the_limit(self):
        pass

    @property
    def scene(self):
        """What the panel shows."""
        return self.controls.playback.scenes.at(self.controls.playback.step)

    def __getitem__(self, name):
        return self.program.namespace[name]

    def tab(self, name):
        return self.program.names["__import__"](name)

    def draw(self, frames=1):
        for _ in range(frames):
            if self.host.draw():
                self.look()
        return self

    def draw_until(self, condition, max_frames=10_000):
        """Draw until `condition()` is true, and return the seconds that passed on the clock."""
        began = self.host.elapsed
        for _ in range(max_frames):
            if condition():
                return self.host.elapsed - began
            self.draw()
        raise AssertionError(f"the condition is still false after {max_frames} frames")

    def draw_until_no_loop(self):
        self.draw_until(lambda: not self.host.is_looping())
        return self

    def stop(self):
        """What closing the window does."""
        self.engine.call_last_hooks()

    def hold(self, key):
        self._send_key("key_pressed", key)

    def release(self, key):
        self._send_key("key_released", key)

    def key(self, *keys):
        """A key is a character, or the name of a constant such as "UP", or "F8"."""
        for key in keys:
            self.hold(key)
            self.release(key)

    def mouse(self, action, x, y, button="LEFT"):
        """`action` is "moved", "pressed", "dragged"..."""
        button = 0 if action == "moved" else CONSTANTS[button]
        self.host.send(Event(f"mouse_{action}", (round(x), round(y)), button))

    def click(self, x, y, button="LEFT"):
        for action in ("moved", "pressed", "released"):
            self.mouse(action, x, y, button)

    def _send_key(self, hook, key):
        if len(key) == 1:
            event = Event(hook, key=key, key_code=ord(key.upper()))
        else:
            code = 111 + int(key[1:]) if key[1:].isdigit() else CONSTANTS[key]
            event = Event(hook, key="\uffff", key_code=code)
        if not self.controls.takes(event):
            self.host.send(event)


def play(path, knobs=None, **names):
    """The sketch after its first frame. An exception gets the `explanation` that a user reads."""
    try:
        return Sketch(path, knobs, **names).draw()
    except Exception as error:
        error.explanation = explain(error, _loaded[-1])
        raise


def refusal(path, knobs):
    """The one line with which a sketch fails, rather than start with these knobs."""
    with pytest.raises((SketchError, ValueError, OSError)) as failure:
        Sketch(path, knobs)
    (line,) = str(failure.value).splitlines()
    return line


def unload():
    """A sketch's threads, its tabs and its __main__ must not outlive its test."""
    while _running:
        _running.pop().call_last_hooks()
    while _loaded:
        _loaded.pop().unload()
