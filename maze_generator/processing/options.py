"""The options of one run of a sketch, mostly from the command line."""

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
    pause_at: int | None = None  # the frame at which to pause; it is reached at full speed
    call: str = ""  # statements to run after setup(), in the place of the frames
    no_display: bool = False  # there is no screen, so the sketch runs on a hidden Xvfb
    # The other fields are set only at a restart.
    # For each knob changed in the panel: by file, the code that set it before the change.
    turned: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    same_seed: int | None = None  # replaces `seed`, for this run only
    place: tuple[int, int] | None = None  # the window's position on the screen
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
        """Whether to run at full speed, because nobody sees, counts or records the frames."""
        return self.no_display and not self.frames and not self.record
