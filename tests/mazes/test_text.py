import re
import textwrap

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from maze_truth import mazes

from maze_generator import Maze, load, save, solve

OURS = "+-+-+-+\n|S|   |\n+ + + +\n|   |G|\n+-+-+-+\n"
WALLS = [[11, 9, 3], [12, 6, 14]]
MOUSE = """\
o---o---o---o
|   | G   G |
o   o   o   o
| S     |   |
o---o---o---o
"""
DOORS = """\
+--+--+--+
|  |
+  +  +  +
      |  |
+--+--+--+
"""
MAZELIB = "#######\nS #   #\n# # # #\n#   # E\n#######\n"
GAPS = "#######\n  #   #\n# # # #\n#   #  \n#######\n"

# For each file: its start, its goals, and its moves counted by hand.
SAMPLES = {
    "ours": (OURS, (0, 0), [(2, 1)], 5),
    "unmarked, with a path": ("+-+-+-+\n|@|@ @|\n+ + + +\n|@ @|@|\n+-+-+-+", (0, 0), [(2, 1)], 5),
    "micromouse": (MOUSE, (0, 1), [(1, 0), (2, 0)], 2),
    "+---+": (MOUSE.replace("o", "+"), (0, 1), [(1, 0), (2, 0)], 2),
    "+--+ with doors": (DOORS, (0, 1), [(2, 0)], 3),
    "straight through": ("+-+-+\n|   |\n+ +-+\n     \n+-+-+\n", (0, 1), [(1, 1)], 1),
    "mazelib": (MAZELIB, (0, 1), [(6, 3)], 12),
    "mazelib, solved": ("#######\nS+#+++#\n#+#+#+#\n#+++#+E\n#######", (0, 1), [(6, 3)], 12),
    "mazelib, unmarked": (MAZELIB.replace("S", "#").replace("E", "#"), (1, 1), [(5, 3)], 10),
    "blocks with gaps": (GAPS, (0, 1), [(6, 3)], 12),
}
HABITS = {
    "as it is": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n \n")).encode(),
    "title": lambda text: f"# Labyrinthe d'été, o Sud + Est\n{text}\n12 moves".encode("cp1252"),
    "underlined title": lambda text: f"Maze 1\n------\n{text}".encode(),
    "indented": lambda text: ("Maze\n" + textwrap.indent(text, "   ")).encode(),
    "tabs": lambda text: textwrap.indent(text, "\t").encode(),
    "trimmed": lambda text: "\n".join(line.rstrip() for line in text.split("\n")).encode(),
    "padded": lambda text: text.replace("\n", "  \n").encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("text") / "maze.txt"


def read(file, content):
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load(file)


def test_the_text_form_is_the_one_of_the_source(file):
    maze = Maze(WALLS)
    assert f"{maze}\n" == OURS
    save(maze, file, solve(maze))
    assert file.read_bytes() == b"+-+-+-+\n|S|@ @|\n+ + + +\n|@ @|G|\n+-+-+-+\n"


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("sample", SAMPLES)
def test_each_form_gives_its_answer_however_it_was_saved(file, sample, habit):
    text, start, goals, moves = SAMPLES[sample]
    maze = read(file, HABITS[habit](text))
    assert (maze.start, list(maze.goals), solve(maze).moves) == (start, goals, moves)


@given(mazes(), st.booleans())
def test_any_maze_survives_a_round_trip(file, maze, solved):
    save(maze, file, solve(maze) if solved else None)
    assert load(file) == maze


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (OURS.replace("|S|   |", "|S|  "), "line 2: it is 3 characters long"),
        (OURS.replace("|S|   |", "|S|   | |"), "line 2: it is 9 characters long"),
        (OURS.replace("+ + + +", "+ + +"), "line 3: it is 5 characters long"),
        ("Title\n\n" + OURS.replace("G", "é"), "line 6: character 6 is 'é'"),
        (OURS.replace("|   |G|", "|  | G|"), r"line 4: character 4 is '\|'"),
        (OURS.replace("G", "S"), "line 4: a second start"),
        (OURS.replace("+ + + +\n", ""), "line 3: a line of posts"),
        (OURS.replace("|S|   |\n", ""), "line 2: a row of cells"),
        (OURS[:-8], "line 4: the maze stops here"),
        (OURS[8:], "line 1: the maze has no top wall"),
        (OURS + "\n" + OURS, "line 7: a second maze"),
        ("+-+-+\n" + OURS[8:], "line 1: it is 5 characters long"),
        (MOUSE.replace("o   o   o   o", "o   o-  o   o"), "line 3: the wall after post 2"),
        (MAZELIB.replace("# # # #", "# # #"), "line 3: it is 5 characters long"),
        (MAZELIB.replace("# # # #", "# #x# #"), "line 3: character 4 is 'x'"),
        ("###x###" + MAZELIB[7:], "line 1: character 4 is 'x'"),
        ("## ##\n#   #\n#####", "one opening"),
        ("###\n###", "all wall"),
        ("name,score\nAda,3\n", "line 1: 'name,score' is not part of a maze"),
        (" \n\n", "empty"),
        (bytes(range(256)), "not plain text"),
        (b"%PDF-1.4", "this is a PDF"),
        ("#####\n#S E#\n#####\n\n#####\n# # #\n#####\n", "line 5: a second maze"),
        ("#####\n#A  #\n#####\n", "line 2: A alone"),
        ("+" + "-+" * 6000 + "\n|\n+-+" * 5000, "line 1"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_faulty_file_gets_its_line_and_the_cause(file, content, cause):
    with pytest.raises(ValueError, match=f"maze.txt: .*{cause}"):
        read(file, content)


@st.composite
def damaged_samples(draw):
    text = SAMPLES[draw(st.sampled_from(sorted(SAMPLES)))][0]
    begin = draw(st.integers(0, len(text)))
    end = begin + draw(st.integers(0, 9))
    return text[:begin] + draw(st.text("+-| #oSG\n", max_size=4)) + text[end:]


@given(damaged_samples())
@example(OURS.replace("+ + + +", "+ +-+ +"))
@example(MAZELIB.replace("# # # #", "#   # #"))
def test_a_damaged_file_is_refused_with_a_cause_or_read_and_saved_whole(file, text):
    try:
        maze = read(file, text)
    except ValueError as error:
        # NumPy raises ValueError too, and that would be a crash.
        assert re.search(r"maze.txt: (line \d+: |the border has one opening)", str(error))
    else:
        save(maze, file)
        assert load(file) == maze


def test_text_past_the_limits_is_refused(file):
    with pytest.raises(ValueError, match="1,000,001 x 1 is too big"):
        read(file, "#" * 1_000_001)
    with file.open("wb") as sparse:
        sparse.truncate(256_000_001)
    with pytest.raises(ValueError, match="256 MB"):
        load(file)


def test_a_start_inside_a_block_is_refused(file):
    with pytest.raises(ValueError, match=r"start \(2, 1\) is inside a wall"):
        solve(read(file, MAZELIB), start=(2, 1))
