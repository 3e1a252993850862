"""The mouse and the keyboard, as a sketch sees them."""

from dataclasses import dataclass
from typing import Any

from maze_generator.processing.api.constants import CODED

# Each control's character and function key. On a Mac, F7 to F9 are marked back, pause and forward.
CONTROLS = {
    "pause": (" ", 8),
    "step": ("n", 9),
    "back": ("b", 7),
    "restart": ("r", 5),
    "save": ("s", 2),
    "panel": ("i", 1),
}
CONTROL_KEYS = "".join(character for character, _ in CONTROLS.values())


@dataclass(frozen=True)
class Event:
    """A mouse or key event. `hook` names its handler in py5's spelling: "mouse_pressed"."""

    hook: str
    position: tuple[int, int] = 0, 0
    button: int = 0
    key: str = "\0"
    key_code: int = 0
    is_jump: bool = False  # a new touch on a screen: no stroke joins it to the last one


class Inputs:
    """The state of the mouse and the keys.

    In draw(), `pmouseX` is the position at the previous frame; in a handler, at the previous move.
    """

    def __init__(self) -> None:
        self._mouse = self._previous = self._at_last_frame = self._at_last_move = 0, 0
        self._has_seen_mouse = self._is_mouse_down = self._is_key_down = False
        self._button = self._key_code = 0
        self._key: str | int = "\0"
        self.held: set[int] = set()  # the codes of the keys that are down
        self.is_repeat = False  # the last key to be pressed was down already
        self.last_button = 0  # the last one that was pressed or released

    def take(self, event: Event) -> None:
        if event.hook.startswith("key"):
            self._take_key(event)
        else:
            self._take_mouse(event)

    def _take_key(self, event: Event) -> None:
        self._key = CODED if event.key == chr(CODED) else event.key
        self._key_code = event.key_code
        if event.hook == "key_pressed":
            self.is_repeat = event.key_code in self.held
            self.held.add(event.key_code)
            self._is_key_down = True
        elif event.hook == "key_released":
            self.held.discard(event.key_code)
            self._is_key_down = bool(self.held)

    def _take_mouse(self, event: Event) -> None:
        if event.hook in ("mouse_moved", "mouse_dragged", "mouse_pressed"):
            self._previous, self._mouse = self._at_last_move, event.position
        if event.is_jump or not self._has_seen_mouse:
            self._previous = self._at_last_frame = self._mouse
        self._has_seen_mouse, self._button = True, event.button
        if event.hook in ("mouse_moved", "mouse_dragged"):
            self._at_last_move = self._mouse
        elif event.hook in ("mouse_pressed", "mouse_released"):
            self._is_mouse_down, self.last_button = event.hook == "mouse_pressed", event.button

    def begin_frame(self, *, has_focus: bool) -> None:
        self._previous, self._at_last_frame = self._at_last_frame, self._mouse
        if not has_focus:  # the releases will go to another window, and we would miss them
            self.held.clear()

    def variables(self) -> dict[str, Any]:
        return {
            "mouseX": self._mouse[0],
            "mouseY": self._mouse[1],
            "pmouseX": self._previous[0],
            "pmouseY": self._previous[1],
            "mouseButton": self._button,
            "mousePressed": self._is_mouse_down,
            "key": self._key,
            "keyCode": self._key_code,
            "keyPressed": self._is_key_down,
        }
