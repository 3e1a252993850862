"""Java's mouse and key events, as the engine and a sketch's handlers take them."""

from typing import Any

from maze_generator.processing.hosts.py5 import internals
from maze_generator.processing.hosts.py5.objects import to_python
from maze_generator.processing.inputs import Event


def read(hook: str, java: Any) -> Event:
    if hook.startswith("key"):
        return Event(hook, key=chr(ord(java.getKey())), key_code=int(java.getKeyCode()))
    return Event(hook, (int(java.getX()), int(java.getY())), int(java.getButton()))


def for_handler(in_py5: Any, *, is_script: bool) -> object:
    return in_py5 if is_script else to_python(internals.java_of(in_py5))
