"""Write a maze as an SVG drawing, in which a cell is one unit wide."""

from collections.abc import Iterator
from html import escape
from itertools import islice
from typing import BinaryIO

from maze_generator.mazes._formats import style
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._solve import Solution
from maze_generator.messages import say

_STROKES_PER_ELEMENT = 10_000  # XML readers refuse an attribute of more than 10 MB


def write(file: BinaryIO, maze: Maze, solution: Solution | None) -> None:
    file.writelines(f"{element}\n".encode() for element in _elements(maze, solution))


def _elements(maze: Maze, solution: Solution | None) -> Iterator[str]:
    width, height = maze.cols + 2, maze.rows + 2
    zoom = max(4, min(32, 1000 // max(width, height)))
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width} {height}"'
        f' width="{width * zoom}" height="{height * zoom}">'
    )
    title = say("maze-title", cols=maze.cols, rows=maze.rows)
    yield f"<title>{escape(title, quote=False)}</title>"
    yield f'<rect x="-1" y="-1" width="{width}" height="{height}" fill="{_hex(style.FLOOR)}"/>'
    yield from _walls(maze)
    if solution is not None:
        yield from _path(solution)
    radius = style.MARK_RADIUS
    for col, row in maze.goals:
        yield (
            f'<rect class="goal" x="{col + 0.5 - radius:.1f}" y="{row + 0.5 - radius:.1f}"'
            f' width="{2 * radius}" height="{2 * radius}" fill="{_hex(style.GOAL)}"/>'
        )
    col, row = maze.start
    yield (
        f'<circle class="start" cx="{col}.5" cy="{row}.5" r="{radius}"'
        f' fill="{_hex(style.start_colour(maze))}"/>'
    )
    yield "</svg>"


def _walls(maze: Maze) -> Iterator[str]:
    if maze.solid is None:
        attributes = (
            f'stroke="{_hex(style.WALL)}" stroke-width="{style.WALL_WIDTH}" stroke-linecap="square"'
        )
    else:
        attributes = f'stroke="{_hex(style.BLOCK)}" shape-rendering="crispEdges"'
    yield f'<g class="walls" fill="none" {attributes}>'
    strokes = (f"M{x1} {y1}L{x2} {y2}" for x1, y1, x2, y2 in style.wall_strokes(maze))
    while batch := "".join(islice(strokes, _STROKES_PER_ELEMENT)):
        yield f'<path d="{batch}"/>'
    yield "</g>"


def _path(solution: Solution) -> Iterator[str]:
    yield (
        f'<g class="solution" fill="none" stroke="{_hex(style.PATH)}"'
        f' stroke-width="{style.PATH_WIDTH}" stroke-linecap="round" stroke-linejoin="round">'
    )
    turns = style.turns(solution.path)
    for begin in range(0, len(turns) - 1, _STROKES_PER_ELEMENT):
        batch = turns[begin : begin + _STROKES_PER_ELEMENT + 1]
        points = " ".join(f"{col}.5,{row}.5" for col, row in batch)
        yield f'<polyline points="{points}"/>'
    yield "</g>"


def _hex(colour: style.Colour) -> str:
    return "#" + bytes(colour).hex()
