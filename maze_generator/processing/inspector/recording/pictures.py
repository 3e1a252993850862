"""Keep many frames in little memory. A band of rows that has not changed is shared."""

import threading
import zlib
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

MOST_PICTURES = 500
MOST_BYTES = 60_000_000
_BAND = 8  # rows


class Picture(NamedTuple):
    """Four bytes a pixel, in the host's own order."""

    width: int
    height: int
    data: bytes


@dataclass(frozen=True)
class Packed:
    width: int
    height: int
    bands: list[bytes]

    def unpacked(self) -> Picture:
        return Picture(self.width, self.height, b"".join(map(zlib.decompress, self.bands)))

    def bytes_beyond(self, other: "Packed | None") -> int:
        """The bytes that this picture takes, without the bands that it shares with `other`."""
        shared = set(map(id, other.bands if other else ()))
        return sum(8 if id(band) in shared else 48 + len(band) for band in self.bands)


def pack(picture: Picture, last: tuple[Picture, Packed] | None) -> Packed:
    width, height, data = picture
    is_alike = last is not None and last[0][:2] == (width, height)
    bands, size = [], 4 * width * _BAND
    for index, start in enumerate(range(0, len(data), size)):
        band = memoryview(data)[start : start + size]
        if last and is_alike and last[0].data.startswith(band, start):
            bands.append(last[1].bands[index])
        else:
            bands.append(zlib.compress(band, 1))
    return Packed(width, height, bands)


class Album:
    """The canvas at the end of the last frames. One thread may add, while another reads."""

    def __init__(self) -> None:
        self.size = 0  # in bytes
        self.oldest_step = 0  # the pictures of earlier steps are gone
        self._pages: deque[tuple[int, Packed]] = deque()  # each with its step in the recording
        self._last: tuple[Picture, Packed] | None = None
        self._lock = threading.Lock()

    def add(self, step: int, picture: Picture) -> None:
        packed, pages = pack(picture, self._last), self._pages
        with self._lock:
            self.size += packed.bytes_beyond(pages[-1][1] if pages else None)
            pages.append((step, packed))
            self._last = picture, packed
            room = MOST_BYTES - len(picture.data)
            while len(pages) > 1 and (len(pages) > MOST_PICTURES or self.size > room):
                oldest, next_oldest = pages.popleft()[1], pages[0][1]
                self.size += next_oldest.bytes_beyond(None) - next_oldest.bytes_beyond(oldest)
                self.size -= oldest.bytes_beyond(None)
                self.oldest_step = pages[0][0]

    def at(self, step: int | None = None) -> Picture | None:
        """The first picture taken at or after this step, or else the last. None if it is gone."""
        with self._lock:
            if not self._last or (step is not None and step < self.oldest_step):
                return None
            if step is None or step >= self._pages[-1][0]:
                return self._last[0]
            return next(packed for at, packed in self._pages if at >= step).unpacked()
