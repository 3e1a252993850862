"""p5's text: black until a fill is chosen, and in a font that is named as in CSS."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from maze_generator.processing.api.arguments import MISSING
from maze_generator.processing.dialects.p5.pen import BLACK, Pen, in_processing
from maze_generator.processing.errors import SketchError

_FAMILIES = {"sans-serif": "SansSerif", "serif": "Serif", "monospace": "Monospaced"}
_STYLES = {"NORMAL": "normal", "BOLD": "bold", "ITALIC": "italic", "BOLDITALIC": "bold italic"}
_FONT_SIZE = 96  # large, because Processing measures a font once, in whole pixels
_LEADING = 1.25
_UNLIMITED_HEIGHT = 100_000  # for a text box that is given only a width


class Text:
    def __init__(self, plain: Mapping[str, Any], pen: Pen) -> None:
        self._plain, self._pen = plain, pen
        self._font = cache(lambda name: plain["createFont"](name, _FONT_SIZE))

    def names(self) -> dict[str, Any]:
        own = "loadFont text textAlign textFont textLeading textSize textStyle".split()
        return {name: getattr(self, name) for name in own} | _STYLES

    def use_font(self) -> None:
        style = self._pen.style
        font = style.font
        if isinstance(font, str):
            font = self._font(_in_java(font, style.font_style))
        self._plain["textFont"](font, style.text_size)
        self._plain["textLeading"](style.text_leading)

    def _room_for(
        self, shown: str, width: float, height: float = _UNLIMITED_HEIGHT
    ) -> tuple[float, float]:
        """Enlarge a text box if need be: Processing would cut a word, or show no line at all."""
        widest = max(map(self._plain["textWidth"], shown.split()), default=0)
        return max(width, widest + 1), max(height, self._pen.style.text_size * _LEADING)

    # What sketches call.

    def loadFont(self, file: str, /) -> Any:
        if (font := self._font(file)) is None:
            raise SketchError("no-file", name=file)
        return font

    def text(self, shown: Any, /, *box: Any) -> None:
        """Processing cannot outline letters, so text with no fill takes the stroke's colour."""
        style = self._pen.style
        ink = (style.fill if style.has_chosen_fill else BLACK) if style.fill else style.stroke
        if not ink:
            return
        shown = str(shown).removesuffix(".0") if isinstance(shown, float) else str(shown)
        if len(box) in (3, 4):
            box = *box[:2], *self._room_for(shown, *box[2:])
        self._pen.use_fill(ink)
        self._plain["text"](shown, *box)
        self._pen.use_fill(style.fill)

    def textAlign(self, across: Any, down: Any = None, /) -> None:
        down = down or self._pen.style.text_baseline
        self._plain["textAlign"](in_processing(across), in_processing(down))
        self._pen.style.text_baseline = down

    def textFont(self, font: Any, size: Any = MISSING, /) -> None:
        self._pen.style.font = font
        self.use_font()
        self.textSize(size)

    def textStyle(self, word: Any, /) -> None:
        if word not in _STYLES.values():
            raise SketchError("not-among", name="textStyle", known=", ".join(_STYLES), value=word)
        self._pen.style.font_style = word
        self.use_font()

    def textSize(self, size: Any = MISSING, /) -> float:
        if size is not MISSING:
            self._plain["textSize"](size)
            self._pen.style.text_size = size
            self.textLeading(size * _LEADING)
        return self._pen.style.text_size

    def textLeading(self, leading: Any = MISSING, /) -> float:
        if leading is not MISSING:
            self._plain["textLeading"](leading)
            self._pen.style.text_leading = leading
        return self._pen.style.text_leading


def _in_java(family: str, style: str) -> str:
    """Java's name for a font, such as `Serif.bolditalic` or `Arial Bold Italic`."""
    if family.lower() in _FAMILIES:
        return f"{_FAMILIES[family.lower()]}.{style.replace(' ', '')}".removesuffix(".normal")
    return f"{family} {style.title()}".removesuffix(" Normal")
