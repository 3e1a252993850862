"""A correct stack, with which draw() is checked when the student's `Pile` fails.

It replaces the student's class, so it accepts all the usual names for a stack's methods.
"""

import ast
import builtins
import inspect
from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType
from typing import Any

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging import pile_functions
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.loading.hooks import accepts, plain_name

_SIZE = {"taille", "longueur", "hauteur", "size"}


def replace_pile(sketch: MazeSketch, *, raises_when_empty: bool) -> None:
    """Make the next run use our `Pile`, even if the student's tab is broken or missing."""
    names = sketch.program.names
    plain_import = names["__import__"]

    def build_class(body: Callable[..., Any], name: str, *bases: Any, **named: Any) -> Any:
        theirs = builtins.__build_class__(body, name, *bases, **named)
        if plain_name(name) != plain_name(sketch.pile_name):
            return theirs
        return _correct_pile(theirs, _attributes(sketch, name), raises_when_empty)

    def import_(name: str, *how: Any, **named: Any) -> Any:
        if plain_name(name) != "pile":
            return plain_import(name, *how, **named)
        try:
            tab = plain_import(name, *how, **named)
        except BaseException:
            sketch.limits.begin_call()
            tab = ModuleType(name)
        vars(tab).setdefault("Pile", _correct_pile(object, None, raises_when_empty))
        return tab

    names |= {"__build_class__": build_class, "__import__": import_}
    sketch.once_loaded = lambda: _replace_functions(sketch, raises_when_empty)


def _replace_functions(sketch: MazeSketch, raises_when_empty: bool) -> None:
    """For a stack that is written as functions. Ours keep the elements in it, if it is a list."""
    others: dict[int, tuple[object, list[Any]]] = {}

    def operate(name: str, stack: Any, *element: object) -> Any:
        items = stack if type(stack) is list else others.setdefault(id(stack), (stack, []))[1]
        method = _method(items, name, None, raises_when_empty)
        assert method
        return method(*element)

    for name in pile_functions.operations(sketch):
        for module in sketch.program.modules:
            if name in vars(module):
                vars(module)[name] = partial(operate, name)


def _attributes(sketch: MazeSketch, class_name: str) -> dict[str, bool]:
    """The attributes that the student's class sets, and whether each starts as an empty list."""
    found: dict[str, bool] = {}
    for kind in (node for tree in sketch.trees.values() for node in ast.walk(tree)):
        if isinstance(kind, ast.ClassDef) and kind.name == class_name:
            for node in ast.walk(kind):
                match node:
                    case ast.Assign([ast.Attribute(attr=name) | ast.Name(name)], value):
                        is_list = ast.unparse(value) in ("[]", "list()")
                        found[name] = found.get(name, False) or is_list
    return found


def _correct_pile(
    theirs: type, attributes: dict[str, bool] | None, raises_when_empty: bool
) -> type:
    """Build the class that replaces `theirs`. `attributes` is None if `theirs` failed to load."""

    class Pile:
        def __init__(self, *arguments: object, **named: object) -> None:
            self._items: list[Any] = []

        def __len__(self) -> int:
            return len(self._items)

        def __iter__(self) -> Iterator[Any]:
            return iter(self._items)

        def __dir__(self) -> list[str]:
            return dir(theirs)

        def __getattr__(self, name: str) -> Any:
            own = getattr(theirs, name, None)
            if name.startswith("__") or name == "_items":
                raise AttributeError(name)
            if attributes and attributes.get(name):
                return self._items
            if method := _method(self._items, name, own, raises_when_empty):
                return method() if isinstance(own, property) else method
            if own or attributes is None or name in attributes:
                raise Fault("pile-own-name", name=name)
            return object.__getattribute__(self, name)  # a misspelling: the usual error

    return Pile


def _method(
    items: list[Any], name: str, own: object, raises_when_empty: bool
) -> Callable[..., Any] | None:
    """The correct stack method for `name`, or None. `own` is the student's member of that name."""
    plain = plain_name(name)
    if plain in containers.POP_NAMES:
        return lambda: items.pop() if items or raises_when_empty else None
    if plain in containers.PEEK_NAMES:
        return lambda: items[-1] if items or raises_when_empty else None
    if plain in containers.EMPTY_NAMES:
        return lambda: not items
    if plain in containers.PUSH_NAMES or (
        inspect.isfunction(own) and accepts(own, 2) and not accepts(own, 1)
    ):
        return items.append
    return items.__len__ if plain in _SIZE else None
