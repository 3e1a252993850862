"""Wrap a sketch's functions, to be told of each call to them."""

import inspect
import sys
from collections.abc import Callable, Iterable
from functools import wraps
from types import FrameType
from typing import Any

from maze_generator.course.checks.student_sketch import spellings

Function = Callable[..., Any]
OnCall = Callable[[FrameType, list[Any]], None]  # takes the caller, and the arguments


def spy_on(name: str, owners: Iterable[object], on_call: OnCall) -> bool:
    """Report calls to the function `name` of these modules or classes. False if none has it."""
    return wrap_all(name, owners, lambda function: spying(function, on_call))


def wrap_all(name: str, owners: Iterable[object], wrap: Callable[[Function], Function]) -> bool:
    """Replace the function `name` by its wrapper, in each owner; False if none has it."""
    found = [
        (owner, each, function)
        for owner in owners
        for each in spellings(name, dir(owner))
        if inspect.isfunction(function := inspect.getattr_static(owner, each))
    ]
    for owner, each, function in found:
        setattr(owner, each, wrap(function))
    return bool(found)


def spying(function: Function, on_call: OnCall) -> Function:
    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        on_call(sys._getframe(1), [*arguments, *named.values()])
        return function(*arguments, **named)

    return call
