"""`--save` and `--record`: pictures of the canvas."""

import sys
import time
import zlib
from pathlib import Path
from typing import Any

from PIL import Image

from maze_generator._files import replacing
from maze_generator.messages import say
from maze_generator.processing.errors import SketchError

MOST_FRAMES = 1000
MOST_PIXELS = 250_000_000  # in a whole GIF, which Pillow holds in memory to write it
SHORTEST_FRAME = 20  # in milliseconds: browsers slow down a GIF that asks for less
LAST_FRAME = 1500  # the result stays a moment before the GIF starts again


def grab(graphics: Any) -> Image.Image:
    """What the canvas shows. The sketch's own `pixels` are left as they are."""
    size = int(graphics.pixelWidth), int(graphics.pixelHeight)
    own = graphics.isGL() and graphics.pixels and graphics.pixels.clone()
    pixels = graphics.get().pixels
    if own and len(own) == len(graphics.pixels):
        graphics.pixels[:] = own
    return Image.frombytes("RGB", size, bytes(memoryview(pixels)), "raw", "BGRX")


class Outputs:
    """The picture and the GIF of one run; either may be None."""

    def __init__(self, picture: Path | None, gif: Path | None) -> None:
        self._picture = picture
        self._gif = gif
        self.are_wanted = bool(picture or gif)
        self._film = Film()
        self._recent: Image.Image | None = None
        self._next_look = 0.0

    def add_frame(self, applet: Any, seconds: float) -> None:
        if not self.are_wanted:
            return
        if self._gif:
            self._film.add(applet.g, seconds)
        # Once its window is closed, OpenGL has no picture left to give.
        if time.monotonic() > self._next_look and applet.g.isGL():
            self._recent, self._next_look = grab(applet.g), time.monotonic() + 0.25

    def write(self, applet: Any, *, can_grab: bool) -> None:
        if not self.are_wanted:
            return
        if not applet.g.displayable():
            print(say("no-canvas"), file=sys.stderr)
            return
        last = grab(applet.g) if can_grab or not applet.g.isGL() else self._recent
        if last is None:
            raise SketchError("closed-too-soon")
        if self._picture:
            with replacing(self._picture) as file:
                last.save(file, Image.registered_extensions()[self._picture.suffix.lower()])
        if self._gif:
            self._film.save(last, self._gif)
        for path in filter(None, (self._picture, self._gif)):
            print(say("saved", path=path), file=sys.stderr)


class Film:
    """The frames of a GIF. Past its limits it keeps one frame in two, then one in four..."""

    def __init__(self) -> None:
        self._size = (0, 0)
        self._frames: list[bytes] = []
        self._seconds: list[float] = []
        self._stride = 1
        self._count = 0

    def add(self, graphics: Any, seconds: float) -> None:
        """Count a frame that is meant to last so long."""
        if self._count % self._stride == 0:
            self._keep(grab(graphics))
        self._count += 1
        self._seconds[-1] += seconds
        most = max(2, min(MOST_FRAMES, MOST_PIXELS // (self._size[0] * self._size[1])))
        if len(self._frames) > most:
            self._frames = self._frames[::2]
            self._seconds = [sum(self._seconds[i : i + 2]) for i in range(0, len(self._seconds), 2)]
            self._stride *= 2

    def _keep(self, picture: Image.Image) -> None:
        if not self._frames:
            self._size = picture.size
        self._frames.append(zlib.compress(picture.resize(self._size).tobytes(), 1))
        self._seconds.append(0)

    def save(self, last: Image.Image, path: Path) -> None:
        if not self._frames or (self._count - 1) % self._stride:
            self._keep(last)
        durations = [max(SHORTEST_FRAME, 10 * round(each * 100)) for each in self._seconds]
        durations[-1] = max(durations[-1], LAST_FRAME)
        pictures = (Image.frombytes("RGB", self._size, zlib.decompress(f)) for f in self._frames)
        with replacing(path) as file:
            next(pictures).save(
                file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0
            )
