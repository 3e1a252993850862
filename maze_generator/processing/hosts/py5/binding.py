"""Processing's functions as direct calls of Java."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

import jpype

from maze_generator.messages import say
from maze_generator.processing.api import table
from maze_generator.processing.api.colors import signed
from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import images, internals, libraries, sizes
from maze_generator.processing.hosts.py5.files import Files
from maze_generator.processing.hosts.py5.noise import noise_of
from maze_generator.processing.hosts.py5.objects import adapt, after, late_bound, wrapper_class

Function = Callable[..., Any]


class Binding:
    """`functions` holds them by name. Those that use the canvas call `flush` first.

    `go_direct` is called when the sketch gets direct access to the renderer, as with `g` or `this`.
    """

    def __init__(
        self, engine: Engine, sketch: Any, flush: Callable[[], None], go_direct: Callable[[], None]
    ) -> None:
        self._engine, self._sketch, self._flush, self._go_direct = engine, sketch, flush, go_direct
        self._has_refused_smooth = False
        self._applet = applet = internals.java_of(sketch)
        self.functions: dict[str, Any] = {
            **{name: _drawing(flush, getattr(applet, name)) for name in table.DRAWING},
            **{name: _paint(flush, getattr(applet, name)) for name in table.PAINTS},
            **{name: adapt(applet, name, flush) for name in table.ON_THE_CANVAS},
            **{name: self._with_a_renderer(name, flush) for name in table.WITH_A_RENDERER},
            **{name: adapt(applet, name) for name in table.ELSEWHERE},
        }
        for package, classes in table.CLASSES.items():
            self.functions |= {name: _java_class(f"{package}.{name}") for name in classes}
        for more in (self._text, self._random, self._window, self._pixels, self._raw):
            self.functions |= more()
        self.files = Files(engine, sketch, self.functions)
        self.functions |= self.files.functions()

    def unflushed(self) -> dict[str, Any]:
        """Faster versions of the common functions, for a sketch that no longer uses the buffer."""
        applet = self._applet
        return {
            **{name: getattr(applet, name) for name in table.DRAWING},
            **{name: _paint(None, getattr(applet, name)) for name in table.PAINTS},
            **{name: self._with_a_renderer(name, None) for name in table.WITH_A_RENDERER},
        }

    @cached_property
    def _spare_renderer(self) -> Any:
        """A 1 × 1 renderer for the calls that need one before the window opens."""
        graphics = jpype.JClass("processing.awt.PGraphicsJava2D")()
        graphics.setParent(self._applet)
        graphics.setSize(1, 1)
        graphics.beginDraw()
        return graphics

    def _with_a_renderer(self, name: str, flush: Callable[[], None] | None) -> Function:
        applet = self._applet
        function = adapt(applet, name, None if name in table.ONLY_ARITHMETIC else flush)
        is_open = False

        def call(*arguments: Any) -> Any:
            nonlocal is_open
            if is_open or (is_open := applet.g is not None):
                return function(*arguments)
            applet.g = self._spare_renderer
            try:
                return function(*arguments)
            finally:
                applet.g = None

        return call

    def _text(self) -> dict[str, Any]:
        on_one = {name: self.functions[name] for name in ("nf", "nfc", "nfp", "nfs", "trim")}
        return {name: _also_on_lists(function) for name, function in on_one.items()}

    def _random(self) -> dict[str, Any]:
        java_random = self._applet.random
        java_gaussian = self.functions["randomGaussian"]

        def random(*bounds: float) -> float:
            return float(java_random(*bounds or (1,)))

        def randomGaussian(mean: float = 0.0, deviation: float = 1.0, /) -> Any:
            return mean + deviation * java_gaussian()

        return {"random": random, "randomGaussian": randomGaussian, "noise": noise_of(self._sketch)}

    def _window(self) -> dict[str, Any]:
        applet, direct = self._applet, self.functions
        direct_smooth = direct["smooth"]

        def shaping(name: str) -> Function:
            function = direct[name]

            def call(*arguments: Any) -> None:
                if self._engine.names["FX2D"] in arguments:
                    raise SketchError("no-fx2d")
                self._flush()
                try:
                    function(*arguments)
                except jpype.JClass("java.lang.IllegalStateException"):
                    raise SketchError("window-call-misplaced", name=name) from None
                self._engine.refresh()

            return call

        surface = late_bound(direct["PSurface"]._class, applet.getSurface)
        resize = sizes.checked(direct["windowResize"], is_window=True)
        frame = late_bound(direct["PSurface"]._class, applet.getSurface, given_as=self._awt_frame)
        vars(surface)["setSize"] = vars(frame)["setSize"] = resize
        return {
            "size": sizes.checked(shaping("size"), is_window=True),
            "fullScreen": shaping("fullScreen"),
            "pixelDensity": shaping("pixelDensity"),
            "smooth": lambda *level: self._smooth("smooth", direct_smooth, *level),
            "noSmooth": lambda: self._smooth("noSmooth", direct_smooth, 0),
            "windowResize": resize,
            "createGraphics": sizes.checked(direct["createGraphics"], is_window=False),
            "createImage": sizes.checked(direct["createImage"], is_window=False),
            "surface": surface,
            "frame": frame,
        }

    def _smooth(self, name: str, in_java: Function, *level: Any) -> None:
        """Change the smoothing. Only the default renderer can, once the window is open."""
        canvas = self._applet.g
        if canvas is None or isinstance(canvas, jpype.JClass("mazegenerator.Renderer")):
            self._flush()
            in_java(*level)
        elif (level or (1,)) != (self._applet.sketchSmooth(),) and not self._has_refused_smooth:
            self._has_refused_smooth, caller = True, sys._getframe(2)
            remark = say("window-call-misplaced", name=name)
            self._engine.program.on_remark(caller.f_code.co_filename, caller.f_lineno, remark)

    def _awt_frame(self) -> Any:
        """The AWT frame, as a dialog's parent. An OpenGL window has none, so it gives null."""
        surface = self._applet.getSurface()
        has_one = isinstance(surface, jpype.JClass("processing.awt.PSurfaceAWT"))
        return jpype.JObject(surface.getNative().getFrame() if has_one else None, "java.awt.Frame")

    def _pixels(self) -> dict[str, Any]:
        names, load = self._engine.names, self.functions["loadPixels"]
        set_pixel = self.functions["set"]

        def loadPixels() -> None:
            load()
            names["pixels"] = images.pixels_of(self._applet)

        def load_np_pixels() -> None:
            self._flush()
            self._sketch.load_np_pixels()
            names["np_pixels"] = self._sketch.np_pixels

        def set_either(*arguments: Any) -> Any:
            return set_pixel(*arguments) if len(arguments) > 1 else set(*arguments)

        return {
            "set": set_either,
            "loadPixels": loadPixels,
            "load_pixels": loadPixels,
            "load_np_pixels": load_np_pixels,
            "image": self._or_py5("image"),
            "shape": self._or_py5("shape"),
        }

    def _or_py5(self, name: str) -> Function:
        """Fall back on py5's function, which also draws objects such as Pillow's images."""
        ours, theirs = self.functions[name], getattr(self._sketch, name)

        def call(*arguments: Any) -> None:
            try:
                ours(*arguments)
            except TypeError:
                theirs(*arguments)

        return call

    def _raw(self) -> dict[str, Any]:
        """The names whose use turns the command buffer off.

        They give direct access to the renderer, or start a recorder, which may refuse any call.
        """
        applet, sketch, raw = self._applet, self._sketch, partial(after, self._go_direct)
        canvas = late_bound(self.functions["PGraphics"]._class, raw(lambda: applet.g))

        def add_library(name: str) -> None:
            self._engine.names.update(libraries.load(name, self._engine.program.path.parent))

        return {
            "this": late_bound(jpype.JClass("py5.core.Sketch"), raw(lambda: applet)),
            "g": canvas,
            "getGraphics": lambda: canvas,
            "add_library": raw(add_library),
            "get_current_sketch": raw(lambda: sketch),
            **{name: raw(self.functions[name]) for name in ("beginRecord", "beginRaw")},
            **{
                name: raw(getattr(sketch, name))
                for name in ("begin_record", "begin_raw", "get_graphics")
            },
        }


def _java_class(name: str) -> Any:
    return wrapper_class(jpype.JClass(name, initialize=False))


def _drawing(flush: Callable[[], None], method: Function) -> Function:
    def call(*arguments: Any) -> None:
        flush()
        method(*arguments)

    return call


def _paint(flush: Callable[[], None] | None, method: Function) -> Function:
    def call(*color: Any) -> None:
        if flush:
            flush()
        if 0 < len(color) < 3:
            method(signed(color[0]), *color[1:])
        else:
            method(*color)

    return call


def _also_on_lists(function: Function) -> Function:
    def call(value: Any, *how: Any) -> Any:
        if isinstance(value, list | tuple):
            return [function(each, *how) for each in value]
        return function(value, *how)

    return call
