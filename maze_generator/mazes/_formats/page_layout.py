"""Where mazes go on an A4 page. A PDF counts in points, from the bottom left."""

from typing import NamedTuple

PER_PAGE = 1, 2, 4, 6

MM = 72 / 25.4
MARGIN = 16 * MM
_UPRIGHT = 210 * MM, 297 * MM
_HEADER, _FOOTER = 38 * MM, 10 * MM
_CAPTION, _GUTTER = 16 * MM, 12 * MM  # under each maze, and between two columns of them
_MAX_CELL = 25 * MM


class Place(NamedTuple):
    """The position and scale of one maze on the page."""

    middle: float  # across the page
    bottom: float
    cell: float  # the side of a cell


class Layout(NamedTuple):
    page: tuple[float, float]  # width and height
    places: list[Place]  # in reading order


def best_layout(cols: float, rows: float, per_page: int) -> Layout:
    """The layout with the biggest cells. Landscape is chosen only if it gains 5%."""
    upright, turned = (
        max(
            (
                _layout(page, across, per_page // across, cols, rows)
                for across in _factors(per_page)
            ),
            key=lambda layout: layout.places[0].cell,
        )
        for page in (_UPRIGHT, (_UPRIGHT[1], _UPRIGHT[0]))
    )
    return turned if turned.places[0].cell > 1.05 * upright.places[0].cell else upright


def _factors(number: int) -> list[int]:
    return [each for each in range(1, number + 1) if number % each == 0]


def _layout(page: tuple[float, float], across: int, down: int, cols: float, rows: float) -> Layout:
    width = (page[0] - 2 * MARGIN + _GUTTER) / across
    height = (page[1] - _HEADER - _FOOTER) / down
    cell = min((width - _GUTTER) / cols, (height - _CAPTION) / rows, _MAX_CELL)
    left, top = MARGIN - _GUTTER / 2, page[1] - _HEADER
    drop = (height - _CAPTION + cell * rows) / 2
    places = [
        Place(left + (x + 0.5) * width, top - y * height - drop, cell)
        for y in range(down)
        for x in range(across)
    ]
    return Layout(page, places)
