"""p5's images, and the canvas as one."""

from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.dialects.p5 import colors
from maze_generator.processing.dialects.p5.pen import Pen
from maze_generator.processing.errors import SketchError

Function = Callable[..., Any]


class Image:
    """Wraps a host's image, and hides what differs in p5, such as `pixels` and `mask()`."""

    def __init__(self, picture: Any, pen: Pen) -> None:
        self._picture = picture
        vars(self).update(_pixel_functions(picture.get, picture.set, pen))

    def __getattr__(self, name: str) -> Any:
        if name in ("width", "height"):
            return getattr(self._picture, name)
        if name in ("blend", "copy", "filter", "resize"):
            return _unwrapping(getattr(self._picture, name))
        return object.__getattribute__(self, name)


def names(plain: Mapping[str, Any], live: Mapping[str, Any], pen: Pen) -> dict[str, Any]:
    draw_image = _unwrapping(plain["image"])

    def loadImage(file: str, /) -> Image:
        picture = plain["loadImage"](file)
        if picture is None or picture.width < 0:
            raise SketchError("image-not-loaded", name=file)
        return Image(picture, pen)

    def createImage(width: int, height: int, /) -> Image:
        return Image(plain["createImage"](width, height, plain["ARGB"]), pen)

    def image(*arguments: Any) -> None:
        """p5 gives the part to show as a corner and a size, and Processing as two corners."""
        if len(arguments) == 9:
            *whole, x, y, width, height = arguments
            arguments = *whole, *map(int, (x, y, x + width, y + height))
        draw_image(*arguments)

    def background(*color: Any) -> None:
        """An image is stretched, and a translucent colour lets the last frame show through."""
        whole = 0, 0, live["width"], live["height"]
        if color and isinstance(color[0], Image):
            pen.cover_canvas(lambda: draw_image(color[0], *whole))
        elif (levels := pen.color("background", *color).levels)[3] < 255:
            pen.cover_canvas(lambda: (plain["fill"](*levels), plain["rect"](*whole)))
        else:
            plain["background"](*levels[:3])

    def saveCanvas(name: str = "untitled", extension: str = "png", /) -> None:
        plain["save"](name if "." in name else f"{name}.{extension}")

    own = loadImage, createImage, image, background, saveCanvas
    canvas = _pixel_functions(plain["get"], plain["__set_function__"](set), pen)
    set_pixel = canvas.pop("set")  # the name must stay Python's type
    return {
        **canvas,
        **{each.__name__: each for each in own},
        **{name: _unwrapping(plain[name]) for name in ("blend", "copy")},
        "__set_function__": {set: set_pixel}.get,
    }


def _pixel_functions(plain_get: Function, plain_set: Function, pen: Pen) -> dict[str, Function]:
    def get(*area: Any) -> Any:
        found = plain_get(*area)
        return colors.from_bits(found) if len(area) == 2 else Image(found, pen)

    def set_pixel(*arguments: Any) -> Any:
        match arguments:
            case [] | [_]:
                return set(*arguments)
            case [x, y, Image() as image]:
                return plain_set(x, y, image._picture)
        return plain_set(*arguments[:2], colors.to_bits(pen.color("set", *arguments[2:])))

    at_once = dict.fromkeys(("loadPixels", "updatePixels"), lambda: None)  # `set` needs neither
    return {"get": get, "set": set_pixel, **at_once}


def _unwrapping(function: Function) -> Function:
    return lambda *given: function(*(e._picture if isinstance(e, Image) else e for e in given))
