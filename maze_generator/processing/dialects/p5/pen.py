"""p5's drawing style: fill, stroke and modes, which `push()` saves and `pop()` restores."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from maze_generator.processing.api import constants
from maze_generator.processing.api.arguments import not_numbers
from maze_generator.processing.api.blocks import Block
from maze_generator.processing.dialects.p5 import colors
from maze_generator.processing.dialects.p5.colors import Color
from maze_generator.processing.errors import SketchError

Function = Callable[..., Any]
Levels = list[int]

BLACK, WHITE = [0, 0, 0, 255], [255, 255, 255, 255]
# p5's constants are strings, so a sketch may write "center" as well as CENTER.
_PLACES = "BASELINE BOTTOM CENTER CORNER CORNERS LEFT RADIUS RIGHT TOP".split()
_WORDS = {name: name.lower() for name in _PLACES} | {"BASELINE": "alphabetic"}
# These constants keep Processing's values, but their p5 strings are accepted too.
_KINDS = """BEVEL CHORD CLOSE CROSS DIFFERENCE EXCLUSION MITER MOVE MULTIPLY OPEN OVERLAY PIE QUADS
QUAD_STRIP ROUND SCREEN TEXT WAIT""".split()
_OTHER_WORDS = {name: name.lower() for name in _KINDS}
_OTHER_WORDS |= {"SQUARE": "butt", "PROJECT": "square", "ARROW": "default", "HAND": "pointer"}
_OTHER_WORDS |= {"BLEND": "source-over", "ADD": "lighter", "REPLACE": "copy"}
_OTHER_WORDS |= {"DARKEST": "darken", "LIGHTEST": "lighten", "DODGE": "color-dodge"}
_OTHER_WORDS |= {"BURN": "color-burn", "HARD_LIGHT": "hard-light", "SOFT_LIGHT": "soft-light"}
_NUMBERS = {word: constants.NAMES[name] for name, word in (_WORDS | _OTHER_WORDS).items()}
_TAKE_WORDS = "beginShape blendMode cursor endShape imageMode rectMode strokeCap strokeJoin".split()


@dataclass
class Style:
    """The part of the style that p5's functions need to read. The host keeps the rest."""

    color_mode: str = colors.RGB
    fill: Levels | None = field(default_factory=WHITE.copy)
    has_chosen_fill: bool = False  # until then, text is black
    stroke: Levels | None = field(default_factory=BLACK.copy)
    has_weight: bool = True  # at a weight of 0, Java would still draw a thin line
    ellipse_mode: str = "center"
    font: Any = "sans-serif"  # a family, or a loaded font
    font_style: str = "normal"
    text_size: float = 12
    text_leading: float = 15
    text_baseline: str = "alphabetic"


def in_processing(word: Any) -> Any:
    """Processing's constant for one of p5's."""
    return _NUMBERS.get(word, word) if isinstance(word, str) else word


class Pen:
    """p5's style functions. They convert every colour, so the host stays in RGB from 0 to 255."""

    def __init__(self, plain: Mapping[str, Any]) -> None:
        self.style, self._plain = Style(), plain
        self._pushed: list[Style] = []
        self._tops = dict(colors.USUAL_TOPS)

    def names(self) -> dict[str, Any]:
        own = "clear colorMode ellipseMode fill lerpColor noFill noStroke stroke strokeWeight tint"
        return {
            **_WORDS,
            **{mode.upper(): mode for mode in colors.USUAL_TOPS},
            **{name: getattr(self, name) for name in own.split()},
            **{name: self._channel(name) for name in colors.CHANNELS},
            **{name: self._taking_a_word(name) for name in _TAKE_WORDS},
            **dict.fromkeys(("color", "Color"), lambda *color: self.color("color", *color)),
            # The Raspberry Pi's push_matrix() keeps the style too.
            **dict.fromkeys(("push", "pushMatrix", "pushStyle"), self.push),
            **dict.fromkeys(("pop", "popMatrix", "popStyle"), self.pop),
        }

    def color(self, name: str, *arguments: Any) -> Color:
        return colors.read(name, arguments, self.style.color_mode, self._tops)

    def cover_canvas(self, draw: Callable[[], object]) -> None:
        """Call `draw` as if no matrix, tint or mode had been set."""
        plain = self._plain
        plain["push"]()
        for name in ("resetMatrix", "noStroke", "noTint"):
            plain[name]()
        for name in ("rectMode", "imageMode"):
            plain[name](plain["CORNER"])
        draw()
        plain["pop"]()

    def use_fill(self, levels: Levels | None) -> None:
        self._plain["fill"](*levels) if levels else self._plain["noFill"]()

    def _use_stroke(self) -> None:
        levels = self.style.has_weight and self.style.stroke
        self._plain["stroke"](*levels) if levels else self._plain["noStroke"]()

    def _channel(self, name: str) -> Function:
        return lambda *color: getattr(self.color(name, *color), name)

    def _taking_a_word(self, name: str) -> Function:
        return lambda *words: self._plain[name](*map(in_processing, words))

    # What sketches call.

    def clear(self) -> None:
        """Paint the canvas white: p5 makes it transparent, over a white page."""
        self._plain["background"](255)

    def colorMode(self, mode: Any, /, *tops: Any) -> None:
        if mode not in colors.USUAL_TOPS:
            raise SketchError("not-among", name="colorMode", known="RGB, HSB, HSL", value=mode)
        if len(tops) not in (0, 1, 3, 4) or not all(hasattr(each, "__float__") for each in tops):
            raise not_numbers("colorMode", (0, *tops), 1, 2, 4, 5)
        tops = tops * 4 if len(tops) == 1 else tops
        self.style.color_mode = mode
        self._tops[mode] = *tops, *self._tops[mode][len(tops) :]

    def lerpColor(self, first: Any, second: Any, amount: float, /) -> Color:
        ends = self.color("lerpColor", first), self.color("lerpColor", second)
        return colors.between(*ends, amount, self.style.color_mode, self._tops)

    def fill(self, *color: Any) -> None:
        self.style.fill, self.style.has_chosen_fill = self.color("fill", *color).levels, True
        self.use_fill(self.style.fill)

    def noFill(self) -> None:
        self.style.fill = None
        self.use_fill(None)

    def stroke(self, *color: Any) -> None:
        self.style.stroke = self.color("stroke", *color).levels
        self._use_stroke()

    def noStroke(self) -> None:
        self.style.stroke = None
        self._use_stroke()

    def strokeWeight(self, *weight: Any) -> None:
        self._plain["strokeWeight"](*weight)
        if self.style.has_weight != bool(weight[0]):
            self.style.has_weight = bool(weight[0])
            self._use_stroke()

    def tint(self, *color: Any) -> None:
        self._plain["tint"](*self.color("tint", *color).levels)

    def ellipseMode(self, mode: Any, /) -> None:
        self._plain["ellipseMode"](in_processing(mode))
        self.style.ellipse_mode = mode

    def push(self) -> Block:
        self._plain["push"]()
        self._pushed.append(replace(self.style))
        return Block(self.pop)

    def pop(self) -> None:
        """With nothing pushed, p5 does nothing."""
        if self._pushed:
            self._plain["pop"]()
            self.style = self._pushed.pop()
