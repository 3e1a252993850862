"""Import py5, which starts Java, as quickly as possible."""

import gc
import os
import sys
import tempfile
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from maze_generator.processing.errors import UsageError
from maze_generator.processing.hosts.py5 import accented_paths, temp_folders
from maze_generator.processing.recursion import STACK_BYTES

_JAR = Path(__file__).parent / "java" / "mazegenerator.jar"
_JAVA_OPTIONS = (
    f"-Xss{STACK_BYTES}",
    "-Xms16m",  # a small first heap: a large one fills with garbage before it is first collected
    "-XX:+UseSerialGC",  # a sketch's heap is small, and so are school computers
    "-XX:-UsePerfData",  # no file of statistics, which a quick exit would leave behind
    "-Djogamp.common.utils.locks.Lock.timeout=3600000",  # or OpenGL gives up on a setup() of 5 s
)
# py5 imports these for functions that few sketches call.
_SELDOM_USED = "autopep8 cairocffi cairosvg requests stackprinter".split()


def start_py5() -> None:
    gc.disable()
    accented_paths.import_loadable_jpype()
    import jpype.imports

    # At Ctrl-C, Java would shut down while Python still calls it, and crash. With this option the
    # signal goes to Python's handler, until our watchdog takes it over.
    jpype.startJVM = partial(jpype.startJVM, interrupt=False)

    # py5 tries to import libraries that are seldom there, and JPype would take a quarter of a
    # second to learn that they are not Java packages either.
    java_importers = [each for each in sys.meta_path if type(each).__module__ == "jpype.imports"]
    sys.meta_path[:] = [each for each in sys.meta_path if each not in java_importers]
    deferred = [name for name in _SELDOM_USED if name not in sys.modules and find_spec(name)]
    sys.modules.update({name: _Deferred(name) for name in deferred})
    try:
        _import_py5()
    finally:
        for name in deferred:
            sys.modules.pop(name, None)
        sys.meta_path += java_importers
    gc.freeze()  # none of this is garbage, so later collections can skip it
    gc.enable()


def _import_py5() -> None:
    # For Java's temporary files too, since os._exit skips its clean-up.
    folder = temp_folders.for_this_process()
    try:
        import py5_tools
    except OSError:  # it makes a folder in the user's home, which a school may have locked
        os.environ["PY5_HOME"] = str(folder / "py5")
        for name in [name for name in sys.modules if name.startswith("py5_tools")]:
            del sys.modules[name]
        import py5_tools

    py5_tools.add_options(
        *_JAVA_OPTIONS,
        f"-Djava.io.tmpdir={folder}",
        f"-XX:ErrorFile={folder / 'java_crash.log'}",  # and not in the student's folder
        *accented_paths.opengl_options(),
    )
    py5_tools.add_classpath(_JAR)
    usual, tempfile.tempdir = tempfile.tempdir, str(folder)  # py5 never removes a folder of its own
    try:
        with accented_paths.class_path_in_ascii():
            import py5  # noqa: F401
    except RuntimeError:
        raise UsageError("java-failed", home=os.environ["JAVA_HOME"]) from None
    finally:
        tempfile.tempdir = usual


class _Deferred(ModuleType):
    """Stands for a module, which is imported when it is first used."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name == "Surface" and self.__name__ not in sys.modules:
            return ()  # py5 asks whether a picture is Cairo's: not if nobody has imported Cairo
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)
