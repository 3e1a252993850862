"""Import a sketch's tabs: the files beside it, or in a folder named after it.

Tabs see Processing's names. Only the sketch's own `import` lines find them, so a tab named
`random.py` does not disturb any library.
"""

import builtins
import importlib.util
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.abc import Loader
from importlib.machinery import FileFinder, ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

# Students name their sketch maze_generator.py, and it must not hide the library.
NEVER_TABS = ("maze_generator", "py5")


def tab_folder(sketch: Path) -> Path | None:
    """`astar/` for `astar.py`, unless it is a package: its files are then `astar.something`."""
    folder = sketch.with_suffix("")
    return folder if folder.is_dir() and not (folder / "__init__.py").exists() else None


class Tabs(Loader):
    """Implements `import` for one sketch."""

    def __init__(
        self,
        sketch: Path,
        execute: Callable[[Path, ModuleType], None],
        stand_in: Callable[[str], object | None],
    ) -> None:
        self._sketch = sketch
        self._folder = tab_folder(sketch)
        self._execute = execute
        self._stand_in = stand_in
        self._libraries = set(sys.path)
        self._loaded: dict[str, str] = {}  # from a tab's name to its key in sys.modules
        self._packages: list[str] = []  # their folders

    def import_(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        if level == 0:
            first, dot, rest = name.partition(".")
            if key := self._loaded.get(first) or self._load(first):
                name = key + dot + rest
            elif module := self._stand_in(name):
                return module
        return builtins.__import__(name, globals, locals, fromlist, level)

    def exec_module(self, module: ModuleType) -> None:
        for folder in getattr(module, "__path__", ()):  # the modules of a package are tabs too
            sys.path_importer_cache[folder] = self._finder(folder)
            self._packages.append(folder)
        self._execute(Path(module.__file__ or ""), module)

    def forget(self) -> None:
        """Undo what importing the tabs did to Python's search for modules."""
        sys.path[:] = [entry for entry in sys.path if entry in self._libraries]
        for folder in self._packages:
            sys.path_importer_cache.pop(folder, None)

    def _load(self, name: str) -> str | None:
        found = self._find(name)
        if found is None:
            return None
        taken = name in sys.modules or name in sys.stdlib_module_names
        key = f"tab_{name}" if taken else name
        spec = importlib.util.spec_from_file_location(
            key,
            found.origin,
            loader=self,
            submodule_search_locations=found.submodule_search_locations,
        )
        assert spec is not None
        module = sys.modules[key] = importlib.util.module_from_spec(spec)
        self._loaded[name] = key
        try:
            self.exec_module(module)
        except BaseException:
            del sys.modules[key], self._loaded[name]
            raise
        return key

    def _find(self, name: str) -> ModuleSpec | None:
        """Look beside the sketch, in the subfolders that it put on sys.path, then in its own."""
        if name in NEVER_TABS:
            return None
        home = self._sketch.parent
        added = (Path(entry).absolute() for entry in sys.path if entry not in self._libraries)
        below = (each for each in added if each.is_relative_to(home))
        for folder in filter(None, [home, *below, self._folder]):
            spec = self._finder(str(folder)).find_spec(name)
            if spec and spec.origin and Path(spec.origin) != self._sketch:
                return spec
        return None

    def _finder(self, folder: str) -> FileFinder:
        make_loader: Any = lambda name, path: self  # noqa: E731
        return FileFinder(folder, (make_loader, [".py"]))
