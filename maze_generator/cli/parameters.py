"""Describe a command and its parameters. `help` and `value` are keys of `messages/`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Parameter(NamedTuple):
    """An option, such as ``--seed``, or an argument, which has no dashes."""

    name: str
    help: str
    value: str = ""  # its value's placeholder in the help; an option with none is a flag
    kind: Callable[[str], object] = str
    default: object = None
    words: int = 1  # how many words an option's value has
    repeated: bool = False
    optional: bool = False  # for an argument
    choices: Sequence[str] = ()  # listed in its help; the command itself checks them
    short: str = ""
    keyword: str = ""  # the name under which the command receives it, if not its own

    @property
    def is_option(self) -> bool:
        return self.name.startswith("-")

    @property
    def keyword_name(self) -> str:
        return self.keyword or self.name.lstrip("-").replace("-", "_")


class Command(NamedTuple):
    """A command. It has either `subcommands` to choose among, or a function to `run`."""

    name: str  # as typed: "maze solve"
    help: str
    parameters: Sequence[Parameter] = ()
    run: Callable[..., None] | None = None  # it gets a keyword argument for each parameter
    subcommands: Sequence["Command"] = ()

    @property
    def last_word(self) -> str:
        return self.name.split()[-1]

    @property
    def arguments(self) -> list[Parameter]:
        return [each for each in self.parameters if not each.is_option]

    @property
    def options(self) -> list[Parameter]:
        return [each for each in (*self.parameters, HELP) if each.is_option]


HELP = Parameter("--help", "help-help", short="-h")
