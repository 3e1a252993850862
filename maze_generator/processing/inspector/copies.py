"""Run a sketch's own code, such as `__repr__` or `depiler`, with no side effect on the sketch.

The code runs on copies of objects, classes, functions and globals, made when it first uses them. It
cannot use what cannot be copied, such as a file or the canvas. Its steps are counted, to stop an
endless loop. This guards against mistakes, not against malice.
"""

import builtins
import dis
import math
import sys
from abc import ABC, ABCMeta
from collections import deque, namedtuple
from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from types import (
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    WrapperDescriptorType,
)
from typing import Any, Generic, NoReturn, TypeVar

from maze_generator.processing.api import table
from maze_generator.processing.api.colors import Color

Result = TypeVar("Result")

PLAIN = {type(None), bool, int, float, complex, str, bytes, range, Color}

_HARMLESS_BUILTINS = """abs all any bool chr dict divmod enumerate filter float format frozenset
getattr hasattr hash hex int isinstance iter len list map max min next object ord repr reversed
round set setattr slice sorted str sum super tuple type vars zip""".split()
_HARMLESS = {
    id(each) for each in (*map(vars(builtins).get, _HARMLESS_BUILTINS), *vars(math).values(), deque)
}
_IGNORED = {"print", "println", "__print__", "text", *table.DRAWING, *table.PAINTS}
_NOT_INHERITED = {"__del__", "__dict__", "__init_subclass__", "__slots__", "__weakref__"}
_Pair = namedtuple("_Pair", "i j")
_PLAIN_GETTERS = MemberDescriptorType, WrapperDescriptorType, type(vars(_Pair)["i"])
_IMMUTABLE_TYPE = 1 << 8  # among a class's flags: it is written in C
_WITH_A_LOOP = "<with a loop>"  # as a file name, it marks the code whose lines are counted


class Refused(Exception):
    """The code failed, went on too long, or needed something that cannot be copied."""


def fields(value: object) -> dict[str, Any]:
    """An object's own attributes, read without running any of its code."""
    found = {}
    for kind in type(value).__mro__:
        if "__slots__" in vars(kind):
            for name, slot in vars(kind).items():
                if type(slot) is MemberDescriptorType:
                    with suppress(AttributeError):
                        found[name] = slot.__get__(value)
    with suppress(AttributeError, TypeError):
        found |= object.__getattribute__(value, "__dict__")
    return found


def has_plain_fields(kind: type, *names: str) -> bool:
    """Whether these attributes can be read in the ordinary, faster way, with no code running."""
    found = (member(kind, name) for name in (*names, "__getattribute__", "__getattr__"))
    return all(type(each) in PLAIN or type(each) in _PLAIN_GETTERS for each in found)


def member(kind: type, name: str) -> Any:
    """A class's attribute, or None, read without running any of its code."""
    return next((vars(each)[name] for each in kind.__mro__ if name in vars(each)), None)


class Copies:
    """The copies for one attempt to run the sketch's code, and its budget of steps.

    A step is a call, or a line in a loop. Each copied item adds `steps_an_item` to the budget.
    """

    def __init__(self, *, steps: int, steps_an_item: int, most_items: int) -> None:
        self.items = 0  # copied so far
        self._steps, self._steps_an_item, self._most_items = steps, steps_an_item, most_items
        self._copies: dict[int, Any] = {}
        self._originals: dict[int, Any] = {}  # this also keeps their ids from being used again
        self._unfilled: dict[type, type] = {}
        self._has_refused = False

    def run(self, work: Callable[[Any], Result], value: object, *, is_long: bool = False) -> Result:
        """Return `work` applied to a copy of `value`, or raise Refused.

        Counting steps is slow, so with `is_long` it starts only once a loop is entered.
        """
        outer = sys.gettrace()
        try:
            copy = self._of(value)
            sys.settrace(None if is_long else self._count_call)
            result = work(copy)
        except (Exception, SystemExit) as error:
            raise Refused from error
        finally:
            sys.settrace(outer)
        if self._has_refused:  # the sketch's code may have caught the exception
            raise Refused
        return result

    def original(self, copy: object) -> object:
        return self._originals.get(id(copy), copy)

    def refuse(self, *ignored: object) -> NoReturn:
        self._has_refused = True
        raise Refused

    def _count_call(self, frame: FrameType, event: str, argument: object) -> Any:
        self._steps -= 1
        if self._steps + self._steps_an_item * self.items < 0:
            self.refuse()
        return self._count_call if frame.f_code.co_filename == _WITH_A_LOOP else None

    def _of(self, value: Any) -> Any:
        kind = type(value)
        if kind in PLAIN or id(value) in _HARMLESS:
            return value
        if id(value) in self._copies:
            return self._copies[id(value)]
        if kind in self._unfilled:
            return self._remember(value, object.__new__(self._unfilled[kind]))
        if kind in (list, deque, dict, set):
            return self._with_items(value, kind, kind)
        if kind in (tuple, frozenset):
            return self._remember(value, kind(self._all(value)))
        if kind in (type, ABCMeta):
            return self._class(value)
        if kind is FunctionType:
            return self._function(value)
        return self._remember(value, self._other(value, kind))

    def _remember(self, value: object, copy: Result) -> Result:
        self._copies[id(value)], self._originals[id(copy)] = copy, value
        self.items += 1
        return copy

    def _all(self, values: Any) -> list[Any]:
        self.items += len(values)
        if self.items > self._most_items:
            self.refuse()
        return [self._of(each) for each in list(values)]

    def _with_items(self, value: Any, base: Any, kind: type) -> Any:
        """Copy a list, deque, dict or set. `kind` is `base`, or the copy of a subclass of it."""
        copy = self._remember(value, base.__new__(kind))
        if base is dict:
            base.update(copy, self._all(list(base.items(value))))
        else:
            base.__init__(copy, self._all(list(base.__iter__(value))))
        return copy

    def _other(self, value: Any, kind: type) -> Any:
        if kind is MethodType:
            return MethodType(self._of(value.__func__), self._of(value.__self__))
        if kind is property:
            return property(self._of(value.fget), self._of(value.fset))
        if kind in (staticmethod, classmethod):
            return kind(self._of(value.__func__))
        if kind is ModuleType:
            return _Module(lambda name: self._of(vars(value)[name]))
        if issubclass(kind, tuple) and (names := member(kind, "_fields")):
            return _named_tuple(kind.__name__, names)(*self._all(list(tuple.__iter__(value))))
        if not isinstance(twin := self._of(kind), type) or issubclass(twin, BaseException):
            return _OutOfReach(self)
        for base in (list, deque, dict):
            if issubclass(kind, base):
                return self._fill(self._with_items(value, base, twin), twin)
        if twin is kind:
            return _OutOfReach(self)
        self._unfilled[kind] = self._until_first_use(twin)
        return object.__new__(self._unfilled[kind])

    def _until_first_use(self, twin: type) -> type:
        """A subclass of `twin` whose instances copy their fields on first use.

        That saves time: most of a stack's elements are only moved, and never read.
        """

        def get(copy: object, name: str) -> object:
            return getattr(self._fill(copy, twin), name)

        def set_(copy: object, name: str, value: object) -> None:
            setattr(self._fill(copy, twin), name, value)

        return type(twin.__name__, (twin,), {"__getattribute__": get, "__setattr__": set_})

    def _fill(self, copy: object, twin: type) -> object:
        object.__setattr__(copy, "__class__", twin)
        own = object.__getattribute__(copy, "__dict__")
        for name, value in fields(self._originals[id(copy)]).items():
            own[name] = self._of(value)
        return copy

    def _class(self, kind: type) -> Any:
        if issubclass(kind, BaseException):  # it is only raised and caught: no code to copy
            return Exception if _is_written_in_python(kind) else kind
        bases = [self._of(each) for each in kind.__bases__ if each not in (ABC, Generic)]
        others = [each for each in bases if each not in (object, list, deque, dict)]
        if not all(map(_is_written_in_python, [kind, *others])):
            return self._range if kind is range else _OutOfReach(self)
        twin = self._remember(kind, type(kind.__name__, tuple(bases), {}))
        for name, value in list(vars(kind).items()):
            if name not in _NOT_INHERITED and type(value) is not MemberDescriptorType:
                setattr(twin, name, self._of(value))
        return twin

    def _function(self, function: Any) -> object:
        cells = function.__closure__ or ()
        scope = self._globals(function.__globals__, function.__builtins__)
        code, empty = _countable(function.__code__), tuple(CellType() for _ in cells)
        copy = FunctionType(code, scope, closure=empty)

        def counted(*arguments: object, **named: object) -> object:
            sys.settrace(self._count_call)
            return copy(*arguments, **named)

        outer = self._remember(function, counted if code.co_filename == _WITH_A_LOOP else copy)
        copy.__defaults__ = self._of(function.__defaults__)
        copy.__kwdefaults__ = self._of(function.__kwdefaults__)
        for cell, new in zip(cells, empty, strict=True):
            with suppress(ValueError):  # it has no value yet
                new.cell_contents = self._of(cell.cell_contents)
        return outer

    def _globals(self, own: dict[str, Any], built_in: dict[str, Any]) -> "_Globals":
        def look_up(name: str) -> object:
            if name in own:
                return self._of(own[name])
            return _do_nothing if name in _IGNORED else self._of(built_in[name])

        return self._copies.get(id(own)) or self._remember(own, _Globals(look_up))

    def _range(self, *bounds: int) -> range:
        """A `range` of limited length, because the steps of `sum(range(n))` cannot be counted."""
        numbers = range(*bounds)
        return numbers if len(numbers) <= self._most_items else self.refuse()


class _OutOfReach:
    """Replaces a value that cannot be copied. It can be passed around, but any use is refused."""

    def __init__(self, copies: Copies) -> None:
        self._copies = copies

    def _refuse(self, *ignored: object, **named: object) -> NoReturn:
        self._copies.refuse()

    __bool__ = __call__ = __getattr__ = __repr__ = _refuse


class _Globals(dict[str, object]):
    def __init__(self, look_up: Callable[[str], object]) -> None:
        super().__init__(__builtins__={})
        self._look_up = look_up

    def __missing__(self, name: str) -> object:
        return self.setdefault(name, self._look_up(name))


class _Module:
    def __init__(self, look_up: Callable[[str], object]) -> None:
        self._look_up = look_up

    def __getattr__(self, name: str) -> object:
        return self._look_up(name)


def _do_nothing(*arguments: object, **named: object) -> None:
    pass


def _is_written_in_python(kind: object) -> bool:
    return isinstance(kind, type) and not kind.__flags__ & _IMMUTABLE_TYPE


@cache
def _named_tuple(name: str, names: tuple[str, ...]) -> Any:
    return namedtuple(name, names, rename=True)


@lru_cache(maxsize=512)
def _countable(code: CodeType) -> CodeType:
    """Mark the code that has a loop, so that its lines are counted.

    Its `except` clauses are removed, since they could catch the exception that stops the loop.
    """
    inner = tuple(_countable(each) if type(each) is CodeType else each for each in code.co_consts)
    is_within = any(type(each) is CodeType and each.co_filename == _WITH_A_LOOP for each in inner)
    if is_within or any("BACKWARD" in step.opname for step in dis.get_instructions(code)):
        return code.replace(co_consts=inner, co_filename=_WITH_A_LOOP, co_exceptiontable=b"")
    return code.replace(co_consts=inner)
