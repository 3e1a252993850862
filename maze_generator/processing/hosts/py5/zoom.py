"""`--zoom` in the window: choose the pixel density, and what is left to enlarge."""

import sys
from typing import Any

import jpype

from maze_generator.processing.engine import Engine
from maze_generator.processing.inspector import density
from maze_generator.processing.inspector.layout import Size, canvas_zoom

_MOST_PIXELS = 20_000_000


def room() -> Size:
    size = jpype.JClass("mazegenerator.View").room()
    return int(size.width), int(size.height)


def prepare(engine: Engine, applet: Any) -> float:
    """Call it after `settings()`. Returns the zoom that is left for the window to apply."""
    options, program = engine.options, engine.program
    if options.zoom == 1 or applet.sketchFullScreen():
        return 1.0
    is_saved = options.save or options.record
    if is_saved or density.would_be_noticed(program):
        return options.zoom
    width, height = int(applet.sketchWidth()), int(applet.sketchHeight())
    zoom = canvas_zoom((width, height), room(), options.zoom)
    if applet.sketchRenderer() == applet.JAVA2D:
        screen = jpype.JClass("mazegenerator.View").screenScale()
        applet.setDensity(density.for_zoom((width, height), zoom * screen, _MOST_PIXELS))
    elif sys.platform != "darwin" and zoom == 2 == density.for_zoom(
        (width, height), 2, _MOST_PIXELS
    ):
        applet.setDensity(2)  # at this density alone, OpenGL enlarges its own window
        return 1.0
    return options.zoom
