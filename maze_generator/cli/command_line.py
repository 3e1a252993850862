"""Read a command line with argparse, and run its command.

argparse words its complaints in English, so each kind of mistake is worded here instead.
"""

import argparse
import difflib
import glob
import os
import re
import sys
from collections.abc import Iterable
from functools import partial
from typing import Any

from maze_generator.cli import console
from maze_generator.cli.help_page import help_page, usage
from maze_generator.cli.parameters import HELP, Command, Parameter
from maze_generator.messages import say

_NEGATIVE = re.compile(r"-[\d.]")  # a value such as -1,0, and not an option


class _Mistake(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(say(key, **values))


def main(command: Command) -> None:
    """Run the command with `sys.argv`. With no argument, print its help and exit with status 2."""
    words = expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]
    console.run(lambda: run(command, words) if words else console.fail(help_page(command)))


def expand_wildcards(words: list[str]) -> list[str]:
    """Expand wildcards, which Windows's shells do not, so that ``maze check class/*`` works."""
    paths = (os.path.expandvars(os.path.expanduser(word)) for word in words)  # noqa: PTH111
    return [name for path in paths for name in glob.glob(path, recursive=True) or [path]]  # noqa: PTH207


def run(command: Command, words: list[str]) -> None:
    try:
        if {HELP.name, HELP.short} & set(words[:1] if command.subcommands else words):
            print(help_page(command))
        elif command.run is None:
            run(_subcommand(command, words[0]), words[1:])
        else:
            command.run(**_values(command, words))
    except _Mistake as mistake:
        console.fail(say("bad-usage", usage=usage(command), command=command.name, cause=mistake))


def _subcommand(command: Command, name: str) -> Command:
    known = {each.last_word: each for each in command.subcommands}
    if name not in known:
        raise _Mistake("no-such-command", name=name, hint=_suggestion(name, known))
    return known[name]


def _values(command: Command, words: list[str]) -> dict[str, object]:
    """The value of each parameter, by the keyword under which the command receives it."""
    options = {each.name: each for each in command.options}
    try:
        found, extra = _parser(command).parse_known_intermixed_args(words)
    except argparse.ArgumentError as error:  # only an option's number of values can be wrong
        option = options[str(error.argument_name).split("/")[-1]]
        if not option.value:
            raise _Mistake("option-takes-no-value", name=option.name) from None
        name, value = option.name, say(option.value)
        raise _Mistake("option-needs-value", name=name, count=option.words, value=value) from None
    for word in extra:
        if word.startswith("-") and not _NEGATIVE.match(word):
            name = word.partition("=")[0]
            raise _Mistake("no-such-option", name=name, hint=_suggestion(name, options))
    if extra:
        raise _Mistake("extra-arguments", count=len(extra), words=" ".join(extra))
    given = vars(found)
    for argument in command.arguments:
        if not argument.optional and given[argument.name] in (None, []):
            raise _Mistake("missing-argument", name=say(argument.value))
    return {each.keyword_name: _converted(each, given[each.name]) for each in command.parameters}


def _parser(command: Command) -> argparse.ArgumentParser:
    """A parser that requires and converts nothing, so that we can word those errors ourselves."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser._negative_number_matcher = _NEGATIVE
    for each in command.parameters:
        add = partial(parser.add_argument, *filter(None, (each.short, each.name)))
        if not each.is_option:
            add(nargs="*" if each.repeated else "?")
        elif not each.value:
            add(dest=each.name, action="store_true")
        elif each.repeated:
            add(dest=each.name, action="append", default=[])
        else:
            add(dest=each.name, nargs=each.words if each.words > 1 else None)
    return parser


def _converted(parameter: Parameter, given: Any) -> object:
    if isinstance(given, list):
        return [_converted(parameter, word) for word in given]
    if not isinstance(given, str):
        return parameter.default if given is None else given
    try:
        if parameter.kind is int:
            return int(re.sub(r"\.0+$", "", given))
        if parameter.kind is float:
            return float(given.replace(",", "."))  # the French decimal comma
    except ValueError:
        key = "invalid-whole-number" if parameter.kind is int else "invalid-number"
        name = parameter.name if parameter.is_option else say(parameter.value)
        raise _Mistake(key, name=name, text=given) from None
    return parameter.kind(given)


def _suggestion(name: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(name.lower(), list(known), n=1, cutoff=0.7)
    return " " + say("did-you-mean", name=close[0]) if close else ""
