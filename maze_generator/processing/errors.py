"""The runtime's own exceptions. Their messages come from the catalogue, ready to print."""

from maze_generator.messages import say


class SketchError(Exception):
    """A mistake in a sketch. `place` is its file and line, where no traceback will tell them."""

    def __init__(self, key: str, /, place: tuple[str, int] | None = None, **values: object) -> None:
        super().__init__(say(key, **values))
        self.place = place


class UsageError(ValueError):
    """A mistake on the command line, or a machine that lacks something."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(say(key, **values))
