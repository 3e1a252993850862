"""A seed, a search, a board and a saved file give what they gave in earlier releases."""

import pytest
from release.recording import RECORDED, digest, each_case, hex_rows, pixels, saved_maze

from maze_generator import generate, knights_tour, load, save, solve

SAVED = ["maze.txt", "solved.txt", "maze.png", "solved.png"]


@pytest.fixture(params=["0", pytest.param("1", marks=pytest.mark.slow)], ids=["plain", "fast"])
def plain_or_fast(request, monkeypatch):
    monkeypatch.setenv("MAZE_FAST", request.param)


@each_case("mazes")
def test_a_seed_gives_the_same_maze(case, plain_or_fast):
    for small in case["small"]:
        assert hex_rows(generate(algorithm=case["name"], **small["arguments"])) == small["walls"]
    large = generate(algorithm=case["name"], **case["large"]["arguments"])
    assert digest(hex_rows(large)) == case["large"]["digest"]


@each_case("paths")
def test_a_solver_takes_the_same_path_among_loops(case, plain_or_fast):
    maze = generate(**case["maze"])
    for found in case["found"]:
        assert solve(maze, case["name"], **found["ends"]).path == list(map(tuple, found["path"]))


@each_case("tours")
def test_a_board_has_the_same_tour(case):
    assert knights_tour(**case["arguments"]) == list(map(tuple, case["tour"]))


@each_case("large-tours")
def test_a_board_of_many_blocks_has_the_same_tour(case):
    assert digest(knights_tour(**case["arguments"])) == case["tour"]


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_maze_loads_whole_with_its_ends(name):
    maze = load(RECORDED / name)
    assert hex_rows(maze) == hex_rows(saved_maze())
    assert (maze.start, maze.goals) == ((2, 3), ((6, 0), (5, 4)))


@pytest.mark.parametrize("name", ["grid.csv", "grid.json"])
def test_a_saved_grid_loads_with_its_ends_and_twice_the_moves(name):
    grid = load(RECORDED / name)
    assert (grid.cols, grid.rows) == (15, 11)
    assert (grid.start, grid.goals) == ((5, 7), ((13, 1), (11, 9)))
    assert solve(grid).path == [(5, 7), (5, 8), *((col, 9) for col in range(5, 12))]


@pytest.mark.parametrize("name", [*SAVED, "grid.csv", "grid.json"])
def test_saving_gives_the_same_text_and_the_same_pixels(name, tmp_path):
    maze = saved_maze()
    save(maze, tmp_path / name, solve(maze) if name.startswith("solved") else None)
    read = pixels if name.endswith(".png") else lambda path: path.read_text(encoding="ascii")
    assert read(tmp_path / name) == read(RECORDED / name)


def test_printing_a_maze_gives_the_same_text():
    assert f"{saved_maze()}\n" == (RECORDED / "maze.txt").read_text(encoding="ascii")
