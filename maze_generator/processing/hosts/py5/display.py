"""Find a screen for the window, or make a private one."""

import os
import re
import shutil
import socket
import struct
import sys

from maze_generator.processing.errors import UsageError
from maze_generator.processing.hosts.py5.install_hints import install_command

_X11_GREETING = struct.pack("<cxHHHHxx", b"l", 11, 0, 0, 0)  # version 11.0, no password


def has_display() -> bool:
    """Whether the user has a screen. On Linux, DISPLAY often outlives its server."""
    if sys.platform in ("win32", "darwin"):
        return True
    name = os.environ.get("DISPLAY", "")
    local = re.fullmatch(r"(?:unix)?:(\d+)(?:\.\d+)?", name)
    if not local:
        return bool(name)
    try:
        _connect(int(local[1])).close()
    except OSError:
        return False
    return True


def require_xvfb() -> None:
    if not shutil.which("Xvfb"):
        raise UsageError("no-xvfb", command=install_command("xvfb"))


def open_private() -> None:
    """Start an Xvfb that lives exactly as long as this process, even if this one is killed."""
    require_xvfb()
    from pyvirtualdisplay import Display

    # With -terminate the server ends when its last client leaves, so we become one and stay.
    screen = Display(size=(1920, 1080), extra_args=["-terminate"]).start()
    client = _connect(screen.display)
    client.sendall(_X11_GREETING)
    client.recv(1)
    client.detach()


def _connect(number: int) -> socket.socket:
    address = f"/tmp/.X11-unix/X{number}"
    for each in (address, f"\0{address}"):
        client = socket.socket(socket.AF_UNIX)
        if client.connect_ex(each) == 0:
            return client
        client.close()
    raise ConnectionError(f"No X server answers at :{number}.")
