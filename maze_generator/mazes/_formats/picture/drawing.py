"""The maze in a picture, still as pixels: its walls, its outline and the dots at its ends."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from maze_generator.mazes._formats.picture import paint
from maze_generator.mazes._formats.picture.candidate import NoMaze
from maze_generator.mazes._formats.picture.finding import find_maze
from maze_generator.mazes._formats.picture.ink import Ink, Tones, find_ink, grown, tones_of
from maze_generator.mazes._formats.picture.marks import (
    as_dots,
    dots_of,
    find_blots,
    has_dot_astray,
    ink_around,
)
from maze_generator.mazes._formats.picture.outline import Outline
from maze_generator.mazes._formats.picture.paint import Dot
from maze_generator.mazes._formats.picture.pieces import Pieces
from maze_generator.mazes._grid import Mask
from maze_generator.messages import say


@dataclass
class Drawing:
    outline: Outline
    inside: Mask
    ink: Ink  # its mask holds only the maze, without titles or specks
    loose: Mask  # the pieces of that ink that are too small to be walls
    dots: list[Dot]
    light_walls: bool
    painted: bool  # some of the ink is in another colour than the rest
    has_blots: bool  # there are grey marks that we cannot read as ends
    is_attached: bool  # most of the walls touch the border
    has_dot_astray: bool  # a dot outside the border, which may then be only an inner wall
    shows_floor: bool  # the dots leave room to see that they lie on what we took as the floor

    @property
    def likelihood(self) -> tuple[bool, ...]:
        """Evidence that the right colour was taken as the wall, strongest first, for `max`."""
        outline, (wall, corridor) = self.outline, self.outline.widths
        is_open = len(outline.openings) > 1
        has_dots = bool(self.dots) and not any(map(self.hides_walls, self.dots))
        is_slender = wall <= 1.5 * corridor and not outline.is_deeper(self.ink.mask, 2 * wall + 2)
        return (
            is_slender and (len(outline.gaps) > 1 or has_dots),
            not outline.cropped,
            is_open or has_dots,
            is_open or self.is_attached,
            wall <= 1.5 * corridor,
        )

    @property
    def is_plainly_sealed(self) -> bool:
        outline = self.outline
        is_sealed = self.ink.clean and outline.is_ruled and not outline.gaps
        return is_sealed and outline.widths.wall <= outline.widths.corridor

    def hides_walls(self, dot: Dot) -> bool:
        return dot.width > 1.1 * self.outline.widths.corridor + 2


def find_drawing(image: Image.Image) -> Drawing:
    """Find the maze in a picture, trying dark walls first and then light ones."""
    channels = list(image.convert("YCbCr").split())
    channels[0] = image.convert("L")  # brightness again, but rounded and not truncated
    tones, (blue, red) = tones_of(channels), map(np.asarray, channels[1:])
    drawings, refusals = [], []
    for negative in (False, True):
        try:
            drawings.append(_drawing(~tones if negative else tones, blue, red, channels[0]))
        except NoMaze as refusal:
            refusals.append(refusal)
        if drawings and (all(drawings[0].likelihood) or drawings[0].is_plainly_sealed):
            break
    if not drawings:
        raise refusals[-1 if np.median(tones[::4, ::4]) < tones[::4, ::4].mean() else 0]
    return max(drawings, key=lambda drawing: drawing.likelihood)


def _drawing(tones: Tones, blue: Tones, red: Tones, brightness: Image.Image) -> Drawing:
    ink = find_ink(tones)
    if ink is None:
        raise NoMaze(say("picture-blank"))
    dots, painted = paint.separate(ink, blue, red)
    pieces = Pieces(ink.mask)
    found = find_maze(pieces, ink.mask)
    wall, corridor = found.outline.widths
    is_dot_astray = has_dot_astray(found.outline, dots)
    dots = dots_of(found.outline, dots)
    under_dots = ink_around(dots, ink.mask, corridor) if found.outline.widths.are_blocks else None
    if under_dots is not None and under_dots > 0.7:
        raise NoMaze(say("picture-blocks-without-border"))  # the walls and floor are swapped
    blots = {} if dots else find_blots(found, pieces)
    if shapes := as_dots(blots, pieces):
        dots = shapes
        found.members[list(blots)] = False
    walls = found.members[pieces.labels]
    loose = (found.members & pieces.are_loose(found.outline.widths))[pieces.labels]
    if (stray := ink.mask & ~walls | loose).any():
        ink.strength[grown(stray, 2) & (loose | ~walls)] = 0
    light = np.asarray(brightness)[::3, ::3]
    on_walls, on_floor = light[walls[::3, ::3]], light[(found.inside & ~walls)[::3, ::3]]
    light_walls = bool(on_walls.size and on_floor.size and on_walls.mean() > on_floor.mean())
    if wall > 2 * corridor and (light_walls or len(found.outline.openings) < 2):
        raise NoMaze(say("picture-no-corridors"))  # probably the walls and floor are swapped
    ink = ink._replace(mask=walls)
    has_blots = bool(blots) and not shapes
    return Drawing(
        found.outline,
        found.inside,
        ink,
        loose,
        dots,
        light_walls,
        painted,
        has_blots,
        found.is_attached,
        is_dot_astray,
        under_dots is not None and under_dots < 0.3,
    )
