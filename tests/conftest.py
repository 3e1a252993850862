from functools import partial

import pytest
from harness import Window, run
from hypothesis import settings
from pyvirtualdisplay import Display

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def private_screen():
    """A real X server. Without Xvfb this raises, so a test that needs a window fails."""
    return Display(size=(1280, 1024), manage_global_env=False, extra_args=["-noreset"])


@pytest.fixture(scope="session")
def display():
    with private_screen() as screen:
        yield screen.new_display_var


@pytest.fixture
def py5(display, tmp_path):
    """Run the `py5` command to its end, in the test's folder."""
    return partial(run, "py5", cwd=tmp_path, DISPLAY=display)


@pytest.fixture
def maze(tmp_path):
    """Run the `maze` command in the test's folder, with no display."""
    return partial(run, "maze", cwd=tmp_path, DISPLAY=None)


@pytest.fixture
def window(tmp_path):
    """Start the `py5` command on a screen of the test's own, and return its Window."""
    opened = []
    with private_screen() as screen:

        def start(*arguments, **variables):
            opened.append(Window(screen.new_display_var, *arguments, cwd=tmp_path, **variables))
            return opened[-1].attach()

        yield start
        for each in opened:
            each.close()
