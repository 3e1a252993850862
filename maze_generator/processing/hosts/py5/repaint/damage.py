"""Compare two frames' lists of shapes: which parts of the canvas change, and what touches them.

Shapes are matched in order. Outside the boxes of the unmatched ones, a pixel is thus covered by the
same shapes in the same order in both frames, and has the same colour.
"""

import struct
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# A shape: the number of its brush, and its four numbers as the 32-bit floats that Java would get.
SHAPE = struct.Struct("i4f")
_WORDS = SHAPE.size // 4

TILE = 4  # boxes are rounded out to squares of so many pixels
_BLUR = 2  # pixels that smoothing, and Java's rounding of strokes, can add to a shape
_FAR = 1e5  # past this, 32-bit floats are too coarse to trust a box
_LOOK_AHEAD = 48  # shapes searched, after a difference, for the point where two frames agree again

# By mode, where the box of (a, b, c, d) begins and ends across: a + begin*c, and anchor*a + end*c.
_SPANS = {"CORNER": (0, 1, 1), "CORNERS": (0, 0, 1), "RADIUS": (-1, 1, 1), "CENTER": (-0.5, 1, 0.5)}

Boxes = NDArray[np.int32]  # four rows: left, top, right and bottom, in tiles, the last two excluded


class Outline(NamedTuple):
    """What is needed of a brush to find the box of a shape."""

    begin: float
    anchor: float
    end: float
    reach: float  # of the stroke, before the matrix
    xx: float
    yx: float
    xy: float
    yy: float
    x0: float
    y0: float

    @classmethod
    def of(cls, mode: str, reach: float, matrix: tuple[float, ...]) -> "Outline":
        return cls(*_SPANS[mode], reach, *matrix)


class Damage(NamedTuple):
    rectangles: list[list[int]]  # left, top, right and bottom, in pixels
    shapes: bytes  # those of the new frame that touch a rectangle, in order


class Frames:
    """Remembers the last frame of a canvas."""

    def __init__(self, width: int, height: int, outline: Callable[[int], Outline]) -> None:
        self._size = width, height
        self._tiles = -(-width // TILE), -(-height // TILE)
        self._outline = outline
        self._shapes: bytes | None = None
        self._boxes: Boxes = np.zeros((4, 0), np.int32)

    def advance(self, shapes: bytes) -> Damage | None:
        """What to redraw to go from the last frame to `shapes`; None where that is most of it."""
        before, self._shapes = self._shapes, shapes
        if before == shapes:
            return Damage([], b"")
        table = _table(shapes)
        old_boxes, self._boxes = self._boxes, np.empty((4, len(table)), np.int32)
        gone, come = np.ones(old_boxes.shape[1], bool), np.ones(len(table), bool)
        for old, new, same in _matches(before or b"", shapes):
            self._boxes[:, new] = old_boxes[:, old]
            gone[old] = come[new] = ~same
        changed = np.flatnonzero(come)
        self._boxes[:, changed] = self._boxes_of(table[changed])
        damaged = np.hstack([old_boxes[:, np.flatnonzero(gone)], self._boxes[:, changed]])
        if before is None or damaged.shape[1] > len(table):
            return None
        boxes = {
            box for box in map(tuple, damaged.T.tolist()) if box[0] < box[2] and box[1] < box[3]
        }
        limits = self._size * 2
        rectangles = [[min(edge * TILE, limits[i]) for i, edge in enumerate(box)] for box in boxes]
        return Damage(rectangles, table[self._touching(boxes)].tobytes() if boxes else b"")

    def _boxes_of(self, shapes: NDArray[np.int32]) -> Boxes:
        brushes, which = np.unique(shapes[:, 0], return_inverse=True)
        outlines = np.array([self._outline(brush) for brush in brushes.tolist()], float)
        outlines = outlines.reshape(-1, len(Outline._fields))[which].T
        begin, anchor, end, reach = outlines[:4]
        across, down, origin = outlines[4:6], outlines[6:8], outlines[8:]
        tiles = np.array(self._tiles)[:, None]
        with np.errstate(all="ignore"):
            numbers = shapes[:, 1:].view(np.float32).T.astype(float)
            first = numbers[:2] + begin * numbers[2:]
            last = anchor * numbers[:2] + end * numbers[2:]
            middle, half = (first + last) / 2, np.abs(last - first) / 2
            stretch = (np.abs(across) + np.abs(down)).sum(axis=0)
            centre = across * middle[0] + down * middle[1] + origin
            extent = np.abs(across) * half[0] + np.abs(down) * half[1]
            extent += (reach + 0.001) * stretch + _BLUR  # a point is a line 0.0001 long
            is_near = (np.abs(numbers).max(axis=0) + reach) * stretch < _FAR  # false for nan
            is_near &= np.abs(origin).max(axis=0) < _FAR
            low = np.where(is_near, (centre - extent) // TILE, 0).clip(0, tiles)
            high = np.where(is_near, (centre + extent) // TILE + 1, tiles).clip(0, tiles)
        return np.vstack([low, high]).astype(np.int32)

    def _touching(self, boxes: set[tuple[int, ...]]) -> NDArray[np.intp]:
        """The indices of the shapes whose box meets one of these."""
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        x0, y0, x1, y1 = min(lefts), min(tops), max(rights), max(bottoms)
        left, top, right, bottom = self._boxes
        near = np.flatnonzero((left < x1) & (right > x0) & (top < y1) & (bottom > y0))
        # A summed-area table counts the damaged tiles under any box in four look-ups.
        sums = np.zeros((y1 - y0 + 1, x1 - x0 + 1), np.int32)
        for a, b, c, d in boxes:
            sums[b - y0 + 1 : d - y0 + 1, a - x0 + 1 : c - x0 + 1] = 1
        sums = sums.cumsum(axis=0, dtype=np.int32).cumsum(axis=1, dtype=np.int32)
        left, right = self._boxes[::2, near].clip(x0, x1) - x0
        top, bottom = self._boxes[1::2, near].clip(y0, y1) - y0
        under = sums[bottom, right] - sums[top, right] - sums[bottom, left] + sums[top, left]
        return near[np.flatnonzero(under)]


def _table(shapes: bytes) -> NDArray[np.int32]:
    return np.frombuffer(shapes, np.int32).reshape(-1, _WORDS)


def _matches(old: bytes, new: bytes) -> Iterator[tuple[slice, slice, Any]]:
    """Pairs of stretches of the two frames, in order, and where in them the shapes are the same."""
    a, b = _table(old), _table(new)
    i = j = 0
    for _ in range(16 + len(b) // 200):
        run = _common_start(a[i:].ravel(), b[j:].ravel()) // _WORDS
        yield slice(i, i + run), slice(j, j + run), np.True_
        i, j = i + run, j + run
        if i >= len(a) or j >= len(b):
            return
        skip_old, skip_new = _rejoin(_ahead(old, i), _ahead(new, j))
        i, j = i + skip_old, j + skip_new
    # With so many differences, the shapes more likely changed in place, as in a game of life.
    run = max(0, min(len(a) - i, len(b) - j))
    rest_a, rest_b = slice(i, i + run), slice(j, j + run)
    yield rest_a, rest_b, (a[rest_a] == b[rest_b]).all(axis=1)


def _common_start(a: NDArray[np.int32], b: NDArray[np.int32]) -> int:
    length, start, step = min(len(a), len(b)), 0, 4096
    while start < length:
        stop = min(start + step, length)
        differs = a[start:stop] != b[start:stop]
        if differs[first := int(differs.argmax())]:
            return start + first
        start, step = stop, step * 4
    return length


def _ahead(shapes: bytes, index: int) -> list[bytes]:
    starts = range(index * SHAPE.size, len(shapes), SHAPE.size)[:_LOOK_AHEAD]
    return [shapes[start : start + SHAPE.size] for start in starts]


def _rejoin(old: list[bytes], new: list[bytes]) -> tuple[int, int]:
    """How many shapes to skip in each list, as few as can be, to reach one that they share."""
    places = {shape: place for place, shape in reversed(list(enumerate(new)))}
    shared = ((place, places[shape]) for place, shape in enumerate(old) if shape in places)
    return min(shared, key=sum, default=(len(old), len(new)))
