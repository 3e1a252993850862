"""Run an algorithm as plain Python or, with the `fast` extra, compiled by Numba.

An algorithm is one function over flat buffers, and both ways run that same function.
Loading Numba takes about a second, so only work that repays the wait asks for it.

Numba keeps what it compiled in __pycache__, and looks only at the algorithm's own file to see
whether that is out of date: after editing a helper in another file, delete the folder.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache
from typing import Any, TypeVar

import numpy as np

Buffer = Any  # a flat run of integers: a memoryview in plain Python, an array when compiled
Algorithm = Callable[..., Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Work is counted in cells, which cost a few microseconds each in plain Python.
SMALL_WORK = 50_000  # less than this never waits for the compiler
BIG_WORK = 500_000  # this much is compiled at once; in between, only when it comes again
LONG_WORK = 4_000_000  # long enough, even compiled, for someone to press Ctrl-C

_helpers: list[Callable[..., Any]] = []
_seen: set[Algorithm] = set()
_compiled: dict[Algorithm, Algorithm] = {}
_lock = threading.Lock()


def helper(function: Function) -> Function:
    """Mark a function that the algorithms call, so that it is compiled along with them."""
    _helpers.append(function)
    return function


def run(algorithm: Algorithm, *arguments: Any, work: int, record: object = None) -> Any:
    """Call ``algorithm(*arguments, record)`` in the quicker way. Arrays must be flat."""
    compiled = _compile(algorithm) if record is None and _repays(algorithm, work) else None
    if compiled is None:
        # A memoryview gives plain ints, several times quicker to use than NumPy's own.
        views = (each.data if isinstance(each, np.ndarray) else each for each in arguments)
        return algorithm(*views, record)
    if work < LONG_WORK:
        return compiled(*arguments, None)
    return _interruptible(lambda: compiled(*arguments, None))


def _repays(algorithm: Algorithm, work: int) -> bool:
    forced = os.environ.get("MAZE_FAST")
    if forced in ("0", "1"):
        return forced == "1"
    if algorithm in _compiled or work >= BIG_WORK:
        return True
    if work < SMALL_WORK:
        return False
    again = algorithm in _seen
    _seen.add(algorithm)
    return again


@cache
def _numba() -> Any:
    try:
        import numba.extending
    except ImportError:
        return None
    return numba


def _compile(algorithm: Algorithm) -> Algorithm | None:
    numba = _numba()
    if numba is None:
        return None
    with _lock:
        while _helpers:
            # Helpers allocate nothing, and counting references would cost more than they do.
            numba.extending.register_jitable(_nrt=False, forceinline=True)(_helpers.pop())
        if algorithm not in _compiled:
            try:
                _compiled[algorithm] = numba.njit(algorithm, cache=True, nogil=True)
            except RuntimeError:  # no folder for the cache, as on a locked school computer
                _compiled[algorithm] = numba.njit(algorithm, nogil=True)
    return _compiled[algorithm]


def _interruptible(call: Callable[[], Any]) -> Any:
    """Compiled code is deaf to Ctrl-C, so it works in a thread while this one listens."""
    outcome: Future[Any] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    while not outcome.done():
        wait([outcome], timeout=0.2)  # on Windows, an endless wait is deaf too
    return outcome.result()
