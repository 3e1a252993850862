"""Replace a failure's general hint by a precise one, where its cause can be found."""

import ast
from dataclasses import replace
from pathlib import Path

from maze_generator.course.verdict import Failure
from maze_generator.lessons.pile.judging.grid import name
from maze_generator.lessons.pile.judging.maze import left_out
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.search import Search
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.loading import silent_mistakes
from maze_generator.processing.loading.hooks import HANDLERS, SPELLINGS, plain_name

# The failures that `removeWalls(cell, cell)` can cause.
_SAME_CELL_CODES = ("no-passage", "one-sided", "loop", "crash")


def with_best_hint(sketch: MazeSketch, failure: Failure, search: Search | None = None) -> Failure:
    """`failure` with the most precise hint. `search` is the failed run, if the step is `draw`."""
    causes = [mistake for mistake in sketch.mistakes if _may_cause(sketch, mistake, failure)]
    if search and search.same_cell_twice and failure.code in _SAME_CELL_CODES:
        causes.insert(0, silent_mistakes.Mistake(*search.same_cell_twice, say("same-cell")))
    if causes and causes[0].remark not in failure.message:
        failure = replace(failure, hint=at_line(*causes[0]))
        if failure.code != "crash":  # which names its own line
            failure = replace(failure, file=Path(causes[0].filename).name, line=causes[0].line)
    elif search and (hint := _from_search(search, failure.code)):
        failure = replace(failure, hint=hint)
    return failure


def _from_search(search: Search, code: str) -> str:
    """A hint deduced from the state of the failed run. Empty if there is none."""
    grid = search.grid
    visited = {position for position, cell in grid.cells.items() if cell.visited}
    if code in ("unmarked", "loop") and not visited:
        return say("check-none-visited")
    if code == "no-passage" and search.removals:
        return say("check-not-neighbours")
    if code == "no-passage" and visited:
        return say("check-no-removal")
    if code == "unreached":
        missed = set(left_out(search))
        if apart := missed & visited:
            return say("check-visited-apart", cell=name(min(apart)))
        if search.last and not missed.isdisjoint(grid.neighbours(search.last)):
            return say("check-stops-on-the-way", cell=name(search.last))
    return ""


def _may_cause(sketch: MazeSketch, mistake: silent_mistakes.Mistake, failure: Failure) -> bool:
    """Whether the typo is in the code that the failed step runs: for `draw`, nearly all of it."""
    around = {
        node.name
        for node in ast.walk(sketch.trees[mistake.filename])
        if isinstance(node, ast.FunctionDef | ast.ClassDef)
        and node.lineno <= mistake.line <= (node.end_lineno or 0)
    }
    if failure.code in ("unwritten", "input", "exit") or failure.code.startswith("missing-"):
        return False
    if failure.step == "draw":
        return not any(SPELLINGS.get(each) in HANDLERS or each == "Pile" for each in around)
    return plain_name(failure.step or "") in map(plain_name, around)
