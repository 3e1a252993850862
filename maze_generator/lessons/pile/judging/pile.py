"""The step `Pile`. The course names only `empiler`: other methods are found by name or effect."""

import ast
import copy
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from maze_generator.course.checks.fault import Fault
from maze_generator.lessons.pile.judging import pile_functions
from maze_generator.lessons.pile.judging.grid import find_cells
from maze_generator.lessons.pile.judging.maze_sketch import MazeSketch
from maze_generator.lessons.pile.judging.values import shown
from maze_generator.messages import say
from maze_generator.processing.inspector.recording import containers
from maze_generator.processing.loading.hooks import accepts, plain_name
from maze_generator.processing.runaway.counter import Stopped

_LETTERS = "abcde"
# In a script, a letter pushes an element and "-" pops. Short scripts come first: they are clearer.
_SCRIPTS = ("a-", "ab--", "a-b-", "abc-de----", "aba---")
_MANY = 1_100  # elements
_LEAST_CAPACITY = 150  # the cells of the course's grid


class Cell(SimpleNamespace):
    """A fake cell, for a sketch that has none. Error messages may show the name of this class."""


def check_pile(sketch: MazeSketch) -> None:
    """Check the stack with plain objects. If that fails, try cells: it may accept only those."""
    try:
        # Not strings, which a list's += would take for lists of one element.
        general = _PileCheck(sketch, lambda: [object() for _ in _LETTERS])
        general.check()
    except Fault as fault:
        try:
            _check_with_cells(sketch)
        except (Exception, Stopped):
            raise fault from None
    except Exception:
        _check_with_cells(sketch)
    else:
        general.check_zero()


def _check_with_cells(sketch: MazeSketch) -> None:
    def cells() -> list[Any]:
        with suppress(Exception, Stopped, SystemExit):  # a later step will report it
            sketch.set_up()
        fakes = [
            Cell(i=i, j=0, w=40, walls=[True] * 4, visited=False) for i in range(len(_LETTERS))
        ]
        return [*find_cells(sketch), *fakes][: len(_LETTERS)]

    sketch.load()
    _PileCheck(sketch, cells).check()
    sketch.load()


class _PileCheck:
    """The student's class, and which of its methods push, pop, peek and test for empty."""

    def __init__(self, sketch: MazeSketch, elements: Callable[[], Sequence[object]]) -> None:
        self._sketch = sketch
        self._kind = kind = _find_class(sketch)
        self._new = _stack_factory(sketch, kind)
        self._elements = elements()  # only now: making them may fill the sketch's own stack
        sketch.pile_name = kind.__name__
        self._used, self._read = _uses(sketch, kind)
        public = [name for name in dir(self._new()) if not name.startswith("_")]
        self._names = sorted(public, key=lambda name: name not in self._used)
        self._log: list[str] = []
        self._push = self._find_method(
            containers.PUSH_NAMES, lambda name: self._takes(name, 1), "empiler"
        )
        self._pop = sketch.pop_name = self._find_method(
            containers.POP_NAMES, self._acts_like_pop, "depiler"
        )
        peeks = (
            name for name in self._named(containers.PEEK_NAMES) if hasattr(kind, name)
        )  # a method, not an attribute
        self._peeks = [name for name in peeks if name in self._used]
        self._empty_tests = self._named(containers.EMPTY_NAMES)
        if self._pop in self._used:  # draw() is written: check only the tests that it uses
            self._empty_tests = [name for name in self._empty_tests if name in self._used]

    def check(self) -> None:
        try:
            for script in _SCRIPTS:
                self._run_script(script)
            self._check_not_shared()
            self._check_unusual_empty_test()
            self._check_many()
        except Exception:
            for name in [
                "__init__",
                "_new",
                self._push,
                self._pop,
                *self._empty_tests,
                *self._peeks,
            ]:
                self._sketch.blame_if_unwritten(self._function(name))
            raise

    def check_zero(self) -> None:
        """Check that the stack accepts 0, which Python treats as false."""
        self._elements = [0, *self._elements[1:]]
        for script in _SCRIPTS[:2]:
            try:
                self._run_script(script)
            except Fault as fault:
                fault.hint = say("check-pile-zero")
                raise

    def _named(self, usual: set[str]) -> list[str]:
        return [name for name in self._names if plain_name(name) in usual]

    def _find_method(self, usual: set[str], fits: Callable[[str], bool], model: str) -> str:
        """Find a method by its `usual` names, else by `fits`. Prefer one that the sketch calls."""
        for names in (self._used, set(self._names)):
            for name in self._named(usual):
                if name in names:
                    return name
            for name in self._names:
                if name in names and fits(name):
                    return name
        raise Fault("missing-method", kind=self._kind.__name__, name=model)

    def _takes(self, name: str, count: int) -> bool:
        method = getattr(self._kind, name, None)
        return inspect.isfunction(method) and accepts(method, count + 1)

    def _acts_like_pop(self, name: str) -> bool:
        """Whether this method changes a stack of two, and does so again the second time."""
        if not self._takes(name, 0):
            return False
        with suppress(Exception):
            pile = self._filled(2)
            has_changed, changes = containers.watch(pile), []
            for _ in range(2):
                self._call_or_read(pile, name)
                changes.append(has_changed())
            return all(changes)
        return False

    def _filled(self, count: int, elements: Sequence[object] = ()) -> Any:
        pile = self._new()
        for element in (elements or self._elements)[:count]:
            self._sketch.call(getattr(pile, self._push), element)
        return pile

    def _call_or_read(self, pile: Any, name: str) -> Any:
        """Call a method, or read a property."""
        member = self._sketch.call(getattr, pile, name)
        return self._sketch.call(member) if callable(member) else member

    def _run_script(self, script: str) -> None:
        """Run a script on a new stack, and on a list that gives the expected answers."""
        pile, model = self._new(), []
        self._log = [f"p = {self._kind.__name__}()"]
        self._check_empty_and_top(pile, [])
        for move in script:
            if move in _LETTERS:
                model.append(element := self._elements[_LETTERS.index(move)])
                self._log.append(f"p.{self._push}({self._show(element)})")
                self._sketch.call(getattr(pile, self._push), element)
            else:
                self._check_pop(pile, model, has_repeat=script.count("a") > 1)
            self._check_empty_and_top(pile, model)

    def _check_pop(self, pile: Any, model: list[object], *, has_repeat: bool) -> None:
        found, wanted = self._call_or_read(pile, self._pop), model.pop()
        # A sketch that reads the top by another means needs no result.
        is_unread = self._pop in self._used - self._read
        if found is not wanted and not (found is None and is_unread):
            if found is None:
                code = "pile-no-return"
            elif has_repeat:  # the scripts with no repeated element have all passed
                code = "pile-twice"
            else:
                code = "pile-order" if any(found is each for each in model) else "pile-pop"
            raise self._fault(code, self._pop, found, wanted)
        self._log.append(f"p.{self._pop}()")

    def _check_empty_and_top(self, pile: Any, model: list[object]) -> None:
        for name in self._empty_tests:
            found = self._call_or_read(pile, name)
            if bool(found) != (not model):
                code = "pile-no-return" if found is None else "pile-empty"
                raise self._fault(code, name, found, not model)
        for name in self._peeks if model else ():
            if (found := self._call_or_read(pile, name)) is not model[-1]:
                raise self._fault("pile-top", name, found, model[-1])

    def _check_not_shared(self) -> None:
        """What is put on a second stack must not come off the first."""
        first = self._filled(1)
        self._filled(2)
        if self._take_top(first) is self._elements[1]:
            raise Fault("pile-shared", kind=self._kind.__name__)

    def _take_top(self, pile: Any) -> object:
        """Pop the top element and return it. None if the sketch reads the top some other way."""
        top, *_ = (self._call_or_read(pile, name) for name in [*self._peeks, self._pop])
        return top

    def _check_many(self) -> None:
        """Push many elements. A stack of fixed size may refuse some, but must not lose any."""
        elements = [copy.copy(self._elements[0]) for _ in range(_MANY)]
        pile, pushed = self._new(), 0
        with suppress(Exception):  # it says that it is full
            for element in elements:
                self._sketch.call(getattr(pile, self._push), element)
                pushed += 1
        if pushed < _MANY:
            pile = self._filled(pushed, elements)
        if (top := self._take_top(pile)) is None and self._pop not in self._read:
            return
        held = next((count for count, each in enumerate(elements, 1) if each is top), 0)
        returned = min(held, 1)
        with suppress(Exception):
            while returned < held and self._take_top(pile) is elements[held - returned - 1]:
                returned += 1
        if returned < max(held, min(pushed, _LEAST_CAPACITY)):
            raise Fault("pile-loses", pushed=pushed, returned=returned)

    def _check_unusual_empty_test(self) -> None:
        """If no method has a usual name for "is empty", check that another one does that job."""
        if self._empty_tests:
            return
        names = [name for name in self._names if name != self._pop and self._takes(name, 0)]
        answers = {}
        for name in [*names, "__len__", "__bool__"]:
            with suppress(Exception):
                answers[name] = [self._call_or_read(self._filled(count), name) for count in (0, 1)]
        if any(empty != full for empty, full in answers.values()):
            return
        for name, (empty, _) in answers.items():
            if name in self._read and isinstance(empty, int):
                raise Fault("pile-same-answer", name=name, found=shown(empty))
        if self._pop not in self._used:
            raise Fault("missing-method", kind=self._kind.__name__, name="est_vide")

    def _fault(self, code: str, name: str, found: object, wanted: object) -> Fault:
        steps = "\n".join(f"    {line}" for line in self._log)
        values = {"name": name, "found": self._show(found), "wanted": self._show(wanted)}
        fault = Fault(code, steps=steps, **values).in_function(self._function(name))
        if issubclass(self._kind, pile_functions.Functions):
            fault.message = pile_functions.in_their_style(fault.message)
        return fault

    def _function(self, name: str) -> object:
        return inspect.unwrap(getattr(self._kind, name, len))

    def _show(self, value: object) -> str:
        for letter, element in zip(_LETTERS, self._elements, strict=True):
            if value is element:
                return "0" if isinstance(element, int) else f'"{letter}"'
        return shown(value)


def _find_class(sketch: MazeSketch) -> type:
    if kind := sketch.find_class("Pile"):
        return kind
    if sketch.is_own(p := sketch.find("p")):
        return type(p)
    if kind := pile_functions.as_class(sketch):
        return kind
    raise Fault("missing-class", name="Pile")


def _stack_factory(sketch: MazeSketch, kind: type) -> Callable[[], Any]:
    """A way to get an empty stack. If that takes arguments, the sketch's own stack is copied."""
    own = [each for each in sketch.program.namespace.values() if isinstance(each, kind)]
    initial = vars(kind).get("__init__")
    if own and inspect.isfunction(initial) and not accepts(initial, 1):
        empty = copy.deepcopy(own[0])
        return lambda: copy.deepcopy(empty)
    return lambda: sketch.call(kind)


def _uses(sketch: MazeSketch, kind: type) -> tuple[set[str], set[str]]:
    """The operations named outside the class, and those of them whose result is ever read."""

    def outside(node: ast.AST) -> Iterator[ast.AST]:
        if not (isinstance(node, ast.ClassDef) and node.name == kind.__name__):
            yield node
            for child in ast.iter_child_nodes(node):
                yield from outside(child)

    nodes = [node for tree in sketch.trees.values() for node in outside(tree)]
    statements = [node.value for node in nodes if isinstance(node, ast.Expr)]
    unread = {call.func for call in statements if isinstance(call, ast.Call)}
    field = "id" if issubclass(kind, pile_functions.Functions) else "attr"
    uses = {node: name for node in nodes if (name := getattr(node, field, None))}
    return set(uses.values()), {name for node, name in uses.items() if node not in unread}
