"""maze_game.py in a real window: what it shows, and real keys and mouse."""

import networkx as nx
import numpy as np
import pytest
from harness import SKETCHES, eventually
from playing import EXIT, GOLD, PLAYER, TRAIL, WALL, Seen, arrows_along, coloured, corners, graph

from maze_generator import generate, save

SKETCH = SKETCHES / "maze_game.py"


@pytest.fixture
def play(window):
    """Open the game, and return its window and the maze that it shows."""

    def start(cols, rows, *options):
        game = window(SKETCH, f"--set=cols={cols}", f"--set=rows={rows}", "--seed", 5, *options)
        return game, look(game, cols, rows)

    return start


def look(game, cols, rows, condition=lambda seen: True):
    def seen():
        picture = game.screenshot()
        is_drawn = coloured(picture, WALL).sum() > 500
        return is_drawn and condition(maze := Seen(picture, cols, rows)) and maze

    return eventually(seen, "the maze")


def test_a_burst_of_keys_wins_a_maze_with_none_lost(play):
    game, seen = play(8, 6)
    path = seen.way_out()
    assert seen.cells(EXIT) == {(7, 5)} and seen.cells(PLAYER) == {(0, 0)}
    game.key("--delay", 0, *arrows_along(path[:2] * 200 + path))
    game.expect(f"Out in {400 + len(path) - 1} moves (fewest possible: {len(path) - 1})")
    eventually(lambda: coloured(game.screenshot(), GOLD).sum() > 700, "a star")
    game.key("r")
    following = look(game, 8, 6, lambda seen: seen.cells(PLAYER) == {(0, 0)})
    assert nx.is_tree(graph(following.walls))
    assert not np.array_equal(following.walls, seen.walls)


def test_pointing_wins_a_maze_from_a_file_and_leaves_a_trail(play, tmp_path):
    save(maze := generate(7, 5, "prim", seed=2), tmp_path / "mine.txt")
    game, seen = play(7, 5, "--set", "maze_file=mine.txt")
    assert np.array_equal(seen.walls, maze.walls)
    path = seen.way_out()
    for corner in corners(path[:-1]):
        game.point(*seen.centre(corner))
        look(game, 7, 5, lambda seen, corner=corner: seen.cells(PLAYER) == {corner})
    look(game, 7, 5, lambda seen: seen.cells(TRAIL) == set(path[:-2]))
    game.point(*seen.centre(path[-1]))
    game.expect(f"Out in {len(path) - 1} moves (fewest possible: {len(path) - 1})")
    game.click(5, 5)
    look(game, 7, 5, lambda seen: seen.cells(PLAYER) == {(0, 0)})


def test_a_hint_and_giving_up_show_the_way_and_a_pause_hides_the_maze(play):
    game, seen = play(10, 8)
    path = seen.way_out()
    game.key("h")
    look(game, 10, 8, lambda seen: seen.cells(GOLD) == set(path[1:7]))
    game.key("--delay", 0, arrows_along(path)[0], "space")
    eventually(lambda: not coloured(game.screenshot(), EXIT).any(), "the maze to be hidden")
    game.key("space", "g")
    look(game, 10, 8, lambda seen: seen.cells(GOLD) == {path[0], *path[2:-1]})
    game.key("r")
    look(game, 10, 8, lambda new: not new.cells(GOLD) and (new.walls != seen.walls).any())


def test_the_command_prints_the_refusal_of_a_knob(py5):
    done = py5(SKETCH, "--set", "cols=101", "--frames", 1)
    assert done.returncode == 1
    assert done.stderr.endswith("\ncols must be a whole number from 1 to 100, not 101.\n")
