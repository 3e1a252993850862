"""Where the canvas and the panel go in the window, and how large each is."""

from math import inf
from typing import NamedTuple

PANEL_WIDTH, PANEL_HEIGHT = 660, 520  # at a scale of 1. It may be taller
LONGEST_SIDE = 8192  # of an enlarged canvas

Size = tuple[int, int]


class Layout(NamedTuple):
    """The canvas is in the top left corner, and the panel on its right."""

    size: Size
    zoom: float
    canvas: Size  # as it is shown
    panel_scale: float  # 0 with no panel


def arrange(canvas: Size, room: Size, zoom: float, *, has_panel: bool) -> Layout:
    """Lay out the window in the screen's `room`, which an infinite `zoom` fills.

    The canvas shrinks if the panel would not fit.
    """
    (width, height), (across, down) = canvas, room
    scale = 0.0
    if has_panel:
        least = min(1, down / PANEL_HEIGHT, 0.6 * across / PANEL_WIDTH)
        spare = (
            across / (width + PANEL_WIDTH) if zoom == inf else (across - zoom * width) / PANEL_WIDTH
        )
        scale = max(least, min(spare, zoom, down / PANEL_HEIGHT))
    if has_panel or zoom == inf:
        zoom = min(zoom, (across - scale * PANEL_WIDTH) / width, down / height)
    if zoom > 1:
        zoom = max(1, min(zoom, LONGEST_SIDE / max(canvas)))
    shown = max(1, round(zoom * width)), max(1, round(zoom * height))
    size = shown[0] + int(scale * PANEL_WIDTH), max(shown[1], int(scale * PANEL_HEIGHT))
    return Layout(size, zoom, shown, scale)
