"""`py5 --doctor` and `py5 --version`."""

import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from maze_generator.messages import say
from maze_generator.processing import UsageError
from maze_generator.processing.hosts.py5 import (
    has_display,
    install_command,
    installed_javas,
    require_xvfb,
    usable_java,
)

_TRIAL_SKETCH = "background(0, 128, 255)\ntext('py5', 40, 50)"
_TRIAL_COLOR = 0, 128, 255
_TRIAL_SECONDS = 180  # an antivirus may read every file, the first time
_LAST_LINES = 12  # of what a failed trial has printed


def versions() -> str:
    return f"maze_generator {version('maze_generator')}, py5 {version('py5')}"


def examine() -> bool:
    """Print a verdict on each thing that a sketch needs. Returns whether one can run."""
    checks = {"Python": _python, "Java": _java, say("display"): _display}
    verdicts = [_passes(subject, check) for subject, check in checks.items()]
    return all(verdicts) and _passes(say("trial"), _trial)


def _passes(subject: str, check: Callable[[], str]) -> bool:
    try:
        print(say("doctor-fine", subject=subject, details=check()), flush=True)
    except UsageError as problem:
        print(say("doctor-problem", subject=subject, details=problem), flush=True)
        return False
    return True


def _python() -> str:
    try:
        return f"{platform.python_version()}, {sys.executable} ({versions()})"
    except ModuleNotFoundError as missing:
        raise UsageError("package-missing", name=missing.name, python=sys.executable) from None


def _java() -> str:
    chosen = usable_java()
    lines = [f"{chosen.version}, {chosen.home}"]
    for other in installed_javas():
        if other == chosen:
            break
        lines.append(say("java-passed-over", home=other.home, flaw=other.flaw))
    return "\n".join(lines)


def _display() -> str:
    if has_display():
        return say("display-found")
    require_xvfb()
    return say("display-private")


def _trial() -> str:
    """Run a small sketch, in another process: a Java that cannot start may kill its process."""
    from PIL import Image

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        sketch, picture = Path(folder, "trial.py"), Path(folder, "trial.png")
        sketch.write_text(_TRIAL_SKETCH, encoding="utf-8")
        output = _output_of(sketch, "--save", picture)
        if picture.exists():
            with Image.open(picture) as frame:
                if frame.getpixel((0, 0)) == _TRIAL_COLOR:
                    return say("trial-passed")
    quoted = "".join(f"  | {line}\n" for line in output.splitlines()[-_LAST_LINES:])
    raise UsageError("trial-failed", output=quoted, command=install_command("java"))


def _output_of(*arguments: str | Path) -> str:
    """Run `py5`, and return its output. It goes to a file: a child could keep a pipe open."""
    with tempfile.TemporaryFile() as output:
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(
                [sys.executable, "-P", "-m", "maze_generator.cli.py5", *arguments],
                env=os.environ | {"PYTHONIOENCODING": "utf-8"},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=_TRIAL_SECONDS,
                check=False,
            )
        output.seek(0)
        return output.read().decode(errors="replace")
