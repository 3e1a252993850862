"""Drive Debian's Firefox and WebKitGTK, which Playwright cannot.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own socket, Marionette.
"""

import base64
import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import psutil
from harness import environment

PATIENCE = 180  # seconds
ENTER = "\ue007"

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
_OVER_HTTP = {
    "Navigate": "POST url",
    "ExecuteScript": "POST execute/sync",
    "FindElement": "POST element",
    "ElementClick": "POST element/{id}/click",
    "ElementSendKeys": "POST element/{id}/value",
    "TakeScreenshot": "GET screenshot",
}


class Tab:
    """`send` takes a command's name and arguments, and returns its value."""

    def __init__(self, send, downloads):
        self._send, self.downloads = send, downloads

    def go(self, address):
        self._send("Navigate", url=address)

    def value(self, expression):
        return self._send("ExecuteScript", script=f"return {expression}", args=[], sandbox=None)

    def text(self, selector):
        return self.value(f"document.querySelector({selector!r}).textContent")

    def wait_for(self, expression):
        return until(lambda: self.value(expression), lambda: self.value("document.body.innerText"))

    def click(self, selector):
        self._send("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        self._send("ElementSendKeys", id=self._find(selector), text=text)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._send("TakeScreenshot", full=False)))

    def _find(self, selector):
        return self._send("FindElement", using="css selector", value=selector)[_ELEMENT]


def until(look, describe=str):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)
    return found


@contextmanager
def webkit(home, display):
    port = _free_port()
    with _running(["WebKitWebDriver", f"--port={port}"], port, home, display):

        def request(method, path, body):
            connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            answer = connection.getresponse()
            value = json.load(answer)["value"]
            assert answer.status == 200, value
            return value

        def send(command, **arguments):
            method, path = _OVER_HTTP[command].format_map(arguments).split()
            return request(method, f"/session/{session}/{path}", arguments)

        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        wanted = {"capabilities": {"alwaysMatch": options}}
        session = request("POST", "/session", wanted)["sessionId"]
        yield Tab(send, home)


@contextmanager
def firefox(home, display):
    port = _free_port()
    settings = {"marionette.port": port, "network.dns.disabled": True}
    lines = (f"user_pref({name!r}, {json.dumps(value)});\n" for name, value in settings.items())
    (home / "user.js").write_text("".join(lines), encoding="utf-8")
    command = ["firefox-esr", "--marionette", "--no-remote", "--profile", home]
    with (
        _running(command, port, home, display),
        socket.create_connection(("127.0.0.1", port), PATIENCE) as connection,
        connection.makefile("rb") as answers,
    ):

        def read():
            return json.loads(answers.read(int(b"".join(iter(lambda: answers.read(1), b":")))))

        def send(command, **arguments):
            text = json.dumps([0, 0, f"WebDriver:{command}", arguments]).encode()
            connection.sendall(b"%d:%b" % (len(text), text))
            _, _, error, result = read()
            assert not error, error
            return result.get("value")

        read()  # its greeting
        send("NewSession")
        yield Tab(send, home / "Downloads")


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _running(command, port, home, display):
    """Start a program in a home of its own, and wait until it listens."""
    assert shutil.which(command[0]), f"these tests need {command[0]} on PATH"
    (home / "Downloads").mkdir()
    variables = environment(HOME=home, DISPLAY=display, XDG_CACHE_HOME=None, XDG_CONFIG_HOME=None)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = psutil.Popen(command, env=variables, cwd=home, **quiet)
    try:
        until(lambda: any(each.laddr.port == port for each in process.net_connections()))
        yield
    finally:
        started = [*process.children(recursive=True), process]
        for each in started:
            each.kill()
        process.wait()
