"""The generators that suit any shape. Each takes WALLED cells, laid out as `_graph` says.

A cell that is still WALLED has not been visited. `scratch` is working memory, all zeros, as long
as `walls` or a few times longer.
"""

from maze_generator.mazes._fast import Buffer, inlined
from maze_generator.mazes._graph import (
    OUTSIDE,
    WALLED,
    Graph,
    carve,
    first_cell,
    random_cell,
    sides_facing,
    visited_sides,
)
from maze_generator.mazes._random import MOST_SIDES, random_below, random_side
from maze_generator.mazes._steps import NO_CELL, Record
from maze_generator.mazes._union_find import find, union


def backtracker(walls: Buffer, graph: Graph, rng: Buffer, stack: Buffer, record: Record) -> None:
    """Walk to an unvisited neighbour while there is one; else go back to the last fork."""
    cell, depth = graph.start, 0
    for _ in range(graph.cells - 1):
        unvisited = sides_facing(walls, cell, graph, WALLED)
        while not unvisited:
            depth -= 1
            cell = stack[depth]
            unvisited = sides_facing(walls, cell, graph, WALLED)
        if unvisited & (unvisited - 1):  # only a cell with two ways or more is worth coming back to
            stack[depth] = cell
            depth += 1
        cell = carve(walls, cell, random_side(rng, unvisited), graph, record)


def kruskal(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Take the walls in random order, and remove each that separates two sets of cells."""
    _merge_sets(walls, graph, rng, scratch, record, False)


def corners(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Kruskal, stopped as soon as the start is joined to the goal."""
    _merge_sets(walls, graph, rng, scratch, record, True)


@inlined
def _merge_sets(
    walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record, until_joined: bool
) -> None:
    offsets, step = graph.offsets, graph.step
    sets, shuffled = scratch[: len(walls)], scratch[len(walls) :]
    count, sides = 0, range(graph.sides)
    for cell in range(len(walls)):
        if walls[cell] == OUTSIDE:
            continue
        for side in sides:
            offset = offsets[cell * step + side]
            if offset > 0 and walls[cell + offset] != OUTSIDE:  # each wall once
                index = random_below(rng, count + 1)  # Fisher-Yates, as the list is filled
                shuffled[count] = shuffled[index]
                shuffled[index] = cell * 8 + side
                count += 1
    for wall in shuffled[:count]:
        cell, side = wall >> 3, wall & 7
        if union(sets, cell, cell + offsets[cell * step + side]):
            carve(walls, cell, side, graph, record)
            if until_joined and find(sets, graph.start) == find(sets, graph.goal):
                return


def prim(walls: Buffer, graph: Graph, rng: Buffer, state: Buffer, record: Record) -> None:
    """Grow from one cell: join a random cell of the frontier to the maze, again and again."""
    offsets, step, sides = graph.offsets, graph.step, range(graph.sides)
    in_frontier, in_maze = 1, 2
    cell = random_cell(walls, graph, rng)
    frontier = []
    for _ in range(graph.cells - 1):
        state[cell] = in_maze
        for side in sides:
            other = cell + offsets[cell * step + side]
            if walls[other] == WALLED and not state[other]:
                state[other] = in_frontier
                frontier.append(other)
        index = random_below(rng, len(frontier))
        cell = frontier[index]
        frontier[index] = frontier[-1]
        frontier.pop()
        side = random_side(rng, sides_facing(state, cell, graph, in_maze))
        carve(walls, cell, side, graph, record)


def growing_tree(walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record) -> None:
    """Grow from the newest active cell half of the time, and from a random one otherwise."""
    # Taking a cell out of the middle of a list is slow, so it leaves a hole, removed later.
    active, holes = [random_cell(walls, graph, rng)], 0
    while active:
        index = len(active) - 1 if random_below(rng, 2) else random_below(rng, len(active))
        while active[index] == NO_CELL:
            index = random_below(rng, len(active))
        unvisited = sides_facing(walls, active[index], graph, WALLED)
        if unvisited:
            active.append(carve(walls, active[index], random_side(rng, unvisited), graph, record))
            continue
        active[index] = NO_CELL
        holes += 1
        while active and active[-1] == NO_CELL:
            active.pop()
            holes -= 1
        if 2 * holes > len(active):
            active, holes = [cell for cell in active if cell != NO_CELL], 0


def hunt_and_kill(
    walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Walk until stuck, then hunt for an unvisited cell beside the maze, join it, and walk on."""
    remaining = graph.cells - 1 - _walk_until_stuck(walls, graph.start, graph, rng, record)
    # The hunt resumes where it stopped. In a rectangle, one sweep down finds every cell; an arm
    # that points upwards is left to the next sweep, which goes the other way.
    hunt, direction = range(len(walls)), 1
    while remaining:
        for cell in hunt:
            visited = visited_sides(walls, cell, graph) if walls[cell] == WALLED else 0
            if visited:
                carve(walls, cell, random_side(rng, visited), graph, record)
                remaining -= 1 + _walk_until_stuck(walls, cell, graph, rng, record)
        direction = -direction
        hunt = range(len(walls)) if direction > 0 else range(len(walls) - 1, 0, -1)


@inlined
def _walk_until_stuck(walls: Buffer, cell: int, graph: Graph, rng: Buffer, record: Record) -> int:
    """Returns the number of moves."""
    moves, unvisited = 0, sides_facing(walls, cell, graph, WALLED)
    while unvisited:
        cell = carve(walls, cell, random_side(rng, unvisited), graph, record)
        unvisited = sides_facing(walls, cell, graph, WALLED)
        moves += 1
    return moves


def wilson(walls: Buffer, graph: Graph, rng: Buffer, exits: Buffer, record: Record) -> None:
    """From each unvisited cell, walk at random to the maze; carve that walk without its loops."""
    offsets, step, sides = graph.offsets, graph.step, graph.sides
    in_maze = MOST_SIDES  # exits[cell] is the side by which the walk last left the cell, or this
    middle = (graph.rows // 2 + 1) * (graph.cols + 1) + graph.cols // 2
    exits[first_cell(walls, middle)] = in_maze  # any cell will do; the middle is nearest
    for first in range(len(walls)):
        if walls[first] != WALLED:
            continue
        cell = first
        while exits[cell] != in_maze:
            side = random_below(rng, sides)
            other = cell + offsets[cell * step + side]
            if walls[other] != OUTSIDE:
                exits[cell] = side  # writing over an older exit is what erases a loop
                cell = other
        cell = first
        while exits[cell] != in_maze:
            side = exits[cell]
            exits[cell] = in_maze
            cell = carve(walls, cell, side, graph, record)


def aldous_broder(
    walls: Buffer, graph: Graph, rng: Buffer, scratch: Buffer, record: Record
) -> None:
    """Walk at random, and carve on entering a cell for the first time."""
    offsets, step, sides = graph.offsets, graph.step, graph.sides
    cell = random_cell(walls, graph, rng)
    remaining = graph.cells - 1
    while remaining:
        side = random_below(rng, sides)
        other = cell + offsets[cell * step + side]
        beyond = walls[other]
        if beyond == WALLED:
            carve(walls, cell, side, graph, record)
            remaining -= 1
        if beyond != OUTSIDE:
            cell = other


CHANCE_SCALE = 1 << 30  # a chance of 1, as a whole number


def open_dead_ends(walls: Buffer, graph: Graph, rng: Buffer, chance: int, record: Record) -> None:
    """Give each dead end a second way out, with the given chance."""
    for cell in range(len(walls)):
        doors = WALLED - walls[cell]
        if doors > 0 and not doors & (doors - 1) and random_below(rng, CHANCE_SCALE) < chance:
            inner = walls[cell] & visited_sides(walls, cell, graph)
            if inner:
                carve(walls, cell, random_side(rng, inner), graph, record)
