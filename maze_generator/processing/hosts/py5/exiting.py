"""End the process at once. Java's threads, or a sketch's, would otherwise keep it alive."""

import atexit
import ctypes
import gc
import io
import os
import sys
import threading
from contextlib import suppress
from typing import NoReturn

_TIMEOUT = 5  # seconds, for exit handlers


def exit_within(seconds: float, status: int) -> None:
    """Exit after this long, whatever is still going on."""
    timer = threading.Timer(seconds, os._exit, [status])
    timer.daemon = True
    timer.start()


def exit_process(status: int) -> NoReturn:
    exit_within(_TIMEOUT, status)
    run_exit_handlers()
    os._exit(status)


def run_exit_handlers() -> None:
    if "jpype" in sys.modules:
        import jpype.config

        jpype.config.onexit = False  # it would wait for Java's threads
    atexit._run_exitfuncs()
    flush_open_files()


def flush_open_files() -> None:
    """Flush the files that the sketch wrote to and never closed."""
    gc.unfreeze()
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                each.flush()


def end_thread(thread: int) -> None:
    """Raise SystemExit in another thread, as soon as it next runs Python code."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(SystemExit))
