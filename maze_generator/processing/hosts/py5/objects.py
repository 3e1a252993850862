"""Java's objects and methods as Jython showed them: with Python's strings, lists and numbers."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import PurePath
from types import FunctionType, MethodType
from typing import Any, ClassVar

import jpype

from maze_generator.processing.api import table
from maze_generator.processing.api.blocks import Block
from maze_generator.processing.api.colors import Color, signed
from maze_generator.processing.api.pixels import Pixels
from maze_generator.processing.api.vector import PVector
from maze_generator.processing.hosts.py5 import images, internals, proxies

Function = Callable[..., Any]

_Method = type(jpype.JClass("java.lang.Object").toString)
_PVector = jpype.JClass("processing.core.PVector")
_PImage = jpype.JClass("processing.core.PImage")
_COLORFUL = _PImage, jpype.JClass("processing.core.PShape"), jpype.JClass("processing.core.PApplet")
_HAVE_PIXELS = _PImage, jpype.JClass("processing.core.PApplet")
# On a createGraphics() canvas, these change nothing else. textSize() may: fonts are shared.
_ONLY_DRAW = {*table.DRAWING, *table.PAINTS, "pushMatrix", "beginShape"} - {"textSize"}
_WHOLE = {int, Color}
_AS_THEY_ARE = {int, float, str, bool, Color, type(None)}


def to_java(value: Any) -> Any:
    if type(value) in _AS_THEY_ARE:
        return value
    if isinstance(value, JavaObject):
        images.LOANS.give_back()
        return value._given_to_java()
    if isinstance(value, proxies.Implementation):
        return proxies.implementing(value, _for_java)
    if isinstance(value, FunctionType | MethodType):
        return _for_java(value)
    if isinstance(value, PVector):
        return _PVector(*value)
    if isinstance(value, Pixels):
        images.LOANS.give_back()
        return images.array_of(value)
    return str(value) if isinstance(value, PurePath) else value


def _for_java(function: Function) -> Function:
    """Wrap a Python function for Java to call, converting its arguments and its result."""

    def call(*arguments: Any) -> Any:
        try:
            return to_java(function(*map(to_python, arguments)))
        except BaseException:
            raise  # before Python 3.12, this gives the error a traceback before it enters Java

    return call


def _color_to_java(value: Any) -> Any:
    return to_java(signed(value))


def to_python(value: Any) -> Any:
    return _converter(type(value))(value)  # type: ignore[arg-type]


@cache
def _converter(kind: type) -> Function:
    if issubclass(kind, jpype.JChar | jpype.JString):
        return str
    if issubclass(kind, jpype.JBoolean | bool):
        return bool
    for number in (int, float):
        if issubclass(kind, number):
            return number
    if issubclass(kind, jpype.JArray):
        return lambda array: [to_python(item) for item in array]
    if issubclass(kind, _PVector):
        return lambda vector: PVector(vector.x, vector.y, vector.z)
    if kind is proxies.Proxied:
        return lambda proxied: proxied.owner
    if isinstance(kind, jpype.JClass):
        return wrapper_class(kind)._around
    return lambda value: value


def adapt(owner: Any, name: str, before: Callable[[], None] | None = None) -> Function:
    """The method `name` of a Java object or class, taking and giving Python's values."""
    method = getattr(owner, name)
    colorful = isinstance(owner, _COLORFUL) or owner in _COLORFUL
    convert = _color_to_java if colorful and name in table.TAKE_COLORS else to_java
    gives_color = colorful and name in table.GIVE_COLORS
    has_end = hasattr(owner, table.BLOCKS.get(name, ""))
    end = adapt(owner, table.BLOCKS[name], before) if has_end else None
    if name == "text" and colorful:
        method = _any_text(method)

    def call(*arguments: Any) -> Any:
        for each in arguments:
            if type(each) is not float and not (type(each) in _WHOLE and each < 2**31):
                arguments = tuple(map(convert, arguments))
                break
        if before:
            before()
        try:
            result = method(*arguments)
        except TypeError as error:
            result = _try_again(method, name, arguments, error)
        if result is None:
            return Block(end) if end else None
        if gives_color and isinstance(result, int):
            return Color(result)
        result = to_python(result)
        if end:
            result._end = end
        return result

    call.__name__ = call.__qualname__ = name
    return call


def _try_again(method: Function, name: str, arguments: tuple[Any, ...], error: TypeError) -> Any:
    """Retry with exact Java types, after JPype found no overload or several ("a" is a char too)."""
    if name in table.TAKE_WHOLE_NUMBERS:
        arguments = tuple(int(each) if isinstance(each, float) else each for each in arguments)
    if not str(error).startswith("Ambiguous"):
        arguments = tuple(map(proxies.to_keep, arguments))
    try:
        return method(*map(_exactly, arguments))
    except TypeError:
        raise error from None


def _exactly(value: Any) -> Any:
    if isinstance(value, str):
        return jpype.JString(value)
    if type(value) in (int, Color) and -(2**31) <= value < 2**31:
        return jpype.JInt(value)
    return jpype.JFloat(value) if isinstance(value, float) else value


def _any_text(text: Function) -> Function:
    """Let text() show any value. Java formats a lone number, and `str` formats the rest."""

    def call(*arguments: Any) -> None:
        are_letters = len(arguments) > 4 and isinstance(arguments[0], list | tuple)
        if are_letters and all(isinstance(each, str) and len(each) == 1 for each in arguments[0]):
            arguments = (jpype.JChar[:]("".join(arguments[0])), *arguments[1:])
        elif arguments and not (type(given := arguments[0]) is str and len(given) > 1):
            shown = _exactly(given)
            if len(arguments) > 4 or not isinstance(shown, jpype.JInt | jpype.JFloat):
                shown = jpype.JString(given.decode() if isinstance(given, bytes) else str(given))
            arguments = (shown, *arguments[1:])
        text(*arguments)

    return call


def _member(owner: Any, name: str) -> Any:
    """A field, a method, or what a getter gives: Jython reads `event.count` as `getCount()`."""
    capitalised = name[:1].upper() + name[1:]
    if not hasattr(owner, name):
        for getter in (f"get{capitalised}", f"is{capitalised}"):
            if hasattr(owner, getter):
                return to_python(getattr(owner, getter)())
    member = getattr(owner, name)
    if not isinstance(member, _Method):
        return to_python(member)
    uses_pixels = isinstance(owner, _HAVE_PIXELS) and name not in _ONLY_DRAW
    return adapt(owner, name, images.before_any_change if uses_pixels else None)


def after(before: Callable[[], None], function: Function) -> Function:
    def call(*arguments: Any, **named: Any) -> Any:
        before()
        return function(*arguments, **named)

    return call


class _JavaClass(type):
    _class: Any

    def __new__(cls, name: str, bases: tuple[Any, ...], members: dict[str, Any]) -> "_JavaClass":
        """A sketch's class that extends Java's interfaces stays a plain Python class."""
        in_java = [each for each in bases if issubclass(each, JavaObject)] if bases else []
        if in_java and "__module__" in members:  # it is a `class` statement
            if found := [each for base in in_java for each in proxies.interfaces_of(base._class)]:
                bases = (*(each for each in bases if each not in in_java), proxies.Implementation)
                members |= {"_class": in_java[0]._class, "_interfaces": found}
            else:
                proxies.remark_on_overrides(in_java[0]._class, members)
        return super().__new__(cls, name, bases, members)

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        is_reflection = not hasattr(cls._class, name) and hasattr(cls._class.class_, name)
        return _member(cls._class.class_ if is_reflection else cls._class, name)

    def __repr__(cls) -> str:
        return f"<type '{cls._class.class_.getName()}'>"


class JavaObject(metaclass=_JavaClass):
    """Stands for one Java object. It also answers to py5's snake_case methods."""

    _class: ClassVar[Any] = jpype.JObject
    _java: Any
    _end: Function

    def __init__(self, *arguments: Any) -> None:
        self._java = self._class(*map(to_java, arguments))

    @classmethod
    def _around(cls, java: Any) -> "JavaObject":
        self = object.__new__(cls)
        self._java = java
        return self

    def _given_to_java(self) -> Any:
        return self._java

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")
        if name in ("get", "set") and type(self._java) is _PImage:
            access = images.pixel_access(
                self._java, *(_member(self._java, each) for each in ("get", "set"))
            )
            vars(self).update(get=access.get, set=access.set)
            return vars(self)[name]
        try:
            member = _member(self._java, "print_" if name == "print" else name)
        except AttributeError:
            member = self._fallback(name)
        if callable(member):
            vars(self)[name] = member
        return member

    def _fallback(self, name: str) -> Any:
        java = self._java
        if name.endswith("Matrix") and hasattr(java, "modelview"):  # `camera` is a method too
            return to_python(java.getClass().getField(name.removesuffix("Matrix")).get(java))
        in_py5 = internals.in_py5(java)
        if hasattr(type(in_py5), name) or name in getattr(in_py5, "__dict__", ()):
            vars(self)["_py5"] = in_py5  # py5 caches its wrappers weakly
            images.before_any_change()
            member = getattr(in_py5, name)
            return after(images.before_any_change, member) if callable(member) else member
        message = f"'{type(self).__name__}' object has no attribute '{name}'"
        raise AttributeError(message, name=name, obj=self) from None

    def __setattr__(self, name: str, value: Any) -> None:
        if not name.startswith("_") and hasattr(getattr(self, "_java", None), name):
            images.before_any_change()
            setattr(self._java, name, to_java(value))
        else:
            object.__setattr__(self, name, value)

    def __dir__(self) -> list[str]:
        return dir(self._java)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, JavaObject) and bool(self._java == other._java)

    def __hash__(self) -> int:
        return hash(self._java)

    def __repr__(self) -> str:
        return str(self._java)

    def __iter__(self) -> Iterator[Any]:
        return map(to_python, self._java)

    def __getitem__(self, key: Any) -> Any:
        return self.get(key)

    def __enter__(self) -> "JavaObject":
        return self

    def __exit__(self, *details: object) -> None:
        (vars(self).get("_end") or self.close)()


@cache
def wrapper_class(java_class: Any) -> type[JavaObject]:
    """The Python class for a Java class. They inherit alike, so `isinstance` works."""
    reflected = java_class.class_
    parent = reflected.getSuperclass()
    base = JavaObject if parent is None else wrapper_class(jpype.JClass(parent))
    fields = images.FIELDS if java_class is _PImage else {}
    wrapper: Any = _JavaClass(
        str(reflected.getSimpleName()), (base,), {"_class": java_class, **fields}
    )
    # So that py5's functions, and the Java classes that a sketch imports, accept it too.
    for kind in (java_class, *map(jpype.JClass, reflected.getInterfaces())):
        jpype.JConversion(kind, instanceof=wrapper)(lambda _, value: to_java(value))
    return wrapper  # type: ignore[no-any-return]


class Package:
    """A Java package as a .pyde sees it: its classes are wrapped, except the exceptions."""

    def __init__(self, package: Any) -> None:
        self._package = package

    def __getattr__(self, name: str) -> Any:
        return dir(self._package) if name == "__all__" else imported(getattr(self._package, name))


def imported(found: Any) -> Any:
    if isinstance(found, jpype.JPackage):
        return Package(found)
    if isinstance(found, jpype.JClass) and not issubclass(found, BaseException):
        return wrapper_class(found)
    return found


def late_bound(
    java_class: Any, fetch: Callable[[], Any], given_as: Callable[[], Any] | None = None
) -> JavaObject:
    """A proxy that calls `fetch` at each use, for an object that may not exist yet.

    If `given_as` is set, Java gets its result, an AWT component, when the proxy is an argument.
    """
    base, as_argument = wrapper_class(java_class), given_as or fetch
    members = {"_java": property(lambda self: fetch()), "_given_to_java": staticmethod(as_argument)}
    kind: Any = _JavaClass(base.__name__, (base,), members)
    if given_as:
        for parent in ("java.awt.Component", "java.awt.Frame"):
            jpype.JConversion(jpype.JClass(parent), exact=kind)(lambda _, frame: to_java(frame))
    return object.__new__(kind)  # type: ignore[no-any-return]


jpype.JConversion(_PVector, instanceof=PVector)(lambda _, vector: to_java(vector))
