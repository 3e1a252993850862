"""A page has no NumPy, yet a seed gives py5's numbers."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from maze_generator.processing.api.py5_random import Py5Random

CALLS = st.tuples(
    st.sampled_from(["int", "choice", "sample", "distinct", "permutation"]), st.integers(1, 70)
)


@given(st.integers(0, 2**64 - 1), st.lists(CALLS, max_size=12))
def test_any_series_of_calls_gives_numpys_numbers(seed, calls):
    ours, theirs = Py5Random(), np.random.default_rng(seed)
    ours.seed(seed)
    for kind, size in calls:
        items, high = range(size), 2 ** min(size, 62) + size
        match kind:
            case "int":
                assert ours.random_int(-3, high) == theirs.integers(-3, high, endpoint=True)
            case "choice":
                assert ours.random_choice(items) == theirs.integers(size)
            case "permutation":
                assert ours.random_permutation(items) == list(theirs.permutation(size))
            case _:
                arguments = size // 2, kind == "sample"
                assert ours.random_sample(items, *arguments) == list(
                    theirs.choice(size, *arguments)
                )
