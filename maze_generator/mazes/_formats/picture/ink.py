"""Tell ink from paper, whatever their colours and however the light falls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

from maze_generator.mazes._formats.picture.runs import some_lines
from maze_generator.mazes._grid import Mask

Tones = NDArray[np.uint8]  # [y, x]

# A pixel's strength is 0 on bare paper, and 100 in the middle of a usual wall.
INK = 42  # from here up it is ink: a fine line that falls between two pixels is half as strong
FAINT = 27  # from here up to INK, a line may be either a wall or the ruling of the paper

_LEAST_CONTRAST = 0.07
_DARKEST_PAPER = 80  # dividing by a darker tone would amplify the noise
_TOO_SMALL_TO_BE_LIT = 48  # pixels on a side; a smaller picture is assumed to be evenly lit


class Ink(NamedTuple):
    strength: Tones
    mask: Mask
    clean: bool  # a mid-grey threshold separates ink from paper, as in a drawing but not a photo


def tones_of(channels: list[Image.Image]) -> Tones:
    """The channel to read among Y, Cb and Cr: brightness, unless colour has far more contrast."""
    steps = [_steps(channel) for channel in channels]
    contrast = [float(np.mean(step.astype(np.float32) ** 4)) ** 0.25 for step in steps]
    best = int(np.argmax(np.multiply(contrast, (2, 1, 1))))
    grainy = 1.5 < np.median(steps[best]) < 30
    return np.asarray(
        channels[best].filter(ImageFilter.GaussianBlur(0.6)) if grainy else channels[best]
    )


def _steps(channel: Image.Image) -> NDArray[np.int16]:
    lines = some_lines(np.asarray(channel))
    return np.concatenate(
        [abs(np.diff(each.astype(np.int16), append=each[:, -1:])).ravel() for each in lines]
    )


def find_ink(tones: Tones) -> Ink | None:
    """The ink is what is darker than the paper around it. None if nothing is."""
    counts = np.array(Image.fromarray(tones).histogram())
    if np.sort(counts)[-2:].sum() == tones.size or min(tones.shape) < _TOO_SMALL_TO_BE_LIT:
        paper = np.broadcast_to(np.float32(tones.max()), tones.shape)
        darkness = _darkness(tones, paper)
        usual = _usual_darkness(tones, paper) or float(darkness.max())
    else:
        close, broad = _paper(tones, reach=1 / 12), _paper(tones, reach=1 / 2)
        usual = _usual_darkness(tones, close) or _usual_darkness(tones, broad)
        # `close` follows shadows; `broad` stops it from taking a wide wall for a shadow.
        broad *= 1 - usual / 2
        darkness = _darkness(tones, np.maximum(broad, close, out=broad))
        sample = some_lines(darkness)[0]
        grain = float(np.median(sample[sample <= max(usual * INK / 100, sample.min())]))
        darkness -= grain
        usual -= grain
    if usual < _LEAST_CONTRAST:
        return None
    darkness *= 100 / usual
    strength = np.clip(darkness, 0, 100, out=darkness).astype(np.uint8)
    mask, below_grey = strength >= INK, tones < 128
    clean = _is_beside(mask, below_grey) and _is_beside(below_grey, mask)
    return Ink(strength, below_grey if clean else mask, clean)


def _darkness(tones: Tones, paper: NDArray[np.float32]) -> NDArray[np.float32]:
    """How much darker than the paper each pixel is, from 0 to 1."""
    darkness = np.subtract(paper, tones, dtype=np.float32)
    darkness /= np.maximum(paper, _DARKEST_PAPER)
    return darkness


def _paper(tones: Tones, reach: float) -> NDArray[np.float32]:
    """Estimate the bare paper, by erasing strokes narrower than `reach` times the longer side."""
    step = 1 + max(tones.shape) // 400
    small = np.array([tones[top : top + step].max(axis=0) for top in range(0, len(tones), step)])
    small = np.maximum.reduceat(small, np.arange(0, tones.shape[1], step), axis=1)
    window = 3 + int(max(small.shape) * reach)
    paper = Image.fromarray(ndimage.grey_closing(small, (window, window)))
    box = 0, 0, tones.shape[1] / step, tones.shape[0] / step
    return np.array(paper.resize(tones.shape[::-1], Image.Resampling.BILINEAR, box), np.float32)


def _usual_darkness(tones: Tones, paper: NDArray[np.float32]) -> float:
    """The darkness of a typical wall: of the strokes that rows and columns cross most often."""
    tables = [
        _darkness(seen, bare) * (bare > 0.4 * bare.max())  # a dark margin has only grain
        for seen, bare in zip(some_lines(tones), some_lines(paper), strict=True)
    ]
    line = np.concatenate([np.pad(each, ((0, 0), (1, 0))).ravel() for each in tables])
    grain = min(0.04, float(np.median(abs(np.diff(line)))))
    begins = np.flatnonzero(np.diff(line > _LEAST_CONTRAST + 7 * grain, prepend=False))[::2]
    if len(begins) < sum(map(len, tables)) / 20:
        return 0
    peaks = np.sort(np.maximum.reduceat(line, begins))
    weight = np.cumsum(peaks, dtype=float)
    return float(peaks[np.searchsorted(weight, weight[-1] / 2)])


def _is_beside(mask: Mask, other: Mask) -> bool:
    """Whether `mask` is nowhere more than a pixel away from `other`."""
    extra = mask & ~other
    return not (extra.any() and (extra & ~grown(other, 1)).any())


def grown(mask: Mask, pixels: int) -> Mask:
    """The mask dilated by `pixels`. Shifts that double in size are 10 times quicker than SciPy."""
    mask = mask.copy()
    for view in (mask, mask.T):
        done = 0
        while stride := min(done + 1, pixels - done):
            view[stride:] |= view[:-stride]
            view[:-stride] |= view[stride:]
            done += stride
    return mask
