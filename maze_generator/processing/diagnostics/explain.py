"""Say what went wrong in a sketch: file, line, the line's text, and the cause in plain words."""

import errno
import re
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import FrameType

from maze_generator.messages import catalogue, language, say
from maze_generator.processing.diagnostics import names
from maze_generator.processing.diagnostics.beginner_errors import beginner_cause, missing_self
from maze_generator.processing.diagnostics.blanks import unfilled_blank
from maze_generator.processing.diagnostics.causes import java_cause, syntax_hint
from maze_generator.processing.dialects.unsupported import unsupported_names
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.loading.program import Program

_MOST_CALLERS = 3


def explain(error: BaseException, program: Program) -> str:
    """The whole message for an exception. It shows only the sketch's own lines."""
    return report(program, traceback.walk_tb(error.__traceback__), error)


def report(program: Program, stack: Iterable[tuple[FrameType, int]], error: BaseException) -> str:
    """Like `explain`, with the calls given by `stack`, outermost first."""
    frames = [(frame, line) for frame, line in stack if frame.f_code.co_filename in program.texts]
    places = _places(program, frames, error)
    if not places:
        return f"{program.path.name}\n{_cause(error, program, None, '')}"
    (filename, line, function), *callers = dict.fromkeys(reversed(places))
    callers = [each for each in callers if each[:2] != (filename, line)]
    text = _line(program, filename, line)
    if isinstance(error, RecursionError):
        frames = frames[: len(places)]
    cause = _cause(error, program, frames[-1][0] if frames else None, text)
    lines = [place(filename, line, function), f"    {text}", cause]
    lines += (say("called-from", place=place(*caller)) for caller in callers[:_MOST_CALLERS])
    return "\n".join(lines)


def locate(
    program: Program, stack: Iterable[tuple[FrameType, int]], error: BaseException
) -> tuple[str, int] | None:
    """The file and the line with which `report` begins; None if it names no line."""
    places = _places(program, stack, error)
    return places[-1][:2] if places else None


def _places(
    program: Program, stack: Iterable[tuple[FrameType, int]], error: BaseException
) -> list[tuple[str, int, str]]:
    """The file, line and function of each of the sketch's own calls, outermost first."""
    codes = ((frame.f_code, line) for frame, line in stack)
    places = [(code.co_filename, line, code.co_name) for code, line in codes]
    places = [each for each in places if each[0] in program.texts]
    if isinstance(error, SyntaxError) and error.filename in program.texts:
        places.append((error.filename, error.lineno or 1, "<module>"))
    elif isinstance(error, SketchError) and error.place:
        places.append((*error.place, "<module>"))
    elif (at_the_def := missing_self(error, program)) and at_the_def.place:
        places.append((*at_the_def.place, "<module>"))
    elif isinstance(error, RecursionError):
        # The stack overflows at an arbitrary line, so show a line that is part of the recursion.
        counts = Counter(places)
        while len(counts) < len(places) and counts[places[-1]] == 1:
            del counts[places.pop()]
    return places


def place(filename: str, line: int, function: str = "<module>") -> str:
    key = "place" if function.startswith("<") else "place-in"
    return say(key, file=Path(filename).name, line=line, function=function)


def at_line(filename: str, line: int, text: str) -> str:
    """ "FILE, line N: TEXT", with the punctuation of the user's language."""
    return say("in-file", path=place(filename, line), cause=text)


def _line(program: Program, filename: str, number: int) -> str:
    lines = program.texts.get(filename, "").split("\n")
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""


def _cause(error: BaseException, program: Program, frame: FrameType | None, text: str) -> str:
    if frame and (blank := unfilled_blank(error, text, program, frame)):
        return blank
    sentences = _sentences(error, program, frame, text)
    return beginner_cause(error, text, program, frame) or " ".join(filter(None, sentences))


def _sentences(
    error: BaseException, program: Program, frame: FrameType | None, text: str
) -> Iterator[str]:
    match error:
        case SketchError() | UsageError():
            yield str(error)
        case SyntaxError():
            yield _translated(error.msg) or say("syntax", message=error.msg)
            yield syntax_hint(error, text)
        case RecursionError():
            yield say("recursion", function=frame.f_code.co_name if frame else "?")
        case UnboundLocalError() if frame:
            name = str(error).split("'")[1]
            is_known = name in frame.f_globals or name in program.names
            key = "needs-global" if is_known else "not-yet-set"
            yield say(key, name=name, function=frame.f_code.co_name)
        case NameError(name=str(name)) if name in unsupported_names(program):
            yield say("p5-unsupported", name=name)
        case NameError(name=str(name)) if frame:
            yield say("no-name", name=name)
            yield names.name_hint(name, text, program, frame)
        case AttributeError(name=str(name), obj=owner) if f"'{name}'" in str(error):
            yield _no_attribute(owner, name, program)
        case ModuleNotFoundError(name=str(name)):
            yield say("no-module", name=name)
            yield names.module_hint(name, program)
        case KeyError(args=(key,)):
            yield say("no-key", key=repr(key))
        case FileNotFoundError(filename=str(name)):
            yield say("no-file", name=name)
        case OSError(filename=str(name), errno=errno.EACCES | errno.EPERM | errno.EROFS):
            yield say("no-permission", name=name)
        case TypeError() if frame and (hint := names.hidden_function(error, text, program, frame)):
            yield _translated(str(error)) if "not callable" in str(error) else ""
            yield hint
        case _:
            yield java_cause(error, text) or _translated(str(error)) or _plain(error)


def _plain(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _translated(message: str) -> str:
    """Our wording of one of Python's error messages; "" if the catalogue has none."""
    for entry in catalogue().values():
        if "match" in entry and (match := re.match(entry["match"], message)):
            return entry[language()].format(*match.groups())
    return ""


def _no_attribute(owner: object, name: str, program: Program) -> str:
    if owner is None:
        return say("none-attribute", name=name)
    if owner is program.names.get("random") and (hint := names.import_from_random(name)):
        return f"{say('random-is-no-module')} {hint}"
    kind = getattr(owner, "__name__", type(owner).__name__)
    hint = names.attribute_hint(owner, name)
    return f"{say('no-attribute', kind=kind, name=name)} {hint}".strip()
