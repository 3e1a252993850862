"""The last frames, for stepping back."""

import threading
from array import array
from collections import deque
from typing import NamedTuple

from maze_generator.processing.inspector.observer import Notes, Observer
from maze_generator.processing.inspector.pictures import Packed, Picture, pack
from maze_generator.processing.loading.program import Program

MOST_FRAMES = 500
MOST_BYTES = 60_000_000  # with what it takes to draw the panel, under 100 MB
_MOST_DEPTHS = 100_000


class Moment(NamedTuple):
    frame: int
    notes: Notes
    packed: Packed


class Shown(NamedTuple):
    """What the panel draws: a frame, `behind` frames before the latest.

    `depths` has the stack's depth at each frame, up to the latest.
    """

    frame: int
    notes: Notes
    picture: Picture
    behind: int
    depths: "array[int]"


class History:
    """The notes and pictures of the last frames. One thread may add, while another reads."""

    def __init__(self, program: Program) -> None:
        self._observer = Observer(program)
        self.behind = 0  # how many frames the user has stepped back
        self.size = 0  # in bytes
        self._moments: deque[Moment] = deque()
        self._depths = array("i")
        self._last: tuple[Picture, Packed] | None = None
        self._lock = threading.Lock()

    def add(self, frame: int, chosen: str | None, picture: Picture) -> None:
        """Record a frame, replacing any earlier record of it. Call it while no hook runs."""
        notes = self._observer.look(frame, chosen)
        packed, moments = pack(picture, self._last), self._moments
        with self._lock:
            if moments and _name(moments[-1].notes) != _name(notes):
                del self._depths[:]
            if moments and moments[-1].frame == frame:
                self.size -= _size(moments.pop(), moments[-1] if moments else None)
                del self._depths[-1:]
            self.size += _size(Moment(frame, notes, packed), moments[-1] if moments else None)
            moments.append(Moment(frame, notes, packed))
            self._last = picture, packed
            self._depths.append(notes.stack.depth if notes.stack else 0)
            del self._depths[:-_MOST_DEPTHS]
            room = MOST_BYTES - len(picture.data)
            while len(moments) > 1 and (len(moments) > MOST_FRAMES or self.size > room):
                oldest = moments.popleft()
                self.size += _size(moments[0], None) - _size(moments[0], oldest)
                self.size -= _size(oldest, None)
            self.behind = min(self.behind, len(moments) - 1)

    def go_back(self, frames: int) -> None:
        """Step back, or forward if `frames` is negative. It stops at either end."""
        with self._lock:
            self.behind = max(0, min(self.behind + frames, len(self._moments) - 1))

    def shown(self) -> Shown | None:
        with self._lock:
            if self._last is None:
                return None
            frame, notes, packed = self._moments[-1 - self.behind]
            picture = packed.unpacked() if self.behind else self._last[0]
            return Shown(frame, notes, picture, self.behind, self._depths[:])


def _size(moment: Moment, previous: Moment | None) -> int:
    return moment.notes.size + moment.packed.bytes_beyond(previous and previous.packed)


def _name(notes: Notes) -> str | None:
    return notes.stack.name if notes.stack else None
