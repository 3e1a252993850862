"""See that no process that a sketch starts, however indirectly, outlives the check."""

import os
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags matter here."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def bind_descendants() -> None:
        """Join a job of which this process has the only handle. Windows ends it with us."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = wintypes.HANDLE
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_KILL_ON_CLOSE)
        size = ctypes.sizeof(limits)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
        kernel.AssignProcessToJobObject(job, wintypes.HANDLE(kernel.GetCurrentProcess()))

else:
    _SET_CHILD_SUBREAPER = 36

    def bind_descendants() -> None:
        """Fork, and return in the new process. The old one stays behind, to clear up.

        It does so when the new one ends, or when its own standard input is closed, as it is
        however the command ends.
        """
        if sys.platform == "linux":  # orphans then come to us, even those that left the group
            import ctypes

            ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
        if worker := os.fork():
            _supervise(worker)
        os.setpgid(0, 0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def _supervise(worker: int) -> NoReturn:
        def end_when_told() -> None:
            os.read(0, 1)
            with suppress(OSError):
                os.kill(worker, signal.SIGKILL)

        threading.Thread(target=end_when_told, daemon=True).start()
        status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
        with suppress(OSError):
            os.killpg(worker, signal.SIGKILL)
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-1, os.WNOHANG)  # it raises once there is no child left
                for orphan in _children():
                    with suppress(OSError):
                        os.kill(orphan, signal.SIGKILL)
        os._exit(status if status >= 0 else 128 - status)

    def _children() -> list[int]:
        found = []
        for status in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                _, parent, *_ = status.read_bytes().rpartition(b")")[2].split()
                if int(parent) == os.getpid():
                    found.append(int(status.parent.name))
        return found
