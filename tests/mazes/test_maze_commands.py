import json
import os
import subprocess

import pytest
from harness import SCRIPTS, environment
from maze_pictures import draw
from maze_truth import fewest_moves
from pypdf import PdfReader

from maze_generator import generate, load, save, solve

HOW = "small.txt: 3 x 2 cells; the walls are - and |; start: its mark; goal: its mark.\n"
SMALL = "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n"


@pytest.fixture(autouse=True)
def small(tmp_path):
    (tmp_path / "small.txt").write_text(SMALL, encoding="ascii")
    return tmp_path / "small.txt"


def test_generate_prints_the_maze_of_the_library_and_nothing_else(maze):
    done = maze("generate", 7, 4, "--algorithm", "Hunt_and_Kill", "--seed", 0, "--braid", 0.5)
    expected = generate(7, 4, "hunt-and-kill", 0, braid=0.5)
    assert (done.returncode, done.stdout, done.stderr) == (0, f"{expected}\n", "")


def test_generate_tells_the_seed_that_gives_the_same_mazes_again(maze):
    done = maze("generate", 6, 6, "--count", 2)
    seed = int(done.stderr.split()[-1])
    assert done.stdout == f"{generate(6, 6, seed=seed)}\n\n{generate(6, 6, seed=seed + 1)}\n"


@pytest.mark.parametrize("name", ["é t.txt", "m.png"])
def test_what_generate_saves_solves_again(maze, name):
    assert maze("generate", 9, 6, "--seed", 1, "--solve", "-o", name).stdout == ""
    moves = json.loads(maze("solve", name, "--json").stdout)["moves"]
    assert moves == fewest_moves(generate(9, 6, seed=1))


def test_worksheets_have_one_a4_page_a_maze_and_solutions_at_the_back(maze, tmp_path):
    maze("generate", 12, 16, "--count", 30, "--seed", 100, "-o", "class.pdf")
    pages = PdfReader(tmp_path / "class.pdf").pages
    assert len(pages) == 60
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {
        (595, 842)
    }
    for index in range(30):
        sheet, answer = pages[index].extract_text(), pages[30 + index].extract_text()
        assert sheet.split()[:2] == ["Maze", str(index + 1)] and f"seed {100 + index}" in sheet
        assert "Moves" not in sheet and answer.split()[:2] == ["Solution", str(index + 1)]
        assert f"Moves: {fewest_moves(generate(12, 16, seed=100 + index))}\n" in answer


def test_solve_prints_the_path_and_tells_its_length(maze):
    done = maze("solve", "small.txt")
    assert done.stdout == "+-+-+-+\n|S|@ @|\n+ + + +\n|@ @|G|\n+-+-+-+\n"
    assert (done.returncode, done.stderr) == (0, HOW + "5 moves, from (0, 0) to (2, 1).\n")


def test_solve_takes_another_start_and_several_goals(maze):
    done = maze("solve", "small.txt", "--start", "2,1", "--goal", "0,0", "--goal", "1,0", "--json")
    assert json.loads(done.stdout)["path"] == [[2, 1], [2, 0], [1, 0]]


def test_no_path_prints_the_bare_maze_and_still_tells_the_answer(maze):
    done = maze("solve", "small.txt", "--no-path")
    assert (done.returncode, done.stdout) == (0, SMALL)
    assert done.stderr == HOW + "5 moves, from (0, 0) to (2, 1).\n"
    assert len(json.loads(maze("solve", "small.txt", "--no-path", "--json").stdout)["path"]) == 6


@pytest.mark.parametrize("suffix", [".txt", ".png", ".svg", ".html"])
def test_no_path_saves_the_bare_maze(maze, small, suffix):
    bare, solved, written = (small.with_name(name + suffix) for name in ("bare", "solved", "out"))
    save(load(small), bare)
    save(load(small), solved, solve(load(small)))
    assert bare.read_bytes() != solved.read_bytes()
    assert maze("solve", "small.txt", "--no-path", "-o", written).returncode == 0
    assert written.read_bytes() == bare.read_bytes()
    assert maze("solve", "small.txt", "-o", written).returncode == 0
    assert written.read_bytes() == solved.read_bytes()


def test_no_path_leaves_the_page_of_the_solution_out_of_a_pdf(maze, tmp_path):
    def titles(*options):
        assert maze("solve", "small.txt", *options, "-o", "m.pdf").returncode == 0
        return [page.extract_text().split()[0] for page in PdfReader(tmp_path / "m.pdf").pages]

    assert titles() == ["Maze", "Solution"]
    assert titles("--no-path") == ["Maze"]


def test_an_unreachable_goal_is_status_1_and_null_moves(maze, small):
    small.write_text(SMALL.replace("+ + + +", "+ + +-+"), encoding="ascii")
    done = maze("solve", "small.txt", "--json")
    assert (done.returncode, json.loads(done.stdout)["moves"]) == (1, None)
    assert done.stderr == HOW + "There is no path from (0, 0) to (2, 1).\n"


def test_a_defeated_wall_follower_says_so(maze, small):
    small.write_text("+-+-+-+\n|S    |\n+ + + +\n|  G  |\n+ + + +\n|     |\n+-+-+-+", "ascii")
    done = maze("solve", "small.txt", "--algorithm", "wall-follower", "--json")
    assert done.returncode == 1 and json.loads(done.stdout)["reachable"]
    assert done.stderr.splitlines()[1].startswith("The wall follower went round a loop")


def test_a_maze_with_one_opening_is_solved_once_both_ends_are_given(maze, small):
    small.write_text("## ##\n#   #\n#####", "ascii")
    done = maze("solve", "small.txt", "--goal", "1,1")
    assert done.returncode == 2 and "one opening" in done.stderr and "--start C,R" in done.stderr
    done = maze("solve", "small.txt", "--start", "2,0", "--goal", "1,1")
    assert "start: as you asked" in done.stderr and "2 moves" in done.stderr


def test_an_unmarked_contest_maze_keeps_its_corners_and_gives_the_contests_options(maze, small):
    save(generate(6, 4, seed=1), small)
    rows = small.read_text("ascii").translate(str.maketrans("+SG", "o  ")).splitlines()
    small.write_text(
        "\n".join("".join(c * (1 + n % 2 * 2) for n, c in enumerate(r)) for r in rows), "ascii"
    )
    done = maze("solve", "small.txt")
    assert "add: --start 0,3 --goal 2,1 --goal 3,1 --goal 2,2 --goal 3,2\n" in done.stderr
    assert done.stderr.endswith("from (0, 0) to (5, 3).\n")


def test_solve_does_not_write_over_its_input_under_any_name(maze, small):
    os.link(small, small.with_name("link.txt"))
    for name in ("small.txt", small, "link.txt"):
        done = maze("solve", "small.txt", "-o", name)
        assert done.returncode == 2 and "is the maze itself" in done.stderr
    assert small.read_text("ascii") == SMALL


@pytest.mark.parametrize(
    "line",
    [
        "generate 3 3 -o out.txt",
        "generate 3 3 -o out.pdf",
        "solve small.txt -o out.txt",
        "tour 5 5 -o out.txt",
        pytest.param("course --web out.html", marks=pytest.mark.linux),  # Wine has no Pyodide
    ],
)
def test_a_command_that_replaces_a_file_says_so(maze, tmp_path, line):
    name = line.split()[-1]
    (tmp_path / name).write_bytes(b"old")
    done = maze(*line.split())
    assert done.returncode == 0 and f"{name} already existed, and was replaced." in done.stderr
    assert (tmp_path / name).read_bytes() != b"old"


def test_a_new_file_or_one_left_as_it_was_is_not_called_replaced(maze, small):
    assert "replaced" not in maze("tour", 5, 5, "-o", "new.txt").stderr
    assert "replaced" not in maze("tour", 3, 3, "-o", "small.txt").stderr
    assert small.read_text("ascii") == SMALL


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("generate 0 5", "at least 1 column"),
        ("generate 99999 99999 -o small.txt", "too big"),
        ("generate 5000 5000 -o sketch.py", "must end in one of .txt"),
        ("generate 5000 5000 -o nowhere/m.png", "No such file"),
        ("generate 5000 5000 -o m.pdf", "Too much for a PDF"),
        ("generate 5 5 --count 2 -o m.png", "save to a .pdf"),
        ("generate 5 5 --per-page 3 -o m.pdf", "one of 1, 2, 4, 6"),
        ("generate 5 5 --per-page 2", "add -o mazes.pdf"),
        ("generate 3000 3000 -o m.csv", "too big for a grid"),
        ("generate 5 5 --count 0", "--count goes from 1"),
        ("generate 5 5 --braid 2 -o m.pdf", "from 0 to 1"),
        ("solve missing.txt", "missing.txt: No such file"),
        ("solve small.txt --start 3,0", "outside the maze"),
        ("solve small.txt --goal 2", "--goal takes a column and a row"),
        ("solve small.txt --algorithm dijkstra", "Choose from: astar"),
    ],
)
def test_bad_input_is_one_line_and_status_2_and_writes_nothing(maze, small, line, cause):
    done = maze(*line.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and done.stderr.count("\n") == 1
    assert list(small.parent.iterdir()) == [small] and small.read_text("ascii") == SMALL


def test_a_closed_pipe_is_quiet():
    command = [SCRIPTS / "maze", "generate", "200", "200", "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(3) == b"+-+"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.slow
@pytest.mark.linux
def test_a_terminal_shows_progress(tmp_path):
    ours, theirs = os.openpty()
    command = [SCRIPTS / "maze", "generate", "9", "9", "--count", "3", "-o", tmp_path / "m.pdf"]
    with subprocess.Popen(command, stderr=theirs, env=environment(TERM="xterm")):
        os.close(theirs)
        shown = b""
        while b"--seed" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert b"Making the worksheets" in shown


@pytest.mark.slow
@pytest.mark.linux
def test_a_picture_is_not_printed_as_text_on_a_terminal(tmp_path):
    ours, theirs = os.openpty()
    command = [SCRIPTS / "maze", "solve", draw(generate(12, 9, seed=1)).save(tmp_path)]
    done = subprocess.run(
        command, stdout=theirs, stderr=subprocess.PIPE, text=True, env=environment(), timeout=60
    )
    os.write(theirs, b"!")
    assert os.read(ours, 4096) == b"!" and "add -o path.png" in done.stderr
    os.close(theirs), os.close(ours)
