import pytest
from harness import SKETCHES
from headless import Sketch


@pytest.fixture
def tour():
    """Start knights_tour.py on the headless host, with these knobs."""
    return lambda **knobs: Sketch(SKETCHES / "knights_tour.py", knobs)
