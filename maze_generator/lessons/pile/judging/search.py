"""Run the sketch until it has carved one maze, and record what happens, for `maze` to check."""

import math
from itertools import islice
from types import FrameType
from typing import Any

from maze_generator.lessons.pile.judging.grid import (
    Grid,
    Passage,
    Position,
    find_cells,
    set_up_grid,
)
from maze_generator.lessons.pile.judging.maze_sketch import Case, MazeSketch
from maze_generator.lessons.pile.judging.passages import PassageRecorder
from maze_generator.lessons.pile.judging.shuffle import shuffle_neighbours
from maze_generator.lessons.pile.judging.skip_show import skip_show
from maze_generator.lessons.pile.judging.spies import spy_on

_MAX_FRAMES_PER_STEP = 30  # a sketch may slow itself down, with frameCount or millis()


class Search:
    """One run of the sketch. After `draw_to_the_end` it is a snapshot, safe from later runs."""

    def __init__(self, sketch: MazeSketch, case: Case, *, is_shuffled: bool = False) -> None:
        self._sketch = sketch
        self.is_shuffled = is_shuffled  # its neighbours come in another order than in the window
        self.frames = 0
        self.has_stopped = self.has_restarted = False
        self.error: BaseException | None = None  # what interrupted draw()
        self.removals = 0  # calls of removeWalls
        self.same_cell_twice: tuple[str, int] | None = None  # file and line of removeWalls(a, a)
        self.has_popped = False  # also True if the stack cannot be observed

        sketch.case = case
        sketch.load(case.knobs, case.seed)
        kind = sketch.find_cell_class()
        if is_shuffled:
            shuffle_neighbours([*sketch.program.modules, kind], case.seed)
        if kind and case.cols > sketch.sizes[:3][-1].cols:
            skip_show(sketch, kind)
        self._recorder = PassageRecorder(kind, lambda: sketch.engine.frame_count)
        self.opened = self._recorder.opened
        spy_on("removeWalls", [*sketch.program.modules, kind], self._on_removal)
        self.has_popped = not sketch.pop_name or not spy_on(
            sketch.pop_name, [sketch.find_class(sketch.pile_name)], self._on_pop
        )
        self.grid = set_up_grid(sketch, case)
        self._recorder.follow(self.grid)
        self.case = sketch.case
        self.first = self._find_current() or (0, 0)
        self.last: Position | None = None  # where `current` is in the end

    def draw_to_the_end(self, hurry_after: float = math.inf) -> None:
        """Call draw() until noLoop(), or until no passage has opened for too many frames.

        The wait allows for a full backtrack at the slowest pace accepted. Once `hurry_after`
        passages are open, it uses the sketch's measured `pace` instead, which is shorter.
        """
        sketch, cells = self._sketch, len(self.grid.positions)
        finished: tuple[Grid, dict[Passage, int]] | None = None
        idle = walls_raised = 0
        try:
            while idle < 2 * (cells + 10) * self._allowed_pace(hurry_after):
                before = len(self.opened)
                sketch.draw(cells)
                idle = idle + 1 if len(self.opened) == before else 0
                if finished and (
                    self._recorder.walls_raised > walls_raised or self._has_new_grid()
                ):
                    self.has_restarted, (self.grid, self.opened) = True, finished
                    break
                if not sketch.host.is_looping():
                    self.has_stopped = True
                    break
                if len(self.opened) >= cells - 1 and not (finished and idle):
                    finished = self.grid.frozen(), dict(self.opened)
                    walls_raised = self._recorder.walls_raised
                if idle > 2 * cells:
                    sketch.long_loops.resume()  # the search is over, one way or another
        except BaseException as error:
            self.error = error
        self.frames, self.last = sketch.engine.frame_count, self._find_current()
        self.grid, self.opened = self.grid.frozen(), dict(self.opened)

    @property
    def passages(self) -> list[Passage]:
        """The passages still open, on one side at least, in the order of their opening."""
        return [passage for passage in self.opened if self.grid.is_open(*passage)]

    @property
    def pace(self) -> int:
        """About how many frames one step takes."""
        first, second, *_ = *islice(self.opened.values(), 2), 0, 0
        return max(1, min(second - first if second else first, _MAX_FRAMES_PER_STEP))

    def _allowed_pace(self, hurry_after: float) -> int:
        return self.pace if len(self.opened) >= hurry_after else _MAX_FRAMES_PER_STEP

    def _find_current(self) -> Position | None:
        current = self._sketch.find("current")
        return next((where for where, cell in self.grid.cells.items() if cell is current), None)

    def _has_new_grid(self) -> bool:
        cells = find_cells(self._sketch)
        return not cells or cells[0] is not self.grid.cells.get((cells[0].i, cells[0].j))

    def _on_removal(self, caller: FrameType, arguments: list[Any]) -> None:
        self.removals += 1
        if len(arguments) > 1 and arguments[0] is arguments[1] and not self.same_cell_twice:
            self.same_cell_twice = caller.f_code.co_filename, caller.f_lineno

    def _on_pop(self, caller: FrameType, arguments: list[Any]) -> None:
        self.has_popped = True
