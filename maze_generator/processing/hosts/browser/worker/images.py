"""`PImage`. Its pixels are in JavaScript, and Python works on a copy when that is faster."""

from array import array
from collections.abc import Callable, Sized
from typing import Any, ClassVar

from maze_generator.processing.api.colors import Color, signed
from maze_generator.processing.api.constants import ARGB, RGB
from maze_generator.processing.api.pixel_access import Layout, PixelAccess
from maze_generator.processing.api.pixels import Loans, Pixels
from maze_generator.processing.hosts.browser.worker.calls import checked, in_painter

LOANS = Loans()  # the copies of `pixels` that must be written back to JavaScript
_OPAQUE = signed(0xFF000000)
_AREAS = "i" * 8


class Store:
    """One of JavaScript's arrays of colours."""

    def __init__(self, colors: Any, on_change: Callable[[], None]) -> None:
        self._colors, self._on_change = colors, on_change
        self._length: int = colors.length

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int, /) -> int:
        return self._colors[self._within(index)]  # type: ignore[no-any-return]

    def __setitem__(self, index: int, color: int, /) -> None:
        self._colors[self._within(index)] = array("i", [color])[0]
        self._on_change()

    def copy_out(self) -> memoryview:
        return memoryview(bytearray(self._colors.to_bytes())).cast("i")

    def copy_in(self, copy: memoryview, /) -> None:
        self._colors.assign(copy)
        self._on_change()

    def _within(self, index: int) -> int:
        if not -self._length <= index < self._length:
            raise IndexError("list index out of range")
        return int(index) % self._length


class _Access:
    """The painter's side of an image's `get()` and `set()`."""

    def __init__(self, image: "PImage") -> None:
        self._image = image
        self.get = checked("get", ("", "ii", "iiii"), self._get)
        self.set = checked("set", ("iic", "iim"), lambda *given: image._picture().set(*given))

    def _get(self, *area: int) -> Any:
        picture = self._image._picture()
        return (
            Color(picture.colorAt(*area)) if len(area) == 2 else PImage.around(picture.get(*area))
        )

    def layout(self) -> Layout | None:
        image = self._image
        if image.format not in (RGB, ARGB):
            return None
        forced = _OPAQUE if image.format == RGB else 0
        return Layout(image._current_pixels(), image.pixelWidth, image.pixelHeight, forced)

    def mark_as_changed(self) -> None:
        self._image._keep_pixels()


class PImage:
    browser: ClassVar[Any]

    def __init__(self, width: int = 0, height: int = 0, format: int = RGB) -> None:
        self._adopt(checked("createImage", ["iii"], self.browser.newPicture)(width, height, format))

    @staticmethod
    def around(picture: Any) -> "PImage":
        image = PImage.__new__(PImage)
        image._adopt(picture)
        return image

    def _adopt(self, picture: Any, loans: Loans = LOANS, pending: Sized = ()) -> None:
        self._js = picture
        self._measure()
        access = PixelAccess(_Access(self), loans, pending)
        self.get, self.set = access.get, access.set

    def _measure(self) -> None:
        """Plain attributes, since a filter reads `width` and `pixels` for each pixel."""
        picture = self._js
        self.pixelWidth, self.pixelHeight = picture.pixelWidth, picture.pixelHeight
        self.pixelDensity, self.format = picture.density, picture.format
        self.width = self.pixelWidth // self.pixelDensity
        self.height = self.pixelHeight // self.pixelDensity
        self.pixels = Pixels(Store(picture.pixels, picture.changed), LOANS)

    def _picture(self) -> Any:
        """The JavaScript picture, once Python's changes to the pixels are written back."""
        LOANS.give_back()
        return self._js

    def _current_pixels(self) -> Pixels:
        """The pixels that `get()` and `set()` work on. `_keep_pixels` stores their changes."""
        return self.pixels

    def _keep_pixels(self) -> None:
        pass

    def __getattr__(self, name: str) -> Any:
        """Accept py5's snake_case spellings of the methods."""
        first, *others = {"get_pixels": "get", "set_pixels": "set"}.get(name, name).split("_")
        if first and (twin := first + "".join(map(str.title, others))) != name:
            return getattr(self, twin)
        return object.__getattribute__(self, name)

    def loadPixels(self) -> None:
        self._picture().loadPixels()

    def updatePixels(self, *area: int) -> None:
        checked("updatePixels", ("", "iiii"), self._picture().updatePixels)(*area)

    def copy(self, *arguments: Any) -> Any:
        return self._blend("copy", _AREAS, arguments) if arguments else self.get()

    def blend(self, *arguments: Any) -> None:
        self._blend("blend", _AREAS + "i", arguments)

    def _blend(self, name: str, form: str, arguments: tuple[Any, ...]) -> None:
        def blend(*given: Any) -> None:
            picture = self._picture()
            picture.blend(*[picture] * (len(given) == len(form)), *given)

        checked(name, (form, "m" + form), blend)(*arguments)

    def filter(self, *arguments: Any) -> None:
        checked("filter", ("i", "if"), self._picture().filter)(*arguments)
        self.format = self._js.format

    def mask(self, opacity: Any) -> None:
        if isinstance(opacity, list | tuple | Pixels):
            levels, opacity = opacity, PImage(self.pixelWidth, self.pixelHeight)
            opacity.pixels[:] = levels
        checked("mask", ["m"], lambda other: self._picture().mask(other))(opacity)
        self.format = self._js.format

    def resize(self, *size: int) -> None:
        checked("resize", ["ii"], self._picture().resize)(*size)
        self._measure()

    def save(self, file: object) -> bool:
        in_painter("save", self.browser.savePicture, self._picture(), str(file))
        return True
