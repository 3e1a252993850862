"""What a check raises when the student's code does the wrong thing."""

import dis
import reprlib
from typing import TYPE_CHECKING

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import place

if TYPE_CHECKING:
    from maze_generator.course.checks.grid import Passage

_EMPTY_BODY_OPCODES = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}


class Fault(Exception):
    """The catalogue has the message as `check-CODE`, and the hint as `check-CODE-hint`.

    `passage` is the one whose opening was the fault, if there is one.
    """

    def __init__(
        self, code: str, picture: str = "", passage: "Passage | None" = None, /, **values: object
    ) -> None:
        self.passage = passage
        self.code = code
        self.picture = picture
        self.message = say(f"check-{code}", **values)
        self.hint = say(f"check-{code}-hint", **values)


def shown(value: object) -> str:
    """A value that the student's code gave, in a few characters."""
    is_plain = type(value).__repr__ is not object.__repr__
    return reprlib.repr(value) if is_plain else f"<{type(value).__name__}>"


def blame_if_unwritten(function: object) -> None:
    """Once a check has failed, a function with an empty body is the better thing to report."""
    code = getattr(function, "__code__", None)
    if code:
        steps = list(dis.get_instructions(code))
        if all(step.opname in _EMPTY_BODY_OPCODES and not _is_value(step) for step in steps):
            where = place(code.co_filename, code.co_firstlineno)
            raise Fault("unwritten", place=where, name=code.co_name)


def _is_value(step: dis.Instruction) -> bool:
    return step.opname.endswith("_CONST") and step.argval is not None
