"""Replace this process by a new one, which restarts the sketch."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from maze_generator._jobs import end_with_us
from maze_generator.processing.hosts.py5 import exiting, temp_folders, watch
from maze_generator.processing.options import Options

_MOST_FILES = 4096


def replace_process(command: list[str], options: Options) -> NoReturn:
    exiting.run_exit_handlers()
    _replace(command, options.as_text())


if sys.platform == "win32":
    import win32api

    # On Windows, exec would give the prompt back. So the first process stays, and starts each new
    # one. To be replaced, a new one writes the next options in a file, and exits.
    _OPTIONS_FILE = "MAZE_GENERATOR_SUCCESSOR"
    _given_file = os.environ.pop(_OPTIONS_FILE, None)

    def _replace(command: list[str], options: str) -> NoReturn:
        if _given_file:
            Path(_given_file).write_text(options, encoding="utf-8")
            os._exit(0)
        win32api.SetConsoleCtrlHandler(lambda event: True, True)  # Ctrl-C is for the successor
        file = temp_folders.new_folder(str(os.getpid())) / "options.json"
        while options:
            file.write_bytes(b"")
            variables = {watch.OPTIONS: options, _OPTIONS_FILE: str(file)}
            with subprocess.Popen(command, env=os.environ | variables) as successor:
                end_with_us(successor.pid)
            options = file.read_text(encoding="utf-8")
        shutil.rmtree(file.parent, ignore_errors=True)
        os._exit(successor.returncode)

else:

    def _replace(command: list[str], options: str) -> NoReturn:
        for descriptor in range(3, _MOST_FILES):  # Java's own would stay open
            with suppress(OSError):
                os.set_inheritable(descriptor, False)
        os.execve(command[0], command, os.environ | {watch.OPTIONS: options})
