"""Find the marks of the start and the goals: dots of colour, or blots of the walls' own ink."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from maze_generator.mazes._formats import style
from maze_generator.mazes._formats.picture.ink import INK, Ink, Tones, find_ink, tones_of
from maze_generator.mazes._formats.picture.outline import Outline
from maze_generator.mazes._formats.picture.runs import some_lines, widths_of
from maze_generator.mazes._grid import Mask
from maze_generator.mazes._images import masks
from maze_generator.mazes._images.masks import Pieces, Points, as_pairs, grown

Role = Literal["start", "either", "goal"]
ROLES = get_args(Role)  # in the order of a path

_TINTED, _VIVID = 11, 16  # how far a paint is from the picture's own colours, in Cr and Cb
_GREEN, _YELLOW, _RED = (170, 245), (245, 322), (322, 375)  # degrees, from Cr towards Cb
_MAX_MARKS = 200
_PLANE = np.arange(-128, 128) + 1j * np.arange(-128, 128)[:, None]  # [Cb, Cr]: a colour as a point


class Mark(NamedTuple):
    at: complex
    width: int
    role: Role


class View(NamedTuple):
    """A picture with its darker or its lighter tones taken as ink, and its marks set apart."""

    image: Image.Image
    ink: Ink
    paint: list[Mark]
    light_walls: bool


def views_of(image: Image.Image, least: int) -> Iterator[View]:
    pixels = np.asarray(image)
    for light_walls in (False, True):
        if ink := find_ink(tones_of(pixels, light_walls), least):
            yield View(image, ink, _take_paint(pixels, ink), light_walls)


def sure_ends(paint: list[Mark]) -> list[Mark]:
    """A green mark and red ones, or the only two marks, with the start first. Else nothing."""
    widest = max((mark.width for mark in paint), default=0)
    marks = [mark for mark in paint if mark.width >= widest / 3]
    marks.sort(key=lambda mark: (ROLES.index(mark.role), mark.at.imag, mark.at.real))
    return marks if len(marks) == 2 or [x.role for x in marks[:2]] == ["start", "goal"] else []


def are_ours(marks: list[Mark], image: Image.Image) -> bool:
    """Whether the picture is a resized or compressed copy of one that we wrote."""
    ours = [style.START if mark.role == "start" else style.GOAL for mark in marks]
    pixels, spread = np.asarray(image), np.array([0, 1, -1, 1j, -1j]) / 6
    seen = [np.median(masks.values_at(pixels, each.at + spread * each.width), 0) for each in marks]
    return len(set(ours)) == 2 and bool(abs(np.subtract(seen, ours)).max() < 28)


def _take_paint(pixels: NDArray[np.uint8], ink: Ink) -> list[Mark]:
    """Erase from `ink` the dots of colour, which are returned, and any yellow or orange path."""
    light, red, blue = np.asarray(cv2.split(cv2.cvtColor(pixels, cv2.COLOR_RGB2YCrCb)), np.uint8)
    paper, wall = _own_colours(ink, _PLANE[some_lines(blue)[0], some_lines(red)[0]])
    beyond = 2 * wall - paper  # JPEG and fine lines wash the colour out
    blends = (paper, beyond), (0, wall * 1.5), (0, paper * 1.2), (paper / 2, wall)
    tints = np.min([_to_segment(_PLANE, *each) for each in blends], axis=0) - abs(wall - paper) / 4
    tint, marks = tints.clip(0, 255).astype(np.uint8)[blue, red], []
    if tint.max() < _VIVID:
        return []
    erased = (tint >= _TINTED) & _has_hue(_PLANE, _YELLOW)[blue, red] & (light > 150)
    green = _has_hue(_PLANE, _GREEN)[blue, red]
    patches = [*_patches(tint * ~erased, green)]
    if len(patches) == 1 and len(yellow := [*_patches(tint * erased, green)]) == 1:
        patches += yellow  # the other end, and not a path
    for box, patch in patches:
        colours, strength = _PLANE[blue[box], red[box]], ink.strength[box]
        dot = patch & (tint[box] >= np.quantile(tint[box][patch], 0.9) / 2)  # not its blurred edge
        colour, around = colours[dot].mean(), colours[ink.mask[box] & ~patch]
        alike = np.sum(abs(around - colour) < abs(colour - paper) * 0.6)
        if alike > max(len(around) / 2, patch.sum()):
            continue  # a bit of a coloured wall, or a letter of a word
        role: Role = "goal" if _has_hue(colour, _RED) else "either"
        ys, xs = np.nonzero(dot)
        at = complex(box[1].start + (xs.min() + xs.max()) / 2, box[0].start + (ys[0] + ys[-1]) / 2)
        width = int(min(np.ptp(xs), np.ptp(ys))) + 1
        marks.append(Mark(at, width, "start" if _has_hue(colour, _GREEN) else role))
        # The colour may have bled onto a wall, which stays.
        erased[box] |= patch & (strength <= np.median(strength[dot]) + 15)
        erased[box] |= grown(patch, 2) & ~ink.mask[box]
    lines, wall_width = ink.mask & ~erased, widths_of(ink.mask).wall
    if any(mark.width > 0.8 * wall_width for mark in marks):  # it may have a black line round it
        erased |= grown(erased, wall_width // 4) & ~masks.thicker_than(lines, wall_width // 2)
    ink.strength[erased], ink.mask[erased] = 0, False
    return marks


def _patches(tint: Tones, green: Mask) -> Iterator[tuple[masks.Box, Mask]]:
    """The compact patches of vivid colour, largest first, each in a box with room round it."""
    blobs = Pieces(tint >= _TINTED)
    is_dot = blobs.extent <= 4 * np.minimum(blobs.width, blobs.height)
    is_dot &= blobs.extent < 50 + max(tint.shape) / 2  # else it is the table
    is_dot &= blobs.area_in(tint >= _VIVID) > 0.3 * blobs.width * blobs.height
    for blob in np.argsort(-blobs.area * is_dot)[: min(is_dot.sum(), _MAX_MARKS)]:
        patch = blobs.labels[box := blobs.box(blob, margin=10 + blobs.extent[blob])] == blob
        is_two = 0.45 < green[box][patch].mean() < 0.55  # a start that touches a goal
        for part in (patch & green[box], patch & ~green[box]) if is_two else [patch]:
            yield box, part


def _own_colours(ink: Ink, colours: Points) -> list[complex]:
    """The colours of the paper and of the walls, taken where they are near each other."""
    strength = some_lines(ink.strength)[0]
    chosen = (strength < 20) & grown(strength >= INK, 7), (strength > 80) & grown(strength < INK, 3)
    return [complex(*np.median(as_pairs(colours[each]), 0)) if each.any() else 0 for each in chosen]


def _to_segment(points: Points, a: complex, b: complex) -> NDArray[np.float64]:
    along = np.clip(((points - a) / (b - a)).real, 0, 1) if a != b else 0
    return np.abs(points - a - along * (b - a))


def _has_hue(colours: Points, hue: tuple[int, int]) -> Mask:
    return np.asarray((np.angle(colours, deg=True) - hue[0]) % 360 <= hue[1] - hue[0])


def find_blots(loose: Mask, outline: Outline) -> list[Mark]:
    """The discs and squares that fill much of a cell. One disc among squares is the start."""
    pieces, blots, (wall, corridor) = Pieces(loose, diagonals=True), {}, outline.widths
    is_closed = len(outline.openings) < 2  # then the ends must be inside, and a ring will do
    least = max((0.3 if is_closed else 0.45) * corridor, 1.4 * wall, 5)
    for piece in np.flatnonzero(pieces.extent > least)[:_MAX_MARKS]:
        contour = as_pairs(pieces.contour(piece))
        area = cv2.contourArea(contour) + len(contour) / 2 + 1 if is_closed else pieces.area[piece]
        radius = cv2.minEnclosingCircle(contour)[1] + 0.4
        if (corners := np.pi * radius**2 / area) < 1.8:  # a disc 1, a square 1.57
            blots[piece] = corners
    disc, *others = sorted(blots.values()) or [0]
    is_clear = others and disc <= 1.2 and others[0] >= max(1.2, disc + 0.1)
    roles: dict[bool, Role] = {True: "start", False: "goal"} if is_clear else {}
    return [
        Mark(pieces.middle[piece], pieces.extent[piece], roles.get(corners == disc, "either"))
        for piece, corners in blots.items()
    ]


def find_pointers(ink: Mask, marks: list[Mark], outline: Outline) -> list[complex]:
    """The closed places of the border that a mark, an arrow or a word points at."""
    widths, edge = outline.widths, outline.edge
    places = [edge[abs(edge - mark.at).argmin()] for mark in marks]
    gap = 1 + widths.corridor // 5  # between the letters of a word
    signs = Pieces(grown(ink & ~grown(outline.inside, 2), gap))
    for sign in np.flatnonzero(signs.extent > 0.7 * widths.corridor + 2 * gap)[:_MAX_MARKS]:
        place = edge[abs(edge - signs.middle[sign]).argmin()]
        seen = (signs.contour(sign) - place) * np.sign(signs.middle[sign] - place).conj()
        length, breadth = np.ptp(seen.real) - 2 * gap, np.ptp(seen.imag) - 2 * gap
        is_near = abs(seen).min() < 1.5 * widths.pitch and length < len(edge) / 16
        if is_near and length / 8 < breadth < min(0.9 * length, 4 * widths.pitch):
            places.append(place)
    doors = np.array([each.at for each in outline.openings])
    places = [place for place in places if all(abs(doors - place) > 3 * widths.pitch)]
    return sorted(places, key=lambda place: place.real + place.imag)
