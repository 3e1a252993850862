"""The solvers. Each returns the goal that it reached, or NO_CELL.

They all take the same buffers, laid out as `_graph` says:
  walls      the maze, closed all round, so no move leaves it
  distance   h: the moves to the nearest goal if there were no walls, which is 0 on a goal
  came_from  0 until a cell is found; then the bit of its side that leads back
  cost       g: the moves from the start, by the best way known
  frontier   room for three stacks of cells; compiled, it is far quicker than a list
"""

from heapq import heappop, heappush

from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._graph import OUTSIDE, WALLED, Graph
from maze_generator.mazes._steps import NO_CELL, Record

FROM_START = WALLED + 1  # what came_from holds for the start, before a solver is called

# An entry of a heap is one number, priority * 2³² + cell: it compares faster than a pair.
_CELL_BITS = 32
_CELL_MASK = (1 << _CELL_BITS) - 1

# Looking up the first side in a sum of sides is much quicker than testing each in turn.
_FIRST_SIDE = bytes(max(0, (sides & -sides).bit_length() - 1) for sides in range(OUTSIDE))


def astar(
    walls: Buffer,
    graph: Graph,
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
    offsets, backs, step = graph.offsets, graph.backs, graph.step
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
            g, h = cost[cell], distance[cell]
            if g + h != f:
                continue  # a shorter way to this cell was found since
            if record is not None:
                record("close", cell, NO_CELL, g)
            if h == 0:
                return cell
            g += 1
            ways = WALLED & ~(walls[cell] | came_from[cell])
            while ways:
                entry = cell * step + _FIRST_SIDE[ways]
                ways &= ways - 1
                other = cell + offsets[entry]
                if not came_from[other] or g < cost[other]:
                    came_from[other], cost[other] = backs[entry], g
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
    graph: Graph,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that looks nearest to a goal, however long the way to it."""
    offsets, backs, step = graph.offsets, graph.backs, graph.step
    heap = [distance[start] << _CELL_BITS | start]
    while heap:
        cell: int = heappop(heap) & _CELL_MASK
        if record is not None:
            record("close", cell, NO_CELL, cost[cell])
        if distance[cell] == 0:
            return cell
        ways = WALLED & ~(walls[cell] | came_from[cell])
        while ways:
            entry = cell * step + _FIRST_SIDE[ways]
            ways &= ways - 1
            other = cell + offsets[entry]
            if not came_from[other]:
                came_from[other], cost[other] = backs[entry], cost[cell] + 1
                heappush(heap, distance[other] << _CELL_BITS | other)
                if record is not None:
                    record("open", other, cell, cost[other])
    return NO_CELL


def bfs(
    walls: Buffer,
    graph: Graph,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that was found first. The path is a shortest one."""
    return _unguided_search(walls, graph, start, distance, came_from, cost, frontier, record, False)


def dfs(
    walls: Buffer,
    graph: Graph,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Always go on from the cell that was found last."""
    return _unguided_search(walls, graph, start, distance, came_from, cost, frontier, record, True)


@inlined
def _unguided_search(
    walls: Buffer,
    graph: Graph,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
    newest_first: bool,
) -> int:
    offsets, backs, step = graph.offsets, graph.backs, graph.step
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
        ways = WALLED & ~(walls[cell] | came_from[cell])
        while ways:
            entry = cell * step + _FIRST_SIDE[ways]
            ways &= ways - 1
            other = cell + offsets[entry]
            if not came_from[other]:
                came_from[other], cost[other] = backs[entry], cost[cell] + 1
                frontier[end] = other
                end += 1
                if record is not None:
                    record("open", other, cell, cost[other])
    return NO_CELL


def wall_follower(
    walls: Buffer,
    graph: Graph,
    start: int,
    distance: Buffer,
    came_from: Buffer,
    cost: Buffer,
    frontier: Buffer,
    record: Record,
) -> int:
    """Keep the right hand on the wall. The path is that walk without its detours."""
    offsets, backs, step, last_side = graph.offsets, graph.backs, graph.step, graph.sides - 1
    cell, first_move = start, NO_CELL
    side = 3  # the side that the hand is on, or was; the way out is the next one anticlockwise
    for each in range(graph.sides):
        if walls[start] >> each & 1:
            side = each
    while True:
        if record is not None:
            record("close", cell, NO_CELL, cost[cell])
        if distance[cell] == 0:
            return cell
        around = walls[cell]
        if around == WALLED:
            return NO_CELL
        side = side - 1 if side else last_side
        while around >> side & 1:
            side = side - 1 if side else last_side
        # Each move decides the next, so once the first comes again the walk repeats for ever.
        move = cell * 8 + side
        if move == first_move:
            return NO_CELL
        if first_move == NO_CELL:
            first_move = move
        entry = cell * step + side
        other = cell + offsets[entry]
        if not came_from[other]:
            came_from[other], cost[other] = backs[entry], cost[cell] + 1
            if record is not None:
                record("open", other, cell, cost[other])
        cell, side = other, _FIRST_SIDE[backs[entry]]


def reconstruct_path(
    came_from: Buffer, graph: Graph, goal: int, path: Buffer, record: Record
) -> None:
    """Fill `path` with the cells from the start to `goal`, by walking back."""
    offsets, step = graph.offsets, graph.step
    cell = goal
    for index in range(len(path) - 1, 0, -1):
        path[index] = cell
        cell += offsets[cell * step + _FIRST_SIDE[came_from[cell]]]
    path[0] = cell
