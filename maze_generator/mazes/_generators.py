"""The generators. Each takes a grid of CLOSED cells, laid out as `_carving` says, and opens it.

`notes` is working memory, all zeros, as long as `walls` or a few times longer.
A cell that is still CLOSED has not been visited.
"""

from maze_generator.mazes._carving import (
    FRAME,
    build,
    carve,
    find,
    offsets_for,
    pick,
    random_cell,
    roll,
    sides_facing,
    union,
    visited_sides,
)
from maze_generator.mazes._fast import Buffer, helper
from maze_generator.mazes._grid import CLOSED, EAST, NORTH, SOUTH, WEST
from maze_generator.mazes._steps import NOWHERE, Record


def backtracker(
    walls: Buffer, cols: int, rows: int, dice: Buffer, stack: Buffer, record: Record
) -> None:
    """Walk to a fresh neighbour while there is one; else go back to the last fork."""
    stride, offsets = cols + 1, offsets_for(cols)
    cell, depth = stride, 0
    for _ in range(cols * rows - 1):
        fresh = sides_facing(walls, cell, stride, CLOSED)
        while not fresh:
            depth -= 1
            cell = stack[depth]
            fresh = sides_facing(walls, cell, stride, CLOSED)
        if fresh & (fresh - 1):  # two ways or more: only then is the cell worth coming back to
            stack[depth] = cell
            depth += 1
        cell = carve(walls, cell, pick(dice, fresh), offsets, record)


def kruskal(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Take the walls in random order, and remove each that parts two sets of cells."""
    _merge_sets(walls, cols, rows, dice, notes, record, False)


def corners(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Kruskal, stopped as soon as the top left is joined to the bottom right."""
    _merge_sets(walls, cols, rows, dice, notes, record, True)


@helper
def _merge_sets(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record, stop: bool
) -> None:
    stride, offsets = cols + 1, offsets_for(cols)
    sets, deck = notes[: len(walls)], notes[len(walls) :]
    top_left, bottom_right = stride, rows * stride + cols - 1
    count = 0
    for cell in range(top_left, bottom_right):
        for side in (EAST, SOUTH):
            if walls[cell] != FRAME and walls[cell + offsets[side]] != FRAME:
                place = roll(dice, count + 1)  # the deck is shuffled as it is filled
                deck[count] = deck[place]
                deck[place] = cell * 4 + side
                count += 1
    for wall in deck[:count]:
        cell, side = wall >> 2, wall & 3
        if union(sets, cell, cell + offsets[side]):
            carve(walls, cell, side, offsets, record)
            if stop and find(sets, top_left) == find(sets, bottom_right):
                return


def prim(walls: Buffer, cols: int, rows: int, dice: Buffer, state: Buffer, record: Record) -> None:
    """Grow from one cell: join a random cell of the frontier to the maze, again and again."""
    stride, offsets = cols + 1, offsets_for(cols)
    in_frontier, in_maze = 1, 2
    cell = random_cell(dice, cols, rows)
    frontier = []
    for _ in range(cols * rows - 1):
        state[cell] = in_maze
        for offset in offsets:
            if walls[cell + offset] == CLOSED and not state[cell + offset]:
                state[cell + offset] = in_frontier
                frontier.append(cell + offset)
        place = roll(dice, len(frontier))
        cell = frontier[place]
        frontier[place] = frontier[-1]
        frontier.pop()
        carve(walls, cell, pick(dice, sides_facing(state, cell, stride, in_maze)), offsets, record)


def growing_tree(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Grow from the newest active cell half of the time, and from a random one otherwise."""
    stride, offsets = cols + 1, offsets_for(cols)
    # Taking a cell out of the middle of a list is slow, so it leaves a hole to sweep up later.
    active, holes = [random_cell(dice, cols, rows)], 0
    while active:
        place = len(active) - 1 if roll(dice, 2) else roll(dice, len(active))
        while active[place] == NOWHERE:
            place = roll(dice, len(active))
        fresh = sides_facing(walls, active[place], stride, CLOSED)
        if fresh:
            active.append(carve(walls, active[place], pick(dice, fresh), offsets, record))
            continue
        active[place] = NOWHERE
        holes += 1
        while active and active[-1] == NOWHERE:
            active.pop()
            holes -= 1
        if 2 * holes > len(active):
            active, holes = [cell for cell in active if cell != NOWHERE], 0


def hunt_and_kill(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Walk until stuck, then hunt for the first fresh cell, join it, and walk on from there."""
    stride, offsets = cols + 1, offsets_for(cols)
    # All before `first` is visited, so it touches the maze, and no hunt need look further back.
    for first in range(stride, (rows + 1) * stride):
        if walls[first] != CLOSED:
            continue
        if first != stride:
            carve(walls, first, pick(dice, visited_sides(walls, first, stride)), offsets, record)
        cell, fresh = first, sides_facing(walls, first, stride, CLOSED)
        while fresh:
            cell = carve(walls, cell, pick(dice, fresh), offsets, record)
            fresh = sides_facing(walls, cell, stride, CLOSED)


def wilson(walls: Buffer, cols: int, rows: int, dice: Buffer, way: Buffer, record: Record) -> None:
    """From each fresh cell, wander until the maze is met; carve that walk without its loops."""
    stride, offsets = cols + 1, offsets_for(cols)
    joined = 4  # way[cell] is the side by which the walk last left the cell, or else this
    way[(rows // 2 + 1) * stride + cols // 2] = joined  # any cell will do; the middle is nearest
    for first in range(stride, (rows + 1) * stride):
        if walls[first] != CLOSED:
            continue
        cell = first
        while way[cell] != joined:
            side = roll(dice, 4)
            if walls[cell + offsets[side]] != FRAME:
                way[cell] = side  # writing over an older exit is what erases a loop
                cell += offsets[side]
        cell = first
        while way[cell] != joined:
            side = way[cell]
            way[cell] = joined
            cell = carve(walls, cell, side, offsets, record)


def aldous_broder(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Wander at random, and carve on entering a cell for the first time."""
    offsets = offsets_for(cols)
    cell = random_cell(dice, cols, rows)
    unvisited = cols * rows - 1
    while unvisited:
        side = roll(dice, 4)
        beyond = walls[cell + offsets[side]]
        if beyond == CLOSED:
            cell = carve(walls, cell, side, offsets, record)
            unvisited -= 1
        elif beyond != FRAME:
            cell += offsets[side]


def eller(walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record) -> None:
    """Row by row: join some neighbours of different sets, then let each set go down."""
    stride, offsets, size = cols + 1, offsets_for(cols), len(walls)
    sets, last_member, gone_down = notes[:size], notes[size : 2 * size], notes[2 * size :]
    for row in range(1, rows + 1):
        left = row * stride
        for cell in range(left, left + cols - 1):
            if (row == rows or roll(dice, 2)) and union(sets, cell, cell + 1):
                carve(walls, cell, EAST, offsets, record)
        if row == rows:
            return
        for cell in range(left, left + cols):
            last_member[find(sets, cell)] = cell
        for cell in range(left, left + cols):
            root = find(sets, cell)
            last_chance = last_member[root] == cell and gone_down[root] != row
            if last_chance or roll(dice, 3) == 0:
                gone_down[root] = row
                union(sets, root, carve(walls, cell, SOUTH, offsets, record))


def sidewinder(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Row by row: carve a run to the east, and open one of its cells to the north."""
    stride, offsets = cols + 1, offsets_for(cols)
    for row in range(rows):
        run = left = (row + 1) * stride
        for cell in range(left, left + cols):
            if cell < left + cols - 1 and (row == 0 or roll(dice, 2)):
                carve(walls, cell, EAST, offsets, record)
            elif row > 0:
                carve(walls, run + roll(dice, cell - run + 1), NORTH, offsets, record)
                run = cell + 1


def binary_tree(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Open each cell to the north or to the west."""
    stride, offsets = cols + 1, offsets_for(cols)
    for row in range(rows):
        for col in range(0 if row else 1, cols):
            side = NORTH if col == 0 or (row > 0 and roll(dice, 2)) else WEST
            carve(walls, (row + 1) * stride + col, side, offsets, record)


def division(
    walls: Buffer, cols: int, rows: int, dice: Buffer, notes: Buffer, record: Record
) -> None:
    """Start from one empty room; cut it with a wall that has one door, then cut both halves."""
    stride, offsets = cols + 1, offsets_for(cols)
    for cell in range(stride, (rows + 1) * stride):
        if walls[cell] != FRAME:
            walls[cell] = sides_facing(walls, cell, stride, FRAME)
    if record is not None:
        record("clear", stride, NOWHERE, 0)
    rooms = [(stride, cols, rows)]  # top left cell, width, height
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            continue
        if width > height or (width == height and roll(dice, 2)):
            cut = 1 + roll(dice, width - 1)
            first, along, length, side = corner + cut, stride, height, WEST
            rooms.append((first, width - cut, height))
            rooms.append((corner, cut, height))
        else:
            cut = 1 + roll(dice, height - 1)
            first, along, length, side = corner + cut * stride, 1, width, NORTH
            rooms.append((first, width, height - cut))
            rooms.append((corner, width, cut))
        door = roll(dice, length)
        for place in range(length):
            if place != door:
                build(walls, first + place * along, side, offsets, record)


CERTAIN = 1 << 30  # a chance of 1, as a whole number


def open_dead_ends(
    walls: Buffer, cols: int, rows: int, dice: Buffer, chance: int, record: Record
) -> None:
    """Give each dead end a second way out, with the given chance."""
    stride, offsets = cols + 1, offsets_for(cols)
    for cell in range(stride, (rows + 1) * stride):
        doors = CLOSED - walls[cell]
        if doors > 0 and not doors & (doors - 1) and roll(dice, CERTAIN) < chance:
            inner = walls[cell] & visited_sides(walls, cell, stride)
            if inner:
                carve(walls, cell, pick(dice, inner), offsets, record)
