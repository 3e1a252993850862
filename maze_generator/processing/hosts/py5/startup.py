"""Import py5, which starts Java, as quickly as can be."""

import gc
import os
import sys
from pathlib import Path

from maze_generator.processing.errors import UsageError
from maze_generator.processing.recursion import STACK_BYTES

_JAR = Path(__file__).parent / "java" / "mazegenerator.jar"
_JAVA_OPTIONS = (
    f"-Xss{STACK_BYTES}",
    "-Xms16m",  # it grows as needed; a large one fills with garbage before it is first swept
    "-XX:+UseSerialGC",  # a sketch's heap is small, and so are school computers
    "-Djogamp.common.utils.locks.Lock.timeout=3600000",  # or OpenGL gives up on a setup() of 5 s
)


def start_py5() -> None:
    gc.disable()
    import jpype.imports  # noqa: F401
    import py5_tools

    # py5 tries to import libraries that are seldom there, and JPype would take a quarter of a
    # second to learn that they are not Java packages either.
    java_importers = [each for each in sys.meta_path if type(each).__module__ == "jpype.imports"]
    sys.meta_path[:] = [each for each in sys.meta_path if each not in java_importers]
    py5_tools.add_options(*_JAVA_OPTIONS)
    py5_tools.add_classpath(_JAR)
    try:
        import py5  # noqa: F401
    except RuntimeError:
        raise UsageError("java-failed", home=os.environ["JAVA_HOME"]) from None
    sys.meta_path += java_importers
    gc.freeze()  # none of this is garbage, so no later search need look at it
    gc.enable()
