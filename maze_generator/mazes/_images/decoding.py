"""Decode a picture file into pixels, rotated as its camera recorded."""

import re
import warnings
from math import ceil, sqrt
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from maze_generator.mazes._grid import MAX_CELLS, check_size
from maze_generator.messages import say

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 120_000_000  # our biggest maze, at two pixels a cell, with its margin

_FORMATS = "PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"
_SIGNATURES = rb"(?s)\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*"


def is_picture(head: bytes) -> bool:
    return re.match(_SIGNATURES, head) is not None


def decode(file: BinaryIO) -> "Image":
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):  # about its size, or bad metadata
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            ImageOps.exif_transpose(image, in_place=True)
    except Image.DecompressionBombError:
        raise ValueError(say("picture-too-big", most=MAX_PIXELS)) from None
    except Exception:  # each of Pillow's decoders fails in ways of its own
        raise ValueError(say("picture-damaged")) from None
    if image.mode.startswith("I"):  # 16 bits of grey, which Pillow would clip, not scale
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image


def on_paper(image: "Image", may_shrink: bool) -> "Image":
    """The image in RGB, shrunk or refused if it has more pixels than a maze may have cells."""
    excess = image.width * image.height / MAX_CELLS
    if excess > 1 and not may_shrink:
        raise ValueError(
            say("too-many-pixels", cols=image.width, rows=image.height, most=MAX_CELLS)
        )
    image = opaque(image)
    if excess > 1:
        image = image.reduce(ceil(sqrt(excess * 1.01)))
    check_size(*image.size)
    return image


def opaque(image: "Image") -> "Image":
    """The image in RGB. Transparency becomes white, or black if the drawing is itself white."""
    from PIL import Image

    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image.convert("RGBA")
    drawn = image.convert("L").histogram(image.getchannel("A"))
    paper = Image.new(
        "RGB", image.size, "black" if any(drawn) and not any(drawn[:200]) else "white"
    )
    paper.paste(image, mask=image)
    return paper
