"""Verdicts as text, for a student or for a class, and as JSON.

A browser imports this module, so it must need no process, no thread and no compiled library.
"""

import json
import re
import textwrap
from collections.abc import Sequence

from maze_generator.course.marking.result import Result
from maze_generator.course.verdict import FULL_MARK, POINTS, Case, Failure, Verdict
from maze_generator.messages import say

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def for_one(verdict: Verdict, *, replay: bool = True) -> str:
    """The report for one student: the steps, the mark with its parts, then the advice.

    With `replay`, a fault of draw() comes with the `py5` command that reproduces it.
    """
    width = max(len(_word(state)) for state in ("passed", "failed", "skipped"))
    steps = [
        ["", _word(state).ljust(width), step_title(step)]
        for step, state in step_states(verdict).items()
    ]
    parts = [
        ["", f"{earned}/{POINTS[part]}", say(f"part-{part}")]
        for part, earned in points(verdict).items()
    ]
    return _page(
        f"{verdict.sketch}\n{_table(steps)}",
        say("mark-suggested", mark=verdict.mark, full=FULL_MARK) + f"\n{_table(parts)}",
        advice(verdict, replay=replay),
    )


def advice(verdict: Verdict, *, replay: bool) -> str:
    """The faults with their hints, and the remarks."""
    praise = say("check-all-passed") if verdict.failure is None else ""
    return _page(_details(verdict, verdict.remarks, replay), praise).rstrip("\n")


def for_class(results: Sequence[Result]) -> str:
    """The report for a class: a table of marks, the number passed, then each student's faults."""
    first = say("column-student") if all(each.student for each in results) else say("check-folder")
    headings = [first, say("column-mark"), *map(short_name, POINTS), say("column-stuck")]
    rows = [[each.name, *marks(each), stuck_at(each), main_file(each)] for each in results]
    passed = sum(each.status == "passed" for each in results)
    sections = []
    for each in results:
        if details := _details(each, each.all_remarks, each.runs_in_place):
            step = each.failure and each.failure.step
            title = f"{each.name} ({step_title(step)})" if step else each.name
            sections.append(f"== {title}\n{textwrap.indent(details, '   ')}")
    table = _table([[*headings, say("column-file")], *rows])
    return _page(table, say("check-count", passed=passed, total=len(results)), *sections)


def as_json(results: Sequence[Result], *, is_class: bool = False) -> str:
    """The output of `--json`. The manual documents its fields, which must stay compatible."""
    entries = [
        ({"student": each.student, "mark": each.mark} if is_class else {})
        | {
            "folder": each.folder,
            "sketch": each.sketch,
            "failure": each.failure and _failure_fields(each.failure),
            "remarks": each.all_remarks,
            "status": each.status,
            "steps": each.steps,
        }
        for each in results
    ]
    return json.dumps(entries, indent=2) + "\n"


def _failure_fields(failure: Failure) -> dict[str, object]:
    case = failure.case
    return {
        "step": failure.step,
        "code": failure.code,
        "message": failure.message,
        "hint": failure.hint,
        "picture": failure.picture,
        "case": case and {"w": case.w, "cols": case.cols, "rows": case.rows, "seed": case.seed},
    }


def points(verdict: Verdict) -> dict[str, int]:
    """What each part has earned."""
    return {part: POINTS[part] if passes else 0 for part, passes in verdict.parts.items()}


def marks(verdict: Verdict) -> list[str]:
    """The mark, then each part's points. Work that could not be checked has none."""
    found = [f"{verdict.mark}/{FULL_MARK}", *map(str, points(verdict).values())]
    return ["-"] * len(found) if verdict.status == "error" else found


def short_name(part: str) -> str:
    return say(f"column-{part}")


def step_states(verdict: Verdict) -> dict[str, str]:
    """The steps to display. Unlike `verdict.steps`, every failed step is shown as failed."""
    return verdict.steps | {each.step: "failed" for each in verdict.failures if each.step}


def step_title(step: str | None) -> str:
    """A step in the user's language. All but the first are names in the student's code."""
    if step is None:
        return say("not-checked")
    return say("step-load") if step == "load" else step


def stuck_at(verdict: Verdict) -> str:
    return ", ".join(step_title(failure.step) for failure in verdict.failures)


def main_file(result: Result) -> str:
    return result.code[0].label if result.code else ""


def judged_files(result: Result) -> str:
    return ", ".join(each.label for each in result.code)


def about_case(case: Case) -> str:
    if case.w:
        return say("check-case-w", cols=case.cols, rows=case.rows, w=case.w)
    return say("check-case", cols=case.cols, rows=case.rows)


def printable(text: str) -> str:
    """Replace control characters, so that a student's text cannot drive a terminal."""
    return _CONTROL_CHARACTERS.sub("?", text)


def _details(verdict: Verdict, remarks: list[str], replay: bool) -> str:
    sketch = verdict.sketch if replay else None
    parts = _explained(verdict.failure, sketch) if verdict.failure else []
    for failure in verdict.later_failures:
        # No replay: the sketch as it stands would stop at its first fault.
        parts += [say("judged-apart", step=step_title(failure.step)), *_explained(failure, None)]
    if verdict.used_our_pile:
        parts.append(say("judged-with-our-pile"))
    parts.append("\n".join(say("check-remark", text=remark) for remark in remarks))
    return "\n\n".join(filter(None, parts))


def _explained(failure: Failure, sketch: str | None) -> list[str]:
    hint = failure.hint and say("check-hint", text=failure.hint)
    parts = [failure.message, textwrap.indent(failure.picture, "  "), hint]
    if case := failure.case:
        parts.append(about_case(case))
        if sketch and failure.step == "draw":
            knob = f" --set w={case.w}" if case.w else ""
            command = f'py5 "{sketch}"{knob} --seed {case.seed}'
            command += f" --inspect --pause-at {failure.frames_before}"
            parts[-1] += "\n" + say("check-replay", command=command)
    return parts


def _word(state: str) -> str:
    return say(f"check-{state}")


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _page(*parts: str) -> str:
    return printable("\n\n".join(filter(None, parts))) + "\n"
