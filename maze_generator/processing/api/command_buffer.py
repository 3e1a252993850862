"""The command buffer: drawing calls wait here, so that the renderer gets many at a time.

A command is its number in `COMMANDS`, then its arguments, in the machine's byte order.
"""

import threading
from collections.abc import Callable
from typing import Protocol

# Each function, with the arguments of each of its forms: f is a 32-bit float, i an integer,
# c a colour (in 64 bits, so that it may be signed or not), s a length and then UTF-8, and m
# the number that the host has given to an image.
# A form is listed only if the renderer cannot refuse it, or if `guards` checks it first.
PAINT = ("c", "f", "cf", "ff", "fff", "ffff")
FORMS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys("noFill noStroke noTexture noTint resetMatrix".split(), ("",)),
    **dict.fromkeys("push pop pushMatrix popMatrix pushStyle popStyle".split(), ("",)),
    **dict.fromkeys("beginContour endContour".split(), ("",)),
    **dict.fromkeys("ellipseMode rectMode strokeCap strokeJoin".split(), ("i",)),
    **dict.fromkeys("rotateX rotateY rotateZ shearX shearY sphere".split(), ("f",)),
    **dict.fromkeys("strokeWeight textLeading textSize".split(), ("f",)),
    **dict.fromkeys("point translate curveVertex".split(), ("ff", "fff")),
    **dict.fromkeys("circle square normal".split(), ("fff",)),
    **dict.fromkeys("background fill stroke tint".split(), PAINT),
    **dict.fromkeys("beginShape endShape".split(), ("", "i")),
    **dict.fromkeys("bezier curve".split(), ("f" * 8, "f" * 12)),
    "arc": ("f" * 6, "f" * 6 + "i"),
    "bezierVertex": ("f" * 6, "f" * 9),
    "box": ("f", "fff"),
    "colorMode": ("i", "if", "ifff", "iffff"),
    "ellipse": ("ffff",),
    "image": ("mff", "mffff"),
    "line": ("ffff", "f" * 6),
    "quad": ("f" * 8,),
    "quadraticVertex": ("ffff", "f" * 6),
    "rect": ("ffff", "f" * 5, "f" * 8),
    "rotate": ("f", "ffff"),
    "scale": ("f", "ff", "fff"),
    "text": ("sff", "fff"),
    "textAlign": ("i", "ii"),
    "triangle": ("f" * 6,),
    "vertex": ("ff", "fff", "ffff", "fffff"),
}
# Integers pack faster than floats, so each form also exists with n (an integer) for each f.
COMMANDS = sorted(
    {(name, form.replace("f", kind)) for name in FORMS for form in FORMS[name] for kind in "fn"}
)
SIGNATURES = " ".join(f"{name}:{form}" for name, form in COMMANDS)  # for a player in Java

BATCH = 512  # commands sent at a time: the buffer holds no more, even in an endless frame


class Player(Protocol):
    """The renderer's side of the buffer. It plays commands in the order received."""

    def play(self, commands: bytes, /) -> None:
        """Return once these, and all the earlier ones, are drawn."""

    def start(self, commands: bytes, /) -> None:
        """Start drawing these. It may return at once, and draw while the sketch goes on."""


class CommandBuffer:
    """Append to `commands`, from any thread, and call `send` once there are more than `limit`."""

    def __init__(self, player: Player, before_playing: Callable[[], None]) -> None:
        self.commands: list[bytes] = []
        self.limit = 0  # at 0, each command is played before its call returns
        self._player = player
        self._before_playing = before_playing
        self._is_playing = False
        self._lock = threading.RLock()

    def send(self) -> None:
        if not self.limit:
            self.flush()
            return
        with self._lock:
            self._is_playing = True
            self._player.start(self._take())

    def expect_waiting(self) -> None:
        """Make the next `flush` wait for the player even if the buffer is empty: it may be busy."""
        self._is_playing = True

    def flush(self) -> None:
        """Wait until every command is drawn."""
        if self.commands or self._is_playing:
            with self._lock:
                self._is_playing = True  # so that another thread's flush waits too
                try:
                    self._player.play(self._take())
                finally:
                    self._is_playing = False

    def _take(self) -> bytes:
        self._before_playing()
        taken = self.commands[:]
        del self.commands[: len(taken)]  # another thread may have added more
        return b"".join(taken)
