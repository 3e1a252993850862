"""Linux's own confinement, from 5.13 on. It also binds compiled code, and cannot be undone."""

import ctypes
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

# The numbers of <linux/landlock.h> and <linux/prctl.h>.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION, _PATH_BENEATH, _SET_NO_NEW_PRIVILEGES = 1, 1, 38
_WRITE_FILE, _READ_FILE, _READ_FOLDER = 1 << 1, 1 << 2, 1 << 3
_REMOVE_FOLDER, _REMOVE_FILE, _MAKE_FOLDER, _MAKE_FILE = 1 << 4, 1 << 5, 1 << 7, 1 << 8
_MOVE, _TRUNCATE = 1 << 13, 1 << 14
_FILE_RIGHTS_BY_VERSION = {1: 13, 2: 14, 3: 15, 4: 15}  # how many there are; then 16
_TCP, _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11, 0b11  # from versions 4 and 6

_READ = _READ_FILE | _READ_FOLDER
_CHANGE = _WRITE_FILE | _REMOVE_FOLDER | _REMOVE_FILE | _MAKE_FOLDER | _MAKE_FILE | _MOVE
# What compiled libraries read as they load.
_SYSTEM = (
    "/usr /lib /lib64 /nix/store /etc/ld.so.cache /etc/localtime /dev/urandom "
    "/proc/self /proc/cpuinfo /sys/devices/system/cpu"
).split()


def version() -> int:
    """The version of Landlock that the kernel offers, or 0."""
    return max(0, _call(_CREATE_RULESET, 0, 0, _ASK_VERSION)) if sys.platform == "linux" else 0


def restrict(copy: Path, libraries: list[Path]) -> None:
    """Allow changes in `copy` alone, and reading in `libraries` too. No program may be run."""
    if sys.platform == "linux" and (known := version()):
        controlled = 2 ** _FILE_RIGHTS_BY_VERSION.get(known, 16) - 1
        network = _TCP if known >= 4 else 0
        scopes = _SIGNALS_AND_ABSTRACT_SOCKETS if known >= 6 else 0
        settings = struct.pack("=QQQ", controlled, network, scopes)
        ruleset = _checked(_call(_CREATE_RULESET, settings, len(settings), 0))
        readable = [*libraries, Path(sys.base_prefix, "lib"), *map(Path, _SYSTEM)]
        allowed = {path: _READ if path.is_dir() else _READ_FILE for path in readable}
        allowed[Path(os.devnull)] = _READ_FILE | _WRITE_FILE
        allowed[copy] = _READ | _CHANGE | _TRUNCATE
        for path, rights in allowed.items():
            with suppress(OSError):  # no system has them all
                handle = os.open(path, os.O_PATH)
                rule = struct.pack("=Qi", rights & controlled, handle)
                _call(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
                os.close(handle)
        ctypes.CDLL(None).prctl(_SET_NO_NEW_PRIVILEGES, *map(ctypes.c_ulong, (1, 0, 0, 0)))
        _checked(_call(_RESTRICT_SELF, ruleset, 0))
        os.close(ruleset)


def _call(*arguments: int | bytes) -> int:
    words = (ctypes.c_long(each) if isinstance(each, int) else each for each in arguments)
    return int(ctypes.CDLL(None, use_errno=True).syscall(*words))


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
