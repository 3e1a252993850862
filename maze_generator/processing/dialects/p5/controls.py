"""The mouse and the keyboard as p5 has them, with a browser's names and codes for the keys."""

import re
from collections.abc import Mapping
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from maze_generator.processing.api.constants import CODED
from maze_generator.processing.errors import SketchError
from maze_generator.processing.inputs import Inputs
from maze_generator.processing.loading.hooks import HANDLERS, Hook, accepts
from maze_generator.processing.loading.program import Program

# A browser's key names, key codes and button names, by Java's codes.
_KEYS = {8: "Backspace", 9: "Tab", 10: "Enter", 16: "Shift", 17: "Control", 18: "Alt"}
_KEYS |= {20: "CapsLock", 27: "Escape", 33: "PageUp", 34: "PageDown", 35: "End", 36: "Home"}
_KEYS |= {37: "ArrowLeft", 38: "ArrowUp", 39: "ArrowRight", 40: "ArrowDown"}
_KEYS |= {127: "Delete", 155: "Insert", 157: "Meta"} | {111 + n: f"F{n}" for n in range(1, 13)}
_CODES = {10: 13, 44: 188, 45: 189, 46: 190, 47: 191, 59: 186, 61: 187, 127: 46, 155: 45, 157: 91}
_BUTTONS = {37: "left", 3: "center", 39: "right"}

_CONSTANTS = {"BACKSPACE": 8, "TAB": 9, "ENTER": 13, "RETURN": 13, "OPTION": 18, "ESCAPE": 27}
_CONSTANTS |= {"LEFT_ARROW": 37, "UP_ARROW": 38, "RIGHT_ARROW": 39, "DOWN_ARROW": 40, "DELETE": 46}
_MENTIONS_ESCAPE = re.compile(r"\b(ESCAPE|Escape)\b|key\w* *(==|\() *27\b")
_NOTCH = 100  # one step of the mouse wheel, in a browser's pixels


class Event(SimpleNamespace):
    """The argument of a handler, if it takes one."""


class Controls:
    def __init__(self, program: Program, plain: Mapping[str, Any], inputs: Inputs) -> None:
        self._program, self._plain, self._inputs = program, plain, inputs
        self._code = 0  # the last key code: Java resets it to 0 for keyTyped, and p5 does not

    def names(self) -> dict[str, Any]:
        return {**_CONSTANTS, "keyIsDown": self.keyIsDown}

    def variables(self) -> dict[str, Any]:
        java = self._inputs.variables()
        self._code = java["keyCode"] or self._code
        key = java["key"]
        if key == CODED or key < " " or key == "\x7f":
            key = _KEYS.get(self._code, "")
        return {
            "key": key,
            "keyCode": _CODES.get(self._code, self._code),
            "keyIsPressed": java["keyPressed"],
            "isKeyPressed": java["keyPressed"],
            "mouseIsPressed": java["mousePressed"],
            "mouseButton": _BUTTONS.get(self._inputs.last_button, 0),
        }

    def wrap_hooks(self, hooks: dict[str, Hook]) -> dict[str, Hook]:
        handlers = {name: self._handler(name, hooks[name]) for name in HANDLERS & hooks.keys()}
        if _MENTIONS_ESCAPE.search(self._program.all_text):
            handlers["key_pressed"] = self._keeping_escape(handlers.get("key_pressed"))
        return hooks | handlers

    def keyIsDown(self, code: Any, /) -> bool:
        if not isinstance(code, int):
            raise SketchError("key-is-down-takes-code", value=repr(code))
        return any(_CODES.get(held, held) == code for held in self._inputs.held)

    def _handler(self, name: str, own: Hook) -> Hook:
        """Wrap one of the sketch's handlers, to give it p5's event and to ignore key repeats."""
        wants_event = accepts(own, 1)

        def handler(event: Any) -> None:
            if name in ("key_pressed", "key_typed") and self._inputs.is_repeat:
                return
            own(self._in_p5(name, event)) if wants_event else own()

        return handler

    def _in_p5(self, name: str, event: Any) -> Event:
        if name == "mouse_wheel":
            return Event(**dict.fromkeys(("delta", "deltaY"), event.getCount() * _NOTCH))
        now = self.variables()
        return Event(key=now["key"], keyCode=now["keyCode"]) if "key" in name else Event()

    def _keeping_escape(self, own: Hook | None) -> Hook:
        """Wrap `keyPressed`, so that Escape goes to the sketch and does not close the window."""

        def handler(event: Any) -> None:
            if self._code == _CONSTANTS["ESCAPE"]:
                with suppress(SketchError):  # a page has no window to close
                    self._plain["intercept_escape"]()
            if own:
                own(event)

        return handler
