"""Make sure that the child process ends when `maze check` does, even if it is stuck."""

import os
import signal
import sys
import threading
from contextlib import suppress

if sys.platform == "win32":
    from maze_generator._jobs import end_with_us
    from maze_generator.course.verdict import MAX_MEMORY_BYTES

    def supervise() -> None:
        """Limit our memory. The command has already put us in a Windows job that ends with it."""
        end_with_us(os.getpid(), MAX_MEMORY_BYTES)

else:

    def supervise() -> None:
        """Fork, and return in the new process, which does the check.

        The parent kills it when standard input closes, which happens however the command ends. A
        thread could not do this: none runs during one long operation, such as 9 ** 9 ** 9.
        """
        worker = os.fork()
        if not worker:
            os.setpgid(0, 0)
            os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
            return

        def kill_when_told() -> None:
            os.read(0, 1)
            with suppress(OSError):
                os.kill(worker, signal.SIGKILL)

        threading.Thread(target=kill_when_told, daemon=True).start()
        status = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])
        with suppress(OSError):
            os.killpg(worker, signal.SIGKILL)  # any fork that compiled code has made
        os._exit(status if status >= 0 else 128 - status)
