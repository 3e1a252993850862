"""A tour as a numbered board, as JSON, or in a file."""

import json
from array import array
from dataclasses import dataclass
from pathlib import Path

from maze_generator._files import check_writable, replacing
from maze_generator.knight._board import Square
from maze_generator.messages import say

SUFFIXES = (".txt", ".json", ".svg", ".png")
MAX_PNG_SIDE = 2000  # squares; they are then 4 pixels wide, the least that shows a jump


@dataclass(frozen=True)
class TourReport:
    """A request and its answer: the tour, or why there is none. The fields are the JSON keys."""

    cols: int
    rows: int
    start: Square
    closed: bool
    path: list[Square] | None
    reason: str | None

    def as_json(self) -> str:
        """One JSON object on one line."""
        return json.dumps(vars(self)) + "\n"

    def numbered_board(self) -> str:
        """The board as text, each square showing its rank in the tour, from 1. Needs a tour."""
        assert self.path is not None
        cols, rows, path = self.cols, self.rows, self.path
        numbers = array("i", [0]) * len(path)
        for number, (col, row) in enumerate(path, 1):
            numbers[row * cols + col] = number
        line = " ".join([f"%{len(str(len(path)))}d"] * cols) + "\n"
        return "".join(line % tuple(numbers[row * cols : (row + 1) * cols]) for row in range(rows))

    def save(self, file: Path) -> None:
        """Write a tour that exists, in the format that the file's suffix names."""
        from maze_generator.knight import _pictures  # Pillow is slow to load, and only needed here

        assert self.path is not None
        tour = self.cols, self.rows, self.path, self.closed
        with replacing(file) as stream:
            match file.suffix.lower():
                case ".txt":
                    stream.write(self.numbered_board().encode("ascii"))
                case ".json":
                    stream.write(self.as_json().encode("ascii"))
                case ".svg":
                    lines = _pictures.svg_lines(*tour)
                    stream.writelines(f"{line}\n".encode() for line in lines)
                case _:
                    _pictures.image(*tour).save(stream, "PNG")


def check_output(file: Path, cols: int, rows: int) -> None:
    """Raise now whatever would stop `TourReport.save` after the work is done."""
    suffix = file.suffix.lower()
    if suffix not in SUFFIXES:
        raise ValueError(say("tour-suffix", path=file))
    if suffix == ".png" and max(cols, rows) > MAX_PNG_SIDE:
        raise ValueError(say("tour-png-too-large", path=file, side=MAX_PNG_SIDE))
    check_writable(file)
