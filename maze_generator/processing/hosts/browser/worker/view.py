"""Draw the panel, and the layer over the canvas that shows cell outlines and past frames."""

from typing import Any

from maze_generator.processing.api.constants import ARGB, RGB
from maze_generator.processing.hosts.browser.worker.graphics import PGraphics
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.history import Shown
from maze_generator.processing.inspector.layout import PANEL_HEIGHT, PANEL_WIDTH
from maze_generator.processing.inspector.panel import Panel
from maze_generator.processing.inspector.pictures import Picture
from maze_generator.processing.inspector.stack_view import show_cells
from maze_generator.processing.inspector.widgets import Box


class View:
    def __init__(self, browser: Any, controls: Controls, density: int) -> None:
        self.panel = Panel(controls)
        self._browser = browser
        self._sheet, self._layer = PGraphics(RGB), PGraphics(ARGB)
        self._sheet.set_size(PANEL_WIDTH, PANEL_HEIGHT, density)
        self._sheet.open()
        self._layer.open()

    def grab(self, canvas: PGraphics) -> Picture:
        data = self._browser.grab(canvas._picture()).to_bytes()
        return Picture(canvas.pixelWidth, canvas.pixelHeight, data)

    def show(self, canvas: PGraphics, shown: Shown) -> None:
        layer, sheet = self._layer, self._sheet
        if (layer.pixelWidth, layer.pixelHeight) != shown.picture[:2]:
            width, height = (side // canvas.pixelDensity for side in shown.picture[:2])
            layer.set_size(width, height, canvas.pixelDensity)
        with layer.beginDraw(), sheet.beginDraw():
            layer.clear()
            if shown.behind:
                self._browser.restore(layer._picture(), shown.picture.data)
            if shown.notes.stack:
                show_cells(layer, shown.notes.stack, 1)
            self.panel.draw_alone(sheet, Box(0, 0, PANEL_WIDTH, PANEL_HEIGHT), 1, shown)
        self._browser.show("layer", layer._picture())
        self._browser.show("panel", sheet._picture())

    def image_of(self, picture: Picture) -> PGraphics:
        image = PGraphics(RGB)
        image.set_size(picture.width, picture.height)
        self._browser.restore(image._picture(), picture.data)
        return image
