"""Pictures as people bring them: the same maze or a refusal, and never another maze."""

import json
import random
import subprocess
import sys

import maze_pictures as pictures
import numpy as np
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from maze_pictures import Picture, draw, spoilt, verdict
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from pypdf import PdfReader
from scipy import ndimage

from maze_generator import Maze, generate, load, save, solve
from maze_generator.mazes import read
from maze_generator.mazes._formats.page_layout import best_layout
from maze_generator.mazes._images.masks import grown

MAZE = generate(12, 9, seed=4)
MAZE.start, MAZE.goals = (3, 0), (8, 8)
ORANGE, GREEN, RED = (255, 176, 46), (47, 186, 116), (243, 96, 92)


def saved(image, folder, name="in.png", **options):
    image.save(folder / name, **options)
    return folder / name


def assert_read(picture, folder):
    path = picture.save(folder)
    assert [verdict(picture, path, cells) for cells in (True, False)] == ["right", "right"]


def printed(pdf, page=0, dpi=100):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[page].render(dpi / 72).to_pil().convert("RGB")


@pytest.mark.parametrize("spoil", pictures.SPOILS, ids=lambda spoil: spoil.__name__)
@pytest.mark.parametrize("wall", [2, 14], ids=["thin walls", "blocks"])
def test_each_ordinary_fault_is_seen_through(spoil, wall, tmp_path):
    picture = draw(MAZE, wall)
    spoil(picture, random.Random(1))
    assert_read(picture, tmp_path)


@pytest.mark.parametrize(("ink", "paper"), [*dict.fromkeys(pictures.COLOURS), ("gold", "white")])
@pytest.mark.parametrize("dots", [False, True], ids=["openings", "dots"])
def test_walls_of_any_colour_on_any_paper(ink, paper, dots, tmp_path):
    assert_read(draw(MAZE, dots=dots, ink=ink, paper=paper), tmp_path)


@pytest.mark.slow
def test_a_picture_spoilt_at_random_is_mostly_read_and_never_misread(tmp_path):
    verdicts = {}
    for seed in range(30):
        picture = pictures.spoilt_picture(seed)
        path = picture.save(tmp_path)
        verdicts |= {(seed, cells): verdict(picture, path, cells) for cells in (True, False)}
    assert [case for case, said in verdicts.items() if said == "wrong"] == []
    assert list(verdicts.values()).count("right") >= 0.9 * len(verdicts)


def test_the_corners_are_not_guessed_if_the_walls_colour_is_also_the_papers(tmp_path):
    picture = pictures.spoilt_picture(1230)  # white blocks on black, among titles
    assert verdict(picture, picture.save(tmp_path), cells=False) != "wrong"


@pytest.mark.parametrize("suffix", ["jpg", "webp", "bmp", "gif", "tiff"])
def test_a_format_is_known_by_its_content(suffix, tmp_path):
    path = saved(draw(MAZE).image, tmp_path, f"in.{suffix}").rename(tmp_path / "maze.txt")
    assert load(path, cells=True) == MAZE
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(ValueError, match="the picture is damaged"):
        load(path)


def test_a_photo_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # the camera was held upright
    path = saved(draw(MAZE).image.rotate(90, expand=True), tmp_path, "in.jpg", exif=exif)
    assert load(path, cells=True) == MAZE


def test_white_walls_on_nothing_are_read(tmp_path):
    image = Image.new("RGBA", draw(MAZE).image.size, "white")
    image.putalpha(ImageOps.invert(draw(MAZE).image.convert("L")))
    assert load(saved(image, tmp_path), cells=True) == MAZE


def test_arrows_say_which_opening_is_the_way_in(tmp_path):
    image = draw(MAZE).image
    ImageDraw.Draw(image).regular_polygon((97, 28, 9), 3, 180, "red")
    ImageDraw.Draw(image).regular_polygon((177, 200, 9), 3, 0, "green")
    maze = load(saved(image, tmp_path), cells=True)
    assert (maze.start, maze.goals) == ((8, 8), ((3, 0),))


def test_a_black_arrow_in_the_entrance_does_not_shut_it(tmp_path):
    picture = draw(MAZE)
    ImageDraw.Draw(picture.image).line([(97, 20), (97, 46), (93, 40), (101, 40)], "black", 2)
    assert_read(picture, tmp_path)


def test_a_side_whose_border_was_cropped_away_is_closed(tmp_path):
    path = saved(draw(MAZE).image.crop((0, 0, 232, 226)), tmp_path)
    assert load(path, cells=True) == MAZE
    reading = read(path, cells=False)
    ends = (reading.maze.start, *reading.maze.goals)
    assert [(x // 16, y) for x, y in ends] == [(6, 40), (11, 185)]
    assert reading.remarks == ["There is no border on the right: that side is taken as closed."]


@pytest.mark.parametrize("cells", [True, False])
def test_an_exit_that_was_cropped_away_is_not_guessed(cells, tmp_path):
    with pytest.raises(ValueError, match=r"one opening|no border was found at the bottom"):
        load(saved(draw(MAZE).image.crop((0, 0, 274, 184)), tmp_path), cells=cells)


def test_a_maze_that_lost_some_columns_is_not_taken_for_a_smaller_one(tmp_path):
    with pytest.raises(ValueError, match="cut off on the right"):
        load(saved(draw(MAZE).image.crop((0, 0, 200, 226)), tmp_path), cells=True)


def rings():
    """Four rings, each with a door opposite the last one's, and a red dot in the middle."""
    image = Image.new("RGB", (260, 260), "white")
    pen = ImageDraw.Draw(image)
    for ring, radius in enumerate((110, 85, 60, 35)):
        door, half = 270 - 180 * ring, 600 / radius
        box = 130 - radius, 130 - radius, 130 + radius, 130 + radius
        pen.arc(box, door + half, door - half, "black", 3)
    for ring, radius in enumerate((110, 85, 60)):
        side = (-1) ** ring
        pen.line([(130 + side * (radius - 1), 130), (130 + side * (radius - 26), 130)], "black", 3)
    pen.circle((130, 130), 7, "red")
    return image


def test_a_round_maze_is_solved_in_pixels_and_has_no_grid(tmp_path):
    path = saved(rings(), tmp_path)
    maze = load(path)
    assert maze.solid[25, 25] and abs(maze.start[0] - 130) < 3 and maze.start[1] < 35
    assert solve(maze).moves > 2 * (85 + 60 + 35) * 1.5  # half a turn round each inner ring
    with pytest.raises(ValueError, match="no square grid was found"):
        load(path, cells=True)


@pytest.mark.parametrize(
    ("line", "colour", "cause"),
    [
        ([(106, 88), (120, 88)], "#b0b0b0", "faint"),
        ([(106, 88), (112, 88)], "black", "partly drawn"),
        ([(106, 96), (120, 96)], "black", "a line crosses the cell"),
    ],
)
def test_a_doubtful_wall_is_named(line, colour, cause, tmp_path):
    maze = Maze(MAZE.walls, MAZE.start, MAZE.goals)
    if (4, 3) not in maze.neighbours((4, 2)):
        maze.toggle_wall((4, 2), (4, 3))
    if (3, 3) in maze.neighbours((4, 3)):
        maze.toggle_wall((3, 3), (4, 3))
    image = draw(maze).image
    ImageDraw.Draw(image).line(line, colour, 2)
    with pytest.raises(ValueError, match=cause) as refusal:
        load(saved(image, tmp_path), cells=True)
    assert "(4, 3)" in str(refusal.value)


def test_a_path_in_red_pencil_is_not_taken_for_a_maze_with_no_way_out(tmp_path):
    image = draw(MAZE).image
    middles = [(49 + 16 * col, 49 + 16 * row) for col, row in solve(MAZE).path]
    ImageDraw.Draw(image).line(middles, "darkred", 12)
    with pytest.raises(ValueError, match=r"no path was found|one opening was found"):
        load(saved(image, tmp_path))


def page_of_text():
    image = Image.new("L", (500, 400), "white")
    text = "\n".join(["Une pile est une structure de données : dernier entré, premier sorti."] * 18)
    ImageDraw.Draw(image).text((20, 20), text, font=ImageFont.load_default(14))
    return image


def ruled(step):
    lines = np.arange(301) % step < 2
    return ImageOps.expand(Image.fromarray(~(lines | lines[:, None])).convert("L"), 20, "white")


def noise(side, scale, share=0.5):
    squares = Image.fromarray(np.random.default_rng(1).random((side, side)) > share)
    return ImageOps.scale(squares.convert("L"), scale, Image.Resampling.NEAREST)


def letter(character):
    image = Image.new("L", (300, 300), "white")
    ImageDraw.Draw(image).text((60, 10), character, font=ImageFont.load_default(240))
    return image


NO_MAZES = {
    "text": page_of_text,
    "framed text": lambda: ImageOps.expand(page_of_text(), 3, "black"),
    "a table": lambda: ruled(50),
    "an empty frame": lambda: ruled(299),
    "a chessboard": lambda: Image.fromarray(np.sum(np.indices((240, 240)) // 30, axis=0) % 2 == 0),
    "a QR code": lambda: ImageOps.expand(noise(29, 8), 30, "white"),
    "snow": lambda: noise(200, 1),
    "dark snow": lambda: noise(200, 1, 0.7),
    "clouds": lambda: ImageOps.autocontrast(noise(300, 1).filter(ImageFilter.GaussianBlur(8))),
    "a gradient": lambda: Image.linear_gradient("L"),
    "a fractal": lambda: Image.effect_mandelbrot((300, 300), (-2, -1.5, 1, 1.5), 60),
    **{f"the letter {each}": lambda each=each: letter(each) for each in "BEHS8"},
}


@pytest.mark.parametrize("cells", [True, False])
@pytest.mark.parametrize("name", NO_MAZES)
def test_a_picture_that_is_no_maze_is_refused(name, cells, tmp_path):
    with pytest.raises(ValueError, match=r"in\.png: (no maze was found|the picture is all of one)"):
        load(saved(NO_MAZES[name](), tmp_path), cells=cells)


@pytest.mark.parametrize("scale", [0.4, 0.63, 1, 1.37])
@pytest.mark.parametrize("name", ["copy.png", "copy.jpg"])
@pytest.mark.parametrize("blocks", [False, True], ids=["thin walls", "blocks"])
def test_our_own_picture_resized_or_compressed_is_the_same_maze(scale, name, blocks, tmp_path):
    maze = draw(MAZE, 14).maze if blocks else Maze(MAZE.walls, (2, 5), [(0, 0), (7, 7)])
    save(maze, tmp_path / "ours.png", solve(maze))
    ours = Image.open(tmp_path / "ours.png").convert("RGB")
    assert load(saved(ImageOps.scale(ours, scale), tmp_path, name)) == maze


@pytest.mark.parametrize("mode", ["RGB", "L"], ids=["in colour", "in grey"])
@pytest.mark.parametrize("ends", [[(0, 0), (11, 8)], [(9, 4), (2, 2)], [(5, 8), (0, 3)]], ids=str)
def test_our_worksheet_printed_and_scanned_is_the_same_maze(mode, ends, tmp_path):
    maze = Maze(MAZE.walls, *ends)
    save(maze, tmp_path / "sheet.pdf")
    page = printed(tmp_path / "sheet.pdf").convert(mode).convert("RGB")
    picture, chance = Picture(maze, page, Image.new("I", page.size)), random.Random(2)
    for spoil in pictures.tilt, pictures.uneven_light, pictures.blur, pictures.grain, pictures.jpeg:
        spoil(picture, chance)
    assert load(picture.save(tmp_path), cells=True) == maze


def test_a_worksheet_has_a_way_in_and_a_way_out_even_without_its_marks(tmp_path):
    save(generate(9, 12, seed=1), tmp_path / "sheet.pdf")
    copied = printed(tmp_path / "sheet.pdf").convert("L").point(lambda tone: 255 * (tone > 100))
    reading = read(saved(copied, tmp_path), cells=True)
    assert reading.maze == generate(9, 12, seed=1) and reading.ends[:2] == ("opening", "opening")


@pytest.mark.parametrize(
    ("cols", "rows", "per_page", "turned"),
    [(10, 14, 1, False), (10, 10, 1, False), (24, 10, 1, True), (8, 12, 2, True), (9, 9, 6, False)],
)
def test_a_page_turns_for_a_wide_maze_and_holds_each_one_whole(
    cols, rows, per_page, turned, maze, tmp_path
):
    maze("generate", cols, rows, "--seed", 5, "--per-page", per_page, "-o", "m.pdf")
    page = printed(tmp_path / "m.pdf")
    assert (page.width > page.height) == turned
    layout = best_layout(cols, rows, per_page)
    for seed, (middle, bottom, cell) in enumerate(layout.places, 5):
        top = layout.page[1] - bottom - cell * rows
        box = (
            middle - cell * cols / 2 - 9,
            top - 9,
            middle + cell * cols / 2 + 9,
            top + cell * rows + 9,
        )
        one = page.crop([round(each * 100 / 72) for each in box])
        assert load(saved(one, tmp_path), cells=True) == generate(cols, rows, seed=seed)
    assert len(layout.places) == per_page


def test_the_last_page_may_be_short_and_the_solutions_follow(maze, tmp_path):
    maze("generate", 8, 8, "--seed", 1, "--count", 5, "--per-page", 4, "-o", "m.pdf")
    texts = [page.extract_text() for page in PdfReader(tmp_path / "m.pdf").pages]
    titles = ["Mazes 1 to 4", "Maze 5", "Solutions 1 to 4", "Solution 5"]
    assert [text.splitlines()[0].partition(" Name")[0] for text in texts] == titles
    assert [text.count("Moves") for text in texts] == [0, 0, 4, 1]
    with pytest.raises(ValueError, match="several mazes"):
        load(saved(printed(tmp_path / "m.pdf"), tmp_path))


@pytest.mark.parametrize("options", [[], ["--cells"]], ids=["pixels", "cells"])
def test_the_path_is_drawn_down_the_middle_of_the_users_own_picture(options, maze, tmp_path):
    picture = draw(MAZE, 4, 24, paper="ivory")
    pictures.title(picture, random.Random(1))
    assert maze("solve", picture.save(tmp_path), *options, "-o", "out.png").returncode == 0
    before, after = np.asarray(picture.image), np.asarray(Image.open(tmp_path / "out.png"))
    changed = (before != after).any(axis=2)
    assert set(map(tuple, after[changed].tolist())) == {ORANGE, GREEN, RED}
    assert not (changed & (before.sum(axis=2) == 0)).any()  # no wall is painted over
    assert not (
        ndimage.maximum_filter(before.sum(axis=2) == 0, 9) & (after == ORANGE).all(axis=2)
    ).any()
    for col, row in solve(MAZE).path[1:-1]:
        assert (
            (after[52 + 28 * row : 60 + 28 * row, 52 + 28 * col : 60 + 28 * col] == ORANGE)
            .all(axis=2)
            .any()
        )
    assert load(tmp_path / "out.png", cells=True) == MAZE


def test_in_a_large_scan_a_star_still_finds_a_shortest_path(tmp_path):
    looped = generate(8, 6, seed=2, braid=1)
    picture = draw(looped, 4, 24)
    picture.image = picture.image.rotate(3, fillcolor="white")
    maze = load(picture.save(tmp_path))
    assert maze._is_scan and solve(maze).moves == solve(maze, "bfs").moves
    assert solve(maze, goals=maze.start).moves == 0


@given(arrays(bool, (9, 7)), st.integers(0, 11))
def test_a_mask_grows_as_scipy_would_grow_it(mask, pixels):
    assert np.array_equal(grown(mask, pixels), ndimage.maximum_filter(mask, 2 * pixels + 1))


def test_a_scan_becomes_our_own_clean_picture_or_text(maze, tmp_path):
    picture = spoilt(draw(MAZE), random.Random(3))
    for name in ("clean.png", "clean.txt"):
        done = maze("solve", picture.save(tmp_path), "--cells", "--no-path", "-o", name)
        assert "12 x 9 cells; the walls are dark; start: an opening" in done.stderr
        save(MAZE, tmp_path / f"ours-{name}")
        assert (tmp_path / name).read_bytes() == (tmp_path / f"ours-{name}").read_bytes()
    assert (
        json.loads(maze("solve", picture.save(tmp_path), "--cells", "--json").stdout)["cols"] == 12
    )


def test_opencv_is_imported_for_nothing_but_a_picture_from_elsewhere(tmp_path):
    program = """
import sys, maze_generator.cli.maze
from maze_generator import generate, load, save
for name in "m.txt", "m.csv", "m.png":
    save(generate(5, 5), name), load(name)
print("cv2" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path).split() == [
        b"False"
    ]
