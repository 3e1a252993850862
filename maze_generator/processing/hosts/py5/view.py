"""Show the canvas enlarged, or the panel. This module is imported only when needed."""

from typing import Any

import jpype

from maze_generator.processing.hosts.py5 import zoom
from maze_generator.processing.hosts.py5.panel_canvas import PanelCanvas
from maze_generator.processing.inspector import layout
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.playback import Playback
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.inspector.views.panel import Panel
from maze_generator.processing.inspector.views.widgets import Box


class View:
    """The Python side of View.java. It is not thread-safe."""

    def __init__(self, controls: Controls) -> None:
        self.panel = Panel(controls)
        self._is_filmed = bool(controls.options.record)
        self._java = jpype.JClass("mazegenerator.View")()
        self._canvas = PanelCanvas()
        self._room = zoom.room()
        self._size = 0, 0
        self._arranged: object = None

    def arrange(self, applet: Any, wanted_zoom: float, *, has_panel: bool) -> None:
        canvas = int(applet.width), int(applet.height)
        if (wanted := (applet, canvas, wanted_zoom, has_panel)) == self._arranged:
            return
        self._arranged = wanted
        times = layout.canvas_zoom(canvas, self._room, wanted_zoom)
        self._size = max(1, round(times * canvas[0])), max(1, round(times * canvas[1]))
        if has_panel:
            filling = layout.panel_size(self._room, wanted_zoom)
            self._size = layout.FILMED_PANEL if self._is_filmed else filling
        else:
            self._java.showSheet(None)
            self._java.placeCanvas(0, 0, *self._size)
        if has_panel or wanted_zoom != 1:
            self._java.open(applet, *self._size)
        else:
            self._java.close()

    def show_panel(self, playback: Playback) -> Any:
        """Draw the panel, and return Java's image of it."""
        self._canvas.begin(self._size)
        if inset := self.panel.draw(self._canvas, self._size, playback):
            self._canvas.draw_picture(inset.picture, inset.box)
        self._java.placeCanvas(*map(round, inset.box if inset and inset.is_large else (0, 0, 0, 0)))
        return self._show()

    def show_alone(self, picture: Picture) -> None:
        """Show the picture enlarged, without the panel: OpenGL's own window cannot do that."""
        self._canvas.begin(self._size)
        self._canvas.draw_picture(picture, Box(0, 0, *self._size))
        self._show()

    def _show(self) -> Any:
        image = self._canvas.end()
        self._java.showSheet(image)
        return image
