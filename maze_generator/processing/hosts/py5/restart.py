"""Restart a sketch, at a key or at a save, in the same Java and the same window if possible."""

import gc
import os
import sys
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

import jpype

from maze_generator.messages import say
from maze_generator.processing.hosts.py5 import exiting, new_process, watch
from maze_generator.processing.hosts.py5.files_read import FilesRead
from maze_generator.processing.hosts.py5.run import Run
from maze_generator.processing.hosts.py5.screen import Screen
from maze_generator.processing.loading.knob_edits import without_edited_knobs
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_Window = jpype.JClass("mazegenerator.Window")
# Seconds to wait for the current frame, before the sketch counts as stuck.
_AFTER_A_SAVE, _AFTER_A_CONTROL = 1.0, 4.0


class ReplaceableRun(Run):
    """A run that keeps its window open after its end, if the panel or `--watch` can use it."""

    def __init__(self, program: Program, options: Options, runs: "Runs") -> None:
        self._is_restart = _Window.open is not None
        super().__init__(program, options, runs.folder, runs.screen)
        self.ending.outputs.is_protected = FilesRead(program, options, runs.folder).include
        self._runs = runs
        self._is_up = threading.Event()  # set once it has its window, or has ended without one
        self._is_waiting = self._is_retired = False
        self._status = 0

    def retire(self, timeout: float) -> bool:
        """Stop the run and unload the sketch, keeping the window. False if that is impossible."""
        if self._is_retired:
            return True
        if not (self._is_up.wait(timeout) and self._can_be_replaced()):
            return False
        if not self.engine.lock.acquire(timeout=timeout):
            return False
        self._is_waiting = True
        is_last = self.ending.begin()
        self.engine.lock.release()
        if not _Window.open.release(int(timeout * 1000)):
            return False
        if is_last:
            self.ending.guarded(self.engine.call_last_hooks)()
        self.ending.over.set()
        self._end_threads()
        self.host.close_files()
        exiting.flush_open_files()
        self.program.unload()
        for module in self.program.modules:
            vars(module).clear()
        gc.collect()  # now, since the next run freezes all that it finds
        os.chdir(self._runs.working_folder)
        self._is_retired = True
        return True

    def end_for_new_process(self) -> None:
        """End the run, before a new process replaces this one."""
        if self.ending.begin() and self.engine.is_set_up:
            self.ending.guarded(self.engine.call_last_hooks)()
        self.host.close_files()
        if sys.platform == "win32":  # where this process may stay, to wait for the next
            self._end_threads()
            if call := self.engine.running:
                exiting.end_thread(call.thread)
            if self.engine.is_set_up:
                self.host.applet.getSurface().setVisible(False)

    def stop(self, status: int) -> None:
        if self._is_waiting:
            exiting.exit_process(status or self._status)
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
            self._runs.restart_in_new_process(self.options)

    def _setup(self) -> None:
        self._is_up.set()
        super()._setup()

    def _leave(self, status: int) -> None:
        status = status or self.ending.outputs.status
        is_watched = self._runs.is_watched
        ends_by_itself = self.options.ends_at_no_loop or self.options.no_display
        if is_watched:
            stays = bool(status or ends_by_itself)
        else:
            controls, self._status = self.screen.controls, status
            is_worth_watching = controls.failure or "draw" not in self.engine.hooks
            stays = bool(controls.playback and is_worth_watching and not ends_by_itself)
        if self.ending.is_closed or not stays or not self._can_be_replaced():
            super()._leave(status)
        self.host.applet.noLoop()  # so that Escape is still heard
        self.host.applet.finished = True
        self.ending.over.set()
        self._end_threads()
        self.host.close_files()
        exiting.flush_open_files()
        if not self._is_waiting:
            self._is_waiting = True
            print(say("waiting-for-a-save" if is_watched else "stays-open"), file=sys.stderr)
        self._is_up.set()

    def _end_threads(self) -> None:
        for thread in set(threading.enumerate()) - self._other_threads:
            is_javas = type(thread).__name__ == "_DummyThread"
            if thread.ident and thread.ident != threading.get_ident() and not is_javas:
                exiting.end_thread(thread.ident)


class Runs:
    """Restarts the sketch. `command`, run in the folder `home`, starts a process like this one."""

    def __init__(
        self,
        read: Callable[[Options], Program | None],
        folder: Path,
        command: list[str],
        home: Path,
    ) -> None:
        self.folder, self.working_folder = folder, Path.cwd()
        self._read, self._command, self._home = read, command, home
        self._link = watch.connect()
        self.is_watched = self._link is not None
        self._restarting = threading.Lock()

    def first(self, program: Program, options: Options) -> Run:
        _Window.takesKeyboard = options.takes_keyboard
        self.screen = Screen(options, self._at_a_control)
        with self._restarting:
            if self.is_watched:
                threading.Thread(target=self._at_each_save, daemon=True).start()
            self._run = ReplaceableRun(program, options, self)
        return self._run

    def stop(self, status: int) -> None:
        self._run.stop(status)

    def restart_in_new_process(self, options: Options) -> NoReturn:
        """Restart the sketch in a new process."""
        options = replace(options, place=_place())
        if self._link:
            self._link.send((False, options))
        self._run.end_for_new_process()
        if self._link:
            exiting.exit_process(1)
        os.chdir(self._home)
        new_process.replace_process(self._command, options)

    def _at_a_control(self, options: Options) -> None:
        """Restart for a key or a knob. If the file now has a mistake, explain it and go on."""
        with self._restarting:
            options = without_edited_knobs(options, self._run.program.path)
            if program := self._read(options):
                options = replace(options, takes_keyboard=True)
                if program.is_script or not self._run.retire(_AFTER_A_CONTROL):
                    self.restart_in_new_process(options)
                self._play(program, options)

    def _at_each_save(self) -> None:
        assert self._link
        try:
            while self._link.recv():
                with self._restarting:
                    self._at_a_save(replace(self.screen.controls.options, takes_keyboard=False))
        except (EOFError, OSError):
            exiting.exit_process(1)  # the `--watch` parent was killed

    def _at_a_save(self, options: Options) -> None:
        assert self._link
        options = without_edited_knobs(options, self._run.program.path)
        if not self._run.retire(_AFTER_A_SAVE):
            self.restart_in_new_process(options)
        self._link.send((True, replace(options, place=_place())))
        if (program := self._read(options)) is None:
            print(say("waiting-for-a-save"), file=sys.stderr)
        elif program.is_script:
            self.restart_in_new_process(options)
        else:
            self._play(program, options)

    def _play(self, program: Program, options: Options) -> None:
        self._run = ReplaceableRun(program, options, self)
        threading.Thread(target=self._run.play, daemon=True).start()


def _place() -> tuple[int, int] | None:
    frame = _Window.open and _Window.open.frame()
    return (int(frame.getX()), int(frame.getY())) if frame and not frame.isUndecorated() else None
