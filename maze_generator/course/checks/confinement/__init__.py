"""Confine this process to the temporary copy of a hand-in, for the rest of its life.

Python's audit hook does it on every system, and reports what was refused. It sees only what goes
through Python, so on Linux the kernel enforces the same limits as well.
"""

import os
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import maze_generator
from maze_generator.course.checks.confinement import landlock
from maze_generator.course.checks.confinement.audit_hook import AuditHook
from maze_generator.course.checks.confinement.remarks import Remarks

_LIBRARY_FOLDER_NAMES = ("site-packages", "dist-packages", "lib-dynload", "DLLs")


def confine(copy: Path, on_remarks: Callable[[list[str]], None]) -> None:
    """Call this before any thread starts. `on_remarks` gets all the remarks, at each new one."""
    import_module("py5_run")  # sketches import it, and in a clone it is in no library's folder
    # PYTHONPATH, or an editable install, may put a folder of documents on the search path.
    stdlib = Path(sysconfig.get_path("stdlib")).resolve()
    sys.path[:] = [
        each
        for each in sys.path
        if Path(each).name in _LIBRARY_FOLDER_NAMES or Path(each).resolve() == stdlib
    ]
    libraries = [Path(each).resolve() for each in (*sys.path, *maze_generator.__path__)]
    sys.dont_write_bytecode = True
    tempfile.tempdir = str(copy)
    os.chdir(copy)
    landlock.restrict(copy, libraries)
    AuditHook(copy, libraries, Remarks(copy, on_remarks).add).install()
