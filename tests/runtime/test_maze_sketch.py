"""The course's maze: in the real window, and over many grids with no window."""

import re
import subprocess
import sys

import networkx as nx
import pytest
from harness import SKETCHES, eventually, write
from headless import Sketch
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image, ImageChops

SKETCH = SKETCHES / "maze_generator.py"
BLUE_ON_VISITED = (80, 19, 180)  # (0, 0, 255) over (255, 0, 255) over 51, both at 100/255


def maze_in(picture, w):
    """The cells of a picture, joined wherever no white line parts them."""
    cols, rows = picture.width // w, picture.height // w
    graph = nx.grid_2d_graph(cols, rows)
    for (i, j), (right, below) in list(graph.edges):
        x, y = (right * w, j * w + w // 2) if right > i else (i * w + w // 2, below * w)
        if picture.getpixel((x, y))[1] > 60:  # only a wall has any green to speak of
            graph.remove_edge((i, j), (right, below))
    return graph


def is_near(color, expected):
    return all(abs(a - b) <= 2 for a, b in zip(color, expected, strict=True))


@pytest.mark.parametrize(("w", "steps", "cells"), [(40, 1, 150), (7, 500, 87 * 58), (410, 1, 1)])
def test_the_saved_picture_is_a_perfect_maze(py5, tmp_path, w, steps, cells):
    knobs = ["--set", f"w={w}", "--set", f"steps={steps}", "--set", "frameRate=1000"]
    assert py5(SKETCH, *knobs, "--save", "m.png").returncode == 0
    picture = Image.open(tmp_path / "m.png")
    graph = maze_in(picture, w)
    assert picture.size == (610, 410)
    assert len(graph) == cells
    assert nx.is_tree(graph)
    assert is_near(picture.getpixel((w // 2, w // 2)), BLUE_ON_VISITED)


def test_real_keys_pause_step_save_and_restart_what_the_window_shows(window, tmp_path):
    def differs():
        return ImageChops.difference(shown.screenshot(), paused).getbbox()

    shown = window("maze_generator", "--seed", 3, "--set", "w=100")
    eventually(lambda: is_near(shown.screenshot().getpixel((50, 50)), BLUE_ON_VISITED), "the end")
    assert nx.is_tree(maze_in(shown.screenshot(), 100))
    shown.key("--delay", 0, "r", "space")
    eventually(lambda: maze_in(shown.screenshot(), 100).number_of_edges() < 20, "a new maze")
    shown.key("s")
    with Image.open(shown.expect("Saved").removeprefix("Saved ")) as picture:
        paused = picture.convert("RGB")
    eventually(lambda: not differs(), "the saved picture")
    shown.key("n", "n", "n")
    eventually(differs, "the steps")
    assert list(tmp_path.glob("maze-*.png"))


def test_keys_pause_step_save_and_restart():
    def passages():
        return sum(cell.walls.count(False) for cell in sketch["grid"]) // 2

    saved = []
    sketch = Sketch(SKETCH, {"w": 100}, save=saved.append).draw(2)
    sketch.key(" ")
    sketch.draw(10)
    assert passages() == 2
    sketch.key("n", "n", "n", "s")
    sketch.draw(10)
    assert passages() == 5
    assert re.fullmatch(r"maze-\d+-\d+\.png", *saved)
    sketch.key(" ")
    sketch.draw_until_no_loop()
    assert passages() == 6 * 4 - 1
    sketch.key("r")
    assert passages() == 0
    assert sketch.draw().host.is_looping() and passages() == 1


@given(st.integers(1, 9), st.integers(1, 9), st.integers(1, 50), st.integers())
@example(1, 1, 410, 0)
@example(1, 9, 1, 0)
@example(9, 1, 30, 0)
def test_any_grid_ends_as_a_perfect_maze_in_twice_its_cells(cols, rows, w, seed):
    sketch = Sketch(SKETCH, {"w": w}, seed, window=(cols * w + w // 2, rows * w))
    sketch.draw_until_no_loop()
    assert sketch.engine.frame_count == 2 * cols * rows
    sides = [(0, -1), (1, 0), (0, 1), (-1, 0)]
    ways = nx.DiGraph()
    for cell in sketch["grid"]:
        ways.add_node((cell.i, cell.j))
        for wall, (di, dj) in zip(cell.walls, sides, strict=True):
            if not wall:
                ways.add_edge((cell.i, cell.j), (cell.i + di, cell.j + dj))
    assert set(ways) == set(nx.grid_2d_graph(cols, rows))
    assert all(ways.has_edge(b, a) for a, b in ways.edges)
    assert nx.is_tree(ways.to_undirected())


def test_neighbours_come_top_right_bottom_left():
    grid = Sketch(SKETCH)["grid"]
    assert grid[16].checkVoisin() == [1, 17, 31, 15]
    assert grid[0].checkVoisin() == [1, 15]
    assert grid[149].checkVoisin() == [134, 148]


@pytest.mark.parametrize("w", [0, -5, 2.5, 411, 500])
def test_a_wrong_w_gets_one_sentence(w):
    with pytest.raises(SystemExit, match=f"^w must be a whole number from 1 to 410, not {w}.$"):
        Sketch(SKETCH, {"w": w})


@pytest.fixture(scope="module")
def Pile():
    return Sketch(SKETCH)["Pile"]


@given(st.lists(st.one_of(st.none(), st.integers())))
def test_the_pile_behaves_like_the_end_of_a_list(Pile, moves):
    pile, model = Pile(), []
    for move in moves:
        if move is not None:
            pile.empiler(move)
            model.append(move)
        elif model:
            assert pile.sommet() == pile.depiler() == model.pop()
        else:
            with pytest.raises(IndexError, match="la pile est vide"):
                pile.depiler()
        assert len(pile) == pile.taille() == len(model)
        assert pile.vide() == pile.est_vide() == (not model)
    assert repr(pile) == f"Pile({model} <- sommet)"


@pytest.mark.parametrize("sketch", sorted(SKETCHES.glob("[a-z]*.py")), ids=lambda path: path.stem)
def test_plain_python_says_which_command_runs_a_sketch(sketch):
    done = subprocess.run([sys.executable, sketch], capture_output=True, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == f'Run this sketch with:  py5 "{sketch}"\n'


IN_THE_COURSES_MANNER = """\
# coding=utf-8 (nécessaire dans Processing)
class Case:

    def __init__(self):
        self.vue=False

     def colonnes(self):
        return int(width/40)
p=[]
def setup():
    '''

    '''
    size(610,410)
    global current
    current=Case()
    frameRate(30)#vitesse
def draw():
    global current,next
    next=current.colonnes()
    p.append(next)
    print(p, width, height)
    noLoop()
"""


def test_a_listing_in_the_courses_manner_runs_as_printed(py5, tmp_path):
    done = py5(write(tmp_path, {"maze_generator.py": IN_THE_COURSES_MANNER}), "--frames", 9)
    assert (done.returncode, done.stdout) == (0, "[15] 610 410\n")
    assert "line 7: this def has one space too many" in done.stderr
