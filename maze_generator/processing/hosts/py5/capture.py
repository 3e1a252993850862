"""Save pictures of the canvas: for `--save`, for `--record`, and at the `s` key."""

import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import jpype
from PIL import Image

from maze_generator._files import replacing
from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.py5.new_files import unused_path
from maze_generator.processing.inspector.controls import MOVES_A_SECOND
from maze_generator.processing.inspector.recording.pictures import Picture

if TYPE_CHECKING:
    from maze_generator.processing.hosts.py5.screen import Screen

MOST_FRAMES = 1000
MOST_PIXELS = 250_000_000  # in a whole GIF, which Pillow holds in memory to write it
SHORTEST_FRAME = 20  # in milliseconds: browsers slow down a GIF that asks for less
LAST_FRAME = 1500  # the result stays a moment before the GIF starts again
REFUSED = 2  # the exit status when a picture was saved under another name than the one asked for


def grab(graphics: Any) -> Picture:
    """What the canvas shows. The sketch's own `pixels` are left as they are."""
    if not graphics.isGL():
        pixels = graphics.ownPixels()
    else:
        own, is_current = graphics.pixels and graphics.pixels.clone(), graphics.isLoaded()
        graphics.setLoaded(False)
        pixels = graphics.get().pixels
        if own and len(own) == len(graphics.pixels):
            graphics.pixels[:] = own
        graphics.setLoaded(is_current)  # or the next loadPixels() would not read the canvas
    return Picture(int(graphics.pixelWidth), int(graphics.pixelHeight), bytes(memoryview(pixels)))


def of_image(image: Any) -> Picture:
    """The pixels of one of Java's own images."""
    pixels = jpype.JClass("mazegenerator.Sheet").pixelsOf(image)
    return Picture(int(image.getWidth()), int(image.getHeight()), bytes(memoryview(pixels)))


def save_dated(picture: Picture, folder: Path, name: str) -> None:
    """Save the picture in a new file, named after the date and the time."""
    path = unused_path(folder, f"{name}-{time.strftime('%Y%m%d-%H%M%S')}", ".png")
    try:
        with replacing(path) as file:
            _in_pillow(picture).save(file, "PNG")
    except OSError:
        print(say("cannot-save-picture", folder=folder), file=sys.stderr)
    else:
        print(say("saved", path=path), file=sys.stderr)


def _in_pillow(picture: Picture) -> Image.Image:
    return Image.frombytes("RGB", picture[:2], picture.data, "raw", "BGRX")


class Outputs:
    """The files of `--save` and `--record`; either may be None."""

    def __init__(self, picture: Path | None, gif: Path | None, screen: "Screen") -> None:
        self._filmed, self._filmed_moves = screen.filmed, screen.filmed_moves
        self._picture = picture
        self._gif = gif
        self.are_wanted = bool(picture or gif)
        self.is_protected: Callable[[Path], bool] = lambda path: False  # from being replaced
        self.status = 0
        self._film = Film()
        self._recent: Picture | None = None
        self._next_look = 0.0

    def add_frame(self, applet: Any, seconds: float) -> None:
        if not self.are_wanted or not applet.g.displayable():
            return
        if self._gif:
            self._film.add(self._filmed, seconds)
        # Once its window is closed, OpenGL has no picture left to give.
        if time.monotonic() > self._next_look and applet.g.isGL():
            self._recent, self._next_look = grab(applet.g), time.monotonic() + 0.25

    def write(self, applet: Any, *, can_grab: bool) -> None:
        if not self.are_wanted:
            return
        if not applet.g.displayable():
            print(say("no-canvas"), file=sys.stderr)
            return
        can_grab = can_grab or not applet.g.isGL()
        last = grab(applet.g) if can_grab else self._recent
        if last is None:
            raise SketchError("closed-too-soon")
        if self._picture:
            with self._saving(self._picture) as file:
                kind = Image.registered_extensions()[self._picture.suffix.lower()]
                _in_pillow(last).save(file, kind)
        if self._gif:
            of_moves = Film()
            for filmed in self._filmed_moves():
                of_moves.add(filmed, 1 / MOVES_A_SECOND)
                self._film = of_moves
            with self._saving(self._gif) as file:
                self._film.save(self._filmed() if can_grab else last, file)

    @contextmanager
    def _saving(self, path: Path) -> Iterator[BinaryIO]:
        """Open `path` for writing or, if it is protected, a new file beside it."""
        if self.is_protected(path):
            print(say("output-is-read", path=path), file=sys.stderr)
            path, self.status = unused_path(path.parent, path.stem, path.suffix), REFUSED
        existed = path.exists()
        with replacing(path) as file:
            yield file
        if existed:
            print(say("file-replaced", path=path), file=sys.stderr)
        print(say("saved", path=path), file=sys.stderr)


class Film:
    """The frames of a GIF. Past its limits it keeps one frame in two, then one in four..."""

    def __init__(self) -> None:
        self._size = (0, 0)
        self._frames: list[bytes] = []
        self._seconds: list[float] = []
        self._stride = 1
        self._count = 0

    def add(self, filmed: Callable[[], Picture], seconds: float) -> None:
        """Add a frame that lasts `seconds`, or add that time to the last frame kept."""
        if self._count % self._stride == 0:
            self._keep(filmed())
        self._count += 1
        self._seconds[-1] += seconds
        most = max(2, min(MOST_FRAMES, MOST_PIXELS // (self._size[0] * self._size[1])))
        if len(self._frames) > most:
            self._frames = self._frames[::2]
            self._seconds = [sum(self._seconds[i : i + 2]) for i in range(0, len(self._seconds), 2)]
            self._stride *= 2

    def _keep(self, picture: Picture) -> None:
        if not self._frames:
            self._size = picture[:2]
        self._frames.append(zlib.compress(_in_pillow(picture).resize(self._size).tobytes(), 1))
        self._seconds.append(0)

    def save(self, last: Picture, file: BinaryIO) -> None:
        if not self._frames or (self._count - 1) % self._stride:
            self._keep(last)
        durations = [max(SHORTEST_FRAME, 10 * round(each * 100)) for each in self._seconds]
        durations[-1] = max(durations[-1], LAST_FRAME)
        pictures = (Image.frombytes("RGB", self._size, zlib.decompress(f)) for f in self._frames)
        next(pictures).save(
            file, "GIF", save_all=True, append_images=pictures, duration=durations, loop=0
        )
