"""How large the window is, with an enlarged canvas or with the panel."""

from math import inf

LONGEST_SIDE = 8192  # of an enlarged canvas
FILMED_PANEL = 1280, 720  # under `--record`, whatever the screen
_LARGEST_PANEL = 1920, 1200

Size = tuple[int, int]


def canvas_zoom(canvas: Size, room: Size, wanted: float) -> float:
    """An infinite zoom fills the screen's `room`."""
    zoom = min(room[0] / canvas[0], room[1] / canvas[1]) if wanted == inf else wanted
    return max(1, min(zoom, LONGEST_SIDE / max(canvas))) if zoom > 1 else zoom


def panel_size(room: Size, zoom: float) -> Size:
    """The panel fills the screen, unless a zoom under 1 asks for less."""
    most = room if zoom > 1 else _LARGEST_PANEL
    share = min(1, max(zoom, 0.5))
    return round(share * min(room[0], most[0])), round(share * min(room[1], most[1]))
