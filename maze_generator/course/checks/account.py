"""Tell a student which call failed a check, and how to watch it."""

import inspect
import re
import reprlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from maze_generator.course.checks.noted_call import LONG_ARGUMENT, LONG_CODE, NOTHING, NotedCall
from maze_generator.course.checks.trial import Trial
from maze_generator.course.verdict import Failure
from maze_generator.messages import say
from maze_generator.processing.loading.calls import Call

_LONG_LINE = 90  # characters


def with_account(failure: Failure, trial: Trial) -> Failure:
    """Add the last call, the picture, and the options that replay them. It may reload the work."""
    call, can_replay = trial.call, trial.can_replay and not trial.is_cut
    case: dict[str, Any] = {"seed": trial.seed, "knobs": trial.knobs}
    lines = []
    if call:
        case["call"] = call.code[:LONG_CODE]
        *before, last = Call(call.code).statements
        # A picture stands for the long arguments.
        lines = [_short(x) for x in before if not trial.picture or len(x) < 2 * LONG_ARGUMENT]
        lines.append(_result(call, _short(last), trial))
        failure = failure if failure.line else _at_the_def(failure, last.partition("(")[0], trial)
        can_replay &= call.is_replayable
        if can_replay and _depends_on_earlier_calls(call, trial):
            can_replay = False
            lines += [say("check-remembers")] * (not last.endswith("()"))
    elif trial.is_set_up:
        case["pause_at"] = trial.sketch.engine.frame_count
        lines.append(say("check-at-frame", frames=case["pause_at"]))
    else:
        can_replay = False
    is_about_the_result = failure.code in ("wrong", "unusable")
    lines.insert(len(lines) if is_about_the_result else 0, failure.message)
    return replace(
        failure,
        message="\n".join(lines).strip() or say("check-wrong"),
        picture=trial.picture,
        case=case,
        replay=case if can_replay else None,
    )


def _result(call: NotedCall, code: str, trial: Trial) -> str:
    if call.result is NOTHING:
        return say("check-in-call", call=code)
    if call.result is None and (changed := call.changed):
        return say("check-changes", call=code, found=_shown(changed[0], trial))
    key = "check-returns-nothing" if call.result is None else "check-returns"
    return say(key, call=code, found=_shown(call.result, trial))


def _at_the_def(failure: Failure, name: str, trial: Trial) -> Failure:
    function = trial.sketch.find(name)
    if (
        inspect.isfunction(function)
        and (code := function.__code__).co_filename in trial.sketch.trees
    ):
        return replace(failure, file=Path(code.co_filename).name, line=code.co_firstlineno)
    return failure


def _depends_on_earlier_calls(call: NotedCall, trial: Trial) -> bool:
    if call.result is NOTHING or trial.calls == 1 or trial.is_set_up:
        return False
    found = _shown(call.result, trial)
    with suppress(BaseException):
        trial.start(trial.seed, trial.knobs)
        return _shown(trial.evaluate(call.code), trial) != found
    return True


def _shown(value: object, trial: Trial) -> str:
    writer = reprlib.Repr()
    writer.maxlist = writer.maxtuple = writer.maxdict = writer.maxset = 16
    writer.maxstring = writer.maxother = _LONG_LINE
    with suppress(BaseException):  # their own __repr__ may fail
        text: str = trial.sketch.call(writer.repr, value)
        return _short(re.sub(r"<(?:\w+\.)*(\w+) object at 0x\w+>", r"<\1>", text), 2)
    return f"<{type(value).__name__}>"


def _short(text: str, lines: int = 1) -> str:
    return text if len(text) <= lines * _LONG_LINE else f"{text[: lines * _LONG_LINE]}..."
