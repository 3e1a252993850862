"""All that the panel shows of one moment: its grid, its containers, and their marks on the grid."""

from typing import NamedTuple

from maze_generator.processing.inspector.recording import grids
from maze_generator.processing.inspector.recording.cards import Card, Cards
from maze_generator.processing.inspector.recording.describe import Describer
from maze_generator.processing.inspector.recording.grids import Grid
from maze_generator.processing.inspector.recording.marks import Mark, Places, marks_of
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.timeline import Timeline


class Scene(NamedTuple):
    moment: Moment
    describer: Describer
    cards: list[Card]
    places: Places | None  # with the grid, if there is one
    marks: list[Mark]


class Scenes:
    """Reads the scenes of one recording, with the timeline's lock held."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._cards = Cards()
        self._grid: Grid | None = None
        self._grid_step = 0
        self._is_turned = False
        self._rows_first: bool | None = None  # once the user or the data has settled it
        self._last: Scene | None = None

    def at(self, step: int) -> Scene:
        if self._last and self._last.moment.step == step:
            return self._last
        moment = Moment(self._timeline, step)
        grid = self.grid_at(moment)
        cards = self._cards.at(moment, grid.lists | grid.places.keys() if grid else ())
        places = None
        if grid:
            if self._rows_first is None:
                grid = self._settle_order(moment, grid)
            rows_first = grid.form == "rows" if self._rows_first is None else self._rows_first
            rows_first = grid.is_turned if grid.form == "graph" else rows_first
            places = Places(moment, grid, rows_first=rows_first)
        marks = marks_of(places, cards) if places else []
        self._last = Scene(moment, Describer(moment, places), cards, places, marks)
        return self._last

    def swap(self, *, whole_grid: bool) -> None:
        """Read pairs the other way round and, with `whole_grid`, the grid's indices too."""
        if self._last and (places := self._last.places):
            self._rows_first = not places.rows_first
            self._is_turned ^= whole_grid or places.grid.has_i_and_j or places.grid.form == "graph"
            self._grid = self._last = None

    def grid_at(self, moment: Moment) -> Grid | None:
        """The first grid that has walls or, failing that, the first of any kind."""
        found = None
        for ref in grids.candidates(moment):
            if grid := self._read(moment, ref):
                found = grid if _is_better(grid, found) else found
                if grid.form == "graph" and grid.blocks:
                    continue  # it may be made from a matrix, which tells its rows from its columns
                if grid.walls or (grid.blocks and grid.block is not True):
                    break
        self._grid, self._grid_step = found, moment.step
        return found

    def _read(self, moment: Moment, ref: Ref) -> Grid | None:
        known, steps = self._grid, sorted((self._grid_step, moment.step))
        if known and known.ref is ref and steps[0] >= self._timeline.first:
            return grids.update(known, moment, set(self._timeline.heap.changed_between(*steps)))
        return grids.read(moment, ref, is_turned=self._is_turned)

    def _settle_order(self, moment: Moment, grid: Grid) -> Grid:
        """Choose between (row, column) and (column, row), if only one of them makes sense."""
        run = self._timeline.run_at(moment.step)
        later = Moment(self._timeline, min(run.end, self._timeline.last))
        if grid.has_i_and_j and any(walls != 15 for walls in grid.walls.values()):
            turned = grids.read(moment, grid.ref, is_turned=True)
            self._rows_first = bool(
                turned and 4 * turned.disagreements() < grid.disagreements() - 4
            )
            if self._rows_first and turned:
                self._is_turned, self._grid = True, turned
                return turned
            if len(grid.walls) < 500 and sum(x != 15 for x in grid.walls.values()) < 8:
                self._rows_first = None  # too few passages to tell yet
        elif grid.form == "rows":
            for each in (moment, later):
                fits = [self._cells_that_fit(each, grid, rows_first=way) for way in (False, True)]
                if fits[0] != fits[1]:
                    self._rows_first = fits[1] > fits[0]
        return grid

    def _cells_that_fit(self, moment: Moment, grid: Grid, *, rows_first: bool) -> int:
        places = Places(moment, grid, rows_first=rows_first)
        lists = (places.all_of(card.elements) for card in self._cards.at(moment, grid.lists))
        return sum(len(cells) for cells in lists if grid.blocks.isdisjoint(cells))


def _is_better(grid: Grid, found: Grid | None) -> bool:
    """A matrix of flags may be the walls, but is more often the cells that were visited."""
    return not found or (grid.is_a_maze and (grid.block is not True or not found.is_a_maze))
