"""knights_tour.py's keys, mouse and knobs, on the headless host."""

import threading

import pytest
from harness import SKETCHES, eventually
from headless import refusal


def moves(sketch):
    return sketch["search"].steps + sketch["search"].retreats


def threads():
    return sum(thread.name == "knight's tour" for thread in threading.enumerate())


def test_n_makes_one_move_and_a_click_off_the_board_changes_nothing(tour):
    sketch = tour(paused=True).draw(10)
    search = sketch["search"]
    sketch.click(800, 300)
    sketch.key("n", "n", "n")
    eventually(lambda: moves(sketch) == 3)
    sketch.draw(10).key("c")
    assert (sketch["search"], sketch["start"], moves(sketch)) == (search, (0, 0), 3)


def test_keys_change_the_speed_within_its_range(tour):
    sketch = tour()
    keys = ["-", "DOWN", "DOWN", "DOWN", "+", *["UP"] * 7, "DOWN"]
    speeds = [sketch.key(key) or sketch["speed"] for key in keys]
    assert speeds == [5, 2, 1, 1, 2, 5, 15, 60, 300, 3000, 0, 0, 3000]


def test_space_starts_the_search_at_fifteen_moves_in_thirty_frames(tour):
    sketch = tour(paused=True).draw(10)
    sketch.key(" ")
    for frame in range(1, 31):
        sketch.draw()
        eventually(lambda frame=frame: moves(sketch) == frame // 2)
    sketch.key("c")
    assert moves(sketch) == 15


def test_w_and_r_restart_with_one_thread_and_c_cancels_once(tour, capsys):
    sketch = tour(paused=True)
    sketch.key("n")
    eventually(lambda: moves(sketch) == 1)
    sketch.key("w")
    assert (sketch.draw()["warnsdorff"], moves(sketch), threads()) == (True, 0, 1)
    sketch.key("n", "c", "c")
    assert (sketch.draw(3).host.is_looping(), threads()) == (False, 0)
    sketch.key("r")
    assert (sketch.draw().host.is_looping(), moves(sketch), threads()) == (True, 0, 1)
    assert capsys.readouterr().out.count("cancelled: ") == 1


def test_a_start_with_no_tour_is_explained_at_once(tour, capsys):
    sketch = tour(cols=7, rows=7, start="1,0")
    sketch["worker"].thread.join()
    assert not sketch.draw().host.is_looping()
    printed = capsys.readouterr().out
    assert all(words in printed for words in ("none exists", "colour", "(0 steps"))


def test_the_sketch_counts_the_tours_of_5x5_and_stops(tour, capsys):
    sketch = tour(cols=5, rows=5, start="2,2", speed=0, count_all=True)
    eventually(lambda: not sketch.draw().host.is_looping())
    assert "found: Tours from this square: 64." in capsys.readouterr().out


def test_a_start_off_the_board_is_explained(tour):
    with pytest.raises(ValueError, match="off the 8x8 board"):
        tour(start="8,0")


@pytest.mark.parametrize(
    ("knobs", "words"),
    [({"cols": 31}, "1 to 30"), ({"speed": -1}, "speed")],
)
def test_a_bad_knob_is_named(knobs, words):
    assert words in refusal(SKETCHES / "knights_tour.py", knobs)
