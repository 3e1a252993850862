"""The host that draws with py5: by the command buffer where it can, else by direct calls."""

import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jpype

from maze_generator.processing.api import drawing, table
from maze_generator.processing.api.pixel_access import PixelAccess
from maze_generator.processing.api.pixels import Loans
from maze_generator.processing.api.randomness import MULTIPLIER
from maze_generator.processing.api.stream import BATCH, COMMANDS, CommandBuffer
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.py5 import images, internals, objects, sizes
from maze_generator.processing.hosts.py5.binding import Binding
from maze_generator.processing.loading.source import Source

Function = Callable[..., Any]

_Renderer = jpype.JClass("mazegenerator.Renderer")
_UNTHROTTLED = 10_000  # frames a second
_FIELDS = {
    int: """width height pixelWidth pixelHeight windowX windowY rwidth rheight rmouseX
        rmouseY displayWidth displayHeight""".split(),
    float: ["ratioLeft", "ratioScale", "ratioTop"],
    bool: ["focused", "finished"],
}
_OUTLIVE_A_RUN = {"atexit", "jpype", "multiprocessing", "signal", "socket", "tkinter"}


class Py5Host:
    """`folder` is where the sketch loads and saves its files."""

    def __init__(self, folder: Path) -> None:
        self.sketch = internals.new_sketch(folder)
        self.applet = internals.java_of(self.sketch)
        self.has_lasting_state = False  # which only a new process would be rid of
        self._is_direct = False
        self._canvas_loans = Loans()
        signatures = " ".join(f"{name}:{form}" for name, form in COMMANDS)
        player = jpype.JClass("mazegenerator.Player")(self.applet, signatures)
        self._buffer = CommandBuffer(player, self._canvas_loans.give_back)
        self._size = 0, 0
        objects.flush = self.flush

    # What the engine needs.

    def provide(self, engine: Engine) -> None:
        self._engine, names = engine, engine.names
        self._binding = Binding(engine, self.sketch, self.flush, self.go_direct)
        direct = self._binding.functions
        self._canvas = images.Canvas(
            direct["get"], direct["set"], self._canvas_loans, self._buffer.flush
        )
        access = PixelAccess(self._canvas, self._canvas_loans, self._buffer.commands)
        fast = drawing.buffered(self._buffer, direct) | {"get": access.get, "set": access.set}
        fast |= engine.palette.listening_to(fast)
        fast |= engine.palette.functions | engine.random.functions()
        self._direct = {name: direct[name] for name in fast}

        names |= {name: direct[name] for name in direct.keys() - fast.keys() - {"filter"}}
        names |= self._finished(fast) | self._shared_with_python(dict(names)) | self._constants()
        self._twins, own = self._binding.py5_names()
        names |= own | {name: names[twin] for name, twin in self._twins.items()}
        names |= {name: self._then_read_color_mode(names[name]) for name in ("style", "color_mode")}
        names |= {
            name: sizes.checked(names[name], is_window=False)
            for name in ("create_graphics", "create_image")
        }
        engine.program.on_source = self._notice
        self.adopt(self.sketch)

    def variables(self) -> dict[str, Any]:
        applet, sketch = self.applet, self.sketch
        values = {name: kind(getattr(applet, name)) for kind in _FIELDS for name in _FIELDS[kind]}
        values |= {"np_pixels": sketch.np_pixels, "np_random": sketch.np_random}
        values |= {"is_running": self._engine.is_set_up, "is_ready": not self._engine.is_set_up}
        if self._is_direct:
            values["frameCount"] = int(applet.frameCount)  # a sketch may set `this.frameCount`
        return values

    def seed(self, seed: int) -> None:
        self.applet.randomSeed(seed)
        for sow in (self.sketch.random_seed, self.sketch.noise_seed, self.sketch.os_noise_seed):
            sow(seed)

    seconds = staticmethod(time.monotonic)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def set_frame_rate(self, fps: float) -> None:
        self.applet.frameRate(_UNTHROTTLED if self._engine.options.is_unthrottled else fps)

    def is_looping(self) -> bool:
        return bool(self.applet.isLooping())

    def flush(self) -> None:
        if images.LOANS.open or self._canvas_loans.open:
            images.LOANS.give_back()
            self._canvas_loans.give_back()
        self._buffer.flush()

    # What the run needs.

    def adopt(self, sketch: Any) -> None:
        """Run this sketch. A script may make its own, of a subclass of py5's."""
        engine = self._engine
        self.sketch, self.applet = sketch, internals.java_of(sketch)
        sketch.frame_rate = engine.set_frame_rate
        sketch.exit_sketch = lambda: setattr(engine, "exit_asked", True)
        for name in ("size", "window_resize"):
            setattr(sketch, name, sizes.checked(getattr(sketch, name), is_window=True))

    def open(self) -> None:
        """The renderer is there. PDF and its kin may refuse any call, so they get each at once."""
        renderer = self.applet.g
        if self._is_direct or not (isinstance(renderer, _Renderer) or renderer.isGL()):
            self.go_direct()
            return
        self._buffer.limit = BATCH
        if isinstance(renderer, _Renderer):
            renderer.setRepainting(not self._engine.options.full_redraw)
            self._canvas.renderer = renderer if renderer.pixelDensity == 1 else None

    def begin_frame(self) -> None:
        """The last may not be on the screen yet. After a resize, loaded pixels no longer fit."""
        self._buffer.expect_waiting()
        names, before = self._engine.names, self._size
        self._size = self.applet.g.pixelWidth, self.applet.g.pixelHeight
        if before not in (self._size, (0, 0)):
            if "pixels" in names:
                names["loadPixels"]()
            if self.sketch.np_pixels is not None:
                names["load_np_pixels"]()

    def go_direct(self) -> None:
        """For good: Java may now be reached behind our back, so Python keeps nothing for it."""
        if self._is_direct:
            return
        objects.before_any_change()
        self._is_direct = self.has_lasting_state = True
        self._buffer.limit, self._canvas.renderer = 0, None
        images.LOANS.may_borrow = False
        if isinstance(self.applet.g, _Renderer):
            self.applet.g.setRepainting(False)
        names = self._engine.names
        names |= self._finished(self._direct)
        names |= {name: names[twin] for name, twin in self._twins.items()}
        self.applet.randomSeed(self._engine.random.state ^ MULTIPLIER)
        PVector._chance = names["random"]

    def close_files(self) -> None:
        self._binding.files.flush_writers()

    # The names that are more than one call.

    def _finished(self, functions: dict[str, Any]) -> dict[str, Any]:
        """The buffered functions or the direct ones, as the sketch gets them."""
        functions = dict(functions)
        set_pixel, seed = functions.pop("set"), functions["randomSeed"]

        def randomSeed(number: int) -> None:
            seed(number)
            self.sketch.random_seed(int(number) % 2**64)

        return {
            **functions,
            **self._binding.blocks(self._binding.functions | functions),
            "__set_function__": {set: set_pixel}.get,
            "randomSeed": randomSeed,
        }

    def _shared_with_python(self, python: dict[str, Any]) -> dict[str, Any]:
        filter_canvas = self._binding.functions["filter"]

        def filter(*arguments: Any) -> Any:
            is_pythons = table.is_pythons_filter(arguments)
            return (python["filter"] if is_pythons else filter_canvas)(*arguments)

        def import_(name: str, *how: Any, **named: Any) -> Any:
            found = python["__import__"](name, *how, **named)
            is_java = isinstance(found, jpype.JPackage | jpype.JClass)
            self.has_lasting_state |= is_java or name.partition(".")[0] in _OUTLIVE_A_RUN
            return objects.imported(found) if self._engine.program.is_python2 else found

        return {"filter": filter, "__import__": import_}

    def _constants(self) -> dict[str, Any]:
        """The live variables that do not change."""
        return {
            **dict.fromkeys(("is_dead", "is_dead_from_error"), False),
            **{
                name: getattr(self.sketch, name)
                for name in ("java_platform", "java_version_name", "pargs")
            },
        }

    def _then_read_color_mode(self, function: Function) -> Function:
        def call(*arguments: Any) -> None:
            function(*arguments)
            g = self.applet.g
            tops = g.colorModeX, g.colorModeY, g.colorModeZ, g.colorModeA
            self._engine.palette.set_mode(g.getStyle().colorMode, *tops)

        return call

    def _notice(self, source: Source) -> None:
        if source.imports_py5:
            self.go_direct()
        # Asking Java this early would keep Processing from setting the window's scale on Windows.
        if re.search(r"\bdisplay_?[WwHh]", source.text) and not self.applet.displayWidth:
            screen = jpype.JClass("processing.awt.ShimAWT")
            self.applet.displayWidth = screen.getDisplayWidth()
            self.applet.displayHeight = screen.getDisplayHeight()
            self._engine.refresh()
