"""The generators that go by whole rows and columns, and so need a rectangle of squares."""

from maze_generator.mazes._fast import Buffer
from maze_generator.mazes._graph import OUTSIDE, WALLED, Graph, build, carve, sides_facing
from maze_generator.mazes._grid import CLOSED, EAST, NORTH, SOUTH, WEST
from maze_generator.mazes._random import random_below
from maze_generator.mazes._steps import NO_CELL, Record
from maze_generator.mazes._union_find import find, union


def eller(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Row by row: join some neighbours of different sets, then let each set go down."""
    cols, rows, stride, size = graph.cols, graph.rows, graph.cols + 1, len(walls)
    sets, last_member, gone_down = scratch[:size], scratch[size : 2 * size], scratch[2 * size :]
    for row in range(1, rows + 1):
        left = row * stride
        for cell in range(left, left + cols - 1):
            if (row == rows or random_below(rng, 2)) and union(sets, cell, cell + 1):
                carve(walls, cell, EAST, graph, record)
        if row == rows:
            return
        for cell in range(left, left + cols):
            last_member[find(sets, cell)] = cell
        for cell in range(left, left + cols):
            root = find(sets, cell)
            last_chance = last_member[root] == cell and gone_down[root] != row
            if last_chance or random_below(rng, 3) == 0:
                gone_down[root] = row
                union(sets, root, carve(walls, cell, SOUTH, graph, record))


def sidewinder(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Row by row: carve a run to the east, and open one of its cells to the north."""
    cols, rows, stride = graph.cols, graph.rows, graph.cols + 1
    for row in range(rows):
        run = left = (row + 1) * stride
        for cell in range(left, left + cols):
            if cell < left + cols - 1 and (row == 0 or random_below(rng, 2)):
                carve(walls, cell, EAST, graph, record)
            elif row > 0:
                carve(walls, run + random_below(rng, cell - run + 1), NORTH, graph, record)
                run = cell + 1


def binary_tree(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Open each cell to the north or to the west."""
    cols, rows, stride = graph.cols, graph.rows, graph.cols + 1
    for row in range(rows):
        for col in range(0 if row else 1, cols):
            side = NORTH if col == 0 or (row > 0 and random_below(rng, 2)) else WEST
            carve(walls, (row + 1) * stride + col, side, graph, record)


def division(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Start from one empty room; cut it with a wall that has one door, then cut both halves."""
    cols, rows, stride = graph.cols, graph.rows, graph.cols + 1
    for cell in range(stride, (rows + 1) * stride):
        if walls[cell] != OUTSIDE:
            walls[cell] = WALLED - CLOSED + sides_facing(walls, cell, graph, OUTSIDE)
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
                build(walls, first + index * along, side, graph, record)
