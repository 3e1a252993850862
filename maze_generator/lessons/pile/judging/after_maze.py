"""Tell a sketch that forgot noLoop() from one that continues after its maze, with a game."""

import ast
from types import FrameType
from typing import Any

from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.search import Search
from maze_generator.lessons.pile.judging.spies import spying
from maze_generator.processing.api import table
from maze_generator.processing.loading.hooks import HANDLERS, plain_name, snake_case

_INPUTS = set(
    "key keycode keypressed iskeypressed mousex mousey mousepressed ismousepressed".split()
)
_DRAWING = {
    spelling
    for name in (*table.DRAWING, *table.PAINTS, "image", "text")
    for spelling in (name, snake_case(name))
}


def continues_after_maze(sketch: MazeSketch, finished: Search) -> bool:
    """Whether the sketch restarts, reads the keys or the mouse, or draws something new."""
    if finished.has_restarted or HANDLERS & sketch.hooks.keys() or _reads_inputs(sketch):
        return True
    return _draws_something_new(sketch)


def _reads_inputs(sketch: MazeSketch) -> bool:
    nodes = [node for tree in sketch.trees.values() for node in ast.walk(tree)]
    read, assigned = set(), set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()) | ast.Attribute(ast.Name("py5"), name):
                read.add(name)
            case ast.Name(name) | ast.arg(name):
                assigned.add(name)
    return any(plain_name(name) in _INPUTS for name in read - assigned)


def _draws_something_new(sketch: MazeSketch) -> bool:
    """Whether a line of code starts drawing after the last passage opens, and keeps drawing."""
    frames: dict[tuple[str, int], list[int]] = {}  # each line's first and last frame

    def on_call(caller: FrameType, arguments: list[Any]) -> None:
        if caller.f_code.co_name != "show":  # what show() draws changes as cells are visited
            now = sketch.engine.frame_count
            frames.setdefault((caller.f_code.co_filename, caller.f_lineno), [now, now])[1] = now

    size = sketch.sizes[:5][-1]  # large enough to meet a dead end before the maze is finished
    search = Search(sketch, size)
    names = sketch.program.names
    names |= {name: spying(names[name], on_call) for name in _DRAWING & names.keys()}
    search.draw_to_the_end(hurry_after=1)
    carved, lately = max([1, *search.opened.values()]), search.frames - 10 * search.pace
    return any(first > carved and last > lately for first, last in frames.values())
