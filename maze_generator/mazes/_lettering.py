"""The bold font of a mask's word and of a PNG's title. It comes with ReportLab."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING

from maze_generator.messages import say

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

MAX_LETTERS = 60


def checked_text(text: str, name: str) -> str:
    """`text` on one line, if our fonts have its letters. `name` is the key that names it."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(text) <= MAX_LETTERS:
        raise ValueError(say("text-length", name=say(name), most=MAX_LETTERS, length=len(text)))
    for letter in text:  # both this font and the PDF's have the letters of Windows-1252
        if not (letter.isprintable() and letter.encode("cp1252", "ignore")):
            raise ValueError(say("no-such-letter", name=say(name), letter=letter))
    return text


@cache
def font(pixels: int) -> "FreeTypeFont":
    from PIL import ImageFont

    data = (files("reportlab") / "fonts" / "VeraBd.ttf").read_bytes()
    return ImageFont.truetype(BytesIO(data), pixels, layout_engine=ImageFont.Layout.BASIC)
