"""`maze course` writes the exercise, and `maze check` says whether an answer is right."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from maze_generator.cli import console
from maze_generator.course import exercise, marking
from maze_generator.messages import say


def course(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Created if need be.")],
) -> None:
    """Write the course's exercise, with a worksheet in French. It never overwrites a file."""
    folder = folder.expanduser()
    exercise.write_exercise(folder)
    files, worksheet = ", ".join(exercise.FILES), folder / exercise.WORKSHEET
    sketch = folder / exercise.SKETCH
    console.tell(
        say("course-written", files=files, worksheet=worksheet, sketch=sketch, folder=folder)
    )


def check(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="DIR...", help="One folder for each student.", readable=False),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")] = False,
) -> None:
    """Check answers to the exercise. This runs the students' code, and is no sandbox."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the children are ended too
    with console.progress(say("check-progress"), len(folders)) as advance:
        verdicts = marking.check_all(folders, advance)
    first, statuses = verdicts[0], {verdict.status for verdict in verdicts}
    if as_json:
        sys.stdout.write(marking.as_json(verdicts))
    elif len(verdicts) > 1:
        sys.stdout.write(marking.for_class(verdicts))
    elif first.failure and first.status == "error":
        console.fail(first.failure.message)
    else:
        sys.stdout.write(marking.for_one(first))
    if statuses != {"passed"}:
        sys.exit(console.BAD_INPUT if statuses == {"error"} else console.FAILED)
