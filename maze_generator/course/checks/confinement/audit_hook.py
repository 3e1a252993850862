"""Refuse what reaches outside the copy, as Python announces it through `sys.audit`.

The events are listed at https://docs.python.org/3/library/audit_events.html
"""

import ctypes  # noqa: F401 (NumPy imports it, and its first import would be refused)
import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course.checks.workspace import REDIRECTED_EVENT
from maze_generator.messages import say
from maze_generator.processing.errors import SketchError

# What each event does to the paths that are its first arguments.
_ON_PATHS = {
    **dict.fromkeys("os.listdir os.scandir os.chdir os.getxattr os.listxattr".split(), ("read",)),
    **dict.fromkeys("os.remove os.rmdir".split(), ("delete",)),
    **dict.fromkeys(
        "os.mkdir os.truncate os.chmod os.chown os.chflags os.utime os.setxattr os.removexattr "
        "sqlite3.connect _winapi.CreateFile".split(),
        ("change",),
    ),
    "os.rename": ("move", "change"),
}
# Events that are always refused. A name with no dot stands for all the events of that module.
_REFUSED = {
    **dict.fromkeys(
        "subprocess webbrowser os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn "
        "os.startfile _winapi.CreateProcess _winapi.CreatePipe".split(),
        "process",
    ),
    "socket": "network",
    **dict.fromkeys(
        "os.link os.symlink os.kill os.killpg resource.prlimit winreg syslog _winapi _wmi "
        "ctypes.dlopen ctypes.dlsym ctypes.dlsym/handle ctypes.call_function "
        "cpython.PyInterpreterState_New".split(),
        "system",
    ),
}
_HARMLESS = ("socket.gethostname",)
# These functions, and these compiled modules, reach the system without raising an event.
_UNAUDITED_FUNCTIONS = {
    "os.mkfifo": "system",
    "os.mknod": "system",
    "_tkinter.create": "system",
    "_posixsubprocess.fork_exec": "process",
}
_UNAUDITED_MODULES = (
    *("_dbm", "_gdbm", "_posixshmem", "readline", "_jpype"),
    *("win32", "_win32", "pywintypes", "pythoncom"),
)
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_WRITING |= getattr(os, "O_TEMPORARY", 0)  # Windows deletes such a file as it is closed
_MAX_TARGET_LENGTH = 200


class Refused(PermissionError, SketchError):
    """The sketch may catch this as the system's own refusal. Uncaught, it is shown as it is."""

    place = None


class AuditHook:
    """Everything in `copy` may be read and changed. `libraries` may be read."""

    def __init__(self, copy: Path, libraries: list[Path], remark: Callable[[str], None]) -> None:
        self._copy, self._libraries, self._remark = copy, libraries, remark
        self._nothing = Path(os.path.realpath(os.devnull))

    def install(self) -> None:
        """Python has no way to remove a hook."""
        for name, action in _UNAUDITED_FUNCTIONS.items():
            module, function = name.split(".")
            with suppress(ImportError):
                setattr(import_module(module), function, partial(self._refuse_call, action, name))
        if sys.platform == "win32":
            vars(import_module("_winapi")).pop("CopyFile2", None)  # shutil then uses open()
        for name in [name for name in sys.modules if name.startswith(_UNAUDITED_MODULES)]:
            del sys.modules[name]
        # os.system("cls"), or making a folder for pictures, should not cost a student the mark.
        vars(os)["system"] = _giving_if_refused(os.system, 1)
        vars(os)["mkdir"] = _giving_if_refused(os.mkdir, None)
        sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            self._check_open(*arguments)
        elif event in _ON_PATHS:
            for action, path in zip(_ON_PATHS[event], arguments, strict=False):
                self._check(action, path)
        elif refused := _REFUSED.get(event) or _REFUSED.get(event.partition(".")[0]):
            if event not in _HARMLESS:
                self._refuse(refused, _described(event, arguments))
        elif event == "import" and arguments[1]:  # only a compiled module comes with its file
            name, file = arguments[:2]
            if name.startswith(_UNAUDITED_MODULES) or not self._is_in_library(_real(file)):
                raise ImportError(_sentence("system", name))
        elif event == "shutil.rmtree":
            with suppress(FileNotFoundError):  # it may have been asked to ignore that error
                self._check("delete", arguments[0])
        elif event == REDIRECTED_EVENT and _real(arguments[0]) != self._nothing:
            self._remark(_sentence("redirected", arguments[0]))

    def _check_open(self, path: Any, mode: str | None, flags: int) -> None:
        if isinstance(path, int):
            return  # it was checked when it was first opened
        real = _real(path)
        if real == self._nothing:
            return
        # os.open() does not say which open folder its path starts from. So it may open no folder
        # outside the copy, and may not climb out of one.
        is_outside_folder = not real.is_relative_to(self._copy) and real.is_dir()
        if mode is None and (is_outside_folder or _climbs(path)):
            self._refuse("read", path)
        self._check("change" if flags & _WRITING else "read", path)

    def _check(self, action: str, path: Any) -> None:
        if isinstance(path, int):  # an open file, which may be a library's
            if action != "read":
                self._refuse(action, path)
            return
        real = _real(path or ".")
        if action == "read":
            is_allowed = real.is_relative_to(self._copy) or self._is_in_library(real)
        elif action == "change":
            is_allowed = real.is_relative_to(self._copy) and not _climbs(path)
        else:
            is_allowed = self._copy in real.parents and not _climbs(path)
        if is_allowed:
            return
        if action != "change" and not os.path.lexists(real):  # a path of the student's computer
            self._remark(_sentence(action, path))
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), os.fsdecode(path))
        self._refuse(action, path)

    def _is_in_library(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._libraries))

    def _refuse_call(self, action: str, name: str, *arguments: object, **named: object) -> NoReturn:
        self._refuse(action, name)

    def _refuse(self, action: str, target: object) -> NoReturn:
        sentence = _sentence(action, target)
        self._remark(sentence)
        raise Refused(sentence)


def _real(path: Any) -> Path:
    return Path(os.path.realpath(os.fsdecode(path)))


def _climbs(path: Any) -> bool:
    """With `dir_fd=`, a path that starts with ".." need not start from the current folder."""
    path = Path(os.fsdecode(path))
    return not path.is_absolute() and ".." in path.parts


def _described(event: str, arguments: tuple[Any, ...]) -> str:
    """The event's name, and its first argument that is a text: a command, a host or a path."""
    texts = (os.fsdecode(each) for each in arguments if isinstance(each, str | bytes))
    return f"{event.removesuffix('.__new__')} {next(texts, '')}".strip()


def _sentence(action: str, target: object) -> str:
    text = os.fsdecode(target) if isinstance(target, bytes | os.PathLike) else str(target)
    return say(f"confined-{action}", target=" ".join(text[:_MAX_TARGET_LENGTH].splitlines()))


def _giving_if_refused(function: Callable[..., Any], result: object) -> Callable[..., Any]:
    def call(*arguments: object, **named: object) -> Any:
        with suppress(Refused):
            return function(*arguments, **named)
        return result

    return call
