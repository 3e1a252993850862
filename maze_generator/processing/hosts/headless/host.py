"""A simulated window, whose clock advances by one period at each frame."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from maze_generator.processing.api import table
from maze_generator.processing.api.colors import signed
from maze_generator.processing.api.noise import Noise
from maze_generator.processing.api.py5_random import Py5Random
from maze_generator.processing.editors.reference import entries
from maze_generator.processing.engine import Engine
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.headless.canvas import Canvas
from maze_generator.processing.hosts.headless.clocks import Clocks
from maze_generator.processing.hosts.headless.placeholder import PLACEHOLDER
from maze_generator.processing.inputs import Event
from maze_generator.processing.loading.hooks import snake_case
from maze_generator.processing.loading.module_view import ModuleView

SCREEN = 1920, 1080

_OTHERS = """add_library frame g getGraphics pixels ratioScale selectFolder
selectInput selectOutput surface this""".split()
_GIVE_TEXT = "dataPath insertFrame nf nfc nfp nfs savePath sketchPath trim".split()
_ALWAYS_ZERO = "finished ratioLeft ratioTop rmouseX rmouseY windowX windowY".split()
# Seconds added at each reading of the clock, so that a loop that waits on it ends.
_READING_TIME = 0.001


class HeadlessHost:
    """Nothing is drawn or saved. Call `draw` for each frame, and `send` for each event."""

    def __init__(self) -> None:
        self.width = self.height = 100
        self.elapsed = 0.0  # seconds
        self._period = 0.0
        self._is_looping = True
        self._noise, self._py5_random = Noise(), Py5Random()
        self._clocks = Clocks(self._advancing(self.seconds), self.sleep)

    def draw(self) -> bool:
        """Run one frame. Returns False if a pause skipped it."""
        self.sleep(self._period)
        return self._engine.frame()

    def send(self, event: Event) -> None:
        self._engine.handle(event, lambda: PLACEHOLDER)

    # What the engine needs.

    def provide(self, engine: Engine) -> None:
        self._engine, names = engine, engine.names
        self._canvas = Canvas(lambda: bool(engine.hooks))
        self._canvas.follow("size", self._size)
        self._canvas.follow("loop", lambda: setattr(self, "_is_looping", True))
        self._canvas.follow("noLoop", lambda: setattr(self, "_is_looping", False))
        ours = self._canvas.functions | self._functions(dict(names))
        del ours["set"]  # the name stays Python's: see `__set_function__`
        names |= _placeholders() | names | dict.fromkeys(_ALWAYS_ZERO, 0) | ours
        names |= engine.palette.listening_to(names)
        aliases = {snake_case(name): value for name, value in names.items() if name[0].islower()}
        for name in _py5_names():
            names.setdefault(name, aliases.get(name, PLACEHOLDER))

    def provisional_canvas(self) -> nullcontext[None]:
        return nullcontext()

    def open(self) -> None:
        pass

    def variables(self) -> dict[str, Any]:
        return {
            "width": self.width,
            "height": self.height,
            "pixelWidth": self.width,
            "pixelHeight": self.height,
            "focused": True,
        }

    def seed(self, seed: int) -> None:
        self._noise.seed(seed)
        self._py5_random.seed(seed)

    def seconds(self) -> float:
        return self.elapsed

    def sleep(self, seconds: float) -> None:
        self.elapsed += seconds

    def set_frame_rate(self, fps: float) -> None:
        self._period = 1 / fps

    def is_looping(self) -> bool:
        return self._is_looping

    def flush(self) -> None:
        pass

    # What sketches call.

    def _functions(self, from_engine: dict[str, Any]) -> dict[str, Any]:
        canvas = self._canvas.functions

        def randomSeed(seed: int) -> None:
            from_engine["randomSeed"](seed)
            self._py5_random.seed(seed)

        def filter(*arguments: Any) -> Any:
            return (from_engine if table.is_pythons_filter(arguments) else canvas)["filter"](
                *arguments
            )

        def set_either(*arguments: Any) -> Any:
            return canvas["set"](*arguments) if len(arguments) > 1 else set(*arguments)

        return {
            **self._noise.functions(),
            **self._py5_random.functions(),
            **dict.fromkeys(_GIVE_TEXT, lambda value="", *how: str(value)),
            **self._clocks.functions(),
            "os_noise": lambda *point: self._noise.noise(*point[:3]),
            "randomSeed": randomSeed,
            "filter": filter,
            "parseInt": int,
            "parseFloat": float,
            "displayWidth": SCREEN[0],
            "displayHeight": SCREEN[1],
            "fullScreen": lambda *how: self._size(*SCREEN),
            "isLooping": self.is_looping,
            "millis": self._advancing(from_engine["millis"]),
            "loadStrings": self._load_strings,
            "__set_function__": {set: set_either}.get,
            "__import__": self._importer(from_engine["__import__"]),
        }

    def _size(self, width: float, height: float, *renderer: str) -> None:
        engine = self._engine
        if not (engine.hooks or engine.program.dialect or engine.program.is_script):
            raise SketchError("window-call-misplaced", name="size")
        self.width, self.height = int(width), int(height)
        self._canvas.use_renderer(*renderer)
        engine.names |= self.variables()

    def _advancing(self, clock: Callable[[], float]) -> Callable[[], float]:
        def read() -> float:
            self.sleep(_READING_TIME)
            return clock()

        return read

    def _load_strings(self, name: str) -> list[str] | None:
        try:
            with self._engine.names["open"](name, encoding="utf-8", errors="replace") as file:
                return list(file.read().splitlines())
        except OSError:
            return None

    def _importer(self, plain_import: Callable[..., Any]) -> Callable[..., Any]:
        """The sketch's `__import__`: it gives simulated clocks, and a `py5` that needs no Java."""
        names, clocks_in = self._engine.names, cache(self._clocks.in_module)

        def look_up(name: str) -> object:
            if name.startswith("__") or name not in names:
                raise AttributeError(f"module 'py5' has no attribute '{name}'")
            return _taking_py5s_colors(names[name]) if name in table.PAINTS else names[name]

        py5 = ModuleType("py5")
        vars(py5).update(__getattr__=look_up, __all__=_py5_names())

        def import_(name: str, *how: Any, **named: Any) -> Any:
            if name == "py5":
                return py5
            module = plain_import(name, *how, **named)
            is_tab = module in self._engine.program.modules
            return ModuleView(module, clocks_in(name)) if clocks_in(name) and not is_tab else module

        return import_


def _taking_py5s_colors(paint: Callable[..., None]) -> Callable[..., None]:
    """Make `paint` accept py5's colours: a text or a tuple, and matplotlib's if installed."""

    def call(*color: Any) -> None:
        if color and isinstance(color[0], str | tuple):
            color = 0 if _has_matplotlib() else signed(color[0]), *color[1:]
        paint(*color)

    return call


@cache
def _has_matplotlib() -> bool:
    return find_spec("matplotlib") is not None


@cache
def _placeholders() -> dict[str, Any]:
    """A placeholder for each name that the real window provides, so that a typo stays an error."""
    classes = [name for names in table.CLASSES.values() for name in names]
    functions = table.DRAWING + table.ON_THE_CANVAS + table.WITH_A_RENDERER + table.ELSEWHERE
    return dict.fromkeys([*functions, *classes, *_OTHERS], PLACEHOLDER)


@cache
def _py5_names() -> list[str]:
    """Processing's names in py5's spelling, less `choice`, which py5 does not have."""
    names = (name for name in entries() if name.isidentifier() and name != "choice")
    return [name for name in names if name[0].isupper() or name.islower()]
