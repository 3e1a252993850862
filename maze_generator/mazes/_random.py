"""Random numbers for the generators. `rng` is a buffer of one number: the state."""

import hashlib

from maze_generator.mazes._fast import Buffer, inlined

MOST_SIDES = 6  # of a cell, in any shape

_STATE_BITS = 48
_STATE_MASK = (1 << _STATE_BITS) - 1


def first_state(seed: int) -> int:
    """The first state for a seed. Hashing keeps seeds 1, 2 and 3 from starting alike."""
    return int.from_bytes(hashlib.sha256(b"%d" % seed).digest()[: _STATE_BITS // 8])


@inlined
def random_below(rng: Buffer, bound: int) -> int:
    """A random number from 0 to bound - 1.

    This is the linear congruential generator of Java's Random. Written out, it gives the same maze
    for a seed in plain Python, when compiled, and in any later version of Python or NumPy.
    """
    state: int = (rng[0] * 0x5DEECE66D + 11) & _STATE_MASK
    rng[0] = state
    return (state >> 16) * bound >> 32


def _slots_of(sides: int) -> bytes:
    choices = [side for side in range(MOST_SIDES) if sides >> side & 1] or [0]
    run = 1 if len(choices) == 5 else 5  # every seed's maze depends on these runs of five slots
    return bytes(choices[slot // run % len(choices)] for slot in range(_SLOTS))


_SLOTS = 60  # they divide evenly among any number of sides
_SIDE_IN_SLOT = b"".join(map(_slots_of, range(1 << MOST_SIDES)))


@inlined
def random_side(rng: Buffer, sides: int) -> int:
    """One side, at random, out of a sum of sides."""
    slot = random_below(rng, _SLOTS) if sides & (sides - 1) else 0  # a single side needs no draw
    return _SIDE_IN_SLOT[sides * _SLOTS + slot]
