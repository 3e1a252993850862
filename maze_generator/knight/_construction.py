"""Build a tour of any board out of small blocks.

The board is cut into blocks. The *core* holds the start, and is toured by search. Each other
block is then joined to a neighbour that is already in the tour: one jump of that neighbour is
replaced by a *detour* through the whole new block.

The jump to replace is always there. A corner square has only two jumps, so a path that passes
through a corner uses both, one for each side of the block:

        the block in the tour | the new block
                .   .   A     |   .   .          A to B is replaced by
                .   .   .     |   b   .          A to a, the whole new block, b to B
                .   B   .     |   a   .

Cores and detours come in a few thousand shapes, whatever the board, and the tests run the search
on every one. So no board can stall, and the time grows with the number of squares and no faster.
"""

from array import array
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from maze_generator.knight._board import Square, checked_board, colour, corners, jumps, squares
from maze_generator.knight._existence import why_no_tour
from maze_generator.knight._search import find_path


def knights_tour(
    cols: int, rows: int, start: Square = (0, 0), closed: bool = False
) -> list[Square] | None:
    """Every square once, as (col, row) pairs a knight's jump apart; None if no such tour exists.

    A closed tour ends one jump away from `start`, which is not repeated. An open one may
    end anywhere. The same arguments always give the same tour.

    Raises ValueError for a start off the board, or a board of over 4,000,000 squares.
    """
    cols, rows, (col, row) = checked_board(cols, rows, start)
    if why_no_tour(cols, rows, (col, row), closed):
        return None
    if cols * rows == 1:
        return [(0, 0)]
    # Squares are numbered row by row, so 1 is a step to the right and `cols` a step down.
    along, across = Axis(cols, 1, col), Axis(rows, cols, row)
    if cols < rows:
        along, across = across, along
    next_square = _link_squares(along, across, closed)

    tour = []
    col_of, row_of = list(range(cols)), list(range(rows))  # shared integers halve the memory
    here = row * cols + col
    for _ in range(cols * rows):
        tour.append((col_of[here % cols], row_of[here // cols]))
        here = next_square[here]
    return tour


class Axis(NamedTuple):
    """One direction of the board."""

    length: int
    step: int  # what one move in this direction adds to a square's number
    start: int  # where the knight starts


class Cutting(NamedTuple):
    """How to cut a side of the board into the core and a margin on each side of it."""

    core: int  # the shortest core
    block: int  # the shortest block of a margin
    multiple: int  # a margin's length is a multiple of this
    clearance: int = 0  # squares to keep between the start and a margin

    def margin(self, room: int) -> int:
        """The longest margin that fits in `room`."""
        return room - room % self.multiple if room >= self.block else 0

    def cut(self, length: int, start: int) -> tuple[int, int, int]:
        """The lengths of the first margin, of the core and of the second margin."""
        before = self.margin(min(start - self.clearance, length - self.core))
        after = self.margin(length - max(start + 1 + self.clearance, before + self.core))
        return before, length - before - after, after

    def blocks(self, margin: int) -> list[int]:
        """The lengths of a margin's blocks. The last one takes what is left over."""
        count, extra = divmod(margin, self.block)
        return [self.block] * (count - 1) + [self.block + extra] if count else []


# Even margins give every block but the core an even area, which a detour needs, and keep the
# start's colour. Boards 3 or 4 wide have rules of their own, as few of their blocks can be toured.
WIDE = Cutting(core=5, block=6, multiple=2)
NARROW = {
    3: Cutting(core=9, block=4, multiple=4),
    4: Cutting(core=6, block=3, multiple=3, clearance=1),
}


class Block(NamedTuple):
    """A rectangle of the board, seen from one of its corners."""

    corner: int  # the number of its square (0, 0)
    length: int
    forward: int  # what a move along its length adds to a square's number
    width: int
    sideways: int  # what a move along its width adds

    def numbers(self, path: tuple[Square, ...]) -> list[int]:
        corner, _, forward, _, sideways = self
        return [corner + x * forward + y * sideways for x, y in path]

    def reversed(self) -> "Block":
        """The same squares, facing the other way."""
        far = self.corner + (self.length - 1) * self.forward
        return Block(far, self.length, -self.forward, self.width, self.sideways)

    def turned(self) -> "Block":
        """The same squares, with length and width exchanged."""
        return Block(self.corner, self.width, self.sideways, self.length, self.forward)

    def mirrored(self) -> "Block":
        """The same squares, with left and right exchanged."""
        return self.turned().reversed().turned()

    def ahead(self, length: int) -> "Block":
        """The next block in the `forward` direction."""
        corner = self.corner + self.length * self.forward
        return Block(corner, length, self.forward, self.width, self.sideways)


def _link_squares(along: Axis, across: Axis, closed: bool) -> "array[int]":
    """The tour as a table: for each square's number, the number of the next square."""
    # A loop can be entered anywhere, so its core may as well be in the corner.
    x, y = (0, 0) if closed else (along.start, across.start)
    cutting = NARROW.get(across.length, WIDE)
    left, length, right = cutting.cut(along.length, x)
    above, width, below = WIDE.cut(across.length, y)
    core = Block(left * along.step + above * across.step, length, along.step, width, across.step)

    next_square = array("i", [-1]) * (along.length * across.length)
    if closed:
        path = closed_core(length, width)
    else:
        alone = len(next_square) == length * width
        path = open_core(length, width, (x - left, y - above), alone)
    _link(next_square, core.numbers(path))

    # First a band from one end of the board to the other, then up and down from each of its blocks.
    band = [core]
    band += _grow(next_square, core, cutting.blocks(right))
    band += _grow(next_square, core.reversed(), cutting.blocks(left))
    for block in band if above or below else ():
        _grow(next_square, block.turned(), WIDE.blocks(below))
        _grow(next_square, block.turned().reversed(), WIDE.blocks(above))
    return next_square


def _grow(next_square: "array[int]", block: Block, lengths: list[int]) -> list[Block]:
    """Add a line of new blocks in front of `block` to the tour, and return them."""
    line = []
    for length in lengths:
        block = block.ahead(length)
        if block.width == 4:  # each corner brings in half of the block: see `detour`
            joined = _join(next_square, block) and _join(next_square, block.mirrored())
        else:  # the tour may start or end on one of the two corners, never on both
            joined = _join(next_square, block) or _join(next_square, block.mirrored())
        assert joined, "a path through a corner uses both of its jumps"
        line.append(block)
    return line


def _join(next_square: "array[int]", block: Block) -> bool:
    """Replace the jump behind the block's corner by a detour, if the tour has that jump."""
    path = block.numbers(detour(block.length, block.width))
    if next_square[path[-1]] == path[0]:
        path.reverse()
    elif next_square[path[0]] != path[-1]:
        return False
    _link(next_square, path)
    return True


def _link(next_square: "array[int]", path: list[int]) -> None:
    for here, there in pairwise(path):
        next_square[here] = there


@cache
def closed_core(length: int, width: int) -> tuple[Square, ...]:
    """A loop through a block, with its first square repeated at the end."""
    return (*find_path((0, 0), squares(length, width), ends=jumps((0, 0))), (0, 0))


@cache
def open_core(length: int, width: int, start: Square, alone: bool) -> tuple[Square, ...]:
    """An open tour of a block.

    Unless the block is `alone` on the board, the tour avoids ending on a corner whose jumps are
    needed to join another block.
    """
    ends = squares(length, width)
    # A corner next to the start comes second or last, so two of them force the tour to close.
    if len(jumps(start) & corners(length, width)) < 2:
        ends -= jumps(start)
    if not alone and (width == 4 or start in corners(length, width)):
        ends -= corners(length, width)
    return find_path(start, squares(length, width), ends)


@cache
def detour(length: int, width: int) -> tuple[Square, ...]:
    """A path through a block, between the two ends of the corner jump just behind it."""
    first, last = (-1, 0), (-2, 2)
    block = squares(length, width)
    if width == 4:
        # On a board 4 wide, a tour covers the outer squares of one colour with the inner squares
        # of the other, then the remaining half. A detour has to stay within its own half.
        block = {(x, y) for x, y in block if (y in (0, 3)) == (colour((x, y)) == colour(first))}
    return (*find_path(first, block, ends=jumps(last)), last)
