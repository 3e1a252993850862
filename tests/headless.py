"""Run a sketch in the test's own process, on the headless host."""

import pytest

from maze_generator.processing.diagnostics.explain import explain
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.inputs import Event
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_loaded = []


class Sketch:
    """A running sketch. `sketch["w"]` is its variable. `names` replace some of Processing's."""

    def __init__(self, path, knobs=None, seed=0, window=None, **names):
        unload()
        self.program, self.host, self.remarks = Program(path), HeadlessHost(), []
        _loaded.append(self.program)
        self.program.on_remark = lambda file, line, remark: self.remarks.append((line, remark))
        self.program.compile({name: str(value) for name, value in (knobs or {}).items()})
        self.engine = Engine(self.program, self.host, Options(seed=seed))
        if window:  # in the place of the size that the sketch asks for
            size = self.program.names["size"]
            names["size"] = lambda *own: size(*window)
        self.program.names |= names
        self.engine.load()
        self.engine.start(self.program.hooks())
        self.engine.settings()
        self.engine.setup()

    def __getitem__(self, name):
        return self.program.namespace[name]

    def tab(self, name):
        return self.program.names["__import__"](name)

    def draw(self, frames=1):
        for _ in range(frames):
            self.host.draw()
        return self

    def draw_until(self, condition, max_frames=10_000):
        """Draw until `condition()` is true, and return the seconds that passed on the clock."""
        began = self.host.elapsed
        for _ in range(max_frames):
            if condition():
                return self.host.elapsed - began
            self.host.draw()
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
        """A key is a character, or the name of a constant such as "UP"."""
        for key in keys:
            self.hold(key)
            self.release(key)

    def mouse(self, action, x, y, button="LEFT"):
        """`action` is "moved", "pressed", "dragged"..."""
        button = 0 if action == "moved" else self.program.names[button]
        self.host.send(Event(f"mouse_{action}", (round(x), round(y)), button))

    def click(self, x, y, button="LEFT"):
        for action in ("moved", "pressed", "released"):
            self.mouse(action, x, y, button)

    def _send_key(self, hook, key):
        if len(key) == 1:
            self.host.send(Event(hook, key=key, key_code=ord(key.upper())))
        else:
            self.host.send(Event(hook, key="\uffff", key_code=self.program.names[key]))


def play(path, knobs=None, **names):
    """The sketch after its first frame. An exception gets the `explanation` that a user reads."""
    try:
        return Sketch(path, knobs, **names).draw()
    except Exception as error:
        error.explanation = explain(error, _loaded[-1])
        raise


def refusal(path, knobs):
    """The one line with which a sketch exits, rather than start with these knobs."""
    with pytest.raises(SystemExit) as ending:
        Sketch(path, knobs)
    (line,) = ending.value.code.splitlines()
    return line


def unload():
    """A sketch's tabs, and its __main__, must not outlive its test."""
    while _loaded:
        _loaded.pop().unload()
