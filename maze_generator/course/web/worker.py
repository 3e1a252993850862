"""The Python side of the lesson's page: check the work, or read a zip, in a new web worker."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NoReturn

from maze_generator.course import exercise
from maze_generator.course.checks import check
from maze_generator.course.marking import hand_ins, report
from maze_generator.course.marking.contents import cause, list_contents
from maze_generator.course.marking.finding import find_work
from maze_generator.course.marking.listings import MAX_BYTES, STUDENT_FILE, read_listing
from maze_generator.course.marking.work import copy_work
from maze_generator.course.verdict import FULL_MARK, POINTS, Failure, cut_short, read_verdict
from maze_generator.messages import say
from maze_generator.processing.hosts.browser.worker import interpreter

MOST_TABS = 20

Post = Callable[..., None]  # sends its keywords to the page


class _Finished(BaseException):
    pass


def start(browser: Any, settings: str) -> Callable[[str], None]:
    """The entry point that `worker.js` calls. The message handler that it returns is unused."""

    def post(**message: object) -> None:
        browser.post(json.dumps(message))

    try:
        match json.loads(settings):
            case {"open": name}:
                post(kind="opened", **_read_zip(Path(name)))
            case {"why": why, "step": step, "saved": saved}:
                post(**_report(cut_short(saved, Failure(step, *_why_cut_short(**why))), []))
            case _:
                _check(post)
    except (OSError, ValueError) as error:
        post(kind="refused", text=cause(error))
    return lambda message: None


def _check(post: Post) -> None:
    """Find the student's work and check a copy of it, as `maze check` does."""
    found = find_work(hand_ins.alone(Path.cwd()))
    work = found.versions[0]
    copy = copy_work(work, found.contents, Path("/copy/sketch"))

    def finish(result: dict[str, Any]) -> NoReturn:
        post(**_report(result, list(found.notes(work))))
        raise _Finished

    interpreter.prepare()
    with suppress(_Finished):
        check(
            copy,
            lambda step: post(kind="step", step=step, title=report.step_title(step)),
            finish,
            lambda saved: post(kind="saved", saved=saved),
        )


def _why_cut_short(
    timeout: int = 0, status: int | None = None, crash: str = ""
) -> tuple[str, str, str]:
    """A failure's code, message and hint."""
    if timeout:
        return "timeout", say("check-timeout", seconds=timeout), say("check-timeout-hint")
    if status is not None:
        return "died", say("check-died", status=status), say("check-died-hint")
    return "died", crash, say("lesson-crash-hint")


def _report(found: dict[str, Any], notes: list[str]) -> dict[str, Any]:
    verdict = read_verdict(found | {"remarks": [*notes, *found["remarks"]]}, "", exercise.SKETCH)
    return {
        "kind": "report",
        "status": verdict.status,
        "mark": say("mark-suggested", mark=verdict.mark, full=FULL_MARK),
        "steps": [
            [say(f"check-{state}"), report.step_title(step), state]
            for step, state in report.step_states(verdict).items()
        ],
        "parts": [
            [f"{earned}/{POINTS[part]}", say(f"part-{part}"), "passed" if earned else "failed"]
            for part, earned in report.points(verdict).items()
        ],
        "text": report.advice(verdict, replay=False),
        "failure": verdict.failure and asdict(verdict.failure),
    }


def _read_zip(path: Path) -> dict[str, Any]:
    """The student's name, and the text of the sketch and of each Python file beside it."""
    from maze_generator.course.marking.roster.survey import signature  # late, for a quick start

    contents = list_contents(hand_ins.alone(path).folder, open_archives=True)
    homes = [place[:-1] for place in contents.files if place[-1] == exercise.SKETCH]
    if len(homes) != 1:
        reason = say("lesson-not-one-sketch", path=path, name=exercise.SKETCH, count=len(homes))
        raise ValueError("\n".join(contents.unread) or reason)
    beside = {
        place: file
        for place, file in contents.files.items()
        if place[:-1] == homes[0] and file.name.endswith(".py")
    }
    if len(beside) > MOST_TABS or any(file.size > MAX_BYTES for file in beside.values()):
        raise ValueError(
            say("lesson-too-large", path=path, files=MOST_TABS, size=MAX_BYTES // 1000)
        )
    listings = filter(None, (read_listing(place, file) for place, file in beside.items()))
    return {
        "files": {each.file.name: each.text for each in listings},
        "student": signature(contents.files.get((*homes[0], STUDENT_FILE))),
    }
