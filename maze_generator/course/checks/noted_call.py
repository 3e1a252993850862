"""A call that a check has made, kept so that it can be told and replayed."""

import inspect
import marshal
from contextlib import suppress
from functools import cached_property
from typing import Any

LONG_ARGUMENT, LONG_CODE = 24, 4_000  # characters
NOTHING = object()  # the result of a call that has not returned


class NotedCall:
    """Statements, or a function with its arguments."""

    def __init__(self, name: str, function: Any = None, /, *arguments: Any, **named: Any) -> None:
        self._name, self._function = name, function
        self._arguments = arguments
        self.result: object = NOTHING
        self._frozen: bytes | None = None
        with suppress(ValueError):  # only plain values can be written as code
            self._frozen = marshal.dumps((arguments, named))

    @property
    def is_replayable(self) -> bool:
        return self._frozen is not None and len(self.code) < LONG_CODE

    @property
    def changed(self) -> list[object]:
        """Its arguments that are no longer what they were."""
        before = marshal.loads(self._frozen)[0] if self._frozen else ()
        return [now for now, old in zip(self._arguments, before, strict=False) if now != old]

    @cached_property
    def code(self) -> str:
        """A long argument gets a statement of its own, under the name of its parameter."""
        if not self._function:
            return self._name
        if self._frozen is None:
            return f"{self._name}(...)"
        arguments, named = marshal.loads(self._frozen)
        texts, before = list(map(repr, arguments)), []
        for position, name in enumerate(list(inspect.signature(self._function).parameters)):
            if len("".join(texts[position : position + 1])) > LONG_ARGUMENT and name != self._name:
                before.append(f"{name} = {texts[position]}")
                texts[position] = name
        texts += (f"{name}={value!r}" for name, value in named.items())
        return "; ".join([*before, f"{self._name}({', '.join(texts)})"])
