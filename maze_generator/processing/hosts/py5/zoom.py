"""`--zoom`: draw at a higher pixel density, if the sketch cannot notice the difference."""

import sys
from math import ceil, floor, sqrt
from typing import Any

import jpype

from maze_generator.processing.engine import Engine
from maze_generator.processing.inspector.layout import Size, canvas_zoom

_MOST_PIXELS = 20_000_000
# A sketch that uses one of these names could notice, so its pixels are only enlarged.
_PIXELS = """add_library blend copy createGraphics createImage filter g get getGraphics loadImage
loadPixels loadShader pixelHeight pixelWidth pixels py5 requestImage save saveFrame this
__set_function__ create_graphics create_image create_image_from_numpy apply_filter get_pixels
get_np_pixels get_current_sketch get_graphics load_image load_np_pixels load_pixels load_shader
np_pixels pixel_height pixel_width request_image save_frame set_np_pixels set_pixels to_pil
""".split()


def room() -> Size:
    size = jpype.JClass("mazegenerator.View").room()
    return int(size.width), int(size.height)


def prepare(engine: Engine, applet: Any) -> float:
    """Call it after `settings()`. Returns the zoom that is left for the window to apply."""
    options, program = engine.options, engine.program
    if options.zoom == 1 or applet.sketchFullScreen():
        return 1.0
    is_saved = options.save or options.record
    if is_saved or program.uses(set(_PIXELS)) or program.imports_late:
        return options.zoom
    width, height = int(applet.sketchWidth()), int(applet.sketchHeight())
    zoom = canvas_zoom((width, height), room(), options.zoom)
    most = max(1, floor(sqrt(_MOST_PIXELS / max(1, width * height))))
    if applet.sketchRenderer() == applet.JAVA2D:
        screen = jpype.JClass("mazegenerator.View").screenScale()
        applet.setDensity(min(ceil(zoom * screen), most))
    elif sys.platform != "darwin" and zoom == 2 <= most:
        applet.setDensity(2)  # at this density alone, OpenGL enlarges its own window
        return 1.0
    return options.zoom
