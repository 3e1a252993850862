import json
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image
from tour_verifier import verify

SVG = "{http://www.w3.org/2000/svg}"


def read_board(text):
    lines = [line.split() for line in text.splitlines()]
    places = {int(n): (col, row) for row, line in enumerate(lines) for col, n in enumerate(line)}
    return [places[number] for number in range(1, len(places) + 1)]


def test_the_default_output_is_an_aligned_numbered_board(maze):
    done = maze("tour", 12, 9, "--start", "3,2", "--closed")
    assert (done.returncode, done.stderr) == (0, "")
    verify(read_board(done.stdout), 12, 9, (3, 2), closed=True)
    assert {len(line) for line in done.stdout.splitlines()} == {12 * 4 - 1}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "square"), [("a1", (0, 5)), (" B6 ", (1, 0)), ("ab2", (27, 4)), ("(4; 1)", (4, 1))]
)
def test_a_start_is_read_as_a_chess_name_or_a_position(maze, name, square):
    answer = json.loads(maze("tour", 30, 6, "--start", name, "--json").stdout)
    verify([tuple(pair) for pair in answer.pop("path")], 30, 6, square)
    assert answer == {"cols": 30, "rows": 6, "start": [*square], "closed": False, "reason": None}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("999 999 --closed", "even number"), ("7 3 --start d2", "starts at 3,1")],
)
def test_no_tour_gives_the_reason_and_status_1(maze, arguments, words):
    done = maze("tour", *arguments.split())
    assert (done.returncode, done.stdout) == (1, "")
    assert words in done.stderr


def test_no_tour_is_null_in_json_and_leaves_the_file_alone(maze, tmp_path):
    (tmp_path / "tour.svg").write_bytes(b"mine")
    done = maze("tour", 4, 4, "--json", "-o", "tour.svg")
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["path"], answer["reason"]) == (1, None, done.stderr.strip())
    assert (tmp_path / "tour.svg").read_bytes() == b"mine"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("0 8", "at least 1"),
        ("100000 100000", "4,000,000"),
        ("8 8 --start i1", "a1 to h8"),
        ("27 8 --start a0", "a1 to aa8"),
        ("8 8 --start 8,0", "from 0 to 7"),
        ("8 8 --start middle", "chess name"),
        ("8 8 -o tour.py", ".svg"),
        ("8 8 -o missing/tour.svg", "missing"),
        ("3 2001 -o tour.png", "2,000"),
    ],
)
def test_bad_input_is_one_line_and_status_2(maze, tmp_path, arguments, words):
    done = maze("tour", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert words in done.stderr
    assert not list(tmp_path.iterdir())


def test_text_and_json_files_hold_the_tour(maze, tmp_path):
    assert maze("tour", 6, 5, "-o", "été.TXT").stdout == ""
    verify(read_board((tmp_path / "été.TXT").read_text("utf-8")), 6, 5, (0, 0))
    printed = maze("tour", 6, 5, "--json", "-o", "tour.json").stdout
    assert (tmp_path / "tour.json").read_text("utf-8") == printed
    verify([tuple(pair) for pair in json.loads(printed)["path"]], 6, 5, (0, 0))


@pytest.mark.parametrize(("cols", "rows", "numbered"), [(8, 8, True), (60, 51, False)])
def test_the_svg_draws_the_whole_loop(maze, tmp_path, cols, rows, numbered):
    maze("tour", cols, rows, "--closed", "-o", "tour.svg")
    picture = ElementTree.parse(tmp_path / "tour.svg")
    trail = [(0, 0)]
    for part in picture.iter(f"{SVG}polyline"):
        points = [tuple(map(int, point.split(","))) for point in part.get("points").split()]
        assert points[0] == trail[-1]
        trail += points[1:]
    assert trail.pop() == (0, 0)
    verify(trail, cols, rows, (0, 0), closed=True)
    labels = {
        int(label.text): (int(label.get("x")) // 100, int(label.get("y")) // 100)
        for label in picture.iter(f"{SVG}text")
    }
    assert labels == (dict(enumerate(trail, 1)) if numbered else {})


@pytest.mark.parametrize(
    ("cols", "rows"), [(6, 5), (600, 5), pytest.param(2000, 400, marks=pytest.mark.slow)]
)
def test_the_png_has_the_trail_over_the_middle_of_each_jump(maze, tmp_path, cols, rows):
    path = json.loads(maze("tour", cols, rows, "--json", "-o", "tour.png").stdout)["path"][:500]
    with Image.open(tmp_path / "tour.png") as file:
        side = file.width // cols
        assert file.size == (cols * side, rows * side)
        for (a, b), (c, d) in pairwise(path):
            middle = (a + c + 1) * side // 2, (b + d + 1) * side // 2
            near = file.crop((middle[0] - 1, middle[1] - 1, middle[0] + 2, middle[1] + 2))
            assert near.convert("L").getextrema()[0] < 170, "the bare board is lighter than this"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tour.txt", "tour.svg", "tour.png"])
def test_a_board_of_one_square_is_its_own_tour(maze, tmp_path, name):
    assert json.loads(maze("tour", 1, 1, "--json", "-o", name).stdout)["path"] == [[0, 0]]
    assert (tmp_path / name).stat().st_size > 0
