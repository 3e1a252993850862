"""The page's mouse, finger and key events, as the engine and a sketch's handlers take them."""

from collections.abc import Callable, Mapping
from typing import Any

from maze_generator.processing.inputs import Event
from maze_generator.processing.loading.hooks import snake_case

_MODIFIERS = "shift", "control", "meta", "alt"  # from the lowest bit


def read(message: Mapping[str, Any]) -> Event:
    if message["hook"].startswith("key"):
        return Event(message["hook"], key=message["key"], key_code=message["code"])
    position = message["x"], message["y"]
    return Event(message["hook"], position, message["button"], is_jump=message["isJump"])


def is_shortcut(message: Mapping[str, Any]) -> bool:
    """Whether Ctrl or Meta is down, as for the lesson's Ctrl+S."""
    return any(message["modifiers"] >> _MODIFIERS.index(name) & 1 for name in ("control", "meta"))


class Keys:
    """Holds back the release of a key that no frame has seen, as a phone types a letter at once."""

    def __init__(self, handle: Callable[[dict[str, Any]], None]) -> None:
        self._handle = handle
        self._unseen: set[int] = set()  # the codes of the keys pressed since the last frame
        self._release: dict[str, Any] | None = None

    def take(self, message: dict[str, Any], *, has_frames: bool) -> None:
        if message["hook"].startswith("key"):
            self._let_go()
        if message["hook"] == "key_pressed" and not message["repeats"]:
            self._unseen.add(message["code"])
        if message["hook"] == "key_released" and message["code"] in self._unseen and has_frames:
            self._release = message
        else:
            self._handle(message)

    def after_frame(self) -> None:
        self._unseen.clear()
        self._let_go()

    def _let_go(self) -> None:
        release, self._release = self._release, None
        if release:
            self._handle(release)


class HandlerEvent:
    """The event that a sketch's handler receives. It has both `getX()` and `get_x()`."""

    def __init__(self, message: Mapping[str, Any]) -> None:
        fields = "x", "y", "button", "count", "key", "modifiers"
        self._answers = {f"get_{field}": message[field] for field in fields if field in message}
        if "code" in message:
            self._answers |= {"get_key_code": message["code"], "is_auto_repeat": message["repeats"]}
        for bit, modifier in enumerate(_MODIFIERS):
            self._answers[f"is_{modifier}_down"] = bool(message["modifiers"] >> bit & 1)

    def __getattr__(self, name: str) -> Callable[[], Any] | Any:
        spelling = snake_case(name)
        if spelling in self._answers:
            return lambda: self._answers[spelling]
        if f"get_{spelling}" in self._answers:  # Python Mode also had `event.x`
            return self._answers[f"get_{spelling}"]
        return object.__getattribute__(self, name)
