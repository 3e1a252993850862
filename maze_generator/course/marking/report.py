"""Verdicts as text, for a student or for a class, and as JSON."""

import json
import re
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from maze_generator.course.verdict import STEPS, Failure, Verdict
from maze_generator.messages import say

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def for_one(verdict: Verdict) -> str:
    """Every step, then what to do next."""
    width = max(len(_word(state)) for state in ("passed", "failed", "skipped"))
    steps = [f"  {_word(state):{width}}  {step}" for step, state in verdict.steps.items()]
    parts = ["\n".join([str(verdict.sketch), *steps]), _details(verdict)]
    if verdict.failure is None:
        parts.append(say("check-all-passed"))
    return _page(parts)


def for_class(verdicts: Sequence[Verdict]) -> str:
    """A row for each folder, the count, then what there is to say about each."""
    rows = [[say("check-folder"), *STEPS]]
    rows += ([each.folder, *map(_word, each.steps.values())] for each in verdicts)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    passed = sum(each.status == "passed" for each in verdicts)
    parts = ["\n".join(lines), say("check-count", passed=passed, total=len(verdicts))]
    for each in verdicts:
        if details := _details(each):
            step = each.failure and each.failure.step
            title = f"{each.folder} ({step})" if step else each.folder
            parts.append(f"== {title}\n{textwrap.indent(details, '   ')}")
    return _page(parts)


def as_json(verdicts: Sequence[Verdict]) -> str:
    entries: list[dict[str, Any]]
    entries = [asdict(each) | {"status": each.status, "steps": each.steps} for each in verdicts]
    for entry in entries:
        if entry["failure"]:
            del entry["failure"]["frames_before"]  # it is not among the documented fields
    return json.dumps(entries, indent=2) + "\n"


def _details(verdict: Verdict) -> str:
    parts = _explained(verdict.failure, verdict.sketch) if verdict.failure else []
    parts.append("\n".join(say("check-remark", text=remark) for remark in verdict.remarks))
    return "\n\n".join(filter(None, parts))


def _explained(failure: Failure, sketch: str | None) -> list[str]:
    hint = failure.hint and say("check-hint", text=failure.hint)
    parts = [failure.message, textwrap.indent(failure.picture, "  "), hint]
    if case := failure.case:
        parts.append(say("check-case", cols=case.cols, rows=case.rows))
        if case.w:
            parts[-1] = say("check-case-w", cols=case.cols, rows=case.rows, w=case.w)
        if failure.step == "draw":
            knob = f" --set w={case.w}" if case.w else ""
            command = f'py5 "{sketch}"{knob} --seed {case.seed}'
            command += f" --inspect --pause-at {failure.frames_before}"
            parts[-1] += "\n" + say("check-replay", command=command)
    return parts


def _word(state: str) -> str:
    return say(f"check-{state}")


def _page(parts: list[str]) -> str:
    """Control characters in a student's text must not reach the teacher's terminal."""
    return _CONTROL_CHARACTERS.sub("?", "\n\n".join(filter(None, parts))) + "\n"
