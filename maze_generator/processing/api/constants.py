"""Processing's constants, except the angles, which are in `maths`. A test compares with Java's."""

from typing import Any


class _Coded(int):
    """The type of CODED, which is `key` for an arrow or Shift: a number that compares with text.

    Python 2 put numbers before all text, so `"A" <= key <= "Z"` was simply false for Shift.
    """

    def __lt__(self, other: Any) -> bool:
        return isinstance(other, str) or int(self) < other

    def __le__(self, other: Any) -> bool:
        return isinstance(other, str) or int(self) <= other

    def __gt__(self, other: Any) -> bool:
        return not self <= other

    def __ge__(self, other: Any) -> bool:
        return not self < other


CODED = _Coded(0xFFFF)
RGB, ARGB, HSB = 1, 2, 3

_NUMBERED = """
X=0 Y=1 Z=2 OTHER=0 WINDOWS=1 MACOS=2 MACOSX=2 LINUX=3 PORTRAIT=1 LANDSCAPE=2 SPAN=0
CHATTER=0 COMPLAINT=1 PROBLEM=2 MAX_INT=2147483647 MIN_INT=-2147483648 HINT_COUNT=13

ALPHA=4 TIFF=0 TARGA=1 JPEG=2 GIF=3 NEAREST_NEIGHBOR=0 BILINEAR=1 BICUBIC=2
BLUR=11 GRAY=12 INVERT=13 OPAQUE=14 POSTERIZE=15 THRESHOLD=16 ERODE=17 DILATE=18
REPLACE=0 BLEND=1 ADD=2 SUBTRACT=4 LIGHTEST=8 DARKEST=16 DIFFERENCE=32 EXCLUSION=64 MULTIPLY=128
SCREEN=256 OVERLAY=512 HARD_LIGHT=1024 SOFT_LIGHT=2048 DODGE=4096 BURN=8192

GROUP=0 POINT=2 POINTS=3 LINE=4 LINES=5 LINE_STRIP=50 LINE_LOOP=51 TRIANGLE=8 TRIANGLES=9
TRIANGLE_STRIP=10 TRIANGLE_FAN=11 QUAD=16 QUADS=17 QUAD_STRIP=18 POLYGON=20 PATH=21 RECT=30
ELLIPSE=31 ARC=32 SPHERE=40 BOX=41 OPEN=1 CLOSE=2 CHORD=2 PIE=3
VERTEX=0 BEZIER_VERTEX=1 QUADRATIC_VERTEX=2 QUAD_BEZIER_VERTEX=2 CURVE_VERTEX=3 BREAK=4

CORNER=0 CORNERS=1 RADIUS=2 CENTER=3 DIAMETER=3 BASELINE=0 TOP=101 BOTTOM=102 MODEL=4 SHAPE=5
SQUARE=1 ROUND=2 PROJECT=4 MITER=8 BEVEL=32

PROJECTION=0 MODELVIEW=1 CUSTOM=0 ORTHOGRAPHIC=2 PERSPECTIVE=3 NORMAL=1 IMAGE=2 CLAMP=0 REPEAT=1
AMBIENT=0 DIRECTIONAL=1 SPOT=3

LEFT=37 UP=38 RIGHT=39 DOWN=40 SHIFT=16 CONTROL=17 ALT=18
ARROW=0 CROSS=1 TEXT=2 WAIT=3 HAND=12 MOVE=13
"""

# Numbered from 1. The opposite hint has the opposite number.
_HINTS = """
ENABLE_NATIVE_FONTS DISABLE_DEPTH_TEST ENABLE_DEPTH_SORT DISABLE_OPENGL_ERRORS DISABLE_DEPTH_MASK
DISABLE_OPTIMIZED_STROKE ENABLE_STROKE_PERSPECTIVE DISABLE_TEXTURE_MIPMAPS ENABLE_STROKE_PURE
ENABLE_BUFFER_READING DISABLE_KEY_REPEAT DISABLE_ASYNC_SAVEFRAME
""".split()


def _opposite(hint: str) -> str:
    verb, _, subject = hint.partition("_")
    return f"{'DISABLE' if verb == 'ENABLE' else 'ENABLE'}_{subject}"


NAMES: dict[str, Any] = {
    **{name: int(number) for name, number in (each.split("=") for each in _NUMBERED.split())},
    **{hint: number for number, hint in enumerate(_HINTS, start=1)},
    **{_opposite(hint): -number for number, hint in enumerate(_HINTS, start=1)},
    "RGB": RGB,
    "ARGB": ARGB,
    "HSB": HSB,
    "CODED": CODED,
    "BACKSPACE": "\b",
    "TAB": "\t",
    "ENTER": "\n",
    "RETURN": "\r",
    "ESC": "\x1b",
    "DELETE": "\x7f",
    "WHITESPACE": " \t\n\r\f\xa0",
    "EPSILON": 9.999999747378752e-05,
    "MAX_FLOAT": 3.4028234663852886e38,
    "MIN_FLOAT": -3.4028234663852886e38,
    "JAVA2D": "processing.awt.PGraphicsJava2D",
    "P2D": "processing.opengl.PGraphics2D",
    "P3D": "processing.opengl.PGraphics3D",
    "OPENGL": "processing.opengl.PGraphics3D",
    "FX2D": "processing.javafx.PGraphicsFX2D",
    "WEBGPU": "processing.webgpu.PGraphicsWebGPU",
    "PDF": "processing.pdf.PGraphicsPDF",
    "SVG": "processing.svg.PGraphicsSVG",
    "DXF": "processing.dxf.RawDXF",
    "platformNames": ["other", "windows", "macos", "linux"],
}
