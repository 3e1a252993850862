"""Time knights_tour() against one plain pass of Warnsdorff's rule, and verify every answer.

    python benchmarks/knight.py [small] [strips] [large] [random]

Exits 1 if a target is missed. Times include the search for blocks: caches are emptied first,
except in the sweep of small boards, where that is done once for each board.
"""

import random
import sys
import time
from pathlib import Path

from maze_generator.knight import _construction, knights_tour

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests" / "helpers"))
from tour_verifier import all_squares, check_answer  # type: ignore[import-not-found]

Square = tuple[int, int]
JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))


def warnsdorff(cols: int, rows: int) -> list[Square]:
    """The peer: one greedy pass from the corner, updating each square's number of exits."""
    width = cols + 4
    offsets = [down * width + right for right, down in JUMPS]
    free = bytearray(width * (rows + 4))
    for row in range(2, rows + 2):
        free[row * width + 2 : row * width + 2 + cols] = b"\1" * cols
    exits = [0] * len(free)
    for square, is_free in enumerate(free):
        if is_free:
            for offset in offsets:
                exits[square + offset] += 1
    path, here = [], 2 * width + 2
    while here:
        path.append((here % width - 2, here // width - 2))
        free[here] = 0
        best, fewest = 0, 9
        for offset in offsets:
            there = here + offset
            if free[there]:
                exits[there] -= 1
                if exits[there] < fewest:
                    best, fewest = there, exits[there]
        here = best
    return path


def forget_blocks() -> None:
    for cached in (_construction.open_core, _construction.closed_core, _construction.detour):
        cached.cache_clear()


def timed(cols: int, rows: int, start: Square, closed: bool) -> float:
    """Seconds for one answer, which is then verified."""
    began = time.perf_counter()
    answer = knights_tour(cols, rows, start, closed)
    seconds = time.perf_counter() - began
    check_answer(answer, cols, rows, start, closed)
    return seconds


def small() -> bool:
    """Every board up to 20x20, from every start, open and closed: none over 1 s."""
    times = {}
    for cols, rows in ((cols + 1, rows + 1) for cols, rows in all_squares(20, 20)):
        forget_blocks()
        for start in all_squares(cols, rows):
            for closed in (False, True):
                times[cols, rows, start, closed] = timed(cols, rows, start, closed)
    worst = max(times, key=times.__getitem__)
    print(f"up to 20x20: {len(times):,} answers verified; slowest {times[worst]:.3f} s, {worst}")
    return times[worst] < 1


def strips() -> bool:
    """Long strips, from every start: none over 5 s."""
    worst = 0.0
    for cols, rows in (3, 150), (4, 150), (5, 151):
        forget_blocks()
        starts = all_squares(cols, rows)
        slowest = max(timed(cols, rows, s, closed) for s in starts for closed in (False, True))
        reached = len(warnsdorff(cols, rows))
        print(f"{cols}x{rows}: slowest {slowest:.3f} s; Warnsdorff covers {reached}/{len(starts)}")
        worst = max(worst, slowest)
    return worst < 5


def large() -> bool:
    """1000x1000, open and closed: within 3 times one Warnsdorff pass."""
    began = time.perf_counter()
    reached = len(warnsdorff(1000, 1000))
    peer = time.perf_counter() - began
    print(f"1000x1000, Warnsdorff: {peer:.2f} s to cover {reached:,} squares")
    worst = 0.0
    for start, closed in ((0, 0), False), ((499, 502), False), ((0, 0), True):
        forget_blocks()
        seconds = timed(1000, 1000, start, closed)
        kind = "closed" if closed else "open"
        print(f"1000x1000, {kind} from {start}: {seconds:.2f} s, {seconds / peer:.2f}x Warnsdorff")
        worst = max(worst, seconds)
    return worst < 3 * peer


def at_random() -> bool:
    """Random boards, many of them very large. A wrong answer raises."""
    dice = random.Random(1)
    shapes = [(8, 20_000)] * 150 + [(60, 60)] * 2000 + [(700, 700)] * 30
    for limits in shapes:
        cols, rows = dice.sample([dice.randint(3, limit) for limit in limits], 2)
        timed(cols, rows, (dice.randrange(cols), dice.randrange(rows)), dice.random() < 0.3)
    print(f"at random: {len(shapes):,} answers verified")
    return True


if __name__ == "__main__":
    parts = {"small": small, "strips": strips, "large": large, "random": at_random}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"No part is named {min(unknown)}. Choose from: {', '.join(parts)}.")
    if missed := [name for name in sys.argv[1:] or parts if not parts[name]()]:
        sys.exit(f"Target missed: {', '.join(missed)}")
