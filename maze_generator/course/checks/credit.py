"""Partial credit: what a draw() that fails does all the same."""

from contextlib import suppress
from dataclasses import replace

from maze_generator.course.checks import depth_first, maze
from maze_generator.course.checks.grid import SIDES, Passage
from maze_generator.course.checks.limits import Stopped
from maze_generator.course.checks.search import Search
from maze_generator.course.checks.student_sketch import StudentSketch


def usual_search(sketch: StudentSketch, failed: Search) -> Search:
    """A run on the largest grid, where a search has room to show what it can do."""
    largest = replace(sketch.sizes[-1], seed=failed.case.seed)
    if largest != failed.case:
        with suppress(Exception, Stopped, SystemExit):  # in setup(), with this seed alone
            search = Search(sketch, largest)
            search.draw_to_the_end(hurry_after=1 if failed.opened else 0)
            return search
    return failed


def parts_earned(failed: Search, usual: Search, *, goes_on: bool) -> list[str]:
    """The fault of `failed` always costs a part. Nothing is earned without moving through walls."""
    if not _advances(usual.passages):
        return []
    both = failed, usual
    trees = [maze.without_loops(search.passages) for search in both]
    has_junction = any(len(ways) > 2 for ways in depth_first.links(trees[1]).values())
    parts = {
        "carves": not any(maze.half_wall(search.grid) for search in both),
        "backs-up": has_junction and not any(map(maze.wrong_order, both, trees)),
        "reaches-all": all(
            tree == search.passages and not maze.left_out(search)
            for search, tree in zip(both, trees, strict=True)
        ),
        "stops": all(search.has_stopped or (goes_on and _is_done(search)) for search in both),
    }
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
