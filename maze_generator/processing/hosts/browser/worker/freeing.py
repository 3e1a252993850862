"""Free a sketch's objects one by one, so that the browser's stack does not overflow.

Python frees a chain of objects by recursion, and a browser's stack holds only some 1,500 links:
fewer than a linked `Pile` has, in a fine maze.
"""

import gc
import sys
from collections.abc import Iterable, Sequence
from types import FunctionType, ModuleType

_KEPT: list[BaseException] = []


def keep_deep_errors() -> None:
    """Keep every RecursionError: its long traceback is linked both ways, so no order is safe."""
    if sys.version_info >= (3, 12):

        def note(code: object, offset: int, error: BaseException) -> None:
            if isinstance(error, RecursionError) and error not in _KEPT[-1:]:
                _KEPT.append(error)

        tool, raised = sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE
        sys.monitoring.use_tool_id(tool, __name__)
        sys.monitoring.register_callback(tool, raised, note)
        sys.monitoring.set_events(tool, raised)


def empty(modules: Sequence[ModuleType]) -> None:
    held = _reached(
        value for each in modules for name, value in vars(each).items() if name[:2] != "__"
    )
    for module in modules:
        vars(module).clear()
    for index in range(len(held)):
        held[index] = None


def _reached(roots: Iterable[object]) -> list[object]:
    """Every object that the roots reach, breadth first: freed in this order, none frees a chain."""
    found = list(roots)
    seen = set(map(id, found))
    for each in found:
        if not isinstance(each, type | ModuleType | FunctionType):
            for child in filter(gc.is_tracked, gc.get_referents(each)):
                if id(child) not in seen:
                    seen.add(id(child))
                    found.append(child)
    return found
