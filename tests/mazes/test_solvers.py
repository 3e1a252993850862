import warnings
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from maze_truth import fewest_moves, graph, mazes, seeds, sides

from maze_generator.mazes import SOLVERS, Maze, generate, load, solve


def room(cols, rows, **ends):
    return Maze(np.zeros((rows, cols), int), **ends)


def manhattan(cell, goals):
    return min(abs(cell[0] - col) + abs(cell[1] - row) for col, row in goals)


@given(mazes())
def test_a_mazes_graph_has_its_cells_and_its_doors(maze):
    assert {x: set(ways) for x, ways in maze.graph().items()} == {
        x: set(ways) for x, ways in graph(maze).adj.items()
    }


def test_the_graph_of_a_maze_of_blocks_has_only_its_floor(tmp_path):
    (tmp_path / "m.txt").write_text("####\n#S #\n##G#\n####\n", encoding="utf-8")
    expected = {(1, 1): [(2, 1)], (2, 1): [(2, 2), (1, 1)], (2, 2): [(2, 1)]}
    assert load(tmp_path / "m.txt").graph() == expected


@given(mazes())
def test_every_solver_finds_a_true_path_and_astar_and_bfs_a_shortest(maze):
    doors, fewest = graph(maze), fewest_moves(maze)
    for name in SOLVERS:
        with warnings.catch_warnings(record=True) as said:
            warnings.simplefilter("always")
            found = solve(maze, name)
        if found is None:
            assert bool(said) == (fewest is not None)
            assert fewest is None or name == "wall-follower"
            continue
        assert nx.is_simple_path(doors, found.path) and found.moves == len(found.path) - 1
        assert found.path[0] == maze.start and found.path[-1] in maze.goals
        assert found.moves == fewest or name not in ("astar", "bfs")


@given(mazes())
def test_astar_closes_each_cell_once_and_always_one_with_the_lowest_f(maze):
    steps, frontier = [], {}
    solve(maze, on_step=steps.append)
    true_g = nx.single_source_shortest_path_length(graph(maze), maze.start)
    assert (steps[0].kind, steps[0].cell, steps[0].other) == ("open", maze.start, None)
    for step in steps:
        assert step.h == manhattan(step.cell, maze.goals)
        if step.kind == "open":
            frontier[step.cell] = step.f
        else:
            assert min(frontier.values()) == frontier.pop(step.cell) == step.f
            assert step.g == true_g[step.cell]
    assert steps[-1].kind == "close" and (steps[-1].cell in maze.goals or not frontier)


@pytest.mark.parametrize("name", ["astar", "greedy"])
def test_a_guided_search_crosses_an_empty_room_in_one_run(name):
    steps = []
    solve(room(30, 20), name, on_step=steps.append)
    assert sum(step.kind == "close" for step in steps) == 30 + 20 - 1


@given(sides, sides, seeds)
def test_the_wall_follower_solves_every_perfect_maze(cols, rows, seed):
    maze = generate(cols, rows, "kruskal", seed)
    maze.start = cols // 2, rows // 2
    assert solve(maze, "wall-follower").path == nx.shortest_path(
        graph(maze), maze.start, maze.goals[0]
    )


def test_the_wall_follower_says_when_a_loop_defeats_it():
    with pytest.warns(RuntimeWarning, match="went round a loop"):
        assert solve(room(5, 5, goals=(2, 2)), "wall-follower") is None


def test_other_ends_leave_the_maze_as_it_was():
    maze = room(4, 3)
    assert solve(maze, start=(3, 0), goals=[(0, 0), (3, 1)]).path == [(3, 0), (3, 1)]
    assert solve(maze, goals=(0, 0)).path == [(0, 0)]
    assert maze == room(4, 3)


def test_one_maze_is_solved_from_several_threads():
    maze = generate(40, 40, seed=1, braid=0.3)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: solve(maze).moves, range(8))) == {fewest_moves(maze)}


@pytest.mark.parametrize(
    ("ends", "cause"),
    [
        ({"start": (4, 0)}, r"start \(4, 0\) is outside"),
        ({"start": (-1, 0)}, "outside"),
        ({"start": (0.5, 0)}, "pair"),
        ({"goals": [(0, 0), (0, 3)]}, r"goal \(0, 3\) is outside"),
        ({"goals": []}, "at least one goal"),
    ],
)
def test_bad_ends_are_refused(ends, cause):
    with pytest.raises(ValueError, match=cause):
        solve(room(4, 3), **ends)


def test_walls_edited_by_hand_are_checked_before_a_search():
    maze = room(3, 1)
    maze.walls[:] = 0  # the border is gone, yet no path may leave by it
    assert solve(maze, "dfs").path == [(0, 0), (1, 0), (2, 0)]
    maze.walls[0, 1] = 2
    with pytest.raises(ValueError, match=r"between \(1, 0\) and \(2, 0\) is on one side only"):
        solve(maze)


@pytest.mark.parametrize(
    ("walls", "cause"),
    [
        ([1, 2], "a table"),
        ([[0.5]], "whole numbers"),
        ([[16]], "from 0 to 15"),
        ([[-1]], "from 0 to 15"),
        (np.zeros((0, 3), int), "at least 1 column and 1 row"),
    ],
)
def test_a_maze_is_not_made_of_just_any_array(walls, cause):
    with pytest.raises(ValueError, match=cause):
        Maze(walls)


def test_toggling_a_wall_changes_both_of_its_sides():
    maze = room(2, 1)
    maze.toggle_wall((1, 0), (0, 0))
    assert maze.walls.tolist() == [[15, 15]] and maze.neighbours((0, 0)) == []
    maze.toggle_wall((0, 0), (1, 0))
    assert maze.walls.tolist() == [[13, 7]] and maze.neighbours((0, 0)) == [(1, 0)]
    with pytest.raises(ValueError, match="do not touch"):
        maze.toggle_wall((0, 0), (0, 0))


def course_grid():
    """Three cells by two, in the shape of an S on its side."""
    walls = [["1101", "1001", "1100"], ["0011", "0110", "0111"]]
    return [
        SimpleNamespace(i=i, j=j, walls=[side == "1" for side in walls[j][i]])
        for j in range(2)
        for i in range(3)
    ]


def test_the_grid_of_the_course_converts_in_one_call():
    found = solve(Maze.from_grid(course_grid()))
    assert found.path == [(0, 0), (0, 1), (1, 1), (1, 0), (2, 0), (2, 1)]


@pytest.mark.parametrize(
    ("grid", "cause"),
    [([], "empty"), (course_grid()[1:], "each cell of 3 x 2 once"), ([1], "list of Cells")],
)
def test_a_faulty_grid_is_explained(grid, cause):
    with pytest.raises(ValueError, match=cause):
        Maze.from_grid(grid)
