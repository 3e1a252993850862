"""Union-find: which cells are already joined to one another.

sets[cell] is the cell's parent if it is above 0. Otherwise the cell is a root, and holds 1 - the
size of its set. No parent is ever 0, since cell 0 is OUTSIDE the maze.
"""

from maze_generator.mazes._fast import Buffer, inlined


@inlined
def find(sets: Buffer, cell: int) -> int:
    """The root of a cell's set. The cells on the way then point straight at it."""
    root = cell
    while sets[root] > 0:
        root = sets[root]
    while cell != root:
        parent = sets[cell]
        sets[cell] = root
        cell = parent
    return root


@inlined
def union(sets: Buffer, cell: int, other: int) -> bool:
    """Hang the smaller set under the bigger. False if the two cells were in one set already."""
    big, small = find(sets, cell), find(sets, other)
    if big == small:
        return False
    if sets[big] > sets[small]:
        big, small = small, big
    sets[big] += sets[small] - 1
    sets[small] = big
    return True
