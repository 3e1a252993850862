"""Pictures made of dark and light squares, with a green start and a red goal."""

import random

import networkx as nx
import numpy as np
import pytest
from block_pictures import SCANS, TONES, drawn, scan, scan_verdict, squares_verdict
from maze_pictures import blocks_of
from PIL import Image, ImageDraw, ImageOps

from maze_generator import generate, load, solve


def any_maze(seed, border):
    """Its blocks, and two of its free squares."""
    chance = random.Random(seed)
    algorithm = chance.choice(["kruskal", "prim", "wilson"])
    solid = blocks_of(generate(chance.randint(5, 9), chance.randint(5, 9), algorithm, seed))
    solid = solid if border else solid[1:-1, 1:-1]
    return solid, chance.sample([(x, y) for y, x in np.argwhere(~solid).tolist()], 2)


def typed(*rows):
    ends = [(row.index(mark), y) for mark in "SG" for y, row in enumerate(rows) if mark in row]
    return np.array([[each == "#" for each in row] for row in rows]), ends


@pytest.fixture
def read(tmp_path):
    def read(image, cells=True, name="in.png"):
        image.save(tmp_path / name)
        return load(tmp_path / name, cells=cells)

    return read


def assert_is(maze, solid, ends):
    assert np.array_equal(maze.solid, solid)
    assert [maze.start, *maze.goals] == ends


@pytest.mark.parametrize("border", [False, True], ids=["no border", "border"])
@pytest.mark.parametrize("seed", range(12))
def test_any_tones_at_any_scale_with_marks_anywhere(read, seed, border):
    (solid, ends), side = any_maze(seed, border), [1, 2, 3, 7, 12, 15][seed // 2]
    image = drawn(solid, ends, side, TONES[seed % 4])
    assert_is(read(image), solid, ends)
    pixels = read(image, cells=False)
    assert np.array_equal(pixels.solid, solid.repeat(side, 0).repeat(side, 1))
    assert [(x // side, y // side) for x, y in (pixels.start, *pixels.goals)] == ends


@pytest.mark.parametrize("seed", range(8))
def test_obstacles_in_an_open_field(read, seed):
    solid = np.random.default_rng(seed).random((9, 12)) < 0.3
    free = [(x, y) for y, x in np.argwhere(~solid).tolist()]
    ends = random.Random(seed).sample(free, 2)
    moves = nx.shortest_path_length(nx.grid_2d_graph(12, 9).subgraph(free), ends[0]).get(ends[1])
    found = solve(read(drawn(solid, ends, 4, TONES[seed % 2])))
    assert (found and found.moves) == moves


@pytest.mark.parametrize("scale", [0.73, 1, 1.41])
@pytest.mark.parametrize("name", ["in.png", "in.jpg"])
def test_a_resized_or_compressed_copy_is_the_same_maze(read, scale, name):
    solid, ends = any_maze(1, border=False)
    assert_is(read(ImageOps.scale(drawn(solid, ends, 16), scale), name=name), solid, ends)


@pytest.mark.parametrize("step", [12, 24], ids=["every line", "every other line"])
def test_the_lines_of_a_grid_are_not_walls(read, step):
    solid, ends = any_maze(2, border=False)
    pixels = np.array(drawn(solid, ends, 12))
    pixels[::step] = pixels[:, ::step] = 0
    assert_is(read(Image.fromarray(pixels)), solid, ends)


def test_thin_walls_among_blocks_are_not_overlooked(read):
    image = drawn(*typed("S..#.", ".#...", ".#.#.", "...#G"), side=12)
    ImageDraw.Draw(image).line([(48, 24), (59, 24)], "black")
    with pytest.raises(ValueError, match=r"no maze was found|no wall was found all round"):
        read(image)


def test_a_corridor_of_single_pixels_in_a_mass_of_wall(read):
    solid, ends = typed("########", "#S#...##", "#.#.#G##", "#...#.##", "########", "########")
    assert_is(read(drawn(solid, ends, 1), cells=False), solid, ends)


@pytest.mark.parametrize("tones", TONES[:2])
def test_a_margin_is_no_way_round_a_border(read, tones):
    solid, ends = typed("#S#G###", "#.#...#", "#.###.#", "#...#.#", "#.#.#.#", "#.#...#", "#######")
    assert_is(read(ImageOps.expand(drawn(solid, ends, tones=tones), 20, tones[1])), solid, ends)


@pytest.mark.parametrize("tones", TONES[:2])
def test_where_either_tone_could_be_the_floor_only_a_dot_tells(read, tones):
    solid, ends = typed("..S##", "...##", "..###", "..G##")
    with pytest.raises(ValueError, match="either the dark squares or the light ones"):
        read(drawn(solid, ends, tones=tones))
    assert_is(read(drawn(solid, ends, tones=tones, dots=True)), solid, ends)


@pytest.mark.parametrize("tones", TONES[:2])
def test_the_tone_all_round_the_marks_is_the_floor(read, tones):
    solid, ends = typed("...##", ".S.##", "....#", "#...#", "#.G.#", "#...#")
    assert_is(read(drawn(solid, ends, tones=tones)), solid, ends)


def test_a_margin_that_would_be_a_short_cut_is_refused(read):
    image = drawn(*typed("S#G..", ".#.#.", ".#.#.", "....."), dots=True)
    assert solve(read(image)).moves == 8
    with pytest.raises(ValueError, match="a corridor or only a margin"):
        read(ImageOps.expand(image, 10, "white"))


@pytest.mark.parametrize("tones", TONES[:2])
def test_a_margin_in_the_colour_of_the_floor_is_not_taken_for_a_border(read, tones):
    solid, ends = typed("S....##", ".###.#.", ".#.#...", ".#.###.", ".#..G#.", ".#.###.", "....#..")
    maze = read(ImageOps.expand(drawn(solid, ends, tones=tones), 10, tones[1]))
    assert_is(maze, np.pad(solid, 1), [(1, 1), (5, 5)])


@pytest.mark.slow
def test_marks_that_hide_the_floor_are_mostly_read_and_never_misread(tmp_path):
    verdicts = [squares_verdict(seed, tmp_path) for seed in range(200)]
    assert "wrong" not in verdicts and verdicts.count("right") >= 160


@pytest.mark.parametrize("kind", ["a cropped side", "many openings", "light and open"])
@pytest.mark.parametrize("seed", range(3))
def test_dots_show_the_floor_of_a_scan_whose_border_is_not_whole(kind, seed, tmp_path):
    assert scan_verdict(scan(seed, kind, dots=True), tmp_path, cells=False) == "right"


@pytest.mark.slow
@pytest.mark.parametrize("kind", SCANS)
def test_a_scan_of_blocks_is_never_read_along_its_walls(kind, tmp_path):
    for seed in range(8):
        picture = scan(seed, kind, dots=seed % 4 == 0)
        assert scan_verdict(picture, tmp_path, cells=seed % 3 == 0) != "wrong", seed
