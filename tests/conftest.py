import os
import signal
import sys
import threading
from functools import partial

import headless
import pages
import pytest
from harness import SharedJava, Window, private_screen, run, run_maze_here
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
# A shell starts a background job with Ctrl-C ignored, and the tests' children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Keep compiled code, as a user's Python does. Commands start sooner, and a __pycache__ that is
# left in a student's folder can be seen.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

collect_ignore = [] if sys.platform == "win32" else ["windows"]


def pytest_collection_modifyitems(config, items):
    for item in items:
        if {"browser", "display", "window"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)
            item.add_marker(pytest.mark.linux)
    if sys.platform != "linux":
        left_out = [item for item in items if item.get_closest_marker("linux")]
        items[:] = [item for item in items if item not in left_out]
        config.hook.pytest_deselected(items=left_out)


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True)
def leave_nothing_running():
    """A thread that outlived its test would fail another, and only in some orders."""
    earlier = set(threading.enumerate())
    yield
    headless.unload()
    for thread in set(threading.enumerate()) - earlier:
        thread.join(timeout=30)
        assert not thread.is_alive(), f"the test left the thread {thread.name!r} running"


@pytest.fixture(scope="session")
def display():
    with private_screen() as screen:
        yield screen


@pytest.fixture(scope="module")
def browser():
    with pages.chromium() as started:
        yield started


@pytest.fixture
def py5(display, tmp_path):
    """Run the `py5` command to its end, in the test's folder."""
    return partial(run, "py5", cwd=tmp_path, DISPLAY=display)


@pytest.fixture(scope="module")
def in_java(display, tmp_path_factory):
    """Run a sketch's text in a Java that the module's tests share: see `SharedJava.run`."""
    shared = SharedJava(display, tmp_path_factory.mktemp("shared_java"))
    yield shared.run
    shared.close()


@pytest.fixture
def maze(tmp_path):
    """Run the `maze` command in this process, in the test's folder, with no display."""
    return partial(run_maze_here, cwd=tmp_path, DISPLAY=None)


@pytest.fixture
def window(tmp_path):
    """Start the `py5` command on a screen of the test's own, and return its Window."""
    opened = []
    with private_screen() as screen:

        def start(*arguments, **variables):
            opened.append(Window(screen, *arguments, cwd=tmp_path, **variables))
            return opened[-1].attach()

        yield start
        for each in opened:
            each.close()
