"""Draw a maze as other programs do, spoil it as scanners and phones do, and judge its reading."""

import random
from dataclasses import dataclass, field
from itertools import groupby, pairwise

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps
from scipy import ndimage

from maze_generator import Maze, generate, load, solve
from maze_generator.mazes import GENERATORS

COLOURS = [  # of the walls, and of the paper
    *[("black", "white")] * 4,
    ("#333333", "#f4efe0"),
    ("#a0a0a0", "white"),
    ("navy", "ivory"),
    ("#1565c0", "#e3f2fd"),
    ("#6d4c41", "#ffe082"),
    ("purple", "white"),
    ("white", "black"),
    ("white", "#1a237e"),
    ("yellow", "#202020"),
]


@dataclass
class Picture:
    maze: Maze  # what it shows
    image: Image.Image
    cells: Image.Image  # for each pixel, 1 + the number of its cell; 0 outside the maze
    ink: str = "black"
    paper: str = "white"
    quality: int | None = None  # as a JPEG
    story: list[str] = field(default_factory=list)

    def save(self, folder):
        path = folder / ("picture.jpg" if self.quality else "picture.png")
        self.image.save(path, quality=self.quality or 0, compress_level=1)
        return path

    def warp(self, change):
        """`change` takes an image, how to resample it, and what to fill it with."""
        self.image = change(self.image, Image.Resampling.BICUBIC, self.paper)
        self.cells = change(self.cells, Image.Resampling.NEAREST, 0)


def blocks_of(maze):
    blocks = np.ones((2 * maze.rows + 1, 2 * maze.cols + 1), bool)
    blocks[1::2, 1::2] = False
    blocks[2::2, 1::2], blocks[1::2, 2::2] = maze.walls & 4 != 0, maze.walls & 2 != 0
    return blocks


def draw(maze, wall=2, corridor=14, margin=40, dots=False, ink="black", paper="white"):
    """Without dots, the start is on the top or left side, and the goal on the bottom or right."""
    blocks = blocks_of(maze)
    ends = [(2 * col + 1, 2 * row + 1) for col, row in (maze.start, *maze.goals)]
    if not dots:
        (x, y), (goal_x, goal_y) = ends
        ends = [(x, 0) if y == 1 else (0, y)]
        ends += [(goal_x, goal_y + 1) if goal_y == len(blocks) - 2 else (goal_x + 1, goal_y)]
        for x, y in ends:
            blocks[y, x] = False
    heights, widths = (np.resize([wall, corridor], count) for count in blocks.shape)
    walls = Image.fromarray(np.pad(blocks.repeat(heights, 0).repeat(widths, 1), margin))
    image = Image.new("RGB", walls.size, paper)
    image.paste(ink, mask=walls)
    pitch = wall + corridor
    for (x, y), colour in zip(ends, ["#00a000", "#e00000"], strict=True) if dots else ():
        middle = [margin + (each * pitch + wall - 1) / 2 for each in (x, y)]
        ImageDraw.Draw(image).circle(middle, corridor / 3, colour)
    if wall == corridor:
        maze, pitch, margin = Maze._from_blocks(blocks), wall, margin
        maze.start, maze.goals = ends
    else:
        margin += wall // 2
    return Picture(maze, image, numbered(maze, pitch, margin, image.size), ink, paper)


def numbered(maze, pitch, margin, size):
    numbers = np.arange(1, maze.walls.size + 1, dtype=np.int32).reshape(maze.walls.shape)
    cells = Image.new("I", size)
    cells.paste(Image.fromarray(numbers.repeat(pitch, 0).repeat(pitch, 1)), (margin, margin))
    return cells


def any_picture(chance):
    cols, rows = chance.randint(5, 24), chance.randint(5, 24)
    braid = chance.choice([0, 0, 0.3])
    maze = generate(cols, rows, chance.choice(GENERATORS), chance.randrange(10**6), braid=braid)
    dots = chance.random() < 0.3
    if dots:
        maze.start, maze.goals = chance.sample(list(np.ndindex(cols, rows)), 2)
    else:
        maze.start = chance.choice(
            [(chance.randrange(cols), 0), (0, chance.randrange(1, rows - 1))]
        )
        last = [(chance.randrange(cols), rows - 1), (cols - 1, chance.randrange(1, rows - 1))]
        maze.goals = chance.choice(last)
    if chance.random() < 0.1 and (found := solve(maze)):
        maze.toggle_wall(
            *chance.choice(list(pairwise(found.path)))
        )  # it may now have no way through
    corridor = chance.randint(10, 28)
    wall = corridor if chance.random() < 0.2 else chance.randint(2, corridor // 3)
    return draw(maze, wall, corridor, chance.randint(30, 70), dots, *chance.choice(COLOURS))


def title(picture, chance):
    font = ImageFont.load_default(chance.randint(11, 20))
    pen = ImageDraw.Draw(picture.image)
    pen.text((chance.randint(5, 60), 2), "Labyrinthe 3    Nom : ________", picture.ink, font)
    pen.text((30, picture.image.height - 3), "Fig. 2, page 14", picture.ink, font, "ld")


def specks(picture, chance):
    for _ in range(chance.randint(1, 25)):
        at = [chance.randrange(side) for side in picture.image.size]
        ImageDraw.Draw(picture.image).circle(at, chance.uniform(0.5, 1.5), picture.ink)


def frame(picture, chance):
    inset, (width, height) = chance.randint(0, 12), picture.image.size
    box = inset, inset, width - 1 - inset, height - 1 - inset
    ImageDraw.Draw(picture.image).rectangle(box, None, picture.ink, chance.randint(1, 4))


def dark_margin(picture, chance):
    border = tuple(chance.randint(0, 120) for _ in range(4))
    picture.image = ImageOps.expand(picture.image, border, chance.choice(["black", "#202124"]))
    picture.cells = ImageOps.expand(picture.cells, border, 0)


def tilt(picture, chance):
    angle = chance.choice([chance.uniform(-0.5, 0.5), chance.uniform(-6, 6)])
    picture.warp(lambda image, how, fill: image.rotate(angle, how, True, fillcolor=fill))


def perspective(picture, chance):
    size = picture.image.size
    lean = [chance.uniform(0, 0.08) / side for side in size]
    matrix = 1.12, 0, -10, 0, 1.12, -10, *lean
    picture.warp(lambda image, how, fill: image.transform(size, 2, matrix, how, fillcolor=fill))


def resize(picture, chance):
    scale = chance.uniform(0.6, 1.7)
    size = [round(side * scale) for side in picture.image.size]
    picture.warp(lambda image, how, _: image.resize(size, how))


def uneven_light(picture, chance):
    y, x = np.meshgrid(*(np.linspace(0, 1, n) for n in picture.image.size[::-1]), indexing="ij")
    distance = np.hypot(x - chance.random(), y - chance.random())
    light = 1 - chance.uniform(0.2, 0.5) * distance / distance.max()
    if chance.random() < 0.3:  # the shadow of a hand
        light *= 1 - 0.25 * np.clip((x + y / 3 - chance.uniform(0.5, 1)) * 30, 0, 1)
    picture.image = Image.fromarray((np.asarray(picture.image) * light[..., None]).astype(np.uint8))


def blur(picture, chance):
    picture.image = picture.image.filter(ImageFilter.GaussianBlur(chance.uniform(0.4, 1.2)))


def grain(picture, chance):
    noise = np.random.default_rng(chance.randrange(10**6)).standard_normal(picture.image.size[::-1])
    grainy = np.asarray(picture.image) + chance.uniform(2, 9) * noise[..., None]
    picture.image = Image.fromarray(grainy.clip(0, 255).astype(np.uint8))


def jpeg(picture, chance):
    picture.quality = chance.randint(45, 95)


SPOILS = (
    title,
    specks,
    frame,
    dark_margin,
    tilt,
    perspective,
    resize,
    uneven_light,
    blur,
    grain,
    jpeg,
)


def spoilt(picture, chance, spoils=SPOILS):
    for spoil in spoils:
        if chance.random() < 0.35:
            spoil(picture, chance)
            picture.story.append(spoil.__name__)
    return picture


def spoilt_picture(seed):
    chance = random.Random(seed)
    return spoilt(any_picture(chance), chance)


def verdict(picture, path, cells):
    """Right, refused or wrong. A path of pixels must go from cell to cell as the maze allows."""
    try:
        read = load(path, cells=cells)
    except ValueError as error:
        assert str(error).startswith(f"{path}: "), error
        return "refused"
    maze = picture.maze
    if cells or (read.cols, read.rows) != picture.image.size:
        return "right" if read == maze else "wrong"
    found, expected = solve(read), solve(maze)
    if not (found and expected):
        return "wrong" if found or expected else "right"
    numbers = np.array(picture.cells)
    if maze.solid is not None:  # a pixel at the edge of a block counts in the floor beside it
        numbers[np.append(False, maze.solid)[numbers]] = 0
        numbers = np.where(numbers, numbers, ndimage.maximum_filter(numbers, 7))
    numbers = numbers[tuple(np.transpose(found.path)[::-1])]
    inside = np.flatnonzero(numbers)
    if not len(inside) or len(numbers) - len(inside) > 0.2 * len(numbers) + 20:
        return "wrong"  # round the outside
    walk = [divmod(number - 1, maze.cols)[::-1] for number, _ in groupby(numbers[inside].tolist())]
    ends = walk[0] == maze.start and walk[-1] in maze.goals
    return "right" if ends and all(_touch(maze, *pair) for pair in pairwise(walk)) else "wrong"


def _touch(maze, cell, other):
    """Round a corner, a path may cut from a cell to the one aslant of it."""
    near = maze.neighbours(cell)
    return other in near or any(other in maze.neighbours(each) for each in near)
