"""Show the canvas while a hook waits in `delay()` or `time.sleep()`."""

import threading
import time
from collections import Counter
from collections.abc import Callable

from maze_generator.processing.engine import Engine

_SLEEP = time.sleep
_BETWEEN_SHOWINGS = 1 / 30  # seconds


def show_during_waits(
    engine: Engine, show: Callable[[], None], wait: Callable[[float], None] = _SLEEP
) -> None:
    """Replace `time.sleep`, which `delay()` calls too, until the next run does the same."""
    waits: Counter[int] = Counter()  # of this frame, and of the one before
    last_shown = 0.0

    def sleep(seconds: float, /) -> None:
        nonlocal last_shown
        call, frame = engine.running, engine.frame_count
        if call and call.thread == threading.get_ident() and isinstance(seconds, int | float):
            waits[frame] += 1
            del waits[frame - 2]
            # One wait in every frame only sets the pace, and may come before half of the drawing.
            sets_the_pace = frame > 1 and waits[frame] == waits[frame - 1] == 1
            now = time.monotonic()
            if (
                now + seconds > max(last_shown, call.since) + _BETWEEN_SHOWINGS
                and not sets_the_pace
            ):
                engine.host.flush()
                show()
                last_shown = now
        is_valid = isinstance(seconds, int | float) and seconds > 0
        (wait if is_valid else _SLEEP)(seconds)  # Python's own explains a wrong argument

    time.sleep = sleep  # type: ignore[assignment]
