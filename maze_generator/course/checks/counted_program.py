"""A sketch compiled to count its iterations. A check loads it some sixty times, so it is cached."""

import ast
import pickle
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType
from typing import Any

from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import Source
from maze_generator.processing.loading.window_opening import Opening
from maze_generator.processing.runaway.iterations import count_iterations


@dataclass
class Compiled:
    """The parsed and compiled files, shared by all the runs of one sketch."""

    rewrite: Callable[[ast.Module, str], ast.Module] = count_iterations
    sources: dict[str, Source] = field(default_factory=dict)  # as written, by file
    tabs: dict[str, Source] = field(default_factory=dict)  # their copies, which compiling changes
    codes: dict[ast.Module, CodeType] = field(default_factory=dict)
    openings: dict[str, list[tuple[int, Opening]]] = field(default_factory=dict)  # by file
    main: dict[str, dict[str, Any]] = field(default_factory=dict)  # what `compile` sets, by knobs


class CountedProgram(Program):
    def __init__(self, path: Path, compiled: Compiled) -> None:
        super().__init__(path)
        self._compiled = compiled
        self.texts |= {name: source.text for name, source in compiled.sources.items()}

    def compile(self, wanted: Mapping[str, str] | None = None) -> None:
        if (knobs := repr(wanted)) not in self._compiled.main:
            before = dict(vars(self))
            super().compile(wanted)
            self._compiled.main[knobs] = {
                name: value
                for name, value in vars(self).items()
                if name not in before or before[name] is not value
            }
        vars(self).update(self._compiled.main[knobs])

    def _remark_on_silent_mistakes(self) -> None:
        """Do nothing: the checker looks for typos once, in the files as the student wrote them."""

    def _read(self, path: Path) -> Source:
        sources, tabs, name = self._compiled.sources, self._compiled.tabs, str(path)
        if name not in sources:
            sources[name] = super()._read(path)
        if path == self.path:
            return _copy(sources[name])
        if name not in tabs:
            tabs[name] = _copy(sources[name])
        return tabs[name]

    def _find_openings(self, tree: ast.Module, filename: str) -> list[tuple[int, Opening]]:
        """They do not depend on the values of the knobs."""
        if filename not in self._compiled.openings:
            self._compiled.openings[filename] = super()._find_openings(tree, filename)
        return self._compiled.openings[filename]

    def _compile(self, tree: ast.Module, filename: str) -> CodeType:
        codes = self._compiled.codes
        if tree not in codes:
            codes[tree] = super()._compile(self._compiled.rewrite(tree, filename), filename)
        return codes[tree]


def _copy(source: Source) -> Source:
    """Several times as fast as `copy.deepcopy`."""
    copied: Source = pickle.loads(pickle.dumps(source))
    return copied
