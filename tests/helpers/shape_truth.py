"""Which cells touch in each shape, and where, worked out from its description in the manual."""

from fractions import Fraction
from math import cos, dist, isclose, sin, sqrt, tau

import networkx as nx
from hypothesis import strategies as st
from maze_truth import seeds

from maze_generator.mazes import GENERATORS, ROW_GENERATORS, SHAPES, generate

ANY_SHAPE = [name for name in GENERATORS if name not in ROW_GENERATORS]
RINGS = 1, 6, 12, *[24] * 3, *[48] * 6, *[96] * 12  # their cells, from the middle


def lattice(shape, cols, rows):
    """Each cell has its `centre`, and each pair that touches the `middle` of their side."""
    if shape == "circle":
        return _disc((min(cols, rows) + 1) // 2)
    place = {
        "square": lambda x, y: (x, y),
        "hex": lambda x, y: (x + y % 2 / 2, y * sqrt(3) / 2),
        "triangle": lambda x, y: (x * sqrt(3) / 2, 1.5 * y + (0.5 if (x + y) % 2 else 1)),
    }[shape]
    cells = nx.Graph()
    cells.add_nodes_from(
        ((x, y), {"centre": place(x, y)}) for x in range(cols) for y in range(rows)
    )
    for x, y in cells:
        for other in ((x + 1, y), (x - 1, y + 1), (x, y + 1), (x + 1, y + 1)):
            a, b = place(x, y), place(*other)
            if other in cells and isclose(dist(a, b), 1):
                cells.add_edge((x, y), other, middle=((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))
    return cells


def _disc(rings):
    def point(radius, turn):
        return radius * sin(tau * turn), -radius * cos(tau * turn)

    cells = nx.Graph()
    for ring, count in enumerate(RINGS[:rings]):
        for col in range(count):
            turn = Fraction(2 * col + 1, 2 * count)
            cells.add_node((col, ring), centre=point(ring + 0.5 if ring else 0, turn))
            if ring:
                inner = int(turn * RINGS[ring - 1]), ring - 1
                cells.add_edge((col, ring), inner, middle=point(ring, turn))
                before = (col - 1) % count, ring
                cells.add_edge((col, ring), before, middle=point(ring + 0.5, col / count))
    return cells


def doors(maze):
    """The maze's graph. It fails on a door that is open on one side only."""
    ways = maze.graph()
    assert all(cell in ways[other] for cell in ways for other in ways[cell])
    return nx.Graph(ways)


@st.composite
def shaped_mazes(draw):
    """A maze of any shape: with loops, sealed parts, and a start and goals anywhere."""
    shape, mask = draw(st.sampled_from(SHAPES)), draw(st.sampled_from([None, None, "U", "ij"]))
    cols, rows = (22, 22) if mask else (draw(st.integers(2, 9)), draw(st.integers(1, 9)))
    name, braid = draw(st.sampled_from(ANY_SHAPE)), draw(st.sampled_from([0, 0.5, 1]))
    maze = generate(cols, rows, name, draw(seeds), braid=braid, shape=shape, mask=mask)
    cells = list(maze.graph())
    walls = sorted(lattice(shape, cols, rows).subgraph(cells).edges)
    for wall in draw(st.lists(st.sampled_from(walls), max_size=8)) if walls else []:
        maze.toggle_wall(*wall)
    cell = st.sampled_from(cells)
    maze.start, maze.goals = draw(cell), draw(st.lists(cell, min_size=1, max_size=3))
    return maze
