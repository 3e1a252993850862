"""Python's objects as Java sees them: by the interfaces that they implement, if any."""

import sys
from collections.abc import Callable, Hashable, Iterable
from types import FunctionType
from typing import Any, ClassVar

import jpype

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import at_line

Function = Callable[..., Any]

_Modifier = jpype.JClass("java.lang.reflect.Modifier")
_ANY_OBJECT = [jpype.JClass("java.io.Serializable")]  # a proxy needs an interface: this is empty


class Proxied:
    """The Python side of a Java proxy for `owner`. JPype returns it when Java returns the proxy."""

    def __init__(self, owner: object) -> None:
        self.owner = owner

    def equals(self, other: object) -> bool:
        return isinstance(other, Proxied) and bool(self.owner == other.owner)

    def hashCode(self) -> int:
        return hash(self.owner) % 2**31 if isinstance(self.owner, Hashable) else 0

    def toString(self) -> str:
        return str(self.owner)


class Implementation:
    """The base of a sketch's class that implements Java's interfaces."""

    _interfaces: ClassVar[list[Any]]
    _proxy: Any = None  # always the same one, so that a listener can be removed


def to_keep(value: Any) -> Any:
    """Wrap a Python object so that Java can store it, as in an ArrayList."""
    if isinstance(value, int | float | str | jpype.JObject | jpype.JProxy | None):
        return value
    return jpype.JProxy(_ANY_OBJECT, inst=Proxied(value), convert=True)


def implementing(owner: Implementation, for_java: Function) -> Any:
    """A Java proxy for `owner`. `for_java` wraps each method; a missing method does nothing."""
    if owner._proxy is None:
        proxied = Proxied(owner)
        for method in (each for kind in owner._interfaces for each in kind.class_.getMethods()):
            name = str(method.getName())
            if own := getattr(owner, name, None):
                setattr(proxied, name, for_java(own))
            elif _Modifier.isAbstract(method.getModifiers()) and not hasattr(proxied, name):
                setattr(proxied, name, lambda *arguments: None)
        owner._proxy = jpype.JProxy(owner._interfaces, inst=proxied, convert=True)
    return owner._proxy


def interfaces_of(java_class: Any) -> Iterable[Any]:
    """The interfaces that a Python subclass of this interface, or of this adapter, implements."""
    reflected = java_class.class_
    if reflected.isInterface():
        return [java_class]
    is_adapter = str(reflected.getName()).endswith("Adapter")
    return map(jpype.JClass, reflected.getInterfaces()) if is_adapter else []


def remark_on_overrides(java_class: Any, members: dict[str, Any]) -> None:
    """Warn about overridden methods: JPype cannot extend a class, so Java will not call them."""
    for name, member in members.items():
        if isinstance(member, FunctionType) and name[0] != "_" and hasattr(java_class, name):
            remark = say("java-never-calls", name=name, kind=java_class.class_.getSimpleName())
            code = member.__code__
            print(at_line(code.co_filename, code.co_firstlineno, remark), file=sys.stderr)


def raised_in_python(error: BaseException) -> BaseException:
    """Recover the exception that a listener raised. JPype unwraps it when Java rethrows it."""
    try:
        jpype.JClass("java.util.Optional").empty().orElseThrow(lambda: error)
    except BaseException as unmasked:
        return unmasked
    return error
