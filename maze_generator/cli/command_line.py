"""Read a command line, and run its command.

argparse and Click word their own complaints in English. argparse also refuses a value that
starts with a dash, as in ``--start -1,0``, and Click is slow to import.
"""

import difflib
import glob
import os
import re
import sys
from collections.abc import Iterable
from itertools import islice

from maze_generator.cli import console
from maze_generator.cli.help_page import help_page, usage
from maze_generator.cli.parameters import HELP, Command, Parameter
from maze_generator.messages import say


class _Mistake(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(say(key, **values))


def main(command: Command) -> None:
    """Run the command as it was typed. With no word at all, its help is the error message."""
    words = expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    console.run(lambda: run(command, words) if words else console.fail(help_page(command)))


def expand_wildcards(words: list[str]) -> list[str]:
    """Do what Windows's shells leave to each program, so that ``maze check class/*`` works."""
    paths = (os.path.expandvars(os.path.expanduser(word)) for word in words)  # noqa: PTH111
    return [name for path in paths for name in glob.glob(path, recursive=True) or [path]]  # noqa: PTH207


def run(command: Command, words: list[str]) -> None:
    try:
        options, arguments = _split(command, words)
        if HELP.name in options:
            print(help_page(command))
        elif command.run is None:
            run(_subcommand(command, arguments), arguments[1:])
        else:
            given = options | _share_out(command, arguments)
            command.run(**{_keyword(p): _value(p, given.get(p.name)) for p in command.parameters})
    except _Mistake as mistake:
        console.fail(say("bad-usage", usage=usage(command), command=command.name, cause=mistake))


def _is_option(word: str) -> bool:
    """A dash alone is not one, nor is a negative number."""
    return bool(re.match(r"-[^\d.]", word))


def _subcommand(command: Command, arguments: list[str]) -> Command:
    if not arguments:
        raise _Mistake("missing-argument", name=say("value-command"))
    name, known = arguments[0], {each.last_word: each for each in command.subcommands}
    if name not in known:
        raise _Mistake("no-such-command", name=name, hint=_suggestion(name, known))
    return known[name]


def _split(command: Command, words: list[str]) -> tuple[dict[str, list[str]], list[str]]:
    """The words that each option was given, by its name; and the other words."""
    known = {name: each for each in command.options for name in (each.name, each.short) if name}
    options: dict[str, list[str]] = {}
    arguments: list[str] = []
    rest = iter(words)
    for word in rest:
        if word == "--":
            arguments += rest
        elif not _is_option(word):
            arguments += [word, *rest] if command.subcommands else [word]
        else:
            name, attached = _name_and_value(word, known)
            if name not in known:
                raise _Mistake("no-such-option", name=name, hint=_suggestion(name, known))
            options.setdefault(known[name].name, []).extend(_take(known[name], attached, rest))
    return options, arguments


def _name_and_value(word: str, known: dict[str, Parameter]) -> tuple[str, list[str]]:
    """Read ``--output``, ``--output=FILE`` or ``-oFILE``."""
    name, equals, value = word.partition("=")
    if name not in known and word[:2] in known and known[word[:2]].value:
        return word[:2], [word[2:]]
    return name, [value] if equals else []


def _take(option: Parameter, attached: list[str], rest: Iterable[str]) -> list[str]:
    if not option.value:
        if attached:
            raise _Mistake("option-takes-no-value", name=option.name)
        return []
    words = [*attached, *islice(rest, option.words - len(attached))]
    if len(words) < option.words:
        value = say(option.value)
        raise _Mistake("option-needs-value", name=option.name, count=option.words, value=value)
    return words


def _share_out(command: Command, words: list[str]) -> dict[str, list[str]]:
    """The words that each argument gets, by its name."""
    shares = {}
    for argument in command.arguments:
        if not words and not argument.optional:
            raise _Mistake("missing-argument", name=say(argument.value))
        count = len(words) if argument.repeated else 1
        shares[argument.name], words = words[:count], words[count:]
    if words:
        raise _Mistake("extra-arguments", count=len(words), words=" ".join(words))
    return shares


def _keyword(parameter: Parameter) -> str:
    return parameter.keyword or parameter.name.lstrip("-").replace("-", "_")


def _value(parameter: Parameter, words: list[str] | None) -> object:
    """Of an option that is given twice, but not meant to be repeated, the last value counts."""
    if not parameter.value:
        return words is not None
    if parameter.repeated:
        return [_converted(parameter, word) for word in words or []]
    if not words:
        return parameter.default
    values = [_converted(parameter, word) for word in words[-parameter.words :]]
    return values if parameter.words > 1 else values[0]


def _converted(parameter: Parameter, word: str) -> object:
    try:
        if parameter.kind is int:
            return int(re.sub(r"\.0+$", "", word))
        if parameter.kind is float:
            return float(word.replace(",", "."))  # the French decimal comma
    except ValueError:
        key = "invalid-whole-number" if parameter.kind is int else "invalid-number"
        name = parameter.name if parameter.is_option else say(parameter.value)
        raise _Mistake(key, name=name, text=word) from None
    return parameter.kind(word)


def _suggestion(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name.lower(), list(known), n=1, cutoff=0.7)
    return " " + say("did-you-mean", name=close[0]) if close else ""
