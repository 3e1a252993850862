"""Live variables: `width`, `mouseX`, `key` and the like, which change while the sketch runs."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from maze_generator.processing.loading.hooks import snake_case

_FLAGS = ("keyPressed", "mousePressed")


class _Flag(int):
    """`keyPressed` in a sketch that also defines keyPressed(): true or false, and callable."""

    handler: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        return self.handler(*arguments)

    def __repr__(self) -> str:
        return repr(bool(self))


class FrameRate(float):
    """`frameRate` is both the measured rate and the function that sets the target rate."""

    set_goal: Callable[[float], None]

    def __call__(self, fps: float) -> None:
        self.set_goal(fps)


class LiveVariables:
    """Keeps a sketch's names up to date, in Processing's spelling and in py5's."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self._shadowed: list[tuple[dict[str, Any], str, tuple[_Flag, _Flag]]] = []

    def share_names_with_handlers(self, namespace: dict[str, Any]) -> None:
        """Let `if mousePressed:` work in a file that has `def mousePressed():`."""
        for name in _FLAGS:
            if callable(handler := namespace.get(name)):
                off, on = _Flag(False), _Flag(True)
                off.handler = on.handler = handler
                namespace[f"__{name}__"] = handler  # Python Mode's name for the function alone
                self._shadowed.append((namespace, name, (off, on)))

    def update(self, values: Mapping[str, Any]) -> None:
        names = self._names
        for name, value in values.items():
            names[name] = names[_in_py5(name)] = value
        for namespace, name, flags in self._shadowed:
            namespace[name] = flags[names[name]]


@cache
def _in_py5(name: str) -> str:
    return f"is_{snake_case(name)}" if name in _FLAGS else snake_case(name)
