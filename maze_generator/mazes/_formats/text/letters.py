"""Give a meaning to the letters in a grid of blocks that are neither a wall nor a usual mark."""

import string

from maze_generator.mazes._formats.text.table import FLOOR, TextTable, is_one_of
from maze_generator.mazes._grid import true_cells
from maze_generator.messages import say

_USUAL_WALLS = "XxMmWw"
_OBJECTS = "".join(sorted(set(string.ascii_letters + "$!") - set(FLOOR + _USUAL_WALLS)))
_MAX_OBJECTS = 10


def read_lone_letters(table: TextTable) -> list[str]:
    """Rewrite them in `table`, and return a remark for each object found.

    `i` and `f` mark the ends that are not marked otherwise. In a maze whose ends are marked, any
    other letter is an object on the floor. A letter that is repeated or lies in the border may be
    a second kind of wall, so it stays, and the table refuses it.
    """
    is_letter = is_one_of(table.characters, _OBJECTS)
    if not 0 < is_letter.sum() <= _MAX_OBJECTS:
        return []
    found = [(chr(table.characters[y, x]), (x, y)) for x, y in true_cells(is_letter)]
    letters = [letter.lower() for letter, _ in found]
    start, goals = table.marks()
    spare_marks = {"i": "S"} if start is None else {}
    spare_marks |= {} if goals else {"f": "G"}
    has_ends = all(letter in letters for letter in spare_marks)

    table.characters, remarks = table.characters.copy(), []
    rows, cols = table.characters.shape
    for letter, (x, y) in found:
        if letters.count(letter.lower()) > 1:
            continue
        if letter.lower() in spare_marks:
            table.characters[y, x] = ord(spare_marks[letter.lower()])
        elif has_ends and 0 < x < cols - 1 and 0 < y < rows - 1:
            table.characters[y, x] = ord(".")
            remarks.append(say("object-on-floor", letter=letter, cell=(x, y)))
    return remarks
