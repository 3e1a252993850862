"""The grid that the panel draws is the program's own, at the same instant as its containers."""

from itertools import pairwise

import networkx as nx
import pytest
from harness import SKETCHES, write
from headless import Sketch
from panel_reader import PROGRAMS, Reader

from maze_generator import Maze, generate


def marks(sketch):
    return {(each.name.rpartition(".")[2], each.role): each for each in sketch.scene.marks}


def at_the_end(path, **how):
    sketch = Sketch(path, inspect=True, **how)
    return sketch, sketch.scene.places.grid


def test_the_courses_cells_walls_and_stack_are_those_of_each_frame_in_any_order():
    sketch, frames = Sketch(SKETCHES / "maze_generator.py", {"w": 60}, inspect=True), []
    for _ in range(70):
        cells = sketch.draw()["grid"]
        walls = Maze.from_grid(cells).walls
        frames.append(
            (
                sketch.controls.playback.step,
                {(x.i, x.j): walls[x.j, x.i] for x in cells},
                {(x.i, x.j) for x in cells if x.visited},
                [(x.i, x.j) for x in sketch["p"].elements],
            )
        )
    for step, *expected in frames[::-7] + frames[::3]:
        sketch.controls.playback.go_to(step)
        grid = sketch.scene.places.grid
        assert [grid.walls, grid.visited, marks(sketch)["p", "path"].cells] == expected


def test_only_a_passage_joins_two_cells():
    maze = generate(6, 5, seed=2)
    grid = Sketch(SKETCHES / "astar.py", inspect=True).scene.places.grid
    grid.walls = {(x, y): maze.walls[y, x] for x in range(6) for y in range(5)}
    for cell in grid.walls:
        near = set(maze.neighbours(cell))
        beyond = {(2 * x - cell[0], 2 * y - cell[1]): (x, y) for x, y in near}
        far = {end for end, middle in beyond.items() if end in maze.neighbours(middle)}
        assert {x for x in grid.walls if grid.joins(cell, x)} == near | far


def test_a_matrix_gets_its_distances_and_parents():
    sketch, grid = at_the_end(PROGRAMS / "deque_and_matrices.py")
    floor = nx.grid_2d_graph(6, 4)
    floor.remove_nodes_from((x, y) for x, y in list(floor) if sketch["grille"][y][x])
    distances = nx.shortest_path_length(floor, (0, 0))
    assert (grid.cols, grid.rows, len(grid.blocks)) == (6, 4, 7)
    assert marks(sketch)["distance", "numbers"].values == distances
    arrows = marks(sketch)["pere", "arrows"].values
    assert len(arrows) == len(distances) - 1
    assert all(grid.joins(a, b) and distances[b] == distances[a] - 1 for a, b in arrows.items())


@pytest.mark.parametrize(
    ("name", "order"),
    [("depth_first_text", "(column, row)"), ("deque_and_matrices", "(row, column)")],
)
def test_the_order_of_a_pair_is_found_shown_and_can_be_swapped(name, order):
    reader = Reader.of(PROGRAMS / f"{name}.py")
    reader.click("time")
    assert order in reader.read() and len(reader.sketch.scene.marks) > 2
    reader.click("swap")
    assert order not in reader.read()


def test_a_matrix_indexed_by_column_first_can_be_turned():
    reader = Reader.of(PROGRAMS / "deque_and_matrices.py")
    reader.click("time", across=0.9)
    before = marks(reader.sketch)["pere", "arrows"].values
    assert "grille[row][column]" in reader.read()
    reader.click("turn")
    assert {"grille[column][row]", "(column, row)"} < set(reader.read())
    assert marks(reader.sketch)["pere", "arrows"].values == {
        cell[::-1]: parent[::-1] for cell, parent in before.items()
    }


def test_cells_whose_i_is_the_row_are_known_by_their_walls(tmp_path):
    text = """
from maze_generator import generate
maze = generate(7, 4, seed=1)
class Case:
    def __init__(s, i, j):
        s.i, s.j, s.murs = i, j, [bool(maze.walls[i, j] >> k & 1) for k in range(4)]
cases = [Case(i, j) for i in range(4) for j in range(7)]
del maze
"""
    sketch, grid = at_the_end(write(tmp_path, {"s.py": text}))
    walls = generate(7, 4, seed=1).walls
    assert grid.walls == {(x, y): walls[y, x] for x in range(7) for y in range(4)}
    assert sketch.scene.places.text((6, 1)) == "(1, 6)"


@pytest.mark.parametrize(
    ("name", "call"), [("cells_with_named_walls", "creuser()"), ("knight", "sauter()")]
)
def test_the_calls_of_a_recursion_are_a_path(name, call):
    sketch, _ = at_the_end(PROGRAMS / f"{name}.py")
    timeline = sketch.controls.playback.timeline
    deepest = max((x for x in timeline.calls.values() if x.is_recursive), key=lambda x: x.depth)
    sketch.controls.playback.go_to(deepest.start)
    path = marks(sketch)[call, "path"].cells
    assert len(path) == deepest.depth - 1 > 20
    assert all(sketch.scene.places.grid.joins(*pair) for pair in pairwise(path))


def test_a_handlers_changes_to_an_array_are_seen_one_by_one():
    sketch = Sketch(PROGRAMS / "flood_at_a_click.py", inspect=True).draw()
    sketch.click(10, 10)
    sketch.draw(3).controls.do("replay")
    counts, now = [], 0
    while sketch.controls.tick(now := now + 0.1):
        counts.append(len(sketch.scene.places.grid.values))
    assert sorted(set(counts)) == list(range(31)) and counts == sorted(counts)


def test_astar_shows_its_frontier_and_its_way():
    sketch = Sketch(SKETCHES / "astar.py", {"cols": 6, "rows": 5}, inspect=True).draw(38)
    stage, found = sketch["stage"], marks(sketch)
    assert set(found["OpenSet", "frontier"].cells) == set(stage.OpenSet) != set()
    assert found["curNode →", "path"].cells == stage.path()[::-1]


def test_the_knights_tour_shows_its_frontier_and_its_way():
    sketch = Sketch(SKETCHES / "knights_tour.py", {"paused": True}, inspect=True).draw()
    sketch["worker"].play(6, 60)
    search, found = sketch["search"], marks(sketch.draw())
    for name, role in (("trail", "path"), ("ahead", "frontier")):
        cells = [(each.colonne, each.ligne) for each in getattr(search, name)]
        assert list(found[name, role].cells) == cells != []


def run(folder, text):
    return Sketch(write(folder, {"s.py": text}), inspect=True)


@pytest.mark.parametrize("kind", [list, tuple, set])
def test_an_adjacency_dictionary_is_a_maze_even_beside_its_matrix(tmp_path, kind):
    maze = generate(5, 3, seed=3)
    graph = {cell: kind(others) for cell, others in maze.graph().items()}
    text = f"g = {graph}\nm = [[int(b in g[a]) for b in g] for a in g]\nseen = {{(4, 1)}}"
    sketch = run(tmp_path, text)
    grid = sketch.scene.places.grid
    assert grid.walls == {(x, y): maze.walls[y, x] for x in range(5) for y in range(3)}
    assert [(each.name, each.cells) for each in sketch.scene.marks] == [("seen", [(4, 1)])]


def test_an_adjacency_dictionary_by_row_and_column_can_be_turned(tmp_path):
    reader = Reader(run(tmp_path, "g = {(0, 0): [(0, 1)], (0, 1): [(0, 0)]}\nhere = 0, 1"))
    reader.click("time", across=0.99)
    reader.click("swap")
    assert "(row, column)" in reader.read()
    assert reader.sketch.scene.places.grid.walls == {(0, 0): 1 + 4 + 8, (1, 0): 1 + 2 + 4}
    assert marks(reader.sketch)["here", "here"].cells == [(1, 0)]


def test_a_graphs_passages_open_one_by_one_and_another_graph_leaves_no_mark(tmp_path):
    text = """
old = {(0, 0): [], (0, 1): []}
g = {(x, 0): [] for x in range(3)}
for x in range(2):
    g[x, 0].append((x + 1, 0))
    g[x + 1, 0].append((x, 0))
"""
    sketch, opened = run(tmp_path, text), []
    playback = sketch.controls.playback
    for step in range(playback.timeline.first, playback.timeline.last + 1):
        playback.go_to(step)
        if sketch.scene.places and (grid := sketch.scene.places.grid).cols == 3:
            opened.append(grid.joins((0, 0), (1, 0)) + grid.joins((1, 0), (2, 0)))
            assert sketch.scene.marks == []
    assert opened == sorted(opened) and set(opened) == {0, 1, 2}


def test_a_graph_of_a_matrixs_floor_has_blocks_and_gives_way_to_that_matrix(tmp_path):
    floor = nx.grid_2d_graph(3, 4)
    floor.remove_nodes_from([(1, 1), (1, 2)])
    text = f"g = {nx.to_dict_of_lists(floor)}"
    assert run(tmp_path, text).scene.places.grid.blocks == {(1, 1), (1, 2)}
    text += "\nm = [[0, 0, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0]]"
    assert run(tmp_path, text).scene.places.grid.blocks == {(1, 1), (2, 1)}


@pytest.mark.parametrize(
    "value",
    [
        "{(0, 0): None, (1, 0): (0, 0)}",
        "{(0, 0): (1, 0), (1, 0): (0, 0)}",
        "{(0, 0): [1, 0], (1, 0): [0, 0]}",
        "{(0, 0): 0, (1, 0): 1}",
        "{(0, 0): [(0, 0)], (1, 0): [(0, 0), (1, 0)]}",
        "{(0, 0): [(1, 2)], (1, 2): [(0, 0)], (0, 1): []}",
        "{(0, 0): [], (1, 0): []}\nv[0, 0].append('ant')",
        "{(0, 0): [], (90, 90): []}",
        "{(-1, 0): [(0, 0)], (0, 0): [(-1, 0)]}",
    ],
)
def test_parents_distances_paths_and_jumps_are_never_a_maze(tmp_path, value):
    sketch = run(tmp_path, f"v = {value}")
    playback = sketch.controls.playback
    for step in range(playback.timeline.first, playback.timeline.last + 1):
        playback.go_to(step)
        assert sketch.scene.places is None


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("m = [[1, 1, 5], [1, 5, 1], [1, 1, 1]]", set()),
        ("m = [[1, 1, 5], [1, 5, '#'], [1, 1, 1]]", {(2, 1)}),
        ("import numpy\nm = numpy.array([[1, 1, 5], [1, 5, 1], [1, 1, 1]])", set()),
        ("couts = [[0, 1, 5], [1, 5, 1], [1, 1, 1]]", set()),
    ],
)
def test_in_a_matrix_of_costs_1_is_no_wall_and_distances_show_beside_costs(tmp_path, text, blocks):
    reader = Reader(run(tmp_path, f"{text}\nd = {{(0, 1): 71, (0, 2): 76}}"))
    reader.click("time", across=0.99)
    grid = reader.sketch.scene.places.grid
    assert (grid.blocks, len(grid.values)) == (blocks, 9 - len(blocks))
    assert {"71", "76"} < set(reader.read()) and reader.read().count("5") >= 2


def test_a_call_alone_is_recorded_on_the_grid_that_its_statements_have_made(tmp_path):
    path = write(tmp_path, {"s.py": "a = 1\nb = 2\ndef f(x):\n    return x"})
    sketch = Sketch(path, inspect=True, call="m = [[1, 0, 1]] * 3; f(2)")
    timeline = sketch.controls.playback.timeline
    assert {x.name for x in timeline.calls.values()} == {"f"}
    assert len(sketch.scene.places.grid.blocks) == 6


def test_a_matrix_painted_in_many_colours_keeps_its_walls(tmp_path):
    text = "m = [[0] * 8, [1] * 8, [0] * 8]\nfor x in range(8):\n    m[0][x] = x + 2"
    assert run(tmp_path, text).scene.places.grid.blocks == {(x, 1) for x in range(8)}


def test_a_matrix_whose_floor_is_all_filled_keeps_its_walls(tmp_path):
    text = "m = [[1, 1, 1], [1, 0, 1], [1, 1, 1]]\nm[1][1] = 2"
    assert len(run(tmp_path, text).scene.places.grid.blocks) == 8


@pytest.mark.parametrize(
    "value",
    [
        "[(255, 0, 0), (0, 255, 0), (0, 0, 255)]",
        "['une', 'mer', 'sel']",
        "[(1, 2, 3), (4, 5, 6), (7, 8, 9)]",
        "[[0.5] * 3] * 3",
        "[[1, 2, 3, 4], [5, 6, 7], [8, 9, 0]]\nv[0].pop()",
    ],
)
def test_other_tables_are_no_grid(tmp_path, value):
    assert Sketch(write(tmp_path, {"s.py": f"v = {value}"}), inspect=True).scene.places is None
