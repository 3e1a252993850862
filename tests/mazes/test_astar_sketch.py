import re

import numpy as np
import pytest
from harness import SKETCHES, eventually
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
def sketch(window, tmp_path):
    """The sketch with SMALL solved. A maze that it generates is a corridor of 9 cells."""
    (tmp_path / "small.txt").write_text(SMALL, encoding="ascii")
    running = window(ASTAR, "--set", "maze_file=small.txt", "--set", "cols=9", "--set", "rows=1")
    running.expect("astar: 5 moves")
    running.click(5, 5)  # with no window manager, only a click is sure to give it the keyboard
    return running


def test_clicks_move_the_ends_and_toggle_walls_and_it_solves_again(sketch):
    sketch.click(*at(1, 0.5))
    sketch.expect("astar: 3 moves")
    sketch.click(*at(1.5, 0.5))
    sketch.expect("astar: 2 moves")
    sketch.click(*at(2.5, 1))
    sketch.expect("astar: no path, 5 closed")
    sketch.click(*at(1.5, 1.5), button=3)
    sketch.expect("astar: 1 move,")
    sketch.hold("shift")
    sketch.click(*at(1.5, 0.5))
    sketch.expect("astar: 0 moves")
    sketch.release("shift")
    sketch.click(*at(0.5, 1.5))  # had the shift-click moved the start, this would give 1 move
    sketch.key("s")
    sketch.expect("bfs: 2 moves")


def test_keys_pause_and_step_a_search_of_green_and_red_cells(sketch):
    sketch.key("space", "s", "n", "n", "n")

    def two_closed_and_one_open():
        image = sketch.screenshot()
        floors = [floor_of(image, *cell) for cell in ((0, 0), (0, 1), (1, 1))]
        return floors == [RED, RED, GREEN] and image.getpixel(at(0.5, 1)) == YELLOW

    eventually(two_closed_and_one_open)
    assert not any("bfs" in line for line in sketch.lines)
    sketch.key("f")
    sketch.expect("bfs: 5 moves")


def test_keys_change_the_generator_and_restart(sketch):
    sketch.key("g")
    sketch.expect("astar: 8 moves")
    sketch.key("r")
    eventually(lambda: sum("astar: 8 moves" in line for line in sketch.lines) == 2)


def test_sets_have_their_own_colours_while_the_maze_grows(py5, tmp_path):
    py5(ASTAR, "--seed", 1, "--frames", 4, "--set", "steps=25", "--save", "half.png")
    pixels = np.asarray(Image.open(tmp_path / "half.png").convert("RGB"))
    floors = pixels[36:590:47, 38:730:47].reshape(-1, 3)
    assert len(np.unique(floors, axis=0)) > 15


def test_a_run_ends_by_itself_with_the_maze_solved(py5):
    knobs = "--set", "generator=division", "--set", "braid=1", "--set", "steps=50"
    done = py5(ASTAR, *knobs, "--save", "end.png")
    assert done.returncode == 0 and int(re.search(r"astar: (\d+) moves", done.stdout)[1]) >= 25


@pytest.mark.parametrize(
    ("knob", "cause"),
    [
        ("cols=0", "1 to 300 cells a side"),
        ("generator=primm", "Did you mean 'prim'"),
        ("maze_file=missing.txt", "Cannot read missing.txt"),
    ],
)
def test_a_bad_knob_gets_one_sentence(py5, knob, cause):
    done = py5(ASTAR, "--set", knob, "--frames", 1)
    assert done.returncode == 1 and cause in done.stderr and "Traceback" not in done.stderr
