"""maze_game.py's keys, mouse and clock, on the headless host."""

import random

import networkx as nx
import pytest
from harness import SKETCHES
from headless import Sketch, refusal
from playing import ARROWS, arrows_along, corners, graph, open_top_row

from maze_generator import generate, save

SKETCH = SKETCHES / "maze_game.py"
FRAME = 0.02  # seconds, at most


def start(cols, rows, **knobs):
    """The sketch, its game, and the way out."""
    sketch = Sketch(SKETCH, {"cols": cols, "rows": rows, **knobs}, seed=5).draw()
    game = sketch["game"]
    return sketch, game, nx.shortest_path(graph(game.maze.walls), (0, 0), (cols - 1, rows - 1))


def walk(sketch, path):
    sketch.key(*map(str.upper, arrows_along(path)))


def test_keys_win_a_maze_and_a_new_one_follows_after_six_seconds(capsys):
    sketch, game, path = start(8, 6)
    sketch.key("UP", "LEFT")
    walk(sketch, [path[0], path[1], *path])
    printed = capsys.readouterr().out
    assert printed.startswith(f"Out in {len(path) + 1} moves (fewest possible: {len(path) - 1})")
    assert sketch.draw_until(lambda: sketch["game"] is not game) == pytest.approx(6, abs=FRAME)
    following = sketch["game"]
    assert (following.cell, following.moves) == ((0, 0), 0)
    assert nx.is_tree(graph(following.maze.walls))
    assert (following.maze.walls != game.maze.walls).any()


def test_pointing_wins_a_maze_and_a_click_starts_the_next():
    sketch, game, path = start(7, 5, generator="prim")
    for corner in corners(path):
        sketch.mouse("moved", *sketch["view"].centre(corner))
        assert sketch.draw(50)["game"].cell == corner
    assert (game.won, game.trail, game.moves) == (True, path, len(path) - 1)
    sketch.click(5, 5)
    assert (sketch["game"].cell, sketch["game"].moves) == ((0, 0), 0)


def test_walls_hold_against_a_storm_of_keys():
    sketch, game, _ = start(20, 15)
    passages, cell, moves = graph(game.maze.walls), (0, 0), 0
    dice = random.Random(1)
    for across, down in dice.choices(list(ARROWS), k=400):
        if passages.has_edge(cell, wanted := (cell[0] + across, cell[1] + down)):
            cell, moves = wanted, moves + 1
        sketch.key(ARROWS[across, down].upper())
        sketch.draw(dice.randrange(2))
        assert (game.cell, game.moves) == (cell, moves)
    assert moves > 100


def test_a_held_key_or_button_runs_to_the_wall_of_a_maze_from_a_file(tmp_path):
    save(open_top_row(generate(9, 4, seed=2)), tmp_path / "mine.txt")
    sketch, game, _ = start(9, 4, maze_file=tmp_path / "mine.txt")
    sketch.hold("RIGHT")
    # One move at once, the second after 180 ms, then six more, 80 ms apart.
    assert sketch.draw_until(lambda: game.cell == (8, 0)) == pytest.approx(0.66, abs=FRAME)
    assert sketch.draw(20)["game"].moves == 8
    sketch.release("RIGHT")
    beyond_the_wall = sketch["view"].centre((-0.6, 0))
    sketch.mouse("moved", *beyond_the_wall)
    assert sketch.draw(20)["game"].moves == 8
    sketch.mouse("pressed", *beyond_the_wall)
    sketch.draw(100)
    assert (game.cell, game.moves) == ((0, 0), 16)


def test_the_clock_starts_at_the_first_move_and_a_pause_stops_it_and_the_arrow():
    sketch, game, path = start(10, 8)
    assert sketch.draw(10)["game"].milliseconds == 0
    walk(sketch, path[:2])
    began = sketch.host.elapsed
    stopped = sketch.draw(30)["game"].milliseconds
    assert stopped == pytest.approx(1000 * (sketch.host.elapsed - began), abs=1)
    sketch.key(" ")
    walk(sketch, path[1:3])
    sketch.draw(30)
    assert (game.milliseconds, game.moves) == (stopped, 1)
    sketch.key(" ")
    assert stopped < sketch.draw()["game"].milliseconds < stopped + 1000 * FRAME


@pytest.mark.parametrize(
    ("name", "knobs", "message"),
    [
        ("maze_game.py", {"cols": 101}, "cols must be a whole number from 1 to 100, not 101"),
        ("maze_game.py", {"generator": "primm"}, "prim"),
        ("race.py", {"zoom": 0}, "zoom must be a number from 1 to 6"),
        ("solar_system.py", {"speed": "1e9"}, "speed must be a number from -1024 to 1024"),
    ],
)
def test_a_bad_knob_gets_one_sentence(name, knobs, message):
    assert message in refusal(SKETCHES / name, knobs)
