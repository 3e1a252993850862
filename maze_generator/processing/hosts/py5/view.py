"""Show the canvas enlarged, or beside the panel. This module is imported only when needed."""

from typing import Any

import jpype

from maze_generator.processing.hosts.py5 import zoom
from maze_generator.processing.hosts.py5.panel_canvas import PanelCanvas
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.history import Shown
from maze_generator.processing.inspector.layout import Layout, arrange
from maze_generator.processing.inspector.panel import Panel
from maze_generator.processing.inspector.pictures import Picture


class View:
    """The Python side of View.java. It is not thread-safe."""

    def __init__(self, controls: Controls) -> None:
        self.panel = Panel(controls)
        self._java = jpype.JClass("mazegenerator.View")()
        self._canvas = PanelCanvas()
        self._room = zoom.room()
        self._layout: Layout | None = None
        self._applet: Any = None
        self._shown: Shown | None = None

    def arrange(self, applet: Any, wanted_zoom: float, *, has_panel: bool) -> None:
        size = int(applet.width), int(applet.height)
        layout = None
        if has_panel or wanted_zoom != 1:
            layout = arrange(size, self._room, wanted_zoom, has_panel=has_panel)
        if layout == self._layout and applet is self._applet:
            return
        self._layout, self._applet = layout, applet
        if not has_panel:
            self._shown = None
            self._java.showSheet(None)
        if layout:
            self._java.open(applet, *layout.size, float(layout.zoom), layout.canvas[0])
        else:
            self._java.close()

    def show_panel(self, shown: Shown | None) -> Any:
        """Draw the picture and the panel, and return Java's image of them, if any.

        After a restart, the previous picture stays until the new run has a frame.
        """
        self._shown = shown = shown or self._shown
        if not (shown and self._layout and self._layout.panel_scale):
            return None
        self._canvas.begin(self._layout, shown.picture)
        self.panel.draw(self._canvas, self._layout, shown)
        return self._show()

    def show_alone(self, picture: Picture) -> None:
        """Show the picture enlarged, without the panel: OpenGL's own window cannot do that."""
        if self._layout:
            self._canvas.begin(self._layout, picture)
            self._show()

    def _show(self) -> Any:
        image = self._canvas.end()
        self._java.showSheet(image)
        return image
