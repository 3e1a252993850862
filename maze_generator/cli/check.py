"""`maze check` says whether answers to the exercise are right."""

import signal
import sys
from pathlib import Path

from maze_generator.cli import console
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.course import marking
from maze_generator.messages import say


def check(folders: list[Path], as_json: bool) -> None:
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


CHECK = Command(
    "maze check",
    "help-check",
    [
        Parameter("folders", "help-check-folders", "value-folder", Path, repeated=True),
        Parameter("--json", "help-check-json", keyword="as_json"),
    ],
    check,
)
