"""Run a sketch's Python in the test's own process, with no Java and no window."""

import sys
from unittest import mock

from maze_generator.processing.api import plain
from maze_generator.processing.diagnostics.explain import explain
from maze_generator.processing.loading.program import Program


def play(path, knobs=None, frames=1, remarks=None, **names):
    """Load the sketch with these extra `names`, call its hooks, and return its Program."""
    program = Program(path)
    if remarks is not None:
        program.on_remark = lambda filename, line, remark: remarks.append((line, remark))
    plain.provide(program)
    program.names |= names
    with mock.patch.dict(sys.modules):  # its tabs, and its __main__, must not outlive it
        try:
            program.compile(knobs)
            program.load()
            hooks = program.hooks()
            for name in ("settings", "setup", *["draw"] * frames):
                hooks.get(name, lambda: None)()
        except Exception as error:
            error.explanation = explain(error, program)
            raise
    return program


def write(folder, files):
    """Write texts by file name, and return the path of the first."""
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder / next(iter(files))
