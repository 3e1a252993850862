"""Live variables: `width`, `mouseX`, `key` and the like, which change under the sketch's feet."""

from collections.abc import Callable, Iterable
from typing import Any

import jpype
import py5_tools.reference

from maze_generator.processing.api.plain import CODED
from maze_generator.processing.loading.hooks import snake_case

_WHOLE = """frameCount height keyCode mouseButton mouseX mouseY pixelHeight pixelWidth pmouseX
pmouseY rheight rmouseX rmouseY rwidth width windowX windowY""".split()
_FRACTIONAL = "ratioLeft ratioScale ratioTop".split()
_FLAGS = ("keyPressed", "mousePressed")


class _Flag(int):
    """`keyPressed` in a sketch that also defines keyPressed(): true or false, and callable."""

    handler: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        return self.handler(*arguments)

    def __repr__(self) -> str:
        return repr(bool(self))


class Live:
    """Copies Java's variables into the sketch's names. Only those that it mentions are followed."""

    def __init__(self, sketch: Any, names: dict[str, Any]) -> None:
        self._names = names
        self._readers = _readers(sketch)
        self._followed: dict[str, Callable[[], Any]] = {}
        self._shadowed: list[tuple[dict[str, Any], str, tuple[_Flag, _Flag]]] = []
        names |= dict.fromkeys(self._readers, 0)

    def follow(self, words: Iterable[str]) -> None:
        self._followed |= {word: self._readers[word] for word in words if word in self._readers}
        self.refresh()

    def share_names_with_handlers(self, namespace: dict[str, Any]) -> None:
        """Let `if mousePressed:` work in a file that has `def mousePressed():`."""
        for name in _FLAGS:
            if callable(handler := namespace.get(name)):
                off, on = _Flag(False), _Flag(True)
                off.handler = on.handler = namespace[f"__{name}__"] = handler
                self._shadowed.append((namespace, name, (off, on)))
                self.follow([name])

    def refresh(self) -> None:
        names = self._names
        for name, read in self._followed.items():
            names[name] = read()
        for namespace, name, flags in self._shadowed:
            namespace[name] = flags[names[name]]


def _readers(sketch: Any) -> dict[str, Callable[[], Any]]:
    applet = sketch._instance
    screen = jpype.JClass("processing.awt.ShimAWT")

    class Rate(float):
        """`frameRate` is both the measured rate and the function that sets the goal."""

        def __call__(self, fps: float) -> None:
            sketch.frame_rate(fps)

    def field(name: str, kind: type) -> Callable[[], Any]:
        return lambda: kind(getattr(applet, name))

    def of_py5(name: str) -> Callable[[], Any]:
        return lambda: getattr(sketch, name)

    def key() -> str | int:
        code = ord(applet.key)
        return CODED if code == CODED else chr(code)

    readers = {name: field(name, int) for name in _WHOLE}
    readers |= {name: field(name, float) for name in _FRACTIONAL}
    readers |= {name: field(name, bool) for name in ("focused", "finished")}
    readers["key"] = key
    readers["displayWidth"] = lambda: int(screen.getDisplayWidth())
    readers["displayHeight"] = lambda: int(screen.getDisplayHeight())
    readers |= {snake_case(name): read for name, read in readers.items()}
    readers["keyPressed"] = readers["is_key_pressed"] = lambda: bool(applet.isKeyPressed())
    readers["mousePressed"] = readers["is_mouse_pressed"] = lambda: bool(applet.isMousePressed())
    readers["frameRate"] = lambda: Rate(applet.getFrameRate())
    return {name: of_py5(name) for name in py5_tools.reference.PY5_DYNAMIC_VARIABLES} | readers
