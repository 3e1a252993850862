"""A wheel and a git URL, installed elsewhere, run the course's maze in an empty folder."""

import subprocess
import sys
import sysconfig
import venv

import pytest
from harness import ROOT, environment
from PIL import Image


@pytest.fixture
def install(tmp_path, display):
    """Install from a source, check that the maze runs, and return a way to run the commands."""
    home, empty = tmp_path / "venv", tmp_path / "empty"

    def command(name, *arguments):
        options = {"cwd": empty, "env": environment(DISPLAY=display), "capture_output": True}
        return subprocess.run([home / "bin" / name, *arguments], check=True, **options).stdout

    def install_from(source):
        empty.mkdir()
        venv.create(home)
        # The new environment borrows the dependencies of this one, but not this checkout.
        (next(home.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
            sysconfig.get_path("purelib"), encoding="utf-8"
        )
        options = "--no-deps --no-build-isolation --ignore-installed --no-compile".split()
        command("python", "-m", "pip", "install", *options, source)
        assert str(home).encode() in command("python", "-c", "import maze_generator as m; print(m)")
        command("py5", "maze_generator", "--set", "steps=300", "--save", "m.png")
        assert [path.name for path in empty.iterdir()] == ["m.png"]
        assert Image.open(empty / "m.png").size == (610, 410)
        return command

    return install_from


def test_a_git_url_installs_a_copy_that_runs_the_maze(install):
    install(f"git+{ROOT.as_uri()}")


def test_a_wheel_has_all_the_files_that_the_commands_need(install, tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)  # by way of the source archive
    command, folder = install(next(tmp_path.glob("*.whl"))), tmp_path / "empty"
    command("py5", "--copy", "race", "mine")
    command("py5", "mine", "--frames", "1")
    command("maze", "generate", "3", "3", "-o", "game.html")
    command("python", "-m", "maze_run", "course", "exercise")
    command("maze", "course", "--web", "lesson.html")
    command("py5", "astar", "--web", "astar.html")
    for page in ("game.html", "lesson.html", "astar.html"):
        assert b"<canvas" in (folder / page).read_bytes()
    assert (folder / "exercise" / "Pile.py").exists()
