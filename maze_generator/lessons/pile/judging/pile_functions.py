"""A stack that is written as functions, as in `empiler(p, e)`, is checked as a class would be."""

import inspect
import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.loading.hooks import accepts, plain_name

_NEW = re.compile(r"(cree|creer|nouvelle|init|new|create|make|empty)?(pile|stack)(vide)?|creer")
_OF_THE_STACK = containers.POP_NAMES | containers.PEEK_NAMES | containers.EMPTY_NAMES


class Functions:
    """The base of the classes that `as_class` makes."""

    def __init__(self) -> None:
        self._stack = self._new()

    @staticmethod
    def _new() -> object:
        return []


def operations(sketch: MazeSketch) -> dict[str, Callable[..., Any]]:
    """The student's functions that take a stack, by name."""
    return {
        name: function
        for name, function in _functions(sketch).items()
        if (plain_name(name) in containers.PUSH_NAMES and accepts(function, 2))
        or (plain_name(name) in _OF_THE_STACK and accepts(function, 1))
    }


def as_class(sketch: MazeSketch) -> type | None:
    """A class with a method for each function. With none that makes a stack, that is a list."""
    if not (members := {name: _method(each) for name, each in operations(sketch).items()}):
        return None
    for name, function in _functions(sketch).items():
        if _NEW.fullmatch(plain_name(name)) and accepts(function, 0):
            return type(name, (Functions,), {**members, "_new": staticmethod(function)})
    return type("list", (Functions,), members)


def in_their_style(text: str) -> str:
    """`p.empiler("a")` becomes `empiler(p, "a")`."""
    return re.sub(r"\bp\.(\w+)\(", r"\1(p, ", text).replace("(p, )", "(p)")


def _functions(sketch: MazeSketch) -> dict[str, Callable[..., Any]]:
    scopes = (vars(module).items() for module in sketch.program.modules)
    return {name: value for scope in scopes for name, value in scope if inspect.isfunction(value)}


def _method(function: Callable[..., Any]) -> Callable[..., Any]:
    return wraps(function)(lambda self, *element: function(self._stack, *element))
