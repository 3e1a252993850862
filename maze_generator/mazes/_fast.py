"""Run an algorithm as plain Python or, with the `fast` extra, compiled by Numba.

An algorithm is one function over flat buffers, and both ways run that same function.
Loading Numba takes about a second, so only work that is worth the wait uses it.

Numba keeps what it compiled in __pycache__, and looks only at the algorithm's own file to see
whether that is out of date: after editing an `inlined` function elsewhere, delete the folder.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache
from typing import Any, TypeVar

import numpy as np

Buffer = Any  # a flat sequence of integers: a memoryview in plain Python, an array when compiled
Algorithm = Callable[..., Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Work is counted in cells, which cost a few microseconds each in plain Python.
SMALL_WORK = 50_000  # less than this never waits for the compiler
BIG_WORK = 500_000  # this much is always compiled; between the two, from the second call on
LONG_WORK = 4_000_000  # long enough, even compiled, for someone to press Ctrl-C
_SHORT = 8  # numbers in an array that is quicker to use as a list

_to_register: list[Callable[..., Any]] = []
_run_before: set[Algorithm] = set()
_compiled: dict[Algorithm, Algorithm] = {}
_lock = threading.Lock()


def inlined(function: Function) -> Function:
    """Mark a function that the algorithms call, so that it is compiled along with them."""
    _to_register.append(function)
    return function


def run(algorithm: Algorithm, *arguments: Any, work: int, record: object = None) -> Any:
    """Call ``algorithm(*arguments, record)``, compiled if that is worth it. Arrays must be flat."""
    compiled = _compile(algorithm) if record is None and _worth_compiling(algorithm, work) else None
    if compiled is None:
        return _run_plain(algorithm, arguments, record)
    if work < LONG_WORK:
        return compiled(*arguments, None)
    return _interruptible(lambda: compiled(*arguments, None))


def _run_plain(algorithm: Algorithm, arguments: tuple[Any, ...], record: object) -> Any:
    copies = [_plain(each) for each in arguments]
    result = algorithm(*copies, record)
    for argument, copy in zip(arguments, copies, strict=True):
        if isinstance(copy, list | bytearray):
            argument[:] = copy
    return result


def _plain(argument: Any) -> Any:
    """An argument in the form that plain Python reads fastest. NumPy's own ints are slowest."""
    if isinstance(argument, tuple):
        return _Fields(argument)
    if not isinstance(argument, np.ndarray):
        return argument
    if len(argument) <= _SHORT:
        return argument.tolist()
    return bytearray(argument) if argument.dtype == np.uint8 else argument.data


class _Fields:
    """The fields of a named tuple, for reading only."""

    def __init__(self, named_tuple: Any) -> None:
        for name, value in zip(named_tuple._fields, named_tuple, strict=True):
            setattr(self, name, value if type(value) is int else _plain(value))


def _worth_compiling(algorithm: Algorithm, work: int) -> bool:
    forced = os.environ.get("MAZE_FAST")
    if forced in ("0", "1"):
        return forced == "1"
    if algorithm in _compiled or work >= BIG_WORK:
        return True
    if work < SMALL_WORK:
        return False
    repeated = algorithm in _run_before
    _run_before.add(algorithm)
    return repeated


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
        while _to_register:
            # They allocate nothing, and counting references would cost more than their work.
            numba.extending.register_jitable(_nrt=False, forceinline=True)(_to_register.pop())
        if algorithm not in _compiled:
            try:
                _compiled[algorithm] = numba.njit(algorithm, cache=True, nogil=True)
            except RuntimeError:  # no folder for the cache, as on a locked school computer
                _compiled[algorithm] = numba.njit(algorithm, nogil=True)
    return _compiled[algorithm]


def _interruptible(call: Callable[[], Any]) -> Any:
    """Compiled code ignores Ctrl-C, so it runs in a thread while this one waits for signals."""
    outcome: Future[Any] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    while not outcome.done():
        wait([outcome], timeout=0.2)  # on Windows, a wait with no timeout ignores Ctrl-C too
    return outcome.result()
