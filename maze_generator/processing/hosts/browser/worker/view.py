"""Draw the panel, and the layer over the canvas that shows a past picture."""

from typing import Any

from maze_generator.processing.api.constants import ARGB, RGB
from maze_generator.processing.hosts.browser.worker.graphics import PGraphics
from maze_generator.processing.inspector.controls import Controls
from maze_generator.processing.inspector.layout import Size
from maze_generator.processing.inspector.playback import Playback
from maze_generator.processing.inspector.recording.pictures import Picture
from maze_generator.processing.inspector.views.panel import Panel


class View:
    def __init__(self, browser: Any, controls: Controls, density: int) -> None:
        self.panel = Panel(controls)
        self.inset: dict[str, Any] | None = None  # where the page must put the sketch's canvas
        self._browser, self._density = browser, density
        self._sheet, self._layer = PGraphics(RGB), PGraphics(ARGB)
        self._sheet.open()
        self._layer.open()
        self._past: Picture | None = None

    def grab(self, canvas: PGraphics) -> Picture:
        data = self._browser.grab(canvas._picture()).to_bytes()
        return Picture(canvas.pixelWidth, canvas.pixelHeight, data)

    def show(self, size: Size, playback: Playback) -> None:
        sheet = self._sheet
        if (sheet.width, sheet.height) != size:
            sheet.set_size(*size, self._density)
        with sheet.beginDraw():
            inset = self.panel.draw(sheet, size, playback)
        self._browser.show("panel", sheet._picture())
        past = inset.picture if inset and playback.is_behind else None
        if past and past is not self._past:
            self._browser.show("layer", self.image_of(past, self._layer)._picture())
        self._past = past
        self.inset = inset and {
            "box": [each / size[index % 2] for index, each in enumerate(inset.box)],
            "isLarge": inset.is_large,
            "isPast": bool(past),
        }

    def image_of(self, picture: Picture, image: PGraphics | None = None) -> PGraphics:
        image = image or PGraphics(RGB)
        image.set_size(picture.width, picture.height)
        self._browser.restore(image._picture(), picture.data)
        return image
