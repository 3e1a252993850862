"""Load a student's sketch, afresh for each case, and find things in it by their names."""

import ast
import inspect
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from maze_generator.course.checks.counted_program import Compiled, CountedProgram
from maze_generator.course.checks.limits import Limits
from maze_generator.course.checks.workspace import Workspace
from maze_generator.processing.diagnostics.explain import at_line
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.headless import HeadlessHost
from maze_generator.processing.loading import silent_mistakes, trees
from maze_generator.processing.loading.hooks import Hook, plain_name
from maze_generator.processing.options import Options
from maze_generator.processing.runaway.iterations import at, count_iterations

_GO_ON = "__go_on__"  # the built-in name of what lets a program that was stopped continue


class StudentSketch:
    """The sketch under test. Its attributes are those of the latest run."""

    def __init__(self, path: Path, limits: Limits, workspace: Workspace) -> None:
        self.limits = limits
        self.compiled = Compiled()
        self.program = CountedProgram(path, self.compiled)
        self.is_imported = True  # so its `if __name__ == "__main__":` block does not run
        self.remarks: list[str] = []
        self.hooks: dict[str, Hook] = {}
        self._workspace = workspace

    @property
    def trees(self) -> dict[str, ast.Module]:
        """The syntax trees of the files read so far, as the student wrote them."""
        return {name: source.tree for name, source in self.compiled.sources.items()}

    @property
    def mistakes(self) -> list[silent_mistakes.Mistake]:
        return silent_mistakes.find(self.trees, self.program.all_text, self.program.names)

    def load(self, knobs: dict[str, str] | None = None, seed: int = 0) -> None:
        """Run the top level of the sketch and of its tabs."""
        self.program.unload()
        self._workspace.reset()
        self.program = program = CountedProgram(self.program.path, self.compiled)
        program.is_imported, self.hooks = self.is_imported, {}
        program.on_remark = lambda *remark: self.remarks.append(at_line(*remark))
        try:
            program.compile(knobs)
        finally:  # its tabs can be loaded even so
            self.host = HeadlessHost()
            self.engine = Engine(program, self.host, Options(seed=seed))
            self.limits.begin_run(program.names)
        self.prepare()
        self.hooks = self.call(self.engine.load)
        if "setup" in self.hooks and "setup" not in program.namespace:
            self.set_up()  # with no setup() and no draw() yet, this is what runs the file
            self.hooks = {}

    def skip_faulty_statements(self) -> None:
        """From now on, an error at the top level of a file ends only its statement."""
        if self.compiled.rewrite is not _with_guards:
            self.compiled = Compiled(_with_guards)

    def prepare(self) -> None:
        """The program is compiled, and is about to run."""
        self.program.names[_GO_ON] = self.limits.begin_call

    def call(self, function: Callable[..., Any], /, *arguments: object) -> Any:
        """Call a function of the student's, within the limits."""
        return self.limits.call(function, *arguments)

    def set_up(self) -> None:
        if self.hooks:
            self.call(self.engine.start)

    def find(self, name: str) -> Any:
        """A global of the sketch or of a tab, however it is spelt; else None."""
        for module in self.program.modules:
            for each in spellings(name, vars(module)):
                if not inspect.ismodule(value := vars(module)[each]):
                    return value
        return None


def _with_guards(tree: ast.Module, filename: str) -> ast.Module:
    def guarded(line: ast.stmt) -> ast.stmt:
        handler = at(line, ast.ExceptHandler(None, None, [ast.Expr(trees.call(_GO_ON))]))
        return ast.copy_location(ast.Try([line], [handler], [], []), line)

    tree = count_iterations(tree, filename)
    tree.body = [x if getattr(x, "module", "") == "__future__" else guarded(x) for x in tree.body]
    return tree


def is_empty(function: ast.FunctionDef) -> bool:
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
