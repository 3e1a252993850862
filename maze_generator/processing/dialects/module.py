"""What `from p5 import *` and `from processing import *` have in common."""

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

from maze_generator.processing.dialects.dialect import Dialect
from maze_generator.processing.dialects.unsupported import unsupported_names
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading.dialect import MODULES
from maze_generator.processing.loading.hooks import Hook
from maze_generator.processing.loading.program import Program

# `from math import *` and `from random import *` bind these too, and the later import wins.
_ALSO_PYTHONS = "acos asin atan atan2 cos dist random shuffle sin tan".split()


class ModuleDialect(Dialect):
    """A dialect that a sketch chooses by importing a module.

    Its names are installed as built-in names, like Processing's, because an imported `mouseX` would
    never change. The imported module only forwards to them. A subclass fills `table`, the dialect's
    names, with the help of `plain`, Processing's names.
    """

    def __init__(self, program: Program) -> None:
        self.program, self.names, self.plain = program, program.names, dict(program.names)
        self.table: dict[str, Any] = {"__import__": self._import}
        self._module = ModuleType(str(program.dialect))
        vars(self._module).update(__getattr__=self._look_up, __all__=[])
        self._copied: list[tuple[dict[str, Any], str]] = []  # by `from p5 import mouseX`

    def install_names(self) -> None:
        for name in unsupported_names(self.program):
            self.names.pop(name, None)
        self.names |= self.table

    def wrap_hooks(self, hooks: dict[str, Hook]) -> dict[str, Hook]:
        for namespace, name in self._copied:
            namespace.pop(name, None)
        return hooks

    def _import(
        self,
        name: str,
        globals: dict[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level or MODULES.get(name, "") != self.program.dialect:
            return self.plain["__import__"](name, globals, locals, fromlist, level)
        namespace = {} if globals is None else globals
        for wanted in fromlist or ():
            if wanted == "*":
                for hidden in _ALSO_PYTHONS:
                    if callable(namespace.get(hidden)):
                        del namespace[hidden]
            elif not callable(self._look_up(wanted)):
                self._copied.append((namespace, wanted))
        return self._module

    def _look_up(self, name: str) -> Any:
        if name in unsupported_names(self.program):
            raise SketchError("p5-unsupported", name=name)
        if name.startswith("__") or name not in self.names:
            message = f"module {self._module.__name__!r} has no attribute {name!r}"
            raise AttributeError(message, name=name, obj=self._module)
        return self.names[name]


class LiveObject:
    """An object such as `mouse`.

    `fields` maps each attribute, `x`, to a live variable, `mouseX`.
    """

    def __init__(self, title: str, names: Mapping[str, Any], /, **fields: str) -> None:
        self.__name__, self._names, self._fields = title, names, fields

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            return object.__getattribute__(self, name)
        return self._names[self._fields[name]]

    def __dir__(self) -> list[str]:
        return list(self._fields)


def live_objects(names: Mapping[str, Any]) -> dict[str, LiveObject]:
    """Trinket's `mouse`, `keyboard` and others.

    The Raspberry Pi Foundation's editor has them too.
    """
    size = {"width": "width", "height": "height"}
    mouse = {"x": "mouseX", "y": "mouseY", "px": "pmouseX", "py": "pmouseY"}
    environment = "frameCount frame_count frameRate focused".split()
    fields = {
        "mouse": mouse | {"pressed": "mousePressed", "button": "mouseButton"},
        "keyboard": {name: name for name in ("key", "keyCode", "keyPressed")},
        "environment": size | {name: name for name in environment},
        "screen": size | {"pixels": "pixels"},
    }
    return {title: LiveObject(title, names, **each) for title, each in fields.items()}
