"""Send `image()` through the command buffer, if the image cannot change before it is drawn.

Every method of an image flushes the buffer first. So an image can change unnoticed only if Python
has its `pixels`, or if it comes from createGraphics(). Those are drawn at once.
"""

import struct
import threading
from collections.abc import Callable
from typing import Any

import jpype

from maze_generator.processing.api.command_buffer import COMMANDS, CommandBuffer

Function = Callable[..., Any]

_MOST = 256  # images that the player holds at a time
_FORMS = {len(form) - 1: form for name, form in COMMANDS if name == "image" and "f" in form}
_PACKINGS = {
    count: (struct.Struct("ii" + form[1:]).pack, COMMANDS.index(("image", form)))
    for count, form in _FORMS.items()
}


class Sprites:
    """Gives each image a number for the buffer. Only the frames' thread does, so none is stale."""

    def __init__(self, player: Any, buffer: CommandBuffer) -> None:
        self._player, self._buffer = player, buffer
        self._known: dict[int, tuple[Any, int]] = {}  # by id: the image, and its number or -1
        self._held = self._thread = 0
        self._unsafe = jpype.JClass("java.util.WeakHashMap")()
        self._lock = threading.RLock()

    def function(self, plain_class: type, direct: Function) -> Function:
        known, buffer, commands = self._known, self._buffer, self._buffer.commands

        def image(*arguments: Any) -> None:
            is_plain = len(arguments) - 1 in _PACKINGS and type(arguments[0]) is plain_class
            if is_plain and threading.get_ident() == self._thread:
                picture, *box = arguments
                _, number = known.get(id(picture)) or self._add(picture)
                pack, command = _PACKINGS[len(box)]
                try:
                    if number >= 0:
                        commands.append(pack(command, number, *box))
                        return buffer.send() if len(commands) > buffer.limit else None
                except struct.error:
                    pass
            return direct(*arguments)  # type: ignore[no-any-return]

        return image

    def begin_frame(self) -> None:
        """Forget the previous frame's images."""
        self._thread = threading.get_ident()
        if self._held:
            self._buffer.flush()
            self._known.clear()
            self._player.images.clear()
            self._held = 0

    def exclude(self, java: Any) -> None:
        """Never buffer this image again, since Python is about to get its pixels."""
        with self._lock:
            if not self._unsafe.containsKey(java):
                self._unsafe.put(java, None)
                if self._known:
                    self._known.clear()
                    self._buffer.flush()

    def _add(self, picture: Any) -> tuple[Any, int]:
        if self._held == _MOST:
            self.begin_frame()
        with self._lock:
            self._player.images.add(picture._java)
            number = -1 if self._unsafe.containsKey(picture._java) else self._held
            self._held += 1
            return self._known.setdefault(id(picture), (picture, number))
