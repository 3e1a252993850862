"""Plain words for Java's exceptions, and hints for common syntax errors."""

import re

from maze_generator.messages import say
from maze_generator.processing.api.arguments import ArgumentError

_NO_OVERLOAD = re.compile(r"No matching overloads found for [^(]*?(\w+)\((.*?)\), options are:")

_SYNTAX_HINTS = {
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
    return next(
        (say(key) for pattern, key in _SYNTAX_HINTS.items() if re.search(pattern, text)), ""
    )


def java_cause(error: BaseException, text: str) -> str:
    """The explanation of an error from Java or JPype; "" for any other error."""
    if refused := _NO_OVERLOAD.match(str(error)):
        given = [kind for kind in refused[2].split(",") if kind]
        options = re.findall(r"\n\t.*?\((.*?)\)", str(error))
        accepted = [re.findall(r"[^,]+", each) for each in options]
        return str(ArgumentError(refused[1], given, accepted))
    if not hasattr(error, "getMessage"):
        return ""
    kind, message = type(error).__name__.rpartition(".")[2], str(error.getMessage() or "")
    if kind == "OutOfMemoryError":
        return say("java-out-of-memory")
    if kind != "NullPointerException":
        return f"Processing: {message or kind}"
    if re.search(r'"this\.(g|surface)" is null', message):
        called = re.search(r"(\w+)\s*\(", text)
        return say("too-early", name=called[1] if called else "?")
    return say("none-argument")
