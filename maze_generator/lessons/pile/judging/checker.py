"""Run the steps in order. The student's two parts, `Pile` and draw(), are marked separately."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from maze_generator.course.checks.checking import Checking
from maze_generator.course.verdict import LOAD, Failure, Part, Scale
from maze_generator.lessons.pile.judging import cells, functions, hints, partial_credit, pile
from maze_generator.lessons.pile.judging.draw import DrawCheck
from maze_generator.lessons.pile.judging.grid import Grid
from maze_generator.lessons.pile.judging.long_loops import LongLoops
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.our_pile import replace_pile
from maze_generator.lessons.pile.judging.pile_alone import keep_only_pile
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line

_MAX_REMARKS = 10
# The steps that check code which the exercise supplies, in case the student has changed it.
_SUPPLIED: dict[str, Callable[[MazeSketch], object]] = {
    "Cell": cells.check_cell,
    "setup": cells.check_setup,
    "index": functions.check_index,
    "checkVoisin": functions.check_neighbours,
    "removeWalls": functions.check_remove_walls,
    "voisinage": functions.check_unvisited,
}
_STEPS = (LOAD, "Pile", *_SUPPLIED, "draw")
_PARTS = ("Pile", "carves", "backs-up", "reaches-all", "stops")


class Carving:
    """This lesson's `Checker`. Its arguments are the points of each part."""

    def __init__(
        self, *, stack: float, carves: float, backs_up: float, reaches_all: float, stops: float
    ) -> None:
        points = zip(_PARTS, (stack, carves, backs_up, reaches_all, stops), strict=True)
        parts = {name: Part(x, say(f"part-{name}"), say(f"column-{name}")) for name, x in points}
        self.scale = Scale(_STEPS, parts, _STEPS, say("check-maze-is-right"))

    def run(self, checking: Checking) -> None:
        _Checker(checking).run()


@dataclass
class _Outcome:
    """The result for one part of the student's work."""

    failure: Failure | None = None
    earned: list[str] = field(default_factory=list)
    grid: Grid | None = None  # as draw() left it
    used_our_pile: bool = False


class _Checker:
    def __init__(self, checking: Checking) -> None:
        self._checking = checking
        self._new_sketch = partial(MazeSketch, checking, LongLoops())
        self._sketch = self._new_sketch()
        self._load, self._pile, self._search = _Outcome(), _Outcome(), _Outcome()

    def run(self) -> None:
        self._load.failure = self._attempt("load", MazeSketch.load)
        self._save()
        self._pile = self._judge_pile_alone() if self._load.failure else self._judge_pile()
        self._save()
        if not self._pile.earned:
            self._search = self._judge_search_without_their_pile()
        elif not self._load.failure:
            self._search = self._judge_search()
        self._save()
        self._checking.found.expects_trouble = False
        self._sketch.program.unload()

    def _attempt(self, step: str, check: Callable[[MazeSketch], object]) -> Failure | None:
        sketch = self._begin(step)
        try:
            sketch.long_loops.retry_uncut(partial(check, sketch))
        except BaseException as error:
            return hints.with_best_hint(sketch, sketch.failure(step, error))
        return None

    def _begin(self, step: str) -> MazeSketch:
        self._sketch.case = None
        self._checking.begin(step)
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
            failure = self._attempt("Pile", MazeSketch.load)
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
                sketch.stand_in = None
            else:
                sketch.stand_in = partial(replace_pile, raises_when_empty=raises_when_empty)
            if failure := self._attempt("draw", MazeSketch.load):
                step = "load" if self._load.failure else "draw"
                outcomes.append(_Outcome(replace(failure, step=step)))
            else:
                outcome = self._judge_search()
                is_ours = bool(sketch.stand_in and outcome.grid)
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
        self._save()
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
            failure = hints.with_best_hint(sketch, sketch.failure("draw", error), draw.latest)
        else:
            return _Outcome(None, list(_PARTS[1:]), draw.latest.grid if draw.latest else None)
        if not draw.latest:
            return _Outcome(failure)
        if draw.latest.is_shuffled:  # so the window cannot replay it
            message = f"{failure.message}\n{say('check-shuffled')}"
            failure = replace(failure, message=message, case=None, about_case="", replay=None)
        self._search.failure = self._search.failure or failure
        self._save()
        largest = partial_credit.search_on_largest_grid(sketch, draw.latest)
        parts = partial_credit.parts_earned(draw.latest, largest, goes_on=draw.goes_on)
        return _Outcome(failure, parts, largest.grid)

    def _save(self) -> None:
        found, search = self._checking.found, self._search
        outcomes = self._load, self._pile, search
        failures = [outcome.failure for outcome in outcomes if outcome.failure]
        failures.sort(key=lambda failure: _STEPS.index(failure.step or ""))
        # The sketch as it stands would stop at its first fault, so no other can be replayed.
        found.failures = failures[:1] + [replace(each, replay=None) for each in failures[1:]]
        found.expects_trouble = any(each.step != "Pile" for each in failures)
        reported = "\n".join(f"{failure.message}\n{failure.hint}" for failure in failures)
        mistakes = [at_line(*each) for each in self._sketch.mistakes if each.remark not in reported]
        found.remarks = list(dict.fromkeys([*self._sketch.remarks, *mistakes]))[:_MAX_REMARKS]
        others = [part for part in found.earned if part not in _PARTS]
        found.earned = others + [part for outcome in outcomes for part in outcome.earned]
        if search.grid:
            found.figure = search.grid.figure(with_our_pile=search.used_our_pile)
        found.stand_ins = [say("judged-with-our-pile")] * search.used_our_pile
        self._checking.save()


def _is_same_failure(outcome: _Outcome, reported: Failure | None) -> bool:
    new = outcome.failure
    return bool(
        new
        and reported
        and (new.code, new.file, new.line) == (reported.code, reported.file, reported.line)
    )
