"""Every generator and every solver, on every shape and under masks."""

import pickle
import warnings
from collections import Counter

import networkx as nx
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from maze_truth import seeds, sides
from PIL import Image, ImageChops, ImageDraw
from shape_truth import ANY_SHAPE, doors, lattice, shaped_mazes

from maze_generator.mazes import ROW_GENERATORS, SHAPES, SOLVERS, generate, solve

PERFECT = [name for name in ANY_SHAPE if name != "corners"]
SHADE = Image.linear_gradient("L").resize((700, 400)).point(lambda tone: tone // 5)


def is_spanning_tree(tree, cells):
    return (
        nx.is_tree(tree) and set(tree) == set(cells) and all(cells.has_edge(*x) for x in tree.edges)
    )


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=10)
@given(cols=st.integers(2, 15), rows=st.integers(1, 15), seed=seeds)
@example(cols=1, rows=1, seed=0)
@example(cols=27, rows=27, seed=0)
def test_a_maze_is_a_spanning_tree_of_its_shape(name, shape, cols, rows, seed):
    maze = generate(cols, rows, name, seed, shape=shape)
    assert maze.shape == shape and is_spanning_tree(doors(maze), lattice(shape, cols, rows))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", PERFECT)
@settings(max_examples=4)
@given(mask=st.text("UWSij:!é", min_size=1, max_size=2), seed=seeds)
def test_a_word_in_pieces_gives_one_spanning_tree(name, shape, mask, seed):
    tree = doors(generate(40, 30, name, seed, shape=shape, mask=mask))
    assert is_spanning_tree(tree, lattice(shape, 40, 30).subgraph(tree))


@pytest.mark.parametrize("shape", SHAPES)
@given(side=st.integers(2, 12), seed=seeds)
@settings(max_examples=10)
def test_corners_joins_the_two_ends_with_no_loop(shape, side, seed):
    maze = generate(side, side, "corners", seed, shape=shape)
    assert nx.is_forest(doors(maze)) and nx.has_path(doors(maze), maze.start, maze.goals[0])


@pytest.mark.parametrize("name", ROW_GENERATORS)
@pytest.mark.parametrize("how", [{"shape": "hex"}, {"mask": "O"}])
def test_a_generator_that_needs_rows_says_so(name, how):
    with pytest.raises(ValueError, match=f"{name} goes by whole rows.*backtracker"):
        generate(20, 20, name, **how)


@pytest.mark.parametrize("name", ["wilson", "aldous-broder"])
def test_random_walks_are_uniform_over_the_320_trees_of_a_wheel(name):
    assert round(nx.number_of_spanning_trees(lattice("circle", 4, 4))) == 320
    mazes = (generate(4, 4, name, seed, shape="circle") for seed in range(320 * 8))
    counts = list(Counter(maze.walls.tobytes() for maze in mazes).values())
    # Chi-squared with 319 degrees of freedom passes 403 one time in a thousand.
    assert sum((count - 8) ** 2 / 8 for count in counts + [0] * (320 - len(counts))) < 403


@pytest.mark.parametrize("shape", SHAPES)
def test_the_steps_build_the_maze_and_a_full_braid_leaves_no_dead_end(shape):
    steps, cells = [], lattice(shape, 9, 8)
    maze = generate(9, 8, "prim", 2, braid=1, shape=shape, on_step=steps.append)
    assert nx.utils.edges_equal([(x.cell, x.other) for x in steps], doors(maze).edges)
    assert all(count >= min(2, cells.degree[cell]) for cell, count in doors(maze).degree)


@given(shaped_mazes())
def test_every_solver_finds_a_true_path_and_astar_and_bfs_a_shortest(maze):
    graph = doors(maze)
    reach = nx.single_source_shortest_path_length(graph, maze.start)
    fewest = min((reach[goal] for goal in maze.goals if goal in reach), default=None)
    for name in SOLVERS:
        with warnings.catch_warnings(action="ignore"):
            found = solve(maze, name)
        if found is None:
            assert fewest is None or (name == "wall-follower" and not nx.is_forest(graph))
            continue
        assert nx.is_simple_path(graph, found.path)
        assert found.path[0] == maze.start and found.path[-1] in maze.goals
        assert found.moves == fewest or name not in ("astar", "bfs")


@pytest.mark.parametrize("shape", SHAPES)
@settings(max_examples=10)
@given(cols=st.integers(2, 14), rows=sides, data=st.data())
def test_the_heuristic_is_the_distance_with_no_walls(shape, cols, rows, data):
    maze, cells, steps = generate(cols, rows, shape=shape, seed=1), lattice(shape, cols, rows), []
    maze.goals = goal = data.draw(st.sampled_from(sorted(cells)))
    moves = nx.shortest_path_length(cells, goal)
    solve(maze, on_step=steps.append)
    assert {cell: maze.distance(cell, goal) for cell in cells} == moves
    assert all(step.h == moves[step.cell] for step in steps)


def test_a_circle_runs_from_its_rim_to_its_middle():
    maze = generate(12, 30, shape="circle")
    assert (maze.start, maze.goals, maze.cols, maze.rows) == ((0, 5), ((0, 0),), 24, 6)
    with pytest.raises(ValueError, match=r"start \(6, 1\) is outside the maze"):
        maze.start = 6, 1


def test_a_shape_is_part_of_a_maze_and_survives_a_copy():
    maze = generate(6, 5, shape="hex")
    assert pickle.loads(pickle.dumps(maze)) == maze and "hexagons" in str(maze)
    assert generate(1, 1, shape="hex") != generate(1, 1, shape="circle")


def test_the_walls_of_a_shape_are_checked_before_a_search():
    maze = generate(2, 1, shape="hex")
    maze.walls[:] = 0  # the border is gone, yet no path may leave by it
    assert solve(maze, "dfs").path == [(0, 0), (1, 0)]
    maze.walls[0, 0] = 2
    with pytest.raises(ValueError, match="is on one side only"):
        solve(maze)


def two_blocks(mode, paper, ink, outline=None):
    """Two blocks of 4 x 4 units, 2 units apart."""
    image = Image.new(mode, (700, 400), paper)
    for left in (100, 400):
        ImageDraw.Draw(image).rectangle((left, 100, left + 199, 299), ink, outline)
    return image


@pytest.mark.parametrize(
    ("name", "image"),
    [
        ("dark.png", two_blocks("L", 255, 0)),
        ("light.png", two_blocks("L", 0, 255)),
        ("yellow.jpg", two_blocks("RGB", "white", "yellow")),
        ("clear.png", two_blocks("RGBA", (255, 255, 255, 0), (255, 255, 255, 255))),
        ("deep.png", two_blocks("I;16", 60000, 9000)),
        ("pale.png", two_blocks("L", 255, 230, outline=0)),
        ("outline.png", two_blocks("L", 255, 255, outline=0)),
        ("shaded.png", ImageChops.subtract(two_blocks("L", 255, 0), SHADE)),
        ("tight.gif", two_blocks("L", 255, 0).crop((100, 100, 600, 300))),
    ],
)
def test_a_silhouette_fills_the_maze_and_the_shortest_bridge_joins_its_pieces(
    tmp_path, name, image
):
    image.save(tmp_path / name)
    maze = generate(10, 4, mask=str(tmp_path / name))
    blocks = {(col, row) for col in (0, 1, 2, 3, 6, 7, 8, 9) for row in range(4)}
    assert blocks < set(maze.graph()) and len(maze.graph()) == 32 + 2
    assert nx.is_tree(doors(maze)) and (maze.start, maze.goals) == ((0, 0), ((9, 3),))


def test_dust_is_no_part_of_a_silhouette(tmp_path):
    image = two_blocks("L", 255, 0)
    image.putpixel((5, 5), 0)
    image.save(tmp_path / "dusty.png")
    assert len(generate(10, 4, mask=tmp_path / "dusty.png").graph()) == 34


def test_a_letter_keeps_its_hole():
    cells = lattice("square", 22, 22)
    cells.add_edges_from(("out", cell) for cell in list(cells) if {0, 21} & set(cell))
    cells.remove_nodes_from(generate(20, 20, mask="O").graph())
    assert nx.number_connected_components(cells) == 2


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("word", ["LABYRINTHE", "i"])
def test_a_word_too_long_for_its_cells_is_told_a_size_that_does(shape, word):
    with pytest.raises(ValueError, match="too thin") as refusal:
        generate(12, 3, shape=shape, mask=word)
    cols, rows = (int(each) for each in str(refusal.value).split() if each.isdigit())
    assert nx.is_tree(doors(generate(cols, rows, shape=shape, mask=word)))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"shape": "cercle"}, "Did you mean 'circle'"),
        ({"shape": "triangle", "cols": 1}, "at least 2 columns"),
        ({"shape": "hex", "cols": 2001}, "1,000,000 cells, and 2,000 on one side"),
        ({"mask": "A", "cols": 1001, "rows": 1000}, "1,000,000 cells"),
        ({"mask": " "}, "from 1 to 60 characters"),
        ({"mask": "I ♥ NSI"}, "character '♥'"),
        ({"mask": np.ones((3, 3))}, "mask must be a word"),
        ({"mask": "blank.png"}, "blank.png: No figure stands out"),
        ({"mask": "words.svg"}, "words.svg: This cannot be read as a picture"),
    ],
)
def test_a_bad_shape_or_mask_names_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("L", (9, 9), 255).save("blank.png")
    (tmp_path / "words.svg").write_text("<svg/>", "ascii")
    with pytest.raises(ValueError, match=cause):
        generate(**{"cols": 30, "rows": 30} | arguments)


def test_the_name_of_a_missing_picture_is_not_taken_for_a_word():
    with pytest.raises(FileNotFoundError):
        generate(90, 30, mask="heart.PNG")
