"""What the engine needs from a dialect."""

from maze_generator.processing.loading.hooks import Hook


class Dialect:
    """The base class, and the dialect of a plain Processing sketch: it changes nothing."""

    def install_names(self) -> None:
        """Add the dialect's names to the sketch, over those that the host has just given it."""

    def refresh(self) -> None:
        """Compute the dialect's live variables from Processing's, which are up to date."""

    def wrap_hooks(self, hooks: dict[str, Hook]) -> dict[str, Hook]:
        """Adapt the sketch's hooks (`setup`, `draw` and the handlers) for the engine to call."""
        return hooks
