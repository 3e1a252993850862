"""Processing's functions that load and save, where a plain call of Java is not enough."""

import errno
import os
from collections.abc import Callable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

import jpype

from maze_generator.processing.engine import Engine
from maze_generator.processing.hosts.py5 import images, internals
from maze_generator.processing.hosts.py5.objects import adapt, to_python
from maze_generator.processing.loading.hooks import snake_case

Function = Callable[..., Any]

# The functions that write a file, by the position of the file's name among their arguments.
_WRITERS = {
    0: "createOutput createWriter save saveBytes saveFrame saveStream saveStrings".split(),
    1: "saveJSONArray saveJSONObject saveTable saveXML".split(),
}


class Files:
    def __init__(self, engine: Engine, sketch: Any, direct: Mapping[str, Function]) -> None:
        self._engine, self._sketch, self._direct = engine, sketch, dict(direct)
        self._writers: list[Any] = []

    def functions(self) -> dict[str, Function]:
        made = {"saveBytes": self._save_bytes, "createWriter": self._create_writer}
        writing: dict[str, Any] = self._direct | made
        dialogs = "selectInput", "selectOutput", "selectFolder"
        allowed = {
            name: self._if_allowed(writing[name], at) for at in _WRITERS for name in _WRITERS[at]
        }
        return {
            **allowed,
            "loadImage": self._load_image,
            "save": self._or_py5s_save(allowed["save"]),
            **{name: self._dialog(getattr(self._sketch, snake_case(name))) for name in dialogs},
        }

    def flush_writers(self) -> None:
        """Flush the results of createWriter(), which many sketches never close."""
        for writer in self._writers:
            writer.flush()

    def _if_allowed(self, function: Function, position: int) -> Function:
        """Raise PermissionError first. Processing would print Java's stack trace, and go on."""

        def call(*arguments: Any) -> Any:
            name = arguments[position] if position < len(arguments) else ""
            if isinstance(name, str | Path):
                path = Path(self._direct["sketchPath"](str(name)))
                existing = next(filter(os.path.lexists, (path, *path.parents)), path)
                if not os.access(existing, os.W_OK):
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
            return function(*arguments)

        return call

    def _or_py5s_save(self, save: Function) -> Function:
        """Use py5's save() for a call that has named options, or that saves into a BytesIO."""

        def call(*arguments: Any, **options: Any) -> Any:
            if not options and not any(isinstance(each, BytesIO) for each in arguments):
                return save(*arguments)
            images.flush()
            return self._sketch.save(*arguments, **options)

        return call

    def _save_bytes(self, target: Any, data: Any) -> None:
        values = data.encode() if isinstance(data, str) else bytes(each % 256 for each in data)
        self._direct["saveBytes"](target, values)

    def _create_writer(self, target: Any) -> Any:
        self._writers.append(writer := self._direct["createWriter"](target))
        return writer

    def _load_image(self, name: Any, *extension: str) -> Any:
        """Load without PApplet.loadImage(), which fails before the window opens."""
        load = adapt(jpype.JClass("processing.awt.ShimAWT"), "loadImage")
        return load(internals.java_of(self._sketch), name, *extension)

    def _dialog(self, ask: Function) -> Function:
        def call(
            prompt: str,
            callback: Any,
            default_file: object = None,
            *,
            default_folder: object = None,
        ) -> None:
            start = default_file or default_folder
            answer = self._engine.function(callback)

            def chosen(path: Path | None) -> None:
                file = path and to_python(jpype.JClass("java.io.File")(str(path)))
                self._engine.start_thread(lambda: answer(file))

            ask(prompt, chosen, start and str(start))

        return call
