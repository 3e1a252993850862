"""The text of `__builtins__.pyi`, in which pyright looks for names that need no import."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from maze_generator.messages import catalogue
from maze_generator.processing.editors.reference import Entry, entries

_HEADER = """\
# {note}
# ruff: noqa
# pyright: reportOverlappingOverload=false

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Any, TypeVar, overload

_Item = TypeVar("_Item")
_Block = AbstractContextManager[None]
def _untyped(function: object, /) -> Any: ...
"""
_PARAMETER = re.compile(r"(?:\[(?:\[.*?\]|[^][])*\]|[^,])+")  # commas within [] belong to a type
_STATIC = {"PVector.fromAngle", "PVector.random2D", "PVector.random3D", "PFont.list"}


def text(language: str) -> str:
    """The whole stub: every name, with its help in `language`."""
    parts = [_HEADER.format(note=catalogue()["stub-note"][language])]
    for entry in entries().values():
        if "." not in entry.name:
            parts += _declare(entry, language)
    return "\n".join(parts) + "\n"


def _declare(entry: Entry, language: str) -> Iterator[str]:
    name = entry.name.rpartition(".")[2]
    if entry.twin:
        twin = entries()[entry.twin]
        yield f"{name}: {twin.type}" if twin.type else f"{name} = {twin.name}"
    elif entry.base is not None:
        yield from _class(name, entry.base, entry, language)
    elif entry.type == "Any" and name[0].isupper():
        yield f"class {name}(Any): ..."
    elif not entry.forms:
        yield f"{name}: {entry.type}"
        if entry.notes:
            yield _docstring(entry, language)
    elif entry.type == "Any":
        # Both a class and a function: only an untyped def may be called and stand in `set[int]`.
        yield f"@_untyped\ndef {name}(*arguments: Any) -> Any:"
        yield from _indented([_docstring(entry, language, *(name + form for form in entry.forms))])
    elif entry.type:  # both a value and a function
        yield f"class _{name}({entry.type}):"
        yield from _indented(_function("__call__", entry, language, is_method=True))
        yield f"{name}: _{name}"
        yield _docstring(entry, language)
    else:
        yield from _function(name, entry, language, is_method="." in entry.name)


def _class(name: str, base: str, entry: Entry, language: str) -> Iterator[str]:
    yield f"class {name}({base}):" if base else f"class {name}:"
    yield from _indented([_docstring(entry, language)])
    for member in entries().values():
        if member.name.startswith(f"{name}."):
            yield from _indented(_declare(member, language))


def _function(name: str, entry: Entry, language: str, *, is_method: bool) -> Iterator[str]:
    is_static = entry.name in _STATIC
    for form in entry.forms:
        written, _, result = form.partition(" -> ")
        parameters = ["self"] if is_method and not is_static else []
        parameters += map(_typed, _PARAMETER.findall(written[1:-1]))
        if parameters and name != "__init__":  # Java has no keyword arguments
            stars = [index for index, each in enumerate(parameters) if each.startswith("*")]
            if end := min(stars, default=len(parameters)):
                parameters.insert(end, "/")
        if len(entry.forms) > 1:
            yield "@overload"
        if is_static:
            yield "@staticmethod"
        line = f"def {name}({', '.join(parameters)}) -> {result or None}:"
        if entry.notes:
            yield line
            yield from _indented([_docstring(entry, language)])
        else:
            yield f"{line} ..."


def _typed(parameter: str) -> str:
    """Add the type `float` to a parameter that has none in `names.txt`."""
    name, equals, default = parameter.strip().partition("=")
    typed = name.strip() if ":" in name else f"{name.strip()}: float"
    return f"{typed} = {default.strip()}" if equals else typed


def _docstring(entry: Entry, language: str, *forms: str) -> str:
    paragraphs = filter(None, [*forms, entry.notes[language], entry.link])
    return '"""' + "\n\n".join(paragraphs) + '"""'


def _indented(lines: Iterable[str]) -> Iterator[str]:
    return (textwrap.indent(line, "    ") for line in lines)
