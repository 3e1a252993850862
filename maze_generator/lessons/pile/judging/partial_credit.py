"""Partial credit for a draw() that fails, or that calls a supplied function that fails."""

from contextlib import suppress
from dataclasses import replace

from maze_generator.lessons.pile.judging import maze
from maze_generator.lessons.pile.judging.grid import SIDES, Passage
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.search import Search
from maze_generator.processing.runaway.counter import Stopped

# Supplied code earns no points, but a student who breaks it loses the part that depends on it.
LOST_PART = {
    "Cell": "carves",
    "removeWalls": "carves",
    "index": "reaches-all",
    "checkVoisin": "reaches-all",
    "voisinage": "reaches-all",
}


def search_on_largest_grid(sketch: MazeSketch, failed: Search) -> Search:
    """Run draw() again on the largest grid: a small one may hide what it does right."""
    case = replace(sketch.sizes[-1], seed=failed.case.seed)

    def run(*, is_shuffled: bool) -> Search:
        search = Search(sketch, case, is_shuffled=is_shuffled)
        search.draw_to_the_end(hurry_after=1 if failed.opened else 0)
        return search

    largest = failed
    with suppress(Exception, Stopped, SystemExit):  # setup() may fail with this seed only
        if case != failed.case:
            largest = run(is_shuffled=failed.is_shuffled)
        if not (maze.left_out(largest) or maze.has_junction(largest.passages)):  # no dead end
            largest = run(is_shuffled=True)
    return largest


def parts_earned(failed: Search, largest: Search, *, goes_on: bool) -> list[str]:
    """The parts that hold in both runs. At least one is lost, since `failed` has a fault."""
    if not _is_a_search(largest.passages):
        return []
    both = failed, largest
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


def _is_a_search(passages: list[Passage]) -> bool:
    """Whether the passages look like the work of a search, without which nothing is earned.

    That is five passages with no loop, or a path of three before the first loop. Removing every
    wall does not count, nor does opening the four walls of the first cell.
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
