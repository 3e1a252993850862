"""What the user asked of one run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Options:
    """Paths are absolute, since a .pyde runs in its own folder."""

    knobs: Mapping[str, str] = field(default_factory=dict)
    seed: int | None = None
    frames: int | None = None
    save: Path | None = None
    record: Path | None = None
    full_redraw: bool = False
    inspect: bool = False
    zoom: float = 1.0  # infinite to fit the screen
    pause_at: int | None = None  # a frame, which is reached at full speed
    no_display: bool = False  # the sketch runs on a private one, which nobody sees

    @property
    def ends_at_no_loop(self) -> bool:
        return bool(self.frames or self.save or self.record)

    @property
    def is_unthrottled(self) -> bool:
        """Nobody watches or counts the frames, so they need not wait for one another."""
        return self.no_display and not self.frames and not self.record
