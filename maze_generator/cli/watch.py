"""`py5 --watch`: run the sketch in a child process, and start it again at each save."""

import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

import watchfiles

from maze_generator.cli import console
from maze_generator.messages import say
from maze_generator.processing.hosts.py5 import display
from maze_generator.processing.loading.locate import SUFFIXES


def watch_and_restart(sketch: Path, arguments: list[str]) -> NoReturn:
    """Ends with Ctrl-C, or when the user closes the window."""
    # -P, because a student's maze_generator.py in the working folder would hide this package.
    command = [sys.executable, "-P", "-m", "maze_generator.cli.py5", *arguments]
    ends_by_itself = any(word.startswith(("--frames", "--save", "--record")) for word in arguments)
    ends_by_itself |= not display.has_display()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    saves = watchfiles.watch(
        sketch.absolute().parent,
        watch_filter=lambda change, path: path.endswith(SUFFIXES) and Path(path).name[0] != ".",
        recursive=False,
        rust_timeout=100,
        yield_on_timeout=True,
    )
    next(saves)  # watching starts here, so that no save during the first start is missed
    child: subprocess.Popen[bytes] | None = subprocess.Popen(command)
    try:
        for changes in saves:
            if changes:
                _stop(child)
                console.tell(say("restarting", file=Path(min(changes)[1]).name))
                child = subprocess.Popen(command)
            elif child and (status := child.poll()) is not None:
                if status == 0 and not ends_by_itself:
                    break
                console.tell(say("waiting-for-a-save"))
                child = None
    except KeyboardInterrupt:
        sys.exit(console.INTERRUPTED)
    finally:
        _stop(child)
    sys.exit(0)


def _stop(child: subprocess.Popen[bytes] | None) -> None:
    if child:
        child.terminate()
        child.wait()
