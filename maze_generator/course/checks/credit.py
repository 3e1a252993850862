"""Partial credit: the points of a draw() that fails, or that stands on a function that fails."""

from contextlib import suppress
from dataclasses import replace

from maze_generator.course.checks import maze
from maze_generator.course.checks.grid import SIDES, Passage
from maze_generator.course.checks.limits import Stopped
from maze_generator.course.checks.search import Search
from maze_generator.course.checks.student_sketch import StudentSketch

# The supplied steps earn nothing. One that the student has broken costs the part that it serves.
SERVED_PART = {
    "Cell": "carves",
    "removeWalls": "carves",
    "index": "reaches-all",
    "checkVoisin": "reaches-all",
    "voisinage": "reaches-all",
}


def usual_search(sketch: StudentSketch, failed: Search) -> Search:
    """A run on the largest grid, where a search has room to show what it can do."""
    largest = replace(sketch.sizes[-1], seed=failed.case.seed)

    def run(*, is_shuffled: bool) -> Search:
        search = Search(sketch, largest, is_shuffled=is_shuffled)
        search.draw_to_the_end(hurry_after=1 if failed.opened else 0)
        return search

    usual = failed
    with suppress(Exception, Stopped, SystemExit):  # in setup(), with this seed alone
        if largest != failed.case:
            usual = run(is_shuffled=failed.is_shuffled)
        if not (maze.left_out(usual) or maze.has_junction(usual.passages)):  # it met no dead end
            usual = run(is_shuffled=True)
    return usual


def parts_earned(failed: Search, usual: Search, *, goes_on: bool) -> list[str]:
    """The fault of `failed` always costs a part. Nothing is earned without moving through walls."""
    if not _advances(usual.passages):
        return []
    both = failed, usual
    trees = [maze.without_loops(search.passages) for search in both]
    parts = {
        "carves": not any(maze.half_wall(search.grid) for search in both),
        "backs-up": maze.has_junction(trees[1]) and not any(map(maze.wrong_order, both, trees)),
        "reaches-all": all(
            tree == search.passages and not maze.left_out(search)
            for search, tree in zip(both, trees, strict=True)
        ),
        "stops": all(search.has_stopped or (goes_on and _is_done(search)) for search in both),
    }
    if all(parts.values()):  # the fault came after the maze was finished
        parts["stops"] = False
    return [part for part, passes in parts.items() if passes]


def _is_done(search: Search) -> bool:
    return not (search.error or maze.left_out(search))


def _advances(passages: list[Passage]) -> bool:
    """Whether the passages go beyond one cell with no loop, or begin with a path of three steps.

    Knocking down every wall is no search, and neither is opening those of the first cell.
    """
    kept = set(maze.without_loops(passages))
    if len(kept) == len(passages) > len(SIDES):
        return True
    for a, b, c in zip(passages, passages[1:], passages[2:], strict=False):
        if c not in kept:
            break
        if {*a} & {*b} and {*b} & {*c} and not {*a} & {*c}:
            return True
    return False
