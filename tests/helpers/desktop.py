"""Drive a sketch's real window on Windows, through the system's own functions."""

import subprocess
import sys

import psutil
import win32api
import win32con
import win32gui
import win32process
from harness import SCRIPTS, Running, environment, eventually
from PIL import ImageGrab

# Ctrl-C goes to all the processes of a console, so it comes from one that has joined the sketch's.
PRESS_CTRL_C = """
import sys, win32api, win32console
win32console.FreeConsole()
win32console.AttachConsole(int(sys.argv[1]))
win32api.SetConsoleCtrlHandler(None, True)
win32console.GenerateConsoleCtrlEvent(0, 0)
"""
WINES_OWN = "Picked up JAVA_TOOL_OPTIONS"  # Java's echo of a setting that Wine needs


def without_wine(text):
    return [line for line in text.splitlines() if not line.startswith(WINES_OWN)]


class Window(Running):
    """The `py5` command, in a console of its own. Its window is the one that has `title`."""

    def __init__(self, title, *arguments, cwd, **variables):
        self._title = title
        super().__init__(
            [SCRIPTS / "py5", *arguments],
            cwd=cwd,
            env=environment(**variables),
            creationflags=subprocess.CREATE_NO_WINDOW,
        )

    @property
    def family(self):
        """The command's processes."""
        first = psutil.Process(self.process.pid)
        return [first, *first.children(recursive=True)]

    @property
    def handles(self):
        """Of the command's windows that the user sees."""
        assert self.process.poll() is None, "\n".join(["the sketch ended:", *self.lines])
        ids, found = {each.pid for each in self.family}, []
        win32gui.EnumWindows(lambda handle, _: found.append(handle) or True, None)
        return [
            handle
            for handle in found
            if win32gui.IsWindowVisible(handle)
            and win32gui.GetWindowText(handle).startswith(self._title)
            and win32process.GetWindowThreadProcessId(handle)[1] in ids
        ]

    @property
    def handle(self):
        return eventually(lambda: self.handles, "the window", timeout=120)[0]

    @property
    def box(self):
        """The inside of the window, on the screen."""
        handle = self.handle
        size = win32gui.GetClientRect(handle)[2:]
        return *win32gui.ClientToScreen(handle, (0, 0)), *win32gui.ClientToScreen(handle, size)

    def key(self, *codes):
        """Each is a capital letter, a space, or one of Windows' virtual keys."""
        eventually(lambda: win32gui.GetForegroundWindow() == self.handle, "the keyboard")
        for code in (ord(each) if isinstance(each, str) else each for each in codes):
            for flags in (0, win32con.KEYEVENTF_KEYUP):
                win32api.keybd_event(code, win32api.MapVirtualKey(code, 0), flags, 0)

    def click(self, x, y):
        win32api.SetCursorPos(win32gui.ClientToScreen(self.handle, (x, y)))
        for flags in (win32con.MOUSEEVENTF_LEFTDOWN, win32con.MOUSEEVENTF_LEFTUP):
            win32api.mouse_event(flags, 0, 0)

    def screenshot(self):
        return ImageGrab.grab(self.box).convert("RGB")

    def ask_to_close(self):
        """What a click on the cross sends."""
        win32gui.PostMessage(self.handle, win32con.WM_SYSCOMMAND, win32con.SC_CLOSE, 0)

    def press_ctrl_c(self):
        subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(self.process.pid)], check=True)
