"""The shapes that a maze can have, by name."""

from maze_generator.mazes._algorithm_names import match_name
from maze_generator.mazes._grid import check_size
from maze_generator.mazes._shapes.polygons import Hexagons, Squares, Triangles
from maze_generator.mazes._shapes.rings import Rings
from maze_generator.mazes._shapes.shape import Shape as Shape
from maze_generator.messages import say

_TILINGS = {each.name: each for each in (Squares, Hexagons, Triangles, Rings)}
SHAPES = tuple(_TILINGS)

MAX_CELLS, MAX_SIDE = 1_000_000, 2_000  # of any shape but a whole rectangle of squares


def new_shape(name: object, cols: int, rows: int) -> Shape:
    """A whole tiling. Its size is checked before any memory is allocated for it."""
    check_size(cols, rows)
    tiling = _TILINGS[match_name(name, SHAPES, "no-such-shape")]
    if tiling is not Squares:
        check_shape_size(cols, rows)
    if tiling is Triangles and cols == 1 and rows > 2:
        raise ValueError(say("one-column-of-triangles"))
    return tiling(cols, rows)


def check_shape_size(cols: int, rows: int) -> None:
    if cols * rows > MAX_CELLS or max(cols, rows) > MAX_SIDE:
        raise ValueError(say("shape-too-big", cols=cols, rows=rows, cells=MAX_CELLS, side=MAX_SIDE))
