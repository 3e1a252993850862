"""`py5 --watch`: run the sketch in a child process, and start it again at each save.

The child hears `(is_restart, place)` once, then `True` at each save. It answers `(True, place)` if
it restarts in place, or at any time `(False, place)` to be replaced. `place` is its window's.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.hosts.py5.display import has_display
from maze_generator.processing.loading.locate import SUFFIXES
from maze_generator.processing.options import Options

ADDRESS = "MAZE_GENERATOR_WATCH"  # the variable that tells the child where to connect

_QUIET = 20  # milliseconds with no further change, after which a save is taken to be whole
_TIMEOUT = 2.5  # seconds for the child to answer, or to end

Place = tuple[int, int] | None


def watch_and_restart(sketch: Path, options: Options, command: list[str]) -> int:
    """Returns the exit status, after Ctrl-C or once the user has closed the window."""
    import watchfiles

    ends_by_itself = options.ends_at_no_loop or not has_display()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    saves = watchfiles.watch(
        sketch.absolute().parent,
        watch_filter=lambda change, path: path.endswith(SUFFIXES) and Path(path).name[0] != ".",
        recursive=False,
        step=_QUIET,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(saves)  # watching starts here, so that no save during the first start is missed
    child = _Child(command, is_restart=False, place=None)
    is_waiting = False
    try:
        for changes in saves:
            if changes:
                print(say("restarting", file=Path(min(changes)[1]).name), file=sys.stderr)
                is_waiting = False
            if not (child.restarts() if changes else child.goes_on()):
                child.end()
                child = _Child(command, is_restart=True, place=child.place)
            elif not is_waiting and (status := child.process.poll()) is not None:
                if status == 0 and not ends_by_itself:
                    break
                print(say("waiting-for-a-save"), file=sys.stderr)
                is_waiting = True
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    finally:
        child.end()
    return 0


class _Child:
    def __init__(self, command: list[str], *, is_restart: bool, place: Place) -> None:
        from multiprocessing.connection import Listener

        self.place = place
        self._listener = Listener()
        self._link: Any = None
        self.process = subprocess.Popen(
            command, env=os.environ | {ADDRESS: str(self._listener.address)}
        )
        threading.Thread(target=self._connect, args=[is_restart], daemon=True).start()

    def _connect(self, is_restart: bool) -> None:
        with suppress(OSError):
            link = self._listener.accept()
            link.send((is_restart, self.place))
            self._link = link

    def restarts(self) -> bool:
        """Ask it to restart in place, and tell whether it does."""
        with suppress(OSError, EOFError):
            if self._link:
                self._link.send(True)
                if self._link.poll(_TIMEOUT):
                    return self._hear()
                self.process.kill()  # it is too busy even to end
        return False

    def goes_on(self) -> bool:
        """False if it asks to be replaced."""
        with suppress(OSError, EOFError):
            if self._link and self._link.poll():
                return self._hear()
        return True

    def _hear(self) -> bool:
        is_in_place, place = self._link.recv()
        self.place = place or self.place
        return bool(is_in_place)

    def end(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(_TIMEOUT)
        self.process.kill()
        self.process.wait()
        self._listener.close()
