"""Shaped mazes on paper, in files and in a sketch."""

import json
import re
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pypdfium2
import pytest
from headless import play
from hypothesis import given, settings
from PIL import Image, ImageDraw, PngImagePlugin
from scipy import ndimage
from shape_truth import doors, lattice, shaped_mazes

from maze_generator import generate, load, save, solve

WALL, PATH, START, GOAL = (33, 37, 48), (255, 176, 46), (47, 186, 116), (243, 96, 92)
CASES = [("hex", None), ("triangle", None), ("circle", None), ("square", "U"), ("circle", "U")]

# Written by hand: the wheel's hub opens on its second cell, and that on the two next to it.
WHEEL = """{"format": "maze_generator", "version": 1, "shape": "circle", "size": [4, 4],
"start": [0, 1], "goals": [[0, 0]], "walls": [[61], [59, 35, 47, 63, null, 63]]}"""


def picture_of(path):
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path)[1].render(2).to_pil()
    if path.suffix == ".png":
        return Image.open(path)
    svg = ElementTree.parse(path).getroot()
    left, top, width, height = map(float, svg.get("viewBox").split())
    image = Image.new("RGB", (int(40 * width), int(40 * height)), "white")
    pen = ImageDraw.Draw(image)

    def points(text):
        numbers = np.array(re.findall(r"-?[\d.]+", text), float).reshape(-1, 2)
        return (40 * (numbers - (left, top))).ravel().tolist()

    for each in svg.iter():
        for stroke in each.get("d", "").split("M")[1:] if each.get("class") != "floor" else ():
            pen.line(points(stroke), WALL, 5)
        pen.line(points(each.get("points", "")), PATH, 12)
        if each.get("class") == "start":
            pen.circle(points(f"{each.get('cx')} {each.get('cy')}"), 12, START)
        if each.get("class") == "goal":
            x, y = points(f"{each.get('x')} {each.get('y')}")
            pen.rectangle((x, y, x + 24, y + 24), GOAL)
    return image


def assert_shows(image, maze, cells, has_doors):
    """Each side has a wall, the path or nothing, as it should. The two marks give the scale."""
    pixels = np.asarray(image.convert("RGB")).astype(int)
    wall, path, start, goal = (abs(pixels - x).max(axis=2) < 40 for x in (WALL, PATH, START, GOAL))
    marks = np.array([np.argwhere(mark).mean(axis=0)[::-1] for mark in (start, goal)])
    ends = np.array([cells.nodes[end]["centre"] for end in (maze.start, maze.goals[0])])
    scale = np.linalg.norm(marks[1] - marks[0]) / np.linalg.norm(ends[1] - ends[0])
    graph = doors(maze)
    way = nx.Graph(pairwise(nx.shortest_path(graph, maze.start, maze.goals[0])))
    wall, path = (ndimage.binary_dilation(each) for each in (wall, path))
    for a, b, middle in cells.subgraph(graph).edges(data="middle"):
        x, y = (marks[0] + scale * (middle - ends[0])).round().astype(int)
        assert (wall[y, x], path[y, x]) == (not graph.has_edge(a, b), way.has_edge(a, b))
    rooms, _ = ndimage.label(~wall)
    assert (rooms[0, 0] == rooms[start][0]) == has_doors


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
@pytest.mark.parametrize(("shape", "mask"), CASES)
def test_a_picture_has_the_walls_a_door_and_the_solution(tmp_path, shape, mask, suffix):
    maze, path = generate(15, 14, "kruskal", 1, shape=shape, mask=mask), tmp_path / f"m{suffix}"
    save(maze, path, solve(maze))
    assert_shows(picture_of(path), maze, lattice(shape, 15, 14), has_doors=True)


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
def test_a_letters_hole_is_paler_than_its_cells(tmp_path, suffix):
    maze, path = generate(20, 20, seed=1, mask="O"), tmp_path / f"m{suffix}"
    save(maze, path)
    pixels = np.asarray(picture_of(path).convert("RGB"))
    tinted = (pixels == (226, 234, 248)).all(axis=2)
    y, x = np.argwhere(tinted).mean(axis=0).astype(int)
    assert tinted.mean() > 0.1 and pixels[y, x].tolist() == [255, 255, 255]


def test_one_call_draws_any_maze_in_the_window_whatever_its_modes(py5, tmp_path):
    cases = [*CASES, ("square", None)]
    (tmp_path / "s.py").write_text(
        f"""from maze_generator import generate, solve
size(1800, 1200)
colorMode(HSB, 1); rectMode(CENTER); noStroke(); noFill()
for n, (form, mask) in enumerate({cases}):
    maze = generate(15, 14, "kruskal", 1, shape=form, mask=mask)
    maze.draw(n % 3 * 600 + 20, n // 3 * 600 + 20, 560, 560, path=solve(maze).path)
""",
        "utf-8",
    )
    py5("s.py", "--save", "s.png")
    for n, (shape, mask) in enumerate(cases):
        left, top = n % 3 * 600, n // 3 * 600
        image = Image.open(tmp_path / "s.png").crop((left, top, left + 600, top + 600))
        maze = generate(15, 14, "kruskal", 1, shape=shape, mask=mask)
        assert_shows(image, maze, lattice(shape, 15, 14), has_doors=False)


def test_a_sketch_with_the_names_of_p5_gets_the_same_colours(py5, tmp_path):
    (tmp_path / "s.py").write_text(
        """from p5 import *
from maze_generator import generate, solve
def setup(): size(600, 600)
def draw():
    maze = generate(9, 8, seed=1, shape="hex")
    maze.draw(path=solve(maze).path)
run()
""",
        "utf-8",
    )
    py5("s.py", "--frames", 1, "--save", "s.png")
    maze = generate(9, 8, seed=1, shape="hex")
    assert_shows(Image.open(tmp_path / "s.png"), maze, lattice("hex", 9, 8), has_doors=False)


def drawn(tmp_path, code):
    head = "from maze_generator import *\nsize(400, 300)\n"
    (tmp_path / "s.py").write_text(head + code, "utf-8")
    return play(tmp_path / "s.py")


@pytest.mark.parametrize(("shape", "mask"), CASES)
def test_a_drawn_maze_fits_its_box_and_finds_its_cells(tmp_path, shape, mask):
    code = f"maze = generate(15, 14, shape={shape!r}, mask={mask!r})\n"
    sketch = drawn(tmp_path, code + "view = maze.draw(50, 20, 300, 200)")
    view, cells = sketch["view"], list(sketch["maze"].graph())
    assert [view.cell_at(*view.centre(cell)) for cell in cells] == cells
    corners = np.concatenate([view.outline(cell) for cell in cells])
    assert (corners > (49, 19)).all() and (corners < (351, 221)).all()
    assert np.ptp(corners, axis=0)[1] > 180 and view.cell_at(40, 10) is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("draw(path=solve(maze))", r"as in path=solve\(maze\).path"),
        ("draw(path=[(9, 9)])", "outside the maze"),
        ("draw(fills={(-1, 0): 0})", "outside the maze"),
        ("draw(colours={'walls': 0})", "Did you mean 'wall'"),
    ],
)
def test_a_bad_call_to_draw_names_its_cause(tmp_path, call, cause):
    with pytest.raises(ValueError, match=cause):
        drawn(tmp_path, f"maze = generate(3, 3)\nmaze.{call}")


def test_draw_says_that_it_needs_a_sketch():
    with pytest.raises(RuntimeError, match="works in a sketch"):
        generate(3, 3).draw()


@pytest.mark.parametrize("suffix", [".json", ".png"])
@settings(max_examples=20)
@given(maze=shaped_mazes().filter(lambda maze: "+" not in str(maze)))
def test_a_saved_maze_loads_without_loss(tmp_path_factory, suffix, maze):
    path = tmp_path_factory.mktemp("saved") / f"m{suffix}"
    save(maze, path, solve(maze))
    again = load(path)
    for name in ("shape", "start", "goals", "algorithm", "seed", "braid", "level"):
        assert getattr(again, name) == getattr(maze, name)
    assert again.graph() == maze.graph() and again == maze


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_of_the_file_keeps_its_meaning(tmp_path, encoding):
    text = json.dumps(json.loads(WHEEL), indent=2, sort_keys=True)
    (tmp_path / "m.json").write_text(text, encoding, newline="\r\n")
    maze = load(tmp_path / "m.json")
    assert maze.graph() == {
        (0, 0): [(1, 1)],
        (0, 1): [(1, 1)],
        (1, 1): [(2, 1), (0, 0), (0, 1)],
        (2, 1): [(1, 1)],
        (3, 1): [],
        (5, 1): [],
    }
    assert solve(maze).path == [(0, 1), (1, 1), (0, 0)]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "version 2 of the format"),
        ("]]}", "", "cut short"),
        ('"circle"', '["circle"]', '"shape" is missing or wrong'),
        ("[4, 4]", "[4000, 4000]", "too big"),
        ("[4, 4]", "[6, 6]", '"walls" is missing or wrong'),
        ("[61]", "[64]", '"walls" is missing or wrong'),
        ("[61]", "[63]", "on one side only"),
        ("[0, 1]", "[4, 1]", "no cell there"),
        ("[[0, 0]]", "[]", "at least one goal"),
        ('"size"', '"seed": "x", "size"', '"seed" is missing or wrong'),
    ],
)
def test_a_damaged_file_names_its_fault(tmp_path, old, new, cause):
    (tmp_path / "m.json").write_text(WHEEL.replace(old, new), "ascii")
    with pytest.raises(ValueError, match=f"m.json: .*{cause}"):
        load(tmp_path / "m.json")


def test_a_png_that_was_drawn_on_is_not_taken_for_the_maze_that_it_was(maze, tmp_path):
    maze("generate", 6, 6, "--shape", "hex", "--seed", 1, "-o", "m.png")
    assert "as they were saved" in maze("solve", "m.png", "--json").stderr
    image, chunks = Image.open(tmp_path / "m.png"), PngImagePlugin.PngInfo()
    for name, text in image.text.items():
        chunks.add_text(name, text)
    ImageDraw.Draw(image).line((0, 150, image.width, 150), WALL, 6)
    image.save(tmp_path / "m.png", pnginfo=chunks)
    assert "as they were saved" not in maze("solve", "m.png", "--json").stderr


def test_maze_solve_takes_a_saved_shape(maze, tmp_path):
    (tmp_path / "m.json").write_text(WHEEL, "ascii")
    assert maze("solve", "m.json").stdout == "0,1 1,1 0,0\n"
    assert json.loads(maze("solve", "m.json", "--goal", "2,1", "--json").stdout)["moves"] == 2
    assert maze("solve", "m.json", "--goal", "3,1").returncode == 1
    for name in ("s.png", "s.svg", "s.pdf"):
        assert maze("solve", "m.json", "-o", name).returncode == 0
    assert load(tmp_path / "s.png") == load(tmp_path / "m.json")


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".html"])
def test_a_format_that_holds_no_shape_says_so(maze, tmp_path, suffix):
    cause = f"A {suffix} file can hold only a whole rectangle of squares"
    with pytest.raises(ValueError, match=cause):
        save(generate(20, 20, mask="U"), tmp_path / f"out{suffix}")
    (tmp_path / "m.json").write_text(WHEEL, "ascii")
    for words in ("solve m.json", "generate 5 5 --shape hex"):
        assert cause in maze(*words.split(), "-o", f"out{suffix}").stderr
    assert not list(tmp_path.glob("*out*"))


def test_the_terminal_says_how_to_see_a_shape(maze):
    done = maze("generate", 5, 5, "--shape", "hex")
    assert done.returncode == 2 and "Without -o" in done.stderr and ".pdf" in done.stderr


def test_a_title_stays_text_and_a_titled_png_still_loads(maze, tmp_path):
    title = '<script>"A" & é</script>'
    for name in ("m.svg", "m.png"):
        maze("generate", 7, 5, "--seed", 1, "--title", title, "-o", name)
    svg = ElementTree.parse(tmp_path / "m.svg")
    assert [svg.findtext("{*}title"), svg.findtext("{*}text")] == [title, title]
    assert load(tmp_path / "m.png") == generate(7, 5, seed=1)
