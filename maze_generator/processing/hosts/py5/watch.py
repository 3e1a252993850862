"""`py5 --watch`: run the sketch in a child process, and start it again at each save.

The child receives `True` at each save. It answers `(True, options)` if it restarts in place. At any
time it may send `(False, options)`, then exit to be replaced. `options` are those of the next run.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from maze_generator._jobs import end_with_us
from maze_generator.messages import say
from maze_generator.processing.hosts.py5.display import has_display
from maze_generator.processing.loading.locate import SUFFIXES
from maze_generator.processing.options import Options

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

ADDRESS = "MAZE_GENERATOR_WATCH"  # the variable that tells the child where to connect
OPTIONS = "MAZE_GENERATOR_OPTIONS"  # the variable with the options that replace its command line's

_QUIET = 20  # milliseconds with no further change, after which a save is taken to be whole
_TIMEOUT = 2.5  # seconds for the child to answer, or to end


def connect() -> "Connection | None":
    """The child's connection to the `--watch` parent. None if this process is not such a child."""
    if address := os.environ.pop(ADDRESS, None):
        from multiprocessing.connection import Client

        return Client(address)  # type: ignore[return-value, unused-ignore]
    return None


def watch_and_restart(sketch: Path, options: Options, command: list[str]) -> int:
    """Returns the exit status, after Ctrl-C or once the user has closed the window."""
    import watchfiles

    ends_by_itself = options.ends_at_no_loop or not has_display()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folders = sketch.absolute().parent, sketch.absolute().with_suffix("")  # both may have tabs
    saves = watchfiles.watch(
        *filter(Path.is_dir, folders),
        watch_filter=lambda change, path: path.endswith(SUFFIXES) and Path(path).name[0] != ".",
        recursive=False,
        step=_QUIET,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(saves)  # watching starts here, so that no save during the first start is missed
    child = _Child(command, options)
    is_waiting = False
    try:
        for changes in saves:
            if changes:
                print(say("restarting", file=Path(min(changes)[1]).name), file=sys.stderr)
                is_waiting = False
            if not (child.restarts() if changes else child.is_kept()):
                child.end()
                child = _Child(command, child.next_options)
            elif not is_waiting and (status := child.process.poll()) is not None:
                if status == 0 and not ends_by_itself:
                    break
                print(say("waiting-for-a-save"), file=sys.stderr)
                is_waiting = True
    except KeyboardInterrupt:
        # On Windows the child got the Ctrl-C too, and terminate() would skip its stop().
        child.is_ending = sys.platform == "win32"
        return 128 + signal.SIGINT
    finally:
        child.end()
    return 0


class _Child:
    def __init__(self, command: list[str], options: Options) -> None:
        from multiprocessing.connection import Listener

        self.next_options = replace(options, takes_keyboard=False, same_seed=None)
        self.is_ending = False  # it is ending by itself, and needs time for the sketch's stop()
        self._listener = Listener()
        self._link: Any = None
        variables = {ADDRESS: str(self._listener.address), OPTIONS: options.as_text()}
        self.process = subprocess.Popen(command, env=os.environ | variables)
        end_with_us(self.process.pid)
        threading.Thread(target=self._connect, daemon=True).start()

    def _connect(self) -> None:
        with suppress(OSError):
            self._link = self._listener.accept()

    def restarts(self) -> bool:
        """Ask it to restart in place, and tell whether it does."""
        with suppress(OSError, EOFError):
            if self._link:
                self._link.send(True)
                if self._link.poll(_TIMEOUT):
                    return self._read_answer()
                self.process.kill()  # it is too busy even to end
        return False

    def is_kept(self) -> bool:
        """Whether the child is to be kept: False if it has asked to be replaced."""
        with suppress(OSError, EOFError):
            if self._link and self._link.poll():
                return self._read_answer()
        return True

    def _read_answer(self) -> bool:
        is_in_place, options = self._link.recv()
        self.next_options = replace(options, place=options.place or self.next_options.place)
        self.is_ending = not is_in_place
        return bool(is_in_place)

    def end(self) -> None:
        if not self._link:  # Java is starting: it cannot end cleanly, and no sketch has run yet
            self.process.kill()
        elif not self.is_ending:
            self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_TIMEOUT)
        self.process.kill()
        self.process.wait()
        self._listener.close()
