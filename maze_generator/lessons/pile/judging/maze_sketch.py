"""The student's sketch, with the names and the sizes of grid that this lesson looks for."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from maze_generator.course.checks.checking import Checking
from maze_generator.course.checks.failures import failure_of
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.student_sketch import StudentSketch, is_empty, spellings
from maze_generator.course.verdict import Failure
from maze_generator.lessons.pile.judging.long_loops import CUT, LongLoops, with_cuts
from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import place
from maze_generator.processing.loading.hooks import accepts
from maze_generator.processing.runaway.counter import MOST_IN_A_CALL

_LARGE_WINDOW_PIXELS = 1_000_000
_ITERATIONS_PER_CELL_VISIT = 10  # to build a cell or to show it, generously


@dataclass(frozen=True)
class Case:
    """One run of the sketch: the size of its grid, and its random seed."""

    w: int | None  # None where the sketch keeps its own value
    cols: int
    rows: int
    seed: int

    @property
    def knobs(self) -> dict[str, str]:
        return {"w": str(self.w)} if self.w else {}


class MazeSketch(StudentSketch):
    def __init__(self, checking: Checking, long_loops: LongLoops) -> None:
        super().__init__(checking.path, checking.sketch.limits, checking.workspace)
        self.is_imported, self.compiled.rewrite = False, with_cuts
        self.long_loops = long_loops
        self.case: Case | None = None  # to show with a failure
        self.frames_before = 0  # how many frames ran correctly before the fault
        self.sizes: list[Case] = []  # the grids to try, smallest first; found by the setup step
        self.pile_name = "Pile"  # the name of the stack's class; found by the Pile step
        self.pop_name: str | None = None  # the name of its pop method
        self.stand_in: Callable[[MazeSketch], None] | None = None  # called before each load
        self._cell_visits = 0  # how many a call may need: a large grid raises the limit

    def load(self, knobs: dict[str, str] | None = None, seed: int = 0) -> None:
        self.once_loaded: Callable[[], None] = lambda: None  # `stand_in` may set it
        super().load(knobs, seed)
        self.once_loaded()

    def prepare(self) -> None:
        self.program.names[CUT] = self.long_loops.cut
        self.frames_before = 0
        self._allow(0)
        if self.stand_in:
            self.stand_in(self)

    def call(self, function: Callable[..., Any], /, *arguments: object) -> Any:
        result = super().call(function, *arguments)
        self.long_loops.note_call(self.limits.last_call, self._cell_visits)
        return result

    def set_up(self) -> None:
        if isinstance(w := self.program.namespace.get("w"), int) and w > 0:
            self._allow(_LARGE_WINDOW_PIXELS // w**2)
        super().set_up()

    def draw(self, cells: int) -> None:
        """Run one frame. Its limit allows for a whole maze, redrawn at every step."""
        self._allow(2 * cells**2)
        self.frames_before = self.engine.frame_count
        self.call(self.host.draw)

    def _allow(self, cell_visits: int) -> None:
        self._cell_visits = cell_visits
        self.limits.most_in_a_call = MOST_IN_A_CALL + _ITERATIONS_PER_CELL_VISIT * cell_visits

    def failure(self, step: str, error: BaseException) -> Failure:
        """`error` as a student reads it, with the case that was running."""
        failure = failure_of(self, step, error)
        if not (case := self.case):
            return failure
        about = say("check-case-w" if case.w else "check-case", **asdict(case))
        replay = {"knobs": case.knobs, "seed": case.seed, "pause_at": self.frames_before}
        return replace(
            failure, case=asdict(case), about_case=about, replay=replay if step == "draw" else None
        )

    def definition(self, function: object) -> ast.FunctionDef | None:
        """The `def` of one of the student's functions."""
        code = getattr(function, "__code__", None)
        if code and (tree := self.trees.get(code.co_filename)):
            return _definitions(tree).get(code.co_firstlineno)
        return None

    def blame_if_unwritten(self, function: Any) -> None:
        """After a failure, raise "not written yet" instead if `function` has an empty body."""
        if (node := self.definition(function)) and is_empty(node):
            where = place(function.__code__.co_filename, node.lineno)
            raise Fault("unwritten", place=where, name=node.name).in_function(function)

    def find_class(self, name: str) -> type | None:
        """A class by its name, even in a tab that the sketch does not import yet."""
        if not self.find(name):
            tabs = sorted(each.stem for each in self.program.path.parent.glob("*.py"))
            for tab in spellings(name, tabs)[:1]:
                self.call(self.program.names["__import__"], tab)
        for module in self.program.modules:
            for each in spellings(name, vars(module)):
                if isinstance(kind := vars(module)[each], type):
                    return kind
        return None

    def is_own(self, value: object) -> bool:
        """Whether `value` is of a class that the student wrote."""
        return any(type(value).__module__ == each.__name__ for each in self.program.modules)

    def find_cell_class(self) -> type | None:
        return self.find_class("Cell") or self.find_class("Case")

    def find_function(
        self, name: str, cell: object, *, about_cell: bool = False
    ) -> Callable[..., Any]:
        """The method `name` of `cell`, or the function of that name: either is right.

        A function takes the cell first only if it is `about_cell`.
        """
        for each in spellings(name, dir(cell)):
            if callable(method := getattr(cell, each)):
                return self._with_shared_arguments(method)
        if not callable(function := self.find(name)):
            raise Fault("missing-function", name=name)
        return self._with_shared_arguments(function, *[cell] * about_cell)

    def _with_shared_arguments(
        self, function: Callable[..., Any], *first: object
    ) -> Callable[..., Any]:
        """A tab cannot see `grid` or `cols`, so its functions may take them as parameters."""
        parameters = []
        with suppress(ValueError):
            parameters = list(inspect.signature(function).parameters)

        def call(*arguments: object) -> Any:
            given = [*first, *arguments]
            for position, name in enumerate(parameters):
                is_shared = name in ("grid", "grille", "cols", "rows", "w")
                if is_shared and not accepts(function, len(given)):
                    given.insert(position, self.find(name) or self.find("grid"))
            return self.call(function, *given)

        call.__wrapped__ = function  # type: ignore[attr-defined]
        return call


@cache
def _definitions(tree: ast.Module) -> dict[int, ast.FunctionDef]:
    """The functions of a file, by their `co_firstlineno`."""
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return {
        (each.decorator_list[0] if each.decorator_list else each).lineno: each for each in functions
    }
