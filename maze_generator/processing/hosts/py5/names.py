"""Install Processing's functions among a sketch's names: our Python version if any, else Java's."""

import sys
from collections.abc import Callable
from typing import Any

import jpype

from maze_generator.processing.api import table
from maze_generator.processing.api.blocks import Block
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.py5 import internals, jarray, objects, sizes
from maze_generator.processing.loading.hooks import snake_case

Function = Callable[..., Any]

# For names that start so, py5's spelling keeps py5's own function, which returns py5's objects.
_PY5_KEEPS = "create", "load", "request", "get", "save", "sketch", "parse", "colorMode"
_BLOCKS = "beginCamera beginContour beginShape push pushMatrix pushStyle".split()
_MODULES_WITH_LASTING_STATE = {"atexit", "jpype", "multiprocessing", "signal", "socket", "tkinter"}


class Names:
    """`direct` has all of Java's functions; `fast` has those that Python buffers or computes."""

    def __init__(
        self,
        engine: Engine,
        sketch: Any,
        direct: dict[str, Any],
        fast: dict[str, Any],
        flush: Callable[[], None],
    ) -> None:
        self._engine, self._sketch, self._names = engine, sketch, engine.names
        self._direct, self._replaced = direct, list(fast)
        self._aliases: dict[str, str] = {}  # py5's spellings of Processing's functions
        # It imported a module whose effects only a new process can undo.
        self.has_lasting_import = False
        shared = self._shared_with_python(dict(self._names))
        self._names |= direct | shared
        self._install(fast)
        self._add_py5s(flush)

    def use_direct(self, quicker: dict[str, Any]) -> None:
        self._install({name: self._direct[name] for name in self._replaced} | quicker)

    def _install(self, functions: dict[str, Any]) -> None:
        names, seed_java = self._names, functions["randomSeed"]

        def randomSeed(seed: int) -> None:
            seed_java(seed)
            self._sketch.random_seed(int(seed) % 2**64)

        def block(begin: str, end: str, *how: int) -> Function:
            function = functions.get(begin) or self._direct[begin]
            ready = Block(lambda: names[end](*how))

            def call(*arguments: Any) -> Block:
                function(*arguments)
                return ready

            return call

        names |= {name: function for name, function in functions.items() if name != "set"}
        names |= {name: block(name, table.BLOCKS[name]) for name in _BLOCKS}
        names["beginClosedShape"] = block("beginShape", "endShape", names["CLOSE"])
        names["__set_function__"] = {set: functions["set"]}.get
        names["randomSeed"] = randomSeed
        names |= {name: names[original] for name, original in self._aliases.items()}
        PVector._chance = names["random"]

    def _shared_with_python(self, python: dict[str, Any]) -> dict[str, Any]:
        def filter(*arguments: Any) -> Any:
            owner = python if table.is_pythons_filter(arguments) else self._direct
            return owner["filter"](*arguments)

        def import_(name: str, *how: Any, **named: Any) -> Any:
            if name == "jarray" and self._engine.program.is_python2:
                return jarray
            found = python["__import__"](name, *how, **named)
            is_java = isinstance(found, jpype.JPackage | jpype.JClass)
            self.has_lasting_import |= (
                is_java or name.partition(".")[0] in _MODULES_WITH_LASTING_STATE
            )
            return objects.imported(found) if self._engine.program.is_python2 else found

        return {"set": set, "filter": filter, "__import__": import_}

    def _add_py5s(self, flush: Callable[[], None]) -> None:
        """Add py5's names: aliases of Processing's functions if they agree, else py5's own."""
        names = self._names
        ours = {snake_case(name): name for name in names if name[0].islower()}
        harmless = {*table.PY5_ELSEWHERE, *map(snake_case, table.ELSEWHERE)}
        for name in set(internals.PUBLIC_NAMES) - names.keys() - {"pixels"}:
            if (original := ours.get(name)) and not original.startswith(_PY5_KEEPS):
                self._aliases[name], names[name] = original, names[original]
                continue
            value = internals.public_name(self._sketch, name)
            draws = callable(value) and not isinstance(value, type) and name not in harmless
            names[name] = objects.after(flush, value) if draws else value
        names["py5_tools"] = sys.modules["py5_tools"]  # as in py5's imported mode
        names["run_sketch"] = lambda *arguments, **named: None  # the command runs it in any case
        for name in ("create_graphics", "create_image"):
            names[name] = sizes.checked(names[name], is_window=False)
        for name in ("style", "color_mode"):
            names[name] = self._then_read_color_mode(names[name])

    def _then_read_color_mode(self, function: Function) -> Function:
        def call(*arguments: Any) -> None:
            function(*arguments)
            style = internals.java_of(self._sketch).g.getStyle()
            tops = style.colorModeX, style.colorModeY, style.colorModeZ, style.colorModeA
            self._engine.palette.set_mode(style.colorMode, *tops)

        return call
