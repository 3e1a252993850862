"""From a sketch's path to its running window."""

import dataclasses
import itertools
import os
import sys
from pathlib import Path
from typing import NoReturn

from maze_generator.messages import say
from maze_generator.processing.diagnostics.explain import explain, place
from maze_generator.processing.errors import SketchError, UsageError
from maze_generator.processing.hosts.py5 import display, find_java
from maze_generator.processing.hosts.py5.exiting import leave, on_signals
from maze_generator.processing.loading import locate
from maze_generator.processing.loading.program import Program
from maze_generator.processing.options import Options

_JAVA_OPTIONS = (
    "-Xrs",  # signals stay Python's
    "-Xss16m",  # deep recursion must meet Python's limit before the end of the stack
    "-Xms16m",  # it grows as needed; a large one fills with garbage before it is first swept
    "-XX:+UseSerialGC",  # a sketch's heap is small, and so are school computers
    "-Djogamp.common.utils.locks.Lock.timeout=3600000",  # or OpenGL gives up on a setup() of 5 s
)


def launch(path: Path, options: Options) -> NoReturn:
    """Run a sketch, then end the process. Its text is checked before Java's slow start."""
    program = Program(path)
    program.on_remark = _remark
    try:
        program.compile(options.knobs)
    except (SyntaxError, SketchError) as error:
        print(explain(error, program), file=sys.stderr)
        sys.exit(1)

    find_java.use(find_java.usable_java())
    if not display.has_display():
        display.open_private()
        picture = options.save or (None if options.record else _unused_name(path.stem))
        options = dataclasses.replace(options, unseen=True, save=picture)
        print(say("no-display"), file=sys.stderr)

    reactions = [leave]
    on_signals(lambda status: reactions[-1](status))
    _start_java()
    from maze_generator.processing.hosts.py5.run import Run

    # An installed sketch must save where the user stands, not among the packages.
    is_ours = path.is_absolute() and path.parent == locate.SHIPPED
    files = Path.cwd() if is_ours else program.path.parent
    if program.is_python2:
        os.chdir(files)
    sys.argv = [str(path)]
    run = Run(program, options, files)
    reactions.append(run.abort)
    run.play()


def _remark(filename: str, line: int, remark: str) -> None:
    print(f"{place(filename, line)}: {remark}", file=sys.stderr)


def _unused_name(stem: str) -> Path:
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := Path.cwd() / f"{name}.png").exists())


def _start_java() -> None:
    import jpype.imports  # noqa: F401
    import py5_tools

    # py5 tries to import libraries that are seldom there, and JPype would take a quarter of a
    # second to learn that they are not Java packages either.
    java_importers = [each for each in sys.meta_path if type(each).__module__ == "jpype.imports"]
    sys.meta_path[:] = [each for each in sys.meta_path if each not in java_importers]
    py5_tools.add_options(*_JAVA_OPTIONS)
    try:
        import py5  # noqa: F401
    except RuntimeError:
        raise UsageError("java-failed", home=os.environ["JAVA_HOME"]) from None
    sys.meta_path += java_importers
