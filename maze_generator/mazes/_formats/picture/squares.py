"""Cut an upright picture into equal squares, each dark, light, or marked in green or red."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from maze_generator.mazes._formats.picture.ink import grown
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._grid import Mask, Position

Edges = NDArray[np.intp]  # along one axis: the first pixel of each square, then the end of the last

_MAX_MARKS = 50
_SAME_COLOUR = 24  # the largest difference, in red, green or blue, between squares of one tone


class Squares(NamedTuple):
    xs: Edges
    ys: Edges
    dark: Mask  # [row, col]; it means nothing on a marked square
    marks: dict[Position, Dot]  # the start comes first
    dark_under_marks: bool | None  # the tone around marks that do not fill their square


def find_squares(image: Image.Image) -> Squares | None:
    """None unless the picture is such a grid, with one green mark and at least one red one."""
    pixels = np.asarray(image)
    dots, painted = _find_marks(pixels)
    if not dots:
        return None
    mark_width = min(dot.width for dot in dots)
    plain = ~grown(painted, mark_width // 6)  # resizing and JPEG blur the edge of a mark
    tones = np.asarray(image.convert("L"))
    if not plain.any():
        return None
    dark = tones < np.mean([tones[plain].min(), tones[plain].max()])
    cuts = _cuts(dark, plain, mark_width), _cuts(dark.T, plain.T, mark_width)
    gaps = np.concatenate([np.diff(each) for each in cuts])
    if not all(map(len, cuts)) or not len(gaps):
        return None
    # Where every wall and corridor is several squares wide, only the marks show a square's size.
    for size in (gaps[gaps < 1.6 * gaps.min()].mean(), mark_width):
        xs, ys = _edges(cuts[0], size, image.width), _edges(cuts[1], size, image.height)
        if xs is None or ys is None or not (marks := _marked_squares(dots, xs, ys)):
            continue
        if squares := _if_uniform(pixels, dark, xs, ys, marks):
            return squares
    return None


def _middles(edges: Edges) -> Edges:
    return (edges[:-1] + edges[1:]) // 2


def _find_marks(pixels: NDArray[np.uint8]) -> tuple[list[Dot], Mask]:
    """The marks, if they are one start and some goals, and the pixels that they cover."""
    red, green, blue = (pixels[..., channel] for channel in range(3))
    dots, painted = [], np.zeros(red.shape, bool)
    for own, other, is_start in ((green, red, True), (red, green, False)):
        rival = np.maximum(other, blue)
        coloured = (own > 100) & (rival < own - own // 3)
        labels, count = ndimage.label(coloured) if coloured.any() else (coloured, 0)
        if not 0 < count <= _MAX_MARKS:
            return [], painted
        boxes = ndimage.find_objects(labels)
        widths = [min(ys.stop - ys.start, xs.stop - xs.start) for ys, xs in boxes]
        for (ys, xs), width in zip(boxes, widths, strict=True):
            if max(ys.stop - ys.start, xs.stop - xs.start) > 1.3 * max(widths) + (width > 1):
                return [], painted
            if width > max(widths) / 3:  # smaller ones are specks left by JPEG
                x, y = (xs.start + xs.stop - 1) / 2, (ys.start + ys.stop - 1) / 2
                dots.append(Dot(x, y, width, is_start))
        painted |= coloured
    return dots if sum(dot.is_start for dot in dots) == 1 else [], painted


def _cuts(dark: Mask, plain: Mask, mark_width: int) -> NDArray[np.float64]:
    """The x of each vertical line where dark meets light. A thin grid line counts as one."""
    changes = ((dark[:, 1:] != dark[:, :-1]) & plain[:, 1:] & plain[:, :-1]).sum(axis=0)
    xs = np.flatnonzero(changes > mark_width / 3) + 1
    groups = np.split(xs, np.flatnonzero(np.diff(xs) > mark_width / 4) + 1)
    return np.array([(group[0] + group[-1]) / 2 for group in groups if len(group)])


def _edges(cuts: NDArray[np.float64], size: float, length: int) -> Edges | None:
    """A grid through the cuts and on to the picture's sides. None if they are not `size` apart."""
    gaps = np.diff(cuts)
    counts = np.maximum(1, np.rint(gaps / size))
    exact = gaps.sum() / counts.sum() if len(gaps) else size
    slack = max(0.12 * size, 0.9 if size > 2 else 0)
    if abs(exact - size) > slack or (abs(gaps - counts * exact) > slack).any():
        return None
    before, after = (int(room / exact + 0.3) for room in (cuts[0], length - cuts[-1]))
    numbers = np.cumsum([0, before, *counts, after])
    places = [cuts[0] - before * exact, *cuts, cuts[-1] + after * exact]
    edges = np.interp(np.arange(numbers[-1] + 1), numbers, places)
    rounded: Edges = np.floor(edges + 0.5).clip(0, length).astype(np.intp)
    return rounded if len(rounded) > 2 else None


def _marked_squares(dots: list[Dot], xs: Edges, ys: Edges) -> dict[Position, Dot]:
    """The square of each dot. Empty unless each is in the middle of one, and fits in it."""
    marks = {}
    for dot in dots:
        cell = []
        for edges, at in ((xs, dot.x + 0.5), (ys, dot.y + 0.5)):
            distances = abs((edges[:-1] + edges[1:]) / 2 - at)
            size = np.diff(edges).mean()
            if distances.min() > size / 4 or not size / 4 <= dot.width <= 1.4 * size:
                return {}
            cell.append(int(distances.argmin()))
        marks[cell[0], cell[1]] = dot
    return marks if len(marks) == len(dots) else {}


def _if_uniform(
    pixels: NDArray[np.uint8], dark: Mask, xs: Edges, ys: Edges, marks: dict[Position, Dot]
) -> Squares | None:
    """The squares, if each is of one tone, and the picture has no third colour or thin wall."""
    (inner_xs, cols), (inner_ys, rows) = _inner_pixels(xs), _inner_pixels(ys)
    inner, centres = np.ix_(inner_ys, inner_xs), np.ix_(_middles(ys), _middles(xs))
    squares, unmarked = dark[centres], np.ones(dark[centres].shape, bool)
    unmarked[tuple(np.transpose(list(marks))[::-1])] = False
    is_unmarked = unmarked[np.ix_(rows, cols)]
    if (is_unmarked & (dark[inner] != squares[np.ix_(rows, cols)])).any():
        return None
    around_marks, dark_under_marks = _corner_colours(pixels, xs, ys, list(marks)), None
    for is_dark in (True, False):
        tone = (squares == is_dark) & unmarked
        colours = pixels[centres][tone]
        if not len(colours) or not _are_like(colours, colours):
            return None
        if _are_like(around_marks, colours):
            dark_under_marks = is_dark
        if _has_thin_walls(dark, tone, xs, ys) or _has_thin_walls(dark.T, tone.T, ys, xs):
            return None
    are_dots = max(dot.width for dot in marks.values()) < 0.85 * np.diff(xs).mean()
    if are_dots and dark_under_marks is None:  # the floor shows, but too unevenly to be read here
        return None
    return Squares(xs, ys, squares, marks, dark_under_marks)


def _corner_colours(
    pixels: NDArray[np.uint8], xs: Edges, ys: Edges, cells: list[Position]
) -> NDArray[np.uint8]:
    """The colour just inside each corner of these squares."""
    (cols, rows), inset = np.transpose(cells), np.diff(xs).min() // 8
    near_xs = xs[cols] + inset, xs[cols + 1] - 1 - inset
    near_ys = ys[rows] + inset, ys[rows + 1] - 1 - inset
    return np.concatenate([pixels[y, x] for x in near_xs for y in near_ys])


def _are_like(colours: NDArray[np.uint8], models: NDArray[np.uint8]) -> bool:
    return bool(abs(colours - np.median(models, axis=0)).max() <= _SAME_COLOUR)


def _inner_pixels(edges: Edges) -> tuple[Edges, Edges]:
    """The pixels that are well inside a square, and the square of each."""
    pixels = np.arange(edges[0], edges[-1])
    squares = np.searchsorted(edges, pixels, side="right") - 1
    inset = np.diff(edges).min() // 4
    is_inner = (pixels >= edges[squares] + inset) & (pixels < edges[squares + 1] - inset)
    return pixels[is_inner], squares[is_inner]


def _has_thin_walls(dark: Mask, tone: Mask, xs: Edges, ys: Edges) -> bool:
    """Whether a line separates some neighbours of this tone. One between them all is a grid."""
    rows = dark[_middles(ys)]
    changes = np.cumsum(np.diff(rows, prepend=rows[:, :1]), axis=1)[:, _middles(xs)]
    separated = (np.diff(changes) > 0)[tone[:, 1:] & tone[:, :-1]]
    return bool(separated.any() and not separated.all())
