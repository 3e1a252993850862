"""The panel's grid has the cells and the walls of a maze of any shape."""

import networkx as nx
import pytest
from panel_reader import Reader
from shape_truth import doors, lattice

SEARCH = """
from collections import deque
from maze_generator import generate

maze = generate(13, 12, seed=1, shape={!r}, mask={!r})
queue, distance = deque([maze.start]), {{maze.start: 0}}
while queue:
    cell = queue.popleft()
    for other in maze.neighbours(cell):
        if other not in distance:
            distance[other] = distance[cell] + 1
            queue.append(other)
"""


@pytest.mark.parametrize(
    ("shape", "mask"), [("hex", None), ("triangle", None), ("circle", None), ("square", "U")]
)
def test_a_search_is_shown_on_the_mazes_own_cells(tmp_path, shape, mask):
    (tmp_path / "search.py").write_text(SEARCH.format(shape, mask), "utf-8")
    reader = Reader.of(tmp_path / "search.py")
    reader.playback.go_to(reader.playback.timeline.last)
    maze, scene = reader.sketch["maze"], reader.sketch.scene
    graph, grid, cells = doors(maze), scene.places.grid, lattice(shape, 13, 12)
    assert {cell for cell in cells if grid.has(cell)} == set(graph)
    assert all(grid.joins(a, b) == graph.has_edge(a, b) for a in graph for b in graph)
    (numbers,) = (mark.values for mark in scene.marks if mark.role == "numbers")
    assert numbers == nx.shortest_path_length(graph, maze.start)
    polygons = []
    reader.endShape = polygons.append
    reader.read()
    assert len(polygons) >= len(graph)
