"""The host that paints on a browser's canvas."""

import re
import time
from contextlib import nullcontext
from datetime import datetime
from functools import partial
from math import inf
from typing import Any, NoReturn

from maze_generator.processing.api import strings, table
from maze_generator.processing.api.arguments import MISSING, given, not_numbers
from maze_generator.processing.api.colors import Color
from maze_generator.processing.api.constants import ARGB, RGB
from maze_generator.processing.api.constants import NAMES as CONSTANTS
from maze_generator.processing.api.noise import Noise
from maze_generator.processing.api.py5_random import Py5Random
from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser import unsupported
from maze_generator.processing.hosts.browser.worker.calls import Function, checked
from maze_generator.processing.hosts.browser.worker.files import Files, PFont
from maze_generator.processing.hosts.browser.worker.graphics import PGraphics
from maze_generator.processing.hosts.browser.worker.images import LOANS, PImage
from maze_generator.processing.inspector import density
from maze_generator.processing.inspector.layout import canvas_zoom
from maze_generator.processing.loading.hooks import snake_case

_BLANK = 0xFFCCCCCC
_MOST_PIXELS = 4_000_000  # of a canvas that is drawn finer for a zoom: each frame is copied
_CURSORS = {"ARROW": "default", "CROSS": "crosshair", "HAND": "pointer", "MOVE": "move"}
_CURSORS |= {"TEXT": "text", "WAIT": "wait"}
_CALENDAR = "year", "month", "day", "hour", "minute", "second"


class _Unsupported:
    """Stands for a name that only the window has. Using it raises an error that says why."""

    def __init__(self, name: str, reason: str) -> None:
        self._name, self._reason = name, reason

    def __call__(self, *arguments: object, **named: object) -> NoReturn:
        raise SketchError(f"page-lacks-{self._reason}", name=self._name)

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        self()


class BrowserHost:
    """`screen` is the page's width, height and device pixel ratio."""

    def __init__(self, browser: Any, files: Files, screen: tuple[int, int, float]) -> None:
        self.period = 1 / 60
        self.is_focused, self.wants_a_frame = True, True
        self._browser, self._files, self._screen = browser, files, screen
        self._is_looping, self._is_open = True, False
        self._size, self._density = (100, 100), 1
        self._noise, self._py5_random = Noise(), Py5Random()
        self._noise_at: Function | None = None

    def open(self) -> None:
        """From now on, the sketch can draw."""
        if not self._is_open:
            self._is_open = True
            self.canvas.open()
            self.canvas.background(_BLANK)
            if self._engine.options.zoom > 1:
                self._resize(*self._size)

    # What the engine needs.

    def provide(self, engine: Engine) -> None:
        self._engine, names = engine, engine.names
        self.canvas = PGraphics(RGB, engine.palette)
        self.canvas.set_size(*self._size)
        own = (
            self._canvas_functions(names["filter"])
            | self._window_functions()
            | self._random_functions(names["randomSeed"])
        )
        names |= self.canvas.functions | self._files.functions() | strings.NAMES | own
        names |= {unit: partial(_now, unit) for unit in _CALENDAR}
        names |= {name: _Unsupported(name, reason) for name, reason in unsupported.names().items()}
        for name in [name for name in names if name[0].islower()]:
            names.setdefault(snake_case(name), names[name])

    def provisional_canvas(self) -> nullcontext[None]:
        self.open()  # a page's canvas can be resized later, so the real one serves
        return nullcontext()

    def variables(self) -> dict[str, Any]:
        canvas = self.canvas
        sizes = "width", "height", "pixelWidth", "pixelHeight"
        screen = {"displayWidth": self._screen[0], "displayHeight": self._screen[1]}
        return (
            {name: getattr(canvas, name) for name in sizes} | screen | {"focused": self.is_focused}
        )

    def seed(self, seed: int) -> None:
        self._change_noise(self._noise.seed, seed)
        self._py5_random.seed(seed)

    seconds = staticmethod(time.monotonic)

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)

    def set_frame_rate(self, fps: float) -> None:
        self.period = 1 / fps

    def is_looping(self) -> bool:
        return self._is_looping

    def flush(self) -> None:
        LOANS.give_back()
        self.canvas.flush()

    # What sketches call.

    def _canvas_functions(self, pythons_filter: Function) -> dict[str, Any]:
        canvas, engine = self.canvas, self._engine

        def loadPixels() -> None:
            canvas.loadPixels()
            engine.names["pixels"] = canvas.pixels

        def filter(*arguments: Any) -> Any:
            return (pythons_filter if table.is_pythons_filter(arguments) else canvas.filter)(
                *arguments
            )

        def insertFrame(name: str, /) -> str:
            return re.sub("##+", lambda marks: str(engine.frame_count).zfill(len(marks[0])), name)

        def set_either(*arguments: Any) -> Any:
            return canvas.set(*arguments) if len(arguments) > 1 else set(*arguments)

        as_they_are = "blend copy flush get mask save updatePixels".split()
        return {
            **{name: getattr(canvas, name) for name in as_they_are},
            **{
                each.__name__: each
                for each in (loadPixels, filter, insertFrame, PFont, PGraphics, PImage)
            },
            "__set_function__": {set: set_either}.get,
            "get_pixels": canvas.get,
            "set_pixels": canvas.set,
            "g": canvas,
            "getGraphics": lambda: canvas,
            "saveFrame": lambda name="screen-####.png", /: canvas.save(insertFrame(name)),
            "blendColor": checked(
                "blendColor", ["cci"], lambda *given: Color(self._browser.blendColor(*given))
            ),
            "createImage": PImage,
            "createGraphics": checked("createGraphics", ("ii", "iis", "iiss"), _create_graphics),
        }

    def _window_functions(self) -> dict[str, Any]:
        def setting(name: str, value: object) -> Function:
            return lambda: setattr(self, name, value)

        def smooth(is_smooth: bool, *level: int) -> None:
            self.canvas._picture().isSmooth = is_smooth

        def resize_window(width: int, height: int) -> None:
            self._resize(width, height, keeps_drawing=False)

        def full_screen(*how: Any) -> None:
            self._set_size(*self._screen[:2], *(each for each in how if isinstance(each, str)))

        return {
            "size": checked("size", ("ii", "iis", "iiss"), self._set_size),
            "fullScreen": full_screen,
            "pixelDensity": checked("pixelDensity", ["i"], self._set_density),
            "displayDensity": lambda *screen: 2 if self._screen[2] >= 2 else 1,
            "smooth": partial(smooth, True),
            "noSmooth": partial(smooth, False),
            "windowResize": checked("windowResize", ["ii"], resize_window),
            "windowResizable": lambda allowed, /: None,  # the page always fits it to the screen
            "windowTitle": checked("windowTitle", ["s"], partial(self._browser.update, "title")),
            "cursor": self._set_cursor,
            "noCursor": partial(self._browser.update, "cursor", "none"),
            "loop": setting("_is_looping", True),
            "noLoop": setting("_is_looping", False),
            "redraw": setting("wants_a_frame", True),
            "isLooping": self.is_looping,
            "run_sketch": lambda *arguments, **named: None,  # the page runs it in any case
        }

    def _set_size(self, width: int, height: int, *renderer: str) -> None:
        _check_renderer(*renderer)
        if (width, height) != self._size:
            self._resize(width, height)

    def _set_density(self, wanted: int) -> None:
        if wanted != self._density:
            if self._engine.is_set_up:
                raise SketchError("window-call-misplaced", name="pixelDensity")
            self._density = 2 if wanted > 1 else 1
            self._resize(*self._size)

    def _resize(self, width: int, height: int, *, keeps_drawing: bool = True) -> None:
        self._size = max(width, 1), max(height, 1)
        sharpest = max(self._density, self._density_for_zoom())
        self.canvas.set_size(*self._size, sharpest, keeps_drawing=keeps_drawing)
        self._engine.refresh()

    def _density_for_zoom(self) -> int:
        if self._engine.options.zoom <= 1 or density.would_be_noticed(self._engine.program):
            return 1
        width, height, ratio = self._screen
        zoom = min(canvas_zoom(self._size, (width, height), inf), self._engine.options.zoom)
        return density.for_zoom(self._size, zoom * ratio, _MOST_PIXELS)

    @property
    def is_enlarged(self) -> bool:
        """Whether the zoom has only the sketch's own pixels to enlarge."""
        return self._engine.options.zoom > 1 and self.canvas.pixelDensity == 1

    def _set_cursor(self, kind: Any = 0, *tip: int) -> None:
        shapes = {CONSTANTS[name]: shape for name, shape in _CURSORS.items()}
        if kind not in shapes:
            raise SketchError("page-lacks-window", name=f"cursor({type(kind).__name__})")
        self._browser.update("cursor", shapes[kind])

    def _random_functions(self, seed_java: Function) -> dict[str, Any]:
        def noise(x: Any = MISSING, y: Any = 0.0, z: Any = 0.0, /) -> Any:
            if not self._noise_at:
                settings = self._noise.lattice, self._noise.octaves, self._noise.falloff
                self._noise_at = self._browser.noiseOn(*settings)
            try:
                return float(self._noise_at(float(+x), float(+y), float(+z)))
            except TypeError:
                raise not_numbers("noise", given(x, y, z), 1, 2, 3) from None

        def randomSeed(seed: int) -> None:
            seed_java(seed)
            self._py5_random.seed(seed)

        return {
            **self._py5_random.functions(),
            "randomSeed": randomSeed,
            "noise": noise,
            "noiseSeed": partial(self._change_noise, self._noise.seed),
            "noiseDetail": partial(self._change_noise, self._noise.set_detail),
        }

    def _change_noise(self, change: Function, *arguments: float) -> None:
        change(*arguments)
        self._noise_at = None


def _create_graphics(width: int, height: int, *renderer: str) -> PGraphics:
    _check_renderer(*renderer)
    graphics = PGraphics(ARGB)
    graphics.set_size(width, height)
    graphics.open()
    return graphics


def _check_renderer(renderer: str = CONSTANTS["JAVA2D"], *file: str) -> None:
    if renderer != CONSTANTS["JAVA2D"]:
        name = next(
            (name for name in unsupported.RENDERERS if CONSTANTS[name] == renderer), renderer
        )
        raise SketchError("page-lacks-renderer", name=name)


def _now(unit: str) -> int:
    return int(getattr(datetime.now(), unit))
