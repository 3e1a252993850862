"""Keep the cells of a tiling that lie under a word, or under a picture's silhouette."""

import sys
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from maze_generator._arguments import WrongTypeError
from maze_generator.mazes import _fast
from maze_generator.mazes._graph import WALLED, Graph, padded, unpadded
from maze_generator.mazes._grid import Mask
from maze_generator.mazes._shapes import silhouettes
from maze_generator.mazes._shapes.shape import Points, Shape
from maze_generator.mazes._steps import Record
from maze_generator.mazes._union_find import union
from maze_generator.messages import say

MaskSource = str | PathLike[str]

# A name that ends so is meant for a file, even if there is none or it cannot be read.
_FILE_SUFFIXES = ".png .jpg .jpeg .gif .bmp .webp .tif .tiff .svg .pdf .heic".split()
_DONE = 0
_THINNEST = 1.5  # cells across the usual stroke. Under that, the form is lost


def cut_out(whole: Shape, source: MaskSource) -> Shape:
    """The silhouette is made as large as fits, and short bridges join its pieces."""
    ink = _silhouette(source)
    row, col = np.nonzero(whole.tiles)
    centres = whole.centre(col, row)
    scale = float((_room(whole, centres) / _extent(whole, ink)).min())
    if (lack := _THINNEST / (scale * silhouettes.stroke_width(ink))) > 1:
        cols, rows = _size_needed(whole, scale * lack * _extent(whole, ink))
        raise ValueError(say("mask-too-fine", cols=cols, rows=rows))
    middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
    pixels = ((centres - middle) / scale + np.array(ink.shape[::-1]) / 2).round(6)
    x, y = np.floor(pixels + 1).clip(0, np.array(ink.shape[::-1]) + 1).astype(int).T
    kept = np.zeros(whole.tiles.shape, bool)
    kept[row, col] = np.pad(ink, 1)[y, x]
    return whole.masked(_joined(whole, kept))


def _silhouette(source: MaskSource) -> Mask:
    if not isinstance(source, str | PathLike):
        raise WrongTypeError(say("not-a-mask", kind=type(source).__name__))
    if sys.platform == "emscripten":  # a page has no Pillow
        raise ValueError(say("no-mask-in-a-page"))
    if isinstance(source, str) and Path(source).suffix.lower() not in _FILE_SUFFIXES:
        return silhouettes.of_text(source)
    return silhouettes.of_picture(Path(source))


def _room(whole: Shape, centres: Points) -> Any:
    """The width and the height that a silhouette may fill, or in a circle the diameter."""
    return 2 * whole.rows if whole.name == "circle" else np.ptp(centres, axis=0) + 1


def _extent(whole: Shape, ink: Mask) -> Points:
    """What the silhouette needs of that room, in pixels."""
    if whole.name != "circle":
        return np.array(ink.shape[::-1], float)
    y, x = np.nonzero(ink)
    return np.full(2, 2 * np.hypot(x - ink.shape[1] / 2, y - ink.shape[0] / 2).max() + 2)


def _size_needed(whole: Shape, room: Points) -> tuple[int, int]:
    """The columns and the rows that give this room."""
    if whole.name != "circle":
        first, third = whole.centre(np.array([0, 2]), np.array([0, 2]))
        room = room / ((third - first) / 2)
    cols, rows = (int(each) + 2 for each in room)
    return cols, rows


def _joined(whole: Shape, kept: Mask) -> Mask:
    cells, walls = padded(kept.astype(np.uint8), 0), whole.walled()
    scratch = np.zeros(4 * len(walls), np.int32)
    _fast.run(build_bridges, walls, whole.graph, cells, scratch, work=2 * len(walls))
    return unpadded(cells, whole.cols).astype(bool)


def build_bridges(
    walls: _fast.Buffer, graph: Graph, kept: _fast.Buffer, scratch: _fast.Buffer, record: Record
) -> None:
    """Spread out from all the kept cells at once. Where two pieces first meet, keep both trails."""
    size = len(walls)
    sets, source = scratch[:size], scratch[size : 2 * size]
    came_from, queue = scratch[2 * size : 3 * size], scratch[3 * size :]
    oldest = end = 0
    for cell in range(size):
        if kept[cell]:
            source[cell] = queue[end] = cell
            end += 1
    while oldest < end:
        cell = queue[oldest]
        oldest += 1
        walls[cell] = _DONE  # two cells meet when the later is done, so short bridges come first
        for side in range(graph.sides):
            other = cell + graph.offsets[cell * graph.step + side]
            if walls[other] == WALLED and not source[other]:
                source[other], came_from[other], queue[end] = source[cell], cell, other
                end += 1
            elif walls[other] == _DONE and union(sets, source[cell], source[other]):
                _keep_trail(kept, came_from, cell)
                _keep_trail(kept, came_from, other)


@_fast.inlined
def _keep_trail(kept: _fast.Buffer, came_from: _fast.Buffer, cell: int) -> None:
    while not kept[cell]:
        kept[cell] = 1
        cell = came_from[cell]
