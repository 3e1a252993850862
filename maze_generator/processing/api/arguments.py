"""Say what is wrong with the arguments of one of Processing's functions."""

from collections.abc import Sequence
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError

# The default of an optional argument. With None as default, a None passed by mistake would go
# unseen.
MISSING: Any = object()

_NUMBERS = {"int", "float", "bool", "Color", "long", "double", "byte", "short"}
_TEXTS = {"str", "String", "char"}


class ArgumentError(SketchError, TypeError):
    """A call with wrong arguments.

    `given` names their types, and `accepted` lists the valid signatures.
    """

    def __init__(self, name: str, given: Sequence[str], accepted: Sequence[Sequence[str]]) -> None:
        key, values = _fault(given, accepted)
        super().__init__(key, None, name=name, **values)


def given(*arguments: Any) -> list[Any]:
    """The arguments that were not left out."""
    return [each for each in arguments if each is not MISSING]


def not_numbers(name: str, arguments: Sequence[Any], *counts: int) -> ArgumentError:
    """The error to raise when the function `name` expected numbers, as many as one of `counts`."""
    kinds = [type(each).__name__ for each in given(*arguments)]
    return ArgumentError(name, kinds, [["float"] * count for count in counts])


def _fault(kinds: Sequence[str], accepted: Sequence[Sequence[str]]) -> tuple[str, dict[str, Any]]:
    fitting = [each for each in accepted if len(each) == len(kinds)]
    if not fitting:
        *others, last = map(str, sorted({len(each) for each in accepted}))
        counts = say("or", others=", ".join(others), last=last) if others else last
        return "argument-count", {"counts": counts, "given": len(kinds)}
    for position, kind in enumerate(map(_in_words, kinds)):
        wanted = sorted({_in_words(each[position]) for each in fitting})
        if kind not in wanted:
            values = {"position": position + 1, "wanted": " / ".join(wanted), "given": kind}
            return "argument-kind", values
    return "argument-mix", {"given": ", ".join(kinds)}


def _in_words(kind: str) -> str:
    kind = kind.rpartition(".")[2]
    if kind in _NUMBERS:
        return say("a-number")
    if kind in _TEXTS:
        return say("a-text")
    if kind in ("list", "tuple") or kind.endswith("[]"):
        return say("a-list")
    return "None" if kind == "NoneType" else kind
