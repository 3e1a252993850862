"""`maze check` says whether answers to a lesson are right, and marks a class."""

import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from maze_generator.cli import console
from maze_generator.cli.course import LESSON
from maze_generator.cli.parameters import Command, Parameter
from maze_generator.course import marking
from maze_generator.messages import say

if TYPE_CHECKING:
    from maze_generator.course.lesson import Lesson


def check(
    folders: list[Path],
    class_: Path | None,
    csv: Path | None,
    report: Path | None,
    as_json: bool,
    lesson: str | None,
) -> None:
    from maze_generator.course.lesson import DEFAULT, find_lesson

    if bool(folders) == bool(class_):
        raise ValueError(say("check-what"))
    if not class_ and (csv or report):
        raise ValueError(say("check-needs-class"))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the children are ended too
    wanted = None if lesson is None else find_lesson(lesson)
    if class_:
        wanted = wanted or marking.lesson_named_in(class_.expanduser())
        if lesson is None and wanted.name != DEFAULT:
            console.tell(say("lesson-taken", name=wanted.name))
        results = _mark_class(
            class_, wanted, csv and csv.expanduser(), report and report.expanduser(), as_json
        )
    else:
        results = _check_folders(folders, wanted, as_json)
    if faults := {text for each in results for text in each.found.lesson_faults.values()}:
        console.fail("\n".join([*sorted(faults), say("lesson-points-given")]))
    statuses = {result.status for result in results}
    if statuses != {"passed"}:
        sys.exit(console.BAD_INPUT if statuses == {"error"} else console.FAILED)


def _check_folders(
    folders: list[Path], lesson: "Lesson | None", as_json: bool
) -> Sequence["marking.Result"]:
    with console.progress(say("check-progress"), len(folders)) as advance:
        results = marking.check_all(folders, lesson, advance)
    first = results[0]
    if as_json:
        sys.stdout.write(marking.as_json(results))
    elif len(results) > 1:
        sys.stdout.write(marking.for_class(results))
    elif first.failure and first.status == "error":
        console.fail(first.failure.message)
    else:
        sys.stdout.write(marking.for_one(first, replay=first.runs_in_place))
    return results


def _mark_class(
    class_: Path, lesson: "Lesson", csv: Path | None, report: Path | None, as_json: bool
) -> Sequence["marking.Result"]:
    hand_ins = marking.in_class(class_, lesson)
    for output in filter(None, (csv, report)):
        marking.check_not_handed_in(output, hand_ins)
    if report:
        marking.prepare_report(report)
    if csv:
        marking.prepare_spreadsheet(csv)
    with console.progress(say("check-progress"), len(hand_ins)) as advance:
        results = marking.check_class(hand_ins, lesson, advance)
    written = []
    try:  # write the files before printing, as a pipe may be closed, and print even if that fails
        if csv:
            existed = csv.exists()
            marking.write_spreadsheet(csv, results)
            if existed:
                written.append(say("file-replaced", path=csv))
            written.append(say("spreadsheet-written", path=csv))
        if report:
            class_page = marking.write_report(report, results, written.append)
            written.append(say("pages-written", path=class_page))
    finally:
        text = marking.as_json(results, is_class=True) if as_json else marking.for_class(results)
        print(text, end="", flush=True)
        for message in written:
            console.tell(message)
    return results


CHECK = Command(
    "maze check",
    "help-check",
    [
        Parameter(
            "folders", "help-check-folders", "value-folders", Path, repeated=True, optional=True
        ),
        Parameter("--class", "help-check-class", "value-class", Path, keyword="class_"),
        Parameter("--csv", "help-check-csv", "value-file", Path),
        Parameter("--report", "help-check-report", "value-folder", Path),
        LESSON,
        Parameter("--json", "help-check-json", keyword="as_json"),
    ],
    check,
)
