"""`import py5_run`, as a sketch's first line, lets an editor's Run button start the sketch.

Plain Python then hands the file over to the `py5` command, and runs no more of it. Under that
command, and in any module that is not the program, the import starts nothing.
`python -m py5_run` is that command too, for a PATH that lacks pip's scripts.

The sketch's folder comes first on `sys.path`, and may hold a `random.py` or a `maze_generator.py`.
So this module is installed beside the package, and imports late whatever Python has not yet loaded.
"""

import io
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from queue import Queue
    from subprocess import Popen
    from types import FrameType
    from typing import IO, TextIO

    _Output = Queue[tuple[TextIO, str | None]]

__all__: list[str] = []

_HOME = os.path.dirname(os.path.realpath(__file__))  # the folder that holds our package
if os.path.basename(_HOME) == "launchers":  # in a clone, where this file has not been installed
    _HOME = os.path.dirname(os.path.dirname(_HOME))
_IN_EDITOR = "MAZE_GENERATOR_EDITOR"  # set for the child that an editor's process starts
# The child prints this to ask for a line of input; Unicode never uses it in text.
_LINE_WANTED = "\ufdd0"
_INTERRUPTED = 130
_POLL_SECONDS = 0.1  # IDLE's Ctrl-C cannot interrupt a wait, so waits are short
# Stop reading after the child's end: a program that it started may hold its pipes open.
_LAST_POLLS = 20

# An editor's Stop kills its Python. This small process then sees its input close, and ends ours.
_GUARD = "import os, signal, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), signal.SIGTERM)"


def _start() -> None:
    if "maze_generator.processing.engine" in sys.modules:
        return
    importer = _importer()
    if importer is None or importer.f_globals.get("__name__") not in ("__main__", "maze_generator"):
        return
    sketch = importer.f_globals.get("__file__", "")
    folder = os.path.dirname(os.path.realpath(sketch)) if sketch else os.getcwd()
    editors_path = sys.path[:]
    sys.path[:] = _without(folder, editors_path)
    try:
        if importer.f_globals["__name__"] == "maze_generator":
            _add_library(importer.f_globals)
        elif not os.path.isfile(sketch):
            from maze_generator.messages import say

            print(say("save-before-running"), file=sys.stderr)
        elif importer.f_back is None and not sys.flags.inspect:
            _run_here(sketch, folder)
        else:  # IDLE, Thonny or a debugger: the process is theirs, and Java starts only once in it
            sys.exit(_run_in_child(sketch, folder))
    finally:
        sys.path[:] = editors_path


def _importer() -> "FrameType | None":
    """The frame of the module that imports this one, skipping Thonny's import function."""
    frame: FrameType | None = sys._getframe()
    while frame and (frame.f_code.co_name != "<module>" or frame.f_globals is globals()):
        frame = frame.f_back
    return frame


def _without(folder: str, entries: list[str]) -> list[str]:
    """A module search path without the student's folders, whose files could hide a library."""

    def is_students(entry: str) -> bool:
        has_sketch = os.path.isfile(os.path.join(entry, "maze_generator.py"))
        return not entry or has_sketch or os.path.realpath(entry) == folder != _HOME

    return [entry for entry in entries if not is_students(entry)]


def _python_path(folder: str) -> str:
    """PyCharm puts the project's folder in PYTHONPATH, which `python -P` still obeys."""
    return os.pathsep.join(_without(folder, os.environ.get("PYTHONPATH", "").split(os.pathsep)))


def _add_library(names: dict[str, object]) -> None:
    """Add the library's names to the student's maze_generator.py, which hides the library."""
    from importlib import import_module

    names["__path__"] = [os.path.join(_HOME, "maze_generator")]
    library = import_module("maze_generator.__init__")
    names.update({name: getattr(library, name) for name in library.__all__})


def _run_here(sketch: str, folder: str) -> None:
    """Become the `py5` command, so that streams, signals and the exit status need no relay."""
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__file__", None)
        if file and name != "__main__" and os.path.dirname(os.path.realpath(file)) == folder:
            del sys.modules[name]  # a tab imported above our line lacks Processing's names
    # This import never returns, so the sketch's own `import py5_run` must not wait for it.
    sys.modules["py5_run"] = type(sys)("py5_run")
    if "PYTHONPATH" in os.environ:
        os.environ["PYTHONPATH"] = _python_path(folder)
    sys.argv[:1] = ["py5", sketch]
    _command()


def _command() -> None:
    from maze_generator.cli.py5 import main

    main()
    sys.exit()


def _run_in_child(sketch: str, folder: str) -> int:
    """Run the `py5` command in a child process, and return its status.

    The editor's streams are not real files, so input and output are relayed through pipes.
    """
    import threading
    from contextlib import suppress
    from queue import Queue
    from subprocess import DEVNULL, PIPE, Popen

    no_console = 0x08000000 if sys.platform == "win32" else 0  # CREATE_NO_WINDOW
    child = Popen(
        [sys.executable, "-P", "-m", "py5_run", os.path.abspath(sketch), *sys.argv[1:]],
        env=os.environ
        | {
            _IN_EDITOR: "1",
            "PYTHONPATH": _python_path(folder),
            "PYTHONIOENCODING": "utf-8",
            "PYTHONUNBUFFERED": "1",
        },
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        creationflags=no_console,
    )
    guard = Popen(
        [sys.executable, "-I", "-c", _GUARD, str(child.pid)],
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=DEVNULL,
        creationflags=no_console,
    )
    output: _Output = Queue(maxsize=16)  # so that a sketch cannot print far ahead of the editor
    streams = [sys.stdout, sys.stderr]
    for pipe, stream in zip((child.stdout, child.stderr), streams, strict=True):
        threading.Thread(target=_read, args=(pipe, stream, output), daemon=True).start()
    try:
        _relay(child, output, streams)
        return child.wait()
    except KeyboardInterrupt:
        child.terminate()
        _relay(child, output, streams)  # what the sketch's stop() prints
        return _INTERRUPTED
    finally:
        child.terminate()
        guard.kill()
        guard.communicate()
        with suppress(OSError):
            assert child.stdin
            child.stdin.close()


def _read(pipe: "IO[bytes]", stream: "TextIO", output: "_Output") -> None:
    """Queue the text of one of the child's pipes, then None."""
    import codecs

    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    with pipe:
        while chunk := os.read(pipe.fileno(), 4096):
            output.put((stream, decoder.decode(chunk).replace("\r\n", "\n")))
    output.put((stream, None))


def _relay(child: "Popen[bytes]", output: "_Output", open_streams: "list[TextIO]") -> None:
    """Copy the child's output to the editor until it ends. Call it in the main thread only."""
    from queue import Empty

    polls_left = _LAST_POLLS
    while open_streams and polls_left:
        try:
            stream, text = output.get(timeout=_POLL_SECONDS)
        except Empty:
            polls_left -= child.poll() is not None
            continue
        if text is None:
            open_streams.remove(stream)
            continue
        for number, part in enumerate(text.split(_LINE_WANTED)):
            if number:
                _send_line(child)
            stream.write(part)
            stream.flush()


def _send_line(child: "Popen[bytes]") -> None:
    from contextlib import suppress

    assert child.stdin
    with suppress(OSError, ValueError):  # the window was closed in the meantime
        if line := sys.stdin.readline():
            child.stdin.write(line.removesuffix("\n").encode(errors="replace") + b"\n")
            child.stdin.flush()
        else:
            child.stdin.close()


class _AskedInput(io.TextIOWrapper):
    """The child's stdin. It asks for each line, since an editor cannot cancel a pending read."""

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        print(_LINE_WANTED, end="", file=sys.__stdout__, flush=True)
        return super().readline()

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


if __name__ == "__main__":
    if not sys.flags.safe_path:
        del sys.path[0]  # the working folder, which the command itself never searches
    if os.environ.pop(_IN_EDITOR, None):
        sys.stdin = _AskedInput(sys.stdin.buffer, encoding="utf-8")
    _command()
else:
    _start()
