"""Launch a sketch: read it, find Java and a display, then open its window."""

import dataclasses
import os
import platform
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line, explain
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.hosts.py5 import display, find_java, startup, watch
from maze_generator.processing.hosts.py5.new_files import unused_path
from maze_generator.processing.loading import locate
from maze_generator.processing.loading.knob_edits import without_edited_knobs
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options
from maze_generator.processing.recursion import allow_deep_recursion


def launch_sketch(path: Path, options: Options, command: list[str]) -> NoReturn:
    """Run a sketch, then end the process. Its text is checked before Java's slow start."""
    if handed_over := os.environ.pop(watch.OPTIONS, None):
        options = without_edited_knobs(Options.from_text(handed_over), path)
    program = _read(path, options) or sys.exit(1)
    find_java.use(find_java.usable_java())
    if not display.has_display():
        display.open_private()
        picture = options.save or (None if options.record else _default_picture(path.stem))
        options = dataclasses.replace(options, no_display=True, save=picture)
        print(say("no-display"), file=sys.stderr)
    if options.pause_at is not None and options.ends_at_no_loop and options.same_seed is None:
        options = dataclasses.replace(options, pause_at=None)
        print(say("no-pause"), file=sys.stderr)

    for number in (signal.SIGINT, signal.SIGTERM):  # until Java's watchdog takes over
        signal.signal(number, lambda number, frame: os._exit(128 + number))
    allow_deep_recursion()
    startup.start_py5()
    from maze_generator.processing.hosts.py5.ending import Watchdog
    from maze_generator.processing.hosts.py5.restart import Runs

    # A shipped sketch saves its files in the working folder, not among the installed packages.
    is_ours = path.is_absolute() and path.parent == locate.SHIPPED
    home = Path.cwd()
    folder = home if is_ours else program.path.parent
    if program.is_python2:
        os.chdir(folder)
    sys.argv = [str(path)]
    runs = Runs(partial(_read_again, program.path), folder, command, home)
    run = runs.first(program, options)
    Watchdog.start(runs.stop, say("ended-by-force"))
    _play(run.play)


def _play(play: Callable[[], None]) -> NoReturn:
    """On macOS, a window answers only while the main thread is in the system's event loop."""
    if platform.system() == "Darwin":
        from PyObjCTools import AppHelper

        threading.Thread(target=play, daemon=True).start()
        AppHelper.runConsoleEventLoop()
    else:
        play()
    while True:  # other threads have the window, and will end the process
        threading.Event().wait()


def _read(path: Path, options: Options) -> Program | None:
    """Compile the sketch. If it has a mistake, print the explanation and return None."""
    program = Program(path, options.call)
    program.on_remark = lambda file, line, text: print(at_line(file, line, text), file=sys.stderr)
    try:
        program.compile(options.knobs)
    except (SyntaxError, SketchError) as error:
        print(explain(error, program), file=sys.stderr)
        return None
    return program


def _read_again(path: Path, options: Options) -> Program | None:
    try:
        return _read(path, options)
    except (UsageError, OSError) as error:  # a knob, or the file itself, is gone
        print(explain(error, Program(path)), file=sys.stderr)
        return None


def _default_picture(stem: str) -> Path:
    """A new file in the working folder or, if that is read-only, in the temporary folder."""
    folder = Path.cwd() if os.access(Path.cwd(), os.W_OK) else Path(tempfile.gettempdir())
    return unused_path(folder, stem, ".png")
