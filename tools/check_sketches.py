"""Type-check the sketches, with Processing's names built in as they are under `py5`.

mypy knows one set of built-in names, so it is given a copy of its own with the editors' stub added.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import mypy

from maze_generator.processing import shipped
from maze_generator.processing.editors import stub
from maze_generator.processing.loading.locate import with_tabs

ROOT = Path(__file__).resolve().parent.parent


def write_typeshed(typeshed: Path) -> None:
    shutil.copytree(Path(mypy.__file__).parent / "typeshed", typeshed)
    builtins = typeshed / "stdlib" / "builtins.pyi"
    # mypy keeps a name's first definition, so Python's give way. `set` stays, for its types.
    pythons = re.sub(
        r"(?m)^(class |def |)(map|filter|hex|exit)\b",
        r"\1_python_\2",
        builtins.read_text(encoding="utf-8"),
    )
    builtins.write_text(pythons + stub.text("en"), encoding="utf-8")


def check(sketch: Path, scratch: Path) -> int:
    """One sketch at a time, since two may have a tab of the same name."""
    folder = scratch / sketch.stem
    folder.mkdir()
    for file in with_tabs(sketch):
        # Under its own name, the maze's sketch would hide the library.
        shutil.copy(file, folder / (f"sketch_{file.name}" if file == sketch else file.name))
    shutil.copy(ROOT / "maze_generator" / "launchers" / "py5_run.py", folder)
    command = [sys.executable, "-m", "mypy", "--custom-typeshed-dir", str(scratch / "typeshed")]
    command += ["--cache-dir", str(scratch / "cache"), "--follow-imports", "silent"]
    command += ["--no-warn-unused-configs", "--no-error-summary", *map(str, folder.glob("*.py"))]
    done = subprocess.run(command, cwd=ROOT, check=False, stdout=subprocess.PIPE, encoding="utf-8")
    print(done.stdout.replace(f"{scratch}{os.sep}", ""), end="")
    return done.returncode


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        write_typeshed(Path(scratch) / "typeshed")
        return max(check(sketch, Path(scratch)) for sketch in shipped().values())


if __name__ == "__main__":
    sys.exit(main())
