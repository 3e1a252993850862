"""What the user asked of one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

UNSEEN_SECONDS = 30  # how long an endless sketch runs with no display and no --frames
STUCK_SECONDS = 60  # with no display, nobody can close a sketch that is stuck in one call


@dataclass(frozen=True)
class Options:
    """Paths are absolute, since a .pyde runs in its own folder."""

    knobs: Mapping[str, str] = field(default_factory=dict)
    seed: int | None = None
    frames: int | None = None
    save: Path | None = None
    record: Path | None = None
    full_redraw: bool = False
    unseen: bool = False  # there is no display but a private one

    @property
    def ends_at_no_loop(self) -> bool:
        return bool(self.frames or self.save or self.record)

    @property
    def hurried(self) -> bool:
        """Nobody watches or counts the frames, so they need not wait for one another."""
        return self.unseen and not self.frames and not self.record
