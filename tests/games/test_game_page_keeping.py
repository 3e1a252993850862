"""The game's page: neither a wrong button nor a reload loses a game."""

import numpy as np
import pages
import pytest
from game_page import HINT, PHONE
from playing import GOLD, PLAYER, TRAIL

from maze_generator import generate, save

MAZE = generate(10, 8, seed=1)


def begin(pupil, moves=5):
    path = pupil.look().way_out()
    pupil.walk(path[: moves + 1])
    return path


def state(pupil):
    seen = pupil.look()
    cells = [seen.cells(colour) for colour in (PLAYER, TRAIL, HINT, GOLD)]
    return seen.walls.tolist(), cells, pupil.moves, pupil.text("hints")


@pytest.mark.parametrize("buttons", [["New maze", "New maze"], ["Give up"]])
def test_undo_brings_the_game_back_even_after_a_reload(play, buttons):
    pupil = play(MAZE, PHONE)
    path = begin(pupil)
    pupil.push("Hint")
    before = state(pupil)
    for name in buttons:
        pupil.push(name)
    assert state(pupil) != before
    pupil.reload()
    pupil.push("Undo")
    assert state(pupil) == before and not pupil.page.is_visible("#undo")
    pupil.walk(path[5:])
    assert pupil.result[1] == f"Your moves: {len(path) - 1}"


def test_undo_is_offered_until_the_next_game_is_under_way(play):
    pupil = play(MAZE)
    pupil.press("r")
    assert not pupil.page.is_visible("#undo")  # nothing was lost
    begin(pupil)
    pupil.press("r")
    path = begin(pupil, 9)
    assert pupil.page.is_visible("#undo")
    pupil.walk(path[9:11])
    pupil.press("u")
    assert pupil.moves == 10 and not pupil.page.is_visible("#undo")


def test_space_and_enter_do_not_press_a_button_that_was_clicked(play):
    pupil = play(MAZE)
    pupil.push("New maze")
    before = state(pupil)
    pupil.press("Space", "Enter")
    assert state(pupil) == before


def test_space_presses_a_button_that_tab_reached_until_an_arrow_is_played(play):
    pupil = play(MAZE)
    pupil.press("Tab", "Space")
    assert pupil.text("hints") == "1"
    pupil.press("Tab", "Tab")
    begin(pupil)
    pupil.press("Space")
    assert pupil.moves == 5


@pytest.mark.parametrize("skipped", [2, 40])  # the last is a maze that the page carves
def test_a_reload_keeps_the_maze_the_trail_the_hint_and_the_time(play, skipped):
    pupil = play(MAZE)
    pupil.press(*"r" * skipped)
    begin(pupil)
    pupil.press("h")
    before = state(pupil)
    pupil.skip(120_000)
    pupil.reload()
    assert pupil.text("time") in ("2:00", "2:01")
    assert state(pupil) == before


def test_a_reload_keeps_the_result_and_the_first_maze_can_be_played_again(play):
    pupil = play(MAZE)
    pupil.press("r", "g", "u")
    pupil.walk(pupil.look().way_out())
    result = pupil.result
    pupil.reload()
    assert pupil.result == result and result[-1] == "Third star lost: solution seen."
    pupil.push("First maze")
    assert np.array_equal(pupil.look().walls, MAZE.walls) and pupil.moves == 0


def test_a_game_belongs_to_its_maze_and_not_to_its_file(play):
    pupil = play(MAZE)
    begin(pupil)
    before = state(pupil)
    other = generate(10, 8, seed=1)
    other.goals = [(9, 0)]  # the saved moves would be legal here
    save(other, pupil.file)
    pupil.reload()
    assert pupil.moves == 0
    begin(pupil, 2)
    save(MAZE, pupil.file)
    pupil.reload()
    assert state(pupil) == before


@pytest.mark.parametrize(
    "damage",
    [
        "saved.slice(0, -9)",
        "'null'",
        'saved.replace(/"sides":"/, \'$&0\')',  # through the top wall
        'saved.replace(/"sides":"/, \'$&7\')',
        "saved.replace(/\"number\":/, '$&-1')",
    ],
)
def test_a_damaged_record_gives_a_new_game(play, damage):
    pupil = play(MAZE)
    before = state(pupil)
    begin(pupil)
    pupil.page.evaluate(
        f"for (const [key, saved] of Object.entries(localStorage)) localStorage[key] = {damage}"
    )
    pupil.reload()
    assert state(pupil) == before


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
    ],
)
def test_without_storage_the_page_says_so_asks_before_leaving_and_still_plays(play, refusal):
    pupil = play(MAZE, script=refusal)
    path = begin(pupil)
    assert pupil.text("message") == "This browser cannot save your game: keep the page open."
    pages.refuse_to_leave(pupil.page)
    pupil.press("r", "u")
    pupil.walk(path[5:])
    assert pupil.result[0] == "★★★"
