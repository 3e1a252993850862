"""Whatever a run does to the sketch's folder, the next one finds it as it was."""

import builtins
import io
import random
import shutil
from contextlib import suppress

import pytest
from course_answers import write

from maze_generator.course.checks.workspace import Workspace

FILES = {"a.txt": "one", "b.txt": "two", "data/c.txt": "six", "data/deep/d.txt": "ten"}
NAMES = [*FILES, "data", "data/deep", "new", "data/new", "."]
CHANGES = [
    lambda path, other: path.unlink(),
    lambda path, other: shutil.rmtree(path),
    lambda path, other: path.write_bytes(b"new"),  # of the same size
    lambda path, other: path.mkdir(),
    lambda path, other: path.replace(other),
    lambda path, other: path.is_file() and path.chmod(0o444),
    lambda path, other: path.symlink_to(other),
]


def contents(folder):
    return {
        path: (path.is_symlink(), path.stat().st_mode, path.is_file() and path.read_bytes())
        for path in folder.rglob("*")
    }


@pytest.mark.parametrize("seed", range(10))
def test_any_changes_are_undone_run_after_run(tmp_path, monkeypatch, seed):
    for module in (builtins, io):  # the workspace replaces them
        monkeypatch.setattr(module, "open", module.open)
    monkeypatch.chdir(tmp_path)
    folder, chance = write(tmp_path.resolve() / "sketch", FILES), random.Random(seed)
    before, workspace = contents(folder), Workspace(folder)
    for _ in range(20):
        for change in chance.choices(CHANGES, k=5):
            with suppress(OSError, RuntimeError):  # the second for a circle of links
                change(*(folder / name for name in chance.sample(NAMES, 2)))
        workspace.reset()
        assert contents(folder) == before
