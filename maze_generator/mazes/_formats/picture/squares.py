"""Cut an upright picture into equal squares, each dark, light, or marked with a colour."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from maze_generator.mazes._formats.picture import lattice
from maze_generator.mazes._formats.picture.lattice import Lines, NoGrid, middles, patches
from maze_generator.mazes._formats.picture.marks import Mark
from maze_generator.mazes._grid import Mask, Position
from maze_generator.mazes._images import masks

_SAME_COLOUR = 24  # the largest difference, in red, green or blue, between squares of one tone


class Squares(NamedTuple):
    xs: Lines  # the first pixel of each column, then the end of the last
    ys: Lines
    dark: Mask  # [row, col]; it means nothing on a marked square
    marked: Mask
    places: list[Position]  # the square of each mark
    dark_under_marks: bool | None  # the tone around marks that do not fill their square


def find_squares(image: Image.Image, marks: list[Mark]) -> Squares | None:
    """None unless the picture is such a grid, and each mark is on one square."""
    tones, plain = np.asarray(image.convert("L")), np.ones(image.size[::-1], bool)
    width = min(mark.width for mark in marks)
    for mark in marks:
        reach = (mark.width - 1) / 2 + width // 6  # resizing and JPEG blur its edge
        plain &= ~masks.filled(mark.at + masks.DIAGONALS * reach, plain.shape)
    dark = tones < np.mean([tones.min(initial=255, where=plain), tones.max(initial=0, where=plain)])
    changes = [_changes(dark, plain), _changes(dark.T, plain.T)]
    gaps = np.concatenate([np.diff(np.flatnonzero(each > width / 3)) for each in changes])
    # Where every wall and corridor is several squares wide, only the marks show a square's size.
    for size in min(gaps[gaps > width / 4], default=width), width:
        with suppress(NoGrid):
            xs, ys = (_cuts(each, size) for each in changes)
            return _checked(np.asarray(image), dark, xs, ys, marks)
    return None


def _changes(dark: Mask, plain: Mask) -> Lines:
    """How often dark meets light at each x, from the picture's left side to its right."""
    counts: Lines = (np.diff(dark) & plain[:, 1:] & plain[:, :-1]).sum(axis=0, dtype=float)
    return np.pad(counts, 1)


def _cuts(changes: Lines, size: int) -> Lines:
    lines = np.arange(len(changes)) if size == 1 else lattice.grid_lines(changes, size, margin=0.5)
    inside: Lines = np.floor(lines).clip(0, len(changes) - 1)
    return inside.compress(abs(inside - np.floor(lines)) <= 0.3 * size)  # no partial squares


def _checked(
    rgb: NDArray[np.uint8], dark: Mask, xs: Lines, ys: Lines, marks: list[Mark]
) -> Squares:
    """The squares, if each is of one tone, and the picture has no third colour or thin wall."""
    _require(min(len(xs), len(ys)) > 2)
    side, across, down = np.median(np.diff(xs)), middles(xs), middles(ys)
    centres = np.ix_(down.astype(int), across.astype(int))
    colours, squares = rgb[centres], dark[centres]
    marked, places, dark_under_marks = np.zeros_like(squares), [], None
    for mark in marks:
        cols, rows = abs(across - 0.5 - mark.at.real), abs(down - 0.5 - mark.at.imag)
        _require(max(cols.min(), rows.min()) <= side / 4 <= mark.width <= 1.4 * side)
        places.append((int(cols.argmin()), int(rows.argmin())))
        marked[places[-1][::-1]] = True
    inner, rim = lattice.offsets((side - 1) / 4), np.array([-1, 1]) * ((side - 1) / 2 - side // 8)
    _require(not (patches(dark, down, inner, across, inner).mean(axis=(1, 3)) % 1)[~marked].any())
    around_marks = patches(rgb, down, rim, across, rim).swapaxes(1, 2)[marked]
    for is_dark in (True, False):
        tone = (squares == is_dark) & ~marked
        _require(tone.any() and _are_like(colours[tone], colours[tone]))
        _require(_is_whole(dark, tone, across, down) and _is_whole(dark.T, tone.T, down, across))
        if _are_like(around_marks, colours[tone]):
            dark_under_marks = is_dark
    # Round a small dot the floor shows, but it may be too uneven to be read here.
    _require(dark_under_marks is not None or max(mark.width for mark in marks) >= 0.85 * side)
    return Squares(xs, ys, squares, marked, places, dark_under_marks)


def _require(is_so: bool | np.bool) -> None:
    if not is_so:
        raise NoGrid


def _are_like(colours: NDArray[np.uint8], models: NDArray[np.uint8]) -> bool:
    return bool(abs(colours - np.median(models, axis=0)).max() <= _SAME_COLOUR)


def _is_whole(dark: Mask, tone: Mask, across: Lines, down: Lines) -> bool:
    """Whether no thin wall lies between squares of this tone. Full grid lines are not walls."""
    rows = dark[down.astype(int)]
    changes = np.cumsum(np.diff(rows, prepend=rows[:, :1]), axis=1)[:, across.astype(int)]
    pairs = tone[:, 1:] & tone[:, :-1]
    parted = (pairs & (np.diff(changes) > 0)).sum(axis=0)
    are_whole_lines = all((parted == 0) | (parted == pairs.sum(axis=0)))
    return bool(not parted.any() or (are_whole_lines and 3 * parted.sum() > pairs.sum()))
