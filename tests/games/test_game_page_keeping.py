"""The game's page: no wrong button, reload or second tab loses a game."""

import json
import random
from pathlib import Path

import numpy as np
import pages
import pytest
from game_page import CLOCK, HINT, LAPTOP, PHONE, TABLET, Pupil, corridors
from playing import GOLD, PLAYER, TRAIL

from maze_generator import generate, save

MAZE = generate(10, 8, seed=1)
# What release 54e5267 stored for MAZE, and what it showed before and after Undo.
RELEASED = json.loads(
    (Path(__file__).parents[1] / "release/recorded/saved-games.json").read_text("utf-8")
)
# A tab that the browser has frozen hears nothing of the others.
DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation());"


@pytest.fixture
def second_tab():
    """Open the page of a pupil again, in the same browser."""
    tabs = []

    def open_beside(pupil):
        tabs.append(page := pupil.page.context.new_page())
        page.add_init_script(CLOCK)
        page.goto(pupil.file.as_uri())
        return Pupil(page, pupil.file, MAZE)

    yield open_beside
    for page in tabs:
        page.close()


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
    assert not pupil.page.is_visible("#undo")
    begin(pupil)
    pupil.press("r")
    path = begin(pupil, 9)
    assert pupil.page.is_visible("#undo")
    pupil.walk(path[9:11])
    pupil.press("u")
    assert pupil.moves == 10 and not pupil.page.is_visible("#undo")


@pytest.mark.parametrize("device", [PHONE, TABLET, LAPTOP], ids=["phone", "tablet", "laptop"])
def test_a_long_game_outlasts_the_games_begun_after_it(play, device):
    pupil = play(MAZE, device)
    begin(pupil, 20)
    before = state(pupil)
    for moves in (1, 12):
        pupil.push("New maze")
        begin(pupil, moves)
    pupil.reload()
    assert pupil.text("number") == "3"
    assert pupil.games == [
        "Maze 1: 20 moves so far",
        "Maze 2: 1 move so far",
        "Maze 3: 12 moves so far",
    ]
    pupil.choose("Maze 1: 20 moves so far")
    assert state(pupil) == before and pupil.text("number") == "1"
    pupil.push("New maze")
    assert (pupil.text("number"), pupil.moves) == ("4", 0)


def test_undo_brings_back_the_teachers_maze_though_no_move_was_made_in_it(play):
    pupil = play(MAZE)
    pupil.press("r", "r")
    pupil.reload()
    pupil.push("Undo")
    assert np.array_equal(pupil.look().walls, MAZE.walls)


@pytest.mark.parametrize("button", ["New maze", "Play again"])
def test_a_result_is_kept_when_another_game_starts(play, button):
    pupil = play(MAZE)
    pupil.walk(pupil.look().way_out())
    result = pupil.result
    pupil.push(button)
    begin(pupil)
    pupil.reload()
    pupil.push("Undo")
    assert result and pupil.result == result


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_keys_and_reloads_loses_a_move(play, seed):
    pupil, chance = play(corridors(3, 1, [(0, 0), (2, 0)])), random.Random(seed)
    made = 0
    for _ in range(60):
        key = chance.choice([*"rrauugh", "F5", "ArrowLeft", *["ArrowRight"] * 5])
        before = pupil.moves
        pupil.reload() if key == "F5" else pupil.press(key)
        made += pupil.moves - before if key.startswith("Arrow") else 0
    pupil.reload()
    kept = 0
    for index in range(len(pupil.games)):
        pupil.page.select_option("#games", index=index)
        kept += pupil.moves
    assert kept == made > 5


def test_an_older_tab_follows_a_newer_game_and_leaves_its_clock_alone(play, second_tab):
    older = play(MAZE)
    path = begin(older, 2)
    newer = second_tab(older)
    newer.walk(path[2:16])
    older.page.wait_for_function("() => (letPass(16, 16), moves.textContent === '15')", polling=20)
    older.skip(60_000)
    older.walk(path[15:17])
    newer.reload()
    assert (newer.games, newer.text("time")) == (["Maze 1: 16 moves so far"], "0:00")


@pytest.mark.parametrize(("moves", "forks"), [(0, []), (1, ["Maze 1: 3 moves so far"])])
def test_a_tab_that_slept_overwrites_no_newer_game(play, second_tab, moves, forks):
    older = play(MAZE, script=DEAF)
    path = begin(older, 2)
    newer = second_tab(older)
    newer.walk(path[2:16])
    newer.press("r")
    begin(newer, 4)
    older.page.wait_for_function("Object.keys(localStorage).length === 3", polling=20)
    older.walk(path[2 : 3 + moves])
    older.skip(5000)
    older.reload()
    assert older.games == ["Maze 1: 15 moves so far", *forks, "Maze 2: 4 moves so far"]


@pytest.mark.parametrize("case", RELEASED)
def test_games_saved_by_the_release_open_whole_and_only_once(play, case):
    pupil = play(MAZE)
    pupil.page.evaluate(
        "saved => { localStorage.clear(); Object.assign(localStorage, saved) }",
        RELEASED[case]["localStorage"],
    )
    pupil.reload()
    games = pupil.games
    pupil.reload()
    assert pupil.games == games
    for shown in RELEASED[case]["shown"]:
        assert shown == {
            **{name: pupil.text(name) for name in ("time", "moves", "hints")},
            "arrow": [list(cell) for cell in pupil.look().cells(PLAYER)],
            "result": pupil.result,
        }
        pupil.press("u")


def test_space_and_enter_do_not_press_a_button_that_was_clicked(play):
    pupil = play(MAZE)
    pupil.push("New maze")
    before = state(pupil)
    pupil.press("Space", "Enter")
    assert state(pupil) == before


def test_space_presses_a_button_that_tab_reached_until_an_arrow_is_played(play):
    pupil = play(MAZE)
    pupil.press("Tab", "Tab", "Space")  # past the list of games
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


def test_a_reload_keeps_the_result_and_the_way_to_the_first_maze(play):
    pupil = play(MAZE)
    pupil.press("r", "g", "u")
    pupil.walk(pupil.look().way_out())
    result = pupil.result
    pupil.reload()
    assert pupil.result == result and result[-1] == "Third star lost: solution seen."
    pupil.choose("Maze 1")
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
def test_a_damaged_record_costs_only_its_own_game(play, damage):
    pupil = play(MAZE)
    for _ in range(2):
        begin(pupil)
        pupil.press("r")
    pupil.page.evaluate(
        f"""for (const [key, saved] of Object.entries(localStorage))
              if (saved.includes('"number":0')) localStorage[key] = {damage}"""
    )
    pupil.reload()
    assert pupil.games == ["Maze 1", "Maze 2: 5 moves so far", "Maze 3"]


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
