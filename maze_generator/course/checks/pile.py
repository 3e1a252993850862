"""The step `Pile`. The course names only `empiler`, so the other methods are recognised."""

import ast
import copy
import gc
import inspect
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from maze_generator.course.checks.fault import Fault, blame_if_unwritten, shown
from maze_generator.course.checks.grid import find_cells
from maze_generator.course.checks.trial import Trial, plain_name
from maze_generator.processing.loading.hooks import accepts

_PUSH = {"empiler", "empile", "push"}
_POP = {"depiler", "depile", "desempiler", "pop"}
_PEEK = {"sommet", "top", "peek"}
_EMPTY = {"vide", "estvide", "pilevide", "estpilevide", "empty", "isempty"}

# Shortest first, so that a failure is the simplest one: + pushes, and - pops.
_SCRIPTS = ("+-", "++--", "+-+-", "+++-++----")
_LETTERS = "abcde"


def check_pile(trial: Trial) -> None:
    try:
        _Bench(trial, _LETTERS).check()
    except Fault:
        raise
    except Exception:
        # A stack made for this sketch may look inside its elements, to print them.
        cells = []
        with suppress(Exception):
            trial.load()
            trial.set_up()
            cells = find_cells(trial)[: len(_LETTERS)]
        trial.load()
        _Bench(trial, cells if len(cells) == len(_LETTERS) else _LETTERS).check()


class _Bench:
    """The student's class, and the part that each of its methods plays."""

    def __init__(self, trial: Trial, elements: Sequence[object]) -> None:
        self._trial, self._elements = trial, elements
        self._kind = kind = _find_class(trial)
        self._new = _maker(trial, kind)
        self._used, self._read = _uses(trial, kind.__name__)
        public = [name for name in dir(self._new()) if not name.startswith("_")]
        self._names = sorted(public, key=lambda name: name not in self._used)
        self._log: list[str] = []
        self._push = self._role(_PUSH, lambda name: self._takes(name, 1), "empiler")
        self._pop = self._role(_POP, self._takes_off, "depiler")
        peeks = (name for name in self._named(_PEEK) if hasattr(kind, name))  # not a mere index
        self._peeks = [name for name in peeks if name in self._used]
        self._tests = self._named(_EMPTY)
        if self._pop in self._used:  # the sketch is written, and may have its own way to tell
            self._tests = [name for name in self._tests if name in self._used]

    def check(self) -> None:
        try:
            for script in _SCRIPTS:
                self._play(script)
            self._check_apart()
            self._check_other_tests()
        except Exception:
            for name in ["__init__", self._push, self._pop, *self._tests, *self._peeks]:
                blame_if_unwritten(getattr(self._kind, name, None))
            raise

    def _named(self, usual: set[str]) -> list[str]:
        return [name for name in self._names if plain_name(name) in usual]

    def _role(self, usual: set[str], fits: Callable[[str], bool], model: str) -> str:
        """A method with a usual name, else one that behaves so; the sketch's own choice first."""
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

    def _takes_off(self, name: str) -> bool:
        """Whether this method changes a stack of two, and does so again the second time."""
        if not self._takes(name, 0):
            return False
        with suppress(Exception):
            pile = self._filled(2)
            states = [_state(pile)]
            for _ in range(2):
                self._ask(pile, name)
                states.append(_state(pile))
            return states[0] != states[1] != states[2]
        return False

    def _filled(self, count: int) -> Any:
        pile = self._new()
        for element in self._elements[:count]:
            self._trial.call(getattr(pile, self._push), element)
        return pile

    def _ask(self, pile: Any, name: str) -> Any:
        """Call a method, or read a property."""
        member = self._trial.call(getattr, pile, name)
        return self._trial.call(member) if callable(member) else member

    def _play(self, script: str) -> None:
        """Run a script on a new stack, beside a list that knows the answers."""
        pile, model, pushed = self._new(), [], 0
        self._log = [f"p = {self._kind.__name__}()"]
        self._look(pile, [])
        for move in script:
            if move == "+":
                model.append(element := self._elements[pushed])
                pushed += 1
                self._log.append(f"p.{self._push}({self._show(element)})")
                self._trial.call(getattr(pile, self._push), element)
            else:
                self._take(pile, model)
            self._look(pile, model)

    def _take(self, pile: Any, model: list[object]) -> None:
        found, wanted = self._ask(pile, self._pop), model.pop()
        # A sketch that reads the top by another means needs no result.
        is_unread = self._pop in self._used - self._read
        if found is not wanted and not (found is None and is_unread):
            code = "pile-order" if any(found is each for each in model) else "pile-pop"
            raise self._wrong("pile-no-return" if found is None else code, self._pop, found, wanted)
        self._log.append(f"p.{self._pop}()")

    def _look(self, pile: Any, model: list[object]) -> None:
        for name in self._tests:
            found = self._ask(pile, name)
            if bool(found) != (not model):
                raise self._wrong("pile-empty", name, found, not model)
        for name in self._peeks if model else ():
            if (found := self._ask(pile, name)) is not model[-1]:
                raise self._wrong("pile-top", name, found, model[-1])

    def _check_apart(self) -> None:
        """What is put on a second stack must not come off the first."""
        first = self._filled(1)
        self._filled(2)
        tops = [self._ask(first, name) for name in [*self._peeks, self._pop]]
        if any(top is self._elements[1] for top in tops):
            raise Fault("pile-shared", kind=self._kind.__name__)

    def _check_other_tests(self) -> None:
        """With no test of a usual name, another method must tell an empty stack from the rest."""
        if self._tests:
            return
        names = [name for name in self._names if name != self._pop and self._takes(name, 0)]
        answers = {}
        for name in [*names, "__len__", "__bool__"]:
            with suppress(Exception):
                answers[name] = [self._ask(self._filled(count), name) for count in (0, 1)]
        if any(empty != full for empty, full in answers.values()):
            return
        for name, (empty, _) in answers.items():
            if name in self._read and isinstance(empty, int):
                raise Fault("pile-same-answer", name=name, found=shown(empty))
        if self._pop not in self._used:
            raise Fault("missing-method", kind=self._kind.__name__, name="est_vide")

    def _wrong(self, code: str, name: str, found: object, wanted: object) -> Fault:
        steps = "\n".join(f"    {line}" for line in self._log)
        return Fault(
            code, steps=steps, name=name, found=self._show(found), wanted=self._show(wanted)
        )

    def _show(self, value: object) -> str:
        for letter, element in zip(_LETTERS, self._elements, strict=True):
            if value is element:
                return f'"{letter}"'
        return shown(value)


def _find_class(trial: Trial) -> type:
    if kind := trial.find_class("Pile"):
        return kind
    if trial.is_own(p := trial.find("p")):
        return type(p)
    raise Fault("missing-class", name="Pile")


def _maker(trial: Trial, kind: type) -> Callable[[], Any]:
    """A way to get an empty stack. If that takes arguments, the sketch's own stack is copied."""
    own = [each for each in trial.program.namespace.values() if isinstance(each, kind)]
    initial = vars(kind).get("__init__")
    if own and inspect.isfunction(initial) and not accepts(initial, 1):
        return lambda: copy.deepcopy(own[0])
    return lambda: trial.call(kind)


def _state(pile: object) -> str:
    """What a stack holds, as text, however it is built."""
    return repr(gc.get_referents(pile))


def _uses(trial: Trial, class_name: str) -> tuple[set[str], set[str]]:
    """The attributes named outside the class, and those of them whose result is ever read."""

    def outside(node: ast.AST) -> Iterator[ast.AST]:
        if not (isinstance(node, ast.ClassDef) and node.name == class_name):
            yield node
            for child in ast.iter_child_nodes(node):
                yield from outside(child)

    nodes = [node for tree in trial.trees for node in outside(tree)]
    statements = [node.value for node in nodes if isinstance(node, ast.Expr)]
    unread = {call.func for call in statements if isinstance(call, ast.Call)}
    uses = [node for node in nodes if isinstance(node, ast.Attribute)]
    return {use.attr for use in uses}, {use.attr for use in uses if use not in unread}
