"""Run the installed commands, and drive a sketch's real window with xdotool."""

import io
import os
import re
import subprocess
import sys
import sysconfig
import threading
import time
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest import mock

import psutil
from PIL import Image, ImageGrab

from maze_generator.cli.maze import main as maze_main
from maze_generator.cli.py5 import main as py5_main
from maze_generator.processing.hosts.py5.display import start_xvfb

ROOT = Path(__file__).resolve().parents[2]
SKETCHES = ROOT / "sketches"
SCRIPTS = Path(sysconfig.get_path("scripts"))
NOT_YET_A_SKETCH = "^(|Sketch|py5|FocusProxy|Content window|sun-awt.*)$"  # Java's own titles

# As sitecustomize.py, this keeps the first process busy in Java, in the middle of py5's import.
HOLD_JAVAS_START = """
import os, sys
def hold(event, arguments):
    if event == "import" and arguments[0] == "py5.sketch" and not os.path.exists("held"):
        os.mkdir("held")
        print("run held")
        while True:
            sys.modules["jpype"].JClass("java.util.ArrayList")().size()
sys.addaudithook(hold)
"""


@contextmanager
def private_screen(size="1280x1024"):
    """A real X server's name. Without Xvfb this raises, so a test that needs a window fails."""
    server, name = start_xvfb("-screen", "0", f"{size}x24", "-noreset")
    try:
        yield name
    finally:
        server.terminate()
        server.wait()


def write(folder, files):
    """Write texts by file name, and return the path of the first."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / next(iter(files))


def environment(**changes):
    """The tests' environment, in English; a value of None removes a variable."""
    merged = os.environ | {"LANGUAGE": "en", "PYTHONUNBUFFERED": "1"}
    if sys.platform == "win32":  # where a pipe would have the system's code page
        merged["PYTHONIOENCODING"] = "utf-8"
    merged |= changes
    return {name: str(value) for name, value in merged.items() if value is not None}


def run(command, *arguments, cwd=None, timeout=120, input=None, **variables):
    """Run `py5` or `maze` to its end. Keywords in capitals set environment variables."""
    return subprocess.run(
        [SCRIPTS / command, *map(str, arguments)],
        cwd=cwd,
        env=environment(**variables),
        input=input or "",
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
        check=False,
    )


def run_maze_here(*arguments, cwd, **variables):
    """As `run("maze", ...)`, in this process. Not for what Python reads as it starts."""
    return _run_here(maze_main, ["maze", *map(str, arguments)], cwd, variables)


def run_py5_here(*arguments, cwd, **variables):
    """As `run("py5", ...)`, in this process. Only for what ends before Java starts."""
    return _run_here(py5_main, ["py5", *map(str, arguments)], cwd, variables)


def _run_here(main, words, cwd, variables):
    status = 0
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="\n") for _ in range(2))
    with (
        mock.patch.dict(os.environ, environment(**variables), clear=True),
        mock.patch.object(sys, "argv", words),
        chdir(cwd),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
    texts = (stream.detach().getvalue().decode() for stream in (out, err))
    return subprocess.CompletedProcess(words, status, *texts)


def eventually(condition, what="the condition", timeout=60):
    """Wait for `condition()` to be true, and return its value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Running:
    """A command that goes on while the test watches it. `how` is for Popen."""

    def __init__(self, command, **how):
        self.lines = []  # all that it has printed, on either stream
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            **how,
        )
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with self.process.stdout as stream:
            for line in stream:
                self.lines.append(line.rstrip("\n"))

    def expect(self, text, timeout=60):
        """Wait for a printed line that contains `text`, and return the latest."""
        try:
            return eventually(
                lambda: [line for line in self.lines if text in line], repr(text), timeout
            )[-1]
        except AssertionError as error:
            raise AssertionError("\n".join([str(error), *self.lines[-20:]])) from None

    def close(self):
        self.process.terminate()
        self.process.wait(30)


class Window(Running):
    """A running sketch. Coordinates are the sketch's own; keys have X's names (`Left`, `space`)."""

    def __init__(self, display, *arguments, cwd=None, **variables):
        self.display = display
        command = [SCRIPTS / "py5", *arguments]
        super().__init__(command, cwd=cwd, env=environment(DISPLAY=display, **variables))

    def xdotool(self, *arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=environment(DISPLAY=self.display),
            capture_output=True,
            encoding="utf-8",
            check=False,
        ).stdout

    def _check_running(self):
        status = self.process.poll()
        assert status is None, "\n".join([f"the sketch ended with status {status}:", *self.lines])

    def attach(self):
        """Wait until the window has its title, which comes with setup(), and the keyboard."""

        def named(pattern):
            return self.xdotool("search", "--onlyvisible", "--name", pattern).split()

        def find():
            self._check_running()
            titles = {each: self.xdotool("getwindowname", each).strip() for each in named(".")}
            return [each for each, name in titles.items() if not re.match(NOT_YET_A_SKETCH, name)]

        self.frame = eventually(find, "the window").pop()
        eventually(lambda: int(self.xdotool("getwindowfocus", "-f") or 0) > 1, "the keyboard")
        return self

    @property
    def id(self):
        """The canvas, or the view that stands in for it. A small one has a margin round it."""
        found = self.xdotool("search", "--onlyvisible", "--name", "XCanvasPeer").split()
        return found[-1] if found else self.frame

    @property
    def title(self):
        return self.xdotool("getwindowname", self.frame).strip()

    @property
    def box(self):
        """Closing the panel destroys its view, so an id may be gone as soon as it is found."""

        def geometry():
            self._check_running()
            return self.xdotool("getwindowgeometry", "--shell", self.id).split()

        pairs = eventually(geometry, "the canvas", 10)
        place = {name: int(value) for name, value in (pair.split("=") for pair in pairs)}
        return place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"]

    def key(self, *names):
        self.xdotool("key", *names)

    def hold(self, name):
        self.xdotool("keydown", name)

    def release(self, name):
        self.xdotool("keyup", name)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def click(self, x, y, button=1):
        self.xdotool("mousemove", "--window", self.id, round(x), round(y), "click", button)

    def screenshot(self):
        """What the screen shows of the window, as an RGB image."""
        return ImageGrab.grab(self.box, xdisplay=self.display).convert("RGB")

    def ask_to_close(self):
        """What a window manager sends when the user clicks the cross."""
        import Xlib.display  # only now, since it does not load on Windows
        from Xlib.protocol.event import ClientMessage

        screen = Xlib.display.Display(self.display)
        target = screen.create_resource_object("window", int(self.frame))
        request = 32, [screen.intern_atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]
        kind = screen.intern_atom("WM_PROTOCOLS")
        target.send_event(ClientMessage(window=target, client_type=kind, data=request))
        screen.sync()
        screen.close()


class SharedJava(Window):
    """Runs one sketch after another under `py5 --watch`, since Java takes seconds to start."""

    def __init__(self, display, folder):
        self._folder = write(folder, {"s.py": "noLoop()"}).parent
        options = "--watch --seed=1 --set=frameRate=1000 --save=s.png".split()
        super().__init__(display, "s.py", *options, cwd=folder)

    def run(self, source):
        """Run `s.py` until it fails or calls noLoop().

        Returns the lines that it printed on either stream, and its picture: None if it failed.
        """
        self._wait_for_the_end()
        self.lines.clear()
        picture = self._folder / "s.png"
        picture.unlink(missing_ok=True)
        write(self._folder, {"draft.txt": source}).replace(self._folder / "s.py")  # one event
        self._wait_for_the_end()
        printed = [line for line in self.lines[1:-1] if line != f"Saved {picture}"]
        return printed, Image.open(io.BytesIO(picture.read_bytes())) if picture.exists() else None

    def _wait_for_the_end(self):
        self.expect("Waiting for the next save")
