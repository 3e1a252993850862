"""Write a maze as an SVG drawing, in which a cell is one unit wide."""

from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import BinaryIO

from maze_generator.mazes._drawing import Point
from maze_generator.mazes._formats import style
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution
from maze_generator.messages import say

_STROKES_PER_ELEMENT = 10_000  # XML readers refuse an attribute of more than 10 MB


def write(file: BinaryIO, maze: Maze, solution: Solution | None, title: str = "") -> None:
    file.writelines(f"{element}\n".encode() for element in _elements(maze, solution, title))


def _elements(maze: Maze, solution: Solution | None, title: str) -> Iterator[str]:
    drawing, top = maze._drawing, round(-1 - style.title_height(maze, title), 3)
    width, height = round(drawing.width + 2, 3), round(drawing.height + 1 - top, 3)
    zoom = max(4, min(32, int(1000 / max(width, height))))
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 {top} {width} {height}"'
        f' width="{round(width * zoom)}" height="{round(height * zoom)}">'
    )
    name = title or say("maze-title", size=maze._shape.in_words())
    yield f"<title>{escape(name, quote=False)}</title>"
    yield f'<rect x="-1" y="{top}" width="{width}" height="{height}" fill="{_hex(style.FLOOR)}"/>'
    if title:
        size = style.title_size(maze, title)
        yield (
            f'<text x="{drawing.width / 2}" y="{top / 2 + size / 3:.3f}" font-size="{size:.3f}"'
            f' font-family="sans-serif" font-weight="bold" text-anchor="middle"'
            f' fill="{_hex(style.WALL)}">{escape(title, quote=False)}</text>'
        )
    yield from _tint(maze)
    yield from _walls(maze)
    if solution is not None:
        yield from _path(drawing.path(solution.path))
    radius = style.MARK_RADIUS
    start, *goals = drawing.centres([maze.start, *maze.goals])
    for x, y in goals:
        yield (
            f'<rect class="goal" x="{round(x - radius, 3)}" y="{round(y - radius, 3)}"'
            f' width="{2 * radius}" height="{2 * radius}" fill="{_hex(style.GOAL)}"/>'
        )
    yield (
        f'<circle class="start" cx="{start[0]}" cy="{start[1]}" r="{radius}"'
        f' fill="{_hex(style.start_colour(maze))}"/>'
    )
    yield "</svg>"


def _tint(maze: Maze) -> Iterator[str]:
    cells = (" ".join(f"{x},{y}" for x, y in corners) for corners in style.tinted_cells(maze))
    while batch := "zM".join(islice(cells, _STROKES_PER_ELEMENT)):
        yield f'<path class="floor" fill="{_hex(style.TINT)}" d="M{batch}z"/>'


def _walls(maze: Maze) -> Iterator[str]:
    if maze.solid is None:
        cap = "square" if maze.shape == "square" else "round"
        attributes = (
            f'stroke="{_hex(style.WALL)}" stroke-width="{style.WALL_WIDTH}" stroke-linecap="{cap}"'
        )
    else:
        attributes = f'stroke="{_hex(style.BLOCK)}" shape-rendering="crispEdges"'
    yield f'<g class="walls" fill="none" {attributes}>'
    walls = style.wall_strokes(maze, doors=not maze._shape.is_rectangle)
    strokes = (f"M{x1} {y1}L{x2} {y2}" for x1, y1, x2, y2 in walls)
    while batch := "".join(islice(strokes, _STROKES_PER_ELEMENT)):
        yield f'<path d="{batch}"/>'
    yield "</g>"


def _path(turns: list[Point]) -> Iterator[str]:
    yield (
        f'<g class="solution" fill="none" stroke="{_hex(style.PATH)}"'
        f' stroke-width="{style.PATH_WIDTH}" stroke-linecap="round" stroke-linejoin="round">'
    )
    for begin in range(0, len(turns) - 1, _STROKES_PER_ELEMENT):
        batch = turns[begin : begin + _STROKES_PER_ELEMENT + 1]
        points = " ".join(f"{x},{y}" for x, y in batch)
        yield f'<polyline points="{points}"/>'
    yield "</g>"


def _hex(colour: style.Colour) -> str:
    return "#" + bytes(colour).hex()
