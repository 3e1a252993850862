"""Find what is neither wall-coloured nor paper-coloured: dots, or a path drawn on the maze."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from maze_generator.mazes._formats.picture.ink import INK, Ink, Tones
from maze_generator.mazes._formats.picture.runs import some_lines
from maze_generator.mazes._grid import Mask

PLAIN, GREEN, RED, YELLOW, OTHER = range(5)

_VIVID = 22  # how far a paint is from the picture's own colours, in the plane of Cb and Cr
_HUES = {GREEN: (-180, -115), YELLOW: (-115, -38), RED: (-38, 15)}  # in degrees, from Cr towards Cb
_PALE = 55  # the strength under which yellow or orange is a highlighter, or our own path
_MAX_DOTS = 2000


class Dot(NamedTuple):
    x: float
    y: float
    width: int
    is_start: bool  # green, or round among grey ones; else a goal


def separate(ink: Ink, blue: Tones, red: Tones) -> tuple[list[Dot], bool]:
    """Erase dots and highlighter from `ink`. Return the dots, and whether other colour remains."""
    paint = _paint_table(ink, blue, red)[blue, red]
    if not paint.any():
        return [], False
    dots = [
        dot for hue in (GREEN, RED) for dot in _take_dots(ink, paint == hue, is_start=hue == GREEN)
    ]
    _rub_out(ink, np.s_[:, :], (paint == YELLOW) & (ink.strength < _PALE))
    return dots, bool((paint[ink.mask] != PLAIN).any())


def _paint_table(ink: Ink, blue: Tones, red: Tones) -> NDArray[np.uint8]:
    """A table from [Cb, Cr] to a colour class. Any blend of grey, paper and wall is PLAIN."""
    strength, cb, cr = (some_lines(each)[0] for each in (ink.strength, blue, red))
    colours = (cr - 128.0) + 1j * (cb - 128.0)
    near_ink = ndimage.maximum_filter1d(strength, 15) >= INK
    near_paper = ndimage.minimum_filter1d(strength, 7) < INK
    paper, wall = (
        complex(np.median(chosen.real), np.median(chosen.imag)) if chosen.size else 0
        for chosen in (colours[(strength < 20) & near_ink], colours[(strength > 80) & near_paper])
    )
    plane = np.arange(-128, 128) + 1j * np.arange(-128, 128)[:, None]
    beyond = 2 * wall - paper  # JPEG and fine lines wash the colour out
    blends = ((paper, beyond), (0, wall * 1.5), (0, paper * 1.2), (paper / 2, wall))
    distance = np.min([_to_segment(plane, *blend) for blend in blends], axis=0)
    table = np.full(plane.shape, OTHER, np.uint8)
    angle = np.degrees(np.angle(plane))
    for hue, (least, most) in _HUES.items():
        table[(least <= angle) & (angle <= most) & (abs(plane) > _VIVID)] = hue
    table[distance < _VIVID + abs(wall - paper) / 4] = PLAIN
    return table


def _to_segment(points: NDArray[np.complex128], a: complex, b: complex) -> NDArray[np.float64]:
    along = np.clip(((points - a) / (b - a)).real, 0, 1) if a != b else 0
    return np.abs(points - a - along * (b - a))


def _take_dots(ink: Ink, painted: Mask, is_start: bool) -> list[Dot]:
    labels, count = ndimage.label(painted) if painted.any() else (painted, 0)
    dots = []
    for number, box in enumerate(ndimage.find_objects(labels) if 0 < count < _MAX_DOTS else [], 1):
        blob = labels[box] == number
        if max(blob.shape) <= 2 * min(blob.shape) and blob.mean() > 0.4:
            ys, xs = np.nonzero(blob)
            x, y = box[1].start + xs.mean(), box[0].start + ys.mean()
            dots.append(Dot(x, y, min(blob.shape), is_start))
            strength = ink.strength[box]  # the colour may have bled onto a wall, which stays
            _rub_out(ink, box, blob & (strength <= np.median(strength[blob]) + 15))
    return dots


def _rub_out(ink: Ink, box: tuple[slice, ...], where: Mask) -> None:
    ink.strength[box][where] = 0
    ink.mask[box][where] = False
