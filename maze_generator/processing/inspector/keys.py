"""The keys of the runtime's controls, and which of them a sketch leaves free."""

import re
from dataclasses import dataclass

from maze_generator.messages import say
from maze_generator.processing.engine import Engine
from maze_generator.processing.inputs import CONTROLS, Event

_BEFORE_F1 = 111  # the key code of F1, minus 1
_ARROWS = {37: "into back", 38: "out on", 39: "into on", 40: "over on"}  # by key code
_KEYBOARD = {"key", "keyCode", "keyPressed", "key_code", "is_key_pressed"}
_KEYBOARD |= {"keyboard", "keyIsDown", "keyIsPressed", "key_is_down", "key_is_pressed"}  # in p5


@dataclass(frozen=True)
class Keys:
    """The controls' actions, by character and by key code. The sketch never gets these keys."""

    characters: dict[str, str]
    codes: dict[int, str]
    are_shared: bool = False  # the sketch uses the keyboard too

    def action(self, event: Event) -> str | None:
        return self.characters.get(event.key.lower()) or self.codes.get(event.key_code)

    def name(self, action: str) -> str:
        """The key to show for an action. Empty if the sketch uses both its letter and its F key."""
        character, number = CONTROLS[action]
        if character in self.characters:
            return say("key-space") if character == " " else character
        return f"F{number}" if action in self.codes.values() else ""


def free_keys(engine: Engine) -> Keys:
    """The keys that the controls may take.

    If the sketch uses the keyboard, these are only the function keys that its source does not
    mention, and the characters that it passed to `controlKeys()`.
    """
    program = engine.program
    is_used = any(hook.startswith("key") for hook in engine.hooks) or program.uses(_KEYBOARD)
    text = program.all_text if is_used else ""
    characters, codes = {}, {}
    for action, (character, number) in CONTROLS.items():
        if not is_used or character in engine.given_keys:
            characters[character] = action
        code = _BEFORE_F1 + number
        if not re.search(rf"(?i)key_?code\b.*\b{code}\b|VK_F{number}\b|F{number} *= *{code}", text):
            codes[code] = action
    return Keys(characters, codes | ({} if is_used else _ARROWS), bool(is_used))
