import re

import numpy as np
import pytest
from harness import SKETCHES, eventually
from headless import Sketch, refusal
from maze_truth import fewest_moves
from PIL import Image

ASTAR = SKETCHES / "astar.py"
SMALL = "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n"
GREEN, RED, YELLOW = (28, 132, 80), (140, 46, 56), (255, 200, 70)


def at(col, row):
    """Where a point of a maze of 3 x 2 is in the window; its cells are 96 pixels wide."""
    return 236 + 96 * col, 214 + 96 * row


def floor_of(image, col, row):
    return image.getpixel(at(col + 0.15, row + 0.85))


@pytest.fixture
def small(tmp_path):
    (tmp_path / "small.txt").write_text(SMALL, encoding="ascii")
    return tmp_path / "small.txt"


@pytest.fixture
def outcome(capsys):
    """Let a sketch finish, and return all that it has printed since the last time."""

    def finish(sketch):
        sketch.draw_until_no_loop()
        return capsys.readouterr().out

    return finish


def test_clicks_move_the_ends_and_toggle_walls_and_it_solves_again(small, outcome):
    sketch = Sketch(ASTAR, {"maze_file": small})
    assert outcome(sketch).startswith("astar: 5 moves")
    for place, button, result in [
        ((1, 0.5), "LEFT", "3 moves"),
        ((1.5, 0.5), "LEFT", "2 moves"),
        ((2.5, 1), "LEFT", "no path, 5 closed"),
        ((1.5, 1.5), "RIGHT", "1 move,"),
    ]:
        sketch.click(*at(*place), button)
        assert outcome(sketch).startswith(f"astar: {result}")
    sketch.hold("SHIFT")
    sketch.click(*at(1.5, 0.5))
    assert outcome(sketch).startswith("astar: 0 moves")
    sketch.release("SHIFT")
    sketch.click(*at(0.5, 1.5))  # had the shift-click moved the start, this would give 1 move
    sketch.key("s")
    assert outcome(sketch).startswith("bfs: 2 moves")


def test_the_real_window_steps_through_green_and_red_cells_and_hears_the_mouse(window, small):
    sketch = window(ASTAR, "--set", "maze_file=small.txt")
    sketch.expect("astar: 5 moves")
    sketch.key("space", "s", "n", "n", "n")

    def two_closed_and_one_open():
        image = sketch.screenshot()
        floors = [floor_of(image, *cell) for cell in ((0, 0), (0, 1), (1, 1))]
        return floors == [RED, RED, GREEN] and image.getpixel(at(0.5, 1)) == YELLOW

    eventually(two_closed_and_one_open)
    assert not any("bfs" in line for line in sketch.lines)
    sketch.key("f")
    sketch.expect("bfs: 5 moves")
    sketch.key("space")
    sketch.click(*at(1.5, 1.5), button=3)
    sketch.expect("bfs: 2 moves")
    sketch.hold("shift")
    sketch.click(*at(1.5, 0.5))  # as a new start, this would give 1 move
    sketch.expect("bfs: 3 moves")


def test_keys_change_the_generator_and_restart(small, outcome):
    sketch = Sketch(ASTAR, {"maze_file": small, "cols": 9, "rows": 1})
    for key in "gr":
        sketch.key(key)
        assert outcome(sketch).startswith("astar: 8 moves")


def test_sets_have_their_own_colours_while_the_maze_grows(py5, tmp_path):
    py5(ASTAR, "--seed", 1, "--frames", 4, "--set", "steps=25", "--save", "half.png")
    pixels = np.asarray(Image.open(tmp_path / "half.png").convert("RGB"))
    floors = pixels[36:590:47, 38:730:47].reshape(-1, 3)
    assert len(np.unique(floors, axis=0)) > 15


def test_a_run_ends_by_itself_with_the_maze_solved(outcome):
    sketch = Sketch(ASTAR, {"generator": "division", "braid": 1, "steps": 50})
    moves = int(re.match(r"astar: (\d+) moves", outcome(sketch))[1])
    assert moves == fewest_moves(sketch["replay"].maze) >= 25


@pytest.mark.parametrize(
    ("knobs", "cause"),
    [
        ({"cols": 0}, "1 to 300 cells a side"),
        ({"generator": "primm"}, "Did you mean 'prim'"),
        ({"maze_file": "missing.txt"}, "Cannot read missing.txt"),
    ],
)
def test_a_bad_knob_gets_one_sentence(knobs, cause):
    assert cause in refusal(ASTAR, knobs)
