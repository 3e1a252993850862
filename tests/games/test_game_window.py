"""maze_game.py in a real window: what it shows, and real keys and mouse."""

import networkx as nx
import numpy as np
from harness import SKETCHES, eventually
from playing import EXIT, GOLD, PLAYER, TRAIL, WALL, Seen, arrows_along, coloured, corners, graph

from maze_generator import generate, save

SKETCH = SKETCHES / "maze_game.py"
COLS, ROWS = 8, 6


def look(game, condition=lambda seen: True):
    def seen():
        picture = game.screenshot()
        is_drawn = coloured(picture, WALL).sum() > 500
        return is_drawn and condition(maze := Seen(picture, COLS, ROWS)) and maze

    return eventually(seen, "the maze")


def next_maze(game, last):
    def is_new(seen):
        return seen.cells(PLAYER) == {(0, 0)} and (seen.walls != last.walls).any()

    seen = look(game, is_new)
    assert nx.is_tree(graph(seen.walls))
    assert seen.cells(EXIT) == {(COLS - 1, ROWS - 1)} and not seen.cells(GOLD)
    return seen


def win_by_pointing(game, seen):
    path = seen.way_out()
    for corner in corners(path[:-1]):
        game.point(*seen.centre(corner))
        look(game, lambda seen, corner=corner: seen.cells(PLAYER) == {corner})
    look(game, lambda seen: seen.cells(TRAIL) == set(path[:-2]))
    game.point(*seen.centre(path[-1]))
    game.expect(f"Out in {len(path) - 1} moves (fewest possible: {len(path) - 1})")


def ask_a_hint_pause_and_give_up(game, seen):
    path = seen.way_out()
    game.key("h")
    look(game, lambda seen: seen.cells(GOLD) == set(path[1:7]))
    game.key("--delay", 0, arrows_along(path)[0], "space")
    eventually(lambda: not coloured(game.screenshot(), EXIT).any(), "the maze to be hidden")
    game.key("space", "g")
    look(game, lambda seen: seen.cells(GOLD) == {path[0], *path[2:-1]})


def win_by_a_burst_of_keys(game, seen):
    path = seen.way_out()
    game.key("--delay", 0, *arrows_along(path[:2] * 200 + path))
    game.expect(f"Out in {400 + len(path) - 1} moves (fewest possible: {len(path) - 1})")
    eventually(lambda: coloured(game.screenshot(), GOLD).sum() > 700, "a star")


def test_three_mazes_are_played_with_the_mouse_with_help_and_with_the_keys(window, tmp_path):
    save(maze := generate(COLS, ROWS, "prim", seed=2), tmp_path / "mine.txt")
    knobs = f"cols={COLS}", f"rows={ROWS}", "maze_file=mine.txt"
    game = window(SKETCH, *(f"--set={knob}" for knob in knobs), "--seed", 5)
    first = look(game)
    assert np.array_equal(first.walls, maze.walls)
    win_by_pointing(game, first)
    game.click(5, 5)
    second = next_maze(game, first)
    ask_a_hint_pause_and_give_up(game, second)
    game.key("r")
    win_by_a_burst_of_keys(game, next_maze(game, second))


def test_the_command_prints_the_refusal_of_a_knob(py5):
    done = py5(SKETCH, "--set", "cols=101", "--frames", 1)
    assert done.returncode == 1
    assert done.stderr.endswith("\ncols must be a whole number from 1 to 100, not 101.\n")
