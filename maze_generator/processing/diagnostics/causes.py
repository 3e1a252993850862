"""Plain words for Java's complaints, and hints for the usual slips of syntax."""

import re

from maze_generator.messages import say

_NO_OVERLOAD = re.compile(r"No matching overloads found for [^(]*?(\w+)\((.*?)\), options are:")
_NUMBERS = {"int", "float", "bool", "Color", "long", "double", "byte", "short"}
_TEXTS = {"str", "String", "char"}

_SLIPS = {
    r"&&": "use-and",
    r"\|\|": "use-or",
    r"^//|;\s*//": "use-hash",
    r"[(,=]\s*#[0-9a-fA-F]{6}\b": "quote-color",
    r"^print\s+[^\s(]": "python2-print",
    r"^(void|int|float)\s+\w|\{$": "java-syntax",
    r"[“”‘’«»]": "straight-quotes",
}


def syntax_hint(error: SyntaxError, text: str) -> str:
    """What the author of the line `text` probably meant."""
    if isinstance(error, IndentationError):
        return ""
    return next((say(key) for slip, key in _SLIPS.items() if re.search(slip, text)), "")


def java_cause(error: BaseException, text: str) -> str:
    """The cause of an error that comes from Java or from its bridge; empty for any other."""
    if refused := _NO_OVERLOAD.match(str(error)):
        given = [kind for kind in refused[2].split(",") if kind]
        options = re.findall(r"\n\t.*?\((.*?)\)", str(error))
        return _wrong_arguments(refused[1], given, [re.findall(r"[^,]+", each) for each in options])
    if not hasattr(error, "getMessage"):
        return ""
    kind, message = type(error).__name__.rpartition(".")[2], str(error.getMessage() or "")
    if kind != "NullPointerException":
        return f"Processing: {message or kind}"
    if re.search(r'"this\.(g|surface)" is null', message):
        called = re.search(r"(\w+)\s*\(", text)
        return say("too-early", name=called[1] if called else "?")
    return say("none-argument")


def _wrong_arguments(name: str, given: list[str], options: list[list[str]]) -> str:
    fitting = [option for option in options if len(option) == len(given)]
    if not fitting:
        *others, last = map(str, sorted({len(option) for option in options}))
        counts = say("or", others=", ".join(others), last=last) if others else last
        return say("argument-count", name=name, counts=counts, given=len(given))
    for position, kind in enumerate(given):
        wanted = {_in_words(option[position]) for option in fitting}
        if _in_words(kind) not in wanted:
            return say(
                "argument-kind",
                name=name,
                position=position + 1,
                wanted=" / ".join(sorted(wanted)),
                given=_in_words(kind),
            )
    return say("argument-mix", name=name, given=", ".join(given))


def _in_words(kind: str) -> str:
    kind = kind.rpartition(".")[2]
    if kind in _NUMBERS:
        return say("a-number")
    if kind in _TEXTS:
        return say("a-text")
    if kind in ("list", "tuple") or kind.endswith("[]"):
        return say("a-list")
    return "None" if kind == "NoneType" else kind
