"""What a check raises when the student's code does the wrong thing."""

from typing import Any, Self

from maze_generator.messages import say


class Fault(Exception):
    """A student's mistake. Its texts are the messages `check-CODE` and `check-CODE-hint`.

    `subject` is what it is about, for the checker that raised it.
    """

    def __init__(
        self, code: str, picture: str = "", subject: Any = None, /, **values: object
    ) -> None:
        self.subject = subject
        self.code = code
        self.picture = picture
        self.message = say(f"check-{code}", **values)
        self.hint = say(f"check-{code}-hint", **values)
        self.place: tuple[str, int] | None = None  # a file and a line

    def in_function(self, function: object) -> Self:
        """Place the fault at the `def` of one of the student's functions."""
        if code := getattr(function, "__code__", None):
            self.place = code.co_filename, code.co_firstlineno
        return self
