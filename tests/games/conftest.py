from contextlib import ExitStack

import pytest
from game_page import DESKTOP, Pupil
from pages import opened

from maze_generator import save


@pytest.fixture
def play(browser, tmp_path):
    """Open a maze as game.html, and return its Pupil. The page may log nothing."""
    path, logged = tmp_path / "game.html", []
    with ExitStack() as stack:

        def start(maze, device=DESKTOP, solution=None, **options):
            save(maze, path, solution)
            page = stack.enter_context(opened(browser, path, device, **options))
            page.on("console", lambda message: logged.append(message.text))
            page.clock.install(time=0)
            page.clock.pause_at(3600)
            pupil = Pupil(page, maze.cols, maze.rows)
            pupil.reload()  # so that the page starts on that clock
            return pupil

        yield start
    assert logged == []
