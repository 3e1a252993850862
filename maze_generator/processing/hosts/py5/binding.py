"""Bind Processing's names, and py5's, to a py5 sketch. Importing this module starts Java."""

import atexit
import threading
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import jpype
import numpy as np
import py5
import py5_tools.reference

from maze_generator.processing.api import plain, table
from maze_generator.processing.api.colors import Pixels, signed
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5 import libraries, objects
from maze_generator.processing.hosts.py5.live import Live
from maze_generator.processing.hosts.py5.objects import Block, adapt, late, to_python, wrapper_class
from maze_generator.processing.loading.hooks import snake_case
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import Source

Function = Callable[..., Any]

_PApplet = jpype.JClass("processing.core.PApplet")
_ShimAWT = jpype.JClass("processing.awt.ShimAWT")
# py5's functions whose results are py5's own objects, with py5's ways.
_PY5_KEEPS = ("create", "load", "request", "get", "save", "begin", "sketch", "parse", "colorMode")


class Api:
    """Fills a program's names. `files` is the folder in which the sketch loads and saves."""

    def __init__(self, program: Program, sketch: Any, files: Path) -> None:
        self._program = program
        self._sketch = sketch
        self._applet = applet = sketch._instance
        self.names = names = program.names
        # The functions that use the canvas, its style or its matrix.
        self.canvas_names = {*table.DRAWING, *table.PAINTS, *table.ON_THE_CANVAS}
        self.canvas_names |= {"beginClosedShape", "__set_pixel__", *table.MEASURE_TEXT}
        # Called when the sketch gets a way to draw without those functions.
        self.on_raw_access: Callable[[], None] = lambda: None

        folder = _PApplet.class_.getDeclaredField("sketchPath")
        folder.setAccessible(True)
        folder.set(applet, jpype.JString(str(files)))  # files load before the window opens, too

        python = dict(names)
        names |= _constants()
        names |= {name: getattr(applet, name) for name in table.DRAWING}
        names |= {name: _paint(getattr(applet, name)) for name in table.PAINTS}
        names |= {name: adapt(applet, name) for name in table.ON_THE_CANVAS + table.ELSEWHERE}
        names |= {name: self._with_a_renderer(name) for name in table.WITH_A_RENDERER}
        for package, classes in table.CLASSES.items():
            names |= {name: _java_class(f"{package}.{name}") for name in classes}
        plain.provide(program)
        if program.is_python2:
            names["__import__"] = lambda *how, **named: objects.imported(
                python["__import__"](*how, **named)
            )
        self._share_with_python(python)
        self._bind_blocks()
        self._bind_chance()
        self._bind_window()
        self._bind_files()
        self._bind_callbacks()
        self._bind_py5()
        self.live = Live(sketch, names)
        program.on_source = self._notice

    def _notice(self, source: Source) -> None:
        self.live.follow(source.words)
        if source.imports_py5:
            self.on_raw_access()

    @cached_property
    def _spare_renderer(self) -> Any:
        """Lent to the calls that need one before the window opens."""
        graphics = jpype.JClass("processing.awt.PGraphicsJava2D")()
        graphics.setParent(self._applet)
        graphics.setSize(1, 1)
        graphics.beginDraw()
        return graphics

    def _with_a_renderer(self, name: str) -> Function:
        applet, function = self._applet, adapt(self._applet, name)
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

    def _share_with_python(self, python: dict[str, Any]) -> None:
        """Where Python has the same name, the arguments tell which one is meant."""
        names = self.names
        filter_canvas = names["filter"]

        def filter(*arguments: Any) -> Any:
            is_python = len(arguments) == 2 and (arguments[0] is None or callable(arguments[0]))
            return (python["filter"] if is_python else filter_canvas)(*arguments)

        def set_either(*arguments: Any) -> Any:
            return names["__set_pixel__"](*arguments) if len(arguments) > 1 else set(*arguments)

        names |= {"__set_pixel__": names["set"], "set": set, "filter": filter}
        names["__set_function__"] = lambda own: set_either if own is set else own
        self.canvas_names.remove("set")
        for name in ("nf", "nfc", "nfp", "nfs", "trim"):
            names[name] = _also_on_lists(names[name])

    def _bind_blocks(self) -> None:
        """A block must end through the sketch's names, in which the repaint may be listening."""
        names = self.names

        def block(begin: Function, end: str, *how: int) -> Function:
            ready = Block(lambda: names[end](*how))

            def call(*arguments: Any) -> Block:
                begin(*arguments)
                return ready

            return call

        for name in (
            "beginCamera",
            "beginContour",
            "beginShape",
            "push",
            "pushMatrix",
            "pushStyle",
        ):
            names[name] = block(getattr(self._applet, name), table.BLOCKS[name])
        names["beginClosedShape"] = block(self._applet.beginShape, "endShape", names["CLOSE"])

    def _bind_chance(self) -> None:
        sketch, java_random, java_noise = self._sketch, self._applet.random, self._applet.noise
        seed_java = self.names["randomSeed"]

        def random(*bounds: float) -> float:
            return float(java_random(*bounds or (1,)))

        def noise(*point: Any) -> Any:
            if point and isinstance(point[0], np.ndarray):
                return sketch.noise(*point)
            return float(java_noise(*point))

        def randomSeed(seed: int) -> None:
            seed_java(seed)
            sketch.random_seed(int(seed) % 2**64)

        self.names |= {"random": random, "noise": noise, "randomSeed": randomSeed}
        PVector._chance = random

    def _bind_window(self) -> None:
        applet, names = self._applet, self.names

        def raw(fetch: Function) -> Any:
            self.on_raw_access()
            return fetch()

        def before_the_window(name: str) -> Function:
            function = names[name]

            def call(*arguments: Any) -> None:
                if names["FX2D"] in arguments:
                    raise SketchError("no-fx2d")
                try:
                    function(*arguments)
                except jpype.JClass("java.lang.IllegalStateException"):
                    raise SketchError("window-call-misplaced", name=name) from None

            return call

        def exit(*status: Any) -> None:
            if status or applet.g is None:
                raise SystemExit(*status)
            self._sketch.exit_sketch()

        def loadPixels() -> None:
            applet.loadPixels()
            names["pixels"] = Pixels(applet.pixels)

        def load_np_pixels() -> None:
            self._sketch.load_np_pixels()
            names["np_pixels"] = self._sketch.np_pixels

        names |= {name: before_the_window(name) for name in ("size", "fullScreen", "pixelDensity")}
        names["this"] = late(type(applet), partial(raw, lambda: applet))
        names["g"] = late(names["PGraphics"]._class, partial(raw, lambda: applet.g))
        names["surface"] = names["frame"] = late(names["PSurface"]._class, applet.getSurface)
        names["getGraphics"] = lambda: names["g"]
        names["get_graphics"] = partial(raw, self._sketch.get_graphics)
        names["get_current_sketch"] = partial(raw, lambda: self._sketch)
        names |= {"exit": exit, "loadPixels": loadPixels, "load_pixels": loadPixels}
        names |= {"exit_sketch": exit, "load_np_pixels": load_np_pixels}
        names["frame_rate"] = lambda fps: self._sketch.frame_rate(fps)
        self.canvas_names |= {"load_pixels", "load_np_pixels"}

    def _bind_files(self) -> None:
        names = self.names
        save_bytes, create_writer = names["saveBytes"], names["createWriter"]

        def saveBytes(target: Any, data: Any) -> None:
            values = data.encode() if isinstance(data, str) else bytes(each % 256 for each in data)
            save_bytes(target, values)

        def loadImage(name: Any, *extension: str) -> Any:
            # PApplet's own asks the window, which is not there yet at the top of a sketch.
            return adapt(_ShimAWT, "loadImage")(self._applet, name, *extension)

        def createWriter(target: Any) -> Any:
            writer = create_writer(target)
            atexit.register(writer.flush)  # for the many sketches that never close it
            return writer

        def add_library(name: str) -> None:
            self.on_raw_access()
            names.update(libraries.load(name, self._program.path.parent))

        names |= {"saveBytes": saveBytes, "loadImage": loadImage, "createWriter": createWriter}
        names["add_library"] = add_library

    def _bind_callbacks(self) -> None:
        """These take one of the sketch's functions, or its name."""

        def function(given: Any) -> Function:
            found = self._program.namespace.get(given) if isinstance(given, str) else given
            if not callable(found):
                raise SketchError("no-such-function", name=given)
            return found  # type: ignore[no-any-return]

        def thread(target: Any) -> None:
            threading.Thread(target=function(target), daemon=True).start()

        def dialog(ask: Function) -> Function:
            def call(prompt: str, callback: Any, start: object = None) -> None:
                answer = function(callback)

                def chosen(path: Path | None) -> None:
                    file = path and to_python(jpype.JClass("java.io.File")(str(path)))
                    thread(lambda: answer(file))

                ask(prompt, chosen, start and str(start))

            return call

        self.names |= {"thread": thread, "method": lambda name: function(name)()}
        for name in ("selectInput", "selectOutput", "selectFolder"):
            self.names[name] = dialog(getattr(self._sketch, snake_case(name)))

    def _bind_py5(self) -> None:
        """py5's spelling is Processing's function where the two agree, else py5's own."""
        names = self.names
        ours = {snake_case(name): name for name in names if name[0].islower()}
        harmless = {*table.PY5_ELSEWHERE, *map(snake_case, table.ELSEWHERE + table.WITH_A_RENDERER)}
        for name in set(py5_tools.reference.PY5_ALL_STR) - names.keys() - {"pixels", "run_sketch"}:
            twin = ours.get(name)
            if twin and not twin.startswith(_PY5_KEEPS):
                names[name] = names[twin]
                uses_canvas = twin in self.canvas_names
            else:
                names[name] = getattr(py5, name)
                is_function = callable(names[name]) and not isinstance(names[name], type)
                uses_canvas = is_function and name not in harmless
            if uses_canvas:
                self.canvas_names.add(name)
        names["run_sketch"] = lambda *arguments, **named: None  # the command runs it in any case
        names["image"] = self._or_py5("image")
        names["shape"] = self._or_py5("shape")

    def _or_py5(self, name: str) -> Function:
        """py5 also draws the objects of other libraries, such as Pillow's images."""
        ours, theirs = self.names[name], getattr(self._sketch, name)

        def call(*arguments: Any) -> None:
            try:
                ours(*arguments)
            except TypeError:
                theirs(*arguments)

        return call


def _constants() -> dict[str, Any]:
    constants = jpype.JClass("processing.core.PConstants")
    names = (str(field.getName()) for field in constants.class_.getFields())
    return {name: to_python(getattr(constants, name)) for name in names}


def _java_class(name: str) -> Any:
    return wrapper_class(jpype.JClass(name, initialize=False))


def _paint(method: Function) -> Function:
    def call(*color: Any) -> None:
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
