"""A private X server, so that windows are measured on the same screen on any machine."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from maze_generator.processing.hosts.py5.display import start_xvfb


@contextmanager
def use_private_screen() -> Iterator[None]:
    server, os.environ["DISPLAY"] = start_xvfb("-screen", "0", "1280x1024x24", "-noreset")
    try:
        yield
    finally:
        server.terminate()
        server.wait()
