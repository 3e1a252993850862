"""Grids of blocks as people type them, and as other lessons store them."""

import csv
import json

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from maze_pictures import blocks_of
from maze_truth import fewest_moves, mazes

from maze_generator import Maze, generate, load, save, solve
from maze_generator.mazes import GENERATORS, read

OPENINGS = ["1011111", "1000101", "1110101", "1000001", "1111101"]
MARKS = ["1111111", "1200101", "1110101", "1300001", "1111111"]


def letters(characters, between=""):
    """`characters` stand for 0, 1, 2 and 3."""
    spelling = str.maketrans("0123", characters)
    return lambda rows: "\n".join(between.join(row.translate(spelling)) for row in rows)


def numbers(rows):
    return [list(map(int, row)) for row in rows]


def each_row(form, change):
    return lambda rows: "\n".join(map(change, form(rows).split("\n")))


def numbered(separator, columns=None, rows=None):
    """`columns` and `rows` are the first number of each series, if there is one."""

    def form(grid):
        table = [list(row) for row in grid]
        if columns is not None:
            table.insert(0, range(columns, columns + len(grid[0])))
        if rows is not None:
            labels = [""] * (columns is not None) + list(range(rows, rows + len(grid)))
            table = [[label, *row] for label, row in zip(labels, table, strict=True)]
        return "\n".join(separator.join(map(str, row)) for row in table)

    return form


FORMS = {
    **{f"digits parted by {each!r}": letters("0123", each) for each in ["", " ", "  ", *",;\t"]},
    "digits, comma and space": letters("0123", ", "),
    "0 for a wall": letters("1023", " "),
    "8 for a wall, 1 for floor": letters("1823", " "),
    "5 for a wall": letters("0523"),
    "1 for a wall, 7 for floor": letters("7123", ","),
    "i and f among digits": letters("01if"),
    "I and F among spaced digits": letters("01IF", " "),
    "i and f among blocks": letters(" #if"),
    "numbered columns": numbered(",", columns=0),
    "numbered rows": numbered(";", rows=1),
    "pandas' to_csv": numbered(",", columns=0, rows=0),
    "printed table": numbered("  ", columns=1, rows=1),
    "1 and blanks": letters(" 123"),
    **{f"walls of {wall}": letters(f" {wall}SE") for wall in "█XxM%*@O="},
    **{f"spaced walls of {wall}": letters(f" {wall}SG", " ") for wall in "#█XM%*"},
    **{f"fields parted by {each!r}": letters(" #SE", each) for each in ",;\t"},
    "dots, départ and arrivée": letters(".#DA"),
    "from a to b": letters(".Xab"),
    "emoji": letters("⬜⬛SE"),
    "quoted fields": each_row(letters("0123", '";"'), '"{}"'.format),
    "an empty column on each side": each_row(letters("0123", ";"), ";{};".format),
    "numpy.savetxt": lambda rows: "\n".join(
        " ".join(f"{n:.18e}" for n in r) for r in numbers(rows)
    ),
    "printed array": lambda rows: str(np.array(numbers(rows))),
    "printed rows": lambda rows: "\n".join(map(str, numbers(rows))),
    "JSON": lambda rows: json.dumps(numbers(rows), indent=1),
    "JSON object": lambda rows: json.dumps({"name": "A", "grid": numbers(rows)}),
    "list of lists": lambda rows: f"laby = {numbers(rows)}  # 1 = mur",
    "tuple of tuples": lambda rows: f"laby = {tuple(map(tuple, numbers(rows)))}",
    "list of strings": lambda rows: "laby = " + repr(letters(" #DA")(rows).split("\n")),
    "list of letters": lambda rows: repr(list(map(list, letters(".XSE")(rows).split("\n")))),
    "long string": lambda rows: 'laby = """' + letters(" #SE")(rows) + '"""\nprint(laby)',
    "in a program": lambda rows: (
        f"import os\nPAS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\ngrille = np.array({numbers(rows)})\n"
        "os.remove(__file__)\n"
    ),
    "in Python 2": lambda rows: f"grille = {numbers(rows)}\nprint 'fini'",
    "numbered after": each_row(letters(" #SE"), "{}   <- ligne".format),
    "spaced, with labels": each_row(letters(" #SE", " "), "{} ligne".format),
    "digits with comments": each_row(letters("0123", " "), "{}  # ligne".format),
    "fields with labels": each_row(letters("0123", ";"), "{};ligne".format),
}
HABITS = {
    "as it is": str.encode,
    "Windows": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-16"),
    "a title": lambda text: f"# Labyrinthe n° 1, de A à B\n\n{text}\n\n# 12 pas".encode(),
}


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("grids") / "maze.txt"


def written(file, content):
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


def walls_of(rows):
    return [[digit == "1" for digit in row] for row in rows]


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_maze(file, form, habit):
    for rows, start, goal, moves in (OPENINGS, (1, 0), (5, 4), 8), (MARKS, (1, 1), (1, 3), 6):
        maze = load(written(file, HABITS[habit](FORMS[form](rows))))
        assert maze.solid.tolist() == walls_of(rows)
        assert (maze.start, maze.goals, solve(maze).moves) == (start, (goal,), moves)


@settings(max_examples=150)
@given(st.sampled_from(sorted(FORMS)), st.sampled_from(GENERATORS), st.data())
def test_any_maze_is_read_in_any_form(file, form, algorithm, data):
    cols, rows = data.draw(st.tuples(st.integers(2, 9), st.integers(2, 7)))
    grid = blocks_of(generate(cols, rows, algorithm, data.draw(st.integers(0, 999)))).astype(int)
    floor = st.sampled_from(list(map(tuple, np.argwhere(grid == 0).tolist())))
    start, goal = data.draw(st.lists(floor, min_size=2, max_size=2, unique=True))
    graph = nx.grid_2d_graph(*grid.shape).subgraph(map(tuple, np.argwhere(grid == 0).tolist()))
    grid[start], grid[goal] = 2, 3
    maze = load(written(file, FORMS[form](["".join(map(str, row)) for row in grid.tolist()])))
    assert np.array_equal(maze.solid, grid == 1)
    assert fewest_moves(maze) == nx.single_source_shortest_path_length(graph, start).get(goal)


@pytest.mark.parametrize(
    ("text", "rows", "moves"),
    [
        ("000\n110\n000\n011\n000", 5, 10),
        ("0 0 0 0\n0 1 1 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", 5, 7),
        ("3 4\n0 1 0 0\n0 1 0 1\n0 0 0 0", 3, 5),
        ("S....\n####.\n.....\n.####\n....E", 5, 16),
        ("S    \n#### \n     \n ####\n    E", 5, 16),
        ("S;;;;\n#;#;#;#;\n;;;;\n;#;#;#;#\n;;;;E", 5, 16),
    ],
)
def test_a_row_with_no_wall_is_still_a_row(file, text, rows, moves):
    maze = load(written(file, text))
    assert (maze.rows, solve(maze).moves) == (rows, moves)


def test_a_straight_corridor_is_not_taken_for_spaced_blocks(file):
    maze = load(written(file, "# #\n# #\n# #\n# #"))
    assert (maze.cols, maze.start, solve(maze).moves) == (3, (1, 0), 3)


@pytest.mark.parametrize("heading", ["# A", "# B", "#D", "# A B", "# A B  ", "# Bab", "# Dad\n# b"])
@pytest.mark.parametrize("grid", ["# #\n# #\n# #", "# ###\n#   #\n### #", "#S###\n#    \n#####"])
@pytest.mark.parametrize("layout", ["{0}\n{1}", "{1}\n{0}", "Maze 1\n{0}\n{1}\n{0}"])
def test_a_heading_made_of_the_letters_of_marks_is_no_row(file, heading, grid, layout):
    maze = load(written(file, layout.format(heading, grid)))
    assert maze.solid.tolist() == [[each == "#" for each in row] for row in grid.splitlines()]
    assert maze.start == (1, 0)


@pytest.mark.parametrize(
    ("text", "goal"),
    [("#D#\n# #\n# A", (2, 2)), ("#S#\n# A\n###", (2, 1)), ("S #\n# #\n# A", (2, 2))],
)
def test_a_row_that_looks_like_a_heading_keeps_its_mark(file, text, goal):
    assert load(written(file, text)).goals == (goal,)


def test_a_label_after_a_row_of_thin_walls_is_left_out(file):
    maze = load(written(file, "+ +-+-+ entrée\n| |   |  ici\n+ + + +\n|   | |\n+-+-+ + <- sortie"))
    assert (maze.start, maze.goals, solve(maze).moves) == ((0, 0), ((2, 1),), 5)


@pytest.mark.parametrize(
    ("text", "rows", "moves", "remark"),
    [
        ("0,1,2,3\n0,1,0,0\n0,1,0,1\n0,0,0,0", 3, 5, "Line 1 numbers the columns"),
        ("0,1,2,3\n0,0,1,0\n1,0,1,0\n0,0,0,0\n0,1,1,0\n", 4, 6, "Line 1 numbers the columns"),
        ("Laby\n1;2;3\n0;1;0\n0;0;0", 2, 3, "Line 2 numbers the columns"),
        ("0.0,1.0,2.0,3.0\n0.0,1.0,0.0,0.0\n0.0,0.0,0.0,0.0", 2, 4, "Line 1 numbers the columns"),
        ("0.0,0,1,0\n1.0,0,1,0\n2.0,0,0,0\n3.0,1,1,0", 4, 5, "The first column numbers the rows"),
        ("0123\n0100\n0000", 2, 4, "Line 1 numbers the columns"),
        ("0,1,2\n2,1,3\n0,0,0", 2, 4, "Line 1 numbers the columns"),
        ("0,0,1,0\n1,0,1,0\n2,0,0,0\n3,1,1,0", 4, 5, "The first column numbers the rows"),
        ("0,1,2\n3,1,0\n0,0,0", 3, 5, ""),
        ("i01\n101\n10f", 3, 4, ""),
        ("######\nS K  E\n# ## #\n#    #\n######", 5, 5, "The K at (2, 1) is taken as an object"),
    ],
)
def test_what_is_not_a_cell_is_set_aside_and_named(file, text, rows, moves, remark):
    reading = read(written(file, text), cells=False)
    assert (reading.maze.rows, solve(reading.maze).moves) == (rows, moves)
    assert [each[: len(remark)] for each in reading.remarks] == ([remark] if remark else [])


@pytest.mark.parametrize(
    ("text", "remarked"),
    [  # as version 0.1.0 saved them
        ("0,1,2,3\n1,1,0,1\n1,0,0,1\n", True),
        ("1,2,3\n0,1,1\n0,0,1\n", True),
        ("0,1,1\n1,0,1\n2,0,0\n3,1,1\n", True),
        ("1,0,1\n2,0,0\n3,1,0\n", True),
        ("1,1\n1,0\n0,0\n2,1\n3,1\n", False),
    ],
)
def test_a_saved_grid_opens_whole_even_if_it_counts_up(file, text, remarked):
    reading, grid = read(written(file, text), cells=False), np.loadtxt(file, delimiter=",")
    assert np.array_equal(reading.maze.solid, grid == 1) and solve(reading.maze).moves == 1
    assert ["counts up" in each for each in reading.remarks] == [True] * remarked
    save(reading.maze, file.with_suffix(".csv"))
    assert file.with_suffix(".csv").read_bytes() == text.encode()


@settings(max_examples=200)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=4)), st.data())
def test_any_small_grid_that_is_saved_opens_whole(file, solid, data):
    free = [(x, y) for y, x in np.argwhere(~solid).tolist()]
    assume(len(free) > 1)
    ends = data.draw(st.lists(st.sampled_from(free), min_size=2, max_size=3, unique=True))
    maze = Maze._from_blocks(solid)
    maze.start, maze.goals = ends[0], ends[1:]
    path = file.with_suffix(data.draw(st.sampled_from([".csv", ".json"])))
    save(maze, path)
    again = load(path)
    border = int(again.rows > maze.rows)  # one is added where the free edge would pass for wall
    assert np.array_equal(again.solid, np.pad(solid, border, constant_values=True))
    moved = [(x + border, y + border) for x, y in ends]
    assert (again.start, set(again.goals)) == (moved[0], set(moved[1:]))


@pytest.mark.parametrize("layout", ["{}\n\nDrawn for lesson 2.\nGOOD LUCK", "Map 1\n{}"])
def test_a_moving_ai_map_may_have_a_title_and_notes(file, layout):
    maze = load(written(file, layout.format("type octile\nheight 2\nwidth 3\nmap\n.TG\n...")))
    assert maze.solid.astype(int).tolist() == [[0, 1, 0], [0, 0, 0]]
    assert maze.goals == ((2, 1),)


def test_in_a_moving_ai_map_g_and_s_are_ground_and_trees_and_water_block(file):
    maze = load(written(file, "type octile\nheight 3\nwidth 4\nmap\n.TG.\nSW.O\n....\n"))
    assert maze.solid.astype(int).tolist() == [[0, 1, 0, 0], [0, 1, 0, 1], [0, 0, 0, 0]]
    assert (maze.start, maze.goals) == ((0, 0), ((3, 2),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("11111\n10701\n11111", "line 2: character 3 is '7', where 0, 1, 2 or 3"),
        ("1,1,1,1\n1,0,0\n1,1,1,1", "line 2: it is 3 characters long"),
        ("1;1;1;1;1\n1;0;;0;1\n1;1;1;1;1", "line 2: character 3 is ' '"),
        ("1;1;1;1;1\n1;0;0;0;1\n1;1;1;1;10", "line 3"),
        ("-> 1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1", "line 1"),
        ("entrée # ###\n#   #\n### #", "line 1"),
        ("S\n####.\n.....\n.####\n....E", "line 1"),
        ("m = [\n[1] * 4,\n[1, 2, 3, 1],\n[1] * 4]", "line 2: this row is computed"),
        ("m = [[9, 3, 11],\n[12, 6, 14]]", "line 1: .* is not part of a maze"),
        (f"a = {numbers(MARKS)}\nb = {numbers(OPENINGS)}", "line 2: a second maze"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "2 rows, where its header says 3"),
        ("type octile\nheight 1\nwidth 2\nmap\n.x", "line 5: character 2 is 'x'"),
        ("nom;note;rang\nAda;1;0\nBob;0;1", "line 1: .* is not part of a maze"),
        ("Courses :\n- pain\n- lait\n- riz", "line 1: .* is not part of a maze"),
        ("0,1,2\n0,1,0\n0,0,0", "line 1: 0, 1, 2 could be row or column numbers"),
        ("8 1 1 8\n1 1 8 1\n8 1 1 1", "line 1: neither 1 nor 8 makes a border"),
        ("#######\nS  O  E\n# #O# #\n#######", "line 2: character 4 is 'O'"),
        ("###O###\nS     E\n#######", "line 1: character 4 is 'O'"),
        ("#######\n#  O  #\n#######", "line 2: character 4 is 'O'"),
        ("type octile\nheight 1\nwidth 2\nmap\n..\nT.\nA note", "2 rows, where its header says 1"),
        ("[" * 100_000, "line 1"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_doubtful_grid_is_refused_with_its_line(file, text, cause):
    with pytest.raises(ValueError, match=f"maze.txt: .*{cause}"):
        load(written(file, text))


@pytest.mark.parametrize(
    ("text", "account"),
    [
        (letters("1023")(MARKS), "7 x 5 blocks; the walls are 0, since the border is made of 0;"),
        (letters(" XDA")(MARKS), "the walls are X; start: its mark; goal: its mark."),
        (letters("0123")(OPENINGS), "start: an opening in the border"),
        ("+-+-+\n|S  |\n+-+-+", "2 x 1 cells; the walls are - and |; start: its mark;"),
        ("+-+-+\n|S  |\n+-+-+", "goal: bottom right, since none is marked."),
    ],
)
def test_a_reading_says_how_the_file_was_understood(file, text, account):
    assert account in read(written(file, text), cells=False).account()[0]


@pytest.mark.parametrize("suffix", [".csv", ".json"])
def test_a_new_maze_is_saved_as_nothing_but_0_and_1(file, suffix):
    maze, path = generate(6, 4, seed=2), file.with_suffix(suffix)
    save(maze, path, solve(maze))
    with path.open(encoding="ascii", newline="") as saved:
        grid = json.load(saved) if suffix == ".json" else numbers(csv.reader(saved))
    assert grid == blocks_of(maze).astype(int).tolist()


@settings(max_examples=60)
@given(mazes(), st.sampled_from([".csv", ".json"]))
def test_a_grid_keeps_the_walls_and_the_ends_of_any_maze(file, maze, suffix):
    path = file.with_suffix(suffix)
    try:
        save(maze, path)
    except ValueError as error:
        assert maze.start in maze.goals and "starts on a goal" in str(error)
        return
    again, moves = load(path), fewest_moves(maze)
    assert np.array_equal(again.solid, blocks_of(maze))
    assert fewest_moves(again) == (moves and 2 * moves)
    save(again, path)
    assert load(path) == again
