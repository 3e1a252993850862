"""Errors that come from copying pseudocode too closely. Python's own words would mislead."""

import inspect
import re
from types import FrameType

from maze_generator.messages import say
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.slips import arrow_hint, stack_names


def misreading(error: BaseException, line: str, program: Program, frame: FrameType | None) -> str:
    """The whole cause of the error at this `line`; empty if it is none of these."""
    is_about_code = isinstance(error, SyntaxError | TypeError | NameError | AttributeError)
    if is_about_code and (hint := arrow_hint(line, program.all_text)):
        return hint
    if frame is None:
        return ""
    return _stack_for_cell(error, line, program, frame) or _not_called(error, line, program, frame)


def _stack_for_cell(error: BaseException, line: str, program: Program, frame: FrameType) -> str:
    """`p = next` in the place of a push, or `current = p` in the place of a pop."""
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
    """The assignment, nearest to this call, that gives `name` something other than a stack."""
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
    """A function with no () stands where its result should."""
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
