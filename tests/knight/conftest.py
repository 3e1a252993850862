import pytest
from harness import SKETCHES
from headless import Sketch


@pytest.fixture
def tour():
    """Start knights_tour.py on the headless host. Its thread ends with the test."""
    started = []

    def start(path=SKETCHES / "knights_tour.py", **knobs):
        started.append(Sketch(path, knobs))
        return started[-1]

    yield start
    for sketch in started:
        sketch.stop()
