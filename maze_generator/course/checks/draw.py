"""The step `draw`: let the sketch carve its maze, on several grids and with several seeds."""

from collections.abc import Iterable, Sized
from dataclasses import replace

from maze_generator.course.checks.cells import start
from maze_generator.course.checks.depth_first import first_order_violation
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.grid import SIDES, Grid, Passage, Position, name, opposite
from maze_generator.course.checks.passages import record_passages
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.messages import say

# Java's generator starts with much the same number for seeds 1, 2, 3: these are well apart.
_SEEDS = range(1, 30_000, 4_243)
_TURNS_BUDGET = 10_000_000  # with a draw() this heavy, the larger grids are left out
_MAX_FRAMES_PER_STEP = 60  # a sketch may slow itself down, with frameCount or millis()


def check_draw(sketch: StudentSketch) -> None:
    if "draw" not in sketch.hooks:
        raise Fault("missing-function", name="draw")
    began = sketch.limits.turns
    mazes: set[frozenset[Passage]] = set()
    for size in sketch.sizes:
        cells, mazes = size.cols * size.rows, set()
        for seed in _SEEDS[: 8 if cells <= 24 else 4 if cells <= 60 else 2]:
            if sketch.limits.turns - began > _TURNS_BUDGET and sketch.case:
                sketch.remarks.append(
                    say("check-heavy", cols=sketch.case.cols, rows=sketch.case.rows)
                )
                return
            mazes.add(frozenset(_carve(sketch, start(sketch, replace(size, seed=seed)))))
    if len(mazes) == 1 and min(size.cols, size.rows) > 4:
        sketch.remarks.append(say("check-no-chance"))


def _carve(sketch: StudentSketch, grid: Grid) -> list[Passage]:
    """Run draw() to its end, and check the maze."""
    current = sketch.find("current")
    first = next((position for position, cell in grid.cells.items() if cell is current), (0, 0))
    opened = record_passages(grid, lambda: sketch.engine.frame_count)
    _draw_until_done(sketch, grid, opened)
    try:
        return _check_maze(sketch, grid, opened, first)
    except Fault as fault:
        if fault.passage:
            sketch.frames_before = max(0, opened.get(fault.passage, 0) - 1)
        elif sketch.host.is_looping() or not opened:  # it went wrong after its last passage
            sketch.frames_before = max(opened.values(), default=0)
        raise


def _check_maze(
    sketch: StudentSketch, grid: Grid, opened: Iterable[Passage], first: Position
) -> list[Passage]:
    """Causes are looked for before their effects."""
    _check_walls_agree(grid)
    passages = [(a, b) for a, b in opened if _is_open(grid, a, b)]
    _check_no_loop(grid, passages)
    if not passages and len(grid.positions) > 1:
        raise Fault("no-passage", grid.picture(), frames=sketch.engine.frame_count)
    ends = sorted(passages[0], key=lambda position: position != first) if passages else [first]
    reached = _ways_from(ends[0], passages)
    left_out = [position for position in grid.positions if position not in reached]
    if sketch.host.is_looping():
        raise _why_endless(grid, reached, left_out, sketch.engine.frame_count)
    if left_out:
        picture = grid.picture(dict.fromkeys(left_out, "x"))
        raise Fault("unreached", picture, cell=name(left_out[0]))
    _check_order(grid, passages, ends)
    return passages


def _draw_until_done(sketch: StudentSketch, grid: Grid, opened: Sized) -> None:
    """Call draw() until noLoop(), or until nothing has opened for longer than going back takes."""
    max_idle_frames = _MAX_FRAMES_PER_STEP * (len(grid.positions) + 10)
    idle = 0
    while idle < max_idle_frames:
        before = len(opened)
        sketch.draw(len(grid.positions))
        if not sketch.host.is_looping():
            return
        idle = idle + 1 if len(opened) == before else 0


def _is_open(grid: Grid, a: Position, b: Position) -> bool:
    return any(other == b and not grid.has_wall(a, side) for side, other in grid.around(a))


def _check_walls_agree(grid: Grid) -> None:
    for position in grid.positions:
        for side, other in grid.around(position):
            if grid.has_wall(position, side) and not grid.has_wall(other, opposite(side)):
                wall = say(f"check-{SIDES[side]}-wall", cell=name(position))
                passage = min(position, other), max(position, other)
                raise Fault("one-sided", grid.picture(), passage, other=name(other), wall=wall)


def _ways_from(origin: Position, passages: Iterable[Passage]) -> dict[Position, Position]:
    """Each cell that can be reached from `origin`, with the cell that comes before it."""
    links: dict[Position, list[Position]] = {}
    for a, b in passages:
        links.setdefault(a, []).append(b)
        links.setdefault(b, []).append(a)
    came_from, frontier = {origin: origin}, [origin]
    for position in frontier:
        for other in links.get(position, ()):
            if other not in came_from:
                came_from[other] = position
                frontier.append(other)
    return came_from


def _check_no_loop(grid: Grid, passages: list[Passage]) -> None:
    touched: set[Position] = set()
    for count, (a, b) in enumerate(passages):
        if a in touched and b in touched and b in (came_from := _ways_from(a, passages[:count])):
            ring = [b]
            while ring[-1] != a:
                ring.append(came_from[ring[-1]])
            picture = grid.picture(dict.fromkeys(ring, "o"))
            raise Fault("loop", picture, (a, b), a=name(a), b=name(b))
        touched |= {a, b}


def _why_endless(
    grid: Grid, reached: Iterable[Position], left_out: list[Position], frames: int
) -> Fault:
    if unmarked := [position for position in reached if not grid.cells[position].visited]:
        picture = grid.picture(dict.fromkeys(unmarked, "x"))
        return Fault("unmarked", picture, cell=name(unmarked[0]))
    if left_out:
        picture = grid.picture(dict.fromkeys(left_out, "x"))
        return Fault("stuck", picture, cell=name(left_out[0]), frames=frames)
    return Fault("no-noloop", grid.picture(), frames=frames)


def _check_order(grid: Grid, passages: list[Passage], ends: list[Position]) -> None:
    """The search began at one of the `ends` of its first passage, most likely the first."""
    violations = [first_order_violation(passages, end, grid.neighbours) for end in ends]
    if all(violations) and (violation := violations[0]):
        for a, b in passages[violation.count + 1 :]:  # go back to that moment, to draw it
            _close(grid, a, b)
            _close(grid, b, a)
        picture = grid.picture({violation.source: "a", violation.expected: "b"})
        source, expected = name(violation.source), name(violation.expected)
        raise Fault("order", picture, passages[violation.count], a=source, b=expected)


def _close(grid: Grid, position: Position, neighbour: Position) -> None:
    walls = list(grid.cells[position].walls)
    for side, other in grid.around(position):
        walls[side] = walls[side] or other == neighbour
    grid.cells[position].walls = walls
