"""What needs no browser: the file that holds the game's page."""

import pytest

from maze_generator import Maze, generate, save, solve
from maze_generator.mazes._formats.game import _next_mazes


def test_the_next_mazes_keep_the_level():
    first = generate(12, 9, seed=1, level=4)
    assert {len(solve(each).path) for each in _next_mazes(first)} == {len(solve(first).path)}


def test_the_same_seed_writes_the_same_small_page(tmp_path):
    for name in ("a.html", "b.html"):
        save(generate(20, 15, seed=1), tmp_path / name)
    page = (tmp_path / "a.html").read_bytes()
    assert page == (tmp_path / "b.html").read_bytes()
    assert len(page) < 70_000 and b"://" not in page


@pytest.mark.parametrize(
    ("unplayable", "message"),
    [
        (generate(101, 2), "the limit is 100 cells on a side"),
        (generate(1, 1), "starts on its goal"),
        (Maze([[15, 15]]), "no path"),
    ],
)
def test_an_unplayable_maze_is_refused_and_the_old_file_is_kept(tmp_path, unplayable, message):
    (tmp_path / "game.html").write_text("last week's", encoding="utf-8")
    with pytest.raises(ValueError, match=message):
        save(unplayable, tmp_path / "game.html")
    assert (tmp_path / "game.html").read_text(encoding="utf-8") == "last week's"
