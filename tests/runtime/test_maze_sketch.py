"""The course's maze: in the real window, and over many grids with no window."""

import networkx as nx
import pytest
from harness import SKETCHES, write
from headless import Sketch, refusal
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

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


@pytest.mark.parametrize(("w", "steps", "cells"), [(40, 1, 150), (7, 500, 87 * 58)])
def test_the_saved_picture_is_a_perfect_maze(py5, tmp_path, w, steps, cells):
    knobs = ["--set", f"w={w}", "--set", f"steps={steps}", "--set", "frameRate=1000"]
    assert py5(SKETCH, *knobs, "--save", "m.png").returncode == 0
    picture = Image.open(tmp_path / "m.png")
    graph = maze_in(picture, w)
    assert picture.size == (610, 410)
    assert len(graph) == cells
    assert nx.is_tree(graph)
    assert is_near(picture.getpixel((w // 2, w // 2)), BLUE_ON_VISITED)


def test_many_steps_a_frame_end_on_the_same_maze():
    def walls(steps):
        sketch = Sketch(SKETCH, {"w": 30, "steps": steps}, seed=7).draw_until_no_loop()
        return [cell.walls for cell in sketch["grid"]]

    assert walls(1) == walls(7) == walls(100_000)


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


def test_from_the_middle_cell_it_stops_only_with_nowhere_left_to_go(tmp_path):
    text = SKETCH.read_text(encoding="utf-8").replace("grid[0]", "grid[len(grid) // 2]")
    tabs = {name: (SKETCHES / name).read_text(encoding="utf-8") for name in ("Cell.py", "Pile.py")}
    path = write(tmp_path, {"middle.py": text, **tabs})
    for seed in range(30):
        sketch = Sketch(path, seed=seed, window=(200, 40)).draw_until_no_loop()
        assert all(cell.visited for cell in sketch["grid"])


def test_neighbours_come_top_right_bottom_left():
    grid = Sketch(SKETCH)["grid"]
    assert grid[16].checkVoisin() == [1, 17, 31, 15]
    assert grid[0].checkVoisin() == [1, 15]
    assert grid[149].checkVoisin() == [134, 148]


@pytest.mark.parametrize("w", [0, -5, 2.5, 411, 500])
def test_a_wrong_w_gets_one_sentence(w):
    assert refusal(SKETCH, {"w": w}) == f"w must be a whole number from 1 to 410, not {w}."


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


def test_a_listing_in_the_courses_manner_runs_as_printed(tmp_path, capsys):
    sketch = Sketch(write(tmp_path, {"maze_generator.py": IN_THE_COURSES_MANNER}))
    ((line, remark),) = sketch.draw_until_no_loop().remarks
    assert capsys.readouterr().out == "[15] 610 410\n"
    assert line == 7 and remark.startswith("this def has one space too many")
