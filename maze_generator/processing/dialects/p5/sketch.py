"""How a p5 sketch starts and runs: `run()`, its hooks, its canvas and its frames."""

import inspect
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import MISSING, not_numbers
from maze_generator.processing.dialects import unsupported
from maze_generator.processing.dialects.module import ModuleDialect, live_objects
from maze_generator.processing.dialects.p5 import images, maths, shapes
from maze_generator.processing.dialects.p5.angles import Angles
from maze_generator.processing.dialects.p5.controls import Controls
from maze_generator.processing.dialects.p5.pen import Pen
from maze_generator.processing.dialects.p5.text import Text
from maze_generator.processing.errors import SketchError
from maze_generator.processing.inputs import Inputs
from maze_generator.processing.loading import hooks
from maze_generator.processing.loading.hooks import BEFORE_WINDOW, Hook, snake_case
from maze_generator.processing.loading.program import Program

_BROWSER = {"windowWidth": 800, "windowHeight": 600}  # a made-up size for the browser
_HOOKS = {"setup", "draw", "window_resized", *hooks.HANDLERS}  # in p5, `stop()` is no hook


class P5Dialect(ModuleDialect):
    def __init__(self, program: Program, inputs: Inputs) -> None:
        super().__init__(program)
        plain, angles = self.plain, Angles()
        self._pen = pen = Pen(plain)
        self._text, self._controls = Text(plain, pen), Controls(program, plain, inputs)
        self._given: dict[str, Any] | None = None  # the hooks passed to run(), once it is called
        self._has_canvas = False
        self._last_frame = self._delta = 0  # in milliseconds
        table = self._functions() | _BROWSER | live_objects(self.names) | self._controls.names()
        table |= pen.names() | self._text.names() | angles.names(plain) | maths.names(plain)
        table |= shapes.names(plain, pen, angles) | images.names(plain, self.names, pen)
        for method in filter(inspect.ismethod, table.values()):
            method.__func__.__qualname__ = method.__name__  # an error must not name our classes
        self.table |= _in_both_spellings(table)
        self._own_rate = {"frameRate": table["frameRate"]}
        program.pick_hooks = self._pick_hooks

    def refresh(self) -> None:
        live = self._controls.variables() | self._own_rate | {"deltaTime": self._delta}
        self.names |= _in_both_spellings(live)

    def wrap_hooks(self, found: dict[str, Hook]) -> dict[str, Hook]:
        preload = (self._given or {}).get("preload") or self.program.namespace.get("preload")
        found = self._controls.wrap_hooks(super().wrap_hooks(found))
        found["settings"] = _in_sequence(preload, found.get("settings"))
        first = BEFORE_WINDOW if BEFORE_WINDOW in found else "setup"
        found[first] = _in_sequence(self._open, found.get(first))
        if "draw" in found:
            found["draw"] = _in_sequence(self._begin_frame, found["draw"])
        return found

    def _pick_hooks(self, namespace: dict[str, Any]) -> dict[str, Any]:
        for handler in unsupported.HANDLERS:
            for name in (handler, snake_case(handler)):
                if code := getattr(namespace.get(name), "__code__", None):
                    place = code.co_filename, code.co_firstlineno
                    raise SketchError("p5-unsupported", place=place, name=name)
        found = namespace | (self._given or {})
        picked = {name: found[name] for name in found if hooks.SPELLINGS.get(name) in _HOOKS}
        if self._given is not None and not picked:
            raise SketchError("nothing-to-run")
        return picked

    def _open(self) -> None:
        self._pen.clear()
        self._text.use_font()

    def _begin_frame(self) -> None:
        before, self._last_frame = self._last_frame, self.plain["millis"]()
        self._delta = self._last_frame - before
        self.refresh()

    # What sketches call.

    def _functions(self) -> dict[str, Any]:
        plain = self.plain

        def run(
            setup: Any = None, draw: Any = None, preload: Any = None, *, frame_rate: Any = None,
            sketch_setup: Any = None, sketch_draw: Any = None,
        ) -> None:  # fmt: skip
            """Note the hooks: the sketch starts once its top level has run.

            `sketch_setup` and `sketch_draw` are the names used by the p5 package of PyPI.
            """
            if isinstance(setup, int | float):  # the Raspberry Pi's takes the rate first
                setup, frame_rate = None, setup
            given = {"setup": setup, "draw": draw, "preload": preload}
            given |= {"setup": sketch_setup} if sketch_setup else {}
            given |= {"draw": sketch_draw} if sketch_draw else {}
            self._given = {name: hook for name, hook in given.items() if hook is not None}
            for name, hook in self._given.items():
                if not callable(hook):
                    raise SketchError("run-takes-functions", name=name)
            if frame_rate is not None:
                plain["frame_rate"](frame_rate)

        def createCanvas(*size: Any) -> None:
            if len(size) != 2 or not all(hasattr(each, "__float__") for each in size):
                raise not_numbers("createCanvas", size, 2)
            plain["size"](*map(int, size))
            if self._has_canvas:  # the sketch calls setup() to start again
                self._pen.clear()
            self._has_canvas = True

        def frameRate(goal: Any = MISSING, /) -> Any:
            return plain["get_frame_rate"]() if goal is MISSING else plain["frame_rate"](goal)

        return {
            **dict.fromkeys(("run", "show"), run),
            **dict.fromkeys(("createCanvas", "size"), createCanvas),
            **dict.fromkeys(("frameRate", "setFrameRate", "getFrameRate"), frameRate),
            "stop": plain["noLoop"],
            "update_variables": lambda: None,  # ours are always up to date
        }


def _in_both_spellings(names: dict[str, Any]) -> dict[str, Any]:
    return names | {snake_case(name): names[name] for name in names if name[0].islower()}


def _in_sequence(*steps: Callable[[], object] | None) -> Hook:
    def hook() -> None:
        for step in filter(callable, steps):
            step()

    return hook
