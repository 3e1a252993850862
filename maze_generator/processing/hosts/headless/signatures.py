"""The drawing functions' signatures, so that a call that the window refuses fails here too."""

import struct
from collections.abc import Callable
from typing import Any

from maze_generator.processing.api.arguments import ArgumentError
from maze_generator.processing.api.colors import signed
from maze_generator.processing.hosts.headless.placeholder import Placeholder

Function = Callable[..., Any]

# Functions, then their forms, with a letter for each argument: f is a number, i a whole number,
# c a colour, s a text, l a list, o an object such as an image, n None, and x anything.
# "-" is a call with no argument.
_TABLE = """
clear noClip noFill noStroke noTexture noTint resetMatrix printMatrix flush: -
push pop pushMatrix popMatrix pushStyle popStyle beginContour endContour: -
lights noLights beginCamera endCamera printCamera printProjection: -
loadPixels textAscent textDescent noCursor noSmooth redraw loop noLoop: -
rotateX rotateY rotateZ shearX shearY sphere shininess curveTightness: f
strokeWeight textLeading textSize bezierDetail curveDetail: f
blendMode ellipseMode imageMode rectMode shapeMode strokeCap strokeJoin: i
hint textMode textureMode textureWrap: i
beginShape endShape resetShader smooth: - i
point translate curveVertex screenX screenY: ff fff
circle square normal lightFalloff lightSpecular screenZ modelX modelY modelZ: fff
ellipse clip: ffff
triangle frustum directionalLight pointLight: ffffff
line quadraticVertex: ffff ffffff
bezier curve: ffffffff ffffffffffff
bezierPoint bezierTangent curvePoint curveTangent: fffff
fill stroke tint: c cf fff ffff
background: c o cf fff ffff
ambient emissive specular: c fff
ambientLight: fff ffffff
applyMatrix: o ffffff ffffffffffffffff
arc: ffffff ffffffi
bezierVertex: ffffff fffffffff
blend: fffffffff offfffffff
box: f fff
camera: - fffffffff
colorMode: i if ifff iffff
copy: - ffffffff offffffff
createFont: sf sfx sfxx
createGraphics size: ff ffs ffss
createImage: fff
cursor: - i o oii
filter: i o n if
get: - ff ffff
image: off offff offffiiii
ortho: - ffff ffffff
perspective: - ffff
quad: ffffffff
rect: ffff fffff ffffffff
rotate: f ffff
scale: f ff fff
set: ffc ffo
shape: o off offff
sphereDetail: f ff
spotLight: fffffffffff
text: xff xfff xffff liifff
textAlign: i ii
textFont: o of
textWidth: s i lii
texture: o n
updatePixels: - iiii
vertex: l ff fff ffff fffff
""".split("\n")

FORMS = {
    name: [form.strip("-") for form in forms.split()]
    for names, forms in (line.split(":") for line in _TABLE if line)
    for name in names.split()
}


def _is_whole(value: object) -> bool:
    return hasattr(type(value), "__index__")


def _is_number(value: object) -> bool:
    return hasattr(type(value), "__float__") or _is_whole(value)


def _is_object(value: object) -> bool:
    return not isinstance(value, int | float | str | list | tuple | None)


# For each letter: the type's name in a message, and whether a value fits.
_KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "f": ("float", _is_number),
    "i": ("int", _is_whole),
    "c": ("Color", lambda value: _is_number(signed(value))),
    "s": ("str", lambda value: isinstance(value, str)),
    "l": ("list", lambda value: hasattr(value, "__len__")),
    "o": ("PImage", _is_object),
    "n": ("PShader", lambda value: value is None),
    "x": ("str", lambda value: True),
}
_PACKING = str.maketrans("fic", "dqd")
_OBJECTS = {"textFont": "PFont", "shape": "PShape", "applyMatrix": "PMatrix", "filter": "PShader"}


def check_arguments(name: str, arguments: tuple[Any, ...]) -> None:
    """Raise ArgumentError unless a signature of `name` fits. A placeholder fits any type."""
    for form in FORMS[name]:
        if len(form) == len(arguments) and all(
            isinstance(value, Placeholder) or _KINDS[kind][1](value)
            for kind, value in zip(form, arguments, strict=True)
        ):
            return
    types = {kind: _KINDS[kind][0] for kind in _KINDS} | {"o": _OBJECTS.get(name, "PImage")}
    accepted = [[types[kind] for kind in form] for form in FORMS[name]]
    raise ArgumentError(name, [type(each).__name__ for each in arguments], accepted)


def quick_checks(name: str) -> dict[int, Function]:
    """For each number of arguments, a fast check that raises unless all are suitable numbers."""
    numeric = (form for form in FORMS[name] if set(form) <= set("fic"))
    return {len(form): struct.Struct(form.translate(_PACKING)).pack for form in numeric}
