import numpy as np
import pytest

from maze_generator import Maze, generate, knights_tour, load, save, solve

MAZE = generate(4, 4, seed=1)

WRONG_TYPES = {
    "cols must be a whole number": [
        lambda: generate(4.0, 4),
        lambda: generate(np.arange(3), 4),
        lambda: knights_tour("8", 8),
    ],
    "seed must be a whole number": [lambda: generate(4, 4, seed="1")],
    "braid is a probability": [lambda: generate(4, 4, braid="half")],
    "There is no": [lambda: generate(4, 4, 7), lambda: solve(MAZE, (0, 0))],
    "on_step must be a function": [
        lambda: generate(4, 4, on_step=[]),
        lambda: solve(MAZE, on_step=[]),
    ],
    "pair": [
        lambda: solve(MAZE, start="a1"),
        lambda: solve(MAZE, goals=3),
        lambda: solve(MAZE, goals="a1"),
        lambda: MAZE.neighbours(None),
        lambda: knights_tour(8, 8, "a1"),
    ],
    "walls must be a table": [lambda: Maze("walls"), lambda: Maze([[15], [15, 15]])],
    "list of Cells": [lambda: Maze.from_grid(3), lambda: Maze.from_grid([1, 2])],
    "takes a Maze": [lambda: solve("maze.txt")],
    "takes the Maze first": [lambda: save("maze.txt", MAZE)],
    "file's name must be a string": [lambda: load(None), lambda: save(MAZE, 3)],
    r"what solve\(\) returns, not a value of type list": [
        lambda: save(MAZE, "maze.txt", solve(MAZE).path)
    ],
}


@pytest.mark.parametrize("caught_as", [TypeError, ValueError])
@pytest.mark.parametrize("cause", WRONG_TYPES)
def test_a_wrong_type_is_caught_as_either_error(cause, caught_as, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for call in WRONG_TYPES[cause]:
        with pytest.raises(caught_as, match=cause):
            call()


def test_save_refuses_the_solution_of_another_maze_of_the_same_size(tmp_path):
    with pytest.raises(ValueError, match=r"No move leads from \(\d, \d\) to .* another one"):
        save(generate(8, 8, seed=1), tmp_path / "m.txt", solve(generate(8, 8, seed=2)))
    assert not list(tmp_path.iterdir())


def test_save_takes_a_solution_between_other_ends(tmp_path):
    found = solve(MAZE, start=(1, 1), goals=(2, 3))
    save(MAZE, tmp_path / "m.txt", found)
    drawn = set(found.path) - {MAZE.start, *MAZE.goals}
    assert (tmp_path / "m.txt").read_text("ascii").count("@") == len(drawn)
