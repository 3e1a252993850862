"""The solvers. Each returns the goal that it reached, or NO_CELL.

Cell (col, row) has the number row * cols + col. They all take the same buffers:
  walls      the maze, closed all round, so no move leaves it
  distance   h: the Manhattan distance to the nearest goal, which is 0 on a goal
  came_from  0 until a cell is found; then 1 + the side that was crossed to get there
  cost       g: the moves from the start, by the best way known
  frontier   room for three stacks of cells; compiled, it is far quicker than a list
"""

from heapq import heappop, heappush

from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._grid import BOTTOM, CLOSED, EAST, LEFT, RIGHT, TOP
from maze_generator.mazes._steps import NO_CELL, Record

FROM_START = 5  # what came_from holds for the start, before a solver is called

# An entry of a heap is one number, priority * 2³² + cell: it compares faster than a pair.
_CELL_BITS = 32
_CELL_MASK = (1 << _CELL_BITS) - 1

# Looking up the open sides of a cell is much quicker than testing its four sides in turn.
_SIDE_ENTERED_BY = (0, BOTTOM, LEFT, TOP, RIGHT, 0)  # for each value of came_from
_FIRST_OPEN_SIDE = bytes(min((s for s in range(4) if not w >> s & 1), default=0) for w in range(16))


def astar(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell with the lowest f = g + h. The path is a shortest one.

    A move adds 1 to g and changes h by 1 at most, so the frontier never holds more than three
    values of f. One stack for each keeps the order that a heap would, in half the time.
    Taking the newest of equal cells also crosses an open room in one run.
    """
    offsets = (-cols, 1, cols, -1)
    # The stacks are interleaved in `frontier`: that of f has the indices f % 3, + 3, + 6...
    top = [0, 1, 2]
    f, waiting = distance[start], 1
    frontier[f % 3] = start
    top[f % 3] += 3
    while waiting:
        lowest = f % 3
        while top[lowest] >= 3:
            top[lowest] -= 3
            waiting -= 1
            cell: int = frontier[top[lowest]]
            if cost[cell] + distance[cell] != f:
                continue  # a shorter way to this cell was found since
            if record is not None:
                record("close", cell, NO_CELL, cost[cell])
            if distance[cell] == 0:
                return cell
            g = cost[cell] + 1
            done_sides = walls[cell] | _SIDE_ENTERED_BY[came_from[cell]]
            while done_sides != CLOSED:
                side = _FIRST_OPEN_SIDE[done_sides]
                done_sides |= 1 << side
                other = cell + offsets[side]
                if not came_from[other] or g < cost[other]:
                    came_from[other], cost[other] = side + 1, g
                    stack = (g + distance[other]) % 3
                    frontier[top[stack]] = other
                    top[stack] += 3
                    waiting += 1
                    if record is not None:
                        record("open", other, cell, g)
        f += 1
    return NO_CELL


def greedy(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that looks nearest to a goal, however long the way to it."""
    offsets = (-cols, 1, cols, -1)
    heap = [distance[start] << _CELL_BITS | start]
    while heap:
        cell: int = heappop(heap) & _CELL_MASK
        if record is not None:
            record("close", cell, NO_CELL, cost[cell])
        if distance[cell] == 0:
            return cell
        for side in range(4):
            other = cell + offsets[side]
            if not walls[cell] >> side & 1 and not came_from[other]:
                came_from[other], cost[other] = side + 1, cost[cell] + 1
                heappush(heap, distance[other] << _CELL_BITS | other)
                if record is not None:
                    record("open", other, cell, cost[other])
    return NO_CELL


def bfs(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that was found first. The path is a shortest one."""
    return _unguided_search(walls, cols, start, distance, came_from, cost, frontier, record, False)


def dfs(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that was found last."""
    return _unguided_search(walls, cols, start, distance, came_from, cost, frontier, record, True)


@inlined
def _unguided_search(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
    newest_first: bool,
) -> int:
    offsets = (-cols, 1, cols, -1)
    frontier[0], oldest, end = start, 0, 1
    while oldest < end:
        if newest_first:  # a stack
            end -= 1
            cell: int = frontier[end]
        else:  # a queue
            cell = frontier[oldest]
            oldest += 1
        if record is not None:
            record("close", cell, NO_CELL, cost[cell])
        if distance[cell] == 0:
            return cell
        for side in range(4):
            other = cell + offsets[side]
            if not walls[cell] >> side & 1 and not came_from[other]:
                came_from[other], cost[other] = side + 1, cost[cell] + 1
                frontier[end] = other
                end += 1
                if record is not None:
                    record("open", other, cell, cost[other])
    return NO_CELL


def wall_follower(
    walls: Buffer,
    cols: int,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Keep the right hand on the wall. The path is that walk without its detours."""
    offsets = (-cols, 1, cols, -1)
    cell, facing, first_move = start, EAST, NO_CELL
    for side in range(4):
        if walls[start] >> side & 1:
            facing = (side + 3) % 4  # this puts a wall, if there is one, at the right hand
    while True:
        if record is not None:
            record("close", cell, NO_CELL, cost[cell])
        if distance[cell] == 0:
            return cell
        if walls[cell] == CLOSED:
            return NO_CELL
        facing = (facing + 1) % 4
        while walls[cell] >> facing & 1:
            facing = (facing + 3) % 4
        # Each move decides the next, so once the first comes again the walk repeats for ever.
        if cell * 4 + facing == first_move:
            return NO_CELL
        if first_move == NO_CELL:
            first_move = cell * 4 + facing
        other = cell + offsets[facing]
        if not came_from[other]:
            came_from[other], cost[other] = facing + 1, cost[cell] + 1
            if record is not None:
                record("open", other, cell, cost[other])
        cell = other


def reconstruct_path(came_from: Buffer, cols: int, goal: int, path: Buffer, record: Record) -> None:
    """Fill `path` with the cells from the start to `goal`, by walking back."""
    offsets = (-cols, 1, cols, -1)
    cell = goal
    for index in range(len(path) - 1, 0, -1):
        path[index] = cell
        cell -= offsets[came_from[cell] - 1]
    path[0] = cell
