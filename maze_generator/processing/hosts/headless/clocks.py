"""Make every clock that a sketch can read follow the simulated time, and not the real one."""

import datetime
import time
from collections.abc import Callable
from functools import partial
from typing import Any

_SECONDS = "time monotonic perf_counter process_time thread_time".split()
_CALENDAR = "year month day hour minute second".split()


class Clocks:
    """`elapsed` gives the seconds since the sketch began, and `sleep` adds to them."""

    def __init__(self, elapsed: Callable[[], float], sleep: Callable[[float], None]) -> None:
        self._origin, self._elapsed, self._sleep = time.time(), elapsed, sleep

    def functions(self) -> dict[str, Callable[[], int]]:
        """Processing's `second()`, `minute()` and so on."""
        return {unit: partial(self._calendar, unit) for unit in _CALENDAR}

    def in_module(self, name: str) -> dict[str, Any]:
        """The names to replace in the standard module `name`; none if it has no clock."""
        match name:
            case "time":
                return self._in_time()
            case "datetime":
                return self._in_datetime()
            case "timeit":
                return {"default_timer": self._now}
        return {}

    def _now(self) -> float:
        return self._origin + self._elapsed()

    def _calendar(self, unit: str) -> int:
        return int(getattr(datetime.datetime.fromtimestamp(self._now()), unit))

    def _in_time(self) -> dict[str, Any]:
        def by_default_now(convert: Callable[[float], Any]) -> Callable[..., Any]:
            return lambda seconds=None: convert(self._now() if seconds is None else seconds)

        localtime = by_default_now(time.localtime)
        return {
            **dict.fromkeys([*_SECONDS, "clock"], self._now),
            **{f"{name}_ns": lambda: int(self._now() * 1e9) for name in _SECONDS},
            "localtime": localtime,
            "gmtime": by_default_now(time.gmtime),
            "ctime": by_default_now(time.ctime),
            "strftime": lambda layout, moment=None: time.strftime(layout, moment or localtime()),
            "sleep": self._sleep,
        }

    def _in_datetime(self) -> dict[str, Any]:
        def now(kind: Any, tz: datetime.tzinfo | None = None) -> Any:
            return kind.fromtimestamp(self._now(), tz)

        def utcnow(kind: Any) -> Any:
            return now(kind, datetime.UTC).replace(tzinfo=None)

        readers: dict[str, Callable[..., Any]] = {"now": now, "today": now, "utcnow": utcnow}
        methods = {name: classmethod(reader) for name, reader in readers.items()}
        return {"datetime": type("datetime", (datetime.datetime,), methods)}
