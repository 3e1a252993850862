"""Show a sketch a modified module, without changing the real one, which libraries share."""

from types import ModuleType
from typing import Any


class ModuleView(ModuleType):
    """Has the names in `contents`, and forwards every other to the `real` module."""

    def __init__(self, real: Any, contents: dict[str, Any]) -> None:
        public = getattr(real, "__all__", [name for name in dir(real) if name[0] != "_"])
        vars(self).update(contents, __real__=real, __all__=[*public, *contents])

    def __getattr__(self, name: str) -> Any:
        return getattr(self.__real__, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self.__real__, name, value)


ModuleView.__name__ = "module"  # in Python's messages
