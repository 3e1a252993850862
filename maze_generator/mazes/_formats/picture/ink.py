"""Tell ink from paper, whatever their colours and however the light falls."""

from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from maze_generator.mazes._formats.picture.runs import some_lines
from maze_generator.mazes._grid import Mask
from maze_generator.mazes._images.masks import grown

Tones = NDArray[Any]  # [y, x], from 0 to 255

# A pixel's strength is 0 on bare paper, and 100 in the middle of a usual wall.
INK = 42  # from here up it is ink: a fine line that falls between two pixels is half as strong
FAINT = 27  # from here up to INK, a line may be either a wall or the ruling of the paper

_LEAST_CONTRAST = 18
_DARKEST_PAPER = 40  # dividing by a darker tone would amplify the noise
_TOO_SMALL_TO_BE_LIT = 48  # pixels on a side; a smaller picture is assumed to be evenly lit


class Ink(NamedTuple):
    strength: Tones
    mask: Mask
    clean: bool  # a mid-grey threshold separates ink from paper, as in a drawing but not a photo


def tones_of(pixels: NDArray[np.uint8], light_walls: bool) -> Tones:
    """The picture in grey, with dark walls. On plain paper, colour counts as darkness too."""
    tones: Tones = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    red, green, blue = cv2.split(pixels)
    if np.median(np.ptp(pixels[::7, ::7], axis=2)) < 60:
        extreme = np.maximum if light_walls else np.minimum
        tones = cv2.addWeighted(tones, 0.5, extreme(extreme(red, green), blue), 0.5, 0)
    grain = np.median(abs(np.diff(some_lines(tones)[0].astype(int), prepend=0)))
    if 0 < grain < 30 and max(tones.shape) > 2500:  # a camera's noise is coarser than its pixels
        tones = cv2.GaussianBlur(tones, (0, 0), max(tones.shape) / 2000)
    elif 1.5 < grain < 30 and max(tones.shape) > 128:  # in a tiny picture, that is the maze
        tones = cv2.GaussianBlur(tones, (0, 0), 0.6 if grain < 10 else 1)
    return ~tones if light_walls else tones


def find_ink(tones: Tones, least: int) -> Ink | None:
    """The ink is what is darker than the paper around it. None if nothing is."""
    counts = cv2.calcHist([tones], [0], None, [256], [0, 256])
    if np.count_nonzero(counts) < 3 or min(tones.shape) < _TOO_SMALL_TO_BE_LIT:
        darkness = _darkness(tones, np.full_like(tones, tones.max()))
        grain, usual = 0.0, _usual_darkness(darkness) or float(darkness.max())
    else:
        close, broad = _paper(tones, reach=1 / 12), _paper(tones, reach=1 / 2)
        usual = _usual_darkness(_darkness(tones, close) * (close > 0.4 * close.max()))
        usual = usual or _usual_darkness(_darkness(tones, broad))
        # `close` follows shadows; `broad` stops it from taking a wide wall for a shadow.
        broad = cv2.convertScaleAbs(broad, alpha=1 - usual / 510)
        darkness = _darkness(tones, np.maximum(broad, close))
        sample = some_lines(darkness)[0]
        grain = float(np.median(sample[sample <= max(usual * INK / 100, sample.min())]))
    if usual - grain < _LEAST_CONTRAST:
        return None
    strength = np.interp(np.arange(256), (grain, usual), (0, 100)).astype(np.uint8)[darkness]
    mask, below_grey = strength >= least, tones < 128
    clean = not ((strength >= FAINT) & ~grown(below_grey, 1) | below_grey & ~grown(mask, 1)).any()
    return Ink(strength, below_grey if clean else mask, clean)


def _darkness(tones: Tones, paper: Tones) -> Tones:
    return cv2.divide(cv2.subtract(paper, tones), np.maximum(paper, _DARKEST_PAPER), scale=255)


def _paper(tones: Tones, reach: float) -> Tones:
    """Estimate the bare paper, by erasing strokes narrower than `reach` times the longer side."""
    step = 1 + max(tones.shape) // 400
    small = cv2.dilate(tones, np.ones((step, step), np.uint8))[::step, ::step]
    window = np.ones((3 + int(max(small.shape) * reach) | 1,) * 2, np.uint8)
    return cv2.resize(cv2.morphologyEx(small, cv2.MORPH_CLOSE, window), tones.shape[::-1])


def _usual_darkness(darkness: Tones) -> float:
    """The darkness of a typical wall: of the strokes that rows and columns cross most often."""
    tables = some_lines(darkness)
    line = np.concatenate([np.pad(each, ((0, 0), (1, 0))).ravel() for each in tables]).astype(int)
    grain = min(10, float(np.median(abs(np.diff(line)))))
    least = _LEAST_CONTRAST + 7 * grain + 2 * min(40, np.quantile(line, 0.2))
    begins = np.flatnonzero(np.diff(line > least, prepend=False))[::2]
    if len(begins) < sum(map(len, tables)) / 20:
        return 0
    peaks = np.maximum.reduceat(line, begins)
    return float(np.quantile(peaks, 0.5, weights=peaks, method="inverted_cdf"))
