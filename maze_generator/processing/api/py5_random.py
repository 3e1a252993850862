"""py5's own random functions, such as `random_int()`, for a page and for the checker.

A seed must give the same numbers as in the window, where py5 uses NumPy's default generator. So
this is that generator, PCG64, in plain Python: NumPy is too large for every page to carry.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Any

_32, _64, _128 = ((1 << bits) - 1 for bits in (32, 64, 128))
_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


class Py5Random:
    def __init__(self) -> None:
        self.seed(int.from_bytes(os.urandom(8)))

    def functions(self) -> dict[str, Callable[..., Any]]:
        own = "random_int random_choice random_sample random_permutation".split()
        return {name: getattr(self, name) for name in own}

    def seed(self, seed: int) -> None:
        self._numbers = _pcg64(int(seed) % 2**64)
        self._words = (half for each in self._numbers for half in (each & _32, each >> 32))

    def random_int(self, *bounds: int) -> int:
        low, high = map(int, bounds if len(bounds) == 2 else (0, *(bounds or (1,))))
        if low > high:
            raise ValueError("low > high")
        return low + self._below(high - low + 1)

    def random_choice(self, seq: Sequence[Any]) -> Any:
        return seq[self._below(len(seq))] if len(seq) else None

    def random_sample(self, seq: Sequence[Any], size: int = 1, replace: bool = True) -> list[Any]:
        if replace or not len(seq):
            return [self.random_choice(seq) for _ in range(size if len(seq) else 0)]
        if size > len(seq):
            raise ValueError("Cannot take a larger sample than population when replace is False")
        if len(seq) > 10_000 and size > len(seq) // 50:
            return _shuffled(seq, self._below, max(len(seq) - size, 1))[len(seq) - size :]
        chosen: dict[int, None] = {}  # by Floyd's algorithm
        for last in range(len(seq) - size, len(seq)):
            place = self._below(last + 1)
            chosen[last if place in chosen else place] = None
        return _shuffled([seq[place] for place in chosen], self._below)

    def random_permutation(self, seq: Sequence[Any]) -> list[Any]:
        return _shuffled(seq, self._masked_below)

    def _below(self, end: int) -> int:
        """A random integer from 0 to `end` - 1, by Lemire's method."""
        if end == 1:
            return 0
        bits, source = (32, self._words) if end <= 2**32 else (64, self._numbers)
        products = (each * end for each in source)
        return next(each >> bits for each in products if each % 2**bits >= 2**bits % end)

    def _masked_below(self, end: int) -> int:
        mask = (1 << (end - 1).bit_length()) - 1
        return next(each & mask for each in self._words if each & mask < end)


def _shuffled(items: Sequence[Any], below: Callable[[int], int], first: int = 1) -> list[Any]:
    """A Fisher-Yates shuffle, from the last item down to the index `first`."""
    result = list(items)
    for last in reversed(range(first, len(result))):
        other = below(last + 1)
        result[last], result[other] = result[other], result[last]
    return result


def _pcg64(seed: int) -> Iterator[int]:
    words = _stirred(seed)
    a, b, c, d = (low | high << 32 for low, high in zip(words[::2], words[1::2], strict=True))
    increment = (c << 65 | d << 1 | 1) & _128
    state = (increment + (a << 64 | b)) * _MULTIPLIER + increment
    while True:
        state = (state * _MULTIPLIER + increment) & _128
        folded, turn = (state >> 64 ^ state) & _64, state >> 122
        yield (folded >> turn | folded << 64 - turn) & _64


def _stirred(seed: int) -> list[int]:
    """The first eight words of NumPy's `SeedSequence`."""

    def hasher(start: int, factor: int) -> Callable[[int], int]:
        keys = (start * factor**power & _32 for power in count())
        return lambda word: _folded((word ^ (key := next(keys))) * key * factor)

    into, out_of = hasher(0x43B0D7E5, 0x931E8875), hasher(0x8B51F9DD, 0x58F38DED)
    pool = [into(word) for word in (seed & _32, seed >> 32, 0, 0)]
    for source in range(4):
        for target in range(4):
            if target != source:
                pool[target] = _folded(0xCA01F9DD * pool[target] - 0x4973F715 * into(pool[source]))
    return [out_of(word) for word in pool * 2]


def _folded(number: int) -> int:
    return number & _32 ^ (number & _32) >> 16
