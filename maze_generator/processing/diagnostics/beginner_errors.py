"""Explain beginners' errors, such as copied pseudocode, for which Python's message misleads."""

import inspect
import re
from pathlib import Path
from types import CodeType, FrameType

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.silent_mistakes import arrow_hint, stack_names


def beginner_cause(
    error: BaseException, line: str, program: Program, frame: FrameType | None
) -> str:
    """The explanation of an error at this `line`, if it is one of these; else ""."""
    is_about_code = isinstance(error, SyntaxError | TypeError | NameError | AttributeError)
    if is_about_code and (hint := arrow_hint(line, program.all_text)):
        return hint
    if blamed := missing_self(error, program):
        return str(blamed)
    if hint := _outside_draw(error, line, program, frame):
        return hint
    if frame is None:
        return ""
    return _stack_for_cell(error, line, program, frame) or _not_called(error, line, program, frame)


def called_code(error: BaseException, program: Program) -> CodeType | None:
    """If the error is a call with the wrong arguments, the code of the function that was called."""
    misfit = re.match(r"([\w.]+)\(\) (?:takes|missing|got) ", str(error))
    if not (misfit and isinstance(error, TypeError)):
        return None
    for module in program.modules:
        found: object = module
        for name in misfit[1].split("."):
            found = inspect.getattr_static(found, name, None)
        if inspect.isfunction(found) and _is_own(found, program):
            return getattr(inspect.unwrap(found), "__code__", None)
    return None


def missing_self(error: BaseException, program: Program) -> SketchError | None:
    """If a method lacks `self`, an error placed at its `def`, and not at its call."""
    counts = re.search(r"\.\w+\(\) takes .*?(\d+) positional \w+ but (\d+) ", str(error))
    if not counts or int(counts[2]) != int(counts[1]) + 1:
        return None
    code = called_code(error, program)
    if not code or "self" in code.co_varnames[: code.co_argcount]:
        return None
    if code.co_argcount and "self" not in code.co_names:
        return None  # its `self` may have another name, and the missing parameter be another
    file, line = code.co_filename, code.co_firstlineno
    values = {"name": code.co_name, "file": Path(file).name, "line": line}
    return SketchError("method-lacks-self", (file, line), **values)


def _outside_draw(
    error: BaseException, line: str, program: Program, frame: FrameType | None
) -> str:
    """Explain lines that were meant to be in draw(), but are not indented."""
    text = program.texts.get(str(program.path), "")
    if isinstance(error, SyntaxError) and error.filename == str(program.path):
        number = error.lineno or 1
        function, margin = _at_the_margin(text, number)
        if error.msg == "unexpected indent" or re.match(r"(?:elif|else)\b", line):
            is_cause = len(margin) == 1 and ("indent" in error.msg or margin == [number])
        else:
            is_cause = error.msg.startswith("'return' outside")
        return (
            say("outside-draw", line=margin[0])
            if function == "draw" and margin and is_cause
            else ""
        )
    is_top_level = frame and frame.f_code.co_name == "<module>"
    if frame and is_top_level and frame.f_globals is program.namespace:
        function, margin = _at_the_margin(text, frame.f_lineno)
        if function and margin and _comes_before_setup(error, line, text):
            return say("outside-draw", line=margin[-1])
    return ""


def _at_the_margin(text: str, number: int) -> tuple[str, list[int]]:
    """The last function or class above line `number`, and the unindented lines after it.

    The name is "" unless draw() is defined above that line.
    """
    function, margin = "", list[int]()
    for count, line in enumerate(text.split("\n")[:number], 1):
        if header := re.match(r"(?:def|class)\s+(\w+)", line):
            function, margin = header[1] if function or header[1] == "draw" else "", []
        elif re.match(r"[^\W\d]", line):
            margin.append(count)
    return function, margin


def _comes_before_setup(error: BaseException, line: str, text: str) -> bool:
    """Whether this top-level `line` failed because it uses a global that a function sets later."""
    shared = set(re.findall(r"\w+", " ".join(re.findall(r"^\s+global\s+([\w, ]+)", text, re.M))))
    if shared.isdisjoint(re.findall(r"(?<![\w.])\w+", line)):
        return False
    if isinstance(error, NameError):
        return error.name in shared or bool(re.search(rf"^def\s+{error.name}\b", text, re.M))
    return isinstance(error, AttributeError) and isinstance(error.obj, int | None)


def _stack_for_cell(error: BaseException, line: str, program: Program, frame: FrameType) -> str:
    """Explain `p = next` written for a push, or `current = p` written for a pop."""
    stacks = stack_names(program.all_text)
    match error:
        case UnboundLocalError() if (name := str(error).split("'")[1]) in stacks:
            return _replaced(name, program, frame)
        case AttributeError(name=str(attribute), obj=owner):
            used = re.search(rf"(?<![\w.])(\w+)\.{re.escape(attribute)}\b", line)
            if not used:
                return ""
            name, shared = used[1], frame.f_globals.get(used[1])
            if name in stacks:
                is_stack = type(owner).__name__ in ("Pile", "Stack", "list")
                if not is_stack and (owner is shared or hasattr(shared, attribute)):
                    return _replaced(name, program, frame)
            elif owner is shared and not hasattr(type(owner), "append"):
                for stack in sorted(stacks):
                    if owner is not None and owner is frame.f_globals.get(stack):
                        return say("stack-for-element", name=name, stack=stack)
    return ""


def _replaced(name: str, program: Program, frame: FrameType) -> str:
    """Point to the nearest assignment that replaces the stack `name` by something else."""
    assignment = re.compile(rf"(?:\s|.*[:;])\s*({name}\s*=\s*([^=#;][^#;]*))")
    another_stack = re.compile(rf"(?:\w+\.)?(?:Pile|Stack|list)\(|\[|None\b|{name}\s*[+[]")
    lines = program.texts[frame.f_code.co_filename].split("\n")
    found = [
        (abs(number - frame.f_lineno), number, match[1].strip())
        for number, line in enumerate(lines, 1)
        if (match := assignment.match(line)) and not another_stack.match(match[2].strip())
    ]
    if not found:
        return ""
    _, number, code = min(found)
    is_push = re.search(rf"=\s*{name}\.\w+\(\s*[^\s)]", code)
    key = "stack-replaced-by-result" if is_push else "stack-replaced"
    return say(key, name=name, line=number, code=code)


def _not_called(error: BaseException, line: str, program: Program, frame: FrameType) -> str:
    """Explain a function used without (), where its result was meant."""
    if isinstance(error, AttributeError) and _is_own(error.obj, program):
        return say("not-called", name=getattr(error.obj, "__name__", ""))
    is_about_one = re.search(r"(?:'|not )(?:method|function)\b", str(error))
    if not isinstance(error, TypeError) or not is_about_one:
        return ""
    values = frame.f_globals | dict(frame.f_locals)
    for dotted in re.findall(r"(?<![\w.])([^\W\d][\w.]*)(?![\w.]|\s*\()", line):
        first, *rest = dotted.split(".")
        value = values.get(first)
        for attribute in rest:
            value = inspect.getattr_static(value, attribute, None)
        if _is_own(value, program):
            return say("not-called", name=dotted if rest else getattr(value, "__name__", dotted))
    return ""


def _is_own(value: object, program: Program) -> bool:
    """Whether it is one of the sketch's functions or methods."""
    if not (inspect.isfunction(value) or inspect.ismethod(value)):
        return False
    code = getattr(inspect.unwrap(value), "__code__", None)
    return code is not None and code.co_filename in program.texts
