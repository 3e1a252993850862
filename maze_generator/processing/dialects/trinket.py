"""Trinket's `from processing import *`: Processing's own names, and a few more."""

from typing import Any

from maze_generator.processing.dialects.module import ModuleDialect, live_objects
from maze_generator.processing.loading.program import Program

_HANDLERS = {"mouseOver": "mouseEntered", "mouseOut": "mouseExited"}


class TrinketDialect(ModuleDialect):
    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.table |= live_objects(self.names)
        self.table["exitp"] = self.plain["exit"]
        self.table["run"] = run
        program.pick_hooks = _with_our_spellings


def run() -> None:
    """Nothing to do: the sketch starts by itself once its top level has run."""


def _with_our_spellings(namespace: dict[str, Any]) -> dict[str, Any]:
    return {_HANDLERS.get(name, name): value for name, value in namespace.items()}
