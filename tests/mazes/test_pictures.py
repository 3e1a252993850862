import re
import struct
import zlib
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from maze_pictures import blocks_of
from maze_truth import graph, mazes
from PIL import Image, ImageDraw, ImageOps

from maze_generator import Maze, generate, load, save, solve

# Even sides and a thick wall, so no lattice. From (1, 0) to (4, 5) takes 8 steps.
PIXELS = ["# ####", "#    #", "# ## #", "# ## #", "#### #", "#### #"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pictures")


def walls_of(lines):
    return np.array([[each == "#" for each in line] for line in lines])


def picture(lines=PIXELS):
    return Image.fromarray(~walls_of(lines)).convert("L")


def ruled(blocks, wall, corridor):
    """As pixels: lines of blocks are `wall` and `corridor` thick by turns."""
    for axis, count in enumerate(blocks.shape):
        blocks = np.repeat(blocks, np.resize([wall, corridor], count), axis)
    return blocks


def read(folder, image):
    image.save(folder / "in.png")
    return load(folder / "in.png")


@settings(max_examples=60)
@given(mazes(), st.booleans())
def test_any_maze_survives_a_round_trip(folder, maze, solved):
    save(maze, folder / "m.png", solve(maze) if solved else None)
    assert load(folder / "m.png") == maze


@pytest.mark.parametrize("length", [1, *(1200 // pitch for pitch in range(1, 33))])
def test_a_round_trip_holds_at_every_size_of_cell(folder, length):
    for maze in generate(length, 3, seed=1, braid=0.5), generate(1, length):
        save(maze, folder / "m.png", solve(maze))
        assert load(folder / "m.png") == maze


@settings(max_examples=60)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=7)), st.data())
def test_any_maze_of_blocks_survives_text_and_png(folder, solid, data):
    assume(solid.any() and not solid.all())
    maze = Maze._from_blocks(solid)
    free = st.sampled_from([(col, row) for row, col in np.argwhere(~solid).tolist()])
    maze.start, maze.goals = data.draw(free), data.draw(st.lists(free, min_size=1, max_size=3))
    for name in ("b.txt", "b.png"):
        save(maze, folder / name, solve(maze))
        again = load(folder / name)
        assert again == maze and np.array_equal(again.solid, solid)


def test_a_wall_painted_into_our_picture_counts(folder):
    save(generate(3, 1), folder / "m.png")
    image = Image.open(folder / "m.png").convert("RGB")
    ImageDraw.Draw(image).rectangle((62, 32, 70, 66), "black")
    assert read(folder, image).walls.tolist() == [[15, 13, 7]]


def test_our_picture_enlarged_or_cropped_is_the_same_maze(folder):
    maze = generate(6, 4, seed=1)
    save(maze, folder / "m.png")
    image = Image.open(folder / "m.png")
    assert read(folder, ImageOps.scale(image, 2, Image.Resampling.NEAREST)) == maze
    assert read(folder, ImageOps.crop(image, 9)) == maze


def transparent_floor():
    image = Image.new("RGBA", (6, 6), "black")
    image.putalpha(ImageOps.invert(picture()))
    return image


@pytest.mark.parametrize(
    "image",
    [
        *(picture().convert(mode) for mode in ("1", "L", "P", "RGB", "LA")),
        transparent_floor(),
        Image.fromarray(np.asarray(picture()).astype(np.uint16) * 200 + 5000),
        ImageOps.colorize(picture(), "navy", "ivory"),
    ],
)
def test_a_black_and_white_picture_is_solved_in_pixel_steps(folder, image):
    found = solve(read(folder, image))
    assert (found.path[0], found.path[-1], found.moves) == ((1, 0), (4, 5), 8)


@pytest.mark.parametrize("opened", [True, False])
@pytest.mark.parametrize(("wall", "corridor"), [(1, 1), (3, 1), (6, 3), (10, 10), (1, 9)])
@pytest.mark.parametrize(("cols", "rows", "braid"), [(2, 3, 0), (4, 4, 0), (20, 4, 1), (8, 12, 1)])
def test_a_plain_picture_is_read_as_it_is_drawn(folder, cols, rows, braid, wall, corridor, opened):
    blocks = blocks_of(generate(cols, rows, "kruskal", seed=1, braid=braid))
    blocks[0, 1] = blocks[-1, -2] = not opened
    blocks = ruled(blocks, wall, corridor)
    maze = read(folder, Image.fromarray(~np.pad(blocks, 5)))
    assert np.array_equal(maze.solid, np.pad(blocks, 5, constant_values=True))
    assert maze.start[1] == (5 if opened else 5 + wall) and solve(maze)


@pytest.mark.parametrize(("wall", "corridor"), [(3, 1), (6, 3), (2, 14)])
@pytest.mark.parametrize(
    ("rows", "goals", "has_a_way"),
    [
        (["#####", "#   #", "### #", "#   #", "#####"], 1, True),
        (["# ###", "#   #", "### #", "    #", "### #"], 2, True),
        (["# #####", "#   # #", "### # #", "#     #", "#######", "#     #", "##### #"], 1, False),
    ],
    ids=["four cells", "three openings", "cut in two"],
)
def test_a_plain_picture_need_not_be_a_usual_maze(folder, rows, goals, has_a_way, wall, corridor):
    blocks = ruled(walls_of(rows), wall, corridor)
    maze = read(folder, Image.fromarray(~blocks))
    assert np.array_equal(maze.solid, blocks)
    assert (len(maze.goals), solve(maze) is not None) == (goals, has_a_way)


def test_two_gaps_in_a_cropped_side_are_not_two_exits(folder):
    cropped = ruled(walls_of(["# ###", "#   #", "# # #", "# # #"]), wall=1, corridor=9)
    with pytest.raises(ValueError, match="no maze was found"):
        read(folder, Image.fromarray(~cropped))


@pytest.mark.parametrize("margin", [0, 8])
def test_a_plain_negative_is_not_read_along_its_walls(folder, margin):
    blocks = blocks_of(generate(6, 5, seed=1))
    blocks[0, 1] = blocks[-1, -2] = False
    blocks = np.kron(blocks, np.ones((4, 4), bool))
    maze = read(folder, Image.fromarray(np.pad(blocks, margin)))
    assert np.array_equal(maze.solid, np.pad(blocks, margin, constant_values=True))


def test_two_loose_strokes_are_no_maze(folder):
    image = Image.new("L", (81, 71), "white")
    pen = ImageDraw.Draw(image)
    pen.line([(30, 30), (30, 40), (40, 40)])
    pen.line([(40, 30), (50, 30), (50, 40)])
    image.save(folder / "in.png")
    with pytest.raises(ValueError, match="no maze was found"):
        load(folder / "in.png", cells=True)


def test_openings_may_be_in_the_sides(folder):
    found = solve(read(folder, picture().transpose(Image.Transpose.TRANSPOSE)))
    assert (found.path[0], found.path[-1], found.moves) == ((0, 1), (5, 4), 8)


def test_a_white_margin_is_no_way_round_the_maze(folder):
    sealed = picture(["# ###", "#####", "### #"])
    maze = read(folder, ImageOps.expand(sealed, 2, "white"))
    assert (maze.start, maze.goals, solve(maze)) == ((3, 2), ((5, 4),), None)


@pytest.mark.parametrize("colour", ["white", "black", "grey"])
def test_a_blank_picture_is_refused(folder, colour):
    with pytest.raises(ValueError, match="all of one shade"):
        read(folder, Image.new("RGB", (9, 9), colour))


def test_a_picture_cut_short_is_refused(folder):
    save(generate(20, 20), folder / "m.png")
    whole = (folder / "m.png").read_bytes()
    for length in (4, 20, 60, len(whole) // 2):
        (folder / "m.png").write_bytes(whole[:length])
        with pytest.raises(ValueError, match="damaged"):
            load(folder / "m.png")


@pytest.mark.parametrize("side", [11_000, 60_000])
@pytest.mark.parametrize("ours", [False, True])
def test_a_huge_picture_is_refused_from_its_header(folder, ours, side):
    if ours:
        save(generate(2, 2), folder / "m.png")
    else:
        picture().save(folder / "m.png")
    data = bytearray((folder / "m.png").read_bytes())
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    (folder / "m.png").write_bytes(data)
    with pytest.raises(ValueError, match="too big: the limit is 120,000,000 pixels"):
        load(folder / "m.png")


def test_an_svg_draws_each_wall_and_the_path(folder):
    maze = generate(7, 5, seed=3, braid=0.5)
    found = solve(maze)
    save(maze, folder / "m.SVG", found)
    drawing = ElementTree.parse(folder / "m.SVG")
    doors = nx.grid_2d_graph(range(-1, 8), range(-1, 6))
    for stroke in re.findall(r"M(\d+) (\d+)L(\d+) (\d+)", drawing.find(".//{*}path").get("d")):
        x1, y1, x2, y2 = map(int, stroke)
        doors.remove_edges_from(((x, y1 - 1), (x, y1)) for x in range(x1, x2))
        doors.remove_edges_from(((x1 - 1, y), (x1, y)) for y in range(y1, y2))
    inside = doors.subgraph(nx.node_connected_component(doors, (0, 0)))
    assert nx.utils.edges_equal(inside.edges, graph(maze).edges)
    points = [point.split(",") for point in drawing.find(".//{*}polyline").get("points").split()]
    cells = [tuple(cell) for cell in (np.array(points, float) - 0.5).tolist()]
    assert cells == [cell for cell in found.path if cell in cells]
    assert np.abs(np.diff(cells, axis=0)).sum() == found.moves


def test_a_refused_save_leaves_the_old_file(folder):
    (folder / "old.pdf").write_bytes(b"old")
    with pytest.raises(ValueError, match="Too much for a PDF"):
        save(generate(1001, 1), folder / "old.pdf")
    with pytest.raises(ValueError, match="another one"):
        save(generate(2, 2), folder / "old.pdf", solve(generate(3, 3)))
    assert (folder / "old.pdf").read_bytes() == b"old"


@pytest.mark.parametrize(("cut", "cells"), [(0, False), (0, True), (30, False)])
def test_a_large_maze_of_single_pixels_with_many_islands_is_read_as_it_is(folder, cut, cells):
    blocks = blocks_of(generate(80, 60, "kruskal", seed=1, braid=1))[:, cut:]
    blocks[0, 41] = blocks[-1, 71] = False
    Image.fromarray(~blocks).save(folder / "in.png")
    maze = load(folder / "in.png", cells=cells)
    assert np.array_equal(maze.solid, blocks) and (maze.start, maze.goals) == (
        (41, 0),
        ((71, 120),),
    )
