"""Find a screen for the window, or make a private one."""

import os
import re
import shutil
import socket
import struct
import subprocess
import sys
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import UsageError
from maze_generator.processing.hosts.py5.install_hints import install_command

_X11_GREETING = struct.pack("<cxHHHHxx", b"l", 11, 0, 0, 0)  # version 11.0, no password


def has_display() -> bool:
    """Whether the user has a screen. On Linux, DISPLAY may name a server that is gone."""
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


def start_xvfb(*options: str) -> tuple[subprocess.Popen[bytes], str]:
    """Start an X server and wait until it is ready. Returns it, and its name for DISPLAY."""
    require_xvfb()
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", *options]
    pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    # A session of its own, so that Ctrl-C does not kill the server before the sketch.
    server = subprocess.Popen(command, start_new_session=True, **pipes)
    assert server.stdout
    with server.stdout:
        number = server.stdout.readline().decode().strip()
    if not number:
        raise UsageError("xvfb-failed", status=server.wait())
    return server, f":{number}"


def open_private() -> None:
    """Start an Xvfb that lives exactly as long as this process, even if this one is killed."""
    # With -terminate the server ends when its last client leaves, so we connect and never close. It
    # counts a connection as a client only after the greeting.
    _, name = start_xvfb("-screen", "0", "1920x1080x24", "-terminate")
    os.environ["DISPLAY"] = name
    client = _connect(int(name[1:]))
    client.sendall(_X11_GREETING)
    client.recv(1)
    client.detach()


def _connect(number: int) -> socket.socket:
    address = f"/tmp/.X11-unix/X{number}"
    for each in (address, f"\0{address}"):
        client = socket.socket(socket.AF_UNIX)  # type: ignore[attr-defined, unused-ignore]
        if client.connect_ex(each) == 0:
            return client
        client.close()
    raise ConnectionError(say("no-x-server", number=number))
