"""The game's page under a finger or a mouse: what is meant moves the arrow, and nothing else."""

import numpy as np
import pytest
from game_page import ON_ITS_SIDE, PHONE, TABLET, corridors
from playing import PLAYER, TRAIL, corners

from maze_generator import generate

# Along the top, then down. There is a turning at (6, 0).
HOOK = corridors(20, 15, [(0, 0), (12, 0), (12, 14)], [(6, 0), (6, 5)])
CROSS = corridors(20, 15, [(9, 7), (9, 3), (0, 3)], [(6, 7), (14, 7)], [(9, 7), (9, 9)])


def test_a_mouse_that_crosses_the_maze_or_rests_on_it_moves_nothing(play):
    pupil = play(HOOK)
    pupil.page.mouse.move(*pupil.at((-1, 0)))
    pupil.page.mouse.move(*pupil.at((10, 0)), steps=20)
    pupil.wait(2000)
    assert pupil.moves == 0
    pupil.page.mouse.click(*pupil.at((3, 0)))
    pupil.page.mouse.move(*pupil.at((10, 0)), steps=20)
    assert pupil.moves == 3


@pytest.mark.parametrize("button_held", [True, False])
def test_the_mouse_leads_the_arrow_that_it_took_and_leaves_a_trail(play, button_held):
    pupil = play(generate(8, 6, seed=1))
    path, mouse = pupil.look().way_out(), pupil.page.mouse
    mouse.move(*pupil.at(path[0]))
    mouse.down()
    if not button_held:
        mouse.up()
    for corner in corners(path[:-1]):
        mouse.move(*pupil.at(corner), steps=3)
        assert pupil.moves == path.index(corner)
    assert pupil.look().cells(TRAIL) == set(path[:-2])
    mouse.move(*pupil.at(path[-1]))
    assert pupil.result[0] == "★★★"


def test_a_second_click_puts_the_arrow_down(play):
    pupil = play(HOOK)
    pupil.page.mouse.click(*pupil.at((0, 0)))
    pupil.page.mouse.click(*pupil.at((4, 0)))
    pupil.page.mouse.move(*pupil.at((9, 0)), steps=5)
    assert pupil.moves == 4


def test_a_held_button_runs_to_the_wall(play):
    pupil = play(HOOK)
    pupil.page.mouse.move(*pupil.at((19, 0)))
    pupil.page.mouse.down()
    assert pupil.moves == 1
    pupil.wait(3000)
    assert pupil.moves == 12


def test_a_tap_beyond_a_wall_makes_one_move_and_a_held_finger_goes_on(play):
    pupil = play(HOOK, PHONE)
    pupil.stroke([pupil.at((19, 0))])
    assert pupil.moves == 1
    pupil.stroke([pupil.at((19, 0))], pause=3000)
    assert pupil.moves == 12


def test_taps_win(play):
    pupil = play(generate(10, 12, "kruskal", seed=1), PHONE)
    for corner in corners(pupil.look().way_out()):
        pupil.stroke([pupil.at(corner)])
    assert pupil.result[0] == "★★★"


# The edge of the arrow's own cell, and one further on.
@pytest.mark.parametrize(("device", "edge"), [(TABLET, 0.5), (ON_ITS_SIDE, 0.5), (PHONE, 3.5)])
def test_a_finger_that_trembles_between_two_cells_chooses_one(play, device, edge):
    pupil = play(HOOK, device)
    middle = pupil.at((edge, 0))
    pupil.stroke([np.add(middle, (5 * (-1) ** n, n % 3 - 1)) for n in range(20)], pause=100)
    assert pupil.moves in (edge - 0.5, edge + 0.5)
    assert pupil.look().cells(PLAYER) == {(pupil.moves, 0)}


@pytest.mark.parametrize(
    ("device", "by", "end"),
    [
        (PHONE, (70, 9), (14, 7)),
        (TABLET, (-70, 0), (6, 7)),
        (ON_ITS_SIDE, (9, -60), (9, 3)),
        (PHONE, (0, 60), (9, 9)),
    ],
)
def test_a_swipe_goes_its_own_way_wherever_it_starts(play, device, by, end):
    pupil = play(CROSS, device)
    pupil.swipe(pupil.at((9, 7)) - np.multiply(by, 1.3), by)  # behind the arrow
    assert pupil.look().cells(PLAYER) == {end}
    assert pupil.moves == abs(end[0] - 9) + abs(end[1] - 7)


def test_a_swipe_stops_at_a_turning_and_turns_with_the_finger(play):
    pupil = play(HOOK, PHONE)
    pupil.swipe((100, 300), (150, 0))
    assert pupil.moves == 6
    pupil.stroke([(100 + 15 * min(n, 6), 300 + 15 * max(n - 6, 0)) for n in range(13)])
    assert pupil.result[:2] == ["★★★", "Your moves: 26"]


def test_a_swipe_from_the_arrow_does_not_go_round_a_wall(play):
    pupil = play(corridors(20, 15, [(0, 0), (2, 0), (2, 1), (3, 1), (3, 0), (9, 0)]), PHONE)
    pupil.swipe(pupil.at((0, 0)), (130, 6))
    assert (pupil.look().cells(PLAYER), pupil.moves) == ({(2, 0)}, 2)


def test_a_flick_from_the_arrow_counts_though_it_stays_in_a_big_cell(play):
    pupil = play(corridors(4, 2, [(0, 0), (3, 0), (3, 1)]), TABLET)
    pupil.swipe(pupil.at((0, 0)), (35, 0))
    assert pupil.moves == 3


@pytest.mark.parametrize(("device", "stride"), [(ON_ITS_SIDE, 1), (PHONE, 3), (TABLET, 3)])
def test_a_quick_trace_that_cuts_corners_wins_with_no_move_wasted(play, device, stride):
    pupil = play(generate(20, 15, seed=stride), device)
    path = pupil.look().way_out()
    rounded = [np.mean(path[n - 1 : n + 2], axis=0) for n in range(1, len(path) - 1, stride)]
    pupil.stroke([pupil.at(cell) for cell in [path[0], *rounded, path[-1]]])
    assert pupil.result[:2] == ["★★★", f"Your moves: {len(path) - 1}"]


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ([(6, 1), (6, 0), (9, 0)], 9),  # an accident
        ([(6, 2), (6, 0), (9, 0)], 13),  # a wrong turning
        ([(5, 0), (3, 0)], 9),  # a change of mind
    ],
)
def test_a_trace_counts_every_move_but_an_accidental_step_aside(play, line, moves):
    pupil = play(HOOK, PHONE)
    pupil.stroke([pupil.at(cell) for cell in [(0, 0), (6, 0), *line]])
    assert (pupil.look().cells(PLAYER), pupil.moves) == ({line[-1]}, moves)


def test_a_scribble_does_not_solve_the_maze(play):
    pupil = play(generate(20, 15, seed=1), PHONE)
    pupil.stroke([pupil.at((col, row)) for row in range(15) for col in (0, 10, 19)])
    assert pupil.result == []


# One finger may slide before the other lands.
@pytest.mark.parametrize(("device", "head_start"), [(TABLET, 0), (PHONE, 30), (ON_ITS_SIDE, 30)])
def test_a_pinch_zooms_and_makes_no_move(play, device, head_start):
    pupil = play(HOOK, device)
    first, second = pupil.at((5, 0)), pupil.at((3, 3))
    before, spread = pupil.screenshot(), np.array([6, 0])
    pupil.touch("touchStart", first - (head_start, 0))
    pupil.touch("touchMove", first)
    pupil.wait()
    pupil.touch("touchStart", first, second)
    for step in range(1, 6):
        pupil.touch("touchMove", first + step * spread, second - step * spread)
        pupil.wait(200)
    pupil.touch("touchEnd", first + 5 * spread)
    pupil.wait(1000)  # the other finger lingers
    pupil.touch("touchEnd")
    assert (pupil.moves, pupil.text("time")) == (0, "0:00")
    assert pupil.page.get_attribute("#zoom", "aria-pressed") == "true"
    assert pupil.screenshot() != before
