"""Recover the square grid of a straightened maze: of thin walls, or of blocks.

Each wall must be plainly there or plainly not, and no ink may lie where the grid has no wall.
"""

from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.picture.ink import FAINT, INK, Tones
from maze_generator.mazes._formats.picture.runs import Widths, widths_of
from maze_generator.mazes._formats.reading import Refusal
from maze_generator.mazes._grid import Mask, Position, first_true
from maze_generator.mazes._images.masks import Points
from maze_generator.messages import say

Lines = NDArray[np.float64]  # where the grid's lines cross one axis, with 0 at a pixel's corner


class Lattice(NamedTuple):
    xs: Lines
    ys: Lines
    blocks: Mask | None = None
    walls: tuple[Mask, Mask] | None = None  # horizontal and vertical, as in `to_wall_lines`

    def middles_of(self, cells: list[Position]) -> Points:
        cols, rows = np.transpose(cells)
        return np.asarray(middles(self.xs)[cols] + 1j * middles(self.ys)[rows])


class NoGrid(Refusal):
    def __init__(self) -> None:
        super().__init__(say("picture-no-grid"))


def find_lattice(strength: Tones) -> Lattice:
    widths = widths_of(strength >= INK)
    first, other = (_blocks, _thin_walls) if widths.are_blocks else (_thin_walls, _blocks)
    try:
        return first(strength, widths)
    except Refusal as refusal:
        ratio = widths.wall / widths.corridor  # a corridor may be several blocks wide
        is_sure = first is _thin_walls and not isinstance(refusal, NoGrid)  # but for one cell
        if not (is_sure or ratio < 1 / 3 or 0.85 < ratio < 1.18):
            with suppress(Refusal):
                return other(strength, widths)
        raise


def _thin_walls(strength: Tones, widths: Widths) -> Lattice:
    xs, ys = (grid_lines(strength.mean(axis), widths.pitch, widths.wall / 2) for axis in (0, 1))
    pitch = _square_pitch(xs, ys)
    corridor = pitch - widths.wall
    clear = offsets(corridor / 2 - 0.14 * pitch - 0.5)
    cells = patches(strength, middles(ys), clear, middles(xs), clear) >= INK
    crossed = (cells.mean(axis=1) > 0.7).any(axis=2) | (cells.mean(axis=3) > 0.7).any(axis=1)
    _refuse(crossed, "picture-line-in-cell")
    along, across = np.linspace(-0.3, 0.3, 5) * (corridor - 1), offsets(0.12 * pitch)
    horizontal = patches(strength, ys, across, middles(xs), along).max(axis=1)
    vertical = patches(strength, middles(ys), along, xs, across).max(axis=3).swapaxes(1, 2)
    return Lattice(xs, ys, walls=(_present(horizontal), _present(vertical)))


def _present(samples: Tones) -> Mask:
    """Which walls exist, from the ink's strength at points along each: [row, col, point]."""
    share = (samples >= INK).mean(axis=2)
    present: Mask = share >= 0.8
    _refuse(~present & ((samples >= FAINT).mean(axis=2) >= 0.4), "picture-unclear-wall")
    return present


def _blocks(strength: Tones, widths: Widths) -> Lattice:
    size = widths.pitch / 2 if max(widths) < 1.6 * min(widths) else min(widths)
    if size == 1:
        _refuse((strength >= FAINT) & (strength < 100 - FAINT), "picture-unclear-wall")
        ys, xs = (np.arange(count + 1.0) for count in strength.shape)
        return Lattice(xs, ys, blocks=strength >= INK)
    signed = np.pad(strength.astype(np.int16), 1)
    edges = (abs(np.diff(signed, axis=1 - axis)).mean(axis) for axis in (0, 1))
    xs, ys = (grid_lines(each, size, margin=0.5) - 0.5 for each in edges)
    spread = np.linspace(-1, 1, 5) * max(0, 0.3 * _square_pitch(xs, ys) - 0.5)
    samples = patches(strength, middles(ys), spread, middles(xs), spread)
    share, inked = ((samples >= least).mean(axis=(1, 3)) for least in (50, INK))
    _refuse(((share > 0.25) | (inked > 0.75)) & (share < 0.75), "picture-unclear-wall")
    return Lattice(xs, ys, blocks=share > 0.5)


def grid_lines(profile: NDArray[np.float64], about: float, margin: float) -> Lines:
    """The grid lines: peaks of `profile`, roughly `about` apart and `margin` from its ends."""
    length = 16 * len(profile)
    spectrum = np.fft.fft(profile - profile.mean(), length)
    least, most = int(length / (1.3 * about)), min(length // 2, int(length / (0.77 * about)))
    best = least + int(abs(spectrum[least : most + 1]).argmax())
    pitch = length / max(1, best)
    phase = 0.5 - np.angle(spectrum[best]) / (2 * np.pi) * pitch
    first = np.floor((margin - phase) / pitch + 0.4)
    last = np.ceil((len(profile) - margin - phase) / pitch - 0.4)
    lines: Lines = phase + pitch * np.arange(first, last + 1)
    if len(lines) < 2:
        raise NoGrid
    return _snapped(lines, profile, pitch) if pitch > 6 else lines


def _snapped(lines: Lines, profile: NDArray[np.float64], pitch: float) -> Lines:
    """Move each line onto its nearest peak, since a lens or a bent page spaces them unevenly."""
    near = np.floor(lines).astype(int)[:, None] + offsets(0.35 * pitch).astype(int)
    heights = np.where((near >= 0) & (near < len(profile)), profile.take(near, mode="clip"), 0)
    floor = np.quantile(profile, 0.3)
    weights = np.maximum(0, heights - (heights.max(axis=1, keepdims=True) + floor) / 2)
    marked = heights.max(axis=1) > floor + (profile.max() - floor) / 10
    if not marked.any():
        return lines
    peaks = ((near + 0.5) * weights).sum(axis=1)[marked] / weights.sum(axis=1)[marked]
    snapped: Lines = lines + np.interp(lines, lines[marked], peaks - lines[marked])
    return snapped


def _square_pitch(xs: Lines, ys: Lines) -> float:
    across, down = np.diff(xs), np.diff(ys)
    pitches = np.concatenate(
        [across / across.mean(), down / down.mean(), [across.mean() / down.mean()]]
    )
    if abs(np.log(pitches)).max() > 0.3:
        raise NoGrid
    return float(min(across.mean(), down.mean()))


def middles(lines: NDArray[Any]) -> Lines:
    return np.asarray((lines[:-1] + lines[1:]) / 2)


def offsets(reach: float) -> Lines:
    return np.arange(-int(max(0, reach)), int(max(0, reach)) + 1, dtype=float)


def patches(strength: Tones, ys: Lines, down: Lines, xs: Lines, across: Lines) -> Tones:
    """The pixels round each crossing of `ys` and `xs`, as [y, down, x, across]."""
    rows, cols = (np.floor(at[:, None] + by).astype(int) for at, by in ((ys, down), (xs, across)))
    return strength.take(rows, axis=0, mode="clip").take(cols, axis=2, mode="clip")


def _refuse(doubtful: Mask, cause: str) -> None:
    """Raise for any doubtful cell: name it, or say that the grid does not fit if there are many."""
    if doubtful.mean() > 0.15:
        raise NoGrid
    if doubtful.any():
        raise Refusal(say(cause, cell=first_true(doubtful)))
