"""Say what went wrong in a sketch: file, line, the line's text, and the cause in plain words."""

import ast
import difflib
import errno
import re
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from types import FrameType

from maze_generator.messages import catalogue, language, say
from maze_generator.processing.diagnostics.causes import java_cause, syntax_hint
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.loading import trees
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import read_text
from maze_generator.processing.loading.tabs import tab_folder

_MOST_CALLERS = 3
_OTHER_LANGUAGES = {
    "true": "True",
    "false": "False",
    "null": "None",
    "vrai": "True",
    "faux": "False",
}


def explain(error: BaseException, program: Program) -> str:
    """The whole message for an exception. It shows only the sketch's own lines."""
    return report(program, traceback.walk_tb(error.__traceback__), error)


def report(program: Program, stack: Iterable[tuple[FrameType, int]], error: BaseException) -> str:
    """The same, for the calls in `stack`, outermost first."""
    frames = [(frame, line) for frame, line in stack if frame.f_code.co_filename in program.texts]
    places = _places(program, frames, error)
    if not places:
        return f"{program.path.name}\n{_cause(error, program, None, '')}"
    (filename, line, function), *callers = dict.fromkeys(reversed(places))
    text = _line(program, filename, line)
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
    return places


def place(filename: str, line: int, function: str = "<module>") -> str:
    key = "place" if function.startswith("<") else "place-in"
    return say(key, file=Path(filename).name, line=line, function=function)


def _line(program: Program, filename: str, number: int) -> str:
    lines = program.texts.get(filename, "").split("\n")
    return lines[number - 1].strip() if 0 < number <= len(lines) else ""


def _cause(error: BaseException, program: Program, frame: FrameType | None, text: str) -> str:
    return " ".join(filter(None, _sentences(error, program, frame, text)))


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
        case NameError(name=str(name)) if frame:
            yield say("no-name", name=name)
            yield _name_hint(name, program, frame)
        case AttributeError(name=str(name), obj=owner) if f"'{name}'" in str(error):
            yield _no_attribute(owner, name)
        case ModuleNotFoundError(name=str(name)):
            yield say("no-module", name=name)
            yield _suggestion(name, (path.stem for path in _tab_files(program)))
        case KeyError(args=(key,)):
            yield say("no-key", key=repr(key))
        case FileNotFoundError(filename=str(name)):
            yield say("no-file", name=name)
        case OSError(filename=str(name), errno=errno.EACCES | errno.EPERM | errno.EROFS):
            yield say("no-permission", name=name)
        case _:
            message = str(error)
            yield java_cause(error, text) or _translated(message) or _plain(error)
            if "not callable" in message and frame:
                yield _hidden_function(text, program, frame)


def _plain(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _translated(message: str) -> str:
    """The catalogue's words for one of Python's messages, if it has them."""
    for entry in catalogue().values():
        if "match" in entry and (match := re.match(entry["match"], message)):
            return entry[language()].format(*match.groups())
    return ""


def _suggestion(name: str, known: Iterable[str]) -> str:
    by_lower_case = {each.lower(): each for each in known if not each.startswith("__")}
    close = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.7)
    if close and by_lower_case[close[0]] != name:
        return say("did-you-mean", name=by_lower_case[close[0]])
    return ""


def _no_attribute(owner: object, name: str) -> str:
    if owner is None:
        return say("none-attribute", name=name)
    kind = getattr(owner, "__name__", type(owner).__name__)
    return f"{say('no-attribute', kind=kind, name=name)} {_suggestion(name, dir(owner))}".strip()


def _name_hint(name: str, program: Program, frame: FrameType) -> str:
    here = Path(frame.f_code.co_filename)
    if name == "pixels":
        return say("load-pixels-first")
    if name in _OTHER_LANGUAGES:
        return say("did-you-mean", name=_OTHER_LANGUAGES[name])
    for tab in _tab_files(program):
        if tab != here and (tab.stem == name or _defines(tab, name)):
            line = f"from {tab.stem} import {name}" if _defines(tab, name) else f"import {name}"
            return say("import-the-tab", tab=tab.name, file=here.name, line=line)
    if hasattr(frame.f_locals.get("self"), name):
        return say("did-you-mean", name=f"self.{name}")
    if here != program.path and name in program.namespace:
        return say("tab-cannot-see", name=name, file=program.path.name)
    with suppress(SyntaxError):
        for function in trees.functions(ast.parse(program.texts[str(here)])).values():
            bound = {each for line in function.body for each in trees.names_bound(line)}
            if function.name == "setup" and name in bound - trees.names_declared_global(function):
                return say("local-to-setup", name=name)
    return _suggestion(name, [*program.names, *frame.f_globals, *frame.f_locals])


def _tab_files(program: Program) -> list[Path]:
    """The files beside the sketch and in its folder of tabs, but for other sketches."""
    folders = filter(None, [program.path.parent, tab_folder(program.path)])
    files = (path for each in folders for path in sorted(each.glob("*.py")) if path != program.path)
    return [path for path in files if path.stem.isidentifier() and not _defines(path, "draw")]


def _defines(tab: Path, name: str) -> bool:
    with suppress(OSError, UsageError):
        pattern = rf"^(?:(?:def|class)\s+{re.escape(name)}\b|{re.escape(name)}\s*[:=])"
        return bool(re.search(pattern, read_text(tab), re.M))
    return False


def _hidden_function(text: str, program: Program, frame: FrameType) -> str:
    """`size = 20`, or `import random`, hides one of Processing's functions."""
    own = frame.f_globals | dict(frame.f_locals)
    for name in re.findall(r"(?<![\w.])(\w+)\s*\(", text):
        if name in own and not callable(own[name]) and callable(program.names.get(name)):
            return say("hidden-function", name=name)
    return ""
