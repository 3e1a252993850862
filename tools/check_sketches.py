"""Type-check the sketches, with Processing's names built in as they are under `py5`.

mypy knows one set of built-in names, so it is given a copy of its own with our stub added.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import mypy

ROOT = Path(__file__).resolve().parent.parent
MAZE_SKETCH = "maze_generator.py"


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        typeshed, sketches = Path(scratch) / "typeshed", Path(scratch) / "sketches"
        shutil.copytree(Path(mypy.__file__).parent / "typeshed", typeshed)
        names = (ROOT / "tools" / "processing_names.pyi").read_text(encoding="utf-8")
        with (typeshed / "stdlib" / "builtins.pyi").open("a", encoding="utf-8") as builtins:
            builtins.write(names)
        shutil.copytree(ROOT / "sketches", sketches)
        # Under its own name, this sketch would hide the library from the others.
        (sketches / MAZE_SKETCH).rename(sketches / f"sketch_{MAZE_SKETCH}")
        command = [sys.executable, "-m", "mypy", "--custom-typeshed-dir", str(typeshed)]
        command += ["--cache-dir", str(Path(scratch) / "cache"), "--follow-imports", "silent"]
        command += ["--no-warn-unused-configs", *map(str, sketches.glob("*.py"))]
        return subprocess.run(command, cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
