"""py5's own random functions. A seed gives the same numbers as in the window."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any


class Py5Random:
    def __init__(self) -> None:
        self._seed: int | None = None

    def functions(self) -> dict[str, Callable[..., Any]]:
        own = "random_int random_choice random_sample random_permutation".split()
        return {name: getattr(self, name) for name in own}

    def seed(self, seed: int) -> None:
        self._seed = int(seed) % 2**64
        vars(self).pop("_numpy", None)

    @cached_property
    def _numpy(self) -> Any:
        import numpy as np  # slow to import, and few sketches need it

        return np.random.default_rng(self._seed)

    def random_int(self, *bounds: int) -> int:
        low, high = bounds if len(bounds) == 2 else (0, *(bounds or (1,)))
        return int(self._numpy.integers(low, high, endpoint=True))

    def random_choice(self, seq: Sequence[Any]) -> Any:
        return seq[self._numpy.integers(len(seq))] if len(seq) else None

    def random_sample(self, seq: Sequence[Any], size: int = 1, replace: bool = True) -> list[Any]:
        return [seq[at] for at in self._numpy.choice(len(seq), size, replace)] if len(seq) else []

    def random_permutation(self, seq: Sequence[Any]) -> list[Any]:
        return [seq[at] for at in self._numpy.permutation(len(seq))]
