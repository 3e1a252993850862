"""The game's page on small screens, and in both languages."""

import numpy as np
import pytest
from english import english_words
from game_page import LAPTOP, ON_ITS_SIDE, PHONE, TABLET, corridors, phone
from networkx import shortest_path
from playing import EXIT, FLOOR, GOLD, PLAYER, WALL, coloured, graph

from maze_generator import generate

BIG = generate(40, 30, seed=1)
BIG_PATH = shortest_path(graph(BIG.walls), (0, 0), (39, 29))


def find(pupil, colour):
    """The middle and the longer side of what has this colour, in CSS pixels."""
    points = np.argwhere(coloured(pupil.screenshot(), colour))[:, ::-1] / pupil.density
    return (points.min(axis=0) + points.max(axis=0)) / 2, np.ptp(points, axis=0).max()


def cell_size(pupil):
    return find(pupil, PLAYER)[1] / 0.65


def middle_of_the_canvas(pupil):
    box = pupil.page.locator("canvas").bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


@pytest.mark.parametrize("device", [phone(320, 480, 3), PHONE, ON_ITS_SIDE, phone(412, 780, 2.625)])
def test_the_usual_maze_fills_a_phone_and_its_walls_are_sharp(play, device):
    maze = generate(20, 15, seed=1)
    seen = play(maze, device).look()
    assert np.array_equal(seen.walls, maze.walls)
    width, height = device["viewport"].values()
    left, top, right, bottom = np.divide(seen.box, device["device_scale_factor"])
    assert max((right - left) / width, (bottom - top) / height) > 0.9
    middle = seen.picture.crop((*seen.centre((2, 2)), *seen.centre((17, 12))))
    assert (coloured(middle, WALL) | coloured(middle, FLOOR)).all()  # not one blurred pixel


def test_turning_the_phone_keeps_the_game(play):
    maze = generate(20, 15, seed=1)
    pupil = play(maze, PHONE)
    path = pupil.look().way_out()
    pupil.stroke([pupil.at(path[1])])
    pupil.page.set_viewport_size({"width": 664, "height": 390})
    seen = pupil.look()
    assert seen.cells(PLAYER) == {path[1]}
    assert np.array_equal(seen.walls, maze.walls) and seen.w > 20 * pupil.density


@pytest.mark.parametrize("device", [PHONE, ON_ITS_SIDE])
def test_a_big_maze_opens_close_up_follows_the_arrow_and_points_to_the_exit(play, device):
    pupil = play(BIG, device)
    assert cell_size(pupil) > 24
    central = next(n for n, (col, row) in enumerate(BIG_PATH) if 10 < col < 30 and 10 < row < 20)
    pupil.walk(BIG_PATH[: central + 1])
    middle = middle_of_the_canvas(pupil)
    assert np.abs(find(pupil, PLAYER)[0] - middle).max() < 4
    assert (find(pupil, EXIT)[0] > middle + 50).all()


def test_the_view_waits_for_the_finger_to_lift(play):
    pupil = play(corridors(40, 30, [(15, 15), (39, 15)]), PHONE)
    middle = middle_of_the_canvas(pupil)
    pupil.touch("touchStart", middle)
    pupil.touch("touchMove", np.add(middle, (4 * 28, 0)))
    assert np.abs(find(pupil, PLAYER)[0] - middle - (4 * 28, 0)).max() < 4
    pupil.touch("touchEnd")
    assert np.abs(find(pupil, PLAYER)[0] - middle).max() < 4 and pupil.moves == 4


def test_two_fingers_look_around_and_the_next_move_brings_the_view_back(play):
    pupil = play(corridors(40, 30, [(15, 15), (39, 15)]), PHONE)
    middle, fingers = middle_of_the_canvas(pupil), [(100, 200), (200, 200)]
    pupil.touch("touchStart", *fingers)
    pupil.touch("touchMove", *np.add(fingers, (0, 60)))
    pupil.touch("touchEnd")
    assert np.abs(find(pupil, PLAYER)[0] - middle - (0, 60)).max() < 4
    pupil.press("ArrowRight")
    assert np.abs(find(pupil, PLAYER)[0] - middle).max() < 4


def test_the_zoom_button_and_giving_up_show_all_the_maze(play):
    pupil = play(BIG, PHONE)
    pupil.push("Zoom")
    assert np.array_equal(pupil.look().walls, BIG.walls)
    pupil.push("Zoom")
    assert cell_size(pupil) > 24
    pupil.push("Give up")
    assert pupil.look().cells(GOLD) == set(BIG_PATH[1:-1])
    pupil.push("Undo")
    assert cell_size(pupil) > 24


def test_the_wheel_and_the_keys_zoom(play):
    pupil = play(BIG)
    whole = pupil.look().w
    pupil.press("+", "+", "+")
    assert cell_size(pupil) > 1.5 * whole
    pupil.press(*"-" * 9)
    assert pupil.look().w == whole
    pupil.page.mouse.move(*pupil.at((0, 0)))
    for _ in range(3):
        pupil.page.mouse.wheel(0, -120)
    assert cell_size(pupil) > 1.5 * whole and pupil.moves == 0


ALL_WORDS = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("[title], [aria-label]")].map((p) => [p.title, p.ariaLabel]),
].flat(2).join(" ")"""
# Each text that leaves the screen or its own box, or is printed over something else.
MISPLACED = """() => {
  const parts = [...document.querySelectorAll("header p, button, #message, #card > *, canvas")]
    .filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return parts.filter((part, i) => {
    const { left, top, right, bottom } = boxes[i];
    const covers = (other, j) =>
      j > i && meet(boxes[i], boxes[j]) && !(part.id === "maze" && other.closest("#card"));
    const isOff = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return isOff || part.scrollWidth > part.clientWidth || parts.some(covers);
  }).map((part) => part.id || part.textContent);
}"""


@pytest.mark.parametrize("locale", ["fr-CA", "en-GB"])
@pytest.mark.parametrize(
    ("device", "sizes"),
    [
        (LAPTOP, [(1366, 657)]),
        (TABLET, [(768, 1024), (320, 480), (412, 780), (568, 320), (568, 230)]),
    ],
    ids=["mouse", "touch"],
)
def test_every_text_fits_and_a_french_browser_gets_no_english(play, device, sizes, locale):
    pupil = play(corridors(40, 30, [(0, 0), (2, 0)]), device, locale=locale)
    long_game = ["ArrowRight", "ArrowLeft"] * 60
    for keys in ([], [*long_game, "h"], ["g"], ["u", "r"], ["u", "ArrowRight", "ArrowRight"]):
        pupil.skip(754_000)
        pupil.press(*keys)
        for width, height in sizes:
            pupil.page.set_viewport_size({"width": width, "height": height})
            pupil.settle()
            assert pupil.page.evaluate(MISPLACED) == [], (width, height)
            assert bool(english_words(pupil.page.evaluate(ALL_WORDS))) == (locale == "en-GB")
    assert len(pupil.result) == 6  # the longest that there is


def test_french_has_its_own_plurals(play):
    pupil = play(generate(2, 1, seed=1), locale="fr")
    assert (pupil.page.title(), pupil.page.get_attribute("html", "lang")) == (
        "Labyrinthe de 2 × 1",
        "fr",
    )
    pupil.push("Abandonner")
    assert pupil.text("message") == "La sortie est à 1 coup du départ."


@pytest.mark.parametrize(("locale", "heading"), [("fr", "Gagné\u00a0!"), ("en", "You made it!")])
def test_the_result_says_that_the_game_is_won(play, locale, heading):
    pupil = play(generate(2, 1, seed=1), locale=locale)
    pupil.press("ArrowRight")
    assert pupil.page.locator("#card").get_by_role("heading").inner_text() == heading


def test_any_other_browser_gets_english_whoever_made_the_page(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    page = play(generate(3, 1, seed=1), locale="de-DE").page
    assert page.title() == "Maze, 3 x 1"
    assert page.get_by_role("button", name="Give up").get_attribute("title") == "Key: g"
