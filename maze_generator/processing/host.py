"""What the engine needs from a host."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from maze_generator.processing.engine import Engine

UNTHROTTLED = 10_000.0  # frames a second


class Host(Protocol):
    """Gives a sketch a canvas, a window, files and time. It calls the engine at each frame."""

    def provide(self, engine: "Engine") -> None:
        """Add to `engine.names` the Processing functions that the engine does not provide."""

    def provisional_canvas(self) -> AbstractContextManager[None]:
        """Within it, the sketch may draw though its window is not open. The drawing is kept."""

    def open(self) -> None:
        """Make the canvas ready for setup(). The window's size is now known."""

    def variables(self) -> Mapping[str, Any]:
        """The window's live variables, such as `width`: at least those that have changed."""

    def seed(self, seed: int) -> None:
        """Seed the host's own generators, such as that of `noise()`."""

    def seconds(self) -> float:
        """The current time in seconds. Only differences matter."""

    def sleep(self, seconds: float) -> None: ...

    def set_frame_rate(self, fps: float) -> None: ...

    def is_looping(self) -> bool:
        """False after `noLoop()`."""

    def flush(self) -> None:
        """Finish all the drawing that the sketch has asked for."""
