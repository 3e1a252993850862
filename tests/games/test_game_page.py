import io
import re
import shutil

import networkx as nx
import numpy as np
import pytest
from english import english_words
from harness import eventually
from PIL import Image
from playing import (
    EXIT,
    FLOOR,
    GOLD,
    PLAYER,
    TRAIL,
    WALL,
    Seen,
    arrows_along,
    coloured,
    corners,
    graph,
    open_top_row,
)
from playwright.sync_api import expect, sync_playwright

from maze_generator import generate, load, save, solve

pytestmark = pytest.mark.slow

OFFLINE = (
    "--disable-background-networking --disable-component-update --disable-sync --disable-quic"
    " --no-first-run --disable-gpu"
).split()
DESKTOP = {"viewport": {"width": 1000, "height": 700}}
expect.set_options(timeout=30_000)

# It resumes from where it stopped: a leap forwards would skip the seconds that show the score.
STOP_THE_CLOCK = """() => {
  const running = performance.now.bind(performance), stopped = running();
  performance.now = () => stopped;
  window.resumeTheClock = () => {
    const lost = running() - stopped;
    performance.now = () => running() - lost;
  };
}"""


def phone(width=390, height=664, density=3):
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": density, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def play(browser, tmp_path):
    """Open game.html, written first if a maze is given. It may load nothing and log nothing."""
    path, requests, complaints, pages = tmp_path / "game.html", [], [], []

    def open_page(maze=None, device=DESKTOP, solution=None, locale="en-GB"):
        if maze:
            save(maze, path, solution)
        page = browser.new_page(**device, locale=locale)
        pages.append(page)
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.goto(path.as_uri())
        expect(page.locator("#message")).to_contain_text(re.compile("green exit|sortie verte"))
        return page

    yield open_page
    for page in pages:
        page.close()
    assert requests == [path.as_uri()] * len(pages)
    assert complaints == []


def look(page, cols, rows, condition=lambda seen: True):
    def seen():
        maze = Seen(Image.open(io.BytesIO(page.screenshot())), cols, rows)
        return condition(maze) and maze

    return eventually(seen, "the maze")


def press(page, arrows):
    """The page's clock stands still meanwhile, or a busy machine could make a tap a held key."""
    page.evaluate(STOP_THE_CLOCK)
    for arrow in arrows:
        page.keyboard.press(f"Arrow{arrow}")
    page.evaluate("resumeTheClock()")


def has_moves(page, moves):
    expect(page.locator("#moves")).to_have_text(str(moves))


def has_won(page, moves, fewest):
    expect(page.get_by_text(f"Your moves: {moves}", exact=True)).to_be_visible()
    expect(page.get_by_text(f"Fewest possible: {fewest}", exact=True)).to_be_visible()


def test_keys_win_the_maze_that_the_command_made_and_a_new_one_follows(maze, play):
    assert maze("generate", 20, 15, "--seed", 3, "-o", "game.html").returncode == 0
    page = play()
    seen = look(page, 20, 15)
    assert np.array_equal(seen.walls, generate(20, 15, seed=3).walls)
    path = seen.way_out()
    press(page, ["Up", "Left", *arrows_along([path[0], path[1], *path])])
    has_won(page, len(path) + 1, len(path) - 1)
    expect(page.locator("#stars")).to_have_text("★★☆")
    has_moves(page, 0)
    following = look(page, 20, 15)
    assert nx.is_tree(graph(following.walls)) and (following.walls != seen.walls).any()


def test_the_mouse_wins_by_pointing_and_leaves_a_trail(play):
    page = play(generate(8, 6, seed=1))
    seen = look(page, 8, 6)
    path = seen.way_out()
    for corner in corners(path[:-1]):
        page.mouse.move(*seen.centre(corner))
        has_moves(page, path.index(corner))
    look(page, 8, 6, lambda seen: seen.cells(TRAIL) == set(path[:-2]))
    page.mouse.move(*seen.centre(path[-1]))
    has_won(page, len(path) - 1, len(path) - 1)
    expect(page.locator("#stars")).to_have_text("★★★")


@pytest.mark.parametrize(("gesture", "cols", "rows"), [("drag", 20, 15), ("tap", 6, 8)])
def test_a_finger_wins_on_a_phone(play, gesture, cols, rows):
    page = play(generate(cols, rows, "kruskal", seed=1), phone())
    seen = look(page, cols, rows)
    path = seen.way_out()
    screen = page.context.new_cdp_session(page)

    def touch(kind, *cells):
        points = [{"x": x / 3, "y": y / 3} for x, y in map(seen.centre, cells)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    if gesture == "drag":
        touch("touchStart", path[0])
    for corner in corners(path):
        if gesture == "drag":
            touch("touchMove", corner)
        else:
            page.touchscreen.tap(*(each / 3 for each in seen.centre(corner)))
        has_moves(page, path.index(corner))
    has_won(page, len(path) - 1, len(path) - 1)
    if gesture == "drag":
        touch("touchEnd")
    page.get_by_text("New maze", exact=True).tap()
    has_moves(page, 0)


@pytest.mark.parametrize(
    "device", [phone(), phone(320, 480, 2), phone(568, 270, 2), phone(412, 780, 2.625)]
)
def test_the_page_fits_a_phone_and_its_walls_are_sharp(play, device):
    maze = generate(20, 15, seed=1)
    page = play(maze, device)
    seen = look(page, 20, 15)
    assert np.array_equal(seen.walls, maze.walls)
    width, height = device["viewport"].values()
    left, top, right, bottom = np.divide(seen.box, device["device_scale_factor"])
    assert max((right - left) / width, (bottom - top) / height) > 0.9
    for each in page.locator("button, header span, #message").all():
        box = each.bounding_box()
        assert 0 <= box["x"] <= width - box["width"] and 0 <= box["y"] <= height - box["height"]
    middle = seen.picture.crop((*seen.centre((2, 2)), *seen.centre((17, 12))))
    assert (coloured(middle, WALL) | coloured(middle, FLOOR)).all()  # not one blurred pixel


def test_turning_the_phone_keeps_the_game(play):
    maze = generate(20, 15, seed=1)
    page = play(maze, phone())
    path = look(page, 20, 15).way_out()
    page.touchscreen.tap(*(each / 3 for each in look(page, 20, 15).centre(path[1])))
    has_moves(page, 1)
    page.set_viewport_size({"width": 664, "height": 390})
    seen = look(page, 20, 15, lambda seen: seen.cells(PLAYER) == {path[1]})
    assert np.array_equal(seen.walls, maze.walls) and seen.w > 3 * 20


def test_a_held_key_or_button_runs_to_the_wall_and_no_further(play):
    page = play(open_top_row(generate(9, 2, "binary-tree", seed=1)))
    seen = look(page, 9, 2)
    page.keyboard.down("ArrowRight")  # Playwright sends no repeats
    look(page, 9, 2, lambda seen: seen.cells(PLAYER) == {(8, 0)})
    expect(page.locator("#time")).not_to_have_text("0:00")
    has_moves(page, 8)
    page.keyboard.up("ArrowRight")
    page.mouse.move(*seen.centre((-1, 0)))
    page.mouse.down()
    look(page, 9, 2, lambda seen: seen.cells(PLAYER) == {(0, 0)})
    has_moves(page, 16)


def test_a_hint_shows_six_moves_and_giving_up_shows_them_all(play):
    page = play(generate(10, 8, seed=1))
    path = look(page, 10, 8).way_out()
    page.keyboard.press("h")
    page.get_by_text("Hint", exact=True).click()
    look(page, 10, 8, lambda seen: seen.cells(GOLD) == set(path[1:7]))
    expect(page.locator("#hints")).to_have_text("1")
    page.keyboard.press("g")
    press(page, arrows_along(path))
    look(page, 10, 8, lambda seen: seen.cells(GOLD) == set(path[1:-1]))
    expect(page.locator("#message")).to_have_text(f"The way out takes {len(path) - 1} moves.")
    has_moves(page, 0)


def test_later_mazes_keep_the_generator_and_never_run_out(play):
    page = play(generate(8, 8, "kruskal", seed=1, braid=1))
    page.keyboard.press("r")
    second = graph(look(page, 8, 8).walls)
    assert min(degree for _, degree in second.degree) == 2  # braided: no dead end
    for _ in range(40):
        page.keyboard.press("r")
    carved = []
    for _ in range(3):
        page.keyboard.press("r")
        carved.append(look(page, 8, 8).walls)
    assert all(nx.is_tree(graph(walls)) for walls in carved)
    assert len({walls.tobytes() for walls in carved}) == 3


def test_a_maze_keeps_its_own_ends_and_a_solution_is_drawn_as_a_guide(play):
    maze = generate(7, 7, seed=4)
    maze.start, maze.goals = (3, 3), [(0, 6), (6, 0)]
    ways = [nx.shortest_path(graph(maze.walls), (3, 3), goal) for goal in maze.goals]
    path = min(ways, key=len)
    page = play(maze, solution=solve(maze))
    seen = look(page, 7, 7)
    assert (seen.cells(PLAYER), seen.cells(EXIT)) == ({(3, 3)}, {(0, 6), (6, 0)})
    assert seen.cells(GOLD) == set(path[1:-1])
    press(page, arrows_along(path))
    has_won(page, len(path) - 1, len(path) - 1)


def test_a_maze_of_blocks_can_be_played(play, tmp_path):
    (tmp_path / "blocks.txt").write_text("#####\n#S#G#\n# # #\n#   #\n#####\n", encoding="utf-8")
    page = play(load(tmp_path / "blocks.txt"))
    press(page, "Right Down Right Down Right Up Right Up Up".split())
    has_won(page, 6, 6)


ALL_WORDS = """() => [
  document.title,
  document.body.innerText,
  ...[...document.querySelectorAll("button, canvas")].map((part) => part.title + part.ariaLabel),
].join(" ")"""
OVERFLOWING = """() => [...document.querySelectorAll("header p, button, #message, #card *")]
  .filter((part) => {
    const { left, right, bottom } = part.getBoundingClientRect();
    const spills = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 8;
    return spills || left < 0 || right > innerWidth || bottom > innerHeight;
  })
  .map((part) => part.textContent)"""


@pytest.mark.parametrize("device", [DESKTOP, phone(320, 568), phone(375, 600), phone(568, 320)])
def test_a_french_browser_gets_french_that_fits(play, device):
    def check():
        assert english_words(page.evaluate(ALL_WORDS)) == []
        assert page.evaluate(OVERFLOWING) == []

    page = play(generate(2, 1, seed=1), device, locale="fr-CA")
    assert (page.title(), page.evaluate("document.documentElement.lang")) == (
        "Labyrinthe de 2 × 1",
        "fr",
    )
    page.evaluate("Object.assign(game, { moves: 1234, hints: 12, time: 754000 })")
    expect(page.locator("#moves")).to_have_text("1234")
    check()
    page.get_by_text("Abandonner").click()
    expect(page.locator("#message")).to_have_text("La sortie est à 1 coup du départ.")
    check()
    page.evaluate(STOP_THE_CLOCK)
    page.get_by_text("Nouveau", exact=True).click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#score")).to_have_text("Vos coups : 1")
    check()


def test_any_other_browser_gets_english_whoever_made_the_page(play, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    page = play(generate(3, 1, seed=1), locale="de-DE")
    assert page.title() == "Maze, 3 x 1"
    expect(page.get_by_role("button", name="Give up")).to_have_attribute("title", "Key: g")
