"""Run a few statements with a program's names: for `py5 --call`, and for a lesson's checks."""

import ast
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from maze_generator.processing.errors import UsageError

_FILE = "<call>"


class Call:
    """Statements, of which the last is an expression. Their variables never reach the program."""

    def __init__(self, code: str) -> None:
        try:
            *before, last = ast.parse(code.strip()).body
            if not isinstance(last, ast.Expr):
                raise ValueError
        except (SyntaxError, ValueError):
            raise UsageError("bad-call", code=code) from None
        self._nodes = [*before, last]
        self.variables: dict[str, Any] = {}  # that the earlier statements have set
        self._before = compile(ast.Module(before, []), _FILE, "exec")
        self._last = compile(ast.Expression(last.value), _FILE, "eval")

    @property
    def statements(self) -> list[str]:
        return list(map(ast.unparse, self._nodes))

    def prepare(self, modules: Sequence[ModuleType]) -> Callable[[], Any]:
        """Run all but the last statement, and return a function that runs the last."""
        names = {name: value for each in modules[::-1] for name, value in vars(each).items()}
        given = dict(names)
        exec(self._before, names)
        self.variables |= {name: x for name, x in names.items() if x is not given.get(name)}
        return lambda: eval(self._last, names)
