"""Pictures that the first way of reading refuses or would misread, each drawn small here."""

import random

import maze_pictures as pictures
import numpy as np
import pytest
from block_pictures import SCANS, drawn, scan, scan_verdict
from maze_pictures import blocks_of, draw, verdict
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from maze_generator import Maze, generate, load, save, solve

MAZE = generate(9, 7, seed=4)
MAZE.start, MAZE.goals = (0, 1), (8, 5)


def wide():
    """Cell (col, row) has its middle at (77 + 30 * col, 77 + 30 * row)."""
    return draw(MAZE, wall=4, corridor=26, margin=60)


def sealed():
    picture = wide()
    ImageDraw.Draw(picture.image).rectangle((60, 60, 333, 273), None, "black", 4)
    picture.image = picture.image.point(lambda tone: 110 + tone / 2)
    pictures.grain(picture, random.Random(1))
    return picture


def fade(picture, box, tone):
    picture.image.paste(picture.image.crop(box).point(lambda each: max(each, tone)), box[:2])


def faint_inner_walls(picture):
    fade(picture, (70, 70, 320, 150), 170)


def a_border_that_fades(picture):
    fade(picture, (140, 55, 175, 66), 170)


def a_blot_of_shadow_on_the_border(picture):
    ImageDraw.Draw(picture.image).rectangle((0, 0, 394, 61), "black")
    ImageDraw.Draw(picture.image).rectangle((0, 0, 30, 334), "black")


@pytest.mark.parametrize(
    "change",
    [faint_inner_walls, a_border_that_fades, a_blot_of_shadow_on_the_border],
    ids=lambda change: change.__name__,
)
def test_the_path_is_found_in_spite_of(change, tmp_path):
    picture = wide()
    change(picture)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_a_large_picture_is_looked_at_smaller_but_solved_in_its_own_pixels(tmp_path):
    picture = wide()
    a_border_that_fades(picture)
    picture.warp(lambda image, how, _: image.resize((1501, 1273), how))
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_no_path_crosses_a_faint_line_though_it_is_the_only_way(tmp_path):
    image = wide().image
    ImageDraw.Draw(image).line([(197, 62), (197, 270)], "#aaaaaa", 2)
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="too faint"):
        load(tmp_path / "in.png")


def test_half_a_maze_is_not_taken_for_the_whole(tmp_path):
    """The path splits the walls in two, and the light has bleached one half."""
    for seed in range(4):
        maze = generate(14, 14, "kruskal", seed=seed)
        maze.start, maze.goals = (7, 0), (7, 13)
        picture = draw(maze)
        ImageDraw.floodfill(picture.image, (264, 100), (172, 172, 172))
        assert verdict(picture, picture.save(tmp_path), cells=False) != "wrong", seed


def test_breaks_are_not_the_ends_where_the_dots_are_beyond_a_lost_border(tmp_path):
    image = wide().image.crop((0, 0, 394, 268))
    for x, colour in (107, "blue"), (257, "red"):
        image = ImageOps.pad(image, (394, 310), color="white", centering=(0, 0))
        ImageDraw.Draw(image).circle((x, 282), 10, colour)
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="not both in what was taken"):
        load(tmp_path / "in.png")


def test_a_ring_round_a_maze_with_no_way_through_is_no_path(tmp_path):
    picture = pictures.spoilt_picture(1009)
    assert verdict(picture, picture.save(tmp_path), cells=False) != "wrong"


@pytest.mark.parametrize("cells", [True, False], ids=["cells", "pixels"])
@pytest.mark.parametrize("signs", [("->", "->"), ("start", "finish")], ids=str)
def test_arrows_or_words_show_openings_that_were_inked_shut(signs, cells, tmp_path):
    picture, font = sealed(), ImageFont.load_default(18)
    pen = ImageDraw.Draw(picture.image)
    for sign, (x, y), anchor in zip(signs, [(46, 107), (346, 227)], ["rm", "lm"], strict=True):
        if sign == "->":
            x -= 30 * (anchor == "rm")
            pen.line([(x, y), (x + 30, y), (x + 22, y - 6), (x + 22, y + 6), (x + 30, y)], 0, 2)
        else:
            pen.text((x, y), sign, 0, font, anchor)
    assert verdict(picture, picture.save(tmp_path), cells) == "right"


def test_a_title_and_a_caption_point_at_nothing(tmp_path):
    picture = sealed()
    for y in 40, 292:
        ImageDraw.Draw(picture.image).text((200, y), "Maze 3", 0, ImageFont.load_default(18), "mm")
    with pytest.raises(ValueError, match="not both found"):
        load(picture.save(tmp_path))


def rings_with_three_gates(spokes):
    image = Image.new("L", (300, 300), "white")
    pen = ImageDraw.Draw(image)
    for radius, doors in (130, [90, 210, 330]), (108, [70]), (86, [250]), (64, [70]), (42, [250]):
        box, half = (150 - radius,) * 2 + (150 + radius,) * 2, 600 / radius
        for door, following in zip(doors, [*doors[1:], doors[0]], strict=True):
            pen.arc(box, door + half, following - half, "black", 3)
    for way in np.exp(1j * np.radians(spokes)):
        pen.line([(150 + r * way.real, 150 + r * way.imag) for r in (106, 129)], "black", 3)
    return image


def test_none_of_three_gates_is_picked(tmp_path):
    rings_with_three_gates(spokes=[30, 150, 270]).save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="3 openings"):
        load(tmp_path / "in.png")


def test_the_way_between_a_loose_arc_and_the_inner_rings_is_not_the_answer(tmp_path):
    rings_with_three_gates(spokes=[]).save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="only a part"):
        load(tmp_path / "in.png")


def test_a_faint_stretch_of_border_is_not_the_exit_of_a_maze_with_a_middle_room(tmp_path):
    image = rings_with_three_gates(spokes=[])
    for door, tone in (210, 0), (330, 170):
        ImageDraw.Draw(image).arc((20, 20, 280, 280), door - 6, door + 6, tone, 3)
    image.save(tmp_path / "in.png")
    path = solve(load(tmp_path / "in.png")).path
    assert np.allclose([path[0], path[-1]], [(150, 278), (150, 150)], atol=4)


def test_a_pale_pixel_in_a_fine_wall_is_no_door(tmp_path):
    picture = draw(MAZE, wall=1, corridor=6, margin=20)
    pixels = np.array(picture.image)
    pixels[44, 24:80] = np.maximum(pixels[44, 24:80], 170)
    picture.image = Image.fromarray(pixels)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_a_dot_in_two_parts_is_one_mark(tmp_path):
    picture = sealed()
    pen = ImageDraw.Draw(picture.image)
    pen.circle((77, 107), 9, "blue")
    pen.rectangle((305, 221, 328, 233), "red")
    pen.line([(317, 220), (317, 234)], picture.image.getpixel((5, 5)), 2)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_a_path_goes_round_an_obstacle_that_is_too_short_for_a_wall(tmp_path):
    image = draw(Maze(generate(4, 4, seed=1).walls, (0, 0), (3, 3)), 4, 90, dots=True).image
    image.save(tmp_path / "in.png")
    x, y = next(at for at in solve(load(tmp_path / "in.png")).path if at[1] == 180)
    ImageDraw.Draw(image).line([(x - 20, y), (x + 20, y)], "black", 4)
    image.save(tmp_path / "in.png")
    assert (0, 0, 0) not in map(image.getpixel, solve(load(tmp_path / "in.png")).path)


def test_two_goals_in_neighbouring_cells_stay_two(tmp_path):
    maze = Maze(MAZE.walls, (0, 0), [(4, 4), (5, 4)])
    save(maze, tmp_path / "ours.png")
    Image.open(tmp_path / "ours.png").convert("RGB").save(tmp_path / "in.jpg")
    assert load(tmp_path / "in.jpg") == maze


def test_one_of_two_mazes_is_not_picked(tmp_path):
    image = Image.new("RGB", (700, 334), "white")
    image.paste(wide().image)
    image.paste(draw(MAZE, wall=4, corridor=22).image, (380, 30))
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="several mazes"):
        load(tmp_path / "in.png")


def test_a_path_does_not_run_on_between_the_border_and_a_shadow(tmp_path):
    picture = draw(MAZE, wall=4, corridor=26, margin=130)
    shadow = [(0, 0), (400, 0), (400, 25), (60, 25), (60, 240), (131, 240), (131, 270), (0, 270)]
    ImageDraw.Draw(picture.image).polygon(shadow, "black")
    with pytest.raises(ValueError, match="far wider than the other opening"):
        load(picture.save(tmp_path))


def test_a_black_line_round_a_dot_does_not_wall_it_in(tmp_path):
    picture = draw(Maze(MAZE.walls, (2, 3), (6, 1)), 24, 24, dots=True)
    for (x, y), colour in ((5, 7), "green"), ((13, 3), "blue"):
        ImageDraw.Draw(picture.image).circle((52 + 24 * x, 52 + 24 * y), 13, colour, "black", 2)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_the_corners_are_not_the_ends_if_there_are_specks_of_colour(tmp_path):
    image = wide().image
    pen = ImageDraw.Draw(image)
    pen.rectangle((60, 60, 333, 273), None, "black", 4)
    pen.rectangle((136, 106, 137, 107), "red")
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="not both found"):
        load(tmp_path / "in.png")


def test_a_jpeg_of_single_pixels_is_not_smoothed_away(tmp_path):
    blocks = blocks_of(generate(20, 20, "backtracker", seed=1))
    blocks[19, 0] = blocks[21, -1] = False
    Image.fromarray(~blocks).convert("L").save(tmp_path / "in.jpg", quality=75)
    assert np.array_equal(load(tmp_path / "in.jpg").solid, blocks)


def test_narrow_streets_between_masses_of_wall(tmp_path):
    solid = np.ones((14, 17), bool)
    solid[3] = solid[9] = solid[:, 4] = solid[:, 11] = False
    drawn(solid, [(0, 3), (16, 9)], side=1).save(tmp_path / "in.png")
    assert solve(load(tmp_path / "in.png")).moves == 16 + 6


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
@pytest.mark.parametrize("scale", [0.3, 0.5, 1])
def test_a_copy_of_a_shaped_png_is_not_refused_for_want_of_a_grid(shape, scale, tmp_path):
    save(generate(8, 8, seed=1, shape=shape), tmp_path / "ours.png")
    ImageOps.scale(Image.open(tmp_path / "ours.png"), scale).save(tmp_path / "in.jpg")
    assert solve(load(tmp_path / "in.jpg"))


def test_dots_that_hide_the_floor_of_a_closed_maze_of_uneven_blocks(tmp_path):
    maze = Maze(generate(12, 12, seed=2).walls, (0, 0), (11, 11))
    picture = draw(maze, wall=11, corridor=12, margin=0)
    for middle, colour in (16.5, "blue"), (269.5, "green"):
        ImageDraw.Draw(picture.image).circle((middle, middle), 6, colour)
    pen = ImageDraw.Draw(picture.image)
    pen.rectangle((0, 0, 286, 286), None, "black", 11)
    pen.line([(118, 126), (118, 130)], "black", 3)
    found = solve(load(picture.save(tmp_path)))
    assert np.allclose([found.path[0], found.path[-1]], [(270, 270), (16, 16)], atol=2)
    assert (0, 0, 0) not in map(picture.image.getpixel, found.path)


def test_a_speck_does_not_turn_thin_walls_into_small_blocks(tmp_path):
    picture = pictures.spoilt_picture(7073)
    assert verdict(picture, picture.save(tmp_path), cells=True) != "wrong"


def test_an_opening_does_not_stand_in_for_a_green_dot_far_outside(tmp_path):
    picture = draw(MAZE, wall=4, corridor=26, margin=130)
    pen = ImageDraw.Draw(picture.image)
    pen.circle((20, 20), 8, "green")
    pen.circle((267, 237), 8, "red")
    maze = load(picture.save(tmp_path))
    assert (maze.start, maze.goals) == ((20, 20), ((267, 237),))
    assert (0, 0, 0) not in map(picture.image.getpixel, solve(maze).path)


def test_a_walled_corner_of_a_maze_with_no_border_is_not_the_maze(tmp_path):
    image = Image.new("RGB", (800, 800), "white")
    pen = ImageDraw.Draw(image)
    for y in range(20, 800, 30):
        for x in range(20 + y % 60, 700, 110):
            pen.line([(x, y), (x + 80, y)], "black", 4)
    corner = generate(5, 4, seed=1)
    corner.start, corner.goals = (0, 1), (4, 2)
    image.paste(draw(corner, wall=4, corridor=26, margin=20).image, (600, 630))
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="only a part"):
        load(tmp_path / "in.png")


def walks_on_paper(path, image):
    return all(np.mean(image.getpixel(at)) > 100 for at in path[20:-20])


@pytest.mark.parametrize("colours", [("green", "red"), ("blue", "red")], ids=str)
def test_two_dots_among_loose_strokes_need_no_border(colours, tmp_path):
    image = Image.new("RGB", (300, 240), "white")
    pen = ImageDraw.Draw(image)
    for stroke in [(80, 0), (70, 180)], [(140, 240), (160, 50)], [(220, 0), (230, 170)]:
        pen.line(stroke, "black", 7)
    for at, colour in zip([(30, 30), (270, 40)], colours, strict=True):
        pen.circle(at, 9, colour)
    image.save(tmp_path / "in.png")
    path = solve(load(tmp_path / "in.png")).path
    assert (path[0], path[-1]) == ((30, 30), (270, 40)) and walks_on_paper(path, image)


@pytest.mark.parametrize("seed", [1116, 1228, 1233, 1418, 1489])
def test_with_no_border_a_path_takes_neither_the_margin_nor_a_wall_in_the_shade(seed, tmp_path):
    picture = scan(seed, SCANS[seed // 2 % len(SCANS)], dots=seed % 2 == 0)
    assert scan_verdict(picture, tmp_path, cells=False) != "wrong"


def test_dots_that_no_corridor_joins_are_not_joined_along_the_walls(tmp_path):
    picture = pictures.spoilt_picture(1085)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "refused"


def test_a_dot_that_hides_a_wall_is_refused_at_a_second_look_too(tmp_path):
    picture = sealed()
    for at, colour in ((92, 122), "green"), ((302, 212), "red"):
        ImageDraw.Draw(picture.image).circle(at, 22, colour)
    with pytest.raises(ValueError, match="may hide a wall"):
        load(picture.save(tmp_path))


def test_a_figure_in_two_colours_is_not_both_ends(tmp_path):
    picture = sealed()
    ImageDraw.Draw(picture.image).circle((317, 229), 7, "black")
    ImageDraw.Draw(picture.image).circle((317, 219), 3, "red")
    with pytest.raises(ValueError, match="not both found"):
        load(picture.save(tmp_path))


def test_two_rings_in_a_closed_maze_are_its_ends(tmp_path):
    picture = sealed()
    for at in (77, 107), (317, 227):
        ImageDraw.Draw(picture.image).circle(at, 7, None, "#303030", 2)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_a_sheet_is_found_on_a_floor_whose_grain_is_longer_than_its_walls(tmp_path):
    picture = wide()
    noise = np.random.default_rng(1).integers(0, 200, (12, 250), dtype=np.uint8)
    floor = ImageOps.colorize(Image.fromarray(noise).resize((994, 934)), "#301800", "#c08040")
    floor.paste(picture.image, (300, 300))
    picture.image, picture.cells = floor, ImageOps.expand(picture.cells, 300)
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


def test_a_path_that_only_skirts_a_drawing_is_not_given(tmp_path):
    image = Image.new("L", (300, 300), "white")
    pen = ImageDraw.Draw(image)
    for radius, arcs in (130, [(10, 170), (190, 350)]), (108, [(100, 80)]), (86, [(280, 260)]):
        for arc in arcs:
            pen.arc((150 - radius,) * 2 + (150 + radius,) * 2, *arc, "black", 3)
    for y in 20, 64:
        pen.line([(150, y), (150, y + 24)], "black", 3)
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="only bends one way"):
        load(tmp_path / "in.png")


def test_walls_drawn_as_outlines_have_a_way_between_them(tmp_path):
    picture = draw(MAZE, wall=12, corridor=48)
    inner = picture.image.filter(ImageFilter.MaxFilter(5))
    picture.image.paste("white", mask=ImageOps.invert(inner.convert("L")))
    assert verdict(picture, picture.save(tmp_path), cells=False) != "wrong"


def test_a_border_that_is_lost_in_the_dark_is_no_opening(tmp_path):
    picture = wide()
    ImageDraw.Draw(picture.image).rectangle((330, 60, 333, 273), "black")
    y, x = np.indices(picture.image.size[::-1])
    light = np.clip(np.hypot(x - 340, y - 50) / 60 - 0.7, 0.03, 1)
    picture.image = Image.fromarray((np.asarray(picture.image) * light[..., None]).astype("uint8"))
    pictures.grain(picture, random.Random(1))
    assert verdict(picture, picture.save(tmp_path), cells=False) == "refused"
