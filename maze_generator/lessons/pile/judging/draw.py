"""The step `draw`: let the sketch carve its maze, on several grids and with several seeds."""

import math
from dataclasses import replace
from functools import partial

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging import maze
from maze_generator.lessons.pile.judging.after_maze import continues_after_maze
from maze_generator.lessons.pile.judging.maze_sketch import Case, MazeSketch
from maze_generator.lessons.pile.judging.search import Search
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line

# Java's generator starts with much the same number for seeds 1, 2, 3: these are well apart.
_SEEDS = range(1, 30_000, 4_243)
# After half of this budget, each grid gets one seed. After all of it, larger grids are skipped.
_ITERATIONS_BUDGET = 12_000_000


class DrawCheck:
    def __init__(self, sketch: MazeSketch) -> None:
        self.latest: Search | None = None  # the one that failed, or else the largest
        self.goes_on = False  # the sketch continues after its maze, with no noLoop()
        self._sketch = sketch
        self._has_gone_back = False  # from a dead end, in at least one run

    def check(self) -> None:
        if "draw" not in self._sketch.hooks:
            raise Fault("missing-function", name="draw")
        searches = self._try_each_grid(is_shuffled=False)
        never_changes = len(searches) > len({frozenset(each.passages) for each in searches}) == 1
        largest = searches[-1]
        if never_changes or not self._has_gone_back:
            self._try_each_grid(is_shuffled=True)
            self.latest = largest
        if not self._has_gone_back:
            self._sketch.case = largest.case
            self._sketch.frames_before = max(largest.opened.values(), default=0)
            raise Fault("no-dead-end", largest.grid.picture())
        self._remark(largest, never_changes=never_changes)

    def _try_each_grid(self, *, is_shuffled: bool) -> list[Search]:
        """Check draw() on each grid, smallest first. Return the runs on the last grid tried."""
        limits = self._sketch.limits
        began = limits.iterations
        searches: list[Search] = []
        for size in self._sketch.sizes:
            is_last_chance = is_shuffled and not self._has_gone_back
            if limits.iterations - began > _ITERATIONS_BUDGET and not is_last_chance:
                break
            cells, searches = size.cols * size.rows, []
            for seed in _SEEDS[: 8 if cells <= 24 else 4 if cells <= 60 else 2]:
                attempt = partial(self._try, replace(size, seed=seed), is_shuffled=is_shuffled)
                searches.append(search := self._sketch.long_loops.retry_uncut(attempt))
                self._has_gone_back |= maze.has_junction(search.passages)
                if limits.iterations - began > _ITERATIONS_BUDGET / 2:
                    break
        return searches

    def _try(self, case: Case, *, is_shuffled: bool) -> Search:
        self.latest = None  # in case setup() fails
        self.latest = search = Search(self._sketch, case, is_shuffled=is_shuffled)
        search.draw_to_the_end(case.cols * case.rows - 1 if self.goes_on else math.inf)
        if search.error:
            raise search.error
        try:
            maze.check_maze(search)
            self._check_end(search)
        except Fault as fault:
            self._sketch.case = search.case
            if fault.subject:
                self._sketch.frames_before = max(0, search.opened.get(fault.subject, 0) - 1)
            elif not (search.has_stopped and search.opened):  # it went wrong after its last passage
                self._sketch.frames_before = max(search.opened.values(), default=0)
            raise
        return search

    def _check_end(self, search: Search) -> None:
        if search.has_stopped or self.goes_on:
            return
        if not continues_after_maze(self._sketch, search):
            forgotten = Fault("no-noloop", search.grid.picture(), frames=search.frames)
            raise maze.unmarked(search) or forgotten
        self.goes_on = True

    def _remark(self, largest: Search, *, never_changes: bool) -> None:
        sketch, cols, rows = self._sketch, largest.case.cols, largest.case.rows
        if cols * rows < sketch.sizes[-1].cols * sketch.sizes[-1].rows:
            sketch.remarks.append(say("check-heavy", cols=cols, rows=rows))
        if never_changes and min(cols, rows) > 4:
            sketch.remarks.append(say("check-no-chance"))
        if not largest.has_popped:
            sketch.remarks.append(say("check-pile-unused", name=sketch.pop_name))
        if self.goes_on:
            sketch.remarks.append(say("check-goes-on"))
        for _, filename, line in sorted(sketch.long_loops.cut)[:1]:
            sketch.remarks.append(at_line(filename, line, say("check-long-loop")))
