"""The sketch's side of `--watch`: start again in the same Java and the same window."""

import os
import random
import sys
import threading
from collections.abc import Callable
from multiprocessing.connection import Client
from pathlib import Path
from typing import NoReturn

import jpype
import numpy as np

from maze_generator.messages import say
from maze_generator.processing.hosts.py5 import exiting
from maze_generator.processing.hosts.py5.run import Run
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_Window = jpype.JClass("mazegenerator.Window")
_TIMEOUT = 1.0  # seconds for a frame to finish, or else the sketch is taken to be stuck


class WatchedRun(Run):
    """When it fails or finishes, it keeps its window for the next run, if that could use it."""

    def __init__(
        self, program: Program, options: Options, folder: Path, start_over: Callable[[], NoReturn]
    ) -> None:
        self._working_folder = Path.cwd()
        self._is_restart = _Window.open is not None
        super().__init__(program, options, folder)
        self._start_over = start_over
        self._is_up = threading.Event()  # it has its window, or has ended without
        self._is_waiting = self._is_retired = False

    def retire(self) -> bool:
        """Leave nothing behind but the window. False if that cannot be done."""
        if self._is_retired:
            return True
        if not (self._is_up.wait(_TIMEOUT) and self._can_be_replaced()):
            return False
        if not self.engine.lock.acquire(timeout=_TIMEOUT):
            return False
        self._is_waiting = True
        is_last = self._begin_ending()
        self.engine.lock.release()
        if not _Window.open.release(int(_TIMEOUT * 1000)):
            return False
        if is_last:
            self._guarded(self.engine.call_last_hooks)()
        self._end_threads()
        self.host.close_files()
        exiting.flush_open_files()
        self.program.unload()
        for module in self.program.modules:
            vars(module).clear()
        os.chdir(self._working_folder)
        random.seed()
        np.random.seed()
        self._is_retired = True
        return True

    def stop(self, status: int) -> None:
        if self._is_waiting:
            exiting.exit_process(status)
        super().stop(status)

    def _can_be_replaced(self) -> bool:
        is_plain = not self.host.has_lasting_state and self._fits_the_window()
        return is_plain and _Window.open is not None

    def _fits_the_window(self) -> bool:
        applet = self.host.applet
        return applet.sketchRenderer() == applet.JAVA2D and not applet.sketchFullScreen()

    def _settings(self) -> None:
        super()._settings()
        if self._is_restart and not self._fits_the_window():
            self._start_over()

    def _setup(self) -> None:
        self._is_up.set()
        super()._setup()

    def _leave(self, status: int) -> None:
        options = self.options
        is_asked_for = not (status or options.ends_at_no_loop or options.no_display)
        if self.is_closed or is_asked_for or not self._can_be_replaced():
            super()._leave(status)
        self.host.applet.noLoop()  # so that Escape is still heard
        self.host.applet.finished = True
        self._end_threads()
        self.host.close_files()
        exiting.flush_open_files()
        if not self._is_waiting:
            self._is_waiting = True
            print(say("waiting-for-a-save"), file=sys.stderr)
        self._is_up.set()

    def _end_threads(self) -> None:
        self._over.set()
        for thread in set(threading.enumerate()) - self._other_threads:
            is_javas = type(thread).__name__ == "_DummyThread"
            if thread.ident and thread.ident != threading.get_ident() and not is_javas:
                exiting.end_thread(thread.ident)


class Restarter:
    """Answers the command that watches the files. `watch` describes what they say."""

    def __init__(
        self, address: str, read: Callable[[], Program | None], options: Options, folder: Path
    ) -> None:
        self._link = Client(address)
        self._read, self._options, self._folder = read, options, folder
        self._is_ready = threading.Event()

    def first_run(self, program: Program) -> Run:
        is_restart, place = self._link.recv()
        _Window.takesKeyboard = not is_restart
        threading.Thread(target=self._serve, daemon=True).start()
        self.run = WatchedRun(program, self._options, self._folder, self._ask_for_new_process)
        if place:
            self.run.py5_options.append("--location={},{}".format(*place))
        self._is_ready.set()
        return self.run

    def stop(self, status: int) -> None:
        self.run.stop(status)

    def _serve(self) -> None:
        self._is_ready.wait()
        try:
            while self._link.recv():
                self._restart()
        except (EOFError, OSError):
            exiting.exit_process(1)  # the command that watches was killed

    def _restart(self) -> None:
        if not self.run.retire():
            self._ask_for_new_process()
        self._link.send((True, _place()))
        if (program := self._read()) is None:
            print(say("waiting-for-a-save"), file=sys.stderr)
        elif program.is_script:
            self._ask_for_new_process()
        else:
            self.run = WatchedRun(program, self._options, self._folder, self._ask_for_new_process)
            threading.Thread(target=self.run.play, daemon=True).start()

    def _ask_for_new_process(self) -> NoReturn:
        self._link.send((False, _place()))
        threading.Event().wait()  # until this one is ended
        raise AssertionError


def _place() -> tuple[int, int] | None:
    frame = _Window.open and _Window.open.frame()
    return (int(frame.getX()), int(frame.getY())) if frame and not frame.isUndecorated() else None
