"""The sketch and the web page give the same stars for the same keys."""

import pytest
from game_page import corridors
from harness import SKETCHES
from headless import Sketch

from maze_generator import save

# Four moves along the top, with a dead end below the start.
MAZE = corridors(5, 3, [(0, 0), (4, 0)], [(0, 0), (0, 2)])
WAY_OUT = " Right" * 4

# The keys pressed before the way out, the stars, and the reasons that the page gives.
CASES = [
    ("Up Left", 3, []),  # walking into a wall is not a move
    ("Down Up", 2, ["Third star lost: 2 moves too many."]),
    ("h", 2, ["Third star lost: 1 hint."]),
    ("g Down u", 2, ["Third star lost: solution seen."]),
    (
        "h Down Up Down h Up",
        1,
        ["Third star lost: 4 moves too many, 2 hints.", "Second star lost: more than 6 moves."],
    ),
]
each_case = pytest.mark.parametrize(("keys", "stars", "reasons"), CASES, ids=[c[0] for c in CASES])


def press(pupil, keys):
    pupil.press(*(key if len(key) == 1 else f"Arrow{key}" for key in keys.split()))


@each_case
def test_stars_in_the_sketch(tmp_path, keys, stars, reasons):
    save(MAZE, tmp_path / "maze.txt")
    sketch = Sketch(SKETCHES / "maze_game.py", {"maze_file": str(tmp_path / "maze.txt")}).draw()
    sketch.key(*(key if len(key) == 1 else key.upper() for key in (keys + WAY_OUT).split()))
    assert sketch["game"].won and sketch["game"].stars() == stars


@pytest.mark.parametrize(
    ("first_game", "reasons"),
    [
        ("g", ["Third star lost: solution seen."]),
        ("g u" + WAY_OUT, ["Third star lost: solution seen."]),
        ("h" + WAY_OUT, ["Third star lost: 1 hint."]),
        ("Down Up" + WAY_OUT, []),  # found with no help
    ],
)
def test_help_still_counts_when_a_maze_is_played_again(play, first_game, reasons):
    pupil = play(MAZE)
    press(pupil, first_game)
    pupil.push("Play again")
    pupil.reload()
    press(pupil, WAY_OUT)
    assert (pupil.result[0], pupil.result[4:]) == ("★★☆" if reasons else "★★★", reasons)


def test_seeing_the_way_out_later_takes_no_star_from_a_game_already_won(play):
    pupil = play(MAZE)
    press(pupil, WAY_OUT + " a g")
    pupil.choose("Maze 1: ★★★ in 4 moves")
    assert pupil.result[0] == "★★★"


@each_case
def test_stars_on_the_page(play, keys, stars, reasons):
    pupil = play(MAZE)
    press(pupil, keys + WAY_OUT)
    assert (pupil.result[0], pupil.result[4:]) == (("★" * stars).ljust(3, "☆"), reasons)
