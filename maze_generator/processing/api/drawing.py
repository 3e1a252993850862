"""The drawing functions that write to the command buffer.

Packing a call's arguments also checks them. A call that cannot be packed goes to the renderer at
once, so that the fault is raised at the sketch's line.
"""

import struct
from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.api.arguments import MISSING, given
from maze_generator.processing.api.colors import Color, gray_or_color
from maze_generator.processing.api.command_buffer import COMMANDS, FORMS, PAINT, CommandBuffer
from maze_generator.processing.api.guards import guarded

Function = Callable[..., Any]
Functions = Mapping[str, Function]
Forms = tuple[str, ...]

_NOT_PACKED = struct.error, TypeError, IndexError, OverflowError, UnicodeError
_NUMBERS = {command: number for number, command in enumerate(COMMANDS)}


def buffered(
    buffer: CommandBuffer, direct: Functions, played: Mapping[str, Forms] = FORMS
) -> dict[str, Function]:
    """Build the buffered version of each function of `FORMS`, except `image`.

    `direct` has the unbuffered versions, which flush the buffer and then draw. `played` has the
    forms that the host's player supports.
    """
    functions = {
        name: (_paint if forms == PAINT else _plain)(buffer, name, forms, direct[name])
        for name, forms in played.items()
        if name not in ("image", "text")
    }
    functions |= {
        name: _four(buffer, name, functions[name]) for name in ("ellipse", "line", "rect")
    }
    functions["text"] = _text(buffer, direct["text"])
    functions |= guarded(dict(functions), direct)
    # With no texture to map, a vertex is always right.
    functions["vertex"] = _plain(buffer, "vertex", played["vertex"][:2], functions["vertex"])
    return functions


def _packing(name: str, form: str) -> tuple[Function, int]:
    """The function that packs this form of a command, and the command's number."""
    layout = "i" + form.replace("n", "i").replace("c", "q")
    # Native packing is faster, but it would insert padding before a 64-bit colour.
    return struct.Struct(f"={layout}" if "c" in form else layout).pack, _NUMBERS[name, form]


class _Packings:
    """How to pack a function's calls, by number of arguments.

    Arguments are packed as integers, which is faster, until a call fails; from then on, as floats.
    """

    def __init__(self, name: str, forms: Forms, direct: Function) -> None:
        self._name, self._forms, self._direct = name, forms, direct
        self.by_count: list[Any] = [None] * 13
        self._use("n")

    def _use(self, kind: str) -> None:
        self._kind = kind
        for form in self._forms:
            self.by_count[len(form)] = _packing(self._name, form.replace("f", kind))

    def try_again(self, call: Function, *arguments: Any) -> None:
        if self._kind == "n":
            self._use("f")
            call(*arguments)
        else:
            self._direct(*given(*arguments))


# The four functions below run for every shape. They repeat code, because a call would be slower.


def _plain(buffer: CommandBuffer, name: str, forms: Forms, direct: Function) -> Function:
    commands, packings = buffer.commands, _Packings(name, forms, direct)
    by_count = packings.by_count

    def call(
        a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, /, *more: Any
    ) -> None:
        try:
            if c is MISSING:
                if b is not MISSING:
                    pack, number = by_count[2]
                    commands.append(pack(number, a, b))
                elif a is not MISSING:
                    pack, number = by_count[1]
                    commands.append(pack(number, a))
                else:
                    pack, number = by_count[0]
                    commands.append(pack(number))
            elif d is MISSING:
                pack, number = by_count[3]
                commands.append(pack(number, a, b, c))
            elif more:
                pack, number = by_count[4 + len(more)]
                commands.append(pack(number, a, b, c, d, *more))
            else:
                pack, number = by_count[4]
                commands.append(pack(number, a, b, c, d))
        except _NOT_PACKED:
            packings.try_again(call, a, b, c, d, *more)
        if len(commands) > buffer.limit:
            buffer.send()

    call.__qualname__ = name
    return call


def _four(buffer: CommandBuffer, name: str, plain: Function) -> Function:
    """A shortcut for calls of `plain` with four numbers, 20% faster.

    A maze of tiny cells draws 300,000 lines a frame.
    """
    commands, (pack, number) = buffer.commands, _packing(name, "nnnn")

    def call(
        a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, /, *more: Any
    ) -> None:
        nonlocal pack, number
        if more:
            plain(a, b, c, d, *more)
            return
        try:
            commands.append(pack(number, a, b, c, d))
        except _NOT_PACKED:
            pack, number = _packing(name, "ffff")
            plain(a, b, c, d)
        if len(commands) > buffer.limit:
            buffer.send()

    return call


def _paint(buffer: CommandBuffer, name: str, forms: Forms, direct: Function) -> Function:
    """Buffer a function that takes a colour.

    The argument's type matters: `fill(-1)` is the colour white, while `fill(-1.0)` is a grey level,
    so black.
    """
    commands, packings = buffer.commands, _Packings(name, forms[4:], direct)
    by_count, short = packings.by_count, [_packing(name, form) for form in forms[:4]]
    grays = {gray: short[0][0](short[0][1], gray) for gray in range(256)}  # packed in advance

    def call(
        a: Any = MISSING, b: Any = MISSING, c: Any = MISSING, d: Any = MISSING, /, *more: Any
    ) -> None:
        try:
            if b is MISSING:
                if type(a) is int and a in grays:
                    commands.append(grays[a])
                elif type(a) is float:
                    pack, number = short[1]
                    commands.append(pack(number, a))
                elif type(a) is Color or type(a) is int:
                    pack, number = short[0]
                    commands.append(pack(number, a))
                else:
                    call(gray_or_color(a))
            elif c is MISSING:
                if type(a) is not int and type(a) is not float and type(a) is not Color:
                    a = gray_or_color(a)
                pack, number = short[3] if type(a) is float else short[2]
                commands.append(pack(number, a, b))
            elif d is MISSING:
                pack, number = by_count[3]
                commands.append(pack(number, a, b, c))
            elif more:
                raise TypeError
            else:
                pack, number = by_count[4]
                commands.append(pack(number, a, b, c, d))
        except _NOT_PACKED:
            packings.try_again(call, a, b, c, d, *more)
        if len(commands) > buffer.limit:
            buffer.send()

    call.__qualname__ = name
    return call


def _text(buffer: CommandBuffer, direct: Function) -> Function:
    commands = buffer.commands
    begin, end = struct.Struct("ii").pack, struct.Struct("ff").pack
    of_text, (pack, of_float) = _NUMBERS["text", "sff"], _packing("text", "fff")

    def text(shown: Any = MISSING, x: Any = MISSING, y: Any = MISSING, /, *more: Any) -> None:
        try:
            if more or not ((kind := type(shown)) is str or kind is int or kind is float):
                raise TypeError
            if kind is float:
                commands.append(pack(of_float, shown, x, y))
            else:
                encoded = str(shown).encode()
                commands.append(begin(of_text, len(encoded)) + encoded + end(x, y))
        except _NOT_PACKED:
            direct(*given(shown, x, y), *more)
        if len(commands) > buffer.limit:
            buffer.send()

    return text
