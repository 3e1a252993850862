"""The step `draw`: let the sketch carve its maze, on several grids and with several seeds."""

import time
from collections.abc import Iterable
from dataclasses import replace

from maze_generator.course.checks.cells import start
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.grid import SIDES, Grid, Passage, Spot, name, opposite
from maze_generator.course.checks.order import first_misstep
from maze_generator.course.checks.passages import watch
from maze_generator.course.checks.trial import Trial
from maze_generator.messages import say

# Java's generator starts with much the same number for seeds 1, 2, 3: these are well apart.
_SEEDS = range(1, 30_000, 4_243)
_ENOUGH_SECONDS = 10  # of the processor's: with a draw() this heavy, the larger grids are left out
_FRAMES_A_STEP = 60  # a sketch may slow itself down, with frameCount or millis()


def check_draw(trial: Trial) -> None:
    if "draw" not in trial.hooks:
        raise Fault("missing-function", name="draw")
    began = time.process_time()
    mazes: set[frozenset[Passage]] = set()
    for size in trial.sizes:
        cells, mazes = size.cols * size.rows, set()
        for seed in _SEEDS[: 8 if cells <= 24 else 4 if cells <= 60 else 2]:
            if time.process_time() - began > _ENOUGH_SECONDS and trial.case:
                trial.remarks.append(say("check-heavy", cols=trial.case.cols, rows=trial.case.rows))
                return
            mazes.add(frozenset(_carve(trial, start(trial, replace(size, seed=seed)))))
    if len(mazes) == 1 and min(size.cols, size.rows) > 4:
        trial.remarks.append(say("check-no-chance"))


def _carve(trial: Trial, grid: Grid) -> list[Passage]:
    """Run draw() to its end, and judge the maze. Causes are looked for before their effects."""
    current = trial.find("current")
    first = next((spot for spot, cell in grid.cells.items() if cell is current), (0, 0))
    opened = watch(grid)
    _play(trial, grid, opened)
    _check_faces(grid)
    passages = [(a, b) for a, b in opened if _is_open(grid, a, b)]
    _check_no_loop(grid, passages)
    if not passages and len(grid.spots) > 1:
        raise Fault("no-passage", grid.picture(), frames=trial.engine.frame_count)
    ends = sorted(passages[0], key=lambda spot: spot != first) if passages else [first]
    reached = _ways_from(ends[0], passages)
    left_out = [spot for spot in grid.spots if spot not in reached]
    if trial.host.is_looping():
        raise _why_endless(grid, reached, left_out, trial.engine.frame_count)
    if left_out:
        picture = grid.picture(dict.fromkeys(left_out, "x"))
        raise Fault("unreached", picture, cell=name(left_out[0]))
    _check_order(grid, passages, ends)
    return passages


def _play(trial: Trial, grid: Grid, opened: dict[Passage, None]) -> None:
    """Call draw() until noLoop(), or until nothing has opened for longer than going back takes."""
    patience = _FRAMES_A_STEP * (len(grid.spots) + 10)
    idle = 0
    while idle < patience:
        before = len(opened)
        trial.draw(len(grid.spots))
        if not trial.host.is_looping():
            return
        idle = idle + 1 if len(opened) == before else 0


def _is_open(grid: Grid, a: Spot, b: Spot) -> bool:
    return any(other == b and not grid.has_wall(a, side) for side, other in grid.around(a))


def _check_faces(grid: Grid) -> None:
    for spot in grid.spots:
        for side, other in grid.around(spot):
            if grid.has_wall(spot, side) and not grid.has_wall(other, opposite(side)):
                wall = say(f"check-{SIDES[side]}-wall", cell=name(spot))
                raise Fault("one-sided", grid.picture(), other=name(other), wall=wall)


def _ways_from(origin: Spot, passages: Iterable[Passage]) -> dict[Spot, Spot]:
    """Each cell that can be reached from `origin`, with the cell that comes before it."""
    links: dict[Spot, list[Spot]] = {}
    for a, b in passages:
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    came_from, frontier = {origin: origin}, [origin]
    for spot in frontier:
        for other in links.get(spot, ()):
            if other not in came_from:
                came_from[other] = spot
                frontier.append(other)
    return came_from


def _check_no_loop(grid: Grid, passages: list[Passage]) -> None:
    touched: set[Spot] = set()
    for count, (a, b) in enumerate(passages):
        if a in touched and b in touched and b in (came_from := _ways_from(a, passages[:count])):
            ring = [b]
            while ring[-1] != a:
                ring.append(came_from[ring[-1]])
            raise Fault("loop", grid.picture(dict.fromkeys(ring, "o")), a=name(a), b=name(b))
        touched |= {a, b}


def _why_endless(grid: Grid, reached: Iterable[Spot], left_out: list[Spot], frames: int) -> Fault:
    if unmarked := [spot for spot in reached if not grid.cells[spot].visited]:
        picture = grid.picture(dict.fromkeys(unmarked, "x"))
        return Fault("unmarked", picture, cell=name(unmarked[0]))
    if left_out:
        picture = grid.picture(dict.fromkeys(left_out, "x"))
        return Fault("stuck", picture, cell=name(left_out[0]), frames=frames)
    return Fault("no-noloop", grid.picture(), frames=frames)


def _check_order(grid: Grid, passages: list[Passage], ends: list[Spot]) -> None:
    """The search began at one of the `ends` of its first passage, most likely the first."""
    missteps = [first_misstep(passages, end, grid.neighbours) for end in ends]
    if all(missteps) and (misstep := missteps[0]):
        for a, b in passages[misstep.count + 1 :]:  # go back to that moment, to draw it
            _close(grid, a, b)
            _close(grid, b, a)
        picture = grid.picture({misstep.source: "a", misstep.expected: "b"})
        raise Fault("order", picture, a=name(misstep.source), b=name(misstep.expected))


def _close(grid: Grid, spot: Spot, neighbour: Spot) -> None:
    walls = list(grid.cells[spot].walls)
    for side, other in grid.around(spot):
        walls[side] = walls[side] or other == neighbour
    grid.cells[spot].walls = walls
