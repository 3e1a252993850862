"""Check that a run left a perfect maze, carved depth-first."""

from collections.abc import Iterable
from itertools import pairwise

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging import depth_first
from maze_generator.lessons.pile.judging.grid import (
    Grid,
    Passage,
    Position,
    name,
    opposite,
    wall_name,
)
from maze_generator.lessons.pile.judging.search import Search


def check_maze(search: Search) -> None:
    """Raise the first Fault, looking for causes before their effects. noLoop() is not checked."""
    grid, passages = search.grid, search.passages
    if fault := half_wall(grid) or first_loop(grid, passages):
        raise fault
    if not passages and len(grid.positions) > 1:
        raise Fault("no-passage", grid.picture())
    if missed := left_out(search):
        if search.has_stopped:
            raise _fault_showing_cells("unreached", grid, missed)
        raise unmarked(search) or _fault_showing_cells("stuck", grid, missed, frames=search.frames)
    if fault := wrong_order(search, passages):
        raise fault


def has_junction(passages: list[Passage]) -> bool:
    """Whether some cell has three passages, which proves that the search has backtracked."""
    return any(len(ways) > 2 for ways in depth_first.links(passages).values())


def half_wall(grid: Grid) -> Fault | None:
    """The fault for a wall that only one of its two cells has lost, if there is one."""
    for position in grid.positions:
        for side, other in grid.around(position):
            if grid.has_wall(position, side) and not grid.has_wall(other, opposite(side)):
                wall = wall_name(position, side)
                passage = min(position, other), max(position, other)
                return Fault("one-sided", grid.picture(), passage, other=name(other), wall=wall)
    return None


def without_loops(passages: list[Passage]) -> list[Passage]:
    """The passages, without those that joined two cells that were already connected."""
    regions: dict[Position, set[Position]] = {}
    kept = []
    for a, b in passages:
        small, large = sorted((regions.setdefault(each, {each}) for each in (a, b)), key=len)
        if small is not large:
            large |= small
            regions |= dict.fromkeys(small, large)
            kept.append((a, b))
    return kept


def first_loop(grid: Grid, passages: list[Passage]) -> Fault | None:
    kept = set(without_loops(passages))
    for count, (a, b) in enumerate(passages):
        if (a, b) not in kept:
            came_from, ring = _ways_from(a, passages[:count]), [b]
            while ring[-1] != a:
                ring.append(came_from[ring[-1]])
            picture = grid.picture(dict.fromkeys(ring, "o"))
            return Fault("loop", picture, (a, b), a=name(a), b=name(b))
    return None


def left_out(search: Search) -> list[Position]:
    """The cells that cannot be reached from the first."""
    reached = _ways_from(_starts(search)[0], search.passages)
    return [position for position in search.grid.positions if position not in reached]


def unmarked(search: Search) -> Fault | None:
    reached = _ways_from(_starts(search)[0], search.passages)
    found = [position for position in reached if not search.grid.cells[position].visited]
    return _fault_showing_cells("unmarked", search.grid, found) if found else None


def wrong_order(search: Search, passages: list[Passage]) -> Fault | None:
    """The fault if `passages`, a loop-free subset of those of `search`, are not depth-first."""
    grid = search.grid
    violations = [
        depth_first.first_order_violation(passages, start, grid.neighbours)
        for start in _starts(search)
    ]
    if not all(violations) or (violation := violations[0]) is None:
        return None
    # A recursive search may open each wall on its way back. Then only the maze's shape can tell.
    if _hides_its_order(search) and depth_first.is_search_tree(passages, grid.neighbours):
        return None
    then = grid.frozen(closing=passages[violation.count + 1 :])
    picture = then.picture({violation.source: "a", violation.expected: "b"})
    source, expected = name(violation.source), name(violation.expected)
    return Fault("order", picture, passages[violation.count], a=source, b=expected)


def _hides_its_order(search: Search) -> bool:
    """Whether the passages opened all at once, or did not grow out from the first cell."""
    reached = {search.first}
    for passage in search.opened:
        if reached.isdisjoint(passage):
            return True
        reached.update(passage)
    return all(a == b for a, b in pairwise(search.opened.values()))


def _starts(search: Search) -> list[Position]:
    """The cells where the search may have begun: both ends of its first passage, likelier first."""
    ends = search.passages[0] if search.passages else [search.first]
    return sorted(ends, key=lambda position: position != search.first)


def _ways_from(origin: Position, passages: Iterable[Passage]) -> dict[Position, Position]:
    """Each cell that can be reached from `origin`, with the cell that comes before it."""
    links = depth_first.links(passages)
    came_from, frontier = {origin: origin}, [origin]
    for position in frontier:
        for other in links.get(position, ()):
            if other not in came_from:
                came_from[other] = position
                frontier.append(other)
    return came_from


def _fault_showing_cells(code: str, grid: Grid, cells: list[Position], **values: object) -> Fault:
    return Fault(code, grid.picture(dict.fromkeys(cells, "x")), cell=name(cells[0]), **values)
