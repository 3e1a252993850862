"""The generators. Each takes a grid of CLOSED cells, laid out as `_carving` says, and opens it.

`scratch` is working memory, all zeros, as long as `walls` or a few times longer.
A cell that is still CLOSED has not been visited.
"""

from maze_generator.mazes._carving import (
    OUTSIDE,
    build,
    carve,
    offsets_for,
    random_cell,
    sides_facing,
    visited_sides,
)
from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._grid import CLOSED, EAST, NORTH, SOUTH, WEST
from maze_generator.mazes._random import random_below, random_side
from maze_generator.mazes._steps import NO_CELL, Record
from maze_generator.mazes._union_find import find, union


def backtracker(
    walls: Buffer, cols: int, rows: int, rng: Buffer, stack: Buffer, record: Record
) -> None:
    """Walk to an unvisited neighbour while there is one; else go back to the last fork."""
    stride, offsets = cols + 1, offsets_for(cols)
    cell, depth = stride, 0
    for _ in range(cols * rows - 1):
        unvisited = sides_facing(walls, cell, stride, CLOSED)
        while not unvisited:
            depth -= 1
            cell = stack[depth]
            unvisited = sides_facing(walls, cell, stride, CLOSED)
        if unvisited & (unvisited - 1):  # only a cell with two ways or more is worth coming back to
            stack[depth] = cell
            depth += 1
        cell = carve(walls, cell, random_side(rng, unvisited), offsets, record)


def kruskal(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Take the walls in random order, and remove each that separates two sets of cells."""
    _merge_sets(walls, cols, rows, rng, scratch, record, False)


def corners(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Kruskal, stopped as soon as the top left is joined to the bottom right."""
    _merge_sets(walls, cols, rows, rng, scratch, record, True)


@inlined
def _merge_sets(
    walls: Buffer,
    cols: int,
    rows: int,
    rng: Buffer,
    scratch: Buffer,
    record: Record,
    until_joined: bool,
) -> None:
    stride, offsets = cols + 1, offsets_for(cols)
    sets, shuffled = scratch[: len(walls)], scratch[len(walls) :]
    top_left, bottom_right = stride, rows * stride + cols - 1
    count = 0
    for cell in range(top_left, bottom_right):
        for side in (EAST, SOUTH):
            if walls[cell] != OUTSIDE and walls[cell + offsets[side]] != OUTSIDE:
                index = random_below(rng, count + 1)  # Fisher-Yates, as the list is filled
                shuffled[count] = shuffled[index]
                shuffled[index] = cell * 4 + side
                count += 1
    for wall in shuffled[:count]:
        cell, side = wall >> 2, wall & 3
        if union(sets, cell, cell + offsets[side]):
            carve(walls, cell, side, offsets, record)
            if until_joined and find(sets, top_left) == find(sets, bottom_right):
                return


def prim(walls: Buffer, cols: int, rows: int, rng: Buffer, state: Buffer, record: Record) -> None:
    """Grow from one cell: join a random cell of the frontier to the maze, again and again."""
    stride, offsets = cols + 1, offsets_for(cols)
    in_frontier, in_maze = 1, 2
    cell = random_cell(rng, cols, rows)
    frontier = []
    for _ in range(cols * rows - 1):
        state[cell] = in_maze
        for offset in offsets:
            if walls[cell + offset] == CLOSED and not state[cell + offset]:
                state[cell + offset] = in_frontier
                frontier.append(cell + offset)
        index = random_below(rng, len(frontier))
        cell = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        side = random_side(rng, sides_facing(state, cell, stride, in_maze))
        carve(walls, cell, side, offsets, record)


def growing_tree(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Grow from the newest active cell half of the time, and from a random one otherwise."""
    stride, offsets = cols + 1, offsets_for(cols)
    # Taking a cell out of the middle of a list is slow, so it leaves a hole, removed later.
    active, holes = [random_cell(rng, cols, rows)], 0
    while active:
        index = len(active) - 1 if random_below(rng, 2) else random_below(rng, len(active))
        while active[index] == NO_CELL:
            index = random_below(rng, len(active))
        unvisited = sides_facing(walls, active[index], stride, CLOSED)
        if unvisited:
            active.append(carve(walls, active[index], random_side(rng, unvisited), offsets, record))
            continue
        active[index] = NO_CELL
        holes += 1
        while active and active[-1] == NO_CELL:
            active.pop()
            holes -= 1
        if 2 * holes > len(active):
            active, holes = [cell for cell in active if cell != NO_CELL], 0


def hunt_and_kill(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Walk until stuck, then hunt for the first unvisited cell, join it, and walk on."""
    stride, offsets = cols + 1, offsets_for(cols)
    # Every cell before `first` is visited, so `first` touches the maze and the hunt resumes there.
    for first in range(stride, (rows + 1) * stride):
        if walls[first] != CLOSED:
            continue
        if first != stride:
            side = random_side(rng, visited_sides(walls, first, stride))
            carve(walls, first, side, offsets, record)
        cell, unvisited = first, sides_facing(walls, first, stride, CLOSED)
        while unvisited:
            cell = carve(walls, cell, random_side(rng, unvisited), offsets, record)
            unvisited = sides_facing(walls, cell, stride, CLOSED)


def wilson(walls: Buffer, cols: int, rows: int, rng: Buffer, exits: Buffer, record: Record) -> None:
    """From each unvisited cell, walk at random to the maze; carve that walk without its loops."""
    stride, offsets = cols + 1, offsets_for(cols)
    in_maze = 4  # exits[cell] is the side by which the walk last left the cell, or else this
    exits[(rows // 2 + 1) * stride + cols // 2] = in_maze  # any cell will do; the middle is nearest
    for first in range(stride, (rows + 1) * stride):
        if walls[first] != CLOSED:
            continue
        cell = first
        while exits[cell] != in_maze:
            side = random_below(rng, 4)
            if walls[cell + offsets[side]] != OUTSIDE:
                exits[cell] = side  # writing over an older exit is what erases a loop
                cell += offsets[side]
        cell = first
        while exits[cell] != in_maze:
            side = exits[cell]
            exits[cell] = in_maze
            cell = carve(walls, cell, side, offsets, record)


def aldous_broder(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Walk at random, and carve on entering a cell for the first time."""
    offsets = offsets_for(cols)
    cell = random_cell(rng, cols, rows)
    remaining = cols * rows - 1
    while remaining:
        side = random_below(rng, 4)
        beyond = walls[cell + offsets[side]]
        if beyond == CLOSED:
            cell = carve(walls, cell, side, offsets, record)
            remaining -= 1
        elif beyond != OUTSIDE:
            cell += offsets[side]


def eller(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Row by row: join some neighbours of different sets, then let each set go down."""
    stride, offsets, size = cols + 1, offsets_for(cols), len(walls)
    sets, last_member, gone_down = scratch[:size], scratch[size : 2 * size], scratch[2 * size :]
    for row in range(1, rows + 1):
        left = row * stride
        for cell in range(left, left + cols - 1):
            if (row == rows or random_below(rng, 2)) and union(sets, cell, cell + 1):
                carve(walls, cell, EAST, offsets, record)
        if row == rows:
            return
        for cell in range(left, left + cols):
            last_member[find(sets, cell)] = cell
        for cell in range(left, left + cols):
            root = find(sets, cell)
            last_chance = last_member[root] == cell and gone_down[root] != row
            if last_chance or random_below(rng, 3) == 0:
                gone_down[root] = row
                union(sets, root, carve(walls, cell, SOUTH, offsets, record))


def sidewinder(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Row by row: carve a run to the east, and open one of its cells to the north."""
    stride, offsets = cols + 1, offsets_for(cols)
    for row in range(rows):
        run = left = (row + 1) * stride
        for cell in range(left, left + cols):
            if cell < left + cols - 1 and (row == 0 or random_below(rng, 2)):
                carve(walls, cell, EAST, offsets, record)
            elif row > 0:
                carve(walls, run + random_below(rng, cell - run + 1), NORTH, offsets, record)
                run = cell + 1


def binary_tree(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Open each cell to the north or to the west."""
    stride, offsets = cols + 1, offsets_for(cols)
    for row in range(rows):
        for col in range(0 if row else 1, cols):
            side = NORTH if col == 0 or (row > 0 and random_below(rng, 2)) else WEST
            carve(walls, (row + 1) * stride + col, side, offsets, record)


def division(
    walls: Buffer, cols: int, rows: int, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Start from one empty room; cut it with a wall that has one door, then cut both halves."""
    stride, offsets = cols + 1, offsets_for(cols)
    for cell in range(stride, (rows + 1) * stride):
        if walls[cell] != OUTSIDE:
            walls[cell] = sides_facing(walls, cell, stride, OUTSIDE)
    if record is not None:
        record("clear", stride, NO_CELL, 0)
    rooms = [(stride, cols, rows)]  # top left cell, width, height
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            continue
        if width > height or (width == height and random_below(rng, 2)):
            cut = 1 + random_below(rng, width - 1)
            first, along, length, side = corner + cut, stride, height, WEST
            rooms.append((first, width - cut, height))
            rooms.append((corner, cut, height))
        else:
            cut = 1 + random_below(rng, height - 1)
            first, along, length, side = corner + cut * stride, 1, width, NORTH
            rooms.append((first, width, height - cut))
            rooms.append((corner, width, cut))
        door = random_below(rng, length)
        for index in range(length):
            if index != door:
                build(walls, first + index * along, side, offsets, record)


CHANCE_SCALE = 1 << 30  # a chance of 1, as a whole number


def open_dead_ends(
    walls: Buffer, cols: int, rows: int, rng: Buffer, chance: int, record: Record
) -> None:
    """Give each dead end a second way out, with the given chance."""
    stride, offsets = cols + 1, offsets_for(cols)
    for cell in range(stride, (rows + 1) * stride):
        doors = CLOSED - walls[cell]
        if doors > 0 and not doors & (doors - 1) and random_below(rng, CHANCE_SCALE) < chance:
            inner = walls[cell] & visited_sides(walls, cell, stride)
            if inner:
                carve(walls, cell, random_side(rng, inner), offsets, record)
