"""What every command shares: exit statuses, messages, progress, and a quiet closed pipe."""

import io
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from maze_generator._files import check_writable
from maze_generator._pipes import is_output_closed
from maze_generator.messages import explain_os_error, say

FAILED = 1  # the sketch failed, no path or tour exists, or a check failed
BAD_INPUT = 2
INTERRUPTED = 130

PAGES = ".html", ".htm"


def run(command: Callable[[], object]) -> None:
    """Run a command. A ValueError or an OSError is bad input: one line, and status 2."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console that lacks a character must not crash us. ASCII only means that no locale is
            # set.
            encoding = "utf-8" if stream.encoding == "ascii" else stream.encoding
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    try:
        try:
            command()
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        if isinstance(error, BrokenPipeError) or is_output_closed(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(FAILED)
        fail(explain_os_error(error))
    except ValueError as error:
        fail(str(error))


def tell(message: str) -> None:
    """Print a message, as opposed to a result: it goes to standard error."""
    print(message, file=sys.stderr, flush=True)


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    """End the command with a message."""
    tell(message)
    sys.exit(status)


def position(text: str, option: str) -> tuple[int, int]:
    """Read the ``C,R`` given to `option`."""
    match = re.fullmatch(r"\s*\(?\s*(-?\d+)\s*[,;]\s*(-?\d+)\s*\)?\s*", text)
    if not match:
        raise ValueError(say("bad-position", option=option, text=text))
    return int(match[1]), int(match[2])


def output(path: Path, option: str, suffixes: tuple[str, ...]) -> Path:
    """Check now that the file given to `option` can be written, and return its absolute path."""
    if path.suffix.lower() not in suffixes:
        raise ValueError(
            say("wrong-suffix", option=option, suffixes=", ".join(suffixes), path=path)
        )
    path = path.expanduser()
    check_writable(path)
    return path.absolute()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Wrap the writing of a file that the user named, to tell them if it replaced another."""
    existed = path.exists()
    yield
    if existed:
        tell(say("file-replaced", path=path))


def tell_of_page(path: Path) -> None:
    tell(say("page-written", path=path, size=round(path.stat().st_size / 1e6, 1)))


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """Show a progress bar, on a terminal only. Yields a function that counts one step."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda: bar.advance(task)
