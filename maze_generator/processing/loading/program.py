"""A sketch and its tabs, as Python code. Nothing here needs Java."""

import ast
import builtins
import sys
import warnings
from collections.abc import Callable, Mapping, Set
from functools import partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.loading import (
    dialect,
    hooks,
    knobs,
    limits,
    silent_mistakes,
    trees,
    used_names,
    window_opening,
)
from maze_generator.processing.loading.calls import Call
from maze_generator.processing.loading.hooks import Hook
from maze_generator.processing.loading.source import Source, parse, read_text
from maze_generator.processing.loading.tabs import Tabs


class Program:
    """A sketch and its tabs. Call `compile`, add Processing's names to `names`, `load`, `hooks`."""

    def __init__(self, path: Path, call: str = "") -> None:
        self.path = path.absolute()
        self.call = Call(call) if call else None  # which runs in the place of the frames
        self.is_imported = bool(call)  # so its `if __name__ == "__main__":` block does not run
        self.is_python2 = path.suffix.lower() == ".pyde"
        self.is_script = False  # it says `import py5`, and starts its sketch by itself
        self.dialect: str | None = None  # the module that it imports, if it is `p5` or `processing`
        self.frame_rate: float | None = None  # from --set
        self.knobs: dict[str, object] = {}  # the numbers, flags and choices that it starts with
        self.limits: dict[str, limits.Limits] = {}  # of the knobs that have limits
        self.texts: dict[str, str] = {}  # of the files read so far, by the name in tracebacks
        self.modules: list[ModuleType] = []  # the sketch, then its tabs
        # Callbacks: before each file runs, and for each warning about a file's line.
        self.on_source: Callable[[Source], None] = lambda source: None
        self.on_remark: Callable[[str, int, str], None] = lambda filename, line, remark: None
        # A dialect may restrict which of the sketch's variables count as hooks.
        self.pick_hooks: Callable[[dict[str, Any]], dict[str, Any]] = lambda namespace: namespace
        # The built-in names of the sketch and its tabs, and of no other module.
        self.names: dict[str, Any] = dict(vars(builtins))
        stand_in: Callable[[str], object | None] = dict[str, object]().get
        if self.is_python2:
            from maze_generator.processing.loading.python2.modules import python2_module
            from maze_generator.processing.loading.python2.names import python2_names

            self.names |= python2_names()
            stand_in = python2_module
        self._tabs = Tabs(self.path, self._run_tab, stand_in)
        self.names["__import__"] = self._tabs.import_
        self.names[knobs.CHECK] = self._check_knob
        self.names[window_opening.PAUSE] = window_opening.pause
        self._codes: list[CodeType] = []
        self.trees: dict[str, ast.Module] = {}
        self._static: window_opening.Opening | None = None  # of a sketch with no hook
        self._openings: dict[
            tuple[str, int], window_opening.Opening
        ] = {}  # by function's file and line
        # The entries of sys.modules that the sketch has replaced.
        self._displaced: dict[str, ModuleType] = {}

    @property
    def namespace(self) -> dict[str, Any]:
        """The sketch's global variables."""
        return vars(self.modules[0])

    @property
    def all_text(self) -> str:
        """The text of all the files read so far."""
        return "\n".join(self.texts.values())

    def compile(self, wanted: Mapping[str, str] | None = None) -> None:
        """Read and compile the sketch, with the `wanted` values for its knobs."""
        self._source = self._read(self.path)
        tree, filename = self._source.tree, str(self.path)
        self.is_script = self._source.imports_py5
        if not self.is_script:
            self.dialect = dialect.dialect_of(self.path, tree, python2=self.is_python2)
        self.frame_rate = knobs.override(tree, wanted or {})
        self.knobs = knobs.numbers_and_flags(tree)
        knobs.add_checks(tree, self._source.text)
        if not self._source.text.strip():
            self.on_remark(filename, 1, say("empty-sketch"))
        for line, remark in (*hooks.misspelt(tree), *hooks.library_callbacks(tree)):
            self.on_remark(filename, line, remark)
        is_static = not self.is_script and not hooks.are_defined_in(tree)
        if self.is_imported and not self.dialect and not self.is_script:
            tree.body = [line for line in tree.body if not window_opening.is_main_guard(line)]
        if is_static and (not self.dialect or dialect.draws_by_itself(tree)):
            self._static = window_opening.of_static_sketch(tree, filename, self._compile)
        else:
            self._code = self._compile_with_openings(tree, filename)
        # With a setup() or a draw(), a .py file's `if __name__ == "__main__":` block must not run.
        is_plain = not hooks.are_defined_in(tree, {"setup", "draw"})
        is_main = is_plain or self.is_python2 or self.is_script or self.dialect
        self._name = "__main__" if is_main else "__sketch__"

    def load(self) -> None:
        """Run the sketch's top level. A static sketch's runs later, as its setup()."""
        module = ModuleType(self._name)
        module.__file__ = str(self.path)
        names = {self._name, "__main__"}  # where doctest and unittest look for the program
        self._displaced = {name: sys.modules[name] for name in names & sys.modules.keys()}
        sys.modules |= dict.fromkeys(names, module)
        self._adopt(module, self._source)
        if not self._static:
            exec(self._code, self.namespace)
        self._remark_on_silent_mistakes()

    def unload(self) -> None:
        """Take the sketch and its tabs out of Python's modules, so that they can load afresh."""
        for module in self.modules:
            if sys.modules.get(module.__name__) is module:
                del sys.modules[module.__name__]
        if self.modules and sys.modules.get("__main__") is self.modules[0]:
            del sys.modules["__main__"]
        for name, module in self._displaced.items():
            sys.modules.setdefault(name, module)
        self._tabs.forget()

    def hooks(self) -> dict[str, Hook]:
        """What Processing must call, by py5's spelling. `settings` comes before the window."""
        found = self._own_hooks()
        if not (call := self.call):
            return found
        last: list[Hook] = []
        return {
            **{x: found[x] for x in ("settings", hooks.BEFORE_WINDOW, "setup") if x in found},
            hooks.PREPARE: lambda: last.append(call.prepare(self.modules)),
            hooks.CALL: lambda: print(f"{call.statements[-1]} -> {last[0]()!r}"),
        }

    def _own_hooks(self) -> dict[str, Hook]:
        found = {} if self._static else hooks.find(self.pick_hooks(self.namespace))
        start, namespace = self._static, self.namespace
        if isinstance(setup := found.get("setup"), FunctionType):
            code, namespace = setup.__code__, setup.__globals__
            start = self._openings.get((code.co_filename, code.co_firstlineno))
        if not start:
            return found
        found |= start.hooks(namespace, found.get("settings"))
        if start.lines_to_check:
            found[hooks.BEFORE_WINDOW] = partial(
                self._run_to_size, found[hooks.BEFORE_WINDOW], start
            )
        return found

    def uses(self, names: Set[str]) -> set[str]:
        """Which of these Processing names the files read so far use."""
        return used_names.uses(self._codes, names)

    @property
    def imports_late(self) -> bool:
        """Whether a function has an `import`, so that a tab may not have been read yet."""
        return used_names.imports_in_functions(self._codes)

    def _compile(self, tree: ast.Module, filename: str) -> CodeType:
        flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if window_opening.pauses(*tree.body) else 0
        with warnings.catch_warnings(action="ignore"):
            self._codes.append(compile(tree, filename, "exec", flags, dont_inherit=True))
        return self._codes[-1]

    def _compile_with_openings(self, tree: ast.Module, filename: str) -> CodeType:
        found = self._find_openings(tree, filename)
        self._openings = self._openings | {(filename, line): each for line, each in found}
        return self._compile(tree, filename)

    def _find_openings(
        self, tree: ast.Module, filename: str
    ) -> list[tuple[int, window_opening.Opening]]:
        return list(window_opening.of_functions(tree, filename, self._compile))

    def _run_to_size(self, run: Callable[[], None], start: window_opening.Opening) -> None:
        """The remarks come afterwards, since a static sketch imports its tabs on the way."""
        from maze_generator.processing.loading import before_size

        try:
            run()
        finally:
            file = start.body.co_filename
            files = self.trees | {file: start.file}
            for line, remark in before_size.remarks(start.lines_to_check, file, files):
                self.on_remark(file, line, remark)

    def _check_knob(self, name: str, written: str, value: object) -> object:
        if allowed := limits.read(written, self.namespace):
            value = allowed.check(name, value)
            self.knobs[name], self.limits[name] = value, allowed
        return value

    def _remark_on_silent_mistakes(self) -> None:
        """Call it once the tabs are loaded, since they define the methods."""
        for mistake in silent_mistakes.find(self.trees, self.all_text, self.names):
            self.on_remark(*mistake)

    def _run_tab(self, path: Path, module: ModuleType) -> None:
        source = self._read(path)
        self._adopt(module, source)
        exec(self._compile_with_openings(source.tree, str(path)), vars(module))

    def _adopt(self, module: ModuleType, source: Source) -> None:
        vars(module)["__builtins__"] = self.names
        self.modules.append(module)
        self.on_source(source)

    def _read(self, path: Path) -> Source:
        text = self.texts[str(path)] = read_text(path)
        source = parse(text, str(path), python2=self.is_python2)
        for line, remark in source.remarks:
            self.on_remark(str(path), line, remark)
        _mark_set_calls(source.tree)
        self.trees[str(path)] = source.tree
        return source


def _mark_set_calls(tree: ast.Module) -> None:
    """Make `set(x, y, c)` call Processing's function, while `set` itself stays Python's type.

    The call becomes `__set_function__(set, set)(x, y, c)`. The host provides that function: it
    turns Python's `set` into Processing's, and leaves a sketch's own `set` as it is.
    """
    for node in list(ast.walk(tree)):
        match node:
            case ast.Call(ast.Name("set"), [_, _, *_] | [ast.Starred()]):
                node.func = trees.call("__set_function__", node.func, node.func)
                ast.fix_missing_locations(node)
