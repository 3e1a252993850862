"""Compile the runtime's Java classes into the jar that ships, since users have no compiler.

    python tools/build_java.py

It needs the javac of JDK 17. A test holds the jar to its sources.
"""

import os
import subprocess
import tempfile
import zipfile
from importlib.metadata import distribution
from pathlib import Path

HOME = Path(__file__).resolve().parent.parent / "maze_generator/processing/hosts/py5/java"
JAR = HOME / "mazegenerator.jar"


def compile_classes() -> dict[str, bytes]:
    """The class files, by their name in the jar."""
    jars = Path(str(distribution("py5").locate_file("py5/jars")))
    with tempfile.TemporaryDirectory() as scratch:
        command = ["javac", "--release", "17", "-g:none", "-encoding", "UTF-8", "-d", scratch]
        command += ["-XDstringConcat=inline"]  # which starts sooner
        command += ["-cp", os.pathsep.join(map(str, sorted(jars.glob("*.jar"))))]
        command += map(str, sorted(HOME.rglob("*.java")))
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        if done.returncode:  # otherwise, it only warns that sun.misc.Signal is not standard
            raise SystemExit(done.stderr)
        files = sorted(Path(scratch).rglob("*.class"))
        return {file.relative_to(scratch).as_posix(): file.read_bytes() for file in files}


if __name__ == "__main__":
    classes = compile_classes()
    with zipfile.ZipFile(JAR, "w") as jar:
        for name, content in classes.items():
            jar.writestr(zipfile.ZipInfo(name), content)  # undated, so that builds are the same
