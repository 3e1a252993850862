"""Write a value for a message."""

import reprlib

from maze_generator.messages import say


def shown(value: object) -> str:
    """A short repr of a value that the student's code returned."""
    if callable(value) and hasattr(value, "__name__"):
        return say("check-a-function", name=value.__name__)
    is_plain = type(value).__repr__ is not object.__repr__
    return reprlib.repr(value) if is_plain else f"<{type(value).__name__}>"
