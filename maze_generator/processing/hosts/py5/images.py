"""Fast access to Java's images: Python borrows a copy of their pixels, and caches their sizes."""

import weakref
from collections.abc import Callable
from typing import Any

import jpype

from maze_generator.processing.api.constants import ARGB, RGB
from maze_generator.processing.api.pixel_access import Layout, PixelAccess
from maze_generator.processing.api.pixels import Loans, Pixels, new_pixels

Function = Callable[..., Any]

LOANS = Loans()  # of every `pixels` array, the canvas's too

_OPAQUE = -0x1000000
_Ints = jpype.JArray(jpype.JInt)
_identity = jpype.JClass("java.lang.System").identityHashCode
# Two copies of one array would disagree, so each array has one Pixels.
_known: weakref.WeakValueDictionary[int, Pixels] = weakref.WeakValueDictionary()

# Sends Java all that the sketch has drawn so far. The host sets this.
flush: Callable[[], None] = LOANS.give_back
# Called with each image whose pixels Python is about to get. The host sets this too.
on_lending: Callable[[Any], None] = lambda image: None  # noqa: E731
_with_cache: dict[int, weakref.ref[Any]] = {}  # the images that have a cached attribute, by id


def before_any_change() -> None:
    """Flush, and empty the caches: Java is about to run a method that may change an image."""
    flush()
    for key in list(_with_cache) if _with_cache else ():
        if (reference := _with_cache.pop(key, None)) and (image := reference()):
            for name in FIELDS:
                vars(image).pop(name, None)


def pixels_of(image: Any) -> Pixels:
    """The `pixels` of a Java image, or of the sketch."""
    on_lending(image)
    if (array := image.pixels) is None:
        image.loadPixels()
        array = image.pixels
    key = int(_identity(array))
    while (pixels := _known.get(key)) is not None and not array_of(pixels).equals(array):
        key += 2**32
    if pixels is None:
        pixels = _known[key] = new_pixels(_Array(array), LOANS)
    return pixels


def array_of(pixels: Pixels) -> Any:
    assert isinstance(pixels.store, _Array)
    return pixels.store.array


class _Cached:
    """Caches an attribute of an image, such as `width`, which loops read at every pixel."""

    def __init__(self, name: str, read: Callable[[Any], Any]) -> None:
        self._name, self._read = name, read

    def __get__(self, image: Any, owner: type) -> Any:
        value = self._read(image._java)
        # Do not cache a size of 0 or less: requestImage() sets the real one later.
        if LOANS.may_borrow and (type(value) is not int or value > 0):
            vars(image)[self._name] = value
            key = id(image)
            _with_cache[key] = weakref.ref(image, lambda dead: _with_cache.pop(key, None))
        return value


FIELDS = {
    "width": _Cached("width", lambda image: int(image.width)),
    "height": _Cached("height", lambda image: int(image.height)),
    "pixels": _Cached("pixels", pixels_of),
}


def pixel_access(image: Any, get: Function, set: Function) -> PixelAccess:
    on_lending(image)
    return PixelAccess(_Image(image, get, set), LOANS)


class _Array:
    def __init__(self, array: Any) -> None:
        self.array = array

    def __len__(self) -> int:
        return len(self.array)

    def __getitem__(self, index: int) -> int:
        return int(self.array[index])

    def __setitem__(self, index: int, color: int) -> None:
        self.array[index] = color

    def copy_out(self) -> memoryview:
        return _copy_of(self.array)

    def copy_in(self, copy: memoryview) -> None:
        self.array[:] = copy


def _copy_of(array: Any) -> memoryview:
    return memoryview(bytearray(memoryview(array))).cast("i")


class _Image:
    def __init__(self, image: Any, get: Function, set: Function) -> None:
        self._image, self.get, self.set = image, get, set
        self.mark_as_changed = image.updatePixels

    def layout(self) -> Layout | None:
        image = self._image
        width, height, kind = int(image.pixelWidth), int(image.pixelHeight), image.format
        if not LOANS.may_borrow or width <= 0 or kind not in (RGB, ARGB):
            return None
        return Layout(pixels_of(image), width, height, _OPAQUE if kind == RGB else 0)


class Canvas:
    """Pixel access to the default renderer's canvas, which is separate from its `pixels` array."""

    def __init__(
        self, get: Function, set: Function, loans: Loans, flush: Callable[[], None]
    ) -> None:
        self.get, self.set, self._loans, self._flush = get, set, loans, flush
        self.renderer: Any = None  # None while Java must answer every call

    def layout(self) -> Layout | None:
        if self.renderer is None:
            return None
        self._flush()
        raster = _Raster(self.renderer.getRaster())
        return Layout(Pixels(raster, self._loans), raster.width, raster.height, 0)

    def mark_as_changed(self) -> None:
        pass


class _Raster:
    def __init__(self, raster: Any) -> None:
        self._raster, self._one = raster, _Ints(1)
        self.width, self.height = int(raster.getWidth()), int(raster.getHeight())

    def __len__(self) -> int:
        return self.width * self.height

    def __getitem__(self, index: int) -> int:
        self._raster.getDataElements(index % self.width, index // self.width, self._one)
        return int(self._one[0])

    def __setitem__(self, index: int, color: int) -> None:
        self._one[0] = color
        self._raster.setDataElements(index % self.width, index // self.width, 1, 1, self._one)

    def copy_out(self) -> memoryview:
        return _copy_of(self._raster.getDataElements(0, 0, self.width, self.height, None))

    def copy_in(self, copy: memoryview) -> None:
        self._raster.setDataElements(0, 0, self.width, self.height, _Ints(copy))
