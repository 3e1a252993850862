"""What is done in Python equals what real Processing does, bit for bit."""

import zipfile
from pathlib import Path

import build_java
import pytest

SKETCHES = Path(__file__).parent / "sketches"


def counts(done):
    assert done.returncode == 0, done.stderr
    assert [line for line in done.stdout.splitlines() if line.startswith("differs")][:9] == []
    return {name: int(count) for name, count in map(str.split, done.stdout.splitlines())}


def test_colours_in_every_mode_random_numbers_noise_and_constants(py5):
    compared = counts(py5(SKETCHES / "against_java.py"))
    assert compared["colors"] == 210_000
    assert compared["randomness"] > 40_000
    assert compared["noise_without_java"] == 5000
    assert compared["constants"] > 170
    assert compared["hand_over"] == 3


def test_the_mouse_and_the_keys_after_random_events(py5):
    assert counts(py5(SKETCHES / "events_against_java.py"))["looks"] > 600


@pytest.mark.slow
def test_the_shipped_jar_is_what_its_sources_compile_to():
    with zipfile.ZipFile(build_java.JAR) as jar:
        shipped = {name: jar.read(name) for name in jar.namelist()}
    compiled = build_java.compile_classes()
    stale = [name for name in shipped | compiled if shipped.get(name) != compiled.get(name)]
    assert shipped
    assert not stale, "run tools/build_java.py, with JDK 17"
