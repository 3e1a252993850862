"""Stop a student's code that runs away, prints without end, waits for a key, or exits."""

import builtins
import io
import sys
import time
from collections.abc import Callable
from typing import Any, NoReturn

from maze_generator.processing.runaway.counter import Counter, stack_of

MAX_OUTPUT_BYTES_PER_CALL = 10_000_000
_KEPT_OUTPUT_BYTES = 1_000_000
_HEARTBEAT_SECONDS = 0.1


class Limits(Counter):
    """Also replaces the standard streams and `input`.

    It calls `send_heartbeat` regularly, to show that the sketch is still making progress.
    """

    def __init__(self, send_heartbeat: Callable[[], None]) -> None:
        super().__init__(self._heartbeat)
        self._send_heartbeat, self._last_heartbeat = send_heartbeat, 0.0
        self._output = bytearray()
        self._stream = io.TextIOWrapper(
            io.BufferedWriter(_Output(self._note_output)), "utf-8", "backslashreplace", newline=""
        )

    def begin_run(self, names: dict[str, Any]) -> None:
        super().begin_run(names)
        self._stream.flush()
        self._output.clear()
        names |= dict.fromkeys(("exit", "quit", "exit_sketch"), self._refuse_exit)
        sys.stdout = sys.stderr = self._stream
        sys.stdin = _RefusedInput(self._refuse_input)
        names["input"] = vars(builtins)["input"] = self._refuse_input

    def begin_call(self) -> None:
        super().begin_call()
        self._printed = 0

    def printed(self) -> str:
        """The beginning of this run's output."""
        self._stream.flush()
        return self._output.decode(errors="replace")

    def _heartbeat(self) -> None:
        if (now := time.monotonic()) - self._last_heartbeat > _HEARTBEAT_SECONDS:
            self._last_heartbeat = now
            self._send_heartbeat()

    def _note_output(self, data: bytes) -> None:
        self._output += data[: _KEPT_OUTPUT_BYTES - len(self._output)]
        self._printed += len(data)
        if self._printed > MAX_OUTPUT_BYTES_PER_CALL and self.is_own_thread:
            self.stop("output", stack_of(sys._getframe()))

    def _refuse_input(self, *prompt: object) -> NoReturn:
        self.stop("input", stack_of(sys._getframe()))

    def _refuse_exit(self, *status: object) -> NoReturn:
        self.stop("exit", stack_of(sys._getframe()))


class _Output(io.RawIOBase):
    def __init__(self, note: Callable[[bytes], None]) -> None:
        self._note = note

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._note(data)
        return len(data)


class _RefusedInput(io.StringIO):
    def __init__(self, refuse: Callable[..., NoReturn]) -> None:
        super().__init__()
        vars(self).update(read=refuse, readline=refuse, readlines=refuse)
