"""What is done in Python equals what real Processing does, bit for bit."""

import re
import shutil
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
    assert compared["noise_in_threads"] == 6000
    assert compared["constants"] > 170
    assert compared["hand_over"] == 3


def test_the_mouse_and_the_keys_after_random_events(py5):
    assert counts(py5(SKETCHES / "events_against_java.py"))["looks"] > 600


def test_each_of_py5s_names_takes_all_that_py5s_does(py5, tmp_path):
    done = py5(shutil.copy(SKETCHES / "against_py5.py", tmp_path))  # it saves a picture beside it
    assert re.findall("differs.*", done.stdout) == []
    assert int(re.search(r"compared (\d+)", done.stdout)[1]) >= 600


@pytest.mark.slow
def test_the_shipped_jar_is_what_its_sources_compile_to():
    with zipfile.ZipFile(build_java.JAR) as jar:
        shipped = {name: jar.read(name) for name in jar.namelist()}
    compiled = build_java.compile_classes()
    stale = [name for name in shipped | compiled if shipped.get(name) != compiled.get(name)]
    assert shipped
    assert not stale, "run tools/build_java.py, with JDK 17"
