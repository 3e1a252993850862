"""Maze files: `load` knows a format by its content, and `save` by the file's suffix."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import BinaryIO

from maze_generator._arguments import WrongTypeError
from maze_generator._files import check_writable, replacing
from maze_generator.mazes._formats import game, grid_out, pdf, picture, png_out, svg, text, text_out
from maze_generator.mazes._formats.reading import Reading, Refusal
from maze_generator.mazes._maze import Maze
from maze_generator.mazes._shapes import Shape, check_shape_size, new_shape
from maze_generator.mazes._solve import Solution, check_solution
from maze_generator.messages import say

Writer = Callable[[BinaryIO, Maze, Solution | None], None]

_WRITERS: dict[str, Writer] = {
    ".txt": text_out.write,
    ".png": png_out.write,
    ".svg": svg.write,
    ".pdf": pdf.write,
    ".html": game.write,
    ".csv": grid_out.write_csv,
    ".json": grid_out.write_json,
}
SUFFIXES = tuple(_WRITERS)
_WITH_A_TITLE = ".pdf", ".png", ".svg"
_OF_ANY_SHAPE = *_WITH_A_TITLE, ".json"
_ONE_CELL = new_shape("square", 1, 1)

# The first bytes of formats that we cannot read, and the key of the message that names each.
_UNREADABLE = {
    b"%PDF": "kind-pdf",
    b"<svg": "kind-svg",
    rb"<\?xml": "kind-xml",
    b"(?i)<!doctype": "kind-html",
    b"....ftyp": "kind-heic",
    b"PK\x03\x04": "kind-zip",
    rb"\{\\rtf": "kind-rtf",
}


def load(path: str | PathLike[str], *, cells: bool = False) -> Maze:
    """Read a maze from text or from a picture. A ValueError says what is wrong with it.

    In a picture that is not ours, a move is one pixel; with `cells`, one cell of its grid.
    """
    reading = read(_as_path(path), cells)
    if reading.ends.doubt:
        raise ValueError(say("in-file", path=path, cause=reading.ends.doubt))
    return reading.maze


def read(path: Path, cells: bool) -> Reading:
    """The maze, and how the file was understood. Its ends may be in doubt."""
    with path.open("rb") as file:
        head = file.peek(16)
        try:
            if picture.is_picture(head):
                return picture.read(file, cells)
            for magic, kind in _UNREADABLE.items():
                if re.match(magic, head, re.DOTALL):
                    raise ValueError(say("unreadable-kind", kind=say(kind)))
            return text.read(file)
        except Refusal as refusal:
            raise Refusal(say("in-file", path=path, cause=refusal), refusal.findings) from None
        except ValueError as error:
            raise ValueError(say("in-file", path=path, cause=error)) from None


def save(maze: Maze, path: str | PathLike[str], solution: Solution | None = None) -> None:
    """Write a maze, and a solution if given, in the format that the suffix of `path` names."""
    if not isinstance(maze, Maze):
        raise WrongTypeError(say("save-takes-a-maze"))
    write = _writer_for(_as_path(path), maze._shape)
    if solution is not None:
        check_solution(solution, maze)
    with replacing(Path(path)) as file:
        write(file, maze, solution)


def save_reading(reading: Reading, path: Path, solution: Solution | None, unsolved: bool) -> None:
    """Like `save`, for a maze that was read: a PNG's path is drawn on the user's own picture.

    With `unsolved`, no path is drawn, and a PDF has no solution page.
    """
    write = _writer_for(path, reading.maze._shape)
    if write is pdf.write and unsolved:
        write = pdf.write_unsolved
    elif write is png_out.write and reading.backdrop and (reading.in_pixels or not unsolved):
        write = reading.backdrop.write
    with replacing(path) as file:
        write(file, reading.maze, None if unsolved else solution)


def save_titled(maze: Maze, path: Path, solution: Solution | None, title: str) -> None:
    """Like `save`, with a title above the maze unless it is empty."""
    write: Callable[..., None] = _writer_for(path, maze._shape, title)
    if title:
        write = partial(write, title=title)
    with replacing(path) as file:
        write(file, maze, solution)


def save_worksheets(sheets: Iterable[pdf.Sheet], path: Path, per_page: int, title: str) -> None:
    """Write a PDF with the pages of the mazes, then those of their solutions."""
    with replacing(path) as file:
        pdf.write_worksheets(file, sheets, per_page, title=title)


def check_output(
    path: Path | None, shape: Shape = _ONE_CELL, count: int = 1, title: str = ""
) -> None:
    """Raise now whatever would stop `count` such mazes from being saved in `path`, or printed."""
    if path is None:
        _check_holds(say("format-printed"), ".txt", shape, title)
        return
    write, (cols, rows) = _writer_for(path, shape, title), shape.size
    check_writable(path)
    if write is pdf.write:
        pdf.check_fits(cols, rows, count)
    elif count > 1:
        raise ValueError(say("one-maze-a-file", path=path, count=count))
    elif write is png_out.write and title:
        check_shape_size(cols, rows)  # its chunk is a shape's file
    elif write is game.write:
        game.check_fits(cols, rows)
    elif write in (grid_out.write_csv, grid_out.write_json):
        grid_out.check_fits(cols, rows)


def _as_path(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise WrongTypeError(say("not-a-file-name", kind=type(path).__name__))
    return Path(path)


def _writer_for(path: Path, shape: Shape, title: str = "") -> Writer:
    if (suffix := path.suffix.lower()) not in _WRITERS:
        raise ValueError(say("maze-suffix", path=path, suffixes=", ".join(SUFFIXES)))
    _check_holds(say("format-of-suffix", suffix=suffix), suffix, shape, title)
    return _WRITERS[suffix]


def _check_holds(name: str, suffix: str, shape: Shape, title: str) -> None:
    if title and suffix not in _WITH_A_TITLE:
        raise ValueError(say("format-holds-no-title", name=name, known=", ".join(_WITH_A_TITLE)))
    if not shape.is_rectangle and suffix not in _OF_ANY_SHAPE:
        raise ValueError(say("format-holds-no-shape", name=name, known=", ".join(_OF_ANY_SHAPE)))
