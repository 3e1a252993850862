"""Draw a tour, as SVG or as pixels. The constants measure lengths in squares."""

import math
from collections.abc import Iterator
from html import escape

from PIL import Image, ImageColor, ImageDraw, ImageFont

from maze_generator.knight._board import Square
from maze_generator.messages import say

LIGHT, DARK, DISC, TEXT = "#f4ecdc", "#dcc9a6", "#ffffff", "#22262e"
START, END = "#1565c0", "#c62828"  # the trail fades from one to the other
SHADES = 64
TRAIL_WIDTH, RADIUS, MARK_RADIUS = 0.07, 0.27, 0.36
MAX_NUMBERED = 2500  # with more squares, numbers would hide the trail


def svg_lines(cols: int, rows: int, path: list[Square], closed: bool) -> Iterator[str]:
    """The lines of an SVG file. The centre of the square (col, row) is the point (col, row)."""
    side = _pixels_per_square(cols, rows)
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{cols * side}" height="{rows * side}" '
        f'viewBox="-0.5 -0.5 {cols} {rows}">'
    )
    title = say("closed-tour-title" if closed else "open-tour-title", cols=cols, rows=rows)
    yield f"<title>{escape(title, quote=False)}</title>"
    yield f'<rect x="-0.5" y="-0.5" width="{cols}" height="{rows}" fill="{LIGHT}"/>'
    # A row's dark squares are the dashes of one thick line: browsers blur a tiled pattern.
    yield f'<g stroke="{DARK}" stroke-dasharray="1">'
    for row in range(rows):
        yield f'<path d="M{0.5 - row % 2} {row}H{cols - 0.5}"/>'
    yield "</g>"
    width = max(TRAIL_WIDTH, 1 / side)
    yield f'<g fill="none" stroke-width="{width:.3}" stroke-linejoin="round">'
    for shade, part in _trail(path, closed):
        points = " ".join(f"{col},{row}" for col, row in part)
        yield f'<polyline stroke="{shade}" points="{points}"/>'
    yield "</g>"
    # Drawn 100 times too large, then shrunk: browsers misplace letters under a pixel high.
    yield (
        '<g transform="scale(0.01)" font-family="sans-serif" text-anchor="middle" '
        f'font-size="{100 * _text_size(path):.0f}">'
    )
    for (col, row), radius, fill, text, text_colour in _discs(path):
        x, y = 100 * col, 100 * row
        yield f'<circle cx="{x}" cy="{y}" r="{100 * radius:.0f}" fill="{fill}"/>'
        if text:
            yield f'<text x="{x}" y="{y}" dy="0.35em" fill="{text_colour}">{text}</text>'
    yield "</g>"
    yield "</svg>"


def image(cols: int, rows: int, path: list[Square], closed: bool) -> Image.Image:
    """The tour as a Pillow image, which looks like the SVG."""
    side = _pixels_per_square(cols, rows)
    # Pillow draws jagged lines. Drawing larger, then shrinking, smooths them if memory allows.
    zoom = max(1, min(3, math.isqrt(40_000_000 // (len(path) * side**2))))
    side *= zoom

    def centre(square: Square) -> tuple[int, int]:
        return square[0] * side + side // 2, square[1] * side + side // 2

    board = Image.new("P", (cols, rows))
    board.putpalette([*ImageColor.getrgb(LIGHT), *ImageColor.getrgb(DARK)])
    board.frombytes(bytes((col + row) % 2 for row in range(rows) for col in range(cols)))
    board = board.resize((cols * side, rows * side), Image.Resampling.NEAREST)
    if zoom > 1 or len(path) <= MAX_NUMBERED:
        board = board.convert("RGB")  # a palette is 4 times smaller, but cannot blend colours
    pen = ImageDraw.Draw(board)
    for shade, part in _trail(path, closed):
        pen.line([centre(s) for s in part], shade, width=max(zoom, round(TRAIL_WIDTH * side)))
    font = ImageFont.load_default(_text_size(path) * side)
    for square, radius, fill, text, text_colour in _discs(path):
        pen.circle(centre(square), radius * side, fill)
        if text:
            pen.text(centre(square), text, text_colour, font, anchor="mm")
    return board.reduce(zoom) if zoom > 1 else board


def _pixels_per_square(cols: int, rows: int) -> int:
    if cols * rows <= MAX_NUMBERED:
        return 80 if max(cols, rows) <= 12 else 48
    return max(4, 2400 // max(cols, rows))


def _text_size(path: list[Square]) -> float:
    return 0.28 if len(path) < 100 else 0.23 if len(path) < 1000 else 0.19


def _trail(path: list[Square], closed: bool) -> Iterator[tuple[str, list[Square]]]:
    """The trail in parts, each with its colour."""
    trail = [*path, path[0]] if closed else path
    length = math.ceil(len(trail) / SHADES)
    blend = list(zip(ImageColor.getrgb(START), ImageColor.getrgb(END), strict=True))
    for first in range(0, len(trail) - 1, length):
        shade = bytes(a + (b - a) * first // len(trail) for a, b in blend)
        yield f"#{shade.hex()}", trail[first : first + length + 1]


def _discs(path: list[Square]) -> Iterator[tuple[Square, float, str, str, str]]:
    """Each disc's square, radius, colour, text and text colour."""
    numbered = len(path) <= MAX_NUMBERED
    if numbered:
        for number, square in enumerate(path[1:-1], 2):
            yield square, RADIUS, DISC, str(number), TEXT
    for number, fill in {len(path): END, 1: START}.items():
        yield path[number - 1], MARK_RADIUS, fill, str(number) if numbered else "", DISC
