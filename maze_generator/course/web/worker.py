"""The Python side of the lesson's page: check the work, or read a zip, in a new web worker."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from maze_generator.course.checks import suite
from maze_generator.course.checks.checking import Checking
from maze_generator.course.lesson import Lesson
from maze_generator.course.lesson_files import MAX_TABS
from maze_generator.course.marking import hand_ins, report
from maze_generator.course.marking.contents import cause, list_contents
from maze_generator.course.marking.finding import find_work
from maze_generator.course.marking.listings import MAX_BYTES, STUDENT_FILE, read_listing
from maze_generator.course.marking.work import copy_work
from maze_generator.course.verdict import Failure, Findings, Verdict
from maze_generator.messages import say
from maze_generator.processing.hosts.browser.worker import interpreter
from maze_generator.processing.loading.locate import SUFFIXES

Post = Callable[..., None]  # sends its keywords to the page


def start(browser: Any, settings: str) -> Callable[[str], None]:
    """The entry point that `worker.js` calls. The message handler that it returns is unused."""

    def post(**message: object) -> None:
        browser.post(json.dumps(message))

    asked = json.loads(settings)
    lesson = Lesson(**asked["lesson"])
    try:
        if "open" in asked:
            post(kind="opened", **_read_zip(Path(asked["open"]), lesson))
        else:
            _check(lesson, asked, post)
    except (OSError, ValueError) as error:
        post(kind="refused", text=cause(error))
    return lambda message: None


def _check(lesson: Lesson, asked: dict[str, Any], post: Post) -> None:
    """Check a copy of the work, as `maze check` does. `asked` may say why a step was cut short."""
    found = find_work(hand_ins.alone(Path.cwd()), lesson)
    work, scale = found.versions[0], suite.scale_of(lesson)
    findings = Findings.read(asked["saved"]) if asked.get("saved") else Findings()

    def tell(step: str = "", saved: object = None) -> None:
        if step:
            post(kind="step", step=step, title=report.step_title(scale, step))
        else:
            post(kind="saved", saved=saved)

    why = asked.get("why")
    if not why or findings.cut_short(Failure(asked["step"], *_why_cut_short(**why)), scale):
        interpreter.prepare()
        copy = copy_work(work, found.contents, Path("/copy/sketch"))
        checking = Checking(copy, lesson, findings, tell)
        checking.save()
        suite.run(suite.load(lesson), checking)
    findings.remarks[:0] = found.notes(work)
    post(**_report(Verdict("", lesson.main, scale, findings)))


def _why_cut_short(
    timeout: int = 0, status: int | None = None, crash: str = ""
) -> tuple[str, str, str]:
    """A failure's code, message and hint."""
    if timeout:
        return "timeout", say("check-timeout", seconds=timeout), say("check-timeout-hint")
    if status is not None:
        return "died", say("check-died", status=status), say("check-died-hint")
    return "died", crash, say("lesson-crash-hint")


def _report(verdict: Verdict) -> dict[str, Any]:
    advice = [
        *report.advice(verdict, verdict.remarks, replay=False),
        (report.praise(verdict), None),
    ]
    failure = verdict.failure
    return {
        "kind": "report",
        "status": verdict.status,
        "mark": report.suggested_mark(verdict),
        "steps": report.step_rows(verdict),
        "parts": report.part_rows(verdict),
        "advice": [{"text": text, "replay": x and x.replay} for text, x in advice if text],
        "failure": failure and {"file": failure.file, "line": failure.line},
    }


def _read_zip(path: Path, lesson: Lesson) -> dict[str, Any]:
    """The student's name, and the text of the sketch and of each Python file beside it."""
    from maze_generator.course.marking.roster.survey import signature  # late, for a quick start

    contents = list_contents(hand_ins.alone(path).folder, open_archives=True)
    homes = [place[:-1] for place in contents.files if place[-1] == lesson.main]
    if len(homes) != 1:
        reason = say("lesson-not-one-sketch", path=path, name=lesson.main, count=len(homes))
        raise ValueError("\n".join(contents.unread) or reason)
    beside = {
        place: file
        for place, file in contents.files.items()
        if place[:-1] == homes[0] and file.name.endswith(SUFFIXES)
    }
    if len(beside) > MAX_TABS or any(file.size > MAX_BYTES for file in beside.values()):
        raise ValueError(say("lesson-too-large", path=path, files=MAX_TABS, size=MAX_BYTES // 1000))
    listings = filter(None, (read_listing(place, file, lesson) for place, file in beside.items()))
    return {
        "files": {each.file.name: each.text for each in listings},
        "student": signature(contents.files.get((*homes[0], STUDENT_FILE))),
    }
