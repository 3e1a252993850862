r"""Let Java start when its files are under a path such as C:\Users\Élève or Łódź."""

import locale
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from maze_generator._files import replacing
from maze_generator.messages import say
from maze_generator.processing.hosts.py5 import temp_folders


def _java_cannot_load(path: Path) -> bool:
    """Whether Java cannot load a DLL from there: on Windows, a letter is outside the code page."""
    if sys.platform == "win32":
        try:
            str(path.resolve()).encode(locale.getencoding())
        except UnicodeEncodeError:
            return True
    return False


def loadable_java(home: Path) -> Path:
    """`home`, or else a copy of that Java, made once, in a folder that it can start from.

    An 8.3 short name would not do: Java expands it.
    """
    if not _java_cannot_load(home):
        return home
    cache = user_cache_path("maze_generator", appauthor=False)
    note = cache / f"java-{zlib.crc32(bytes(home)):08x}.txt"  # it says where the copy is
    with suppress(OSError):
        copy = Path(note.read_text(encoding="utf-8"))
        if _is_same_java(home, copy):
            return copy
        if copy.match("maze_generator-java-*"):
            shutil.rmtree(copy)
    copy = temp_folders.new_folder("java")
    print(say("copying-java", home=home, copy=copy), file=sys.stderr)
    try:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        cache.mkdir(parents=True, exist_ok=True)
        with replacing(note) as file:  # last, so that half a copy is never used
            file.write(str(copy).encode())
    except BaseException:
        shutil.rmtree(copy, ignore_errors=True)
        raise
    return copy


def _is_same_java(home: Path, copy: Path) -> bool:
    release = copy / "release"
    return release.is_file() and release.read_bytes() == (home / "release").read_bytes()


def import_loadable_jpype() -> None:
    """Import JPype from a copy if Java could not load its DLL. Call it before importing JPype."""
    found = find_spec("_jpype")
    if found and found.origin and _java_cannot_load(Path(found.origin)):
        folder = temp_folders.for_this_process()
        shutil.copy(found.origin, folder)
        sys.path.insert(0, str(folder))
        import_module("jpype")
        sys.path.remove(str(folder))


def opengl_options() -> list[str]:
    """The options that Java needs, if any, to load py5's DLLs for P2D and P3D."""
    found = find_spec("py5")
    if found and found.origin and _java_cannot_load(Path(found.origin)):
        copy = temp_folders.for_this_process() / "opengl"
        shutil.copytree(Path(found.origin).parent / "natives" / "windows-amd64", copy)
        return [f"-Djogamp.primary.library.path={copy}"]
    return []


@contextmanager
def class_path_in_ascii() -> Iterator[None]:
    """If Java starts within this block, replace a non-ASCII class path by a jar that lists URLs.

    Otherwise JPype loads the classes itself, and they lose their location, which Processing needs.
    """
    import jpype

    plain_start, core = jpype.startJVM, jpype._core
    real_file = core.__file__

    def start(*arguments: Any, **how: Any) -> None:
        own_jar = Path(real_file).parent.parent / "org.jpype.jar"
        jars = [*map(Path, jpype.getClassPath().split(os.pathsep)), own_jar]
        if not all(str(jar.resolve()).isascii() for jar in jars):
            # JPype always adds its own jar, which it finds from `__file__`: make it find ours.
            folder = temp_folders.for_this_process()
            _write_list(folder / own_jar.name, jars)
            core.__file__, how["classpath"] = str(folder / "jpype" / "_core.py"), []
        plain_start(*arguments, **how)

    jpype.startJVM = start
    try:
        yield
    finally:
        jpype.startJVM, core.__file__ = plain_start, real_file


def _write_list(path: Path, jars: list[Path]) -> None:
    """Write a jar whose manifest lists `jars`. A manifest's lines are limited to 72 bytes."""
    from zipfile import ZipFile

    addresses = (jar.absolute().as_uri() + ("/" if jar.is_dir() else "") for jar in jars)
    text = "Class-Path: " + " ".join(addresses)
    lines = [text[start : start + 70] for start in range(0, len(text), 70)]
    with ZipFile(path, "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", "\n ".join(lines) + "\n")
