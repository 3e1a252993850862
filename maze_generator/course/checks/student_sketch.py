"""Load a student's sketch, afresh for each case, and find things in it by their names."""

import ast
import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from maze_generator.course.checks.counted_program import Compiled, CountedProgram
from maze_generator.course.checks.fault import Fault
from maze_generator.course.checks.limits import Limits
from maze_generator.course.checks.workspace import Workspace
from maze_generator.course.verdict import Case
from maze_generator.processing.diagnostics.explain import at_line, place
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.loading.hooks import Hook, accepts, plain_name
from maze_generator.processing.options import Options

_LARGE_WINDOW_PIXELS = 1_000_000


class StudentSketch:
    """The sketch under test. Its attributes are those of the latest run."""

    def __init__(self, path: Path, limits: Limits, workspace: Workspace) -> None:
        self.limits, self.call = limits, limits.call
        self.compiled = Compiled()
        self.program = CountedProgram(path, self.compiled)
        self.case: Case | None = None  # to show with a failure
        self.frames_before = 0  # how many frames ran correctly before the fault
        self.sizes: list[Case] = []  # the grids to try, smallest first; found by the setup step
        self.remarks: list[str] = []
        self.hooks: dict[str, Hook] = {}
        self.pile_name = "Pile"  # the name of the stack's class; found by the Pile step
        self.pop_name: str | None = None  # the name of its pop method
        self.prepare: Callable[[StudentSketch], None] | None = None  # called before each load
        self._workspace = workspace

    @property
    def trees(self) -> dict[str, ast.Module]:
        """The syntax trees of the files read so far, as the student wrote them."""
        return {name: source.tree for name, source in self.compiled.sources.items()}

    def load(self, w: int | None = None, seed: int = 0) -> None:
        """Run the top level of the sketch and of its tabs."""
        self.program.unload()
        self._workspace.reset()
        self.program = program = CountedProgram(self.program.path, self.compiled)
        self.frames_before = 0
        program.on_remark = lambda *remark: self.remarks.append(at_line(*remark))
        program.compile({"w": str(w)} if w else None)
        self.host = HeadlessHost()
        self.engine = Engine(program, self.host, Options(seed=seed))
        self.limits.begin_run(program.names)
        if self.prepare:
            self.prepare(self)
        self.hooks = self.call(self.engine.load)
        if "setup" in self.hooks and "setup" not in program.namespace:
            self.set_up()  # with no setup() and no draw() yet, this is what runs the file
            self.hooks = {}

    def set_up(self) -> None:
        if isinstance(w := self.program.namespace.get("w"), int) and w > 0:
            self.limits.cell_visits = _LARGE_WINDOW_PIXELS // w**2
        if self.hooks:
            self.call(self.engine.start)

    def draw(self, cells: int) -> None:
        """Run one frame. Its limit allows for a whole maze, redrawn at every step."""
        self.limits.cell_visits = 2 * cells**2
        self.frames_before = self.engine.frame_count
        self.call(self.host.draw)

    def definition(self, function: object) -> ast.FunctionDef | None:
        """The `def` of one of the student's functions."""
        code = getattr(function, "__code__", None)
        if code and (tree := self.trees.get(code.co_filename)):
            return _definitions(tree).get(code.co_firstlineno)
        return None

    def blame_if_unwritten(self, function: Any) -> None:
        """After a failure, raise "not written yet" instead if `function` has an empty body."""
        if (node := self.definition(function)) and _is_empty(node):
            where = place(function.__code__.co_filename, node.lineno)
            raise Fault("unwritten", place=where, name=node.name).in_function(function)

    def find(self, name: str) -> Any:
        """A global of the sketch or of a tab, however it is spelt; else None."""
        for module in self.program.modules:
            for each in spellings(name, vars(module)):
                if not inspect.ismodule(value := vars(module)[each]):
                    return value
        return None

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

    def find_cell_class(self) -> type | None:
        return self.find_class("Cell") or self.find_class("Case")

    def is_own(self, value: object) -> bool:
        """Whether `value` is of a class that the student wrote."""
        return any(type(value).__module__ == each.__name__ for each in self.program.modules)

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


def _is_empty(function: ast.FunctionDef) -> bool:
    for line in function.body:
        match line:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None | ast.Constant(None)):
                continue
        return False
    return True


def spellings(wanted: str, names: Iterable[str]) -> list[str]:
    """Those of `names` that are ways to write `wanted`, the exact one first."""
    plain = plain_name(wanted)
    found = [name for name in names if name[:1] != "_" and plain_name(name) == plain]
    return sorted(found, key=lambda name: name != wanted)
