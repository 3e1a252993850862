"""Run the steps in order. The student's two parts, `Pile` and draw(), are marked separately."""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course.checks import cells, functions, hints, partial_credit, pile
from maze_generator.course.checks.draw import DrawCheck
from maze_generator.course.checks.failures import failure_of
from maze_generator.course.checks.limits import Limits
from maze_generator.course.checks.our_pile import replace_pile
from maze_generator.course.checks.pile_alone import keep_only_pile
from maze_generator.course.checks.student_sketch import StudentSketch
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.verdict import POINTS, STEPS, Carving, Failure, as_found
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.recursion import allow_deep_recursion_in_hooks

Found = dict[str, Any]  # what `verdict.read_verdict` reads

_MAX_REMARKS = 10
# The steps that check code which the exercise supplies, in case the student has changed it.
_SUPPLIED: dict[str, Callable[[StudentSketch], object]] = {
    "Cell": cells.check_cell,
    "setup": cells.check_setup,
    "index": functions.check_index,
    "checkVoisin": functions.check_neighbours,
    "removeWalls": functions.check_remove_walls,
    "voisinage": functions.check_unvisited,
}


def check(
    sketch: Path,
    send_heartbeat: Callable[[str], None],
    finish: Callable[[Found], NoReturn],
    save: Callable[[Found], None] = lambda found: None,
) -> NoReturn:
    """Check `sketch`, the main file of a temporary copy, and call `finish` with the result.

    `send_heartbeat` receives the current step, several times a second while the sketch runs. `save`
    receives the results so far, which `verdict.cut_short` uses if the check never finishes.
    """
    if sys.version_info >= (3, 12):  # which guards its own stack
        allow_deep_recursion_in_hooks()
    finish(_Checker(sketch, send_heartbeat, save).run())


@dataclass
class _Outcome:
    """The result for one part of the student's work."""

    failure: Failure | None = None
    earned: list[str] = field(default_factory=list)
    carving: Carving | None = None
    used_our_pile: bool = False


class _Checker:
    def __init__(
        self, path: Path, send_heartbeat: Callable[[str], None], save: Callable[[Found], None]
    ) -> None:
        self._send_heartbeat, self._save = send_heartbeat, save
        self._step = STEPS[0]
        limits = Limits(lambda: send_heartbeat(self._step))
        self._new_sketch = partial(StudentSketch, path, limits, Workspace(path.parent))
        self._sketch = self._new_sketch()
        self._load, self._pile, self._search = _Outcome(), _Outcome(), _Outcome()

    def run(self) -> Found:
        self._load.failure = self._attempt("load", StudentSketch.load)
        self._save(self._found())
        self._pile = self._judge_pile_alone() if self._load.failure else self._judge_pile()
        self._save(self._found())
        if not self._pile.earned:
            self._search = self._judge_search_without_their_pile()
        elif not self._load.failure:
            self._search = self._judge_search()
        return self._found()

    def _attempt(self, step: str, check: Callable[[StudentSketch], object]) -> Failure | None:
        sketch = self._begin(step)
        try:
            sketch.limits.long_loops.retry_uncut(partial(check, sketch))
        except BaseException as error:
            return hints.with_best_hint(sketch, failure_of(sketch, step, error))
        return None

    def _begin(self, step: str) -> StudentSketch:
        self._step, self._sketch.case = step, None
        self._send_heartbeat(step)
        return self._sketch

    def _judge_pile(self) -> _Outcome:
        failure = self._attempt("Pile", pile.check_pile)
        return _Outcome(failure, [] if failure else ["Pile"])

    def _judge_pile_alone(self) -> _Outcome:
        """Check Pile when the sketch does not load, without reporting the same error twice."""
        whole, reported = self._sketch, self._load.failure
        whole.program.unload()
        self._sketch = self._new_sketch()
        try:
            keep_only_pile(self._sketch, whole.program.texts.get(str(whole.program.path), ""))
        except SyntaxError:
            outcome = _Outcome()
        else:
            failure = self._attempt("Pile", StudentSketch.load)
            outcome = _Outcome(failure) if failure else self._judge_pile()
        self._sketch.program.unload()
        self._sketch = whole
        is_missing = outcome.failure and outcome.failure.code == "missing-class"
        if is_missing or _is_same_failure(outcome, reported):
            outcome.failure = None
        return outcome

    def _judge_search_without_their_pile(self) -> _Outcome:
        """Check draw() with our Pile, so that a faulty Pile does not also cost draw()'s points.

        Three stacks are tried: ours raising an error when popped empty, ours returning None, and
        last the student's own, since draw() may have been written to suit it.
        """
        sketch = self._sketch
        sketch.pop_name = None
        outcomes: list[_Outcome] = []
        for raises_when_empty in (True, False, None):
            if raises_when_empty is None:
                sketch.prepare = None
            else:
                sketch.prepare = partial(replace_pile, raises_when_empty=raises_when_empty)
            if failure := self._attempt("draw", StudentSketch.load):
                step = "load" if self._load.failure else "draw"
                outcomes.append(_Outcome(replace(failure, step=step)))
            else:
                outcome = self._judge_search()
                is_ours = bool(sketch.prepare and outcome.carving)
                outcomes.append(replace(outcome, used_our_pile=is_ours))
            if not outcomes[-1].failure:
                return outcomes[-1]
            if outcomes[-1].failure.code in ("no-passage", "endless", "too-slow"):
                break  # no other stack would help
        best = max(outcomes[:2], key=lambda outcome: len(outcome.earned))
        if _is_same_failure(best, self._load.failure):
            best.failure = None
        return best

    def _judge_search(self) -> _Outcome:
        """Check the supplied code, then draw(). If the former fails, draw() gets partial credit."""
        first = None
        for step, check in _SUPPLIED.items():
            if not first or step == "setup":
                failure = self._attempt(step, check)
                first = first or failure
                if failure and step == "setup":
                    return _Outcome(first)
        self._search = _Outcome(first)
        self._save(self._found())
        outcome = self._judge_draw()
        if not first:
            return outcome
        lost = partial_credit.LOST_PART[first.step or ""]
        earned = [part for part in outcome.earned if part != lost]
        return replace(outcome, failure=first, earned=earned)

    def _judge_draw(self) -> _Outcome:
        sketch = self._begin("draw")
        draw = DrawCheck(sketch)
        try:
            draw.check()
        except BaseException as error:
            failure = hints.with_best_hint(sketch, failure_of(sketch, "draw", error), draw.latest)
        else:
            parts = [part for part in POINTS if part != "Pile"]
            return _Outcome(None, parts, draw.latest.grid.carving() if draw.latest else None)
        if not draw.latest:
            return _Outcome(failure)
        if draw.latest.is_shuffled:  # so the window cannot replay it
            message = f"{failure.message}\n{say('check-shuffled')}"
            failure = replace(failure, message=message, case=None)
        self._search.failure = self._search.failure or failure
        self._save(self._found())
        largest = partial_credit.search_on_largest_grid(sketch, draw.latest)
        parts = partial_credit.parts_earned(draw.latest, largest, goes_on=draw.goes_on)
        return _Outcome(failure, parts, largest.grid.carving())

    def _found(self) -> Found:
        outcomes = self._load, self._pile, self._search
        failures = [outcome.failure for outcome in outcomes if outcome.failure]
        reported = "\n".join(f"{failure.message}\n{failure.hint}" for failure in failures)
        mistakes = [
            at_line(*mistake)
            for mistake in hints.mistakes_in(self._sketch)
            if mistake.remark not in reported
        ]
        return as_found(
            sorted(failures, key=lambda failure: STEPS.index(failure.step or "")),
            list(dict.fromkeys([*self._sketch.remarks, *mistakes]))[:_MAX_REMARKS],
            [part for outcome in outcomes for part in outcome.earned],
            self._search.carving,
            used_our_pile=self._search.used_our_pile,
        )


def _is_same_failure(outcome: _Outcome, reported: Failure | None) -> bool:
    new = outcome.failure
    return bool(
        new
        and reported
        and (new.code, new.file, new.line) == (reported.code, reported.file, reported.line)
    )
