"""Keep many frames in little memory. A band of rows that has not changed is shared."""

import zlib
from dataclasses import dataclass
from typing import NamedTuple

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
