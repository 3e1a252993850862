"""Install what `make run` or `make test` needs, and say so first.

    python3 tools/prepare.py run|test

The project goes in a virtual environment, .venv. On Debian and Ubuntu, missing programs are
installed with apt-get; elsewhere the `py5` command names what is missing.
"""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "tools"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts" if os.name == "nt" else "bin") / "python"

# A Java that was not installed by apt-get does not bring the libraries that its windows need.
FOR_WINDOWS = ["libxext6", "libxi6", "libxrender1", "libxtst6", "fontconfig", "fonts-dejavu-core"]
FOR_OPENGL = ["libgl1", "libegl1", "libgl1-mesa-dri", "libxcursor1", "libxrandr2", "libxxf86vm1"]
TEST_PROGRAMS = {"Xvfb": "xvfb", "xdotool": "xdotool", "chromium": "chromium", "git": "git"}
TEST_PROGRAMS |= {"javac": "default-jdk-headless", "setpriv": "util-linux", "npm": "npm"}
TEST_PROGRAMS |= {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver"}


def succeeds(*command: object) -> bool:
    return subprocess.run(list(map(str, command)), capture_output=True, check=False).returncode == 0


def do(*command: object, folder: Path = ROOT) -> None:
    if subprocess.run(list(map(str, command)), cwd=folder, check=False).returncode != 0:
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ", package]
    return b"installed" in subprocess.run(query, capture_output=True, check=False).stdout.split()


def install_from_debian(packages: list[str]) -> None:
    if not shutil.which("apt-get"):
        return
    if missing := [package for package in packages if not is_installed(package)]:
        print(f"Installing with apt-get, as the administrator: {' '.join(missing)}", flush=True)
        apt = [] if os.geteuid() == 0 else ["sudo"]
        apt += ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        do(*apt, "update")
        do(*apt, "install", "--yes", "--no-install-recommends", *missing)


def install_project(goal: str) -> None:
    """Once, and again whenever pyproject.toml changes."""
    recipe = (ROOT / "pyproject.toml").read_bytes()
    stamps = {each: VENV / f"prepared-for-{each}" for each in (goal, "test")}
    if any(stamp.exists() and stamp.read_bytes() == recipe for stamp in stamps.values()):
        return
    if importlib.util.find_spec("ensurepip") is None:
        install_from_debian(["python3-venv"])
    print(f"Installing the project and its Python packages in {VENV}", flush=True)
    do(sys.executable, "-m", "venv", VENV)
    do(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[dev]" if goal == "test" else ".")
    stamps[goal].write_bytes(recipe)


def install_javascript_tools() -> None:
    """Once, and again whenever package.json changes."""
    recipe, stamp = (TOOLS / "package.json").read_bytes(), TOOLS / "node_modules" / ".prepared"
    if not (stamp.exists() and stamp.read_bytes() == recipe):
        print(f"Installing the checkers of JavaScript in {stamp.parent}", flush=True)
        npm = shutil.which("npm") or sys.exit("The tests need npm.")
        do(npm, "install", "--silent", folder=TOOLS)
        stamp.write_bytes(recipe)


def main(goal: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script is what tells the user)
        sys.exit("Python 3.11 or later is needed. Name one with: make PYTHON=python3.12")
    install_project(goal)
    ask = "from maze_generator.processing.hosts.py5 import *; "
    packages = list(FOR_WINDOWS)
    if not succeeds(PYTHON, "-P", "-c", ask + "usable_java()"):
        packages.append("default-jre")
    if not succeeds(PYTHON, "-P", "-c", ask + "has_display() or require_xvfb()"):
        packages.append("xvfb")
    if goal == "test":
        packages += FOR_OPENGL
        packages += (each for program, each in TEST_PROGRAMS.items() if not shutil.which(program))
    install_from_debian(list(dict.fromkeys(packages)))
    if goal == "test":
        install_javascript_tools()


if __name__ == "__main__":
    main(sys.argv[1])
