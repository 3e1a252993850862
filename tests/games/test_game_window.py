import networkx as nx
import numpy as np
import pytest
from harness import SKETCHES, eventually
from playing import (
    EXIT,
    GOLD,
    PLAYER,
    TRAIL,
    WALL,
    Seen,
    arrows_along,
    coloured,
    corners,
    graph,
    later,
    ready,
    reporting,
    until,
)

from maze_generator import generate, save

FIELDS = "cell=game.cell, moves=game.moves, time=game.milliseconds, paused=paused, held=len(held)"


@pytest.fixture
def play(window, tmp_path):
    """Open the game, and return its window and the maze that it shows."""

    def start(cols, rows, *options):
        knobs = "--set", f"cols={cols}", "--set", f"rows={rows}", "--seed", 5
        game = ready(window(reporting("maze_game.py", tmp_path, FIELDS), *knobs, *options))
        return game, look(game, cols, rows)

    return start


def look(game, cols, rows, condition=lambda seen: True):
    def seen():
        picture = game.screenshot()
        is_drawn = coloured(picture, WALL).sum() > 500
        return is_drawn and condition(maze := Seen(picture, cols, rows)) and maze

    return eventually(seen, "the maze")


def reaches(game, cell):
    return until(game, lambda now: tuple(now["cell"]) == cell, f"the arrow at {cell}")


def test_keys_win_a_maze_and_a_new_one_follows(play):
    game, seen = play(8, 6)
    path = seen.way_out()
    assert seen.cells(EXIT) == {(7, 5)} and seen.cells(PLAYER) == {(0, 0)}
    detour = arrows_along([path[0], path[1], path[0]])
    game.key("--delay", 0, "Up", "Left", *detour, *arrows_along(path))
    game.expect(f"Out in {len(path) + 1} moves (fewest possible: {len(path) - 1})")
    eventually(lambda: coloured(game.screenshot(), GOLD).sum() > 1000, "the stars")
    assert reaches(game, (0, 0))["moves"] == 0
    following = look(game, 8, 6, lambda seen: seen.cells(PLAYER) == {(0, 0)})
    assert nx.is_tree(graph(following.walls))
    assert not np.array_equal(following.walls, seen.walls)


def test_pointing_wins_a_maze_and_leaves_a_trail(play):
    game, seen = play(7, 5, "--set", "generator=prim")
    path = seen.way_out()
    for corner in corners(path[:-1]):
        game.point(*seen.centre(corner))
        reaches(game, corner)
    look(game, 7, 5, lambda seen: seen.cells(TRAIL) == set(path[:-2]))
    game.point(*seen.centre(path[-1]))
    game.expect(f"Out in {len(path) - 1} moves (fewest possible: {len(path) - 1})")
    game.click(5, 5)
    reaches(game, (0, 0))


def test_walls_hold_against_a_storm_of_keys(play):
    game, seen = play(20, 15)
    passages, cell, moves = graph(seen.walls), (0, 0), 0
    steps = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}
    storm = np.random.default_rng(1).choice(list(steps), 400).tolist()
    for key in storm:
        if passages.has_edge(cell, wanted := (cell[0] + steps[key][0], cell[1] + steps[key][1])):
            cell, moves = wanted, moves + 1
    game.key("--delay", 0, *storm, "space")
    now = until(game, lambda now: now["paused"])
    assert (tuple(now["cell"]), now["moves"]) == (cell, moves)


def test_a_held_key_or_button_runs_to_the_wall_of_a_maze_from_a_file(play, tmp_path):
    maze = generate(9, 4, seed=2)
    for col in range(8):
        if (col + 1, 0) not in maze.neighbours((col, 0)):
            maze.toggle_wall((col, 0), (col + 1, 0))
    save(maze, tmp_path / "mine.txt")
    game, seen = play(9, 4, "--set", "maze_file=mine.txt")
    assert np.array_equal(seen.walls, maze.walls)
    game.hold("Right")
    game.key("x")  # from here on the system does not repeat the arrow
    reaches(game, (8, 0))
    assert later(game, 20)["moves"] == 8
    game.release("Right")
    game.point(*seen.centre((-0.6, 0)))  # beyond the outer wall
    assert later(game, 20)["moves"] == 8
    game.xdotool("mousedown", 1)
    assert reaches(game, (0, 0))["moves"] == 16


def test_hint_pause_and_giving_up(play):
    game, seen = play(10, 8)
    path = seen.way_out()
    assert later(game)["time"] == 0
    game.key("h")
    look(game, 10, 8, lambda seen: seen.cells(GOLD) == set(path[1:7]))
    game.key("--delay", 0, arrows_along(path)[0])
    until(game, lambda now: now["time"] > 0)
    game.key("space", arrows_along(path)[1])
    stopped = until(game, lambda now: now["paused"])
    eventually(lambda: not coloured(game.screenshot(), EXIT).any(), "the maze to be hidden")
    assert (later(game)["time"], later(game)["moves"]) == (stopped["time"], 1)
    game.key("space", "g")
    look(game, 10, 8, lambda seen: seen.cells(GOLD) == {path[0], *path[2:-1]})
    game.key("r")
    look(game, 10, 8, lambda new: not new.cells(GOLD) and (new.walls != seen.walls).any())


@pytest.mark.parametrize(
    ("sketch", "knob", "message"),
    [
        ("maze_game.py", "cols=101", "1 to 100 cells a side, not 101 x 15"),
        ("maze_game.py", "generator=primm", "prim"),
        ("maze_game.py", "maze_file=absent.txt", "Cannot read absent.txt"),
        ("race.py", "zoom=0", "zoom must be a number from 1 to 6"),
        ("solar_system.py", "speed=1e9", "speed must be a number from -1024 to 1024"),
    ],
)
def test_a_bad_knob_gets_one_sentence(py5, sketch, knob, message):
    done = py5(SKETCHES / sketch, "--set", knob, "--frames", 1)
    assert done.returncode == 1
    assert message in done.stderr and len(done.stderr.splitlines()) == 1
