"""End the process at once. Java's threads, or a sketch's, would otherwise keep it alive."""

import atexit
import gc
import io
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn


def leave(status: int) -> NoReturn:
    """Exit, without losing what the sketch wrote to files that it never closed."""
    leave_within(5, status)
    if "jpype" in sys.modules:
        import jpype.config

        jpype.config.onexit = False  # it would wait for Java's threads
    atexit._run_exitfuncs()
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                each.flush()
    os._exit(status)


def leave_within(seconds: float, status: int) -> None:
    """Exit after this long, whatever is still going on."""
    timer = threading.Timer(seconds, os._exit, [status])
    timer.daemon = True
    timer.start()


def on_signals(react: Callable[[int], object]) -> None:
    """On Ctrl-C or a request to end, call `react` with the exit status, in a thread of its own.

    A plain handler runs in the main thread, which on macOS is busy in the system's event loop.
    """
    receiver, sender = socket.socketpair()
    sender.setblocking(False)
    signal.set_wakeup_fd(sender.detach())
    numbers = {getattr(signal, name, signal.SIGINT) for name in ("SIGINT", "SIGTERM", "SIGBREAK")}
    for number in numbers:
        signal.signal(number, lambda *_: None)

    def listen() -> None:
        while (number := receiver.recv(1)[0]) not in numbers:
            continue
        leave_within(2, 128 + number)
        react(128 + number)

    threading.Thread(target=listen, daemon=True).start()
