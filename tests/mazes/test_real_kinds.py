"""The kinds of picture that people really bring, each drawn small here."""

import random
import re

import maze_pictures as pictures
import numpy as np
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from maze_pictures import draw, verdict
from PIL import Image, ImageDraw, ImageFont, ImageOps

from maze_generator import Maze, generate, load, save, solve

MAZE = generate(9, 7, seed=4)
MAZE.start, MAZE.goals = (0, 1), (8, 5)
BLUE, RED = (20, 70, 200), (243, 96, 92)


def wide():
    """Cell (col, row) has its middle at (77 + 30 * col, 77 + 30 * row)."""
    return draw(MAZE, wall=4, corridor=26, margin=60)


def dark_corners(picture):
    y, x = np.indices(picture.image.size[::-1]) / np.array(picture.image.size[::-1])[:, None, None]
    light = 0.05 + 0.7 * np.exp(-6 * ((x - 0.5) ** 2 + (y - 0.5) ** 2))
    picture.image = Image.fromarray((np.asarray(picture.image) * light[..., None]).astype("uint8"))
    picture.quality = 85


def grainy_paper(picture):
    noise = np.random.default_rng(1).normal(128, 14, np.array(picture.image.size[::-1]) // 2)
    grain = np.asarray(Image.fromarray(noise.astype("uint8")).resize(picture.image.size)) - 128.0
    grainy = 25 + 0.6 * np.asarray(picture.image) + grain[..., None]
    picture.image = Image.fromarray(grainy.clip(0, 255).astype("uint8"))


def letters_in_the_openings(picture):
    pen = ImageDraw.Draw(picture.image)
    for letter, at in ("D", (61, 107)), ("A", (332, 227)):
        pen.text(at, letter, "black", ImageFont.load_default(22), "mm")


def lines_beside_the_exit(picture):
    for y in 211, 241:
        ImageDraw.Draw(picture.image).line([(332, y), (362, y)], "black", 3)


def red_arrows_at_both_ends(picture):
    for at in (42, 107), (352, 227):
        ImageDraw.Draw(picture.image).regular_polygon((*at, 11), 3, -90, "red", "black")


def a_sheet_on_a_black_table(picture):
    ImageDraw.Draw(picture.image).line([(100, 274), (100, 278)], "black", 9)  # it joins the two
    sheet = 52, 52, 342, 276
    picture.image = ImageOps.expand(picture.image.crop(sheet), 90, "#181818")
    picture.cells = ImageOps.expand(picture.cells.crop(sheet), 90)


def walls_of_many_colours(picture):
    ramp = Image.linear_gradient("L").resize(picture.image.size)
    ink = ImageOps.invert(picture.image.convert("L"))
    picture.image.paste(ImageOps.colorize(ramp, "crimson", "dodgerblue"), mask=ink)


@pytest.mark.parametrize(
    "change",
    [
        dark_corners,
        grainy_paper,
        letters_in_the_openings,
        lines_beside_the_exit,
        red_arrows_at_both_ends,
        a_sheet_on_a_black_table,
        walls_of_many_colours,
    ],
    ids=lambda change: change.__name__,
)
@pytest.mark.parametrize("cells", [True, False], ids=["cells", "pixels"])
def test_the_maze_is_read_in_spite_of(change, cells, tmp_path):
    picture = wide()
    change(picture)
    assert verdict(picture, picture.save(tmp_path), cells) == "right"


def sealed_with_dots(*colours):
    image = wide().image
    pen = ImageDraw.Draw(image)
    pen.rectangle((60, 60, 333, 273), None, "black", 4)
    for (col, row), colour in zip([(6, 1), (2, 5), (4, 3)], colours, strict=False):
        pen.circle((77 + 30 * col, 77 + 30 * row), 9, colour)
    return image


@pytest.mark.parametrize(
    ("colours", "start", "goal"),
    [
        (["red", "blue"], (2, 5), (6, 1)),
        (["purple", "green"], (2, 5), (6, 1)),
        (["red", "red"], (6, 1), (2, 5)),
        (["black", "red"], (6, 1), (2, 5)),
        (["yellow", "green"], (2, 5), (6, 1)),
    ],
    ids=str,
)
def test_two_dots_of_any_colours_are_the_ends(colours, start, goal, tmp_path):
    sealed_with_dots(*colours).save(tmp_path / "in.png")
    assert load(tmp_path / "in.png", cells=True) == Maze(MAZE.walls, start, goal)


def test_three_dots_that_show_no_start_are_refused(tmp_path):
    sealed_with_dots("blue", "purple", "red").save(tmp_path / "in.png")
    with pytest.raises(
        ValueError, match=r"marks found at \(257, 107\), \(137, 227\), \(197, 167\)"
    ):
        load(tmp_path / "in.png")


def test_a_mark_that_points_at_no_opening_is_not_passed_over(tmp_path):
    image = wide().image
    for at, colour in ((45, 107), "green"), ((352, 160), "red"):
        ImageDraw.Draw(image).circle(at, 9, colour)
    image.save(tmp_path / "in.png")
    with pytest.raises(ValueError, match="not both in what was taken for the maze"):
        load(tmp_path / "in.png", cells=True)
    path = solve(load(tmp_path / "in.png")).path
    assert (path[0], path[-1]) == ((45, 107), (352, 160))
    assert all(60 < y < 273 for _, y in path)  # through the maze, and not round it


def test_a_crack_in_a_tilted_wall_is_no_short_cut(tmp_path):
    picture = wide()
    for y in range(75, 270, 30):
        ImageDraw.Draw(picture.image).line([(70, y), (320, y)], "white", 3)
    pictures.tilt(picture, random.Random(0))
    assert verdict(picture, picture.save(tmp_path), cells=False) == "right"


@pytest.mark.parametrize("cells", [True, False], ids=["cells", "pixels"])
@pytest.mark.parametrize("ends", [[(7, 0), (8, 1)], [(0, 5), (1, 6)]], ids=str)
def test_a_corner_between_the_two_openings_is_kept(ends, cells, tmp_path):
    picture = draw(Maze(MAZE.walls, *ends))
    pictures.tilt(picture, random.Random(0))
    assert verdict(picture, picture.save(tmp_path), cells) == "right"


def rings(room):
    image = Image.new("RGB", (300, 300), "white")
    for ring, radius in enumerate(range(130, room - 1, -22)):
        door, half, box = 270 - 180 * ring, 600 / radius, (150 - radius,) * 2 + (150 + radius,) * 2
        ImageDraw.Draw(image).arc(box, door + half, door - half, "black", 3)
    return image


def test_one_opening_leads_to_the_room_in_the_middle(maze, tmp_path):
    rings(room=42).save(tmp_path / "in.png")
    found = solve(load(tmp_path / "in.png"))
    assert np.allclose([found.path[0], found.path[-1]], [(150, 22), (150, 150)], atol=4)
    assert found.moves > np.pi * (108 + 86 + 64 + 42)  # half a turn round each inner ring
    assert "goal: the room in the middle" in maze("solve", "in.png", "-o", "out.png").stderr


def test_a_dot_may_be_wider_than_a_corridor_where_it_is_clear_of_the_walls(tmp_path):
    image = rings(room=42)
    ImageDraw.Draw(image).circle((150, 150), 17, "red")
    image.save(tmp_path / "in.png")
    assert load(tmp_path / "in.png").goals == ((150, 150),)


def test_one_opening_and_no_room_is_refused_with_what_was_found(maze, tmp_path):
    image = wide().image
    ImageDraw.Draw(image).rectangle((330, 60, 333, 273), "black")
    image.save(tmp_path / "in.png")
    done = maze("solve", "in.png")
    assert done.returncode == 2 and "one opening was found" in done.stderr
    assert "add -o seen.png" in done.stderr
    done = maze("solve", "in.png", "-o", "seen.png")
    assert done.returncode == 2 and "seen.png shows what was taken for walls" in done.stderr
    seen = np.asarray(Image.open(tmp_path / "seen.png"))[::2, ::2]  # it was enlarged
    ring, walls = (seen == RED).all(axis=2), np.asarray(image.convert("L")) < 128
    assert np.array_equal((seen == BLUE).all(axis=2), walls & ~ring)
    assert np.allclose(np.argwhere(ring).mean(axis=0), (107, 60), atol=2)
    assert maze("solve", "in.png", "--start", "77,107", "--goal", "317,227").returncode == 0


def test_giving_the_ends_does_not_help_where_no_maze_was_found(maze, tmp_path):
    Image.linear_gradient("L").save(tmp_path / "in.png")
    done = maze("solve", "in.png", "--start", "0,0", "--goal", "0,0", "-o", "out.txt")
    assert done.returncode == 2 and "--start" not in done.stderr
    assert not (tmp_path / "out.txt").exists()


@pytest.mark.parametrize("shape", ["hex", "triangle", "circle"])
def test_a_worksheet_of_any_shape_is_solved_from_its_scan(shape, tmp_path):
    save(generate(9, 9, seed=1, shape=shape), tmp_path / "sheet.pdf")
    with pypdfium2.PdfDocument(tmp_path / "sheet.pdf") as document:
        page, answer = (np.asarray(each.render(1).to_pil().convert("RGB")) for each in document)
    Image.fromarray(page).save(tmp_path / "in.jpg")
    path = np.array(solve(load(tmp_path / "in.jpg")).path)
    orange = np.argwhere((answer == (255, 176, 46)).all(axis=2))[:, ::-1]
    apart = np.linalg.norm(path[::5, None] - orange[::5], axis=2)
    assert max(apart.min(axis=0).max(), apart.min(axis=1).max()) < 45  # less than a cell


def test_a_concave_maze_is_not_left_by_way_of_its_bay(tmp_path):
    """A U, whose two openings face each other across the bay."""
    image = Image.new("L", (420, 420), "white")
    pen = ImageDraw.Draw(image)
    border = [
        (130, 60),
        (130, 30),
        (30, 30),
        (30, 390),
        (390, 390),
        (390, 30),
        (290, 30),
        (290, 60),
    ]
    pen.line(border, "black", 3)
    pen.line([(130, 80), (130, 290), (290, 290), (290, 80)], "black", 3)
    for step, y in enumerate(range(90, 290, 20)):
        for left in 30, 290:
            pen.line([(left + 20 * (step % 2), y), (left + 80 + 20 * (step % 2), y)], "black", 3)
    image.save(tmp_path / "in.png")
    assert max(y for _, y in solve(load(tmp_path / "in.png")).path) > 290


@settings(max_examples=150, deadline=None)
@given(
    arrays("uint8", array_shapes(min_dims=2, max_dims=2, max_side=9), elements=st.integers(0, 4)),
    st.integers(1, 9),
    st.booleans(),
)
def test_any_pattern_of_colours_is_read_or_refused(tmp_path_factory, pattern, scale, cells):
    colours = np.array([(255, 255, 255), (0, 0, 0), (0, 200, 0), (230, 0, 0), (150,) * 3], "uint8")
    path = tmp_path_factory.getbasetemp() / "pattern.png"
    Image.fromarray(colours[pattern].repeat(scale, 0).repeat(scale, 1)).save(path)
    try:
        maze = load(path, cells=cells)
    except ValueError as refusal:
        causes = "found|seems|could be|one shade|faint|wider than|crosses|one opening"
        assert re.search(causes, str(refusal))
    else:
        assert maze.solid is None or not maze.solid[maze.start[::-1]]
