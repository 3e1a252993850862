"""What the user asked of one run."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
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
    # The rest is for a run that follows another.
    # For each knob that was turned in the panel, the code that its value overrides, by file.
    turned: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    same_seed: int | None = None  # in the place of `seed`, for this run alone
    place: tuple[int, int] | None = None  # of the window
    takes_keyboard: bool = True

    def as_text(self) -> str:
        return json.dumps(asdict(self), default=str)

    @classmethod
    def from_text(cls, text: str) -> "Options":
        values = json.loads(text)
        for name, kind in (("save", Path), ("record", Path), ("place", tuple)):
            values[name] = values[name] and kind(values[name])
        return cls(**values)

    @property
    def ends_at_no_loop(self) -> bool:
        return bool(self.frames or self.save or self.record)

    @property
    def is_unthrottled(self) -> bool:
        """Nobody watches or counts the frames, so they need not wait for one another."""
        return self.no_display and not self.frames and not self.record
