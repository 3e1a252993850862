"""When a knob is changed both in the panel and in the file, the later change wins."""

import ast
from dataclasses import replace
from pathlib import Path

from maze_generator.processing.errors import UsageError
from maze_generator.processing.loading import knobs, limits
from maze_generator.processing.loading.program import Program
from maze_generator.processing.loading.source import parse, read_text
from maze_generator.processing.options import Options


def with_turned_knob(options: Options, program: Program, name: str, value: object) -> Options:
    """Set a knob from the panel, and remember its code, so as to notice a later edit."""
    may_be_in_a_tab = name in knobs.RATE_KNOBS
    files = list(program.texts) if may_be_in_a_tab else [str(program.path)]
    code = {file: _code_of(name, program.texts[file], program.is_python2) for file in files}
    return replace(
        options, knobs={**options.knobs, name: str(value)}, turned={**options.turned, name: code}
    )


def without_edited_knobs(options: Options, sketch: Path) -> Options:
    """Drop the panel's value for each knob whose code has since been edited."""
    is_python2 = Program(sketch).is_python2 if options.turned else False
    edited = {
        name
        for name, code in options.turned.items()
        if any(_is_edited(name, Path(file), before, is_python2) for file, before in code.items())
    }
    return replace(
        options,
        knobs={name: text for name, text in options.knobs.items() if name not in edited},
        turned={name: code for name, code in options.turned.items() if name not in edited},
    )


def _is_edited(name: str, file: Path, before: str, is_python2: bool) -> bool:
    try:
        return _code_of(name, read_text(file), is_python2) != before
    except (OSError, SyntaxError, UsageError):  # loading the sketch will explain it
        return False


def _code_of(name: str, text: str, is_python2: bool) -> str:
    """The code that sets the knob, and its limits, without layout, comments or line numbers."""
    tree, lines = parse(text, "", python2=is_python2).tree, text.split("\n")
    parts = [
        ast.dump(value) + limits.written_in(lines[(line.end_lineno or line.lineno) - 1])
        for line in tree.body
        for assigned, value in knobs.assigned(line)
        if assigned == name
    ]
    for node in ast.walk(tree) if name in knobs.RATE_KNOBS else ():
        match node:
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called)):
                if called in knobs.RATE_KNOBS and node.args:
                    parts.append(ast.dump(node))
    return "\n".join(parts)
