"""The runtime's own exceptions. Their messages come from the catalogue, ready to print."""

from maze_generator.messages import say


class SketchError(Exception):
    """A mistake in a sketch. `place` gives its file and line when the traceback does not."""

    def __init__(self, key: str, /, place: tuple[str, int] | None = None, **values: object) -> None:
        super().__init__(say(key, **values))
        self.place = place


class UsageError(ValueError):
    """A mistake on the command line, or something missing on this computer."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(say(key, **values))
