from contextlib import ExitStack

import pytest
from game_page import CLOCK, DESKTOP, Pupil
from pages import opened

from maze_generator import save


@pytest.fixture(scope="module")
def game_tabs(browser, tmp_path_factory):
    """The game's file, and a function that loads it. Tabs are slow to open, so they are reused."""
    file, tabs = tmp_path_factory.mktemp("game") / "game.html", {}
    with ExitStack() as stack:

        def load(device, locale, script):
            if page := tabs.get(key := repr((device, locale, script))):
                page.set_viewport_size(device["viewport"])
                page.goto(file.as_uri())
            else:
                tabs[key] = stack.enter_context(
                    opened(browser, file, device, locale, CLOCK + script)
                )
            return tabs[key]

        yield file, load


@pytest.fixture
def play(game_tabs):
    """Open a maze as a game, and return its Pupil. The page may log nothing."""
    (file, load), logged = game_tabs, []
    with ExitStack() as stack:

        def start(maze, device=DESKTOP, solution=None, locale="en-GB", script=""):
            save(maze, file, solution)
            page = load(device, locale, script)
            page.on("console", lambda message: logged.append(message.text))
            pupil = Pupil(page, file, maze)
            stack.callback(pupil.leave)
            return pupil

        yield start
    assert logged == []
