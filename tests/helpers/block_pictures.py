"""Pictures of dark and light squares with a green start and a red goal, and how they were read."""

import random
from typing import NamedTuple

import maze_pictures
import networkx as nx
import numpy as np
from maze_pictures import Picture, blocks_of, numbered
from maze_truth import fewest_moves
from PIL import Image, ImageDraw, ImageOps

from maze_generator import Maze, generate, load, solve
from maze_generator.mazes import GENERATORS

TONES = [("black", "white"), ("white", "black"), ("navy", "ivory"), ("#dddddd", "#303040")]
SCANS = ["closed", "a cropped side", "many openings", "light and open", "no border"]


class Blocks(NamedTuple):
    solid: np.ndarray  # [y, x], with any margin
    ends: list  # the (x, y) of the start and of the goal
    moves: int | None  # by networkx, and not through the margin


def drawn(solid, ends, side=10, tones=TONES[0], dots=False):
    """`tones` are the colours of the walls and of the floor."""
    image = Image.new("RGB", solid.shape[::-1], tones[1])
    image.paste(tones[0], mask=Image.fromarray(solid))
    image = ImageOps.scale(image, side, Image.Resampling.NEAREST)
    pen, inset = ImageDraw.Draw(image), side // 5 if dots else 0
    for (x, y), colour in zip(ends, ["lime", "red"], strict=True):
        near = x * side + inset, y * side + inset
        far = (x + 1) * side - 1 - inset, (y + 1) * side - 1 - inset
        (pen.ellipse if dots else pen.rectangle)([near, far], colour)
    return image


def any_blocks(chance):
    """A maze or a field of obstacles, with or without a border, openings, a margin and a path."""
    cols, rows = chance.randint(4, 12), chance.randint(4, 12)
    kind = chance.choice(["perfect", "braided", "cut", "field"])
    if kind == "field":
        noise = np.random.default_rng(chance.randrange(10**6)).random((2 * rows, 2 * cols))
        solid = noise < chance.uniform(0.1, 0.4)
    else:
        braid = 0.5 if kind == "braided" else 0
        maze = generate(cols, rows, chance.choice(GENERATORS), chance.randrange(10**6), braid=braid)
        solid = blocks_of(maze)[1:-1, 1:-1]
    if kind == "cut":
        doors = [(y, x) for y, x in np.argwhere(~solid).tolist() if (x + y) % 2]
        for door in chance.sample(doors, chance.randint(1, 3)):
            solid[door] = True
    ends = chance.sample(_free(solid), 2)
    border = chance.choice(["no border", "no border", "closed", "openings", "marked openings"])
    if border != "no border":
        solid, ends = _padded(solid, ends, 1, True)
    if "openings" in border:
        count = 2 if "marked" in border else chance.randint(1, 4)
        openings = chance.sample(_possible_openings(solid), count)
        for x, y in openings:
            solid[y, x] = False
        ends = openings if "marked" in border else ends
    graph = nx.grid_2d_graph(*solid.shape[::-1]).subgraph(_free(solid))
    moves = nx.single_source_shortest_path_length(graph, ends[0]).get(ends[1])
    solid, ends = _padded(solid, ends, chance.choice([0, 0, 1, 3]), chance.random() < 0.3)
    return Blocks(solid, ends, moves)


def _free(solid):
    return [(x, y) for y, x in np.argwhere(~solid).tolist()]


def _padded(solid, ends, width, is_wall):
    moved = [(x + width, y + width) for x, y in ends]
    return np.pad(solid, width, constant_values=is_wall), moved


def _possible_openings(solid):
    bottom, right = (count - 1 for count in solid.shape)
    pairs = [((x, y), (x, y + 1 if y == 0 else y - 1)) for x in range(right) for y in (0, bottom)]
    pairs += [((x, y), (x + 1 if x == 0 else x - 1, y)) for y in range(bottom) for x in (0, right)]
    return [opening for opening, (x, y) in pairs if not solid[y, x]]


def squares_verdict(seed, folder):
    """Right, refused or wrong, for a clean picture whose marks fill their squares."""
    chance = random.Random(seed)
    blocks, path = any_blocks(chance), folder / "squares.png"
    drawn(blocks.solid, blocks.ends, chance.choice([1, 2, 5, 12]), chance.choice(TONES)).save(path)
    return _by_cells(path, *blocks)


def _by_cells(path, solid, ends, moves):
    """The maze that is read may have more or less of the margin."""
    try:
        maze = load(path, cells=True)
    except ValueError:
        return "refused"
    room = max(maze.cols, maze.rows)
    left, top = np.subtract(ends[0], maze.start) + room
    shown = np.pad(solid, room)[top : top + maze.rows, left : left + maze.cols]
    found = solve(maze)
    is_right = np.array_equal(maze.solid, shown) and (found and found.moves) == moves
    return "right" if is_right else "wrong"


def scan(seed, kind, dots):
    """A scanned maze of blocks, of one of the SCANS."""
    chance = random.Random(seed)
    size, braid = (chance.randint(4, 9), chance.randint(4, 9)), chance.choice([0, 0, 0.4])
    solid = blocks_of(generate(*size, chance.choice(GENERATORS), seed, braid=braid))
    if kind == "no border":
        solid = solid[1:-1, 1:-1]
    elif kind == "a cropped side":
        solid = np.rot90(solid[1:], chance.randrange(4)).copy()
    ends = chance.sample(_free(solid), 2)
    counts = {"many openings": chance.randint(3, 4), "light and open": chance.randint(1, 2)}
    for x, y in chance.sample(_possible_openings(solid), counts.get(kind, 0)):
        solid[y, x] = False
    tones = chance.choice(TONES[1::2] if kind == "light and open" else TONES)
    side, margin = chance.randint(12, 18), chance.choice([0, 25, 40])
    image = ImageOps.expand(drawn(solid, ends, side, tones, dots), margin, tones[1])
    maze = Maze._from_blocks(solid)
    maze.start, maze.goals = ends
    picture = Picture(maze, image, numbered(maze, side, margin, image.size), *tones)
    for spoil in chance.sample(["specks", "uneven_light", "grain", "blur", "tilt"], 2):
        getattr(maze_pictures, spoil)(picture, chance)
    return picture


def scan_verdict(picture, folder, cells):
    maze, path = picture.maze, picture.save(folder)
    if cells:
        return _by_cells(path, maze.solid, [maze.start], fewest_moves(maze))
    return maze_pictures.verdict(picture, path, cells=False)
