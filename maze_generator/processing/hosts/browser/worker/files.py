"""A sketch's files. They live in the worker's memory, and the page offers those that it saves."""

import re
import sys
from collections.abc import Callable, Iterator
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from maze_generator.messages import say
from maze_generator.processing.errors import SketchError
from maze_generator.processing.hosts.browser.worker.calls import Function, checked, in_painter
from maze_generator.processing.hosts.browser.worker.images import PImage


class PFont:
    """Processing's font class, around a JavaScript font."""

    def __init__(self, font: Any, name: str) -> None:
        self._font, self._name = font, name

    def getName(self) -> str:
        return self._name

    def getSize(self) -> int:
        return int(self._font.size)

    @staticmethod
    def list() -> list[str]:
        """A page may not ask which fonts a machine has. Every browser has these."""
        return ["Monospaced", "SansSerif", "Serif"]


class _Writer(TextIOWrapper):
    """Java's PrintWriter."""

    def print(self, value: object) -> None:
        self.write(str(value))

    def println(self, value: object = "") -> None:
        self.write(f"{value}\n")


class Files:
    def __init__(self, browser: Any, folder: Path) -> None:
        self._browser, self._folder = browser, folder
        self._writers: list[_Writer] = []
        self._seen = dict(self._stamps())

    def functions(self) -> dict[str, Function]:
        load_image = self._loader(self._load_image)
        return {
            "loadImage": load_image,
            "requestImage": load_image,
            "loadFont": self._loader(self._load_font),
            "loadBytes": self._loader(
                lambda path: memoryview(path.read_bytes()).cast("b").tolist()
            ),
            "loadStrings": self._loader(_lines),
            "createFont": self._create_font,
            "createWriter": self._create_writer,
            "saveBytes": self._save_bytes,
            "saveStrings": self._save_strings,
            "dataPath": lambda name, /: str(self._folder / "data" / name),
            "sketchPath": lambda name="", /: str(self._folder / name),
            "savePath": lambda name, /: str(self._to_write(name)),
        }

    def offer_new(self) -> None:
        """Offer for download each file that the sketch has written since the last call."""
        self._writers = [writer for writer in self._writers if not writer.closed]
        for writer in self._writers:
            writer.flush()
        before, self._seen = self._seen, dict(self._stamps())
        for path, stamp in self._seen.items():
            if before.get(path) != stamp:
                self._browser.offer(path.name, path.read_bytes())

    def _stamps(self) -> Iterator[tuple[Path, tuple[int, int]]]:
        for path in self._folder.rglob("*"):
            if path.is_file():
                yield path, (path.stat().st_mtime_ns, path.stat().st_size)

    def _find(self, name: object) -> Path | None:
        places = (folder / str(name) for folder in (self._folder / "data", self._folder))
        return next((path for path in places if self._browser.has(str(path))), None)

    def _loader(self, load: Callable[[Path], Any]) -> Function:
        """Wrap `load`. As in Processing, a missing file prints a message and gives None."""

        def call(name: object, *extension: str) -> Any:
            if re.match("https?://", str(name)):
                raise SketchError("page-no-network", name=name)
            if path := self._find(name):
                return load(path)
            print(say("no-file", name=name), say("page-no-file"), file=sys.stderr)
            return None

        return call

    def _load_image(self, path: Path) -> PImage:
        return PImage.around(in_painter(path.name, self._browser.loadPicture, str(path)))

    def _load_font(self, path: Path) -> PFont:
        return PFont(in_painter(path.name, self._browser.loadFont, str(path)), path.stem)

    def _create_font(self, *arguments: Any) -> PFont:
        def create(name: str, size: float) -> PFont:
            is_file = name.lower().endswith((".ttf", ".otf"))
            if is_file and not self._find(name):
                raise SketchError("no-file", name=name)
            return PFont(
                self._browser.newFont(str(self._find(name)) if is_file else name, size), name
            )

        font: PFont = checked("createFont", ["sf"], create)(*arguments[:2])
        return font

    def _to_write(self, name: object) -> Path:
        (path := self._folder / str(name)).parent.mkdir(parents=True, exist_ok=True)
        return path

    def _create_writer(self, name: object, /) -> _Writer:
        self._writers.append(_Writer(self._to_write(name).open("wb"), encoding="utf-8"))
        return self._writers[-1]

    def _save_bytes(self, name: object, data: Any, /) -> None:
        values = data.encode() if isinstance(data, str) else bytes(each % 256 for each in data)
        self._to_write(name).write_bytes(values)

    def _save_strings(self, name: object, lines: Any, /) -> None:
        self._save_bytes(name, "".join(f"{line}\n" for line in lines))


def _lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    return text.removesuffix("\n").split("\n") if text else []
