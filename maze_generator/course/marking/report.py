"""Verdicts as text, for a student or for a class, and as JSON.

A browser imports this module, so it must need no process, no thread and no compiled library.
"""

import json
import re
import textwrap
from collections.abc import Sequence

from maze_generator.course.marking.result import Result
from maze_generator.course.verdict import LOAD, Failure, Scale, Verdict
from maze_generator.messages import say

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_UNSAFE_IN_QUOTES = re.compile(r'["$`%!\n]|\\\\')  # in one shell or another


def for_one(verdict: Verdict, *, replay: bool = True) -> str:
    """The report for one student: the steps, the mark with its parts, then the advice.

    With `replay`, a fault comes with the `py5` command that shows it.
    """
    steps = [["", *row] for *row, _ in step_rows(verdict)]
    parts = [["", *row] for *row, _ in part_rows(verdict)]
    return _page(
        f"{verdict.sketch}\n{_table(steps)}",
        f"{suggested_mark(verdict)}\n{_table(parts)}".strip(),
        *(text for text, _ in advice(verdict, verdict.remarks, replay=replay)),
        praise(verdict),
    )


def step_rows(verdict: Verdict) -> list[tuple[str, str, str]]:
    """Each step's state as a word, its title, and its state. Every fault is shown as one."""
    scale, rows = verdict.scale, []
    width = max(len(say(f"check-{state}")) for state in ("passed", "failed", "skipped"))
    room = max(len(fraction(each.points, each.points)) for each in scale.parts.values())
    states = verdict.steps | {each.step: "failed" for each in verdict.failures if each.step}
    for step, state in states.items():
        title = step_title(scale, step)
        if step not in scale.sequence:
            title = f"{fraction(verdict.points[step], scale.parts[step].points):{room}}  {title}"
        rows.append((say(f"check-{state}").ljust(width), title, state))
    return rows


def part_rows(verdict: Verdict) -> list[tuple[str, str, str]]:
    """The points, title and state of each part that `step_rows` does not give."""
    scale, earned = verdict.scale, verdict.found.earned
    return [
        (
            fraction(verdict.points[name], x.points),
            x.title,
            "passed" if name in earned else "failed",
        )
        for name, x in scale.parts.items()
        if name in scale.sequence or name not in scale.steps
    ]


def suggested_mark(verdict: Verdict) -> str:
    return say("mark-suggested", mark=verdict.mark, full=verdict.scale.full_mark)


def praise(verdict: Verdict) -> str:
    return "" if verdict.failure else verdict.scale.praise or say("check-all-passed")


def advice(
    verdict: Verdict, remarks: list[str], *, replay: bool
) -> list[tuple[str, Failure | None]]:
    """A text for each fault, with its hint, then one for the remarks. No fault is told twice."""
    texts: dict[str, tuple[str, Failure | None]] = {}
    for failure in verdict.failures:
        title = step_title(verdict.scale, failure.step)
        is_check = failure.step and failure.step not in verdict.scale.sequence
        lead = f"{title}\n" if is_check else f"{say('judged-apart', step=title)}\n\n" * bool(texts)
        text = _explained(failure, verdict.sketch if replay else None)
        texts.setdefault(text, (printable(lead + text), failure))
    notes = "\n".join(say("check-remark", text=remark) for remark in remarks)
    rest = [(printable(text), None) for text in (*verdict.found.stand_ins, notes) if text]
    return [*texts.values(), *rest]


def for_class(results: Sequence[Result]) -> str:
    """The report for a class: a table of marks, the number passed, then each student's faults."""
    first = say("column-student") if all(each.student for each in results) else say("check-folder")
    tables, sections = list[str](), []
    for lesson, scale in {each.lesson: each.scale for each in results}.items():
        rows = [[first, *headings(scale), say("column-stuck"), say("column-file")]]
        rows += [
            [x.name, *marks(x), _stuck_at(x), main_file(x)] for x in results if x.lesson is lesson
        ]
        tables += _table(rows), "\n".join(legend(scale))
    for each in results:
        texts = [text for text, _ in advice(each, each.all_remarks, replay=each.runs_in_place)]
        if details := "\n\n".join(texts):
            step = each.failure and each.failure.step
            title = f"{each.name} ({_label(each.scale, step)})" if step else each.name
            sections.append(f"== {title}\n{textwrap.indent(details, '   ')}")
    passed = sum(each.status == "passed" for each in results)
    return _page(*tables, say("check-count", passed=passed, total=len(results)), *sections)


def as_json(results: Sequence[Result], *, is_class: bool = False) -> str:
    """The output of `--json`. The manual documents its fields, which must stay compatible."""
    entries = [
        {
            **({"student": each.student} if is_class else {}),
            "mark": each.mark,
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
    return {name: getattr(failure, name) for name in "step code message hint picture case".split()}


def number(points: float) -> str:
    return say("points", points=points)


def fraction(earned: float, full: float) -> str:
    return f"{number(earned)}/{number(full)}"


def headings(scale: Scale) -> list[str]:
    """For `marks`. A part with no short heading has its number, which `legend` explains."""
    parts = enumerate(scale.parts.values(), 1)
    return [say("column-mark"), *(part.heading or f"#{place}" for place, part in parts)]


def legend(scale: Scale) -> list[str]:
    parts = enumerate(scale.parts.values(), 1)
    return [f"#{place} {part.title}" for place, part in parts if not part.heading]


def marks(verdict: Verdict) -> list[str]:
    """The mark, then each part's points. Work that could not be checked has none."""
    found = [fraction(verdict.mark, verdict.scale.full_mark), *map(number, verdict.points.values())]
    return ["-"] * len(found) if verdict.status == "error" else found


def step_title(scale: Scale, step: str | None) -> str:
    """A step in the user's language. Those of a sequence are names in the student's code."""
    if step is None or step == LOAD:
        return say("step-load" if step else "not-checked")
    return step if step in scale.sequence else scale.parts[step].title


def _label(scale: Scale, step: str | None) -> str:
    if step is None or step in scale.sequence:
        return step_title(scale, step)
    return f"#{list(scale.parts).index(step) + 1}"


def _stuck_at(verdict: Verdict) -> str:
    return ", ".join(_label(verdict.scale, failure.step) for failure in verdict.failures)


def main_file(result: Result) -> str:
    return result.code[0].label if result.code else ""


def judged_files(result: Result) -> str:
    return ", ".join(each.label for each in result.code)


def printable(text: str) -> str:
    """Replace control characters, so that a student's text cannot drive a terminal."""
    return _CONTROL_CHARACTERS.sub("?", text)


def _explained(failure: Failure, sketch: str | None) -> str:
    hint = failure.hint and say("check-hint", text=failure.hint)
    command = _command(sketch, **failure.replay) if sketch and failure.replay else ""
    case = f"{failure.about_case}\n{command and say('check-replay', command=command)}".strip()
    parts = failure.message, textwrap.indent(failure.picture, "  "), hint, case
    return "\n\n".join(filter(None, parts))


def _command(
    sketch: str, knobs: dict[str, str], seed: int, pause_at: int = 0, call: str = ""
) -> str:
    """The command that replays a fault. Empty if it could not be typed as it stands."""
    if _UNSAFE_IN_QUOTES.search(call + "".join(knobs.values())):
        return ""
    settings = (f"{name}={text}" for name, text in knobs.items())
    quoted = "".join(
        f" --set {x}" if re.fullmatch(r"[\w=.-]+", x) else f' --set "{x}"' for x in settings
    )
    end = f'--call "{call}"' if call else f"--pause-at {pause_at}"
    return f'py5 "{sketch}"{quoted} --seed {seed} --inspect {end}'


def _table(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _page(*parts: str) -> str:
    return printable("\n\n".join(filter(None, parts))) + "\n"
