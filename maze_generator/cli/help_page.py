"""Lay out a command's help."""

import re
import shutil
import textwrap

from maze_generator.cli.parameters import Command, Parameter
from maze_generator.messages import say

_NO_BREAK = "\N{NO-BREAK SPACE}"


def usage(command: Command) -> str:
    arguments = [_label(each) for each in command.arguments]
    if command.subcommands:
        arguments = [say("value-command"), "..."]
    return say("usage", command=command.name, arguments=" ".join(arguments))


def help_page(command: Command) -> str:
    sections = {
        "help-arguments": [(_label(each), _explanation(each)) for each in command.arguments],
        "help-options": [(_label(each), _explanation(each)) for each in command.options],
        "help-commands": [(each.last_word, _first_sentence(each)) for each in command.subcommands],
    }
    tables = [f"{say(title)}\n{_table(rows)}" for title, rows in sections.items() if rows]
    return "\n\n".join([usage(command), _wrapped(say(command.help), "  "), *tables])


def _label(parameter: Parameter) -> str:
    value = say(parameter.value) if parameter.value else ""
    if parameter.is_option:
        return f"{parameter.short}, {parameter.name} {value}".strip(", ")
    if parameter.optional:
        return f"[{value}]"
    return f"{value}..." if parameter.repeated else value


def _explanation(parameter: Parameter) -> str:
    text = say(parameter.help, choices=", ".join(parameter.choices))
    if not (parameter.is_option or parameter.optional):
        return f"{text}  " + say("help-required")
    if parameter.default is None:
        return text
    return f"{text}  " + say("help-default", value=parameter.default).replace(" ", _NO_BREAK)


def _first_sentence(command: Command) -> str:
    return re.split(r"(?<=\.) ", say(command.help))[0]


def _table(rows: list[tuple[str, str]]) -> str:
    width = max(len(label) for label, _ in rows)
    return "\n".join(_wrapped(text, f"  {label:{width}}  ") for label, text in rows)


def _wrapped(text: str, prefix: str) -> str:
    """No line starts with a French colon, nor cuts a name such as hunt-and-kill."""
    lines = textwrap.fill(
        re.sub(r" (?=[:;?!])", _NO_BREAK, text),
        width=max(50, min(80, shutil.get_terminal_size().columns) - 1),
        initial_indent=prefix,
        subsequent_indent=" " * len(prefix),
        break_on_hyphens=False,
    )
    return lines.replace(_NO_BREAK, " ")
