"""`py5 --doctor` and `py5 --version`."""

import platform
import sys
from collections.abc import Callable
from importlib.metadata import version

from maze_generator._catalogue import say
from maze_generator.processing import display, java
from maze_generator.processing.errors import UsageError


def versions() -> str:
    return f"maze_generator {version('maze_generator')}, py5 {version('py5')}"


def examine() -> bool:
    """Print a verdict on each thing that a sketch needs. Returns whether one can run."""
    checks: dict[str, Callable[[], str]] = {
        "Python": _python,
        "Java": _java,
        say("display"): _display,
    }
    healthy = True
    for subject, check in checks.items():
        try:
            print(say("doctor-fine", subject=subject, details=check()))
        except UsageError as problem:
            print(say("doctor-problem", subject=subject, details=problem))
            healthy = False
    return healthy


def _python() -> str:
    try:
        return f"{platform.python_version()}, {sys.executable} ({versions()})"
    except ModuleNotFoundError as missing:
        raise UsageError("package-missing", name=missing.name, python=sys.executable) from None


def _java() -> str:
    chosen = java.find()
    lines = [f"{chosen.version}, {chosen.home}"]
    for other in java.survey():
        if other == chosen:
            break
        lines.append(say("java-passed-over", home=other.home, flaw=other.flaw))
    return "\n".join(lines)


def _display() -> str:
    if display.is_available():
        return say("display-found")
    display.require_xvfb()
    return say("display-private")
