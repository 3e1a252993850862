"""The host that draws with py5: by the command buffer where it can, else by direct calls."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jpype

from maze_generator.processing.api import drawing, plain_colors
from maze_generator.processing.api.colors import COLORS
from maze_generator.processing.api.command_buffer import BATCH, SIGNATURES, CommandBuffer
from maze_generator.processing.api.pixel_access import PixelAccess
from maze_generator.processing.api.pixels import Loans
from maze_generator.processing.api.randomness import MULTIPLIER
from maze_generator.processing.engine import Engine
from maze_generator.processing.host import UNTHROTTLED
from maze_generator.processing.hosts.py5 import images, internals, sizes
from maze_generator.processing.hosts.py5.binding import Binding
from maze_generator.processing.hosts.py5.names import Names
from maze_generator.processing.hosts.py5.sprites import Sprites
from maze_generator.processing.loading.source import Source

_Renderer = jpype.JClass("mazegenerator.Renderer")
_FIELDS = {  # those that Sketch.changes() watches
    **dict.fromkeys("width height pixelWidth pixelHeight displayWidth displayHeight".split(), int),
    **dict.fromkeys("windowX windowY rwidth rheight rmouseX rmouseY".split(), int),
    **dict.fromkeys(("ratioLeft", "ratioScale", "ratioTop"), float),
    **dict.fromkeys(("focused", "finished"), bool),
}
_FIXED = "is_dead is_dead_from_error java_platform java_version_name pargs".split()


class Py5Host:
    """Implements `Host` on py5. `folder` is where the sketch loads and saves its files."""

    def __init__(self, folder: Path) -> None:
        self.sketch = internals.new_sketch(folder)
        self.applet = internals.java_of(self.sketch)
        self._is_direct = self._had_provisional_canvas = False
        self._canvas_loans = Loans()
        player = jpype.JClass("mazegenerator.Player")(self.applet, SIGNATURES)
        self._buffer = CommandBuffer(player, self._canvas_loans.give_back)
        self._size = 0, 0
        self._reported: tuple[object, ...] = ()
        self._sprites = Sprites(player, self._buffer)
        images.flush, images.on_lending = self.flush, self._sprites.exclude

    # What the engine needs.

    def provide(self, engine: Engine) -> None:
        self._engine = engine
        self._binding = Binding(engine, self.sketch, self.flush, self.go_direct)
        direct = self._binding.functions
        self._canvas = images.Canvas(
            direct["get"], direct["set"], self._canvas_loans, self._buffer.flush
        )
        access = PixelAccess(self._canvas, self._canvas_loans, self._buffer.commands)
        fast = drawing.buffered(self._buffer, direct) | {"get": access.get, "set": access.set}
        fast["image"] = self._sprites.function(direct["PImage"], direct["image"])
        fast |= engine.palette.listening_to(fast)
        fast |= engine.palette.functions | engine.random.functions()
        self._names = Names(engine, self.sketch, direct, fast, self.flush)
        engine.names |= {name: getattr(self.sketch, name) for name in _FIXED}
        engine.program.on_source = self._inspect_source
        self.adopt(self.sketch)

    @contextmanager
    def provisional_canvas(self) -> Iterator[None]:
        self._had_provisional_canvas = True
        self.applet.beginProvisional()
        try:
            yield
        finally:
            self.applet.endProvisional()

    def open(self) -> None:
        if self._had_provisional_canvas:
            self.applet.takeOverProvisional()
        renderer = self.applet.g
        if self._is_direct or not (isinstance(renderer, _Renderer) or renderer.isGL()):
            self.go_direct()  # PDF and SVG may refuse any call, and an error must keep its line
        else:
            self._buffer.limit = BATCH
            if isinstance(renderer, _Renderer):
                renderer.setRepainting(not self._engine.options.full_redraw)
                self._canvas.renderer = renderer if renderer.pixelDensity == 1 else None
        self.begin_frame()

    def variables(self) -> dict[str, Any]:
        values = {"np_pixels": self.sketch.np_pixels, "np_random": self.sketch.np_random}
        is_set_up = self._engine.is_set_up
        if (now := (self.applet.changes(), is_set_up)) != self._reported:
            self._reported = now
            values |= {name: kind(getattr(self.applet, name)) for name, kind in _FIELDS.items()}
            values |= {"is_running": is_set_up, "is_ready": not is_set_up}
        if self._is_direct:
            values["frameCount"] = int(self.applet.frameCount)  # a sketch may set it, by `this`
        return values

    def seed(self, seed: int) -> None:
        self.applet.randomSeed(seed)
        for set_seed in (
            self.sketch.random_seed,
            self.sketch.noise_seed,
            self.sketch.os_noise_seed,
        ):
            set_seed(seed)

    seconds = staticmethod(time.monotonic)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def set_frame_rate(self, fps: float) -> None:
        if self._engine.options.is_unthrottled:
            fps = UNTHROTTLED
        self.applet.pace(float(fps))

    def is_looping(self) -> bool:
        return bool(self.applet.isLooping())

    def flush(self) -> None:
        if images.LOANS.open or self._canvas_loans.open:
            images.LOANS.give_back()
            self._canvas_loans.give_back()
        self._buffer.flush()

    # What the run needs.

    @property
    def has_lasting_state(self) -> bool:
        """Whether the sketch may have changed state that only a new process can reset."""
        return self._is_direct or self._names.has_lasting_import

    def adopt(self, sketch: Any) -> None:
        """Use this py5 sketch from now on. A script may create its own, from a subclass."""
        engine = self._engine
        self.sketch, self.applet = sketch, internals.java_of(sketch)
        self._reported = ()
        sketch.frame_rate = engine.set_frame_rate
        sketch.exit_sketch = lambda: setattr(engine, "exit_asked", True)
        for name in ("size", "window_resize"):
            setattr(sketch, name, sizes.checked(getattr(sketch, name), is_window=True))

    def begin_frame(self) -> None:
        """Prepare a frame. After a resize, `pixels` is reloaded, so that it fits the canvas."""
        self._sprites.begin_frame()
        self._buffer.expect_waiting()
        names, before, canvas = self._engine.names, self._size, self.applet.g
        self._size = canvas.pixelWidth, canvas.pixelHeight
        if before not in (self._size, (0, 0)):
            if "pixels" in names:
                names["loadPixels"]()
            if self.sketch.np_pixels is not None:
                names["load_np_pixels"]()

    def go_direct(self) -> None:
        """Turn the command buffer off for good, since the sketch can now reach Java without it."""
        if self._is_direct:
            return
        images.before_any_change()
        self._is_direct = True
        self._buffer.limit, self._canvas.renderer = 0, None
        images.LOANS.may_borrow = False
        if isinstance(self.applet.g, _Renderer):
            self.applet.g.setRepainting(False)
        self._names.use_direct(self._binding.unflushed())
        self._engine.dialect.install_names()
        self.applet.randomSeed(self._engine.random.state ^ MULTIPLIER)

    def close_files(self) -> None:
        self._binding.files.flush_writers()

    def _inspect_source(self, source: Source) -> None:
        program = self._engine.program
        # The panel shows a `Color` as one, and the text of --call may hold any number.
        needs_colors = self._engine.options.inspect or program.call
        COLORS.are_plain = not needs_colors and plain_colors.are_allowed(program.trees)
        if source.imports_py5:
            self.go_direct()
        # Only if needed: on Windows, asking this early stops Processing from scaling the window.
        if re.search(r"\bdisplay_?[WwHh]", source.text) and not self.applet.displayWidth:
            screen = jpype.JClass("processing.awt.ShimAWT")
            self.applet.displayWidth = screen.getDisplayWidth()
            self.applet.displayHeight = screen.getDisplayHeight()
            self._engine.refresh()
