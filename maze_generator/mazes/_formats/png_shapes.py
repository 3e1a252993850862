"""Write a PNG of a maze that has a shape or a title, and find that maze in it again.

The picture carries the maze's JSON file as a text chunk, with a checksum of its pixels: a program
that draws on it may keep the chunk, which is then no longer true.
"""

import zlib
from itertools import pairwise
from typing import TYPE_CHECKING, BinaryIO

from maze_generator.mazes import _lettering
from maze_generator.mazes._drawing import Point
from maze_generator.mazes._formats import maze_file, style
from maze_generator.mazes._formats.reading import Reading
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution

if TYPE_CHECKING:
    from PIL.Image import Image

_TARGET_SIDE = 1600  # pixels on the longer side
_MIN_PITCH, _MAX_PITCH = 4, 48  # pixels between two centres
_MOST_SMOOTHED = 30_000_000  # pixels, when drawn three times too large


def write(file: BinaryIO, maze: Maze, solution: Solution | None, title: str = "") -> None:
    from PIL import PngImagePlugin

    image = _picture(maze, solution, title)
    metadata = PngImagePlugin.PngInfo()
    metadata.add_text("Software", "maze_generator")
    metadata.add_text("maze", maze_file.text_of(maze))
    metadata.add_text("maze-pixels", _checksum(image))
    image.save(file, "PNG", pnginfo=metadata)


def read(image: "Image") -> Reading | None:
    """None for any other picture, and for one of these whose pixels have changed."""
    if "maze" in image.info and image.info.get("maze-pixels") == _checksum(image):
        return maze_file.read(image.info["maze"])
    return None


def _checksum(image: "Image") -> str:
    return f"{zlib.crc32(image.convert('RGB').tobytes()):08x}"


def _picture(maze: Maze, solution: Solution | None, title: str) -> "Image":
    from PIL import Image, ImageDraw

    drawing, top = maze._drawing, 1 + style.title_height(maze, title)
    width, height = drawing.width + 2, drawing.height + top + 1
    pitch = max(_MIN_PITCH, min(_MAX_PITCH, int(_TARGET_SIDE / max(width, height))))
    # Pillow does not smooth lines, so they are drawn too large and the picture is then reduced.
    zoom = 3 if width * height * (3 * pitch) ** 2 <= _MOST_SMOOTHED else 1
    unit = pitch * zoom
    image = Image.new(
        "RGB", (round(width * pitch) * zoom, round(height * pitch) * zoom), style.FLOOR
    )
    pen = ImageDraw.Draw(image)

    def box(centre: Point, radius: float) -> list[float]:
        x, y = (centre[0] + 1) * unit, (centre[1] + top) * unit
        return [x - radius * unit, y - radius * unit, x + radius * unit, y + radius * unit]

    def line(start: Point, end: Point, colour: style.Colour, thickness: float) -> None:
        pixels = max(1, round(thickness * unit))
        pen.line(box(start, 0)[:2] + box(end, 0)[:2], colour, pixels)
        for point in (start, end) if pixels > 2 else ():
            pen.ellipse(box(point, (pixels - 1) / unit / 2), colour)

    for corners in style.tinted_cells(maze):
        pen.polygon([x for corner in corners for x in box(corner, 0)[:2]], style.TINT)
    points = drawing.path(solution.path) if solution else []
    for start, end in pairwise(points):
        line(start, end, style.PATH, style.PATH_WIDTH)
    for stroke in style.wall_strokes(maze, doors=True):
        line(stroke[:2], stroke[2:], style.WALL, style.WALL_WIDTH)
    start, *goals = drawing.centres([maze.start, *maze.goals])
    for goal in goals:
        pen.rectangle(box(goal, style.MARK_RADIUS), style.GOAL)
    pen.ellipse(box(start, style.MARK_RADIUS), style.start_colour(maze))
    if title:
        font = _lettering.font(max(1, int(style.title_size(maze, title) * unit)))
        pen.text((image.width / 2, top * unit / 2), title, style.WALL, font, anchor="mm")
    return image.reduce(zoom) if zoom > 1 else image
