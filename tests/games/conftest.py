import importlib
import sys

import pytest
from harness import SKETCHES


@pytest.fixture(scope="session")
def tab():
    """Import a tab by its name. Its rules run without Processing; its drawing does not."""

    def load(name):
        sys.path.append(str(SKETCHES))  # last, or the maze sketch would hide the library
        try:
            return importlib.import_module(name)
        finally:
            sys.path.remove(str(SKETCHES))

    return load
