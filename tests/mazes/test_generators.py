import random
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import example, given, settings
from maze_truth import graph, seeds, sides

from maze_generator.mazes import GENERATORS, generate

PERFECT = [name for name in GENERATORS if name != "corners"]


def dead_ends(maze):
    return np.isin(maze.walls, [7, 11, 13, 14]).mean()


@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=30)
@given(cols=sides, rows=sides, seed=seeds)
@example(cols=1, rows=1, seed=0)
@example(cols=1, rows=9, seed=0)
@example(cols=9, rows=1, seed=0)
def test_a_maze_is_a_spanning_tree_of_its_grid(name, cols, rows, seed):
    maze = generate(cols, rows, name, seed)
    assert maze.walls.shape == (rows, cols) and maze.walls.dtype == np.uint8
    assert nx.is_tree(graph(maze)) and len(graph(maze)) == cols * rows
    assert (maze.start, maze.goals) == ((0, 0), ((cols - 1, rows - 1),))


@given(cols=sides, rows=sides, seed=seeds)
def test_corners_has_no_loop_and_stops_once_the_corners_join(cols, rows, seed):
    steps = []
    doors = graph(generate(cols, rows, "corners", seed, on_step=steps.append))
    corners = (0, 0), (cols - 1, rows - 1)
    assert nx.is_forest(doors) and nx.has_path(doors, *corners)
    if cols * rows > 1:
        doors.remove_edge(steps[-1].cell, steps[-1].other)
        assert not nx.has_path(doors, *corners)


@pytest.mark.parametrize("name", GENERATORS)
def test_a_long_corridor_meets_no_recursion_limit(name):
    assert generate(1, 5000, name).walls.ravel().tolist() == [11, *[10] * 4998, 14]


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_decides_the_maze(name):
    assert generate(9, 8, name, seed=5) == generate(9, 8, name, seed=5)
    assert generate(9, 8, name, seed=5) != generate(9, 8, name, seed=-5)


def test_an_unseeded_maze_keeps_a_seed_drawn_from_the_random_module():
    random.seed(4)
    first, second = generate(9, 9), generate(9, 9)
    random.seed(4)
    assert generate(9, 9) == first == generate(9, 9, seed=first.seed) != second


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_random_walks_are_uniform_over_the_192_trees_of_3x3(name):
    counts = Counter(generate(3, 3, name, seed).walls.tobytes() for seed in range(192 * 25))
    assert len(counts) == 192
    # Chi-squared with 191 degrees of freedom passes 257 one time in a thousand.
    assert sum((count - 25) ** 2 / 25 for count in counts.values()) < 257


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("backtracker", 0.10),
        ("hunt-and-kill", 0.10),
        ("binary-tree", 0.25),
        ("sidewinder", 0.27),
        ("wilson", 0.29),
        ("kruskal", 0.30),
        ("prim", 0.36),
    ],
)
def test_the_share_of_dead_ends_is_the_published_one(name, published):
    assert dead_ends(generate(110, 110, name, seed=1)) == pytest.approx(published, abs=0.013)


def test_growing_tree_has_the_texture_of_the_textbook_algorithm():
    dice, grid, tree, active = random.Random(1), nx.grid_2d_graph(90, 90), nx.Graph(), [(9, 9)]
    while active:
        cell = dice.choice([active[-1], dice.choice(active)])
        if fresh := [other for other in grid[cell] if other not in tree]:
            active.append(dice.choice(fresh))
            tree.add_edge(cell, active[-1])
        else:
            active.remove(cell)
    textbook = np.mean([degree == 1 for _, degree in tree.degree])
    assert dead_ends(generate(90, 90, "growing-tree", 1)) == pytest.approx(textbook, abs=0.015)


@pytest.mark.parametrize("name", PERFECT)
def test_a_full_braid_leaves_no_dead_end_and_only_removes_walls(name):
    perfect, braided = generate(12, 9, name, 3), generate(12, 9, name, 3, braid=1)
    assert min(degree for _, degree in graph(braided).degree) == 2
    assert not (braided.walls & ~perfect.walls).any()


def test_half_a_braid_opens_about_half_of_the_dead_ends():
    left = dead_ends(generate(80, 80, seed=1, braid=0.5)) / dead_ends(generate(80, 80, seed=1))
    assert left == pytest.approx(0.5, abs=0.08)


@pytest.mark.parametrize("name", GENERATORS)
def test_replaying_the_steps_builds_the_same_maze(name):
    steps, doors = [], nx.Graph()
    maze = generate(7, 5, name, seed=2, braid=0.5, on_step=steps.append)
    for step in steps:
        if step.kind == "clear":
            doors = nx.grid_2d_graph(7, 5)
        else:
            {"carve": doors.add_edge, "build": doors.remove_edge}[step.kind](step.cell, step.other)
    assert set(map(frozenset, doors.edges)) == set(map(frozenset, graph(maze).edges))
    assert maze == generate(7, 5, name, seed=2, braid=0.5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"cols": 0}, "at least 1 column"),
        ({"rows": 2.5}, "rows must be a whole number"),
        ({"cols": True}, "cols must be a whole number"),
        ({"cols": 5001, "rows": 5000}, "25,000,000 cells"),
        ({"cols": np.int32(65536), "rows": np.int32(65536)}, "too big"),
        ({"algorithm": "kruskall"}, "Did you mean 'kruskal'"),
        ({"seed": "one"}, "seed must be a whole number"),
        ({"braid": 50}, "from 0 to 1"),
        ({"braid": float("nan")}, "from 0 to 1"),
    ],
)
def test_a_bad_request_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        generate(**{"cols": 3, "rows": 3} | arguments)
