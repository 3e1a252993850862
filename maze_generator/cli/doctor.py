"""`py5 --doctor` and `py5 --version`."""

import platform
import sys
from collections.abc import Callable
from importlib.metadata import version

from maze_generator.messages import say
from maze_generator.processing import UsageError
from maze_generator.processing.hosts.py5 import (
    has_display,
    installed_javas,
    require_xvfb,
    usable_java,
)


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
