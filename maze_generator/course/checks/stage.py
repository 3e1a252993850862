"""Stand-ins for Processing's names: nothing is drawn, nothing is saved, and nothing waits."""

import runpy
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from maze_generator.course.checks.chance import Chance
from maze_generator.processing.api import plain, table
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading.hooks import snake_case
from maze_generator.processing.loading.program import Program

_OTHERS = """add_library beginClosedShape frame g getGraphics method pixels platformNames ratioScale
selectFolder selectInput selectOutput surface this thread""".split()
_GIVE_TEXT = "binary dataPath hex insertFrame nf nfc nfp nfs savePath sketchPath trim".split()
_AT_REST = """key keyCode keyPressed mouseButton mousePressed mouseX mouseY pmouseX pmouseY
is_key_pressed is_mouse_pressed finished ratioLeft ratioTop rmouseX rmouseY windowX
windowY""".split()
_CLOCKS = {name: getattr(time, name) for name in ("time", "monotonic", "perf_counter")}


class Blank(int):
    """Whatever Java would have given: a colour, an image, a font. It puts up with any use."""

    def __call__(self, *arguments: object, **named: object) -> Self:
        return self

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __exit__(self, *error: object) -> None:
        pass

    __enter__ = __getitem__ = __setitem__ = __len__ = __call__


BLANK = Blank(1)


def _draw_nothing(*arguments: object, **named: object) -> None:
    pass


class Stage:
    """The window that a sketch believes it has. Its clock moves on by one period at each frame."""

    def __init__(self, program: Program, seed: int, on_exit: Callable[..., object]) -> None:
        self.is_looping = True
        self.width = self.height = self.frames = 0
        self._seconds = 0.0
        self._names = names = program.names
        names |= _inert_names()
        plain.provide(program)
        self._set(**dict.fromkeys(_AT_REST, 0) | {"key": "\0"})
        self._set(**dict.fromkeys(_GIVE_TEXT, lambda value="", *how: str(value)))
        self._set(**Chance(seed).names(), parseInt=int, parseFloat=float)
        self._set(**dict.fromkeys(("exit", "quit", "exit_sketch"), on_exit))
        self._set(displayWidth=1920, displayHeight=1080, frameCount=0, size=self._size)
        self._set(fullScreen=lambda *how: self._size(1920, 1080), loadStrings=self._load_strings)
        self._set(loop=lambda: self._loop(True), noLoop=lambda: self._loop(False))
        self._set(isLooping=lambda: self.is_looping, millis=self._millis)
        self._set(delay=lambda milliseconds: self._wait(milliseconds / 1000))
        names["__set_function__"] = lambda own: BLANK if own is set else own
        python_filter = names["filter"]
        names["filter"] = lambda *given: BLANK if type(given[0]) is Blank else python_filter(*given)
        self._size(100, 100)
        self._set_rate(60)
        self._replace_modules()

    def next_frame(self) -> None:
        self.frames += 1
        self._names["frameCount"] = self._names["frame_count"] = self.frames
        self._wait(1 / self._rate)

    def _set(self, **values: object) -> None:
        """Under both spellings: Processing's and py5's."""
        self._names |= values | {snake_case(name): value for name, value in values.items()}

    def _size(self, width: float, height: float, *renderer: object) -> None:
        self.width, self.height = int(width), int(height)
        self._set(width=self.width, height=self.height)
        self._set(pixelWidth=self.width, pixelHeight=self.height)

    def _loop(self, is_looping: bool) -> None:
        self.is_looping = is_looping

    def _set_rate(self, fps: float) -> None:
        if not isinstance(fps, int | float) or fps <= 0:
            raise SketchError("bad-frame-rate", value=repr(fps))
        self._rate = fps
        rate = type("Rate", (float,), {"__call__": lambda _, fps: self._set_rate(fps)})
        self._set(frameRate=rate(fps), get_frame_rate=lambda: fps)

    def _wait(self, seconds: float) -> None:
        self._seconds += seconds

    def _elapsed(self) -> float:
        self._wait(0.001)  # a loop that watches the clock must end
        return self._seconds

    def _millis(self) -> int:
        return int(self._elapsed() * 1000)

    def _load_strings(self, name: str) -> list[str] | None:
        try:
            with self._names["open"](name, encoding="utf-8", errors="replace") as file:
                return list(file.read().splitlines())
        except OSError:
            return None

    def _replace_modules(self) -> None:
        """`time` follows our clock, and `import py5` starts no Java."""

        def clock(start: float) -> Callable[[], float]:
            return lambda: start + self._elapsed()

        def look_up(name: str) -> object:
            if name.startswith("__") or name not in self._names:
                raise AttributeError(f"module 'py5' has no attribute '{name}'")
            return self._names[name]

        vars(time).update({name: clock(read()) for name, read in _CLOCKS.items()}, sleep=self._wait)
        py5 = sys.modules["py5"] = ModuleType("py5")
        vars(py5).update(__getattr__=look_up, __all__=_py5_names())


@cache
def _inert_names() -> dict[str, Any]:
    """Every name that the `py5` command adds to Python's. A misspelt one stays an error."""
    functions = table.DRAWING + table.PAINTS + table.ON_THE_CANVAS
    functions += table.WITH_A_RENDERER + table.ELSEWHERE
    classes = [name for names in table.CLASSES.values() for name in names]
    inert: dict[str, Any] = dict.fromkeys([*functions, *classes, *_OTHERS, *_py5_names()], BLANK)
    for name in table.DRAWING + table.PAINTS:  # most of a sketch's calls, so made cheap
        inert[name] = inert[snake_case(name)] = _draw_nothing
    del inert["set"], inert["filter"]  # also Python's
    return inert


@cache
def _py5_names() -> list[str]:
    """py5 keeps its names in a file of plain lists. Importing its package would look for Java."""
    package = find_spec("py5_tools")
    assert package and package.origin
    lists = runpy.run_path(str(Path(package.origin).with_name("reference.py")))
    return [*lists["PY5_ALL_STR"], *lists["PY5_DYNAMIC_VARIABLES"]]
