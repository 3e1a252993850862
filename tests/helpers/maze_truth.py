"""What networkx says of a maze, and mazes to ask it about."""

import networkx as nx
from hypothesis import strategies as st

from maze_generator.mazes import GENERATORS, generate

SIDES = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
sides = st.integers(1, 12)
seeds = st.integers(-(2**70), 2**70)


def graph(maze):
    """Cells and doors. It fails on a door that is open on one side only, or in the border."""
    doors = nx.DiGraph()
    for row, line in enumerate(maze.walls.tolist()):
        for col, walls in enumerate(line):
            doors.add_node((col, row))
            for bit, (x, y) in SIDES.items():
                if not walls & bit:
                    doors.add_edge((col, row), (col + x, row + y))
    assert all(doors.has_edge(b, a) for a, b in doors.edges)
    return doors.to_undirected()


def fewest_moves(maze):
    reach = nx.single_source_shortest_path_length(graph(maze), maze.start)
    return min((reach[goal] for goal in maze.goals if goal in reach), default=None)


@st.composite
def mazes(draw):
    """Any maze: with loops, sealed parts, and a start and goals anywhere."""
    cols, rows = draw(sides), draw(sides)
    braid = draw(st.sampled_from([0, 0.5, 1]))
    maze = generate(cols, rows, draw(st.sampled_from(GENERATORS)), draw(seeds), braid=braid)
    walls = sorted(nx.grid_2d_graph(cols, rows).edges)
    for wall in draw(st.lists(st.sampled_from(walls), max_size=12)) if walls else []:
        maze.toggle_wall(*wall)
    cells = st.tuples(st.integers(0, cols - 1), st.integers(0, rows - 1))
    maze.start, maze.goals = draw(cells), draw(st.lists(cells, min_size=1, max_size=4))
    return maze
