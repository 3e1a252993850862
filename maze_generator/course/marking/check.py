"""Check several hand-ins in parallel, each in its own temporary copy."""

import os
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from maze_generator.course.checks.suite import scale_of
from maze_generator.course.lesson import Lesson
from maze_generator.course.marking import hand_ins
from maze_generator.course.marking.contents import cause
from maze_generator.course.marking.explanation import explanation_in
from maze_generator.course.marking.finding import Found, NoWork, find_work
from maze_generator.course.marking.hand_ins import HandIn
from maze_generator.course.marking.identical_work import remark_on_duplicates
from maze_generator.course.marking.processes import TIMEOUT_SECONDS, check_in_child
from maze_generator.course.marking.result import Code, Result
from maze_generator.course.marking.verify import excuse_faulty_checks
from maze_generator.course.marking.which_lesson import lesson_named_in
from maze_generator.course.marking.work import Work, copy_work
from maze_generator.course.verdict import Failure, Findings, Verdict

_MAX_PROCESSES = 8
_POLL_SECONDS = 0.25  # on Windows, Ctrl-C does not interrupt a wait for a thread

Given = TypeVar("Given")


def check_all(
    given: Sequence[Path],
    wanted: Lesson | None,
    on_done: Callable[[], None],
    timeout: float = TIMEOUT_SECONDS,
) -> list[Result]:
    """A result for each folder, zip or sketch, in the same order. Each may name its own lesson."""
    lessons = {path: wanted or lesson_named_in(path.expanduser()) for path in given}
    starts = {lesson: excuse_faulty_checks(lesson) for lesson in set(lessons.values())}

    def check(path: Path, cancelled: threading.Event) -> Result:
        lesson = lessons[path]
        try:
            hand_in = hand_ins.alone(path.expanduser())
            result = _check(hand_in, lesson, starts[lesson], timeout, cancelled)
        except (OSError, ValueError) as error:
            result = _unchecked(path, lesson, error, is_absent=isinstance(error, ValueError))
        return replace(result, folder=str(path))

    return _in_parallel(check, given, on_done)


def check_class(
    class_: Sequence[HandIn], lesson: Lesson, on_done: Callable[[], None]
) -> list[Result]:
    """A result for each student, in the same order."""
    start = excuse_faulty_checks(lesson)

    def check(hand_in: HandIn, cancelled: threading.Event) -> Result:
        return replace(
            _check(hand_in, lesson, start, TIMEOUT_SECONDS, cancelled),
            student=hand_in.student,
            moodle_id=hand_in.moodle_id,
            group=hand_in.group,
            for_teacher=[hand_in.remark] if hand_in.remark else [],
        )

    return remark_on_duplicates(_in_parallel(check, class_, on_done))


def _in_parallel(
    check: Callable[[Given, threading.Event], Result],
    given: Sequence[Given],
    on_done: Callable[[], None],
) -> list[Result]:
    cancelled = threading.Event()

    def check_and_count(each: Given) -> Result:
        result = check(each, cancelled)
        on_done()
        return result

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_PROCESSES))
    try:
        futures = [pool.submit(check_and_count, each) for each in given]
        while wait(futures, _POLL_SECONDS).not_done:
            pass
        return [future.result() for future in futures]
    finally:
        cancelled.set()  # after Ctrl-C, children are still running
        pool.shutdown(cancel_futures=True)


def _check(
    hand_in: HandIn, lesson: Lesson, start: Findings, timeout: float, cancelled: threading.Event
) -> Result:
    """Check each version of the work and keep the best: nothing reliable says which is latest."""
    path, tried = hand_in.folder.path, list[tuple[Work, Verdict]]()
    try:
        found = find_work(hand_in, lesson)
        for work in found.versions:
            with tempfile.TemporaryDirectory(
                prefix="maze-check-", ignore_cleanup_errors=True
            ) as scratch:
                copy = copy_work(work, found.contents, Path(scratch).resolve() / "copy" / "sketch")
                findings = check_in_child(copy, lesson, cancelled, timeout, start)
            tried.append((work, Verdict(str(path), _shown(work), scale_of(lesson), findings)))
            if not findings.failures or cancelled.is_set():
                break
    except (OSError, ValueError) as error:
        return _unchecked(path, lesson, error, is_absent=isinstance(error, NoWork))
    work, verdict = max(tried, key=lambda each: (each[1].mark, each[1].failure is None))
    return _result(verdict, work, found)


def _unchecked(
    path: Path, lesson: Lesson, error: OSError | ValueError, *, is_absent: bool
) -> Result:
    failure = Failure(None, "no-sketch" if is_absent else "unreadable", cause(error))
    return Result(str(path), None, scale_of(lesson), Findings([failure]), lesson)


def _shown(work: Work) -> str:
    """The path to show: the main file's, or a tab's if the main file was not handed in."""
    path = next(each.file.path for each in work.listings.values() if not each.is_supplied)
    with suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return str(path)


def _result(verdict: Verdict, work: Work, found: Found) -> Result:
    code = [
        Code(name, each.label, each.text, bool(each.new_code), each.is_our_answer)
        for name, each in work.listings.items()
        if not each.is_supplied
    ]
    lesson = work.main.lesson
    verdict.found.remarks[:0] = found.notes(work)
    return Result(
        **vars(verdict),
        lesson=lesson,
        main=None if work.main.is_supplied else code[0],
        tabs=code if work.main.is_supplied else code[1:],
        explanation=next(filter(None, (explanation_in(each.text, lesson) for each in code)), ""),
        runs_in_place=not (work.substitutes or work.main.file.archives),
    )
