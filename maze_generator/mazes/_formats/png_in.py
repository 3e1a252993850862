"""Read a maze from a PNG picture: one of ours cell by cell, any other pixel by pixel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.ends import block_maze, block_openings
from maze_generator.mazes._formats.png_out import (
    BLOCK,
    FLOOR,
    GOAL,
    MARGIN,
    PALETTE,
    SOFTWARE,
    START,
    START_AND_GOAL,
    WALL,
    wall_thickness,
)
from maze_generator.mazes._grid import check_size, from_wall_lines, true_cells
from maze_generator.mazes._maze import Maze
from maze_generator.messages import say

if TYPE_CHECKING:
    from PIL.Image import Image

Indexed = NDArray[np.uint8]  # [y, x]: each pixel as an index into PALETTE

MAX_OWN_PIXELS = 120_000_000  # the biggest maze, at two pixels a cell, with its margin
_BAND_PIXELS = 1 << 20  # pixels converted at a time, to spare memory


def read(file: BinaryIO) -> Maze:
    pixels, greys = _to_palette(_decode(file))
    if ((pixels == START) | (pixels == START_AND_GOAL)).any():
        return _read_cells(pixels)
    if greys > pixels.size / 3:
        raise ValueError(say("png-not-black-and-white"))
    return _read_pixels(pixels)


def _decode(file: BinaryIO) -> "Image":
    from PIL.PngImagePlugin import PngImageFile

    with _reporting_damage():
        image = PngImageFile(file)  # reads the header only; the size limit below is our own
    ours = image.info.get("Software") == SOFTWARE
    if not (ours and image.width * image.height <= MAX_OWN_PIXELS):
        check_size(*image.size)
    with _reporting_damage():
        image.load()
    return image


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, EOFError, ValueError) as error:
        raise ValueError(say("png-damaged", error=error)) from None


def _to_palette(image: "Image") -> tuple[Indexed, int]:
    """Each pixel as one of our colours, else as WALL or FLOOR; and how many are in between."""
    from PIL import Image

    pixels = np.empty((image.height, image.width), np.uint8)
    greys = 0
    step = max(1, _BAND_PIXELS // image.width)
    for top in range(0, image.height, step):
        band = image.crop((0, top, image.width, min(top + step, image.height)))
        if band.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip, not scale
            band = Image.fromarray((np.asarray(band) >> 8).astype(np.uint8))
        band = Image.alpha_composite(Image.new("RGBA", band.size, "white"), band.convert("RGBA"))
        brightness = np.asarray(band.convert("L"))
        greys += int(np.count_nonzero((brightness > 80) & (brightness < 176)))
        part = pixels[top : top + step]
        part[:] = np.where(brightness < 128, WALL, FLOOR)
        packed = np.asarray(band).view("<u4")[..., 0]
        for colour in (MARGIN, BLOCK, START, GOAL, START_AND_GOAL):
            part[packed == int.from_bytes(bytes((*PALETTE[colour], 255)), "little")] = colour
    return pixels, greys


def _read_cells(pixels: Indexed) -> Maze:
    """One of our own pictures. A wall that was painted in, or rubbed out, counts."""
    altered = ValueError(say("png-altered"))
    pitch = int((pixels.diagonal() != MARGIN).argmax())
    blocks = bool((pixels == BLOCK).any())
    wall = wall_thickness(pitch, blocks)
    if pitch <= wall:
        raise altered
    pixels = pixels[pitch:-pitch, pitch:-pitch]
    if any(side < pitch + wall or (side - wall) % pitch for side in pixels.shape):
        raise altered
    middle = slice(wall + (pitch - wall) // 2, None, pitch)
    edge = slice(wall // 2, None, pitch)
    cells = pixels[middle, middle]
    check_size(cells.shape[1], cells.shape[0])
    starts = true_cells((cells == START) | (cells == START_AND_GOAL))
    goals = true_cells((cells == GOAL) | (cells == START_AND_GOAL))
    if len(starts) != 1:
        raise altered
    if blocks:
        return block_maze((cells == BLOCK) | (cells == WALL), starts[0], goals, openings=[])
    horizontal, vertical = pixels[edge, middle] == WALL, pixels[middle, edge] == WALL
    # A picture scaled by an odd amount can pass the tests above, but not with its posts in place.
    if np.mean(pixels[edge, edge] == WALL) < 0.9:
        raise altered
    return Maze(from_wall_lines(horizontal, vertical), starts[0], goals or None)


def _read_pixels(pixels: Indexed) -> Maze:
    """Any other picture: a dark pixel is a block, and a light one is a cell."""
    check_size(pixels.shape[1], pixels.shape[0])
    dark = (pixels == WALL) | (pixels == BLOCK)
    if not dark.any():
        raise ValueError(say("png-no-wall"))
    rows, cols = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    inside = np.s_[rows[0] : rows[-1] + 1, cols[0] : cols[-1] + 1]
    solid = np.ones_like(dark)  # a white margin is filled in, or the path would go round by it
    solid[inside] = dark[inside]
    left, top = int(cols[0]), int(rows[0])
    openings = [(left + col, top + row) for col, row in block_openings(dark[inside])]
    return block_maze(solid, None, [], openings)
